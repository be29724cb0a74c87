"""The work of ``saywell serve`` and ``saywell worker``."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext

from bot.chat.platform import Connection, Router
from bot.cli.application import open_services
from bot.cli.logs import log_to_stderr
from bot.cli.running import process_for, settle_in, until_told_to_stop
from bot.cli.settings import Settings
from bot.commands import COMMANDS
from bot.commands.core.router import CommandRouter
from bot.errors import RefusalError
from bot.jobs.loops import cancel_all
from bot.jobs.process import run_jobs
from bot.services import Services
from bot.web.server import serve_console


async def work(settings: Settings) -> None:
    """Run jobs, and connect to no platform."""
    if not settings.database_url:
        raise RefusalError("database.worker_needs_postgres")
    log_to_stderr()
    async with (
        open_services(settings, public_url=settings.public_url) as services,
        run_jobs(services, process_for("worker", settings, services)),
    ):
        settle_in()
        await until_told_to_stop()


async def serve(settings: Settings) -> None:
    """Run jobs, every platform that has its tokens, and the console if it has an address."""
    if bool(settings.slack_bot_token) != bool(settings.slack_app_token):
        raise RefusalError("chat.half_of_slack")
    if not (settings.discord_token or settings.slack_bot_token):
        raise RefusalError("chat.no_platform")
    log_to_stderr()
    async with open_services(settings, public_url=settings.public_url) as services:
        adapters = _adapters(settings, CommandRouter(services, COMMANDS))
        services.platforms.update({each.name: each for each in adapters})
        settle_in()
        tasks: list[asyncio.Task[None]] = []
        connecting: list[asyncio.Task[None]] = []
        try:
            async with (
                _console(settings, services, lambda: any(each.done() for each in connecting)),
                run_jobs(services, process_for("serve", settings, services)) as deliver_to,
            ):
                lasting = [until_told_to_stop(), *(each.run() for each in adapters)]
                tasks += map(asyncio.create_task, lasting)
                first_to_end = asyncio.wait(list(tasks), return_when=asyncio.FIRST_COMPLETED)
                if services.speech:
                    tasks.append(asyncio.create_task(services.speech.warm_up()))
                connecting += (
                    asyncio.create_task(_once_connected(each, deliver_to)) for each in adapters
                )
                ended, _ = await first_to_end
        finally:
            # Only now, so that people are heard and answered while the jobs drain.
            await cancel_all([*tasks, *connecting])
        for task in ended:
            task.result()


def _console(
    settings: Settings, services: Services, is_ready: Callable[[], bool]
) -> AbstractAsyncContextManager[None]:
    if services.public_url is None:
        return nullcontext()
    return serve_console(services, settings.console_host, settings.console_port, is_ready)


async def _once_connected(adapter: Connection, deliver_to: Callable[[str], None]) -> None:
    await adapter.connected()
    deliver_to(adapter.name)


def _adapters(settings: Settings, router: Router) -> list[Connection]:
    adapters: list[Connection] = []
    if settings.discord_token:
        from bot.adapters.discord import DiscordAdapter

        adapters.append(DiscordAdapter(router, settings.discord_token.get_secret_value()))
    if settings.slack_bot_token and settings.slack_app_token:
        from bot.adapters.slack import SlackAdapter

        tokens = (settings.slack_bot_token, settings.slack_app_token)
        bot_token, app_token = (each.get_secret_value() for each in tokens)
        adapters.append(SlackAdapter(router, bot_token, app_token, base_url=settings.slack_api_url))
    return adapters
