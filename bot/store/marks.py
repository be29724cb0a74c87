"""The marks that teachers have exported, and those that outlive their students' erasures."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Double
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Row, child_of

Standing = Literal["final", "not_final", "unmarked"]


class ExportedMarkRow(Row):
    """A student's final mark, as the latest export that held it gave it."""

    __tablename__ = "exported_marks"

    assignment_id: Mapped[str] = child_of("assignments", primary_key=True)
    student_id: Mapped[str] = mapped_column(primary_key=True)
    mark: Mapped[float | None] = mapped_column(Double)
    result: Mapped[str | None]


class KeptMarkRow(Row):
    """How a student stood on an assignment when they erased their data. It holds no words."""

    __tablename__ = "kept_marks"

    id: Mapped[int] = mapped_column(primary_key=True)
    assignment_id: Mapped[str] = child_of("assignments", index=True)
    student_id: Mapped[str]
    standing: Mapped[Standing]
    mark: Mapped[float | None] = mapped_column(Double)
    result: Mapped[str | None]
    is_exported: Mapped[bool]
    at: Mapped[datetime]
