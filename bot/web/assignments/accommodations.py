"""A class's standing accommodations."""

from bot.classroom.access import Caller
from bot.classroom.assignments.accommodations import (
    Accommodation,
    class_accommodations,
    set_accommodation,
)
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page


@page("/classes/{class_id}/accommodations")
async def accommodations(caller: Caller, class_id: str, edit: str = "") -> Page:
    """List who has what, with a form for a new one or for the student to ``edit``."""
    found = await class_accommodations(caller, class_id)
    return Page(
        "assignments/accommodations.html", classroom=found.classroom, found=found, edit=edit
    )


@action("/classes/{class_id}/accommodations", again=accommodations)
async def save(
    caller: Caller, class_id: str, student_id: str, wanted: Accommodation, seen: str = ""
) -> Redirect:
    """Give, change or remove one."""
    await set_accommodation(caller, class_id, student_id, wanted, seen)
    words = caller.t("accommodation.saved", given=wanted.in_words(caller.t))
    return Redirect(f"/classes/{class_id}/accommodations", words)
