"""Teaching the grader a class's standard: anchors proposed from decisions, and their approval."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, select

from bot.authoring.notices import calibration_card
from bot.authoring.teachers_levels import decided_conversations
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import ClassCatalogue
from bot.classroom.classes.limits import check_budget
from bot.classroom.classes.material import ClassEntry, publish, save_version, with_piece
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.services import Services
from bot.store.assignments import AssignmentRow
from bot.store.calibrations import CalibrationRow
from bot.store.classes import ClassRow
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.outbox import send_direct
from bot.store.pins import pin_content, pinned_content
from bot.store.replies import CachedModel, ReplyRow, forget_replies
from bot.store.sessions import SessionRow
from grading.anchors import with_anchors
from grading.calibration import (
    MIN_STUDENTS,
    Marked,
    Proposal,
    calibrate,
    graded_in,
    split,
)
from grading.cost import estimate
from grading.graders import default_grader, is_trial
from grading.model import Usage
from grading.rubric import Rubric


@dataclass(frozen=True)
class CalibrationCost:
    """What a calibration is likely to use."""

    conversations: int
    model: str
    usage: Usage


@dataclass(frozen=True)
class ProposedAnchors:
    """Anchors that wait for a teacher's approval."""

    assignment_id: str
    version: str
    """Goes back as ``seen``, so that a teacher only ever decides on what they were shown."""
    rubric: Rubric
    proposal: Proposal


async def request_anchors(
    caller: Caller, assignment_id: str, *, sure: bool
) -> ProposedAnchors | CalibrationCost | None:
    """Return the proposal that waits, or else the cost until ``sure``. Nothing means under way."""
    assignment, classroom = await access.taught_assignment(caller, assignment_id)
    model = caller.services.models.grading
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    async with caller.database.read() as tx:
        live = select(CalibrationRow).filter_by(assignment_id=assignment.id, failure=None)
        if asked := await tx.scalar(live):
            return await proposed_anchors(tx, asked, asked.proposal) if asked.proposal else None
        rubric = catalogue.material(assignment.scenario_id).rubric
        marked = await decided_conversations(tx, rubric, SessionRow.class_id == classroom.id)
        await check_budget(tx, classroom)
    check_can_calibrate(marked, model)
    if not sure:
        usage = await asyncio.to_thread(estimate, model, rubric, graded_in(marked))
        return CalibrationCost(len(marked), model, usage)
    async with caller.database.write() as tx:
        failed = delete(CalibrationRow).where(CalibrationRow.failure.is_not(None))
        await tx.execute(failed.filter_by(assignment_id=assignment.id))
        who = {"assignment_id": assignment.id, "teacher_id": caller.actor.id}
        how = {"language": caller.t.language, "rubric": await pin_content(tx, rubric)}
        name, size = new_id(), sum(map(len, split(marked)))
        if await tx.add_once(CalibrationRow, id=name, model=model, size=size, **who, **how):
            tx.enqueue("calibrate", name, queue="bulk", workspace=classroom.workspace)
    return None


async def drop_anchor(caller: Caller, assignment_id: str, seen: str, place: int) -> ProposedAnchors:
    """Take one anchor out of the proposal."""
    assignment, _ = await access.taught_assignment(caller, assignment_id)
    async with caller.database.write() as tx:
        asked, proposal = await _lock_proposal(tx, assignment.id, seen)
        kept = tuple(each for index, each in enumerate(proposal.anchors) if index != place)
        asked.proposal = proposal.model_copy(update={"anchors": kept})
        return await proposed_anchors(tx, asked, asked.proposal)


async def accept_anchors(caller: Caller, assignment_id: str, seen: str) -> ClassEntry:
    """Save the rubric's next version. No grade and no assignment changes."""
    assignment, classroom = await access.taught_assignment(caller, assignment_id)
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    async with caller.database.write() as tx:
        asked, proposal = await _lock_proposal(tx, assignment.id, seen)
        material = catalogue.material(assignment.scenario_id)
        if material.rubric.pin != asked.rubric:
            raise RefusalError("calibrate.rubric_changed")
        await tx.delete(asked)
        rubric = with_anchors(material.rubric, proposal.anchors)
        if material in catalogue.own.values():
            return await save_version(tx, classroom.id, with_piece(material, rubric))
        entry, _ = await publish(tx, await save_version(tx, classroom.id, rubric))
        return entry


async def discard_anchors(caller: Caller, assignment_id: str, seen: str) -> None:
    """Delete the proposal."""
    assignment, _ = await access.taught_assignment(caller, assignment_id)
    async with caller.database.write() as tx:
        asked, _ = await _lock_proposal(tx, assignment.id, seen)
        await tx.delete(asked)


def check_can_calibrate(marked: Sequence[Marked], model: str) -> None:
    """Refuse too few students to test anything on, and a grader that would read no anchor."""
    check_enough(len({each.student for each in marked}), model)


def check_enough(students: int, model: str) -> None:
    """Do the same, given only the number of students."""
    if students < MIN_STUDENTS:
        raise RefusalError("calibrate.too_few", limit=MIN_STUDENTS, students=students)
    if is_trial(default_grader(model)):
        raise RefusalError("calibrate.trial")


async def run_calibration(services: Services, calibration_id: str) -> None:
    """Propose anchors, and tell the teacher who asked."""
    async with services.database.read() as tx:
        asked = await tx.get(CalibrationRow, calibration_id)
        if asked is None or asked.proposal or asked.failure:
            return
        class_id = (await tx.get_one(AssignmentRow, asked.assignment_id)).class_id
        rubric = await pinned_content(tx, Rubric, asked.rubric)
        marked = await decided_conversations(tx, rubric, SessionRow.class_id == class_id)
    check_can_calibrate(marked, asked.model)
    model = await services.models.open(asked.model)

    def model_for(session_id: str | None) -> CachedModel:
        scope = f"{calibration_id}/{session_id or ''}"
        return CachedModel(model, services.database, scope, session_id, class_id)

    try:
        proposal = await calibrate(rubric, marked, model_for)
    finally:
        # These replies are about several students, so no one erasure would reach them.
        async with services.database.write() as tx:
            await forget_replies(tx, model_for(None).scope)
    async with services.database.write() as tx:
        if proposal is None:
            await give_up_calibration(tx, calibration_id, RefusalError("calibrate.nothing"))
        elif asked := await tx.get(CalibrationRow, calibration_id, with_for_update=True):
            await _forget(tx, calibration_id)
            asked.proposal = proposal
            await _tell(tx, asked, rubric)


async def give_up_calibration(tx: Transaction, calibration_id: str, error: Exception) -> None:
    """Tell the teacher why there are no anchors, and let them ask again."""
    await _forget(tx, calibration_id)
    if (asked := await tx.get(CalibrationRow, calibration_id)) and not asked.failure:
        cause = error if isinstance(error, RefusalError) else RefusalError("calibrate.failed")
        asked.failure = cause.explain(Translator(asked.language))
        await _tell(tx, asked, asked.failure)


async def _forget(tx: Transaction, calibration_id: str) -> None:
    await tx.execute(delete(ReplyRow).where(ReplyRow.scope.startswith(f"{calibration_id}/")))


async def _tell(tx: Transaction, asked: CalibrationRow, outcome: Rubric | str) -> None:
    assignment = await tx.get_one(AssignmentRow, asked.assignment_id)
    classroom = await tx.get_one(ClassRow, assignment.class_id)
    card = calibration_card(assignment.id, outcome, Translator(asked.language))
    await send_direct(tx, classroom.place.workspace, asked.teacher_id, card)


async def _lock_proposal(
    tx: Transaction, assignment_id: str, seen: str
) -> tuple[CalibrationRow, Proposal]:
    query = select(CalibrationRow).filter_by(assignment_id=assignment_id).with_for_update()
    asked = await tx.scalar(query)
    if asked is None or asked.proposal is None or asked.version != seen:
        raise RefusalError("calibrate.gone")
    return asked, asked.proposal


async def proposed_anchors(
    tx: Transaction, asked: CalibrationRow, proposal: Proposal
) -> ProposedAnchors:
    """Hand out a proposal with the rubric that it is for."""
    rubric = await pinned_content(tx, Rubric, asked.rubric)
    return ProposedAnchors(asked.assignment_id, asked.version, rubric, proposal)
