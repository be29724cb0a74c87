"""``saywell serve`` and ``saywell worker``."""

import asyncio


def serve() -> None:
    """Run the bot on Discord and Slack, whichever have tokens, and the web console."""
    from bot.cli import serving
    from bot.cli.settings import Settings

    asyncio.run(serving.serve(Settings()))


def worker() -> None:
    """Share the work of "saywell serve". Run as many as you like; they need DATABASE_URL."""
    from bot.cli import serving
    from bot.cli.settings import Settings

    asyncio.run(serving.work(Settings()))
