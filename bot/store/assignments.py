"""Assignments, their attempts, and what a teacher grants to one student."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Double, ForeignKey, Index, false, select, true
from sqlalchemy.orm import Mapped, mapped_column

from bot.entities import Assignment, BlankRule, Feedback, SpeechRule
from bot.store.columns import Row, child_of, new_id
from bot.store.database import Transaction
from bot.store.pins import Pinned
from bot.store.sessions import SessionRow

MIN_TURNS = 6
MIN_COVERAGE = 0.8


class AssignmentRow(Pinned, Row):
    """A scenario set for a class. Its pins are fixed once, so that everyone is graded alike."""

    __tablename__ = "assignments"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    class_id: Mapped[str] = child_of("classes", index=True)
    scenario_id: Mapped[str]
    title: Mapped[str]
    due_at: Mapped[datetime]
    attempts: Mapped[int]
    counts: Mapped[Literal["best", "last"]]
    free_practice: Mapped[bool]
    min_turns: Mapped[int] = mapped_column(default=MIN_TURNS)
    min_coverage: Mapped[float] = mapped_column(Double, default=MIN_COVERAGE)
    created_at: Mapped[datetime]
    blanks: Mapped[BlankRule] = mapped_column(default="wait", server_default="wait")
    hides_scheme: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Until their report is released, students see only the rubric's headings and weights."""
    anonymous: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Until an attempt is released, its markers see a label in place of its student's name."""
    feedback: Mapped[Feedback] = mapped_column(server_default="review")
    """Its own, whatever the class's mode has become since it was posted."""
    lms_title: Mapped[str | None]
    lms_points: Mapped[float | None] = mapped_column(Double)
    """Its name and its worth in Canvas or Moodle, once a teacher has said."""
    opens_at: Mapped[datetime | None]
    is_announced: Mapped[bool] = mapped_column(default=True, server_default=true())
    """Until it is, students are told nothing of it."""
    minutes: Mapped[int | None]
    """The time limit of an attempt."""
    remind_hours: Mapped[int | None]
    reminded_to: Mapped[datetime | None]
    """Every reminder up to this moment has been dealt with."""
    weight: Mapped[float] = mapped_column(Double, default=1, server_default="1")
    """Its part in the term mark, against the class's other assignments."""
    speech: Mapped[SpeechRule] = mapped_column(default="allowed", server_default="allowed")

    def has_opened(self, now: datetime) -> bool:
        """Tell whether its opening date, if it has one, has come."""
        return self.opens_at is None or self.opens_at <= now

    def frozen(self) -> Assignment:
        """Return it as a use-case hands it out."""
        return self.copy_as(Assignment)


class AttemptRow(Row):
    """A session begun from an assignment. It outlives an erasure, which gives no attempt back."""

    __tablename__ = "attempts"
    __table_args__ = (Index(None, "assignment_id", "student_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[str] = child_of("assignments")
    student_id: Mapped[str]
    session_id: Mapped[str | None] = mapped_column(
        ForeignKey("sessions.id", ondelete="SET NULL"), unique=True
    )
    used: Mapped[bool] = mapped_column(default=False)
    ruling: Mapped[bool | None]
    """Whether it counts, where a teacher has said."""


class AttemptFactsRow(Row):
    """What the terms are held against, for a graded attempt. It is erased with the session."""

    __tablename__ = "attempt_facts"

    session_id: Mapped[str] = child_of("sessions", primary_key=True)
    number: Mapped[int]
    """How many attempts its student had used up when it was first graded, itself included."""
    needs_due_at: Mapped[datetime]
    """The earliest due date by which it is on time."""
    turns: Mapped[int]
    covered: Mapped[float] = mapped_column(Double)
    """The share of the rubric's weight that is scored or settled."""


class GrantRow(Row):
    """One student's own due date and attempts: an extension and an accommodation, combined."""

    __tablename__ = "grants"

    assignment_id: Mapped[str] = child_of("assignments", primary_key=True)
    student_id: Mapped[str] = mapped_column(primary_key=True)
    due_at: Mapped[datetime | None]
    extra_attempts: Mapped[int] = mapped_column(default=0)
    """These two are in force. Only ``own_terms.combine`` sets them."""
    granted_due_at: Mapped[datetime | None]
    granted_attempts: Mapped[int] = mapped_column(default=0, server_default="0")
    """These two are the extension alone."""
    may_speak_or_type: Mapped[bool] = mapped_column(server_default=false())
    """Whatever the assignment's rule on speech."""
    teacher_id: Mapped[str | None]
    """Who changed it last."""
    version: Mapped[int] = mapped_column(server_default="1")
    """It is 0 until a teacher gives an extension."""


class AccommodationRow(Row):
    """What a student has in every assignment of a class. It has no place for a reason."""

    __tablename__ = "accommodations"

    class_id: Mapped[str] = child_of("classes", primary_key=True)
    student_id: Mapped[str] = mapped_column(primary_key=True)
    extra_time: Mapped[int]
    """A percentage of the time limit."""
    extra_days: Mapped[int]
    extra_attempts: Mapped[int]


class TimerRow(Row):
    """The clock of an attempt that has a time limit."""

    __tablename__ = "timers"

    session_id: Mapped[str] = child_of("sessions", primary_key=True)
    minutes: Mapped[int]
    ends_at: Mapped[datetime]
    stopped_at: Mapped[datetime | None]
    """From this moment the student is waiting for Saywell, and the time is not theirs."""
    restored_to: Mapped[datetime]
    """All the time lost before this moment has been added to ``ends_at``."""
    checked_at: Mapped[datetime]
    """When Saywell was last known to be running."""
    told_end: Mapped[datetime | None]
    """The end that the student last heard of."""
    is_warned: Mapped[bool] = mapped_column(default=False)


async def assignments_of(tx: Transaction, class_id: str) -> list[AssignmentRow]:
    """Return a class's assignments, newest first."""
    query = select(AssignmentRow).filter_by(class_id=class_id)
    return list(await tx.scalars(query.order_by(AssignmentRow.created_at.desc())))


async def assignment_of(tx: Transaction, session: SessionRow) -> AssignmentRow | None:
    """Return the assignment that a session is an attempt at."""
    if session.purpose != "assignment":
        return None
    return await tx.scalar(select(AssignmentRow).join(AttemptRow).filter_by(session_id=session.id))


async def attempt_of(tx: Transaction, session: SessionRow) -> AttemptRow | None:
    """Return the attempt that a session is."""
    return await tx.scalar(select(AttemptRow).filter_by(session_id=session.id))


async def has_been_attempted(tx: Transaction, assignment: AssignmentRow) -> bool:
    """Tell whether an attempt is under way, or was more than a look at the briefing."""
    attempts = select(AttemptRow.id).filter_by(assignment_id=assignment.id).outerjoin(SessionRow)
    real = attempts.where(AttemptRow.used | (SessionRow.state != "cancelled"))
    return await tx.scalar(real.limit(1)) is not None
