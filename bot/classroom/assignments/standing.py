"""How far a class has got with its assignments, counted without reading a grade."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, func, select

from bot.classroom.access import Caller, students_of, taught_assignment, taught_class
from bot.classroom.assignments.own_terms import own_due_date, own_minutes
from bot.entities import Assignment, Classroom
from bot.errors import RefusalError
from bot.library.words import fold
from bot.store.assignments import (
    AccommodationRow,
    AssignmentRow,
    AttemptRow,
    GrantRow,
    assignments_of,
    has_been_attempted,
)
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.rosters import roster_names
from bot.store.sessions import SessionRow

Stage = Literal["scheduled", "open", "closed"]

_COUNTS = AttemptRow.ruling.is_not(False)
_IS_ERASED = AttemptRow.session_id.is_(None) & AttemptRow.used
_IS_HANDED_IN = _COUNTS & (SessionRow.state.in_(("grading", "graded", "failed")) | _IS_ERASED)
_IS_HELD = _COUNTS & (SessionRow.state == "graded") & SessionRow.released_at.is_(None)


@dataclass(frozen=True)
class Standing:
    """An assignment, with how many students have handed in or are at work, and its reports."""

    assignment: Assignment
    stage: Stage
    handed_in: int = 0
    under_way: int = 0
    held: int = 0
    failed: int = 0


@dataclass(frozen=True)
class ClassAssignments:
    """A class's assignments, by due date."""

    classroom: Classroom
    standings: tuple[Standing, ...]
    students: int | None
    """How many there are, if the platform will say."""


@dataclass(frozen=True)
class OwnTerms:
    """What one student has in place of the class's terms."""

    name: str
    due_at: datetime
    attempts: int
    minutes: int | None
    has_extension: bool
    has_accommodation: bool
    may_speak_or_type: bool


@dataclass(frozen=True)
class AssignmentSummary:
    """One assignment's standing, who is yet to hand in, and what its teacher can do."""

    classroom: Classroom
    standing: Standing
    students: Mapping[str, str]
    """Each one's name by id, in the order of the names."""
    members_unknown: RefusalError | None
    not_handed_in: tuple[str, ...]
    own_terms: tuple[OwnTerms, ...]
    is_begun: bool
    newer_model: str | None


async def class_assignments(caller: Caller, class_id: str) -> ClassAssignments:
    """List a class's assignments, with how far each has got."""
    classroom = await taught_class(caller, class_id)
    students, unknown = await student_names(caller, classroom)
    async with caller.database.read() as tx:
        rows = sorted(await assignments_of(tx, classroom.id), key=lambda each: each.due_at)
        standings = await _standings(tx, rows)
    return ClassAssignments(classroom.frozen(), standings, None if unknown else len(students))


async def assignment_summary(caller: Caller, assignment_id: str) -> AssignmentSummary:
    """Say how one assignment stands."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    students, unknown = await student_names(caller, classroom)
    async with caller.database.read() as tx:
        (standing,) = await _standings(tx, [assignment])
        done = await students_handed_in(tx, assignment.id)
        own_terms = await _own_terms(tx, assignment, students)
        is_begun = await has_been_attempted(tx, assignment)
    models = caller.services.models
    is_current = (assignment.model, assignment.persona_model) == (models.grading, models.persona)
    return AssignmentSummary(
        classroom.frozen(),
        standing,
        students,
        unknown,
        not_handed_in=tuple(name for key, name in students.items() if key not in done),
        own_terms=own_terms,
        is_begun=is_begun,
        newer_model=None if is_current else models.grading,
    )


async def students_handed_in(tx: Transaction, assignment_id: str) -> set[str]:
    """Return the ids of those who have finished an attempt that no teacher has ruled out."""
    query = select(AttemptRow.student_id).filter_by(assignment_id=assignment_id)
    return set(await tx.scalars(query.outerjoin(SessionRow).where(_IS_HANDED_IN)))


async def student_names(
    caller: Caller, classroom: ClassRow
) -> tuple[dict[str, str], RefusalError | None]:
    """Name a class's students by id. If they cannot be listed, name the known ones and say why."""
    try:
        names, unknown = {each.id: each.name for each in await students_of(caller, classroom)}, None
    except RefusalError as refusal:
        names, unknown = {}, refusal
    async with caller.database.read() as tx:
        on_roster = await roster_names(tx, classroom.id)
        if unknown:
            known = select(SessionRow.student_id, SessionRow.student_name).distinct()
            worked = await tx.execute(known.filter_by(class_id=classroom.id))
            names = dict(worked.tuples().all()) | on_roster
    named = ((key, on_roster.get(key, name)) for key, name in names.items())
    return dict(sorted(named, key=lambda each: fold(each[1]))), unknown


async def _standings(tx: Transaction, assignments: list[AssignmentRow]) -> tuple[Standing, ...]:
    query = (
        select(
            AttemptRow.assignment_id,
            _students_who(_IS_HANDED_IN),
            _students_who(SessionRow.state == "open"),
            func.count().filter(_IS_HELD),
            func.count().filter(_COUNTS & (SessionRow.state == "failed")),
        )
        .outerjoin(SessionRow)
        .where(AttemptRow.assignment_id.in_([each.id for each in assignments]))
        .group_by(AttemptRow.assignment_id)
    )
    counts = {key: figures for key, *figures in await tx.execute(query)}
    return tuple(
        Standing(each.frozen(), _stage(each, tx.now), *counts.get(each.id, ()))
        for each in assignments
    )


def _students_who(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(AttemptRow.student_id.distinct()).filter(condition)


def _stage(assignment: AssignmentRow, now: datetime) -> Stage:
    if not assignment.has_opened(now):
        return "scheduled"
    return "open" if now <= assignment.due_at else "closed"


async def _own_terms(
    tx: Transaction, assignment: AssignmentRow, names: Mapping[str, str]
) -> tuple[OwnTerms, ...]:
    is_theirs = (AccommodationRow.class_id == assignment.class_id) & (
        AccommodationRow.student_id == GrantRow.student_id
    )
    query = select(GrantRow, AccommodationRow).filter_by(assignment_id=assignment.id)
    found = (
        OwnTerms(
            names[grant.student_id],
            own_due_date(assignment, grant),
            assignment.attempts + grant.extra_attempts,
            own_minutes(assignment, standing),
            has_extension=bool(grant.granted_due_at or grant.granted_attempts),
            has_accommodation=standing is not None,
            may_speak_or_type=grant.may_speak_or_type,
        )
        for grant, standing in await tx.execute(query.outerjoin(AccommodationRow, is_theirs))
        if grant.student_id in names
    )
    return tuple(sorted(found, key=lambda each: fold(each.name)))
