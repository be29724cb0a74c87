"""What waits for a teacher: appeals, flagged grades and regrades."""

from datetime import datetime
from typing import Literal, get_args

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Json, Row, child_of, new_id
from grading.marks import Settlement

Breach = Literal["thin_attempt", "late", "extra_attempt"]
"""How an attempt is outside today's terms. It blocks as a flag does, but is never stored."""
BlockingFlag = Literal["coached_line", "rewritten", "to_grader"]
NoMark = Literal["unsettled", "trial_scores"]
Concern = Literal[
    "near_pass",
    "disagreement",
    "lost_quotes",
    "doubtful_omission",
    "required_blank",
    "held_line",
    "lost_clip",
    "amended",
    BlockingFlag,
    NoMark,
]
NO_MARK: tuple[NoMark, ...] = get_args(NoMark)
"""Why an attempt has no mark. Such a flag goes when its cause does, and in no other way."""
BLOCKING_FLAGS: tuple[BlockingFlag, ...] = get_args(BlockingFlag)
"""While one of these is open, an attempt does not count."""


class AppealRow(Row):
    """A student's objection to one criterion. Each criterion can be appealed once."""

    __tablename__ = "appeals"

    session_id: Mapped[str] = child_of("sessions", primary_key=True)
    criterion: Mapped[str] = mapped_column(primary_key=True)
    note: Mapped[str]
    turns: Mapped[list[int]] = mapped_column(Json(list[int]))
    """The student's turns that they think the grader missed."""
    at: Mapped[datetime]
    settled_at: Mapped[datetime | None]


class FlagRow(Row):
    """A reason for a teacher to look at a grade. It is never a verdict."""

    __tablename__ = "flags"
    __table_args__ = (UniqueConstraint("session_id", "concern", "criterion"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    session_id: Mapped[str] = child_of("sessions")
    concern: Mapped[Concern]
    criterion: Mapped[str]
    """Empty where the concern is with the whole session."""
    settled_at: Mapped[datetime | None]


class AcceptanceRow(Row):
    """A grade that was accepted with others. Nothing else changes until its time has come."""

    __tablename__ = "acceptances"

    session_id: Mapped[str] = child_of("sessions", primary_key=True)
    batch_id: Mapped[str] = mapped_column(index=True)
    version: Mapped[int]
    """The session's, as the teacher was shown it. At any other, this row means nothing."""
    teacher_id: Mapped[str]
    teacher_name: Mapped[str]
    due_at: Mapped[datetime]


class SettlingRow(Row):
    """A teacher's word on many blanks, until a job has recorded it on each."""

    __tablename__ = "settlings"

    id: Mapped[str] = mapped_column(primary_key=True)
    assignment_id: Mapped[str] = child_of("assignments")
    blanks: Mapped[dict[str, list[str]]] = mapped_column(Json(dict[str, list[str]]))
    """The criteria, by session."""
    size: Mapped[int]
    done: Mapped[int] = mapped_column(default=0)
    settlement: Mapped[Settlement]
    reason: Mapped[str]
    teacher_id: Mapped[str]
    teacher_name: Mapped[str]


class BatchRow(Row):
    """A teacher's request to regrade one session or many."""

    __tablename__ = "regrade_batches"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    workspace: Mapped[str]
    teacher_id: Mapped[str]
    teacher_name: Mapped[str]
    language: Mapped[str]
    assignment_id: Mapped[str | None]
    size: Mapped[int]
    outcomes: Mapped[dict[str, str] | None] = mapped_column(Json(dict[str, str]))
    """How each new grade compared at the end, by its id. Working that out is slow."""
    adopter_id: Mapped[str | None]
    """Set while a job makes its grades current, in this teacher's name."""
    adopter_name: Mapped[str | None]


class RegradeRow(Row):
    """One session's part in a batch."""

    __tablename__ = "regrades"

    grade_id: Mapped[str] = child_of("grades", primary_key=True)
    batch_id: Mapped[str] = child_of("regrade_batches", index=True)
    original_id: Mapped[str | None]
    """The grade that stood when this one was asked for."""
    state: Mapped[Literal["waiting", "done", "failed"]] = mapped_column(default="waiting")
    original_reproduces: Mapped[bool | None]
