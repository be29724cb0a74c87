"""Sessions, their messages and their history."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import Literal, Protocol, TypeVar

from sqlalchemy import (
    BigInteger,
    ForeignKey,
    Index,
    UniqueConstraint,
    bindparam,
    false,
    func,
    select,
    text,
)
from sqlalchemy.orm import Mapped, mapped_column

from bot.chat.events import Actor, Message, Place, Workspace
from bot.entities import Failure, Feedback, Purpose, Session, State
from bot.i18n import Translator
from bot.store.columns import Row, child_of, new_id
from bot.store.database import Transaction
from bot.store.pins import Pinned
from grading.transcript import MAX_TURN_CHARACTERS, Speaker, Transcript, Turn

MessageStatus = Literal["spoken", "held", "set_aside"]
"""Only a spoken message is part of the conversation.

A held one may be real distress, and waits for its author to say that it was not. One that is set
aside was refused or came after the end, and is kept without its text.
"""

_IS_OPEN = text("state = 'open'")


class SessionRow(Pinned, Row):
    """One conversation. Everything that holds its words is deleted with it."""

    __tablename__ = "sessions"
    __table_args__ = (
        Index(
            "one_open_session",
            "workspace",
            "student_id",
            unique=True,
            sqlite_where=_IS_OPEN,
            postgresql_where=_IS_OPEN,
        ),
        Index(None, "workspace", "student_id", "started_at"),
        Index(None, "workspace", "channel", "thread"),
    )

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    workspace: Mapped[str]
    student_id: Mapped[str]
    student_name: Mapped[str]
    class_id: Mapped[str | None] = mapped_column(ForeignKey("classes.id"), index=True)
    scenario_id: Mapped[str]
    title: Mapped[str]
    language: Mapped[str]
    purpose: Mapped[Purpose]
    feedback: Mapped[Feedback]
    """As the student was told at the start, whatever the class has become since."""
    channel: Mapped[str]
    thread: Mapped[str]
    opened_at_position: Mapped[int | None] = mapped_column(BigInteger)
    """Where the briefing stands in the room. Nothing before it belongs to this session."""
    closed_at_position: Mapped[int | None] = mapped_column(BigInteger)
    """Where the end stands in the room. What was sent before it counts, however late it comes."""
    first_graded_turn: Mapped[int] = mapped_column(default=1)
    state: Mapped[State] = mapped_column(default="open", index=True)
    revision: Mapped[int] = mapped_column(default=0, server_default="0")
    """Grows whenever what the student has said changes."""
    started_at: Mapped[datetime]
    ended_at: Mapped[datetime | None]
    failure: Mapped[Failure | None]
    """Why it is in the failed state. Releases before revision 0004 did not say."""
    retry_at: Mapped[datetime | None]
    """Set while a failed grade waits for its model: it is tried again from then on."""
    current_grade_id: Mapped[str | None]
    released_at: Mapped[datetime | None]
    """Until this is set, the student may see nothing of the grade."""

    @property
    def room(self) -> Place:
        """Return where the conversation takes place."""
        return Place(Workspace.from_key(self.workspace), self.channel, self.thread)

    @property
    def translator(self) -> Translator:
        """Return the language of what the bot says about this session."""
        return Translator(self.language)

    def frozen(self) -> Session:
        """Return it as a use-case hands it out."""
        return self.copy_as(Session)


IS_PAUSED = (SessionRow.state == "failed") & SessionRow.retry_at.is_not(None)
"""Its grading resumes by itself."""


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
    at: Mapped[datetime]


class HistoryRow(Row):
    """Something that happened to a session's grade, with who and when. Never changed."""

    __tablename__ = "history"

    id: Mapped[int] = mapped_column(primary_key=True)
    session_id: Mapped[str] = child_of("sessions", index=True)
    at: Mapped[datetime]
    event: Mapped[str]
    actor_id: Mapped[str | None]
    actor_name: Mapped[str | None]
    subject: Mapped[str | None]
    """The grade or the criterion concerned."""


# Built once. Every turn runs these several times, and building costs more than running.
# The lock is FOR NO KEY UPDATE: a full one would deadlock with transactions that add child rows.
_LOCKED = (
    select(SessionRow)
    .filter_by(id=bindparam("id"))
    .with_for_update(key_share=True)
    .execution_options(populate_existing=True)
)
_EXISTS = select(SessionRow.id).filter_by(id=bindparam("id"))
_OPEN = (
    select(SessionRow)
    .filter_by(workspace=bindparam("workspace"), student_id=bindparam("student"))
    .where(_IS_OPEN)
)
_BEGUN_BEFORE = (
    select(SessionRow)
    .filter_by(workspace=bindparam("workspace"), student_id=bindparam("student"))
    .filter_by(channel=bindparam("channel"), thread=bindparam("thread"))
    .where(func.coalesce(SessionRow.opened_at_position, 0) <= bindparam("position"))
    .where(SessionRow.purpose != "recording")
    .order_by(SessionRow.started_at.desc())
    .limit(1)
)
_COUNTING = (
    select(MessageRow)
    .where(MessageRow.session_id == bindparam("id"), MessageRow.status == "spoken")
    .order_by(MessageRow.position, MessageRow.id)
)
_SPOKEN = _COUNTING.with_only_columns(MessageRow.speaker, MessageRow.text)


def add_history(
    tx: Transaction,
    session: SessionRow,
    event: str,
    actor: Actor | None = None,
    subject: str | None = None,
) -> None:
    """Append to a session's history. Without an actor, Saywell did it."""
    who = {"actor_id": actor.id, "actor_name": actor.name} if actor else {}
    tx.add(HistoryRow(session_id=session.id, at=tx.now, event=event, subject=subject, **who))


async def lock_session(tx: Transaction, session_id: str | None) -> SessionRow | None:
    """Fetch a session afresh, and keep other writers from it until the transaction ends.

    Lock the session before touching any row that hangs from it: erasure goes in that order.
    """
    return await tx.scalar(_LOCKED, {"id": session_id})


async def session_exists(tx: Transaction, session_id: str) -> bool:
    """Tell whether a session is still there, or has been erased."""
    return await tx.scalar(_EXISTS, {"id": session_id}) is not None


async def open_session_of(tx: Transaction, workspace: Workspace, user: str) -> SessionRow | None:
    """Return a student's open session."""
    return await tx.scalar(_OPEN, {"workspace": workspace.key, "student": user})


async def session_of_message(tx: Transaction, message: Message) -> SessionRow | None:
    """Return the last session that a message's author had begun in its room, ended or not."""
    room = message.place
    here = {"workspace": room.workspace.key, "channel": room.channel, "thread": room.thread}
    said = {"student": message.author, "position": message.position}
    return await tx.scalar(_BEGUN_BEFORE, here | said)


async def latest_session_in(tx: Transaction, room: Place) -> SessionRow | None:
    """Return the newest session held in a room."""
    here = {"workspace": room.workspace.key, "channel": room.channel, "thread": room.thread}
    query = select(SessionRow).filter_by(**here).order_by(SessionRow.started_at.desc())
    return await tx.scalar(query.limit(1))


async def sessions_of(
    tx: Transaction, workspace: Workspace, user: str, limit: int = 25
) -> list[SessionRow]:
    """Return a student's latest sessions that reached Finish, newest first."""
    query = (
        select(SessionRow)
        .filter_by(workspace=workspace.key, student_id=user)
        .where(SessionRow.state.in_(("grading", "graded", "failed")))
        .order_by(SessionRow.started_at.desc())
    )
    return list(await tx.scalars(query.limit(limit)))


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
    return transcript_from(session, (await tx.execute(_SPOKEN, {"id": session.id})).all())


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
