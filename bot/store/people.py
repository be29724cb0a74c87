"""A person's own choices, and what an erasure leaves of their day's count."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Row, child_of


class PreferenceRow(Row):
    """The language that someone chose. It follows them into direct messages."""

    __tablename__ = "preferences"

    platform: Mapped[str] = mapped_column(primary_key=True)
    user_id: Mapped[str] = mapped_column(primary_key=True)
    language: Mapped[str]


class TextOnlyRow(Row):
    """Someone who wants no audio of a persona's lines, even when they speak."""

    __tablename__ = "text_only"

    platform: Mapped[str] = mapped_column(primary_key=True)
    user_id: Mapped[str] = mapped_column(primary_key=True)


class ErasedUseRow(Row):
    """How much of the day's caps someone had used in sessions that they have erased."""

    __tablename__ = "erased_use"

    id: Mapped[int] = mapped_column(primary_key=True)
    workspace: Mapped[str]
    student_id: Mapped[str] = mapped_column(index=True)
    class_id: Mapped[str | None] = child_of("classes")
    sessions: Mapped[int]
    turns: Mapped[int]
    at: Mapped[datetime]
