"""Jobs on PostgreSQL, which Procrastinate shares out among any number of processes."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from procrastinate import App, BaseRetryStrategy, JobContext, PsycopgConnector, RetryDecision
from procrastinate.exceptions import ConnectorException
from psycopg import OperationalError
from psycopg_pool import PoolClosed

from bot.errors import log_errors
from bot.jobs.attempt import Backend, Job, Worker
from bot.jobs.loops import repeating
from bot.store.database import Database

log = logging.getLogger(__name__)

_BEATS_PER_SILENCE = 5
# Only a poll finds a retry that is due, or a job that waited behind another.
_POLL_SECONDS = {
    "delivery": 0.1,
    "replies": 0.25,
    "hearing": 0.25,
    "speaking": 0.25,
    "checks": 0.25,
    "grades": 0.25,
    "bulk": 1,
    "lms": 1,
}

_BEAT = """
    WITH beat AS (UPDATE procrastinate_workers SET last_heartbeat = now() WHERE id = ANY(%(ours)s))
    SELECT now()
"""
# One statement, since with two, a second process could put back a job that has just restarted.
_TAKE_OVER = """
    UPDATE procrastinate_jobs SET status = 'todo', attempts = attempts + 1
    WHERE status = 'doing' AND NOT EXISTS (
        SELECT FROM procrastinate_workers AS workers
        WHERE workers.id = worker_id AND last_heartbeat > %(since)s
    ) RETURNING id
"""
_PUT_BACK = """
    UPDATE procrastinate_jobs SET status = 'todo'
    WHERE status = 'doing' AND worker_id = %(worker)s AND id <> ALL(%(running)s)
"""


@asynccontextmanager
async def open_postgres(
    database: Database, name: str, silence: timedelta
) -> AsyncIterator[Backend]:
    """Join the other processes under a name, and take over from any that falls silent."""
    connector = _Connector(database, name, silence)
    app, beat = App(connector=connector), silence.total_seconds() / _BEATS_PER_SILENCE

    @app.task(name="saywell", pass_context=True, retry=_RetryWhenAsked())
    async def run(context: JobContext, kind: str, target: str, requested_at: str) -> None:
        row, job_id = context.job, context.job.id or 0
        connector.hold_until_recorded(job_id, row.worker_id)
        job = Job(job_id, kind, target, row.attempts, datetime.fromisoformat(requested_at))
        if due_at := await context.additional_context["attempt"](job):
            raise _NotYetError(due_at)

    async def work(worker: Worker) -> None:
        # A worker can end by itself, as when it finds its row gone. Cancelling may raise too.
        while (task := asyncio.current_task()) and not task.cancelling():
            with log_errors():
                await app.run_worker_async(
                    queues=[f"{worker.queue}:{platform}" for platform in worker.platforms],
                    concurrency=worker.at_once,
                    additional_context={"attempt": worker.attempt},
                    shutdown_graceful_timeout=worker.drain_seconds,
                    fetch_job_polling_interval=_POLL_SECONDS[worker.queue],
                    # Listening takes a connection, and a small hosted plan allows twenty in all.
                    listen_notify=worker.queue == "replies",
                    update_heartbeat_interval=beat,
                    # Only tidies up. Sooner, it would strike off the living after an outage.
                    stalled_worker_timeout=timedelta(days=1).total_seconds(),
                    delete_jobs="always",
                    install_signal_handlers=False,
                )
            await asyncio.sleep(1)

    await connector.open_async()
    try:
        async with repeating(connector.sweep, beat):
            yield work
    finally:
        await connector.close_async()


class _NotYetError(Exception):
    """Its one argument is when to try again."""


class _RetryWhenAsked(BaseRetryStrategy):
    def get_retry_decision(self, *, exception: BaseException, job: object) -> RetryDecision:
        # Anything else is a shutdown that cut the job short.
        is_asked = isinstance(exception, _NotYetError)
        return RetryDecision(retry_at=exception.args[0] if is_asked else datetime.now(UTC))


class _Connector(PsycopgConnector):
    """Waits out an outage, in which Procrastinate would lose its heartbeat and its jobs' ends."""

    def __init__(self, database: Database, name: str, silence: timedelta) -> None:
        _, address = database.engine.dialect.create_connect_args(database.engine.url)
        address.pop("context", None)
        super().__init__(
            kwargs={**address, "application_name": name},
            configure=lambda connection: connection.set_autocommit(True),
            min_size=2,
            # Short, or the pool's own pauses would double throughout an outage, and outlast it.
            timeout=1,
            reconnect_timeout=1,
        )
        self._silence = silence
        self._running: dict[int, int | None] = {}
        """The worker of each job that this process has in hand."""
        self._last_beat = self._steady_since = time.monotonic()

    def hold_until_recorded(self, job_id: int, worker_id: int | None) -> None:
        """Note a job for as long as its task lasts, which also records its end."""
        if task := asyncio.current_task():
            self._running[job_id] = worker_id
            task.add_done_callback(lambda _: self._running.pop(job_id, None))

    async def sweep(self) -> None:
        """Beat for our busy workers, which do not while they drain, and relieve the silent."""
        now = (await self.execute_query_one_async(_BEAT, ours=[*self._running.values()]))["now"]
        gap, self._last_beat = time.monotonic() - self._last_beat, time.monotonic()
        # Whatever kept this process from the database has probably silenced the others too.
        if gap > self._silence.total_seconds() / 2:
            self._steady_since = self._last_beat
        is_steady = self._last_beat - self._steady_since > self._silence.total_seconds()
        if is_steady and (
            jobs := await self.execute_query_all_async(_TAKE_OVER, since=now - self._silence)
        ):
            log.warning("took over jobs", extra={"jobs": len(jobs)})

    async def execute_query_async(self, query: Any, **arguments: Any) -> None:
        await _insist(partial(super().execute_query_async, query, **arguments))

    async def execute_query_one_async(self, query: Any, **arguments: Any) -> dict[str, Any]:
        # A fetch whose answer was lost may have claimed a job, which nobody would then run.
        put_back = partial(self._put_back, arguments.get("worker_id"))
        row: dict[str, Any] = await _insist(
            partial(super().execute_query_one_async, query, **arguments), put_back
        )
        return row

    async def listen_notify(self, on_notification: Any, channels: Any) -> None:
        await _insist(partial(super().listen_notify, on_notification, channels))

    async def _put_back(self, worker_id: int | None) -> None:
        await self.execute_query_async(_PUT_BACK, worker=worker_id, running=[*self._running])


async def _insist(
    call: Callable[[], Awaitable[Any]], recover: Callable[[], Awaitable[None]] | None = None
) -> Any:
    while True:
        try:
            return await call()
        except ConnectorException as error:
            cause = error.__cause__
            if not isinstance(cause, OperationalError) or isinstance(cause, PoolClosed):
                raise
        await asyncio.sleep(0.5)
        if recover:
            await recover()
