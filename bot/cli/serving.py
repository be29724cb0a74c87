"""The work of ``saywell serve`` and ``saywell worker``."""

import asyncio
from collections.abc import Callable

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


async def work(settings: Settings) -> None:
    """Run jobs, and connect to no platform."""
    if not settings.database_url:
        raise RefusalError("database.worker_needs_postgres")
    log_to_stderr()
    async with (
        open_services(settings) as services,
        run_jobs(services, process_for("worker", settings, services)),
    ):
        settle_in()
        await until_told_to_stop()


async def serve(settings: Settings) -> None:
    """Run jobs, and every platform that has its tokens."""
    if bool(settings.slack_bot_token) != bool(settings.slack_app_token):
        raise RefusalError("chat.half_of_slack")
    if not (settings.discord_token or settings.slack_bot_token):
        raise RefusalError("chat.no_platform")
    log_to_stderr()
    async with open_services(settings) as services:
        adapters = _adapters(settings, CommandRouter(services, COMMANDS))
        services.platforms.update({each.name: each for each in adapters})
        settle_in()
        tasks: list[asyncio.Task[None]] = []
        try:
            async with run_jobs(services, process_for("serve", settings, services)) as deliver_to:
                lasting = [until_told_to_stop(), *(each.run() for each in adapters)]
                tasks += map(asyncio.create_task, lasting)
                first_to_end = asyncio.wait(list(tasks), return_when=asyncio.FIRST_COMPLETED)
                tasks += (
                    asyncio.create_task(_once_connected(each, deliver_to)) for each in adapters
                )
                ended, _ = await first_to_end
        finally:
            # Only now, so that people are heard and answered while the jobs drain.
            await cancel_all(tasks)
        for task in ended:
            task.result()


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
