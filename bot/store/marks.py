"""The marks that teachers have exported, and those that outlive an erasure."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Double
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Row, child_of

Standing = Literal["final", "not_final", "unmarked", "expired"]
FINAL: tuple[Standing, ...] = ("final", "expired")
"""The second is a final, exported mark whose attempts the class's retention period erased."""


class ExportedMarkRow(Row):
    """A student's final mark, as the latest export that held it gave it."""

    __tablename__ = "exported_marks"

    assignment_id: Mapped[str] = child_of("assignments", primary_key=True)
    student_id: Mapped[str] = mapped_column(primary_key=True)
    mark: Mapped[float | None] = mapped_column(Double)
    result: Mapped[str | None]


class ExcusalRow(Row):
    """An assignment that a student's term mark leaves out. Like a mark, it outlives an erasure."""

    __tablename__ = "excusals"

    assignment_id: Mapped[str] = child_of("assignments", primary_key=True)
    student_id: Mapped[str] = mapped_column(primary_key=True)
    teacher_name: Mapped[str]
    at: Mapped[datetime]


class KeptMarkRow(Row):
    """How a student stood on an assignment when their attempts were erased. It holds no words."""

    __tablename__ = "kept_marks"

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[str] = child_of("assignments", index=True)
    student_id: Mapped[str]
    standing: Mapped[Standing]
    mark: Mapped[float | None] = mapped_column(Double)
    result: Mapped[str | None]
    is_exported: Mapped[bool]
    at: Mapped[datetime]
