"""Grading a finished session."""

from collections.abc import Awaitable, Callable

from sqlalchemy import func, select

import grading
from bot.chat.cards import notice
from bot.classroom.assignments.notices import report_retired_model
from bot.classroom.assignments.rewrites import is_rewritten
from bot.classroom.assignments.rules import flag_conduct, flag_short_attempt
from bot.classroom.measurement.health import save_grade_stats
from bot.classroom.review.flags import flag_grade, raise_flag
from bot.classroom.review.notices import announce_grade
from bot.classroom.review.reports import current_report, has_teacher
from bot.classroom.review.strikes import carry_edits_over, forget_struck_blanks
from bot.entities import COUNTED, Failure
from bot.practice import lifecycle
from bot.practice.controls import try_again
from bot.practice.distress.check import check_before_grading
from bot.practice.outages import OUTAGE_CAUSES, cause_of, report_trouble
from bot.services import Services
from bot.store.database import Transaction
from bot.store.grades import GradeRow
from bot.store.jobs import JobRow
from bot.store.messages import gaps_in, transcript_of
from bot.store.outbox import send_to_room
from bot.store.pins import pinned_content
from bot.store.replies import CachedModel, forget_replies
from bot.store.sessions import SessionRow, add_history, lock_session
from grading.errors import UnusableRepliesError
from grading.record import Record
from grading.rubric import Rubric

_CROWD = 50
"""Past this many grades at once, a progress edit only delays reports: Slack takes 50 a minute."""
_GRADES_WAITING = select(func.count()).where(JobRow.queue == "grades")


async def grade_session(services: Services, grade_id: str) -> None:
    """Give a session its first grade, and announce it."""

    async def show_progress(session: SessionRow) -> None:
        async with services.database.read() as tx:
            if session.state != "grading" or (await tx.scalar(_GRADES_WAITING) or 0) > _CROWD:
                return
        async with services.database.write() as tx:
            card = notice(session.translator("practice.progress.score"))
            await send_to_room(tx, session, card, key=f"scoring/{grade_id}", role="progress_edit")

    await check_before_grading(services, grade_id)
    record = await run_grader(services, grade_id, on_scoring=show_progress)
    if record is None:
        return
    async with services.database.write() as tx:
        if session := await save_record(tx, grade_id, record):
            add_history(tx, session, "graded", subject=grade_id)
            # A teacher may have made a regrade current while this one was being retried.
            if session.current_grade_id is None:
                await set_current_grade(tx, session, grade_id, record)
                await announce_grade(tx, session, record)


async def set_current_grade(
    tx: Transaction, session: SessionRow, grade_id: str, record: Record
) -> None:
    """Make a grade the session's own, and flag what a teacher should look at."""
    is_first = session.current_grade_id is None
    session.current_grade_id = grade_id
    if is_first:
        await lifecycle.move(tx, session, "graded")
    await forget_struck_blanks(tx, session)
    if session.purpose in COUNTED:
        await flag_grade(tx, session, record)
    await carry_edits_over(tx, session, record)
    if session.purpose == "assignment":
        if await gaps_in(tx, session):
            await raise_flag(tx, session, "held_line")
        if is_first:
            await flag_conduct(tx, session, record.transcript)
        report = await current_report(tx, session, record)
        if is_first and any(map(is_rewritten, report.spoken)):
            await raise_flag(tx, session, "rewritten")
        await flag_short_attempt(tx, session, report)


async def run_grader(
    services: Services,
    grade_id: str,
    on_scoring: Callable[[SessionRow], Awaitable[None]] | None = None,
) -> Record | None:
    """Run both passes with a grade's own pins. Return nothing if it is done or was erased."""
    async with services.database.read() as tx:
        grade = await tx.get(GradeRow, grade_id)
        if grade is None or grade.graded_at:
            return None
        session = await tx.get_one(SessionRow, grade.session_id)
        transcript = await transcript_of(tx, session)
        rubric = await pinned_content(tx, Rubric, grade.rubric)

    async def on_step(step: str) -> None:
        if on_scoring and step == "score":
            await on_scoring(session)

    pinned = await services.models.open(grade.model)
    try:
        return await grading.grade(
            transcript,
            rubric,
            CachedModel.for_session(pinned, services.database, grade_id, session),
            grader=grade.grader,
            persona=session.persona,
            scenario=session.scenario,
            on_step=on_step,
        )
    except UnusableRepliesError as error:
        async with services.database.write() as tx:
            await forget_replies(tx, grade_id, error.keys)
        raise


async def save_record(tx: Transaction, grade_id: str, record: Record) -> SessionRow | None:
    """Store a record and return its session, locked. Return nothing if someone was quicker."""
    owner = await tx.scalar(select(GradeRow.session_id).filter_by(id=grade_id))
    session = await lock_session(tx, owner) if owner else None
    grade = await tx.get(GradeRow, grade_id, populate_existing=True)
    if session is None or grade is None or grade.graded_at:
        return None
    grade.graded_at, grade.grade, grade.record = tx.now, record.grade, record
    await forget_replies(tx, grade_id)
    if grade.purpose != "noise":
        save_grade_stats(tx, session, record, is_first=grade.purpose == "first")
    return session


async def give_up_grade(tx: Transaction, grade_id: str, error: Exception) -> None:
    """Tell the student that grading is paused or has failed, and that the conversation is safe."""
    grade = await tx.get(GradeRow, grade_id)
    session = await lock_session(tx, grade.session_id) if grade else None
    if session is None or not (session.state == "grading" or session.retry_at):
        return
    cause = cause_of(error)
    if session.state == "grading":
        await lifecycle.move(tx, session, "failed")
        add_history(tx, session, "failed", subject=grade_id)
    elif cause in OUTAGE_CAUSES or session.failure is None:
        # Nobody asked for this try, and it changes nothing that the student was told.
        session.failure, session.retry_at = (
            cause,
            session.retry_at if cause in OUTAGE_CAUSES else None,
        )
        return
    session.failure, session.retry_at = cause, tx.now if cause in OUTAGE_CAUSES else None
    if cause == "model_gone":
        await report_retired_model(tx, session)
    await report_trouble(tx, session, session.model, error)
    card = notice(_failure_phrase(session, cause), try_again(session))
    await send_to_room(tx, session, card, role="closing")


def _failure_phrase(session: SessionRow, cause: Failure) -> str:
    t = session.translator
    why = t(f"practice.failed.{cause}", model=session.model)
    if cause == "model_gone":
        remedy = "ask_teacher" if has_teacher(session) else "begin_anew"
        return f"{why} {t(f'practice.failed.{remedy}')}"
    return f"{why} {t('practice.failed.resumes')}" if cause in OUTAGE_CAUSES else why
