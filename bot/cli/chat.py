"""``saywell chat`` and ``saywell practice``: the terminal as a platform."""

import asyncio
import sys
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.services import Services


def chat() -> None:
    """Use Saywell in this terminal, with the same commands as in Discord and Slack."""
    _run("help", {})


def practice(
    scenario: Annotated[str | None, typer.Argument(help="Left out, you pick from a list.")] = None,
    difficulty: Annotated[str, typer.Option(help="easy, normal or hard.")] = "normal",
) -> None:
    """Practise a conversation in this terminal. Piped in, each line is a turn."""
    _run("practice", {"difficulty": difficulty} | ({"scenario": scenario} if scenario else {}))


def _run(command: str, options: dict[str, str]) -> None:
    try:
        went_well = asyncio.run(_converse(command, options))
    except asyncio.CancelledError:
        raise typer.Exit(130) from None
    if not went_well:
        raise typer.Exit(1)


async def _converse(command: str, options: dict[str, str]) -> bool:
    from dataclasses import replace
    from functools import partial

    from bot.adapters.terminal.keyboard import standard_input
    from bot.adapters.terminal.render import open_console
    from bot.adapters.terminal.screen import HERE, Screen, local_user
    from bot.adapters.terminal.shell import Shell
    from bot.cli.application import open_services
    from bot.cli.job_errors import show_job_errors
    from bot.cli.logs import log_to_file
    from bot.cli.running import process_for
    from bot.cli.settings import Settings
    from bot.cli.terminal_lock import HANDOVER_SECONDS, using_terminal
    from bot.commands import COMMANDS
    from bot.commands.core.router import CommandRouter
    from bot.jobs.process import run_jobs, until_idle
    from bot.store.sessions import latest_session_in

    settings = Settings()
    home = settings.saywell_home
    async with open_services(settings) as services:
        log_to_file(home / "terminal.log")
        show_job_errors()
        if "scenario" in options and not sys.stdin.isatty():
            await _check_no_other_is_open(services, options["scenario"])
        began = services.database.clock()
        screen = Screen(open_console(), local_user(), services.downloads)
        services.platforms["terminal"] = screen
        process = replace(process_for("chat", settings, services), lock_seconds=HANDOVER_SECONDS)
        with using_terminal(home):
            async with run_jobs(services, process) as deliver_to:
                deliver_to("terminal")
                idle = partial(until_idle, services, "terminal")
                lines = standard_input(screen.console)
                shell = Shell(CommandRouter(services, COMMANDS), screen, lines, idle)
                await shell.run(command, options)
        async with services.database.read() as tx:
            session = await latest_session_in(tx, HERE)
    if session is None or (session.ended_at or began) < began:
        return "scenario" not in options
    return session.state not in ("failed", "grading")


async def _check_no_other_is_open(services: "Services", named: str) -> None:
    """Keep piped turns, which cannot read a reminder, out of another scenario's conversation."""
    from bot.adapters.terminal.screen import HERE
    from bot.errors import RefusalError
    from bot.library.words import fold
    from bot.store.sessions import latest_session_in

    async with services.database.read() as tx:
        session = await latest_session_in(tx, HERE)
    if session is None or session.state != "open":
        return
    if fold(named) not in (fold(session.scenario_id), fold(session.title)):
        raise RefusalError("terminal.other_is_open", title=session.title)
