"""What ``saywell doctor`` says about the database, the processes and their queues."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import get_args

from sqlalchemy import func, select, text

from bot.chat.platform import Check
from bot.cli.application import open_database
from bot.cli.settings import Settings, operator_translator
from bot.errors import RefusalError
from bot.jobs.process import run_alone
from bot.store.database import Database, Transaction
from bot.store.jobs import JobRow, Queue
from bot.store.sessions import IS_PAUSED, SessionRow

_STUCK_AFTER = timedelta(minutes=10)
# A whole class's regrade is meant to trickle through, behind everything else.
_BULK_STUCK_AFTER = timedelta(hours=6)
_STUCK_SHOWN = 10
_PRACTICE_MISSED_FOR = timedelta(days=7)
"""After this, nobody is waiting any more for the grade of a practice that failed."""
# The terminal's jobs wait, rightly, until somebody opens it again.
_SERVED = JobRow.platform != "terminal"
_PROCESSES = text("""
    SELECT DISTINCT application_name FROM pg_stat_activity
    WHERE datname = current_database() AND application_name LIKE 'saywell % % _%' ORDER BY 1
""")


async def check_work(settings: Settings) -> Sequence[Check]:
    """Open the database, and show who is working, what waits and what is stuck."""
    t = operator_translator()
    async with open_database(settings) as database, database.read() as tx:
        name = "SQLite" if database.is_sqlite else "PostgreSQL"
        opened = Check(True, t("doctor.database", name=name))
        running = [] if database.is_sqlite else await _processes(tx)
        if not await is_serving(settings, database):
            running.append(Check(True, t("doctor.not_serving"), t("doctor.start_serving")))
        elif database.is_sqlite:
            running.append(Check(True, t("doctor.serving")))
        return [opened, *running, await _queues(tx), *await _stuck(tx), *await _ungraded(tx)]


async def is_serving(settings: Settings, database: Database) -> bool:
    """Tell whether any ``saywell serve`` is running on this database."""
    if not database.is_sqlite:
        async with database.read() as tx:
            return any(name.split()[1] == "serve" for name in await tx.scalars(_PROCESSES))
    try:
        with run_alone(settings.saywell_home, "serve"):
            return False
    except RefusalError:
        return True


async def _processes(tx: Transaction) -> list[Check]:
    t = operator_translator()
    running = [name.split(maxsplit=3)[1:] for name in await tx.scalars(_PROCESSES)]
    return [
        Check(True, t("doctor.process", role=role, pid=pid, host=host))
        for role, pid, host in running
    ]


async def _queues(tx: Transaction) -> Check:
    t = operator_translator()
    query = select(JobRow.queue, func.count()).where(_SERVED).group_by(JobRow.queue)
    counts = dict((await tx.execute(query)).all())
    lengths = ", ".join(f"{queue} {counts.get(queue, 0)}" for queue in get_args(Queue))
    return Check(True, t("doctor.queues", lengths=lengths))


async def _stuck(tx: Transaction) -> list[Check]:
    t = operator_translator()
    old = select(JobRow).where(
        _SERVED,
        JobRow.requested_at < tx.now - _STUCK_AFTER,
        (JobRow.queue != "bulk") | (JobRow.requested_at < tx.now - _BULK_STUCK_AFTER),
    )
    jobs = list(await tx.scalars(old.order_by(JobRow.requested_at)))
    if not jobs:
        return []
    lines = [*(_describe(job, tx.now) for job in jobs[:_STUCK_SHOWN]), t("doctor.stuck_remedy")]
    return [Check(False, t("doctor.stuck", count=len(jobs)), "\n".join(lines))]


async def _ungraded(tx: Transaction) -> list[Check]:
    """Find the finished sessions that have no grade, and no job to give them one."""
    t, checks = operator_translator(), []
    paused = select(SessionRow.model).where(IS_PAUSED).order_by(SessionRow.model)
    for model, count in Counter(await tx.scalars(paused)).items():
        finding = t("doctor.paused", count=count, model=model)
        checks.append(Check(False, finding, t("doctor.paused_remedy")))
    is_recent = SessionRow.ended_at > tx.now - _PRACTICE_MISSED_FOR
    failed = select(SessionRow.id, SessionRow.failure).filter_by(state="failed", retry_at=None)
    failed = failed.where(is_recent | (SessionRow.purpose == "assignment"))
    if stranded := (await tx.execute(failed.order_by(SessionRow.ended_at))).all():
        lines = [
            t(f"doctor.stranded_by.{cause or 'other'}", session=session)
            for session, cause in stranded[:_STUCK_SHOWN]
        ]
        checks.append(Check(False, t("doctor.stranded", count=len(stranded)), "\n".join(lines)))
    return checks


def _describe(job: JobRow, now: datetime) -> str:
    t = operator_translator()
    minutes = (now - job.requested_at) // timedelta(minutes=1)
    return t(
        "doctor.stuck_job",
        kind=job.kind,
        job=str(job.id),
        attempt=job.attempts + 1,
        minutes=minutes,
    )
