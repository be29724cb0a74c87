"""What the two back ends share: one attempt at a job, and what becomes of the job afterwards."""

import logging
import random
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import delete

from bot.chat.platform import PlatformBusyError
from bot.errors import RefusalError, log_errors, log_fault
from bot.jobs.kinds import KINDS
from bot.lti.errors import LmsBusyError
from bot.practice.outages import OUTAGE_CAUSES, cause_of
from bot.services import Services
from bot.store.database import OUTAGES
from bot.store.jobs import JobRow, Queue
from grading.errors import (
    GradingError,
    ModelAccessError,
    ModelBusyError,
    ModelGoneError,
    UnusableRepliesError,
)

log = logging.getLogger(__name__)

FEW_ATTEMPTS = 3
_MANY_ATTEMPTS = 20
_LONGEST_BACKOFF = timedelta(minutes=1)
_SHORT_WAIT = timedelta(seconds=10)
"""Granted to a model that asks for it, even when the job is overdue."""
_PASSING = (ModelBusyError, PlatformBusyError, LmsBusyError, *OUTAGES)
_HOPELESS = (ModelAccessError, ModelGoneError, UnusableRepliesError)


class Job(NamedTuple):
    """A job whose turn has come."""

    id: int
    kind: str
    target: str
    attempts: int
    requested_at: datetime


class Worker(NamedTuple):
    """One queue's jobs for some platforms, and how this process is to run them."""

    queue: Queue
    platforms: tuple[str, ...]
    attempt: Callable[[Job], Awaitable[datetime | None]]
    at_once: int
    drain_seconds: float


Backend = Callable[[Worker], Awaitable[None]]
"""Runs a worker's jobs until it is cancelled, and then gives those under way time to finish.

Jobs of one kind and target go one at a time, oldest first. One that waits to be retried keeps its
place in that order, and takes up no slot.
"""


async def attempt(services: Services, job: Job) -> datetime | None:
    """Run a job, and return when to try it again unless it is done or given up. Never raises."""
    clock = services.database.clock
    began = clock()
    try:
        if job.attempts > _MANY_ATTEMPTS and _is_overdue(job, began):
            raise RuntimeError("it may be what keeps killing its process")
        await KINDS[job.kind].run(services, job.target)
    except Exception as error:
        is_expected = isinstance(error, GradingError | RefusalError)
        cause = str(error) if is_expected else f"fault {log_fault(error)}"
        log.warning("an attempt failed", extra=_fields(job) | {"cause": cause})
        return next_try(job, error, clock()) or await _give_up(services, job, error, began)
    return None


def next_try(job: Job, error: Exception, now: datetime) -> datetime | None:
    """Return when to try a failed job again, if that is worth doing."""
    # A kind that this release does not know is left to a newer one, as during a deploy.
    if (kind := KINDS.get(job.kind)) is None:
        return now + _backoff(job)
    asked = (error.retry_after or 0) if isinstance(error, ModelBusyError | LmsBusyError) else 0
    left = max(job.requested_at + kind.patience - now, _SHORT_WAIT)
    if asked > min(left, kind.longest_pause).total_seconds():
        return None
    when = now + max(_backoff(job), timedelta(seconds=asked))
    if isinstance(error, _PASSING) and not _is_overdue(job, when):
        return when
    # Even when overdue: a job that sat out a long restart has not had its chance yet.
    return when if job.attempts + 1 < FEW_ATTEMPTS and not isinstance(error, _HOPELESS) else None


async def _give_up(
    services: Services, job: Job, error: Exception, began: datetime
) -> datetime | None:
    with log_errors():
        async with services.database.write() as tx:
            # Those that wait to do the same work would only fail, and say so, all over again.
            alike = delete(JobRow).filter_by(kind=job.kind, target=job.target)
            await tx.execute(alike.where(JobRow.id > job.id, JobRow.requested_at <= began))
            await KINDS[job.kind].give_up(tx, job.target, error)
        # An outage is logged as one error, however many jobs it stops.
        level = logging.WARNING if cause_of(error) in OUTAGE_CAUSES else logging.ERROR
        log.log(level, "a job was given up", extra=_fields(job))
        return None
    # Nobody could be told, so the job must not go.
    return services.database.clock() + _backoff(job)


def _is_overdue(job: Job, when: datetime) -> bool:
    return job.kind in KINDS and when >= job.requested_at + KINDS[job.kind].patience


def _backoff(job: Job) -> timedelta:
    longest = KINDS[job.kind].longest_pause if job.kind in KINDS else _LONGEST_BACKOFF
    seconds: float = min(2**job.attempts, min(longest, _LONGEST_BACKOFF).total_seconds())
    # Spread out, so that a whole class does not come back in the same second.
    return timedelta(seconds=seconds * random.uniform(0.5, 1))


def _fields(job: Job) -> dict[str, object]:
    return {"job": job.id, "kind": job.kind, "attempt": job.attempts + 1}
