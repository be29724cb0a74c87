"""``/saywell export``: an assignment's grades as files, and who is not in them."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Annotated

from bot.chat.cards import Block, Button, Card, Choice, File, Menu, action, heading, note, text
from bot.classroom.assignments.manage import find_assignments
from bot.classroom.gradebook.export import Export, export_grades
from bot.commands.assignments.assign import assignment_choices
from bot.commands.assignments.overview import attachable
from bot.commands.core.call import Call
from bot.commands.core.command import Typed, command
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
    done = await export_grades(call, fitting[0].id)
    files = [await asyncio.to_thread(attachable, File(e.name, e.data)) for e in done.sheets]
    about = "\n".join(
        f"{file.name}: {t(f'export.{sheet.kind}', count=sheet.students)}"
        for file, sheet in zip(files, done.sheets, strict=True)
    )
    blocks = (heading(t("export.title", title=done.column)), text(about), *_remarks(done, t))
    label = t("roster.open" if done.has_roster else "roster.upload")
    buttons = [Button(label, action("roster", classroom=classroom.id))]
    if done.has_blanks:
        buttons.append(settle_button(fitting[0].id, t))
    if done.needs_teacher:
        buttons.append(Button(t("review.to_queue"), action("review", classroom=classroom.id)))
    return Card(blocks, tuple(buttons), files=tuple(files))


def _remarks(done: Export, t: Translator) -> Iterator[Block]:
    if not done.has_roster:
        yield text(t("export.no_roster"))
    if done.left_out:
        yield heading(t("export.left_out" if done.has_roster else "export.not_final"))
        yield from (text(f"{t(key)}: {'; '.join(names)}") for key, names in done.left_out.items())
    if done.has_passes:
        yield text(t("export.passed_column"))
    if done.failed_critical:
        yield text(t("export.failed_critical", names="; ".join(done.failed_critical)))
    for pins, names in done.other_pins.items():
        yield text(t("export.other_pins", pins=", ".join(pins), names="; ".join(names)))
    if done.is_trial:
        yield note(t("export.trial"))
