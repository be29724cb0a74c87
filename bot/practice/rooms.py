"""How a session gets its room: at once if the platform allows, and otherwise in its turn.

A start that has to wait is stored all the same, so it keeps its place through a restart, and an
attempt that was begun in time stays in time.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import delete, func, select

from bot.chat.cards import notice
from bot.chat.events import Actor, Place, Workspace
from bot.chat.platform import MissingRightError, PlaceGoneError
from bot.classroom.access import Caller, own_session
from bot.entities import Feedback, Session
from bot.errors import RefusalError
from bot.practice import lifecycle
from bot.services import Services
from bot.store.database import Transaction
from bot.store.outbox import OutboxRow, hold_cards, release_cards, send_to_room
from bot.store.rooms import RoomRequestRow
from bot.store.sessions import SessionRow, lock_session

PATIENCE_SECONDS = 3.0
"""How long a command waits for a room. The student's other commands wait behind it."""


@dataclass(frozen=True)
class InLine:
    """A session that is still waiting for its room."""

    session: Session
    place: int
    waited: timedelta


async def room_if_prompt(
    services: Services, student: Actor, origin: Place, title: str, feedback: Feedback
) -> Place | None:
    """Open a room, unless the platform makes it wait."""
    with suppress(TimeoutError):
        return await _open(services, student, origin, title, feedback, PATIENCE_SECONDS)
    return None


async def join_line(tx: Transaction, session: SessionRow, origin: Place) -> None:
    """Have a new session's room opened later. Call it once the opening cards are queued."""
    line = f"{session.workspace}/{origin.channel}"
    tx.add(RoomRequestRow(session_id=session.id, origin=line))
    await hold_cards(tx, session)
    tx.enqueue("rooms", line, queue="delivery", workspace=session.workspace)


async def place_in_line(caller: Caller, session_id: str) -> InLine | Session:
    """Say how one's own session stands in line or, once it has left the line, return it."""
    await own_session(caller, session_id)
    async with caller.database.read() as tx:
        request = await tx.scalar(select(RoomRequestRow).filter_by(session_id=session_id))
        # Read second, so that a session which has left the line is never seen without its room.
        if (session := await tx.get(SessionRow, session_id)) is None:
            raise RefusalError("store.erased")
        if request is None or session.state != "open":
            return session.frozen()
        so_far = select(func.count()).select_from(RoomRequestRow).filter_by(origin=request.origin)
        place = await tx.scalar(so_far.where(RoomRequestRow.id <= request.id))
    return InLine(session.frozen(), place or 1, tx.now - session.started_at)


async def open_rooms(services: Services, line: str) -> None:
    """Open the rooms of a channel's line in order. However long it is, it takes one job's slot."""
    workspace, _, channel = line.partition("/")
    origin = Place(Workspace.from_key(workspace), channel)
    first = select(SessionRow).join(RoomRequestRow).filter_by(origin=line)
    while True:
        async with services.database.read() as tx:
            session = await tx.scalar(first.order_by(RoomRequestRow.id).limit(1))
        if session is None:
            return
        outcome: Place | RefusalError = RefusalError("practice.already_ended")
        if session.state == "open":
            student = Actor(session.student_id, session.student_name)
            try:
                outcome = await _open(services, student, origin, session.title, session.feedback)
            except (PlaceGoneError, MissingRightError) as refusal:
                outcome = refusal
        async with services.database.write() as tx:
            await _leave_line(tx, session.id, outcome)


async def give_up_rooms(tx: Transaction, line: str, error: Exception) -> None:
    """End the sessions that still wait, and tell their students why."""
    refusal = error if isinstance(error, RefusalError) else RefusalError("delivery.kept_failing")
    waiting = select(RoomRequestRow.session_id).filter_by(origin=line).order_by(RoomRequestRow.id)
    for session_id in (await tx.scalars(waiting)).all():
        await _leave_line(tx, session_id, refusal)


async def _open(
    services: Services,
    student: Actor,
    origin: Place,
    title: str,
    feedback: Feedback,
    seconds: float | None = None,
) -> Place:
    theirs = select(SessionRow).filter_by(workspace=origin.workspace.key, student_id=student.id)
    private = theirs.where(SessionRow.channel != "", SessionRow.feedback != "open")
    async with services.database.read() as tx:
        latest = await tx.scalar(private.order_by(SessionRow.started_at.desc()).limit(1))
    earlier = latest.room if latest else None
    async with asyncio.timeout(seconds):
        return await services.platform(origin.workspace).open_room(
            student, origin, title, watched=feedback == "open", earlier=earlier
        )


async def _leave_line(tx: Transaction, session_id: str, outcome: Place | RefusalError) -> None:
    if (session := await lock_session(tx, session_id)) is None:
        return
    await tx.execute(delete(RoomRequestRow).filter_by(session_id=session_id))
    if session.state == "open" and isinstance(outcome, Place):
        session.channel, session.thread = outcome.channel, outcome.thread
        await release_cards(tx, session)
        return
    await tx.execute(delete(OutboxRow).filter_by(session_id=session_id, state="held"))
    if session.state == "open" and isinstance(outcome, RefusalError):
        await lifecycle.move(tx, session, "cancelled")
        await lifecycle.refund_attempt(tx, session)
        t = session.translator
        why = t("practice.waiting.failed", title=session.title, cause=outcome.explain(t))
        await send_to_room(tx, session, notice(why))
