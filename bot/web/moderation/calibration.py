"""Calibrating an assignment's rubric: the cost, the job, the anchors, and adopting them."""

from typing import Literal

from pydantic import NonNegativeInt

from bot.authoring import calibration as anchors
from bot.authoring.calibration_status import calibration_status
from bot.classroom.access import Caller
from bot.classroom.moderation.agreement import ENOUGH_ATTEMPTS
from bot.reports.regrades import price_phrase
from bot.web.core.answers import Page, Redirect, link
from bot.web.core.routes import action, page

_HERE = "/assignments/{assignment_id}/calibration"


@page(_HERE)
async def calibration(
    caller: Caller,
    assignment_id: str,
    step: Literal["", "cost", "published", "draft"] = "",
) -> Page:
    """Show what can be done now. The cost takes every transcript, so it is a step of its own."""
    status, cost = await calibration_status(caller, assignment_id), None
    if step == "cost" and not status.obstacle:
        found = await anchors.request_anchors(caller, assignment_id, sure=False)
        cost = found if isinstance(found, anchors.CalibrationCost) else None
    return Page(
        "calibration.html",
        classroom=status.classroom,
        assignment=status.assignment,
        status=status,
        cost=cost,
        price=cost and price_phrase(cost.model, cost.usage, caller.t),
        step=step,
        enough=ENOUGH_ATTEMPTS,
    )


@action(_HERE, again=calibration)
async def begin(caller: Caller, assignment_id: str) -> Redirect:
    """Start the job."""
    await anchors.request_anchors(caller, assignment_id, sure=True)
    return Redirect(_HERE.format(assignment_id=assignment_id))


@action(f"{_HERE}/leave-out", again=calibration)
async def leave_out(
    caller: Caller, assignment_id: str, seen: str, place: NonNegativeInt
) -> Redirect:
    """Take one anchor out of the proposal."""
    await anchors.drop_anchor(caller, assignment_id, seen, place)
    return Redirect(_HERE.format(assignment_id=assignment_id), caller.t("calibration.left_out"))


@action(f"{_HERE}/accept", again=calibration)
async def accept(caller: Caller, assignment_id: str, seen: str) -> Redirect:
    """Make a new version of the rubric, with the anchors that the teacher saw."""
    entry = await anchors.accept_anchors(caller, assignment_id, seen)
    step = "published" if entry.published == entry.latest else "draft"
    return Redirect(link(_HERE.format(assignment_id=assignment_id), step=step))


@action(f"{_HERE}/discard", again=calibration)
async def discard(caller: Caller, assignment_id: str, seen: str) -> Redirect:
    """Delete the proposal."""
    await anchors.discard_anchors(caller, assignment_id, seen)
    return Redirect(_HERE.format(assignment_id=assignment_id), caller.t("calibrate.discarded"))
