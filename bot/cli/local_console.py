"""The work of ``saywell web``."""

import asyncio
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from types import FrameType

import typer

from bot.adapters.terminal.keyboard import next_line
from bot.adapters.terminal.render import open_console
from bot.adapters.terminal.screen import HERE, Screen, local_user
from bot.classroom.access import Caller, caller_at
from bot.classroom.console.sign_in import LINK_LIFETIME, console_link
from bot.cli.application import open_services
from bot.cli.job_errors import show_job_errors
from bot.cli.logs import log_to_file
from bot.cli.running import process_for, settle_in
from bot.cli.settings import Settings
from bot.cli.terminal_lock import is_terminal_in_use
from bot.errors import RefusalError
from bot.jobs.loops import repeating
from bot.jobs.process import run_jobs
from bot.services import Services
from bot.web.server import serve_console

_HOST = "127.0.0.1"
_USUAL_PORT = 8765
"""Not that of ``serve``, which may start later. A browser stays signed in while it is the same."""
_LOOK_SECONDS = 0.25


def free_port(asked: int | None) -> int:
    """Return the port that was asked for, or else the usual one, or else any."""
    for port in (asked,) if asked else (_USUAL_PORT, 0):
        with suppress(OSError), socket.create_server((_HOST, port)) as trial:
            return int(trial.getsockname()[1])
    raise RefusalError("web.port_taken", port=str(asked or _USUAL_PORT))


async def run_web(settings: Settings, port: int) -> None:
    """Serve the terminal's own class until told to stop."""
    stop_on_signals()
    async with open_services(settings, is_lazy=True) as services:
        services.platforms["terminal"] = Screen(open_console(), local_user(), services.downloads)
        async with local_console(settings, services, port) as caller:
            await print_link(caller)
            await offer_links(caller)


def stop_on_signals() -> None:
    """Have SIGTERM, or the closing of the terminal, cancel this task as Ctrl-C does."""
    if task := asyncio.current_task():
        on_stop_signals(lambda *_: task.get_loop().call_soon_threadsafe(task.cancel))


def on_stop_signals(handler: Callable[[int, FrameType | None], object]) -> None:
    """Handle SIGTERM and, unless ``nohup`` has turned it off, SIGHUP."""
    for each in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(each) != signal.SIG_IGN:
            signal.signal(each, handler)


@asynccontextmanager
async def local_console(settings: Settings, services: Services, port: int) -> AsyncIterator[Caller]:
    """Serve the console on loopback and run its jobs. Yield the terminal's user."""
    services = replace(services, public_url=f"http://{_HOST}:{port}")
    log_to_file(services.home / "terminal.log")
    show_job_errors()

    async def work_while_alone() -> None:
        # Nothing is delivered: cards wait for the terminal, where they can be answered.
        with suppress(RefusalError):
            if not await is_terminal_in_use(services.home):
                async with run_jobs(services, process_for("chat", settings, services)):
                    while not await is_terminal_in_use(services.home):  # noqa: ASYNC110
                        await asyncio.sleep(_LOOK_SECONDS)

    async with serve_console(services, _HOST, port), repeating(work_while_alone, _LOOK_SECONDS):
        settle_in()
        yield await caller_at(services, local_user(), HERE)


async def print_link(caller: Caller) -> str:
    """Print a new link, and return it."""
    link = await console_link(caller)
    typer.echo(f"\n{caller.t('web.link', minutes=LINK_LIFETIME.seconds // 60)}\n")
    typer.secho(f"  {link}\n", bold=True)
    typer.echo(caller.t("web.keys"))
    return link


async def offer_links(caller: Caller) -> None:
    """Print another link at each press of Enter, until cancelled."""
    if hasattr(signal, "SIGTTIN"):
        # In the background, a read must fail rather than suspend the console.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    with suppress(OSError):
        while await next_line():
            await print_link(caller)
    await asyncio.Future()
