"""Connections and transactions, on either database."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, nullcontext
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Engine, Executable, Table, event, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession, create_async_engine
from sqlalchemy.orm import Session

from bot.chat.events import Workspace
from bot.store.columns import Row
from bot.store.jobs import JobRow, Queue
from bot.store.sqlite import CONNECTIONS

OUTAGES = (OperationalError, PoolTimeoutError)
"""What a database raises while it is away, overloaded or out of space."""

WITHOUT_ORM: Mapping[str, Any] = {"dml_strategy": "core_only"}
"""Options for an update or delete that leaves loaded rows as they are, and so costs half."""

# A whole school at once can queue for a connection for longer than the default allows.
_QUEUE_SECONDS = 180
_BEGIN = text("BEGIN IMMEDIATE")
_ABANDONED_AFTER = "60s"
_ROWS_AT_ONCE = 1_000


class Transaction(AsyncSession):
    """A unit of database work. SQLAlchemy calls it a session, a word that we need elsewhere."""

    def __init__(self, engine: AsyncEngine, now: datetime, unchanging: dict[str, Any]) -> None:
        super().__init__(engine, expire_on_commit=False)
        self.now = now
        self.unchanging = unchanging
        """Shared by all of a database's transactions, for what need be read only once."""
        self.queues: set[Queue] = set()
        """Those that this transaction adds jobs to."""
        self._rows_at_commit: defaultdict[type[Row], list[dict[str, Any]]] = defaultdict(list)

    if not TYPE_CHECKING:

        async def execute(self, *arguments, execution_options=(), **more):
            # As inherited, but without tidying an async driver's cursor, which SQLite's is not.
            more["execution_options"] = dict(execution_options, prebuffer_rows=True)
            return await self.run_sync(Session.execute, *arguments, **more)

    async def add_once(self, table: type[Row], **values: Any) -> bool:
        """Insert a row unless a unique key already holds it, and tell whether it was new."""
        statement = _insert_once(self.get_bind().dialect.name, table.__table__)
        return await self.scalar(statement, values) is not None

    def add_at_commit(self, table: type[Row], **values: Any) -> None:
        """Insert a row that this transaction will not read, at a fraction of the ORM's cost."""
        self._rows_at_commit[table].append(values)

    def enqueue(
        self,
        kind: str,
        target: str,
        *,
        queue: Queue,
        workspace: str,
        delay: timedelta | None = None,
    ) -> None:
        """Ask for a job, which starts once the transaction commits and any delay has passed."""
        self.add_at_commit(
            JobRow,
            kind=kind,
            target=target,
            queue=queue,
            platform=Workspace.from_key(workspace).platform,
            requested_at=self.now,
            due_at=self.now + delay if delay else None,
        )
        self.queues.add(queue)

    async def commit(self) -> None:
        """Make everything permanent."""
        await self.flush()
        for table, rows in self._rows_at_commit.items():
            for start in range(0, len(rows), _ROWS_AT_ONCE):
                await self.execute(_insert(table.__table__), rows[start : start + _ROWS_AT_ONCE])
        self._rows_at_commit.clear()
        await super().commit()


@cache
def _insert(table: Table) -> Executable:
    return table.insert()


@cache
def _insert_once(dialect: str, table: Table) -> Executable:
    insert = (sqlite if dialect == "sqlite" else postgresql).insert(table)
    statement: Executable = insert.on_conflict_do_nothing().returning(*table.primary_key)
    return statement


def _end_abandoned_transactions(engine: Engine) -> None:
    """Have PostgreSQL free the locks of a process that has frozen, or whose host has vanished."""

    # Not an option in the address, which a pooler such as PgBouncer would refuse.
    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.cursor().execute(
            f"SET idle_in_transaction_session_timeout = '{_ABANDONED_AFTER}'"
        )
        connection.commit()


class Database:
    """Saywell's tables. Keep a transaction short, and never wait on a model or platform in one."""

    def __init__(self, url: URL, clock: Callable[[], datetime] = lambda: datetime.now(UTC)) -> None:
        self.clock = clock
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = create_async_engine(
            url,
            hide_parameters=True,
            # A small hosted plan allows twenty connections in all. A file has no such limit.
            pool_size=CONNECTIONS if self.is_sqlite else 5,
            pool_timeout=_QUEUE_SECONDS,
            max_overflow=0,
            pool_pre_ping=not self.is_sqlite,
            # The connection that wrote last is the only one whose page cache is still valid.
            pool_use_lifo=self.is_sqlite,
        )
        if not self.is_sqlite:
            _end_abandoned_transactions(self.engine.sync_engine)
        self._listeners: defaultdict[Queue, list[asyncio.Event]] = defaultdict(list)
        self._unchanging: dict[str, Any] = {}
        # SQLite has one writer, and its own way of waiting for a turn is to sleep and poll.
        self.write_turn = asyncio.Lock() if self.is_sqlite else nullcontext()
        self.scrub_turn = asyncio.Lock()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Transaction]:
        """Open a transaction that changes nothing. Its rows stay readable afterwards."""
        tx = Transaction(self.engine, self.clock(), self._unchanging)
        try:
            yield tx
        finally:
            # Not ``async with``, whose task for closing keeps the next writer waiting.
            await tx.close()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Transaction]:
        """Open a transaction that commits unless it raises. Two must never be nested."""
        async with self.write_turn, self.read() as tx:
            if self.is_sqlite:
                # Stands in for row locks against another process, such as the terminal.
                await tx.execute(_BEGIN)
            yield tx
            await tx.commit()
        for queue in tx.queues:
            for listener in self._listeners[queue]:
                listener.set()

    def on_enqueue(self, queue: Queue) -> asyncio.Event:
        """Return an event that is set whenever this process commits a job to a queue."""
        self._listeners[queue].append(listener := asyncio.Event())
        return listener

    async def close(self) -> None:
        """Close every connection."""
        await self.engine.dispose()
