"""Finding the session that someone means."""

from sqlalchemy import select

from bot.chat.events import Place
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.review.names import IS_ANONYMOUS, with_shown_names
from bot.entities import UNFINISHED, Session
from bot.errors import RefusalError
from bot.store.assignments import AssignmentRow
from bot.store.columns import ids_in
from bot.store.outbox import session_of_post
from bot.store.sessions import SessionRow, latest_session_in, sessions_of

_LISTED = 25


async def own_sessions(caller: Caller) -> tuple[Session, ...]:
    """Return a student's latest finished sessions."""
    async with caller.database.read() as tx:
        sessions = await sessions_of(tx, caller.workspace, caller.actor.id, _LISTED)
    return tuple(each.frozen() for each in sessions)


async def sessions_taught(caller: Caller, student: str | None = None) -> tuple[Session, ...]:
    """Return the latest attempts and finished sessions in a teacher's classes, or a student's."""
    query = select(SessionRow).where(await access.taught_sessions(caller))
    is_unfinished = SessionRow.state.in_(UNFINISHED) & (SessionRow.purpose == "assignment")
    query = query.where(SessionRow.state.in_(("graded", "failed")) | is_unfinished)
    if student:
        query = query.filter_by(student_id=student).where(~IS_ANONYMOUS)
    async with caller.database.read() as tx:
        sessions = await tx.scalars(query.order_by(SessionRow.started_at.desc()).limit(_LISTED))
        return tuple(await with_shown_names(tx, sessions.all()))


async def session_in_room(caller: Caller, room: Place) -> str | None:
    """Return to its teacher the id of the newest session held in a room."""
    async with caller.database.read() as tx:
        session = await latest_session_in(tx, room)
    return (await access.taught_session(caller, session.id)).id if session else None


async def session_of_message(caller: Caller, message_id: str, words: str) -> str:
    """Return to its teacher the id of the session that one of the bot's messages is about."""
    named = select(SessionRow.id).where(SessionRow.id.in_(ids_in(words)))
    async with caller.database.read() as tx:
        posted = await session_of_post(tx, caller.workspace, message_id)
        # The outbox never saw an answer or an upload, so that is traced by the one id in it.
        found = [posted] if posted else list(await tx.scalars(named))
    if len(found) != 1:
        raise RefusalError("rights.not_a_report")
    return (await access.taught_session(caller, found[0])).id


async def names_assignment(caller: Caller, typed: str) -> bool:
    """Tell a teacher whether an id is that of an assignment of theirs, and so of no session."""
    async with caller.database.read() as tx:
        assignment = await tx.get(AssignmentRow, typed.lower())
    return bool(assignment and await access.taught_class(caller, assignment.class_id))
