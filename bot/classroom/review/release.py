"""Who gets to see a report: a teacher releases it, and its student reads or shares it."""

from datetime import datetime

from sqlalchemy import select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.free_practice import check_may_show
from bot.classroom.review.conflicts import check_unchanged, lock_to_decide
from bot.classroom.review.notices import post_in_channel, release
from bot.classroom.review.queue import IS_HELD, of_class, reviewed_class
from bot.classroom.review.reports import current_report, with_remarks
from bot.classroom.review.search import own_sessions
from bot.entities import TEACHERS_OWN, Session
from bot.errors import RefusalError
from bot.reports.report import Report
from bot.store.grades import GradeRow
from bot.store.pins import pinned_content
from bot.store.sessions import SessionRow, lock_session
from grading.rubric import Rubric


async def release_report(caller: Caller, session_id: str, version: int) -> Session:
    """Send a held report to its student, as its teacher saw it."""
    taught = await access.graded_session(caller, session_id)
    async with caller.database.write() as tx:
        session = await lock_to_decide(tx, caller, taught.id)
        if session.released_at:
            raise RefusalError("review.released_already")
        await check_unchanged(tx, caller, session, version)
        await release(tx, session, await current_report(tx, session), caller.actor)
    return session.frozen()


async def release_held(caller: Caller, class_id: str | None, counted_at: datetime) -> int:
    """Send the reports that were held when the teacher saw them counted. Return how many."""
    query = select(GradeRow.session_id, GradeRow.id, GradeRow.graded_at <= counted_at)
    query = query.join(SessionRow, SessionRow.current_grade_id == GradeRow.id)
    query = query.where(of_class(*await reviewed_class(caller, class_id)), IS_HELD)
    query = query.where(~access.own_attempts(caller))
    async with caller.database.read() as tx:
        held = (await tx.execute(query.order_by(GradeRow.graded_at))).all()
    # A report that was graded since is not among those that the teacher agreed to.
    agreed = {session_id: grade_id for session_id, grade_id, was_counted in held if was_counted}
    if not agreed:
        raise RefusalError("review.released_already" if held else "review.none_held")
    released = 0
    for session_id, grade_id in agreed.items():
        async with caller.database.write() as tx:
            session = await lock_session(tx, session_id)
            if session and session.current_grade_id == grade_id:
                report = await current_report(tx, session)
                await release(tx, session, report, caller.actor, in_bulk=True)
                released += 1
    return released


async def own_report(caller: Caller, session_id: str | None) -> tuple[Session, Report | None]:
    """Return a student's report, by default their latest. If grading failed there is none."""
    if not session_id:
        if not (latest := await own_sessions(caller)):
            raise RefusalError("practice.no_report_yet")
        session_id = latest[0].id
    session = await access.own_session(caller, session_id)
    if session.state == "failed":
        return session.frozen(), None
    session = await access.released_session(caller, session_id)
    async with caller.database.read() as tx:
        report = await current_report(tx, session)
        return session.frozen(), await with_remarks(tx, session, report, caller.t)


async def share_report(caller: Caller, session_id: str) -> bool:
    """Post one's own report in the class's channel, and tell whether it is new there."""
    session = await access.released_session(caller, session_id)
    if session.class_id is None:
        raise RefusalError("feedback.no_class")
    if session.purpose in TEACHERS_OWN:
        raise RefusalError("material.private")
    await access.attended_class(caller, session.class_id)
    async with caller.database.write() as tx:
        await check_may_show(tx, session.class_id, await pinned_content(tx, Rubric, session.rubric))
        return await post_in_channel(tx, session, await current_report(tx, session))
