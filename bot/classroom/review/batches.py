"""Regrading a whole assignment: the estimate, the progress, and the summary at the end."""

import asyncio
from collections.abc import Mapping
from math import ceil
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Text, case, func, select, type_coerce
from sqlalchemy.orm import aliased

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import todays_rubric
from bot.classroom.measurement.noise import measured_noise
from bot.classroom.paging import page_of
from bot.classroom.review.conflicts import VERSION
from bot.classroom.review.names import SHOWN_NAME
from bot.classroom.review.notices import tell_requester
from bot.classroom.review.regrades import IS_TURNED_DOWN, add_batch, compare_grades
from bot.entities import Assignment, Classroom
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.words import fold
from bot.reports.regrades import Batch, Regraded, batch_card, progress_card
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
from grading.record import Grade
from grading.rubric import Rubric

_PROGRESS_STEPS = 10
_PAGE_SIZE = 50
_PRICED = 15
"""A larger regrade's cost is estimated from this many of its conversations, evenly spread."""
_TELLING = ("does_not_reproduce", "beyond_noise")
_REGRADES = (
    select(RegradeRow, GradeRow, SessionRow).join_from(RegradeRow, GradeRow).join(SessionRow)
)
# A regrade with the same pins is only another draw, so each is chosen on its evidence.
_ADOPTABLE = _REGRADES.with_only_columns(GradeRow.session_id, GradeRow.id, VERSION).where(
    RegradeRow.state == "done",
    GradeRow.purpose.not_in(UNUSED),
    RegradeRow.original_id.is_not_distinct_from(SessionRow.current_grade_id),
    (GradeRow.purpose == "latest") | RegradeRow.original_id.is_(None),
    ~IS_TURNED_DOWN,
)
_RESULTS = _REGRADES.with_only_columns(
    GradeRow.id,
    GradeRow.session_id,
    RegradeRow.original_id,
    SHOWN_NAME,
    case(
        (SessionRow.current_grade_id == GradeRow.id, "adopted"),
        (IS_TURNED_DOWN, "kept"),
        else_="open",
    ),
)
_ORIGINAL = aliased(GradeRow)
# The grades as text, to be parsed in a thread.
_PAIRS = _REGRADES.outerjoin(_ORIGINAL, _ORIGINAL.id == RegradeRow.original_id).with_only_columns(
    *(getattr(GradeRow, each) for each in ("id", "purpose", "rubric", "grader", "model")),
    RegradeRow.state,
    RegradeRow.original_reproduces,
    type_coerce(_ORIGINAL.grade, Text).label("old"),
    type_coerce(GradeRow.grade, Text).label("new"),
)


class RegradePage(NamedTuple):
    """An assignment's newest regrade, if it has had one, and a page of its results."""

    assignment: Assignment
    classroom: Classroom
    batch: Batch | None
    rows: tuple[Regraded, ...]
    grades: Mapping[str, Grade]
    """Those that the rows name."""
    page: int
    pages: int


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
    sample = sessions[:: ceil(len(sessions) / _PRICED)]
    async with caller.database.read() as tx:
        transcripts = [await transcript_of(tx, each) for each in sample]
    model = caller.services.models.grading if latest else assignment.model
    usage = await asyncio.to_thread(estimate, model, rubric, transcripts)
    usage = Usage(**{kind: count * len(sessions) // len(sample) for kind, count in usage})
    return Estimate(offer, len(sessions), model, usage)


async def batch_summary(caller: Caller, assignment_id: str) -> Batch:
    """Tell a teacher how an assignment's newest regrade is going, or how it went."""
    assignment, _ = await access.taught_assignment(caller, assignment_id)
    async with caller.database.read() as tx:
        if batch := await latest_batch(tx, assignment.id):
            return await _summary(tx, batch)
    raise RefusalError("regrade.no_batch")


async def regrade_page(caller: Caller, assignment_id: str, page: int) -> RegradePage:
    """Show the same with the grades themselves, a page at a time."""
    assignment, classroom = await access.taught_assignment(caller, assignment_id)
    async with caller.database.read() as tx:
        latest = await latest_batch(tx, assignment.id)
        batch = await _summary(tx, latest) if latest else None
        rows, page, pages = page_of(batch.outcomes if batch else (), page, _PAGE_SIZE)
        named = [each for row in rows for each in (row.original_id, row.grade_id)]
        found = await tx.execute(select(GradeRow.id, GradeRow.grade).where(GradeRow.id.in_(named)))
        grades = {grade_id: grade for grade_id, grade in found if grade}
    return RegradePage(assignment.frozen(), classroom.frozen(), batch, rows, grades, page, pages)


async def adoptable_grades(
    caller: Caller, assignment_id: str, batch_id: str
) -> tuple[tuple[str, str, int], ...]:
    """Return each new grade with no comparable rival: its session, its id and their version."""
    assignment, _ = await access.taught_assignment(caller, assignment_id)
    async with caller.database.read() as tx:
        batch = await tx.get(BatchRow, batch_id)
        is_its = batch is not None and batch.assignment_id == assignment.id
        if is_its and (grades := await adoptable_by(tx, caller, batch_id)):
            return grades
    raise RefusalError("regrade.none_to_adopt")


async def adoptable_by(
    tx: Transaction, teacher: Caller, batch_id: str
) -> tuple[tuple[str, str, int], ...]:
    """Do the same for someone who is known to teach the class."""
    query = _ADOPTABLE.where(RegradeRow.batch_id == batch_id, ~access.own_attempts(teacher))
    return tuple((session, grade, seen) for session, grade, seen in await tx.execute(query))


async def advance(tx: Transaction, batch: BatchRow) -> None:
    """Show how far an assignment's regrade has come, and sum it up at the end."""
    t, summary = Translator(batch.language), await _summary(tx, batch)
    key = f"{batch.id}/{summary.done * _PROGRESS_STEPS // batch.size}"
    role: Role = "progress_edit" if summary.done else "progress"
    await tell_requester(tx, batch, progress_card(summary, t), key=key, role=role)
    if summary.done == batch.size:
        batch.outcomes = {each.grade_id: each.outcome for each in summary.outcomes}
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
    outcomes = batch.outcomes or await _outcomes(tx, batch)
    rows = (Regraded(outcomes[row[0]], *row) for row in await tx.execute(_RESULTS.where(mine)))
    ordered = sorted(rows, key=lambda e: (e.outcome not in _TELLING, fold(e.student), e.grade_id))
    adoptable = await tx.scalar(_ADOPTABLE.where(mine).with_only_columns(func.count())) or 0
    whole = (batch.id, batch.assignment_id, batch.size, batch.size, tuple(ordered))
    return Batch(*whole, adoptable, is_being_adopted=batch.adopter_id is not None)


async def _outcomes(tx: Transaction, batch: BatchRow) -> dict[str, str]:
    rows = (await tx.execute(_PAIRS.where(RegradeRow.batch_id == batch.id))).all()
    pins = {(each.rubric, each.grader, each.model) for each in rows}
    noises = {each: await measured_noise(tx, *each) for each in pins}
    return await asyncio.to_thread(
        lambda: {e.id: _outcome(e, noises[e.rubric, e.grader, e.model]) for e in rows}
    )


def _outcome(row: Any, noise: Noise | None) -> str:
    if row.state != "done":
        return "failed"
    if row.original_reproduces is False:
        return "does_not_reproduce"
    if row.old is None:
        return "first_grade"
    old, new = map(Grade.model_validate_json, (row.old, row.new))
    comparison = compare_grades(old, new, row.purpose, noise)
    return "beyond_noise" if comparison.shows_change else comparison.total.verdict
