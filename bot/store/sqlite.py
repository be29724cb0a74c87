"""SQLite for asyncio, as a SQLAlchemy dialect that takes at most one trip to a thread a statement.

aiosqlite takes four, each dearer than the statement, and holds the one write lock through them all.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from sqlalchemy import URL, AsyncAdaptedQueuePool, Pool
from sqlalchemy.dialects.sqlite.pysqlite import SQLiteDialect_pysqlite
from sqlalchemy.engine.cursor import FullyBufferedCursorFetchStrategy
from sqlalchemy.util import await_

_Result = TypeVar("_Result")

CONNECTIONS = 10
_SETTINGS = ("busy_timeout=30000", "journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON")
_LONGEST_RUN_SECONDS = 0.02


class Dialect(SQLiteDialect_pysqlite):
    """Runs in a thread whatever could keep the event loop waiting."""

    is_async = True
    supports_statement_cache = True

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # Its own, so that a commit never queues behind the rendering of a class page.
        self._threads = ThreadPoolExecutor(CONNECTIONS)
        self._gave_way_at = 0.0

    @classmethod
    def get_pool_class(cls, url: URL) -> type[Pool]:
        return AsyncAdaptedQueuePool

    def connect(self, *arguments: Any, **options: Any) -> Any:
        def open_file() -> sqlite3.Connection:
            connection: sqlite3.Connection = sqlite3.connect(*arguments, **options)
            connection.executescript("".join(f"PRAGMA {each};" for each in _SETTINGS))
            return connection

        return self._in_thread(open_file)

    def do_execute(self, cursor: Any, statement: str, parameters: Any, context: Any = None) -> None:
        def run() -> Any:
            cursor.execute(statement, parameters)
            # SQLAlchemy itself reads what an insert of many rows returns, and does so at once.
            return [] if context.executemany else cursor.fetchall()

        # With the write lock it waits for nobody, and every other writer waits for it.
        if rows := run() if cursor.connection.in_transaction else self._in_thread(run):
            context.cursor_fetch_strategy = FullyBufferedCursorFetchStrategy(cursor, None, rows)
        if cursor.connection.in_transaction and not context.executemany:
            self._give_way()

    def do_executemany(
        self, cursor: Any, statement: str, parameters: Any, context: Any = None
    ) -> None:
        cursor.executemany(statement, parameters)
        self._give_way()

    def do_commit(self, dbapi_connection: Any) -> None:
        self._in_thread(dbapi_connection.commit)

    def _give_way(self) -> None:
        """Keep a long run of statements from holding up acknowledgements."""
        if time.monotonic() - self._gave_way_at > _LONGEST_RUN_SECONDS:
            await_(asyncio.sleep(0))
            self._gave_way_at = time.monotonic()

    def _in_thread(self, call: Callable[[], _Result]) -> _Result:
        future = asyncio.get_running_loop().run_in_executor(self._threads, call)
        try:
            return await_(asyncio.shield(future))
        except asyncio.CancelledError:
            # SQLAlchemy is about to close the connection, which the thread must not be using.
            while not future.done():
                with suppress(asyncio.CancelledError):
                    await_(asyncio.wait([future]))
            raise
