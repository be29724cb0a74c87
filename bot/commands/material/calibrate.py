"""Calibrating an assignment's rubric: the cost, the proposed anchors, and their approval."""

from pydantic import NonNegativeInt

from bot.authoring import calibration
from bot.authoring.notices import entry_card
from bot.chat.cards import Button, Card, Choice, Menu, action, note, notice
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.i18n import Translator
from bot.reports.calibration import proposal_blocks
from bot.reports.regrades import price_phrase


@control("calibrate", for_teachers=True)
async def calibrate(call: Call, assignment_id: str, sure: bool = False) -> Card:
    """Show the proposal that waits or else state the cost and, once that is agreed to, begin."""
    found = await calibration.request_anchors(call, assignment_id, sure=sure)
    t = call.t
    if found is None:
        return notice(t("calibrate.begun"))
    if isinstance(found, calibration.ProposedAnchors):
        return _proposal_card(found, t)
    price = price_phrase(found.model, found.usage, t)
    yes = action("calibrate", assignment=assignment_id, sure=True)
    question = t("calibrate.really", count=found.conversations, price=price)
    return notice(question, Button(t("calibrate.yes"), yes, "primary"))


@control("anchors-drop", for_teachers=True)
async def leave_out(call: Call, assignment_id: str, seen: str, anchor: NonNegativeInt) -> Card:
    """Take one anchor out of the proposal."""
    rest = await calibration.drop_anchor(call, assignment_id, seen, anchor)
    return _proposal_card(rest, call.t)


@control("anchors-accept", for_teachers=True)
async def accept(call: Call, assignment_id: str, seen: str) -> Card:
    """Make a new version of the rubric, with the anchors that the teacher saw."""
    entry = await calibration.accept_anchors(call, assignment_id, seen)
    news = call.t("calibrate.accepted", assignment=assignment_id)
    return entry_card(entry, call.t, news, shown=())


@control("anchors-discard", for_teachers=True)
async def discard(call: Call, assignment_id: str, seen: str) -> Card:
    """Delete the proposal."""
    await calibration.discard_anchors(call, assignment_id, seen)
    return notice(call.t("calibrate.discarded"))


def _proposal_card(proposed: calibration.ProposedAnchors, t: Translator) -> Card:
    rubric, proposal = proposed.rubric, proposed.proposal
    this = {"assignment": proposed.assignment_id, "seen": proposed.version}
    buttons = (
        Button(t("calibrate.accept"), action("anchors-accept", **this), "primary"),
        Button(t("add.discard"), action("anchors-discard", **this)),
    )
    choices = tuple(
        Choice(f"{rubric.criterion(e.criterion).title}: {t.number(e.level)}", str(place), e.text)
        for place, e in enumerate(proposal.anchors)
    )
    menu = Menu(t("calibrate.leave_out"), action("anchors-drop", **this), "anchor", choices)
    blocks = (*proposal_blocks(rubric, proposal, t), note(t("calibrate.approve")))
    return Card(blocks, buttons, (menu,) if len(choices) > 1 else ())
