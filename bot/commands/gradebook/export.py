"""``/saywell export``: an assignment's grades as files, and who is not in them."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field as Bounds

from bot.chat.cards import (
    Answer,
    Block,
    Button,
    Card,
    Choice,
    Field,
    File,
    Form,
    Menu,
    action,
    heading,
    note,
    text,
)
from bot.classroom.assignments.manage import find_assignments
from bot.classroom.gradebook.column import MAX_TITLE_CHARACTERS, set_column, suggest_column
from bot.classroom.gradebook.export import Export, Sheet, export_grades
from bot.classroom.lms.course import course_title
from bot.classroom.privacy.notices import kept_blocks
from bot.commands.assignments.assign import assignment_choices
from bot.commands.assignments.overview import attachable
from bot.commands.core.call import Call
from bot.commands.core.command import Typed, command, control
from bot.commands.review.settle import settle_button
from bot.errors import RefusalError
from bot.i18n import Translator


async def suggest_assignments(call: Call) -> Sequence[Choice]:
    """Offer the assignments of the class that the teacher is in."""
    return assignment_choices(*await find_assignments(call), call.t)


@command("export", for_teachers=True)
async def export(
    call: Call,
    class_id: str | None = None,
    assignment_id: Annotated[str | None, Typed(suggest=suggest_assignments)] = None,
) -> Card:
    """Attach the grades, and list everyone who is left out of the files for an LMS."""
    classroom, fitting = await find_assignments(call, class_id, assignment_id or "")
    t = call.t
    if len(fitting) != 1:
        offered = fitting or (await find_assignments(call, classroom.id))[1]
        if not offered:
            raise RefusalError("export.no_assignments")
        choices = assignment_choices(classroom, offered, t)
        menu = Menu(t("export.pick"), action("export"), "assignment", choices)
        return Card((text(t("export.which")),), menus=(menu,))
    return await _export_card(call, fitting[0].id)


@control("export-column", for_teachers=True)
async def export_to_column(
    call: Call,
    assignment_id: str,
    title: Annotated[str, Bounds(max_length=MAX_TITLE_CHARACTERS)] = "",
    points: str = "",
) -> Answer:
    """Ask what the assignment is called and is worth in the LMS, and then export it."""
    if title or points:
        await set_column(call, assignment_id, title, points)
        return await _export_card(call, assignment_id)
    column, t = await suggest_column(call, assignment_id), call.t
    answers = {"title": column.title, "points": str(column.points).removesuffix(".0")}
    fields = tuple(
        Field(name, t(f"export.lms.{name}"), hint=t(f"export.lms.{name}_hint"), initial=initial)
        for name, initial in answers.items()
    )
    return Form(t("export.lms.form"), action("export-column", assignment=assignment_id), fields)


async def _export_card(call: Call, assignment_id: str) -> Card:
    done, t = await export_grades(call, assignment_id), call.t
    files = [await asyncio.to_thread(attachable, File(e.name, e.data)) for e in done.sheets]
    about = (
        text(f"{file.name}: {_about(sheet, done, t)}")
        for file, sheet in zip(files, done.sheets, strict=True)
    )
    course = await course_title(call, done.class_id)
    news = [text(t("lms.by_itself", course=course))] if course else []
    blocks = (heading(t("export.title", title=done.title)), *news, *about, *_remarks(done, t))
    buttons = [_column_button(assignment_id, done, t)] if done.has_roster else []
    label = t("roster.open" if done.has_roster else "roster.upload")
    buttons.append(Button(label, action("roster", classroom=done.class_id)))
    if done.has_blanks:
        buttons.append(settle_button(assignment_id, t))
    if done.needs_teacher:
        buttons.append(Button(t("review.to_queue"), action("review", classroom=done.class_id)))
    return Card(blocks, tuple(buttons), files=tuple(files))


def _column_button(assignment_id: str, done: Export, t: Translator) -> Button:
    ask = action("export-column", assignment=assignment_id)
    if done.column:
        return Button(t("export.lms.change"), ask)
    return Button(t("export.lms.button"), ask, "primary")


def _about(sheet: Sheet, done: Export, t: Translator) -> str:
    column = done.column._asdict() if done.column else {}
    return t(f"export.{sheet.kind}", count=sheet.students, identifier=sheet.identifier, **column)


def _remarks(done: Export, t: Translator) -> Iterator[Block]:
    if not done.has_roster:
        yield text(t("export.no_roster"))
    elif not done.column:
        yield text(t("export.lms.needed"))
    if done.left_out:
        yield heading(t("export.left_out" if done.has_roster else "export.not_final"))
        yield from (text(f"{t(key)}: {'; '.join(names)}") for key, names in done.left_out.items())
    if done.no_longer_final:
        yield text(t("export.no_longer_final", names="; ".join(done.no_longer_final)))
    yield from kept_blocks(done.kept, t)
    if done.has_passes:
        yield text(t("export.passed_column"))
    if done.failed_critical:
        yield text(t("export.failed_critical", names="; ".join(done.failed_critical)))
    for pins, names in done.other_pins.items():
        yield text(t("export.other_pins", pins=", ".join(pins), names="; ".join(names)))
    if done.is_trial:
        yield note(t("export.trial"))
