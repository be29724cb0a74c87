"""An assignment's grades as files, and who is not in them."""

from typing import Annotated

from pydantic import Field

from bot.chat.cards import File
from bot.classroom.access import Caller
from bot.classroom.gradebook.column import MAX_TITLE_CHARACTERS, set_column, suggest_column
from bot.classroom.gradebook.export import export_sheet, preview_export
from bot.classroom.gradebook.sheets import Kind
from bot.classroom.lms.course import course_title
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page


@page("/assignments/{assignment_id}/export")
async def export(caller: Caller, assignment_id: str) -> Page:
    """Say who is left out and why, and then offer the files."""
    classroom, assignment, found = await preview_export(caller, assignment_id)
    column = await suggest_column(caller, assignment_id)
    shown = {"export": found, "column": column, "course": await course_title(caller, classroom.id)}
    return Page("export.html", classroom=classroom, assignment=assignment, **shown)


@action("/assignments/{assignment_id}/export", again=export)
async def download(caller: Caller, assignment_id: str, sheet: Kind = "plain") -> File:
    """Give one file. It is a form, since its marks then count as exported."""
    written = await export_sheet(caller, assignment_id, sheet)
    return File(written.name, written.data)


@action("/assignments/{assignment_id}/export/column", again=export)
async def save_column(
    caller: Caller,
    assignment_id: str,
    title: Annotated[str, Field(max_length=MAX_TITLE_CHARACTERS)],
    points: str,
) -> Redirect:
    """Say what the assignment is called and is worth in Canvas or Moodle."""
    await set_column(caller, assignment_id, title, points)
    return Redirect(f"/assignments/{assignment_id}/export", caller.t("export.page.saved"))
