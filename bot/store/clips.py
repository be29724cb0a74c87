"""Clips that wait to be heard. No sound is ever stored."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Mapped, mapped_column

from bot.chat.events import Message, Place, Workspace
from bot.store.columns import Json, Row, child_of
from bot.store.database import Transaction
from bot.store.messages import MessageRow
from bot.store.sessions import SessionRow


class ClipRow(Row):
    """Where a message's clips can be fetched. It is deleted once they have been heard."""

    __tablename__ = "clips"

    id: Mapped[int] = mapped_column(primary_key=True)
    session_id: Mapped[str | None] = child_of("sessions", index=True)
    workspace: Mapped[str]
    channel: Mapped[str]
    thread: Mapped[str]
    author: Mapped[str]
    platform_id: Mapped[str]
    clip_ids: Mapped[list[str]] = mapped_column(Json(list[str]))
    language: Mapped[str]
    model: Mapped[str]
    at: Mapped[datetime]

    @property
    def place(self) -> Place:
        """Return where the message was sent."""
        return Place(Workspace.from_key(self.workspace), self.channel, self.thread)


def request_hearing(
    tx: Transaction, message: Message, session_id: str | None, language: str, model: str
) -> None:
    """Have a message's clips heard."""
    place, workspace = message.place, message.place.workspace.key
    tx.add_at_commit(
        ClipRow,
        session_id=session_id,
        workspace=workspace,
        channel=place.channel,
        thread=place.thread,
        author=message.author,
        platform_id=message.id,
        clip_ids=[each.id for each in message.clips],
        language=language,
        model=model,
        at=tx.now,
    )
    enqueue_hearing(tx, workspace, message.author)


def enqueue_hearing(tx: Transaction, workspace: str, author: str) -> None:
    """Ask for a person's oldest clip. Theirs go one at a time, so nobody fills the queue."""
    tx.enqueue("hear", f"{workspace}/{author}", queue="hearing", workspace=workspace)


async def oldest_clip(tx: Transaction, person: str) -> ClipRow | None:
    """Return what has waited longest for the jobs with this target."""
    workspace, _, author = person.partition("/")
    theirs = select(ClipRow).filter_by(workspace=workspace, author=author)
    return await tx.scalar(theirs.order_by(ClipRow.id).limit(1))


async def has_pending_clip(tx: Transaction, session: SessionRow) -> bool:
    """Tell whether a student has yet to see the words of a clip that will count."""
    pending = select(MessageRow.id).filter_by(session_id=session.id, status="pending")
    return bool(session.speech_model and await tx.scalar(pending.limit(1)))
