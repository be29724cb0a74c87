"""Work that is still to be done. ``Transaction.enqueue`` is how any layer asks for some."""

from datetime import datetime
from typing import Literal

from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Row

Queue = Literal["replies", "checks", "grades", "bulk", "lms", "hearing", "speaking", "delivery"]


class JobRow(Row):
    """A job, until it is done or given up.

    On PostgreSQL this is a view of Procrastinate's table, and an insert defers a job there.
    """

    __tablename__ = "jobs"
    # An id is never used twice, so that the runner can ask for the jobs after the last it saw.
    __table_args__ = {"sqlite_autoincrement": True}

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    target: Mapped[str]
    """The id of what to work on. Never anybody's words."""
    queue: Mapped[Queue]
    platform: Mapped[str]
    attempts: Mapped[int] = mapped_column(default=0)
    """Those that failed, or were cut short."""
    requested_at: Mapped[datetime]
    due_at: Mapped[datetime | None]
    """Absent unless the job is delayed, or waits to be retried."""
