"""What people have typed, for the few seconds until it has been checked for distress."""

from datetime import datetime
from itertools import takewhile

from sqlalchemy import select
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Row, child_of
from bot.store.database import Transaction
from bot.store.messages import MessageRow
from bot.store.sessions import SessionRow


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


async def checked_messages(tx: Transaction, session: SessionRow) -> list[MessageRow]:
    """Return a conversation up to its first unchecked message, which may yet be held back."""
    mine = {"session_id": session.id, "platform_id": MessageRow.platform_id}
    is_unchecked = select(UncheckedRow).filter_by(**mine).exists().label("is_unchecked")
    said = select(MessageRow, is_unchecked)
    said = said.where(MessageRow.session_id == session.id, MessageRow.status == "spoken")
    rows = await tx.execute(said.order_by(MessageRow.position, MessageRow.id))
    return [message for message, _ in takewhile(lambda each: not each.is_unchecked, rows)]
