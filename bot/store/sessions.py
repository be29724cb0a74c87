"""Sessions and their history."""

from datetime import datetime

from sqlalchemy import (
    BigInteger,
    ForeignKey,
    Index,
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
    is_timed: Mapped[bool] = mapped_column(default=False, server_default=false())
    """It has a row in ``timers``. This spares every other session's turns two queries."""
    speech_model: Mapped[str | None]
    """The pin of what hears its clips."""
    replies_aloud: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The student's latest message was a clip or, before their first, it has to be."""
    last_look_until: Mapped[datetime | None]
    """Set while a finished session's grade waits for its student to check their spoken words."""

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
    in_bulk: Mapped[bool | None]
    """Whether a teacher accepted many at once. Releases before revision 0005 did not say."""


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


def add_history(
    tx: Transaction,
    session: SessionRow,
    event: str,
    actor: Actor | None = None,
    subject: str | None = None,
    *,
    in_bulk: bool = False,
) -> None:
    """Append to a session's history. Without an actor, Saywell did it."""
    who = {"actor_id": actor.id, "actor_name": actor.name} if actor else {}
    what = {"event": event, "subject": subject, "in_bulk": in_bulk}
    tx.add(HistoryRow(session_id=session.id, at=tx.now, **what, **who))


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
