"""Getting deleted text out of SQLite's files. PostgreSQL vacuums by itself."""

import asyncio
import logging

from sqlalchemy import text

from bot.store.database import Database

log = logging.getLogger(__name__)

_TRIES_AFTER_ERASING = 10
# Nothing can be written while the log waits for a reader, so each wait is short.
_WAIT_MILLISECONDS = 1_000


async def scrub(database: Database) -> None:
    """Clear the gaps in SQLite's pages and its write-ahead log, where deleted text lingers."""
    if database.is_sqlite:
        async with database.read() as tx:
            await tx.execute(text("VACUUM"))
    for _ in range(_TRIES_AFTER_ERASING):
        if await empty_log(database):
            return
        await asyncio.sleep(_WAIT_MILLISECONDS / 1_000)
    log.warning("a reader keeps erased text in SQLite's files until the next housekeeping")


async def empty_log(database: Database) -> bool:
    """Empty SQLite's write-ahead log, unless a reader such as a backup still needs it."""
    if not database.is_sqlite:
        return True
    async with database.read() as tx:
        usual = await tx.scalar(text("PRAGMA busy_timeout"))
        await tx.execute(text(f"PRAGMA busy_timeout={_WAIT_MILLISECONDS}"))
        try:
            is_busy = await tx.scalar(text("PRAGMA wal_checkpoint(TRUNCATE)"))
        finally:
            await tx.execute(text(f"PRAGMA busy_timeout={usual}"))
    return not is_busy
