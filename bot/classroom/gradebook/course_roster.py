"""Putting a course's students on its class's roster. A row that a teacher uploaded is left be."""

from collections import Counter
from collections.abc import Mapping

from bot.chat.events import Actor
from bot.classroom.gradebook.claims import give_row
from bot.classroom.gradebook.names import Names
from bot.library.roster import Enrolment
from bot.store.classes import ClassRow
from bot.store.courses import MemberRow, course_of, members_of
from bot.store.database import Transaction
from bot.store.rosters import RosterRow, locked_roster

_Students = Mapping[MemberRow, Enrolment]


async def fill_roster(tx: Transaction, classroom: ClassRow) -> None:
    """Give each student who has an id or an email a row, and each linked account its own.

    A row that came from the course goes when its student does, unless somebody holds it.
    """
    roster = await locked_roster(tx, classroom.id)
    course = await course_of(tx, classroom.id)
    students = _told_apart(await members_of(tx, course.id) if course else [])
    fitting = _rows_of(students, roster)
    others = set(roster).difference(*fitting.values())
    for row in others:
        if row.is_from_lms and row.student_id is None:
            await tx.delete(row)
    # An uploaded roster may know the same people by other ids.
    uploaded = Names(row.name for row in others if not row.is_from_lms)
    # One may have a row's number, and another its email.
    takers = Counter(row for e, rows in fitting.items() for row in rows if _is_theirs(row, e))
    for member, rows in fitting.items():
        if not (rows or uploaded.has(member.name)):
            rows.add(RosterRow(class_id=classroom.id, is_from_lms=True, **vars(students[member])))
            tx.add_all(rows)
        if len(rows) == 1 and takers[row := rows.pop()] <= 1:
            await _match(tx, classroom, member, row)


async def _match(tx: Transaction, classroom: ClassRow, member: MemberRow, row: RosterRow) -> None:
    is_theirs = _is_theirs(row, member)
    is_free = row.is_by_name or row.student_id is None
    if member.user_id and not member.needs_confirming and is_theirs and is_free:
        await give_row(tx, classroom, row, Actor(member.user_id, member.user_name or ""))
    if row.is_from_lms and is_theirs:
        row.name = member.name


def _is_theirs(row: RosterRow, member: MemberRow) -> bool:
    return not row.copy_as(Enrolment).keys.isdisjoint(_enrolment(member).keys)


def _enrolment(member: MemberRow) -> Enrolment:
    return Enrolment(member.name, member.number, member.email)


def _told_apart(members: list[MemberRow]) -> _Students:
    """Return the students whose ids are theirs alone. In some LMSs people type in their own."""
    students = {each: _enrolment(each) for each in members if each.is_student}
    uses = Counter(key for each in students.values() for key in each.keys)
    return {
        member: each
        for member, each in students.items()
        if each.keys and all(uses[key] == 1 for key in each.keys)
    }


def _rows_of(students: _Students, roster: list[RosterRow]) -> dict[MemberRow, set[RosterRow]]:
    """Find the rows that could be each student's: by their ids, and the one that they hold."""
    held = {row.student_id: row for row in roster if row.student_id}
    by_key = {key: row for row in roster for key in row.copy_as(Enrolment).keys}
    return {
        member: {by_key[key] for key in student.keys if key in by_key}
        | ({held[member.user_id]} if member.user_id in held else set())
        for member, student in students.items()
    }
