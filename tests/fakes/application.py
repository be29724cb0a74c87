"""The real application on a scripted model, with a clock and a job runner that a test controls."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, func, select, update

from bot.jobs.attempt import Job, attempt
from bot.services import Models, Services
from bot.store.jobs import JobRow
from grading.errors import ModelAccessError, ModelGoneError


class Clock:
    """Stands still, but for a tick at each reading so that events keep their order."""

    def __init__(self):
        self.now = datetime(2027, 1, 11, 9, 0, tzinfo=UTC)

    def __call__(self):
        self.now += timedelta(microseconds=1)
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)


async def no_encoder(pin, sentences):
    raise ModelAccessError("No encoder is downloaded for the quick suite.")


def services_on(database, home, models, **more):
    """New sessions pin the last of ``models``, a dict by id. One that is removed has retired."""

    async def open_model(pin):
        if pin not in models:
            raise ModelGoneError(f"{pin} is retired.")
        return models[pin]

    newest = list(models)[-1]
    return Services(database, Models(newest, newest, open_model, no_encoder), home, **more)


async def run_jobs(services, *, kinds=None, wait=True):
    """Attempt jobs one by one until none is left. With ``wait``, the clock skips their pauses.

    A back end would run them side by side, and by the real time: see ``tests/jobs``.
    """
    database, clock = services.database, services.database.clock
    due = func.coalesce(JobRow.due_at, JobRow.requested_at)
    query = select(JobRow).order_by(due, JobRow.id).limit(1)
    for _ in range(10_000):
        async with database.read() as tx:
            job = await tx.scalar(query.where(JobRow.kind.in_(kinds)) if kinds else query)
        if job is None or (job.due_at and job.due_at > clock() and not wait):
            return
        clock.now = max(clock.now, job.due_at or clock.now)
        due_at = await attempt(services, Job(*(getattr(job, name) for name in Job._fields)))
        later = update(JobRow).values(attempts=job.attempts + 1, due_at=due_at)
        async with database.write() as tx:
            await tx.execute((later if due_at else delete(JobRow)).filter_by(id=job.id))
    raise AssertionError("the jobs never end")
