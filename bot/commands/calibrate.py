"""Teaching the grader a class's standard: asking for anchors, and approving them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import NonNegativeInt
from sqlalchemy import select

from bot.chat.cards import Button, Card, action, notice
from bot.chat.language import RefusalError
from bot.classroom.calibration import (
    accept_anchors,
    check_can_calibrate,
    decided_conversations,
    proposal_card,
)
from bot.classroom.limits import check_budget
from bot.classroom.material.cards import entry_card
from bot.classroom.shelf import Shelf
from bot.commands.assign import AssignmentOptions
from bot.commands.batch import price_phrase
from bot.commands.call import Call
from bot.commands.command import control
from bot.store.calibrations import CalibrationRow
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.jobs import request_job
from bot.store.pins import pin_content, pinned_content
from bot.store.sessions import SessionRow
from grading.calibration import Proposal, graded_in
from grading.cost import estimate
from grading.rubric import Rubric


class CalibrateOptions(AssignmentOptions):
    """Whether the teacher has been told the cost."""

    sure: bool = False


class ProposalOptions(AssignmentOptions):
    """The proposal as the teacher was shown it."""

    seen: str


class AnchorOptions(ProposalOptions):
    """One of its anchors, by place."""

    anchor: NonNegativeInt


@control("calibrate", for_teachers=True)
async def calibrate(call: Call, options: CalibrateOptions) -> Card:
    """Show the proposal that waits or else state the cost and, once that is agreed to, begin."""
    assignment, classroom = await call.taught_assignment(options.assignment)
    say, model = call.say, call.services.models.grading
    shelf = await Shelf.of(call.services, classroom, drafts=True)
    async with call.database.read() as tx:
        if asked := await tx.scalar(select(CalibrationRow).filter_by(assignment_id=assignment.id)):
            if asked.proposal is None:
                return notice(say("calibrate.begun"))
            rubric = await pinned_content(tx, Rubric, asked.rubric)
            return proposal_card(asked, asked.proposal, rubric, say)
        rubric = shelf.material(assignment.scenario_id).rubric
        marked = await decided_conversations(tx, rubric, SessionRow.class_id == classroom.id)
        await check_budget(tx, classroom)
    check_can_calibrate(marked, model)
    if not options.sure:
        price = price_phrase(model, estimate(model, rubric, graded_in(marked)), say)
        sure = action("calibrate", assignment=assignment.id, sure=True)
        question = say("calibrate.really", count=len(marked), price=price)
        return notice(question, Button(say("calibrate.yes"), sure, "primary"))
    async with call.database.write() as tx:
        who = {"assignment_id": assignment.id, "teacher_id": call.actor.id}
        how = {"language": say.language, "rubric": await pin_content(tx, rubric), "model": model}
        if await tx.add_once(CalibrationRow, id=(name := new_id()), **who, **how):
            request_job(tx, "calibrate", name, queue="bulk", workspace=classroom.workspace)
    return notice(say("calibrate.begun"))


@control("anchors-drop", for_teachers=True)
async def leave_out(call: Call, options: AnchorOptions) -> Card:
    """Take one anchor out of the proposal."""
    async with _proposal(call, options) as (tx, asked, proposal):
        kept = [each for place, each in enumerate(proposal.anchors) if place != options.anchor]
        asked.proposal = proposal = proposal.model_copy(update={"anchors": tuple(kept)})
        rubric = await pinned_content(tx, Rubric, asked.rubric)
    return proposal_card(asked, proposal, rubric, call.say)


@control("anchors-accept", for_teachers=True)
async def accept(call: Call, options: ProposalOptions) -> Card:
    """Make a new version of the rubric, with the anchors that the teacher saw."""
    _, classroom = await call.taught_assignment(options.assignment)
    shelf = await Shelf.of(call.services, classroom, drafts=True)
    async with _proposal(call, options) as (tx, asked, proposal):
        entry = await accept_anchors(tx, asked, proposal, shelf)
    news = call.say("calibrate.accepted", assignment=asked.assignment_id)
    return entry_card(entry, call.say, news, shown=())


@control("anchors-discard", for_teachers=True)
async def discard(call: Call, options: ProposalOptions) -> Card:
    """Delete the proposal."""
    async with _proposal(call, options) as (tx, asked, _):
        await tx.delete(asked)
    return notice(call.say("calibrate.discarded"))


@asynccontextmanager
async def _proposal(
    call: Call, options: ProposalOptions
) -> AsyncIterator[tuple[Transaction, CalibrationRow, Proposal]]:
    assignment, _ = await call.taught_assignment(options.assignment)
    async with call.database.write() as tx:
        query = select(CalibrationRow).filter_by(assignment_id=assignment.id).with_for_update()
        asked = await tx.scalar(query)
        if asked is None or asked.proposal is None or asked.version != options.seen:
            raise RefusalError("calibrate.gone")
        yield tx, asked, asked.proposal


COMMANDS = (calibrate, leave_out, accept, discard)
