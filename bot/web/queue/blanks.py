"""Settling an assignment's blanks in bulk: the routine ones, or one criterion's."""

from pydantic import NonNegativeInt

from bot.classroom.access import Caller
from bot.classroom.review.blanks import BlanksRef, assignment_blanks
from bot.classroom.review.settling import begin_settling, settling_of
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page
from bot.web.queue.criteria import Reason
from grading.marks import Settlement


@page("/assignments/{assignment_id}/blanks")
async def blanks_page(caller: Caller, assignment_id: str) -> Page:
    """Count the blanks by criterion, or show how far their settling has come."""
    settling = await settling_of(caller, assignment_id)
    blanks = None if settling.size else await assignment_blanks(caller, assignment_id)
    where = {"classroom": settling.classroom, "assignment": settling.assignment}
    return Page("blanks.html", settling=settling, blanks=blanks, **where)


@action("/assignments/{assignment_id}/blanks", again=blanks_page)
async def settle(
    caller: Caller,
    assignment_id: str,
    seen: str,
    criterion: NonNegativeInt | None = None,
    settlement: Settlement = "not_done",
    reason: Reason = "",
) -> Redirect:
    """Begin to settle the blanks that the teacher was shown."""
    ref = BlanksRef(assignment=assignment_id, seen=seen, criterion=criterion)
    await begin_settling(caller, ref, settlement, reason)
    return Redirect(f"/assignments/{assignment_id}/blanks")
