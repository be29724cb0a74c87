"""What people have typed, for the few seconds until it has been checked for distress."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Row, child_of


class UncheckedRow(Row):
    """A message, with all that its check needs. It is deleted when the check is done."""

    __tablename__ = "unchecked"

    id: Mapped[str] = mapped_column(primary_key=True)
    session_id: Mapped[str | None] = child_of("sessions", index=True)
    workspace: Mapped[str]
    author: Mapped[str]
    language: Mapped[str]
    platform_id: Mapped[str | None]
    """Given only if the text is part of the conversation, from which a hit takes it."""
    cue: Mapped[str]
    """The persona's line that it answers."""
    text: Mapped[str]
    model: Mapped[str | None]
    """Without one, only the local check reads it."""
    at: Mapped[datetime]
