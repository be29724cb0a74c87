"""Dividing a process's limit on model calls, so that no kind of work can crowd out another."""

import asyncio
from dataclasses import dataclass

from bot.store.jobs import Queue
from grading.model import Model, Reply, Request

_SAMPLES = 3
# A server of one's own is small, and the embedded model answers one call at a time.
_DEFAULT_LIMITS = {"anthropic": 500, "openai": 16, "local": 3}


@dataclass(frozen=True)
class QueueLimit:
    """How many of a queue's jobs may run at once, and the calls of each."""

    jobs: int
    calls_per_job: int


class LimitedModel:
    """A model that makes only so many calls at once."""

    def __init__(self, model: Model, calls: int) -> None:
        self.id = model.id
        self._model = model
        self._slots = asyncio.Semaphore(calls)

    async def complete(self, request: Request) -> Reply:
        """Make one draw, once a slot is free."""
        async with self._slots:
            return await self._model.complete(request)


def default_limit(model: str) -> int:
    """Return the number of simultaneous calls that suits a model's back end."""
    return _DEFAULT_LIMITS[model.partition(":")[0]]


def queue_limits(limit: int) -> dict[Queue, QueueLimit]:
    """Give bulk work a twentieth, checks a tenth and grades two thirds. Replies get the rest."""
    checks = QueueLimit(max(1, limit // 10), 1)
    bulk, grades = _for_grading(max(1, limit // 20)), _for_grading(limit * 2 // 3 - 1)
    taken = sum(each.jobs * each.calls_per_job for each in (checks, bulk, grades))
    replies = QueueLimit(max(1, limit - taken), 1)
    return {"replies": replies, "checks": checks, "grades": grades, "bulk": bulk}


def _for_grading(calls: int) -> QueueLimit:
    at_once = min(calls, _SAMPLES)
    return QueueLimit(calls // at_once, at_once)
