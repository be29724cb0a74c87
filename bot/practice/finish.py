"""Ending a session, with a grade to follow or without, and taking up what has failed."""

from dataclasses import dataclass

from sqlalchemy import delete, select, update

from bot.chat.cards import notice
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.notices import start_button
from bot.classroom.classes.notices import tell_student
from bot.classroom.review.added_messages import return_to_teachers
from bot.entities import Assignment, Session
from bot.errors import RefusalError
from bot.practice import lifecycle
from bot.practice.grade_requests import first_grade, start_grade
from bot.practice.turns import reply_if_due
from bot.practice.voice.last_look import (
    allow_last_look,
    check_all_heard,
    skip_last_look,
    waiting_card,
)
from bot.store.assignments import assignment_of, attempt_of
from bot.store.clips import has_pending_clip
from bot.store.database import Transaction
from bot.store.grades import GradeRow
from bot.store.messages import transcript_of, unsettled_messages
from bot.store.outbox import send_to_room
from bot.store.replies import ReplyRow
from bot.store.sessions import SessionRow, add_history, lock_session, open_session_of

_FEW_TURNS = 4
"""Below this many student turns, most criteria stay blank."""


@dataclass(frozen=True)
class TooShort:
    """A session that was left open, until its student is sure that they want it graded."""

    session: Session
    turns: int
    assignment: Assignment | None


@dataclass(frozen=True)
class WouldLose:
    """A session that was left open, until its student is sure that they want no grade."""

    session: Session
    is_attempt_used: bool


async def finish(caller: Caller, session_id: str | None, *, sure: bool) -> Session | TooShort:
    """End one's own conversation and have it graded. Without an id, the open one is meant.

    In a last look, this starts the grade at once.
    """
    meant = await session_meant(caller, session_id)
    async with caller.database.write() as tx:
        session = await lock_session(tx, meant.id)
        if session and session.last_look_until:
            await skip_last_look(tx, session)
            return session.frozen()
        session = _still_open(session)
        if not (turns := await _turns_taken(tx, session)):
            await check_all_heard(tx, session)
        assignment = await assignment_of(tx, session)
        if 0 < turns < (assignment.min_turns if assignment else _FEW_TURNS) and not sure:
            return TooShort(session.frozen(), turns, assignment.frozen() if assignment else None)
        if turns:
            await begin_grading(tx, session)
        elif await unsettled_messages(tx, session.id):
            raise RefusalError("distress.all_held")
        elif session.is_timed and await _is_used(tx, session):
            raise RefusalError("timer.nothing_said")
        else:
            await _close(tx, session, "practice.nothing_to_grade")
            # Unless the press has overtaken their first message.
            session.closed_at_position = None
    return session.frozen()


async def cancel(caller: Caller, session_id: str | None, *, sure: bool) -> Session | WouldLose:
    """End one's own conversation without a grade."""
    meant = await session_meant(caller, session_id)
    async with caller.database.write() as tx:
        session = _still_open(await lock_session(tx, meant.id))
        is_used = await _is_used(tx, session)
        if not sure and (is_used or await _has_spoken(tx, session)):
            return WouldLose(session.frozen(), is_used)
        await _close(tx, session, "practice.cancelled")
    return session.frozen()


async def retry(caller: Caller, session_id: str) -> Session:
    """Ask anew for a reply or a grade that was given up. A grade goes on where it stopped."""
    owned = await access.own_session(caller, session_id)
    async with caller.database.write() as tx:
        session = await lock_session(tx, owned.id)
        if session and session.state == "failed":
            await _request_grade(tx, session, await _grade_that_counts(tx, session))
        elif session is None or not await reply_if_due(tx, session):
            raise RefusalError("practice.nothing_to_retry")
    return session.frozen()


async def session_meant(caller: Caller, session_id: str | None) -> SessionRow:
    """Return one's own session: by default the one that is open, or in its last look."""
    if session_id:
        return await access.own_session(caller, session_id)
    theirs = select(SessionRow).filter_by(
        workspace=caller.workspace.key, student_id=caller.actor.id
    )
    async with caller.database.read() as tx:
        session = await open_session_of(tx, caller.workspace, caller.actor.id)
        session = session or await tx.scalar(theirs.where(SessionRow.last_look_until.is_not(None)))
    if session is None:
        raise RefusalError("practice.nothing_open")
    return session


async def end_at_time_limit(tx: Transaction, session: SessionRow) -> None:
    """End an open attempt whose time is up, and have what was said in time graded."""
    if await _has_spoken(tx, session):
        await tell_student(tx, session, notice(session.translator("timer.up")))
        await allow_last_look(tx, session)
        await begin_grading(tx, session)
    else:
        await _close(tx, session, "timer.up_unspoken")
        # A message that was sent in time may still be on its way.
        session.closed_at_position = None


async def begin_grading(tx: Transaction, session: SessionRow) -> None:
    """Close the transcript, and ask for its first grade."""
    tx.add(grade := GradeRow.of(session, "first", tx.now))
    await _request_grade(tx, session, grade)


async def grade_with_late_message(tx: Transaction, session: SessionRow) -> None:
    """Grade a session that has ended, now that a message which was sent in time has joined it."""
    await (begin_grading if session.state == "cancelled" else restart_grading)(tx, session)


async def wait_for_late_clip(tx: Transaction, session: SessionRow) -> None:
    """Stop a grade that is under way, since Finish has overtaken a clip."""
    if session.state == "grading" and session.last_look_until is None:
        session.last_look_until = tx.now
        await restart_grading(tx, session)


async def restart_grading(tx: Transaction, session: SessionRow) -> None:
    """Begin again with a session that has gained a message since its end.

    Earlier grades are kept, as outdated. A teacher's scores stand, and so do the pins of a grade
    that a teacher has chosen.
    """
    grade, former = GradeRow.of(session, "first", tx.now), await _grade_that_counts(tx, session)
    grade.rubric, grade.grader, grade.model = former.pins
    if session.current_grade_id:
        await return_to_teachers(tx, session)
    await tx.execute(
        delete(GradeRow).filter_by(session_id=session.id, purpose="first", graded_at=None)
    )
    await tx.execute(update(GradeRow).filter_by(session_id=session.id).values(purpose="outdated"))
    await tx.execute(delete(ReplyRow).filter_by(session_id=session.id))
    tx.add(grade)
    # A grade that is still waiting for its student has nothing to amend.
    if session.current_grade_id or session.last_look_until is None:
        add_history(tx, session, "amended")
    session.current_grade_id = session.released_at = None
    if session.state != "grading":
        await _request_grade(tx, session, grade)
    elif session.last_look_until is None:
        tx.enqueue("grade", grade.id, queue="grades", workspace=session.workspace)


async def _turns_taken(tx: Transaction, session: SessionRow) -> int:
    """Count a student's turns. After the first, a clip on its way is taken to be one."""
    transcript = await transcript_of(tx, session)
    turns = len(transcript.graded_turns)
    is_their_turn = turns > 0 and len(transcript.turns) not in transcript.graded_turns
    return turns + (is_their_turn and await has_pending_clip(tx, session))


async def _has_spoken(tx: Transaction, session: SessionRow) -> bool:
    turns = (await transcript_of(tx, session)).graded_turns
    return bool(turns) or await has_pending_clip(tx, session)


async def _is_used(tx: Transaction, session: SessionRow) -> bool:
    attempt = await attempt_of(tx, session)
    return attempt is not None and attempt.used


async def _grade_that_counts(tx: Transaction, session: SessionRow) -> GradeRow:
    """Return a finished session's current grade or, without one, the grade that it waits for."""
    if session.current_grade_id:
        return await tx.get_one(GradeRow, session.current_grade_id)
    return await first_grade(tx, session)


async def _request_grade(tx: Transaction, session: SessionRow, grade: GradeRow) -> None:
    await lifecycle.move(tx, session, "grading")
    if session.last_look_until or await has_pending_clip(tx, session):
        session.last_look_until = session.last_look_until or tx.now
        await send_to_room(tx, session, await waiting_card(tx, session), role="progress")
    else:
        await start_grade(tx, session, grade)


async def _close(tx: Transaction, session: SessionRow, phrase: str) -> None:
    await lifecycle.move(tx, session, "cancelled")
    t = session.translator
    # After an attempt, /practice would begin a conversation that does not count.
    if assignment := await assignment_of(tx, session):
        start = start_button(assignment.frozen(), t)
        card = notice(f"{t(phrase)} {t('assignment.begin_again')}", start)
    else:
        card = notice(f"{t(phrase)} {t('practice.begin_again')}")
    await send_to_room(tx, session, card, role="closing")


def _still_open(session: SessionRow | None) -> SessionRow:
    if session is None or session.state != "open":
        raise RefusalError("practice.already_ended")
    return session
