"""Cards on their way to a platform. Jobs never post: they write here."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Index, select, update
from sqlalchemy.orm import Mapped, mapped_column

from bot.chat.cards import Card
from bot.chat.events import Place, Workspace
from bot.store.columns import Json, Row, child_of, new_id
from bot.store.database import Transaction
from bot.store.sessions import SessionRow

Role = Literal[
    "notice", "briefing", "line", "last_line", "heard", "retraction", "progress", "progress_edit",
    "closing", "erasure",
]  # fmt: skip
"""What a card's arrival means.

A line becomes a turn, and so do the words that were heard. A retraction replaces the cards that
repeat its message, and a progress edit the latest progress card at its destination. After a closing
the room is tidied. News of an erasure names its student, so the files are scrubbed once it is gone.
"""
LINES: tuple[Role, ...] = ("line", "last_line")


class OutboxRow(Row):
    """One card for one destination. Once sent it keeps its key and loses its content."""

    __tablename__ = "outbox"
    __table_args__ = (Index(None, "destination", "state"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)
    destination: Mapped[str]
    """Cards with the same destination arrive in order."""
    workspace: Mapped[str]
    channel: Mapped[str | None]
    """Without one, the card is a direct message."""
    thread: Mapped[str]
    recipient: Mapped[str | None] = mapped_column(index=True)
    """Who gets the card directly, if it has no channel or its channel fails."""
    session_id: Mapped[str | None] = child_of("sessions", index=True)
    role: Mapped[Role]
    revision: Mapped[int | None]
    """For a line, the revision of the session that it answers."""
    message_id: Mapped[int | None]
    """The spoken message that the card repeats, or retracts."""
    card: Mapped[Card | None] = mapped_column(Json(Card))
    state: Mapped[Literal["held", "pending", "sending", "sent", "dropped"]]
    """A card is held while its session waits for a room."""
    at: Mapped[datetime]


IS_WAITING = OutboxRow.state.in_(("pending", "sending"))


class PostRow(Row):
    """A message that the bot posted, so that a link to it leads back to its session."""

    __tablename__ = "posts"

    outbox_id: Mapped[int] = child_of("outbox", primary_key=True)
    platform_id: Mapped[str] = mapped_column(primary_key=True, index=True)


def destination_of(place: Place, recipient: str | None = None) -> str:
    """Name a place or, if it has no channel, a person's direct messages."""
    return f"{place.workspace.key}/{place.channel or f'@{recipient}'}/{place.thread}"


async def send(
    tx: Transaction,
    place: Place,
    card: Card,
    *,
    key: str | None = None,
    role: Role = "notice",
    revision: int | None = None,
    message_id: int | None = None,
    session_id: str | None = None,
    recipient: str | None = None,
) -> bool:
    """Queue a card, unless one was ever queued under this key, and tell whether it was queued.

    Give ``session_id`` whenever the card holds a session's words, so that erasure finds it.
    """
    workspace = place.workspace.key
    destination = destination_of(place, recipient)
    is_new = await tx.add_once(
        OutboxRow,
        key=key or new_id(),
        destination=destination,
        workspace=workspace,
        channel=place.channel or None,
        thread=place.thread,
        recipient=recipient,
        session_id=session_id,
        role=role,
        revision=revision,
        message_id=message_id,
        card=card,
        state="pending",
        at=tx.now,
    )
    if is_new:
        tx.enqueue("deliver", destination, queue="delivery", workspace=workspace)
    return is_new


async def send_direct(
    tx: Transaction,
    workspace: Workspace,
    user: str,
    card: Card,
    *,
    key: str | None = None,
    role: Role = "notice",
    session_id: str | None = None,
) -> None:
    """Queue a direct message."""
    nowhere = Place(workspace, "")
    await send(tx, nowhere, card, key=key, role=role, session_id=session_id, recipient=user)


async def send_to_room(
    tx: Transaction,
    session: SessionRow,
    card: Card,
    *,
    key: str | None = None,
    role: Role = "notice",
    revision: int | None = None,
    message_id: int | None = None,
) -> None:
    """Queue a card for a session's room. The key need be unique only within the session."""
    await send(
        tx,
        session.room,
        card,
        key=key and f"{session.id}/{key}",
        role=role,
        revision=revision,
        message_id=message_id,
        session_id=session.id,
        recipient=session.student_id,
    )


async def hold_cards(tx: Transaction, session: SessionRow) -> None:
    """Keep back the cards queued so far for a session that has no room yet."""
    await tx.execute(update(OutboxRow).filter_by(session_id=session.id).values(state="held"))


async def release_cards(tx: Transaction, session: SessionRow) -> None:
    """Send a session's held cards to the room that it now has."""
    destination = destination_of(session.room, session.student_id)
    where = {"destination": destination, "channel": session.channel, "thread": session.thread}
    held = update(OutboxRow).filter_by(session_id=session.id, state="held")
    await tx.execute(held.values(state="pending", **where))
    tx.enqueue("deliver", destination, queue="delivery", workspace=session.workspace)


async def session_of_post(tx: Transaction, workspace: Workspace, message_id: str) -> str | None:
    """Return the id of the session that one of the bot's messages is about."""
    query = select(OutboxRow.session_id).join(PostRow).where(PostRow.platform_id == message_id)
    return await tx.scalar(query.where(OutboxRow.workspace == workspace.key).limit(1))
