"""Who runs the terminal's jobs: ``saywell chat`` while it is open, and else ``saywell web``."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from bot.errors import RefusalError

HANDOVER_SECONDS = 15
"""How long ``saywell web`` may take to notice a chat, and to let go of the jobs."""

_FILE = "terminal.lock"
_PATIENCE_SECONDS = 0.5
"""Whoever only looks at the lock holds it too, for an instant."""


@contextmanager
def using_terminal(home: Path) -> Iterator[None]:
    """Keep a second chat out, and ask any ``saywell web`` for the jobs."""
    try:
        held = FileLock(home / _FILE).acquire(timeout=_PATIENCE_SECONDS)
    except Timeout:
        raise RefusalError("jobs.already_running", home=home) from None
    with held:
        yield


async def is_terminal_in_use(home: Path) -> bool:
    """Tell whether a chat is open."""

    def look() -> bool:
        with suppress(Timeout), FileLock(home / _FILE).acquire(timeout=_PATIENCE_SECONDS):
            return False
        return True

    return await asyncio.to_thread(look)
