"""A process's background work, from its start to its drain."""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout
from sqlalchemy import ColumnElement, select

from bot.classroom.assignments.reminders import request_reminders
from bot.classroom.assignments.schedule import open_assignments
from bot.errors import RefusalError, log_errors
from bot.jobs import housekeeping
from bot.jobs.attempt import FEW_ATTEMPTS, Backend, Worker, attempt
from bot.jobs.limits import LimitedModel, QueueLimit, queue_limits
from bot.jobs.loops import repeating
from bot.jobs.sqlite import open_sqlite
from bot.practice import delays, outages, time_limits
from bot.practice.time_limits import enforce_time_limits
from bot.services import Services
from bot.store.jobs import JobRow, Queue
from grading.model import Model

log = logging.getLogger(__name__)

Program = Literal["serve", "worker", "chat"]

_CALENDAR_SECONDS = 15
_DELIVERIES_AT_ONCE = 100
_SPEECH_JOBS: dict[Queue, int] = {"hearing": 8, "speaking": 4}
"""Sound is never stored, so it is handled where the platform is connected."""
_LMS_JOBS = QueueLimit(jobs=4, calls_per_job=0)
_LAST_DELIVERIES_SECONDS = 2
_WORTH_WAITING = timedelta(minutes=2)


@dataclass(frozen=True)
class Process:
    """How a process takes part in the work."""

    program: Program
    model_calls: int
    silence: timedelta = timedelta(seconds=15)
    """How long a process may go unheard before its work is taken over."""
    drain_seconds: float = 0
    lock_seconds: float = 0
    """How long it waits for another process to let go of the same jobs."""

    @property
    def platforms(self) -> tuple[str, ...]:
        """Return the platforms whose work it does."""
        return ("terminal",) if self.program == "chat" else ("discord", "slack")


@asynccontextmanager
async def run_jobs(services: Services, process: Process) -> AsyncIterator[Callable[[str], None]]:
    """Do background work for as long as the block runs, then finish what there is time for.

    Yield the function to call with a platform's name once it is connected, to deliver to it.
    """
    working: list[asyncio.Future[None]] = []
    delivering: dict[str, asyncio.Future[None]] = {}
    last_seconds = min(process.drain_seconds, _LAST_DELIVERIES_SECONDS)

    def deliver_to(platform: str) -> None:
        run = partial(attempt, services)
        worker = Worker("delivery", (platform,), run, _DELIVERIES_AT_ONCE, last_seconds)
        delivering[platform] = asyncio.ensure_future(backend(worker))
        for queue, at_once in _SPEECH_JOBS.items():
            worker = Worker(queue, (platform,), run, at_once, process.drain_seconds)
            working.append(asyncio.ensure_future(backend(worker)))
        log.info("connected", extra={"platform": platform})

    async with _open_backend(services, process) as backend:
        limits = queue_limits(process.model_calls)
        limits["lms"] = _LMS_JOBS
        for queue, limit in limits.items():
            run = partial(attempt, _limited(services, limit.calls_per_job))
            worker = Worker(queue, process.platforms, run, limit.jobs, process.drain_seconds)
            working.append(asyncio.ensure_future(backend(worker)))
        log.info("started", extra={"role": process.program})
        try:
            yield deliver_to
        finally:
            await _stop(working, process.drain_seconds)
            waiting = (JobRow.queue == "delivery") & JobRow.platform.in_(delivering)
            with log_errors(), suppress(TimeoutError):
                await asyncio.wait_for(_until_none(services, lambda: waiting), last_seconds)
            await _stop(list(delivering.values()), last_seconds)
    log.info("stopped")


@contextmanager
def run_alone(home: Path, program: Program, seconds: float = 0) -> Iterator[None]:
    """Keep any other process from running a program's jobs in this home."""
    file = home / ("terminal-jobs.lock" if program == "chat" else "jobs.lock")
    try:
        held = FileLock(file).acquire(timeout=seconds)
    except Timeout:
        raise RefusalError("jobs.already_running", home=home) from None
    with held:
        yield


async def until_idle(services: Services, platform: str) -> None:
    """Wait until a platform has no job left that somebody is waiting for.

    One that has been failing for a while goes on in the background, or at the next start.
    """

    def awaited() -> ColumnElement[bool]:
        is_recent = JobRow.requested_at > services.database.clock() - _WORTH_WAITING
        is_promising = is_recent | (JobRow.attempts < FEW_ATTEMPTS)
        # A last look is a wait for the student, who must be free to type.
        is_awaited = JobRow.queue.not_in(("bulk", "lms")) & (JobRow.kind != "last_look")
        return (JobRow.platform == platform) & is_awaited & is_promising

    await _until_none(services, awaited)


@asynccontextmanager
async def _open_backend(services: Services, process: Process) -> AsyncIterator[Backend]:
    database = services.database
    async with AsyncExitStack() as stack:
        if database.is_sqlite or process.program == "chat":
            stack.enter_context(run_alone(services.home, process.program, process.lock_seconds))
        if process.program != "worker":
            platforms = process.platforms
            for chore, seconds in (
                (partial(housekeeping.keep_house, services), housekeeping.INTERVAL_SECONDS),
                (partial(outages.resume_grading, services, platforms), outages.INTERVAL_SECONDS),
                (partial(delays.tell_of_delays, services, platforms), delays.INTERVAL_SECONDS),
                (partial(enforce_time_limits, services, platforms), time_limits.INTERVAL_SECONDS),
                (partial(open_assignments, services, platforms), _CALENDAR_SECONDS),
                (partial(request_reminders, services, platforms), _CALENDAR_SECONDS),
            ):
                await stack.enter_async_context(repeating(chore, seconds))
        if database.is_sqlite:
            yield await stack.enter_async_context(open_sqlite(database))
        else:
            from bot.jobs.postgres import open_postgres

            # ``saywell doctor`` reads this name from the server's list of connections.
            name = f"saywell {process.program} {os.getpid()} {socket.gethostname()}"
            yield await stack.enter_async_context(open_postgres(database, name, process.silence))


def _limited(services: Services, calls: int) -> Services:
    async def open_limited(pin: str) -> Model:
        return LimitedModel(await services.models.open(pin), calls)

    return replace(services, models=replace(services.models, open=open_limited))


async def _stop(workers: list[asyncio.Future[None]], drain_seconds: float) -> None:
    for each in workers:
        each.cancel()
    if workers:
        # Not for ever: one cannot sign off while the database is away.
        await asyncio.wait(workers, timeout=drain_seconds + 1)


async def _until_none(services: Services, which: Callable[[], ColumnElement[bool]]) -> None:
    while True:
        async with services.database.read() as tx:
            if await tx.scalar(select(JobRow.id).where(which()).limit(1)) is None:
                return
        await asyncio.sleep(0.05)
