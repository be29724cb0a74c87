"""What is known about the grader itself. None of it holds anybody's words."""

from datetime import datetime

from sqlalchemy import Double, Index
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Json, Row, child_of
from grading.summaries import GradeStats, Outline


class MeasurementRow(Row):
    """One grading of a transcript file, by ``saywell noise`` or ``saywell agreement``."""

    __tablename__ = "measurements"
    __table_args__ = (Index(None, "rubric", "grader", "model", "transcript"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    rubric: Mapped[str]
    grader: Mapped[str]
    model: Mapped[str]
    transcript: Mapped[str]
    """Its fingerprint."""
    outline: Mapped[Outline] = mapped_column(Json(Outline))
    at: Mapped[datetime]


class GradeStatsRow(Row):
    """How one grade went. It names no session or student, so it outlives an erasure."""

    __tablename__ = "vitals"
    __table_args__ = (
        Index(None, "workspace", "grader", "model", "is_first", "id"),
        Index(None, "class_id", "at", "proposed", "failed", "dropped"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    workspace: Mapped[str]
    class_id: Mapped[str | None] = child_of("classes")
    language: Mapped[str]
    rubric: Mapped[str]
    grader: Mapped[str]
    model: Mapped[str]
    is_first: Mapped[bool]
    proposed: Mapped[int]
    failed: Mapped[int]
    dropped: Mapped[int] = mapped_column(server_default="0")
    vitals: Mapped[GradeStats] = mapped_column(Json(GradeStats))
    at: Mapped[datetime]


class AlarmRow(Row):
    """A rise in failed quotes that has been told. The row goes when the rate is back."""

    __tablename__ = "alarms"

    workspace: Mapped[str] = mapped_column(primary_key=True)
    grader: Mapped[str] = mapped_column(primary_key=True)
    model: Mapped[str] = mapped_column(primary_key=True)
    baseline: Mapped[float] = mapped_column(Double)
    recent: Mapped[float] = mapped_column(Double)
    at: Mapped[datetime]
