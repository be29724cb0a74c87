"""Grades, and teachers' decisions on top of them. Neither is ever overwritten."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Double, Index, false, select
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Json, Row, child_of, new_id
from bot.store.database import Transaction
from bot.store.sessions import SessionRow
from grading.marks import Settlement
from grading.record import Grade, Record

GradePurpose = Literal["first", "regrade", "latest", "noise", "outdated"]
"""A grade is outdated once a message has been added to the transcript that it was made from."""
UNUSED: tuple[GradePurpose, ...] = ("noise", "outdated")
"""No teacher can make one of these current."""


class GradeRow(Row):
    """One grading of a session, from the moment that it is asked for."""

    __tablename__ = "grades"
    __table_args__ = (Index(None, "rubric", "grader", "model", "purpose"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    session_id: Mapped[str] = child_of("sessions", index=True)
    purpose: Mapped[GradePurpose]
    rubric: Mapped[str]
    grader: Mapped[str]
    model: Mapped[str]
    requested_at: Mapped[datetime]
    graded_at: Mapped[datetime | None]
    grade: Mapped[Grade | None] = mapped_column(Json(Grade))
    record: Mapped[Record | None] = mapped_column(Json(Record), deferred=True)
    """Large, so fetched only by ``record_of``."""

    @classmethod
    def of(cls, session: SessionRow, purpose: GradePurpose, now: datetime) -> "GradeRow":
        """Begin a grade with the session's own pins."""
        pins = {"rubric": session.rubric, "grader": session.grader, "model": session.model}
        return cls(id=new_id(), session_id=session.id, purpose=purpose, requested_at=now, **pins)

    @property
    def pins(self) -> tuple[str, str, str]:
        """Return the rubric, grader and model, which together have one noise."""
        return self.rubric, self.grader, self.model


class DecisionRow(Row):
    """A teacher's word on one criterion. The latest one stands."""

    __tablename__ = "decisions"

    id: Mapped[int] = mapped_column(primary_key=True)
    session_id: Mapped[str] = child_of("sessions", index=True)
    criterion: Mapped[str]
    score: Mapped[float | None] = mapped_column(Double)
    settlement: Mapped[Settlement | None]
    """In place of a score. With neither, the criterion is blank and still to be settled."""
    upheld: Mapped[bool]
    reason: Mapped[str]
    teacher_id: Mapped[str]
    teacher_name: Mapped[str]
    at: Mapped[datetime]
    is_for_strikes: Mapped[bool] = mapped_column(default=False, server_default=false())
    """A blank that follows from striking the grader's last quote, and goes if that is undone."""


async def record_of(tx: Transaction, grade_id: str | None) -> Record:
    """Return the record of a finished grade."""
    record = await tx.scalar(select(GradeRow.record).filter_by(id=grade_id))
    if record is None:
        raise LookupError(f"grade {grade_id} has no record")
    return record


async def decisions_on(tx: Transaction, session_id: str) -> list[DecisionRow]:
    """Return the decision that stands on each decided criterion."""
    query = select(DecisionRow).filter_by(session_id=session_id).order_by(DecisionRow.id)
    return list({each.criterion: each for each in await tx.scalars(query)}.values())
