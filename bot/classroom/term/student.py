"""One student as their teacher sees them: their term, their sessions and their progress."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select

from bot.classroom.access import Caller, member_of, taught_class
from bot.classroom.measurement.progress import history_of
from bot.classroom.privacy.exported_marks import Mark, rounded_mark
from bot.classroom.review.names import IS_ANONYMOUS
from bot.classroom.term.rule import Entry, TermMark, Work
from bot.classroom.term.students import Student, students_in
from bot.classroom.term.table import (
    Weighted,
    assignments_by_due_date,
    line_of,
    with_shares,
    works_of,
)
from bot.entities import COUNTED, Classroom, State
from bot.errors import RefusalError
from bot.store.assignments import AttemptRow
from bot.store.classes import ClassRow
from bot.store.marks import ExcusalRow
from bot.store.sessions import SessionRow
from grading.progress import Series

_PRACTICE_LISTED = 20


class Listed(NamedTuple):
    """One session in a student's list."""

    id: str
    title: str
    started_at: datetime
    state: State
    is_held: bool
    mark: float | None
    has_failed: bool


class Part(NamedTuple):
    """One assignment of a student's term."""

    weighted: Weighted
    entry: Entry
    due_at: datetime
    """Their own."""
    attempts: tuple[Listed, ...]
    excused_by: str | None


@dataclass(frozen=True)
class StudentTerm:
    """What a student has done in one class. Nothing that they did outside it is here."""

    classroom: Classroom
    student: Student
    total: TermMark
    parts: tuple[Part, ...]
    practice: tuple[Listed, ...]
    """The latest first."""
    older_practice: int
    scenarios: Mapping[str, str]
    """The titles, by id, of those with a released report."""
    scenario_id: str
    history: tuple[Series, ...]
    """In that scenario."""


async def student_term(
    caller: Caller, class_id: str, student_id: str, scenario_id: str = ""
) -> StudentTerm:
    """Return a student's term, with their progress in one scenario, or else in their latest."""
    classroom = await taught_class(caller, class_id)
    student = await student_in(caller, classroom, student_id)
    theirs = select(SessionRow).filter_by(workspace=classroom.workspace, student_id=student_id)
    theirs = theirs.filter_by(class_id=classroom.id).where(SessionRow.purpose.in_(COUNTED))
    columns = (
        getattr(SessionRow, each) for each in ("id", "title", "started_at", "state", "scenario_id")
    )
    listed = theirs.with_only_columns(*columns, SessionRow.released_at, AttemptRow.assignment_id)
    listed = listed.outerjoin_from(SessionRow, AttemptRow).where(~IS_ANONYMOUS)
    listed = listed.where(AttemptRow.used | (SessionRow.state != "cancelled"))
    async with caller.database.read() as tx:
        assignments = await assignments_by_due_date(tx, classroom.id)
        works = (await works_of(tx, assignments, [student_id]))[student_id]
        excusals = await tx.scalars(select(ExcusalRow).filter_by(student_id=student_id))
        excused_by = {each.assignment_id: each.teacher_name for each in excusals}
        sessions = (await tx.execute(listed.order_by(SessionRow.started_at.desc()))).all()
        scenarios = {each.scenario_id: each.title for each in sessions if each.released_at}
        scenario_id = scenario_id if scenario_id in scenarios else next(iter(scenarios), "")
        released = theirs.filter_by(scenario_id=scenario_id)
        history = await history_of(tx, released.where(SessionRow.released_at.is_not(None)))
    marks, line = _marks(works), line_of(student, assignments, works)
    by_assignment: dict[str | None, list[Listed]] = {}
    for each in sessions:
        mark, result = marks.get(each.id, (None, None))
        is_held = each.state == "graded" and each.released_at is None
        one = Listed(
            each.id, each.title, each.started_at, each.state, is_held, mark, result == "fail"
        )
        by_assignment.setdefault(each.assignment_id, []).append(one)
    parts = tuple(
        Part(
            weighted,
            entry,
            work.due_at,
            tuple(reversed(by_assignment.get(weighted.assignment.id, []))),
            excused_by.get(weighted.assignment.id),
        )
        for weighted, entry, work in zip(with_shares(assignments), line.entries, works, strict=True)
    )
    practice = by_assignment.get(None, [])
    return StudentTerm(
        classroom.frozen(),
        student,
        line.total,
        parts,
        tuple(practice[:_PRACTICE_LISTED]),
        len(practice[_PRACTICE_LISTED:]),
        scenarios,
        scenario_id,
        history,
    )


async def student_in(caller: Caller, classroom: ClassRow, student_id: str) -> Student:
    """Find someone who is in a class's term, or else in its channel."""
    for each in await students_in(caller, classroom):
        if each.id == student_id:
            return each
    if member := await member_of(caller, classroom, student_id):
        return Student(member.id, member.name, member.name, "", None, None)
    raise RefusalError("term.no_student")


def _marks(works: Sequence[Work]) -> dict[str, Mark]:
    return {e.session.id: rounded_mark(e) for work in works for e in work.result.attempts}
