"""One criterion across the class, and changing a level there."""

from typing import Annotated

from pydantic import Field

from bot.chat.cards import MAX_FIELD_CHARACTERS
from bot.classroom.access import Caller
from bot.classroom.review.by_criterion import across_class
from bot.classroom.review.conflicts import ConflictError
from bot.classroom.review.decisions import decide
from bot.classroom.review.reports import CriterionRef
from bot.errors import RefusalError
from bot.web.core.answers import Page, Redirect, link
from bot.web.core.routes import action, page
from grading.marks import Settlement

Reason = Annotated[str, Field(max_length=MAX_FIELD_CHARACTERS)]


@page("/assignments/{assignment_id}/criteria")
async def criteria_page(
    caller: Caller, assignment_id: str, criterion: str = "", start: str = ""
) -> Page:
    """Set the quotes side by side, under their levels."""
    view = await across_class(caller, assignment_id, criterion, start)
    where = {"classroom": view.classroom, "assignment": view.assignment}
    return Page("criteria.html", view=view, longest=MAX_FIELD_CHARACTERS, **where)


@action("/assignments/{assignment_id}/criteria", again=criteria_page)
async def change_level(
    caller: Caller,
    assignment_id: str,
    ref: CriterionRef,
    outcome: float | Settlement,
    reason: Reason = "",
) -> Redirect:
    """Override one score. A held report stays held."""
    try:
        session, criterion, _ = await decide(caller, ref, outcome, reason)
    except ConflictError as conflict:
        raise RefusalError("criteria.conflict", **conflict.values) from None
    there = link(f"/assignments/{assignment_id}/criteria", criterion=criterion.id, start=session.id)
    return Redirect(there, caller.t("criteria.told" if session.released_at else "criteria.saved"))
