"""Students by assignments, each with a term mark."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from sqlalchemy import ColumnElement, select

from bot.classroom.access import Caller, taught_class
from bot.classroom.assignments.own_terms import own_due_date
from bot.classroom.assignments.results import results_by_assignment
from bot.classroom.paging import page_of
from bot.classroom.term.rule import Entry, TermMark, Work, entry_for, term_mark
from bot.classroom.term.students import Student, students_in
from bot.entities import Assignment, Classroom
from bot.library.words import fold
from bot.reports.cohorts import StudentResult
from bot.reports.results import group_by
from bot.store.assignments import AssignmentRow, AttemptRow, GrantRow
from bot.store.database import Transaction
from bot.store.marks import ExcusalRow, KeptMarkRow

PAGE_SIZE = 25
_IS_ERASED = AttemptRow.session_id.is_(None) & AttemptRow.used & AttemptRow.ruling.is_not(False)
_Row = TypeVar("_Row", AttemptRow, ExcusalRow, GrantRow, KeptMarkRow)
_Key = tuple[str, str]


class Weighted(NamedTuple):
    """An assignment, with its part in the term mark."""

    assignment: Assignment
    weight: float
    share: float
    """Of all the class's weights."""


class Line(NamedTuple):
    """One student's term. The entries are in the order of the assignments."""

    student: Student
    entries: tuple[Entry, ...]
    total: TermMark


@dataclass(frozen=True)
class Term:
    """Some of a class's students, against all its assignments."""

    classroom: Classroom
    assignments: tuple[Weighted, ...]
    lines: tuple[Line, ...]
    groups: tuple[str, ...]
    found: int
    """How many students fit the search, on all pages."""
    page: int
    pages: int
    has_roster: bool
    in_doubt: int
    """How many of the class's students and rows are not matched beyond doubt."""


async def class_term(
    caller: Caller, class_id: str, search: str = "", group: str = "", page: int | None = 0
) -> Term:
    """Return a page of the students who fit a search and a group, or with no page all of them."""
    classroom = await taught_class(caller, class_id)
    everyone = await students_in(caller, classroom)
    found = [e for e in everyone if group in ("", e.group) and (not search or e.fits(search))]
    shown, page, pages = (tuple(found), 0, 1) if page is None else page_of(found, page, PAGE_SIZE)
    async with caller.database.read() as tx:
        assignments = await assignments_by_due_date(tx, classroom.id)
        works = await works_of(tx, assignments, [each.id for each in shown if each.id])
    lines = await asyncio.to_thread(
        lambda: tuple(line_of(each, assignments, works.get(each.id or "")) for each in shown)
    )
    return Term(
        classroom.frozen(),
        with_shares(assignments),
        lines,
        groups=tuple(sorted({each.group for each in everyone} - {""}, key=fold)),
        found=len(found),
        page=page,
        pages=pages,
        has_roster=any(each.row for each in everyone),
        in_doubt=sum(each.doubt is not None for each in everyone),
    )


async def assignments_by_due_date(tx: Transaction, class_id: str) -> list[AssignmentRow]:
    """Return a class's assignments in the order of its term."""
    query = select(AssignmentRow).filter_by(class_id=class_id)
    return list(await tx.scalars(query.order_by(AssignmentRow.due_at, AssignmentRow.created_at)))


def with_shares(assignments: Sequence[AssignmentRow]) -> tuple[Weighted, ...]:
    """Hand out assignments with their weights."""
    whole = sum(each.weight for each in assignments) or 1
    return tuple(Weighted(e.frozen(), e.weight, e.weight / whole) for e in assignments)


def line_of(
    student: Student, assignments: Sequence[AssignmentRow], works: Sequence[Work] | None
) -> Line:
    """Work out a student's term. A row that nobody holds has no work, and so no term mark."""
    # The work of such a row's student may be there under a chat name, so it is not missing.
    entries = [Entry("unclaimed")] * len(assignments) if works is None else map(entry_for, works)
    weighed = list(zip(entries, (each.weight for each in assignments), strict=True))
    return Line(student, tuple(entry for entry, _ in weighed), term_mark(weighed))


async def works_of(
    tx: Transaction, assignments: Sequence[AssignmentRow], students: Collection[str]
) -> dict[str, list[Work]]:
    """Gather these students' work on each assignment, in a fixed number of queries."""
    ids = [each.id for each in assignments]

    async def theirs(table: type[_Row], *where: ColumnElement[bool]) -> dict[_Key, list[_Row]]:
        whose = table.assignment_id.in_(ids), table.student_id.in_(students)
        rows = await tx.scalars(select(table).where(*whose, *where))
        return group_by(rows, lambda each: (each.assignment_id, each.student_id))

    erased, excused = await theirs(AttemptRow, _IS_ERASED), await theirs(ExcusalRow)
    granted, kept = await theirs(GrantRow), await theirs(KeptMarkRow)
    found = await results_by_assignment(tx, assignments, students)
    results = {(key, each.student_id): each for key in found for each in found[key]}

    def work(assignment: AssignmentRow, student_id: str) -> Work:
        key = assignment.id, student_id
        result = results.get(key) or StudentResult(student_id, "", assignment.counts, (), ())
        is_unreleased = any(each.session.released_at is None for each in result.attempts)
        due_at = own_due_date(assignment, granted[key][0] if key in granted else None)
        return Work(
            result,
            sorted(kept.get(key, ()), key=lambda each: each.id),
            due_at,
            is_due=tx.now > due_at,
            is_excused=key in excused,
            is_anonymous=assignment.anonymous and (is_unreleased or bool(result.ungraded)),
            is_erased=key in erased,
        )

    return {student: [work(each, student) for each in assignments] for student in students}
