"""Grading all of an assignment's attempts again."""

from typing import Literal

from pydantic import NonNegativeInt

from bot.classroom.access import Caller
from bot.classroom.assignments.manage import terms_of
from bot.classroom.review.batches import (
    Estimate,
    adoptable_grades,
    regrade_attempts,
    regrade_page,
)
from bot.errors import RefusalError
from bot.practice.regrade import begin_adoption
from bot.reports.regrades import price_phrase
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page

Pins = Literal["same", "model", "latest"]
"""What a regrade takes from today: nothing, the grader and model, or the rubric too."""


@page("/assignments/{assignment_id}/regrade")
async def results(caller: Caller, assignment_id: str, page: NonNegativeInt = 0) -> Page:
    """Offer a regrade, and show how the last one is going or went."""
    shown = await regrade_page(caller, assignment_id, page)
    return Page("regrade/assignment.html", **shown._asdict())


@page("/assignments/{assignment_id}/regrade/cost")
async def cost(caller: Caller, assignment_id: str, pins: Pins = "same") -> Page:
    """State the count and the cost, before anything is spent."""
    assignment, classroom = await terms_of(caller, assignment_id)
    estimate = await _regrade(caller, assignment.id, pins, agreed="")
    assert isinstance(estimate, Estimate)
    price = price_phrase(estimate.model, estimate.usage, caller.t)
    return Page(
        "regrade/confirm.html",
        assignment=assignment,
        classroom=classroom,
        question=caller.t("regrade.really_all", count=estimate.size, price=price),
        about=caller.t(f"compare.pins.{pins}.about"),
        yes=caller.t("regrade.yes_all"),
        path="",
        fields={"pins": pins, "agreed": estimate.offer},
    )


@action("/assignments/{assignment_id}/regrade", again=results)
async def begin(caller: Caller, assignment_id: str, agreed: str, pins: Pins = "same") -> Redirect:
    """Begin the regrade whose cost the teacher saw."""
    if isinstance(await _regrade(caller, assignment_id, pins, agreed), Estimate):
        raise RefusalError("compare.estimate_is_old")
    return Redirect(f"/assignments/{assignment_id}/regrade")


@page("/assignments/{assignment_id}/regrade/adopt")
async def really_adopt(caller: Caller, assignment_id: str, batch_id: str) -> Page:
    """Say how many grades would change."""
    assignment, classroom = await terms_of(caller, assignment_id)
    grades = await adoptable_grades(caller, assignment.id, batch_id)
    return Page(
        "regrade/confirm.html",
        assignment=assignment,
        classroom=classroom,
        question=caller.t("regrade.really_adopt", count=len(grades)),
        about=caller.t("compare.left_alone"),
        yes=caller.t("regrade.yes_adopt"),
        path="/adopt",
        fields={"batch_id": batch_id},
    )


@action("/assignments/{assignment_id}/regrade/adopt", again=results)
async def adopt(caller: Caller, assignment_id: str, batch_id: str) -> Redirect:
    """Have the new grades made current."""
    await begin_adoption(caller, assignment_id, batch_id)
    return Redirect(f"/assignments/{assignment_id}/regrade")


async def _regrade(caller: Caller, assignment_id: str, pins: Pins, agreed: str) -> Estimate | int:
    return await regrade_attempts(
        caller, assignment_id, latest=pins != "same", same_rubric=pins == "model", agreed=agreed
    )
