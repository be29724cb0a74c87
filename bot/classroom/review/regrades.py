"""Asking for a session to be graded again, and setting one of its grades beside another."""

from collections.abc import Sequence

from sqlalchemy import select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import todays_rubric
from bot.classroom.measurement.noise import measured_noise
from bot.classroom.review.conflicts import version_of
from bot.classroom.review.masks import mask_if_anonymous
from bot.classroom.review.names import with_shown_names
from bot.entities import Session
from bot.errors import RefusalError
from bot.reports.regrades import Regrade
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.grades import GradeRow, decisions_on, record_of
from bot.store.jobs import Queue
from bot.store.pins import pin_content
from bot.store.review import BatchRow, RegradeRow
from bot.store.sessions import HistoryRow, SessionRow
from grading.change import Change, Comparison, Performance, compare
from grading.graders import default_grader
from grading.noise import Noise
from grading.record import Grade
from grading.reproduce import Replay, replay
from grading.rubric import Rubric

IS_TURNED_DOWN = (
    select(HistoryRow.id)
    .where(HistoryRow.session_id == GradeRow.session_id, HistoryRow.subject == GradeRow.id)
    .where(HistoryRow.event.in_(("kept", "adopted")))
    .correlate(GradeRow)
    .exists()
)
"""True of a grade that a teacher has ruled on. Unless it is current, they preferred another."""

_AT_ONCE = 500
"""Rows are written in groups, between which other people are served."""


async def request_regrade(
    caller: Caller, session_id: str, *, latest: bool
) -> tuple[Session, Replay | None]:
    """Replay the current grade, if any, and ask for a new one: with ``latest``, on today's pins."""
    session = await access.taught_session(caller, session_id)
    access.check_not_own_attempt(caller, session)
    if session.state not in ("graded", "failed"):
        raise RefusalError(f"review.not_graded.{session.state}")
    replayed = rubric = None
    if session.current_grade_id:
        async with caller.database.read() as tx:
            record = await record_of(tx, session.current_grade_id)
        replayed = await replay(record)
    if latest:
        classroom = await access.class_in_reach(caller, session.class_id)
        rubric = await todays_rubric(caller.services, classroom, session)
    async with caller.database.write() as tx:
        await add_batch(tx, caller, [session], rubric)
    return session.frozen(), replayed


async def compare_grade(caller: Caller, grade_id: str) -> Regrade:
    """Show a teacher any of a session's grades."""
    session, grade = await taught_grade(caller, grade_id)
    async with caller.database.read() as tx:
        version = await version_of(tx, session.id)
        return await regrade_of(tx, await tx.get(SessionRow, session.id) or session, grade, version)


async def taught_grade(caller: Caller, grade_id: str) -> tuple[SessionRow, GradeRow]:
    """Return a finished grade and its session to that session's teacher."""
    async with caller.database.read() as tx:
        grade = await tx.get(GradeRow, grade_id)
    # The quiet reruns that measure noise are nobody's grade.
    if grade is None or grade.graded_at is None or grade.purpose == "noise":
        raise RefusalError("rights.not_a_session_you_teach")
    session = await access.taught_session(caller, grade.session_id)
    if grade.purpose == "outdated":
        raise RefusalError("regrade.outdated", session=session.id)
    return session, grade


async def add_batch(
    tx: Transaction,
    caller: Caller,
    sessions: Sequence[SessionRow],
    latest: Rubric | None,
    assignment_id: str | None = None,
) -> BatchRow:
    """Queue a new grade for each session: with its own pins, or this rubric and today's model."""
    waiting = select(GradeRow.id).join(RegradeRow).where(RegradeRow.state == "waiting")
    if await tx.scalar(waiting.where(GradeRow.session_id.in_([each.id for each in sessions]))):
        raise RefusalError("regrade.under_way")
    batch = BatchRow(
        id=new_id(),
        workspace=sessions[0].workspace,
        teacher_id=caller.actor.id,
        teacher_name=caller.actor.name,
        language=caller.t.language,
        assignment_id=assignment_id,
        size=len(sessions),
    )
    tx.add(batch)
    model = caller.services.models.grading
    queue: Queue = "bulk" if assignment_id else "grades"
    pins = latest and (await pin_content(tx, latest), default_grader(model), model)
    for start in range(0, len(sessions), _AT_ONCE):
        grades = {
            each: GradeRow.of(each, "latest" if pins else "regrade", tx.now)
            for each in sessions[start : start + _AT_ONCE]
        }
        for grade in grades.values():
            grade.rubric, grade.grader, grade.model = pins or grade.pins
        tx.add_all(grades.values())
        await tx.flush()
        for session, grade in grades.items():
            tx.add(
                RegradeRow(
                    grade_id=grade.id, batch_id=batch.id, original_id=session.current_grade_id
                )
            )
            tx.enqueue("regrade", grade.id, queue=queue, workspace=session.workspace)
    return batch


async def regrade_of(
    tx: Transaction, session: SessionRow, grade: GradeRow, version: int
) -> Regrade:
    """Set a finished grade beside the current one or, if it is current, the one before it."""
    record, row = await record_of(tx, grade.id), await tx.get(RegradeRow, grade.id)
    [named] = await with_shown_names(tx, [session])
    mask = await mask_if_anonymous(tx, session)
    alone = (named, version, grade.id, mask.over(record), row.original_reproduces if row else None)
    is_current = session.current_grade_id == grade.id
    rival_id = (row and row.original_id) if is_current else session.current_grade_id
    if not rival_id:
        return Regrade(*alone)
    rival = await tx.get_one(GradeRow, rival_id)
    original, fresh = sorted((rival, grade), key=lambda each: each.requested_at)
    old, new = await record_of(tx, original.id), await record_of(tx, fresh.id)
    noise = await measured_noise(tx, *fresh.pins)
    both = (
        mask.over(old),
        mask.over(new),
        compare_grades(old.grade, new.grade, fresh.purpose, noise),
    )
    decided = sum(not each.is_for_strikes for each in await decisions_on(tx, session.id))
    return Regrade(*alone, both, grade is original, decided)


def compare_grades(original: Grade, fresh: Grade, purpose: str, noise: Noise | None) -> Comparison:
    """Compare two grades of one session. One made with ``latest`` is never comparable."""
    if purpose == "latest":
        return Comparison(Change("not_comparable"))
    return compare(Performance.of(original), Performance.of(fresh), noise)
