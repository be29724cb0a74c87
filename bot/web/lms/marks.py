"""The console's page about an assignment's marks in the LMS."""

from typing import Literal

from pydantic import NonNegativeInt

from bot.classroom.access import Caller
from bot.classroom.lms.overview import column_overview, resend_marks
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page


@page("/assignments/{assignment_id}/lms")
async def marks(caller: Caller, assignment_id: str, page: NonNegativeInt = 0) -> Page:
    """Say for each student whether their mark is sent, waiting or refused."""
    found = await column_overview(caller, assignment_id, page)
    return Page(
        "lms/marks.html", classroom=found.classroom, assignment=found.assignment, found=found
    )


@action("/assignments/{assignment_id}/lms", again=marks)
async def resend(
    caller: Caller, assignment_id: str, over: dict[str, float | Literal[""]], members: str = ""
) -> Redirect:
    """Look at the column afresh, and send marks again: some over the grades that were shown."""
    shown = {member: None if held == "" else held for member, held in over.items()}
    await resend_marks(caller, assignment_id, tuple(members.split()), shown)
    return Redirect(f"/assignments/{assignment_id}/lms")
