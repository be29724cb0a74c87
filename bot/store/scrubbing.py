"""Getting deleted text out of SQLite's files. PostgreSQL vacuums by itself."""

import asyncio
import logging
import subprocess
import sys
from contextlib import suppress

from sqlalchemy import delete, select, text
from sqlalchemy.orm import Mapped, mapped_column

from bot.store import page_gaps
from bot.store.columns import Row, new_id
from bot.store.database import OUTAGES, Database, Transaction

log = logging.getLogger(__name__)

_TRIES = 10
# Nothing can be written while the log waits for a reader, so each wait is short.
_WAIT_MILLISECONDS = 100


class ScrubRow(Row):
    """A deletion whose text may still be in the files. It outlives a crash or a full disk."""

    __tablename__ = "scrubs"

    id: Mapped[str] = mapped_column(primary_key=True)


def request_scrub(tx: Transaction) -> None:
    """Have the next ``scrub`` clear the files of what this transaction deletes."""
    if tx.get_bind().dialect.name == "sqlite":
        tx.add_at_commit(ScrubRow, id=new_id())


def scrub_soon(tx: Transaction, workspace: str) -> None:
    """Request a scrub, and a job to do it."""
    request_scrub(tx)
    tx.enqueue("scrub", "files", queue="bulk", workspace=workspace)


async def scrub(database: Database) -> bool:
    """Clear SQLite's files of deleted text, and tell whether that is done. It can be repeated."""
    if not database.is_sqlite:
        return True
    async with database.scrub_turn:
        with suppress(*OUTAGES):
            if await _scrub(database):
                return True
    log.warning(
        "erased text stays in SQLite's files until the next housekeeping: "
        "the disk is full, or another program keeps reading them"
    )
    return False


async def _scrub(database: Database) -> bool:
    async with database.read() as tx:
        requests = list(await tx.scalars(select(ScrubRow.id)))
    if not requests:
        # A discarded upload asks for no scrub, but should not linger in the log.
        await _try_to_empty_log(database)
        return True
    if not (await _empty_log(database) and await _clear_gaps(database)):
        return False
    # Whoever wrote a page meanwhile copied its old gap to the log.
    if not await _empty_log(database):
        return False
    async with database.write() as tx:
        await tx.execute(delete(ScrubRow).where(ScrubRow.id.in_(requests)))
    return True


async def _clear_gaps(database: Database) -> bool:
    program = [sys.executable, "-I", "-S", page_gaps.__file__]
    command = [*program, str(database.engine.url.database), str(_WAIT_MILLISECONDS)]
    try:
        await asyncio.to_thread(subprocess.run, command, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


async def _empty_log(database: Database) -> bool:
    for _ in range(_TRIES):
        if await _try_to_empty_log(database):
            return True
        await asyncio.sleep(4 * _WAIT_MILLISECONDS / 1_000)
    return False


async def _try_to_empty_log(database: Database) -> bool:
    """Empty SQLite's write-ahead log, unless a reader such as a backup still needs it."""
    # In turn with this process's writers, which would otherwise never leave it the lock.
    async with database.write_turn, database.read() as tx:
        usual = await tx.scalar(text("PRAGMA busy_timeout"))
        await tx.execute(text(f"PRAGMA busy_timeout={_WAIT_MILLISECONDS}"))
        try:
            is_busy = await tx.scalar(text("PRAGMA wal_checkpoint(TRUNCATE)"))
        finally:
            await tx.execute(text(f"PRAGMA busy_timeout={usual}"))
    return not is_busy
