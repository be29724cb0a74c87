"""Jobs on SQLite. One process runs them, so it keeps their order in memory and claims none."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from itertools import takewhile

from sqlalchemy import Select, bindparam, delete, or_, select, update

from bot.errors import log_errors
from bot.jobs.attempt import Backend, Job, Worker
from bot.jobs.loops import cancel_all, repeating
from bot.store.database import OUTAGES, WITHOUT_ORM, Database
from bot.store.jobs import JobRow

# For what another process asks for. This one's own requests wake a runner at once.
_POLL_SECONDS = 1
_BATCH_SECONDS = 0.1
_PAGE = 1_000


@asynccontextmanager
async def open_sqlite(database: Database) -> AsyncIterator[Backend]:
    """Delete the jobs that are over in batches: one that a crash leaves behind only runs again."""
    over: list[int] = []

    async def acknowledge() -> None:
        if batch := over[:_PAGE]:
            async with database.write() as tx:
                statement = delete(JobRow).where(JobRow.id.in_(batch))
                await tx.execute(statement, execution_options=WITHOUT_ORM)
            del over[: len(batch)]

    try:
        async with repeating(acknowledge, _BATCH_SECONDS):
            yield lambda worker: _Runner(database, worker, over).run()
    finally:
        with log_errors():
            await acknowledge()


class _Runner:
    def __init__(self, database: Database, worker: Worker, over: list[int]) -> None:
        self._database = database
        self._worker = worker
        self._over = over
        self._ours = (JobRow.queue == worker.queue) & or_(
            *(JobRow.platform == each for each in worker.platforms)
        )
        columns = (JobRow.due_at, *(getattr(JobRow, name) for name in Job._fields))
        newer = select(*columns).where(self._ours, JobRow.id > bindparam("last"))
        self._newer = newer.order_by(JobRow.id).limit(_PAGE)
        self._last_id = 0
        self._lines: dict[tuple[str, str], list[Job]] = {}
        """The jobs of each kind and target, oldest first. A task works through each line."""
        self._due: dict[int, datetime] = {}
        """When each job that is delayed, or waits to be retried, may run."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._slots = asyncio.Semaphore(worker.at_once)
        self._under_way: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        woken = self._database.on_enqueue(self._worker.queue)
        suspects: Sequence[int] = ()
        try:
            # Any of these may have killed the last process, and may kill this one.
            with log_errors():
                first = select(JobRow.id).where(self._ours).order_by(JobRow.id)
                suspects = await self._count_attempts(first.limit(self._worker.at_once), 1)
            while True:
                woken.clear()
                with log_errors():
                    await self._read_newer()
                with suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await woken.wait()
        finally:
            await cancel_all(self._tasks)
            if self._under_way:
                await asyncio.wait(self._under_way, timeout=self._worker.drain_seconds)
            await cancel_all(self._under_way)
            with log_errors():
                await self._count_attempts(suspects, -1)

    async def _count_attempts(self, ids: Select[int] | Sequence[int], more: int) -> Sequence[int]:
        counted = update(JobRow).where(JobRow.id.in_(ids)).values(attempts=JobRow.attempts + more)
        async with self._database.write() as tx:
            return (await tx.scalars(counted.returning(JobRow.id))).all()

    async def _read_newer(self) -> None:
        async with self._database.read() as tx:
            rows = await tx.execute(self._newer, {"last": self._last_id})
        for due_at, *fields in rows:
            job = Job(*fields)
            line = self._lines.setdefault((job.kind, job.target), [])
            line.append(job)
            self._last_id = job.id
            if due_at:
                self._due[job.id] = due_at
            if len(line) == 1:
                task = asyncio.create_task(self._work_through(line))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)

    async def _work_through(self, line: list[Job]) -> None:
        while line:
            if due_at := self._due.pop(line[0].id, None):
                await asyncio.sleep((due_at - self._database.clock()).total_seconds())
            async with self._slots:
                # Shielded, so that stopping ends every wait at once but lets an attempt finish.
                task = asyncio.create_task(self._attempt(line))
                self._under_way.add(task)
                task.add_done_callback(self._under_way.discard)
                await asyncio.shield(task)

    async def _attempt(self, line: list[Job]) -> None:
        # This run also does whatever was asked for the same target, and was due, when it began.
        job, now = line[0], self._database.clock()
        covered = list(takewhile(lambda each: self._due.get(each.id, now) <= now, line))
        if due_at := await self._worker.attempt(job):
            line[0] = job._replace(attempts=job.attempts + 1)
            self._due[job.id] = due_at
            await self._put_off(line[0], due_at)
        else:
            for each in covered:
                self._over.append(each.id)
                self._due.pop(each.id, None)
            del line[: len(covered)]
            if not line:
                del self._lines[job.kind, job.target]

    async def _put_off(self, job: Job, due_at: datetime) -> None:
        """Insist: while nothing can be written, another attempt would only waste its calls."""
        later = update(JobRow).filter_by(id=job.id).values(attempts=job.attempts, due_at=due_at)
        while True:
            with suppress(*OUTAGES):
                async with self._database.write() as tx:
                    await tx.execute(later)
                return
            await asyncio.sleep(_POLL_SECONDS)
