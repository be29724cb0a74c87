"""Measuring the grader after a grade: its drop rate, and its noise by a quiet second grading."""

from sqlalchemy import delete, select

from bot.classroom.classes.limits import is_over_budget
from bot.classroom.measurement.health import watch_drop_rate
from bot.classroom.measurement.noise import transcripts_regraded
from bot.entities import COUNTED
from bot.practice.grade import run_grader, save_record
from bot.services import Services
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.grades import GradeRow
from bot.store.replies import forget_replies
from bot.store.sessions import SessionRow, lock_session


async def measure_grader(services: Services, session_id: str) -> None:
    """Follow up a session's first grade."""
    async with services.database.write() as tx:
        if (session := await lock_session(tx, session_id)) is None:
            return
        await watch_drop_rate(tx, session)
        if await _is_worth_a_rerun(tx, session, services.noise_reruns):
            tx.add(rerun := GradeRow.of(session, "noise", tx.now))
            tx.enqueue("rerun", rerun.id, queue="bulk", workspace=session.workspace)


async def rerun_session(services: Services, grade_id: str) -> None:
    """Grade a session again in order to measure the noise, and tell nobody."""
    if record := await run_grader(services, grade_id):
        async with services.database.write() as tx:
            await save_record(tx, grade_id, record)


async def give_up_rerun(tx: Transaction, grade_id: str, error: Exception) -> None:
    """Tell nobody, and leave the place under the cap to a later session."""
    await forget_replies(tx, grade_id)
    await tx.execute(delete(GradeRow).filter_by(id=grade_id, graded_at=None))


async def _is_worth_a_rerun(tx: Transaction, session: SessionRow, cap: int) -> bool:
    pins = (session.rubric, session.grader, session.model)
    if session.purpose not in COUNTED or await transcripts_regraded(tx, *pins) >= cap:
        return False
    query = select(GradeRow.purpose, GradeRow.grade).filter_by(session_id=session.id)
    grades = dict((await tx.execute(query)).all())
    if "noise" in grades or not (first := grades.get("first")) or not first.scores:
        return False
    classroom = await tx.get(ClassRow, session.class_id) if session.class_id else None
    return not (classroom and await is_over_budget(tx, classroom))
