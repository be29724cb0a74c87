"""Exporting an assignment's grades, and saying who is not in the files for an LMS."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.classroom.access import Caller, taught_assignment
from bot.classroom.assignments.results import attempters, student_results
from bot.classroom.gradebook import sheets
from bot.classroom.gradebook.names import agrees
from bot.classroom.gradebook.roster import RosterEntry, entries_of
from bot.classroom.privacy.exported_marks import record_export
from bot.classroom.review.blanks import open_blanks
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.reports.cohorts import NEEDS_TEACHER, GradingPins, StudentResult, cohorts
from bot.reports.spreadsheet import spreadsheet
from bot.store.assignments import AssignmentRow, assignments_of
from bot.store.rosters import waiting_claims
from grading.graders import is_trial


class Sheet(NamedTuple):
    """One CSV file. ``students`` counts those in it."""

    kind: Literal["plain", "canvas", "canvas_rubric", "moodle"]
    name: str
    data: bytes
    students: int


@dataclass(frozen=True)
class Export:
    """The files, and what a teacher should know before importing them. Students go by name."""

    column: str
    sheets: tuple[Sheet, ...]
    has_roster: bool
    left_out: Mapping[str, tuple[str, ...]]
    """By the key of the phrase that says why."""
    has_passes: bool
    failed_critical: tuple[str, ...]
    other_pins: Mapping[GradingPins, tuple[str, ...]]
    """Those who were not graded as most were."""
    is_trial: bool
    has_blanks: bool
    needs_teacher: bool


async def export_grades(caller: Caller, assignment_id: str) -> Export:
    """Write a sheet for people and, of the final marks, those that Canvas and Moodle read."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    async with caller.database.read() as tx:
        students, spent = await student_results(tx, assignment), await attempters(tx, assignment)
        roster = await entries_of(tx, classroom.id)
        waiting = {each.student_id for each in await waiting_claims(tx, classroom.id)}
        column = _column(assignment, await assignments_of(tx, classroom.id))
    if not any(each.attempts for each in students):
        raise RefusalError("export.nothing_graded", title=assignment.title)
    claims = _claims(students, roster)
    # A generator, so the sheets are written in the thread.
    files = _sheets(assignment.id, column, students, claims, caller.t, classroom.translator)
    left_out = _left_out(students, roster, claims, waiting, spent)
    export = await asyncio.to_thread(_export, column, files, students, roster, left_out)
    # With a roster, a mark that is only in the plain sheet has yet to reach the LMS.
    handed_in = (each for each in students if not roster or each.student_id in claims)
    await record_export(caller.database, assignment.id, handed_in)
    return export


def _column(assignment: AssignmentRow, newest_first: list[AssignmentRow]) -> str:
    # Canvas matches by title, so a scenario set twice would overwrite its first grades.
    namesakes = [each.id for each in reversed(newest_first) if each.title == assignment.title]
    place = namesakes.index(assignment.id)
    return f"{assignment.title} {place + 1}" if place else assignment.title


def _claims(
    students: Sequence[StudentResult], roster: Sequence[RosterEntry]
) -> dict[str, RosterEntry]:
    """Return each student's row, unless they hold it by a name that their attempt does not bear."""
    claims = {each.student_id: each for each in roster if each.student_id}
    for student in students:
        row, attempt = claims.get(student.student_id), student.counted
        if (
            row
            and row.is_by_name
            and attempt
            and not agrees(attempt.session.student_name, row.name)
        ):
            del claims[student.student_id]
    return claims


def _sheets(
    assignment_id: str,
    column: str,
    students: Sequence[StudentResult],
    claims: Mapping[str, RosterEntry],
    t: Translator,
    to_class: Translator,
) -> Iterator[Sheet]:
    final = [
        sheets.Submission(claims[each.student_id], each.counted)
        for each in students
        if each.status == "final" and each.student_id in claims and each.counted
    ]
    ending = f"-{assignment_id}.csv"
    data = spreadsheet(sheets.plain_rows(students, claims, t))
    yield Sheet("plain", f"grades{ending}", data, len(students))
    if final:
        data = spreadsheet(sheets.canvas_rows(column, final, to_class))
        yield Sheet("canvas", f"canvas-gradebook{ending}", data, len(final))
    for number, rows in enumerate(sheets.canvas_rubric_sheets(final, to_class), start=1):
        name = "canvas-rubric" if number == 1 else f"canvas-rubric-{number}"
        yield Sheet("canvas_rubric", name + ending, spreadsheet(rows), len(rows) - 1)
    if known := [e for e in final if e.student.number or e.student.email or e.student.login]:
        data = spreadsheet(sheets.moodle_rows(column, known, to_class))
        yield Sheet("moodle", f"moodle{ending}", data, len(known))


def _export(
    column: str,
    files: Iterator[Sheet],
    students: Sequence[StudentResult],
    roster: Sequence[RosterEntry],
    left_out: Mapping[str, tuple[str, ...]],
) -> Export:
    final = [each for each in students if each.status == "final"]
    judged = [each.counted for each in final if each.counted and each.counted.marking.result]
    others = list(cohorts(each.counted for each in students if each.counted).items())[1:]
    return Export(
        column,
        tuple(files),
        has_roster=bool(roster),
        left_out=left_out,
        has_passes=bool(judged),
        failed_critical=tuple(e.session.student_name for e in judged if e.marking.failed_critical),
        other_pins={pins: tuple(e.session.student_name for e in alike) for pins, alike in others},
        is_trial=any(is_trial(e.pins.grader) for student in students for e in student.attempts),
        has_blanks=bool(open_blanks(students)),
        needs_teacher=any(each.status in NEEDS_TEACHER for each in students),
    )


def _left_out(
    students: Sequence[StudentResult],
    roster: Sequence[RosterEntry],
    claims: Mapping[str, RosterEntry],
    waiting: set[str],
    spent: set[str],
) -> dict[str, tuple[str, ...]]:
    claimed, begun = {row.student_id for row in roster}, {each.student_id for each in students}
    groups = defaultdict(list)
    for student in students:
        if roster and (key := student.student_id) not in claims:
            why = "renamed" if key in claimed else "unconfirmed" if key in waiting else "unmatched"
            groups[f"export.{why}"].append(student.name)
        if student.status != "final":
            groups[f"assignment.status.{student.status}"].append(student.name)
    for row in roster:
        if row.student_id not in begun:
            status = "erased" if row.student_id in spent else "not_begun"
            phrase = f"assignment.status.{status}" if row.student_id else "export.unclaimed"
            groups[phrase].append(row.name or row.number or row.email)
    return {phrase: tuple(names) for phrase, names in groups.items()}
