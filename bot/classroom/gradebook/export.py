"""Exporting an assignment's grades, and saying who is not in the files for an LMS."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.classroom.access import Caller, taught_assignment
from bot.classroom.assignments.results import attempters, student_results
from bot.classroom.gradebook.canvas import canvas_tables
from bot.classroom.gradebook.column import Column, column_of
from bot.classroom.gradebook.doubts import match_doubts
from bot.classroom.gradebook.erased import may_have_done_better, with_erased_rival
from bot.classroom.gradebook.moodle import moodle_table
from bot.classroom.gradebook.roster import RosterEntry, entries_of
from bot.classroom.gradebook.sheets import Kind, Submission, Table, plain_rows
from bot.classroom.privacy.exported_marks import ever_exported, record_export, rounded_mark
from bot.classroom.privacy.kept_marks import KeptMark, kept_marks, record_kept_export
from bot.classroom.review.blanks import open_blanks
from bot.entities import Assignment, Classroom
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.reports.cohorts import NEEDS_TEACHER, GradingPins, StudentResult, cohorts
from bot.reports.spreadsheet import spreadsheet
from bot.store.assignments import AssignmentRow
from bot.store.classes import ClassRow
from bot.store.rosters import ClaimRow, waiting_claims
from grading.graders import is_trial

_FILE_NAMES: dict[Kind, str] = {
    "plain": "grades",
    "canvas": "canvas-gradebook",
    "canvas_criteria": "canvas-criteria",
    "canvas_rubric": "canvas-rubric",
    "moodle": "moodle",
}


class Sheet(NamedTuple):
    """One CSV file. ``students`` counts those in it."""

    kind: Kind
    name: str
    data: bytes
    """Empty in a preview."""
    students: int
    identifier: str = ""
    """The column to match students by, where the teacher has to choose."""


@dataclass(frozen=True)
class Export:
    """The files, and what a teacher should know before importing them. Students go by name."""

    class_id: str
    title: str
    column: Column | None
    """Until it is set, there are no files for an LMS."""
    sheets: tuple[Sheet, ...]
    has_roster: bool
    left_out: Mapping[str, tuple[str, ...]]
    """By the key of the phrase that says why."""
    no_longer_final: tuple[str, ...]
    """An earlier export gave them a mark, which these files do not replace."""
    has_passes: bool
    failed_critical: tuple[str, ...]
    other_pins: Mapping[GradingPins, tuple[str, ...]]
    """Those who were not graded as most were."""
    is_trial: bool
    has_blanks: bool
    needs_teacher: bool
    kept: tuple[KeptMark, ...]


class _Class(NamedTuple):
    """The people whom an export is about."""

    students: Sequence[StudentResult]
    roster: Sequence[RosterEntry]
    claims: Sequence[ClaimRow]
    """Those that wait."""
    attempters: set[str]
    exported: set[str]
    with_erased_rival: set[str]
    kept: tuple[KeptMark, ...]

    @property
    def has_grades(self) -> bool:
        return bool(self.kept) or any(each.attempts for each in self.students)


async def export_grades(caller: Caller, assignment_id: str) -> Export:
    """Write a sheet for people and, of the final marks, those that Canvas and Moodle read."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    return await _written(caller, assignment, classroom, _FILE_NAMES.keys())


async def export_sheet(caller: Caller, assignment_id: str, kind: Kind) -> Sheet:
    """Write one of those files. Only the marks in it count as exported."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    for sheet in (await _written(caller, assignment, classroom, {kind})).sheets:
        if sheet.kind == kind:
            return sheet
    raise RefusalError("export.no_such_file")


async def preview_export(
    caller: Caller, assignment_id: str
) -> tuple[Classroom, Assignment, Export | None]:
    """Say what an export would hold, if anything is graded. Nothing counts as exported."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    people, export = await _people(caller, assignment, classroom), None
    if people.has_grades:
        languages = caller.t, classroom.translator
        export, _ = await asyncio.to_thread(_export, assignment, people, (), *languages)
    return classroom.frozen(), assignment.frozen(), export


async def _people(caller: Caller, assignment: AssignmentRow, classroom: ClassRow) -> _Class:
    kept = await kept_marks(caller, assignment, classroom)
    async with caller.database.read() as tx:
        return _Class(
            await student_results(tx, assignment),
            await entries_of(tx, classroom.id),
            await waiting_claims(tx, classroom.id),
            await attempters(tx, assignment),
            await ever_exported(tx, assignment.id),
            await with_erased_rival(tx, assignment),
            kept,
        )


async def _written(
    caller: Caller, assignment: AssignmentRow, classroom: ClassRow, kinds: Collection[Kind]
) -> Export:
    people = await _people(caller, assignment, classroom)
    if not people.has_grades:
        raise RefusalError("export.nothing_graded", title=assignment.title)
    export, handed_in = await asyncio.to_thread(
        _export, assignment, people, kinds, caller.t, classroom.translator
    )
    await record_export(caller.database, assignment.id, handed_in)
    if "plain" in kinds:
        await record_kept_export(caller.database, people.kept)
    return export


def _export(
    assignment: AssignmentRow,
    people: _Class,
    kinds: Collection[Kind],
    t: Translator,
    to_class: Translator,
) -> tuple[Export, Sequence[StudentResult]]:
    """Return the export with these files written, and the students whose marks they hand in."""
    students, column, doubts = people.students, column_of(assignment), _doubts(people)
    rows_held = (each for each in people.roster if each.student_id not in doubts)
    matches = {each.student_id: each for each in rows_held if each.student_id}
    final = [each for each in students if each.status == "final"]
    matched = [each for each in final if each.student_id in matches]
    rivalled = (each for each in matched if each.student_id in people.with_erased_rival)
    by_hand = may_have_done_better(rivalled, people.kept)
    tables = _tables(column, [e for e in matched if e.student_id not in by_hand], matches, to_class)
    hidden = {each.student_id for each in students if assignment.anonymous and each.is_held}
    plain = b""
    if "plain" in kinds:
        plain = spreadsheet(plain_rows(students, matches, t, people.kept, hidden))
    sheets = [
        Sheet("plain", _file_name("plain", assignment), plain, len(students) + len(people.kept))
    ]
    left_out = _left_out(people, doubts | dict.fromkeys(by_hand, "erased_better"))
    for kind, rows, held, missing, identifier in tables:
        left_out |= {why: tuple(e.student.name for e in who) for why, who in missing.items() if who}
        if held or kind == "canvas_criteria":
            data = spreadsheet(rows()) if kind in kinds else b""
            sheets.append(Sheet(kind, _file_name(kind, assignment), data, len(held), identifier))
    judged = [each.counted for each in final if each.counted and each.counted.marking.result]
    named = (each.counted for each in students if each.counted and each.student_id not in hidden)
    others = list(cohorts(named).items())[1:]
    export = Export(
        assignment.class_id,
        assignment.title,
        column,
        tuple(sheets),
        has_roster=bool(people.roster),
        left_out=left_out,
        no_longer_final=tuple(
            e.name for e in students if e.status != "final" and e.student_id in people.exported
        ),
        has_passes=bool(judged and tables),
        failed_critical=tuple(e.session.student_name for e in judged if e.marking.failed_critical),
        other_pins={pins: tuple(e.session.student_name for e in alike) for pins, alike in others},
        is_trial=any(is_trial(e.pins.grader) for student in students for e in student.attempts),
        has_blanks=any(open_blanks([each]) for each in students),
        needs_teacher=any(each.status in NEEDS_TEACHER for each in students),
        kept=people.kept,
    )
    if not people.roster:
        return export, final if "plain" in kinds else []
    # With a roster, a mark that is only in the plain sheet has yet to reach the LMS.
    filed = {e.student for table in tables if table.kind in kinds for e in table.held}
    # Those to be entered by hand are in no file, and the teacher has been told of them.
    told = by_hand if column and not {"canvas", "moodle"}.isdisjoint(kinds) else ()
    return export, [e for e in matched if matches[e.student_id] in filed or e.student_id in told]


def _file_name(kind: Kind, assignment: AssignmentRow) -> str:
    return f"{_FILE_NAMES[kind]}-{assignment.id}.csv"


def _doubts(people: _Class) -> dict[str, str]:
    names = {
        each.student_id: [each.counted.session.student_name if each.counted else each.name]
        for each in people.students
    }
    return match_doubts(people.roster, people.claims, names)


def _tables(
    column: Column | None,
    matched: Sequence[StudentResult],
    matches: Mapping[str, RosterEntry],
    t: Translator,
) -> list[Table]:
    final = [
        Submission(matches[each.student_id], each.counted, mark)
        for each in matched
        if each.counted and (mark := rounded_mark(each.counted)[0]) is not None
    ]
    if column is None or not final:
        return []
    return [*canvas_tables(column, final, t), moodle_table(column, final, t)]


def _left_out(people: _Class, doubts: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    groups = defaultdict(list)
    for student in people.students:
        if why := doubts.get(student.student_id):
            groups[f"export.{why}"].append(student.name)
        if student.status != "final":
            groups[f"assignment.status.{student.status}"].append(student.name)
    begun = {each.student_id for each in people.students}
    for row in people.roster:
        if row.student_id not in begun:
            status = "erased" if row.student_id in people.attempters else "not_begun"
            phrase = f"assignment.status.{status}" if row.student_id else "export.unclaimed"
            groups[phrase].append(row.label)
    return {phrase: tuple(names) for phrase, names in groups.items()}
