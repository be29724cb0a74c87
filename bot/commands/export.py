"""``/saywell export``: an assignment's grades as files, and who is not in them."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated

from bot.chat.cards import Block, Button, Card, Choice, File, Menu, action, heading, note, text
from bot.chat.language import RefusalError, Voice
from bot.classroom.blanks import open_blanks
from bot.classroom.claims import enrolment
from bot.classroom.cohorts import cohorts
from bot.classroom.gradebook import Mark, canvas_rows, canvas_rubric_sheets, moodle_rows, plain_rows
from bot.classroom.standings import NEEDS_TEACHER, Standing, standings
from bot.commands.assign import assignment_choices
from bot.commands.call import Call
from bot.commands.command import Typed, command
from bot.commands.overview import attachable
from bot.commands.practice import ClassOptions
from bot.commands.settle import settle_button
from bot.library.words import fold
from bot.reports.spreadsheet import spreadsheet
from bot.store.assignments import AssignmentRow, assignments_of
from bot.store.rosters import RosterRow, roster_of
from grading.graders import is_trial


async def suggest_assignments(call: Call) -> Sequence[Choice]:
    """Offer the assignments of the class that the teacher is in."""
    classroom = await call.taught_class()
    async with call.database.read() as tx:
        return assignment_choices(await assignments_of(tx, classroom.id), classroom, call.say)


class ExportOptions(ClassOptions):
    """An assignment's id or title. It can be left out where the class has only one."""

    assignment: Annotated[str | None, Typed(suggest=suggest_assignments)] = None


@command("export", for_teachers=True)
async def export(call: Call, options: ExportOptions) -> Card:
    """Attach the grades, and list everyone who is left out of the files for an LMS."""
    found = await _assignment_or_menu(call, options)
    if isinstance(found, Card):
        return found
    assignment, classroom = await call.taught_assignment(found)
    async with call.database.read() as tx:
        students = await standings(tx, assignment)
        roster = await roster_of(tx, classroom.id)
        column = _column(assignment, await assignments_of(tx, classroom.id))
    if not any(each.attempts for each in students):
        raise RefusalError("export.nothing_graded", title=assignment.title)
    say = call.say
    files = await asyncio.to_thread(
        _files, assignment, column, students, roster, say, classroom.voice
    )
    blocks = (
        heading(say("export.title", title=column)),
        text("\n".join(f"{file.name}: {about}" for file, about in files)),
        *([] if roster else [text(say("export.no_roster"))]),
        *_left_out(students, roster, say),
        *_failures(students, say),
        *_caveats(students, say),
    )
    label = say("roster.open" if roster else "roster.upload")
    buttons = [Button(label, action("roster", classroom=classroom.id))]
    if open_blanks(students):
        buttons.append(settle_button(assignment.id, say))
    if any(each.status in NEEDS_TEACHER for each in students):
        buttons.append(Button(say("review.to_queue"), action("review", classroom=classroom.id)))
    return Card(blocks, tuple(buttons), files=tuple(file for file, _ in files))


async def _assignment_or_menu(call: Call, options: ExportOptions) -> str | Card:
    typed = options.assignment
    async with call.database.read() as tx:
        named = await tx.get(AssignmentRow, typed.lower()) if typed else None
    if named:
        return named.id
    classroom, say = await call.taught_class(options.classroom), call.say
    async with call.database.read() as tx:
        every = await assignments_of(tx, classroom.id)
    if not every:
        raise RefusalError("export.no_assignments")
    fitting = [each for each in every if fold(typed or "") in fold(each.title)]
    if len(fitting) == 1:
        return fitting[0].id
    choices = assignment_choices(fitting or every, classroom, say)
    menu = Menu(say("export.pick"), action("export"), "assignment", choices)
    return Card((text(say("export.which")),), menus=(menu,))


def _column(assignment: AssignmentRow, newest_first: list[AssignmentRow]) -> str:
    # Canvas matches by title, so a scenario set twice would overwrite its first grades.
    namesakes = [each.id for each in reversed(newest_first) if each.title == assignment.title]
    place = namesakes.index(assignment.id)
    return f"{assignment.title} {place + 1}" if place else assignment.title


def _files(
    assignment: AssignmentRow,
    column: str,
    students: list[Standing],
    roster: list[RosterRow],
    say: Voice,
    to_class: Voice,
) -> list[tuple[File, str]]:
    claims = {row.student_id: enrolment(row) for row in roster if row.student_id}
    marks = [
        Mark(claims[each.student_id], attempt)
        for each in students
        if each.status == "final" and each.student_id in claims and (attempt := each.counted)
    ]
    sheets = [("grades", plain_rows(students, claims, say), say("export.plain"))]
    if marks:
        about = say("export.canvas", count=len(marks))
        sheets.append(("canvas-gradebook", canvas_rows(column, marks, to_class), about))
    for number, rows in enumerate(canvas_rubric_sheets(marks, to_class), start=1):
        name = "canvas-rubric" if number == 1 else f"canvas-rubric-{number}"
        sheets.append((name, rows, say("export.canvas_rubric", count=len(rows) - 1)))
    if known := [m for m in marks if m.student.number or m.student.email or m.student.login]:
        about = say("export.moodle", count=len(known))
        sheets.append(("moodle", moodle_rows(column, known, to_class), about))
    return [
        (attachable(File(f"{name}-{assignment.id}.csv", spreadsheet(rows))), about)
        for name, rows, about in sheets
    ]


def _left_out(students: list[Standing], roster: list[RosterRow], say: Voice) -> Iterator[Block]:
    claimed, begun = {row.student_id for row in roster}, {each.student_id for each in students}
    groups = defaultdict(list)
    for student in students:
        if roster and student.student_id not in claimed:
            groups["export.unmatched"].append(student.name)
        if student.status != "final":
            groups[f"assignment.status.{student.status}"].append(student.name)
    for row in roster:
        if row.student_id not in begun:
            phrase = "assignment.status.not_begun" if row.student_id else "export.unclaimed"
            groups[phrase].append(row.name or row.number or row.email)
    if groups:
        yield heading(say("export.left_out" if roster else "export.not_final"))
        yield from (text(f"{say(key)}: {'; '.join(names)}") for key, names in groups.items())


def _failures(students: list[Standing], say: Voice) -> Iterator[Block]:
    final = (each.counted for each in students if each.status == "final")
    marked = [each for each in final if each and each.marking.result]
    if marked:
        yield text(say("export.passed_column"))
    if failed := [each.session.student_name for each in marked if each.marking.failed_critical]:
        yield text(say("export.failed_critical", names="; ".join(failed)))


def _caveats(students: list[Standing], say: Voice) -> Iterator[Block]:
    if busy := [each.name for each in students if each.status == "final" and each.is_under_way]:
        yield note(say("export.still_trying", names="; ".join(busy)))
    groups = cohorts(filter(None, (each.counted for each in students)))
    for yardstick, attempts in list(groups.items())[1:]:
        names = "; ".join(each.session.student_name for each in attempts)
        yield text(say("export.other_pins", pins=", ".join(yardstick), names=names))
    if any(is_trial(each.grade.pins.grader) for student in students for each in student.attempts):
        yield note(say("export.trial"))


COMMANDS = (export,)
