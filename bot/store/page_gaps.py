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
_READ_BYTES = 1 << 18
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
        found = list(_pages_to_clear(file, size, pages))
        for start in range(0, len(found), _PAGES_AT_ONCE):
            if start:
                time.sleep(wait)
            with _alone(writer, checkpointer, wait):
                for offset in found[start : start + _PAGES_AT_ONCE]:
                    # Read again, since the page may have changed before the lock was taken.
                    file.seek(offset)
                    if gap := _used_gap(file.read(size), 0, size):
                        file.seek(offset + gap.start)
                        file.write(bytes(len(gap)))
            os.fsync(file.fileno())


def _pages_to_clear(file: FileIO, size: int, pages: int) -> Iterator[int]:
    """Yield the offset of each page whose gap holds something."""
    for offset in range(0, pages * size, _READ_BYTES):
        # The first page holds only the schema.
        first = offset + size if offset in (0, _LOCK_OFFSET) else offset
        file.seek(first)
        data = file.read(offset + _READ_BYTES - first)
        yield from (first + at for at in range(0, len(data), size) if _used_gap(data, at, size))


def _used_gap(data: bytes, page: int, size: int) -> range | None:
    """Return where the bytes between a page's cell pointers and its cells are, unless all zero."""
    if len(data) < page + size or data[page] not in _HEADER_BYTES:
        return None
    cells, content = struct.unpack_from(">HH", data, page + 3)
    start, end = page + _HEADER_BYTES[data[page]] + 2 * cells, page + (content or 65_536)
    is_used = start < end <= page + size and data[start:end] != bytes(end - start)
    return range(start, end) if is_used else None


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
