"""Zeroing the unused middle of SQLite's pages: python page_gaps.py FILE WAIT_MILLISECONDS.

``secure_delete`` zeroes a deleted row, but not the copies that SQLite left in a page's gap when it
moved the row earlier. Only VACUUM reaches those from SQL, and it stops every writer while it
rewrites the whole file. SQLite never reads a gap (the "unallocated region" of its file
format), so this zeroes them in place, and holds the write lock for one batch of pages at a time.

It is a program of its own because closing a file drops all of a process's POSIX locks on it,
SQLite's too. It imports only the standard library, so that it starts at once.
"""

import os
import sqlite3
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import FileIO

_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}
"""By a b-tree page's first byte. Other pages begin with a page number."""
_MOST_PAGES = 2 << 24
"""From here on, a page number could begin with one of those bytes."""
_LOCK_OFFSET = 1 << 30
"""Of the page that holds only locks, which Windows lets nobody read."""
_PAGES_AT_ONCE = 1_000
_TRIES = 20


def clear_gaps(path: str, wait: float) -> None:
    """Zero every gap in a database whose log has been checkpointed since the last deletion."""
    with (
        # First, so that it is closed last.
        FileIO(path, "r+") as file,
        closing(sqlite3.connect(path, isolation_level=None)) as writer,
        closing(sqlite3.connect(path, isolation_level=None)) as checkpointer,
    ):
        size, pages = _pragma(writer, "page_size"), _pragma(writer, "page_count")
        if _pragma(writer, "auto_vacuum") or pages >= _MOST_PAGES:
            # Saywell makes no such file, in which a page's first byte does not tell its kind.
            writer.execute("VACUUM")
            return
        # The first page holds only the schema.
        offsets = (each for each in range(size, pages * size, size) if each != _LOCK_OFFSET)
        found = [each for each in offsets if _used_gap(file, each, size)]
        for start in range(0, len(found), _PAGES_AT_ONCE):
            if start:
                time.sleep(wait)
            with _alone(writer, checkpointer, wait):
                for offset in found[start : start + _PAGES_AT_ONCE]:
                    # Read again, since the page may have changed before the lock was taken.
                    if gap := _used_gap(file, offset, size):
                        file.seek(offset + gap.start)
                        file.write(bytes(len(gap)))
            os.fsync(file.fileno())


def _used_gap(file: FileIO, offset: int, size: int) -> range | None:
    """Return the bytes between a page's cell pointers and its cells, unless all are zero."""
    file.seek(offset)
    page = file.read(size)
    if len(page) < size or page[0] not in _HEADER_BYTES:
        return None
    cells, content = struct.unpack_from(">HH", page, 3)
    start, end = _HEADER_BYTES[page[0]] + 2 * cells, content or 65_536
    return (
        range(start, end) if start < end <= size and page[start:end] != bytes(end - start) else None
    )


@contextmanager
def _alone(
    writer: sqlite3.Connection, checkpointer: sqlite3.Connection, wait: float
) -> Iterator[None]:
    """Hold the write lock with the whole log copied to the file, so that nothing else writes it."""
    for _ in range(_TRIES):
        writer.execute("BEGIN IMMEDIATE")
        is_busy, frames, copied = checkpointer.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        if not is_busy and frames == copied:
            yield
            # Any commit makes the other connections drop their cached pages, old gaps and all.
            writer.execute(f"PRAGMA user_version={_pragma(writer, 'user_version')}")
            writer.execute("COMMIT")
            return
        writer.execute("ROLLBACK")
        time.sleep(wait)
    raise TimeoutError


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchall()[0][0])


if __name__ == "__main__":
    clear_gaps(sys.argv[1], int(sys.argv[2]) / 1_000)
