"""Deleted text leaves SQLite's files, with no rewriting of the whole."""

import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select, text

from bot.store import page_gaps
from bot.store.scrubbing import ScrubRow, request_scrub, scrub


@pytest.fixture
def file(database):
    if not database.is_sqlite:
        pytest.skip("only SQLite's files are ours to clear")
    return Path(database.engine.url.database)


def connect(file):
    return closing(sqlite3.connect(file, isolation_level=None))


def words_of(number):
    return f"<words of {number}>"


def stored_bytes(file):
    # In another process, since closing the file here would drop SQLite's locks on it.
    return subprocess.check_output(["cat", *file.parent.glob(f"{file.name}*")])


def delete_most(file):
    """Leave a store as an earlier release did. Return the words that were deleted, yet linger."""
    dice, numbers = random.Random(1), list(range(600))
    rows = [(n, words_of(n) + "x" * dice.randint(20, 300)) for n in numbers for _ in range(3)]
    dice.shuffle(rows)
    dice.shuffle(numbers)
    with connect(file) as store:
        store.executescript(
            "PRAGMA secure_delete=ON; BEGIN; CREATE TABLE said (who INTEGER, words TEXT);"
            "CREATE INDEX by_who ON said (who); COMMIT; BEGIN"
        )
        store.executemany("INSERT INTO said VALUES (?, ?)", rows)
        # Rows move when one grows, as a grade's does when its record arrives.
        grow = "UPDATE said SET words = words || ? WHERE who = ?"
        store.executemany(grow, [("x" * 200, each) for each in reversed(numbers)])
        store.executemany("DELETE FROM said WHERE who = ?", [(each,) for each in numbers[:300]])
        store.execute("COMMIT")
        store.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    stored = stored_bytes(file)
    lingering = [words for n in numbers[:300] if (words := words_of(n).encode()) in stored]
    assert lingering, "secure_delete alone left nothing, so this test shows nothing"
    return lingering


def contents(file):
    with connect(file) as store:
        assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return store.execute("SELECT rowid, * FROM said").fetchall()


async def ask_for_scrub(database):
    async with database.write() as tx:
        request_scrub(tx)


async def test_copies_that_sqlite_left_when_it_moved_a_row_are_cleared_in_place(database, file):
    lingering = delete_most(file)
    rows, size = contents(file), file.stat().st_size
    await ask_for_scrub(database)

    assert await scrub(database)

    stored = stored_bytes(file)
    assert [each for each in lingering if each in stored] == []
    assert contents(file) == rows
    assert file.stat().st_size == size, "the file was rewritten"
    async with database.read() as tx:
        assert await tx.scalar(select(ScrubRow.id)) is None


async def test_a_connection_that_had_cached_the_pages_does_not_write_the_copies_back(
    database, file
):
    lingering = delete_most(file)
    async with database.write() as tx:
        await tx.execute(text("SELECT * FROM said"))

    command = [sys.executable, page_gaps.__file__, file, "1"]
    subprocess.run(command, check=True)
    async with database.write() as tx:
        await tx.execute(text("UPDATE said SET words = replace(words, 'x', 'y')"))

    stored = stored_bytes(file)
    assert [each for each in lingering if each in stored] == []


async def test_a_file_with_pages_of_another_layout_is_vacuumed_instead(database, file):
    with connect(file) as store:
        store.executescript("PRAGMA auto_vacuum=INCREMENTAL; VACUUM")
    lingering = delete_most(file)
    rows = contents(file)
    await ask_for_scrub(database)

    assert await scrub(database)

    stored = stored_bytes(file)
    assert [each for each in lingering if each in stored] == []
    assert contents(file) == rows
