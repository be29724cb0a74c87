"""Regrading a whole assignment: the estimate, the progress, and the summary at the end."""

import asyncio
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import todays_rubric
from bot.classroom.measurement.noise import measured_noise
from bot.classroom.review.conflicts import VERSION
from bot.classroom.review.notices import tell_requester
from bot.classroom.review.regrades import add_batch, compare_grades
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.reports.regrades import Batch, batch_card, progress_card
from bot.store.assignments import AttemptRow
from bot.store.database import Transaction
from bot.store.grades import UNUSED, GradeRow
from bot.store.messages import transcript_of
from bot.store.outbox import Role
from bot.store.pins import pinned_content
from bot.store.review import BatchRow, RegradeRow
from bot.store.sessions import SessionRow
from grading.cost import estimate
from grading.model import Usage
from grading.noise import Noise
from grading.rubric import Rubric

_PROGRESS_STEPS = 10
_REGRADES = (
    select(RegradeRow, GradeRow, SessionRow).join_from(RegradeRow, GradeRow).join(SessionRow)
)
# A regrade with the same pins is only another draw, so each is chosen on its evidence.
_ADOPTABLE = _REGRADES.with_only_columns(GradeRow.session_id, GradeRow.id, VERSION).where(
    RegradeRow.state == "done",
    GradeRow.purpose.not_in(UNUSED),
    RegradeRow.original_id.is_not_distinct_from(SessionRow.current_grade_id),
    (GradeRow.purpose == "latest") | RegradeRow.original_id.is_(None),
)


class Estimate(NamedTuple):
    """What a regrade would take. Its ``offer`` holds until the attempts or the regrades change."""

    offer: str
    size: int
    model: str
    usage: Usage


async def regrade_attempts(
    caller: Caller, assignment_id: str, *, latest: bool, same_rubric: bool, agreed: str
) -> Estimate | int:
    """Return an estimate or, if its offer is the one agreed to, begin and return how many."""
    assignment, classroom = await access.taught_assignment(caller, assignment_id)
    attempts = select(SessionRow).where(SessionRow.state.in_(("graded", "failed")))
    attempts = attempts.where(~access.own_attempts(caller))
    attempts = attempts.join(AttemptRow).filter_by(assignment_id=assignment.id)
    async with caller.database.read() as tx:
        sessions = list(await tx.scalars(attempts))
        rubric = await pinned_content(tx, Rubric, assignment.rubric)
        previous = await latest_batch(tx, assignment.id)
    if not sessions:
        raise RefusalError("regrade.no_attempts")
    if latest and not same_rubric:
        rubric = await todays_rubric(caller.services, classroom, sessions[0])
    offer = f"{len(sessions)}.{previous.id if previous else ''}"
    if agreed == offer:
        async with caller.database.write() as tx:
            batch = await add_batch(tx, caller, sessions, rubric if latest else None, assignment.id)
            await advance(tx, batch)
        return batch.size
    async with caller.database.read() as tx:
        transcripts = [await transcript_of(tx, each) for each in sessions]
    model = caller.services.models.grading if latest else assignment.model
    usage = await asyncio.to_thread(estimate, model, rubric, transcripts)
    return Estimate(offer, len(sessions), model, usage)


async def batch_summary(caller: Caller, assignment_id: str) -> Batch:
    """Tell a teacher how an assignment's newest regrade is going, or how it went."""
    assignment, _ = await access.taught_assignment(caller, assignment_id)
    async with caller.database.read() as tx:
        if batch := await latest_batch(tx, assignment.id):
            return await _summary(tx, batch)
    raise RefusalError("regrade.no_batch")


async def adoptable_grades(
    caller: Caller, assignment_id: str, batch_id: str
) -> tuple[tuple[str, str, int], ...]:
    """Return each new grade with no comparable rival: its session, its id and their version."""
    assignment, _ = await access.taught_assignment(caller, assignment_id)
    query = _ADOPTABLE.join(BatchRow).where(
        BatchRow.id == batch_id,
        BatchRow.assignment_id == assignment.id,
        ~access.own_attempts(caller),
    )
    async with caller.database.read() as tx:
        if grades := tuple(
            (session, grade, seen) for session, grade, seen in await tx.execute(query)
        ):
            return grades
    raise RefusalError("regrade.none_to_adopt")


async def advance(tx: Transaction, batch: BatchRow) -> None:
    """Show how far an assignment's regrade has come, and sum it up at the end."""
    t, summary = Translator(batch.language), await _summary(tx, batch)
    key = f"{batch.id}/{summary.done * _PROGRESS_STEPS // batch.size}"
    role: Role = "progress_edit" if summary.done else "progress"
    await tell_requester(tx, batch, progress_card(summary, t), key=key, role=role)
    if summary.done == batch.size:
        await tell_requester(tx, batch, batch_card(summary, t), key=f"{batch.id}/done")


async def batches_waiting_on(tx: Transaction, sessions: ColumnElement[bool]) -> list[BatchRow]:
    """Return the assignments' regrades that have yet to do one of these sessions."""
    waiting = _REGRADES.where(RegradeRow.state == "waiting", sessions)
    query = select(BatchRow).where(
        BatchRow.id.in_(waiting.with_only_columns(RegradeRow.batch_id)),
        BatchRow.assignment_id.is_not(None),
    )
    return list(await tx.scalars(query))


async def latest_batch(tx: Transaction, assignment_id: str) -> BatchRow | None:
    """Return an assignment's newest regrade."""
    query = select(BatchRow).filter_by(assignment_id=assignment_id).join(RegradeRow).join(GradeRow)
    return await tx.scalar(query.order_by(GradeRow.requested_at.desc()).limit(1))


async def _summary(tx: Transaction, batch: BatchRow) -> Batch:
    mine = RegradeRow.batch_id == batch.id
    if waiting := await tx.scalar(select(func.count()).where(mine, RegradeRow.state == "waiting")):
        return Batch(batch.id, batch.assignment_id, batch.size, batch.size - waiting)
    rows = (await tx.execute(_REGRADES.where(mine))).all()
    noises = {pins: await measured_noise(tx, *pins) for pins in {row[1].pins for row in rows}}
    outcomes = [
        (await _outcome(tx, regrade, grade, noises[grade.pins]), grade.id, session.student_name)
        for regrade, grade, session in rows
    ]
    can_adopt = await tx.scalar(_ADOPTABLE.where(mine).limit(1)) is not None
    return Batch(batch.id, batch.assignment_id, batch.size, batch.size, tuple(outcomes), can_adopt)


async def _outcome(
    tx: Transaction, regrade: RegradeRow, grade: GradeRow, noise: Noise | None
) -> str:
    if regrade.state != "done":
        return "failed"
    if regrade.original_reproduces is False:
        return "does_not_reproduce"
    if regrade.original_id is None:
        return "first_grade"
    comparison = compare_grades(await tx.get_one(GradeRow, regrade.original_id), grade, noise)
    return "beyond_noise" if comparison.shows_change else comparison.total.verdict
