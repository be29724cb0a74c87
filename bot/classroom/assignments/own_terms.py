"""A student's own terms: the assignment's, with their accommodation and any extension.

The due date is the later of the two, since an extension names a date. Extra attempts add up.
The result is stored in `GrantRow`, so that a query can tell who is late.
"""

from datetime import datetime
from math import ceil

from sqlalchemy import select

from bot.classroom.assignments.due_dates import days_later
from bot.entities import SpeechRule
from bot.store.assignments import AccommodationRow, AssignmentRow, GrantRow, assignment_of
from bot.store.classes import ClassRow
from bot.store.courses import request_marks
from bot.store.database import Transaction
from bot.store.sessions import SessionRow


def own_due_date(assignment: AssignmentRow, grant: GrantRow | None) -> datetime:
    """Return when an assignment is due for the student who has this grant, or none."""
    return max(assignment.due_at, (grant and grant.due_at) or assignment.due_at)


def own_minutes(assignment: AssignmentRow, accommodation: AccommodationRow | None) -> int | None:
    """Return a student's time limit, rounded up to a whole minute."""
    extra = accommodation.extra_time if accommodation else 0
    return assignment.minutes and ceil(assignment.minutes * (100 + extra) / 100)


def own_speech_rule(assignment: AssignmentRow, grant: GrantRow | None) -> SpeechRule:
    """Return whether the student who has this grant, or none, may, must or must not speak."""
    return "allowed" if grant and grant.may_speak_or_type else assignment.speech


async def speech_rule_of(tx: Transaction, session: SessionRow) -> SpeechRule:
    """Return a session's rule as it is now, so that an exception helps in mid-attempt."""
    assignment = await assignment_of(tx, session)
    if assignment is None or assignment.speech == "allowed":
        return "allowed"
    return own_speech_rule(assignment, await tx.get(GrantRow, (assignment.id, session.student_id)))


async def grant_row(tx: Transaction, assignment: AssignmentRow, student_id: str) -> GrantRow:
    """Return a student's grant, making an empty one if need be."""
    key = {"assignment_id": assignment.id, "student_id": student_id}
    await tx.add_once(GrantRow, **key, version=0)
    return await tx.get_one(GrantRow, key)


async def combine(
    tx: Transaction, assignment: AssignmentRow, classroom: ClassRow, student_id: str
) -> None:
    """Work out one student's terms again. The class must be locked."""
    standing = await tx.get(AccommodationRow, (classroom.id, student_id))
    grant = await grant_row(tx, assignment, student_id)
    dates = [grant.granted_due_at] if grant.granted_due_at else []
    if standing and standing.extra_days:
        dates.append(days_later(assignment.due_at, standing.extra_days, classroom.time_zone))
    grant.due_at = max(dates, default=None)
    grant.extra_attempts = grant.granted_attempts + (standing.extra_attempts if standing else 0)
    if not (standing or grant.due_at or grant.extra_attempts or grant.may_speak_or_type):
        await tx.delete(grant)
    # An attempt that was late may now count.
    await request_marks(tx, assignment.id)


async def accommodate(tx: Transaction, assignment: AssignmentRow, classroom: ClassRow) -> None:
    """Apply a locked class's accommodations to an assignment that is new, or has been moved."""
    students = select(AccommodationRow.student_id).filter_by(class_id=classroom.id)
    for student_id in (await tx.scalars(students)).all():
        await combine(tx, assignment, classroom, student_id)
