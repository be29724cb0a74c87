"""A session's messages, and the transcript that they make."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import Literal, Protocol, TypeVar

from sqlalchemy import (
    BigInteger,
    UniqueConstraint,
    bindparam,
    false,
    func,
    select,
)
from sqlalchemy.orm import Mapped, mapped_column

from bot.chat.events import Place
from bot.store.columns import Json, Row, child_of
from bot.store.database import Transaction
from bot.store.sessions import SessionRow
from grading.transcript import MAX_TURN_CHARACTERS, Speaker, Transcript, Turn

MessageStatus = Literal["spoken", "pending", "held", "set_aside"]
"""Only a spoken message, whether typed or aloud, is part of the conversation.

A pending one is a clip whose words its author has yet to see. A held one may be real distress, and
waits for its author to say that it was not. One that is set aside was refused or came after the
end, and is kept without its text.
"""


class MessageRow(Row):
    """A message in a session's room."""

    __tablename__ = "messages"
    __table_args__ = (UniqueConstraint("workspace", "channel", "platform_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    session_id: Mapped[str] = child_of("sessions", index=True)
    workspace: Mapped[str]
    channel: Mapped[str]
    platform_id: Mapped[str | None]
    position: Mapped[int] = mapped_column(BigInteger)
    speaker: Mapped[Speaker]
    status: Mapped[MessageStatus] = mapped_column(server_default="spoken")
    withdrawn: Mapped[bool] = mapped_column(server_default=false())
    """Its author has deleted or edited it. It is graded all the same, but never published."""
    text: Mapped[str]
    is_aloud: Mapped[bool] = mapped_column(server_default=false())
    earlier_texts: Mapped[list[str] | None] = mapped_column(Json(list[str]))
    """Those that corrections have replaced, beginning with what was heard."""
    at: Mapped[datetime]


# Built once, since every turn runs them.
_COUNTING = (
    select(MessageRow)
    .where(MessageRow.session_id == bindparam("id"), MessageRow.status == "spoken")
    .order_by(MessageRow.position, MessageRow.id)
)
SPOKEN = _COUNTING.with_only_columns(MessageRow.speaker, MessageRow.text)


async def message_named(tx: Transaction, place: Place, platform_id: str) -> MessageRow | None:
    """Return the stored message that has this id on the platform."""
    here = {"workspace": place.workspace.key, "channel": place.channel}
    return await tx.scalar(select(MessageRow).filter_by(**here, platform_id=platform_id))


async def messages_of(tx: Transaction, session_id: str) -> list[MessageRow]:
    """Return the messages that count, in the platform's order."""
    return list(await tx.scalars(_COUNTING, {"id": session_id}))


async def unsettled_messages(tx: Transaction, session_id: str) -> list[MessageRow]:
    """Return the held messages that their author has neither put back nor erased."""
    held = select(MessageRow).filter_by(session_id=session_id, speaker="student", status="held")
    return list(await tx.scalars(held.where(MessageRow.text != "")))


async def last_spoke_at(tx: Transaction, session: SessionRow) -> datetime | None:
    """Return when the student last said something that counts."""
    theirs = {"session_id": session.id, "speaker": "student", "status": "spoken"}
    return await tx.scalar(select(func.max(MessageRow.at)).filter_by(**theirs))


class _Spoken(Protocol):
    @property
    def speaker(self) -> Speaker: ...

    @property
    def text(self) -> str: ...


_Said = TypeVar("_Said", bound=_Spoken)


def by_turn(session: SessionRow, messages: Sequence[_Said]) -> list[list[_Said]]:
    """Group messages into turns: a student's consecutive messages are one."""
    turns: list[list[_Said]] = []
    for _, group in groupby(messages, key=lambda message: message.speaker):
        run = list(group)
        # A recording brings its own turns. And a message that arrives late can join a turn
        # that has no room for it: both are then kept, side by side.
        apart = session.purpose == "recording" or len(_joined(run)) > MAX_TURN_CHARACTERS
        turns += [[each] for each in run] if apart else [run]
    return turns


def transcript_from(session: SessionRow, messages: Sequence[_Spoken]) -> Transcript:
    """Make a transcript of a session's messages."""
    turns = (Turn(speaker=run[0].speaker, text=_joined(run)) for run in by_turn(session, messages))
    first = session.first_graded_turn
    return Transcript(id=session.id, turns=tuple(turns), first_graded_turn=first)


async def transcript_of(tx: Transaction, session: SessionRow) -> Transcript:
    """Return the conversation so far."""
    return transcript_from(session, (await tx.execute(SPOKEN, {"id": session.id})).all())


async def withdrawn_turns(tx: Transaction, session: SessionRow) -> set[int]:
    """Return the numbers of the turns in which the student has deleted or edited a message."""
    turns = enumerate(by_turn(session, await messages_of(tx, session.id)), start=1)
    return {number for number, run in turns if any(each.withdrawn for each in run)}


async def gaps_in(tx: Transaction, session: SessionRow) -> list[int]:
    """Return the numbers of the turns in or after which a student's message is held back."""
    held = select(MessageRow.position).filter_by(session_id=session.id, status="held")
    positions = list(await tx.scalars(held.filter_by(speaker="student")))
    turns = by_turn(session, await messages_of(tx, session.id)) if positions else []
    return sorted({sum(run[0].position < each for run in turns) for each in positions})


def _joined(run: Sequence[_Spoken]) -> str:
    return "\n".join(message.text for message in run)
