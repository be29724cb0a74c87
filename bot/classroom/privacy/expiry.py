"""Which sessions have outlived a retention period, and which of those must wait for an export."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, Select, func, select

from bot.classroom.assignments.results import student_results
from bot.classroom.assignments.rules import allowance_of
from bot.classroom.privacy.exported_marks import exported_students
from bot.classroom.privacy.pacing import in_batches
from bot.store.assignments import AssignmentRow, AttemptRow, assignments_of
from bot.store.database import Transaction
from bot.store.messages import MessageRow
from bot.store.sessions import SessionRow

_STUDENTS_AT_ONCE = 25
_LAST_MESSAGE = select(func.max(MessageRow.at)).where(MessageRow.session_id == SessionRow.id)
_LAST_ACTIVE = func.coalesce(
    SessionRow.ended_at, _LAST_MESSAGE.scalar_subquery(), SessionRow.started_at
)


@dataclass(frozen=True)
class ExpiredAttempts:
    """The ids of an assignment's expired sessions, by student."""

    erasable: Mapping[str, list[str]]
    unexported: Mapping[str, list[str]]
    marked: Collection[str]
    """The erasable students who have a final mark."""


@dataclass(frozen=True)
class Expiry:
    """What a retention period would do to a class now."""

    days: int
    erasable: int
    """Sessions that would be erased."""
    unexported: tuple[tuple[str, int], ...]
    """Each assignment's title, with the number of students whose attempts would wait."""


def is_expired(tx: Transaction, days: int) -> ColumnElement[bool]:
    """Return the condition that a session ended, or was last spoken in, over so many days ago."""
    return tx.now - timedelta(days=days) > _LAST_ACTIVE


def expired_practice(tx: Transaction, class_id: str, days: int) -> Select[str]:
    """Select the ids of a class's expired sessions that are no attempts."""
    is_attempt = select(AttemptRow.id).where(AttemptRow.session_id == SessionRow.id).exists()
    return (
        select(SessionRow.id).filter_by(class_id=class_id).where(is_expired(tx, days), ~is_attempt)
    )


async def expired_attempts(
    tx: Transaction, assignment: AssignmentRow, days: int, only: Collection[str] | None = None
) -> ExpiredAttempts:
    """Sort an assignment's expired attempts: everyone's, or only these students'.

    A student's attempts expire together, since erasing some could change their mark.
    """
    query = select(AttemptRow.student_id, SessionRow.id, is_expired(tx, days)).join(SessionRow)
    query = query.where(AttemptRow.assignment_id == assignment.id)
    if only is not None:
        query = query.where(AttemptRow.student_id.in_(only))
    sessions, recent = defaultdict(list), set()
    for student_id, session_id, has_expired in await tx.execute(query):
        sessions[student_id].append(session_id)
        if not has_expired:
            recent.add(student_id)
    erasable, unexported, marked = {}, {}, set()
    async for some in in_batches(sorted(sessions.keys() - recent), _STUDENTS_AT_ONCE):
        students = await student_results(tx, assignment, some)
        exported = await exported_students(tx, assignment.id, students)
        marked |= exported
        for student in students:
            key = student.student_id
            if key not in exported and student.status != "none":
                unexported[key] = sessions[key]
            elif key not in exported or not await _may_yet_do_worse(tx, assignment, key):
                erasable[key] = sessions[key]
    return ExpiredAttempts(erasable, unexported, marked & erasable.keys())


async def expiry_in(tx: Transaction, class_id: str, days: int) -> Expiry:
    """Count what a retention period would erase now, and what would wait for an export."""
    practice = select(func.count()).select_from(expired_practice(tx, class_id, days).subquery())
    erasable, unexported = await tx.scalar(practice) or 0, []
    for assignment in await assignments_of(tx, class_id):
        attempts = await expired_attempts(tx, assignment, days)
        erasable += sum(map(len, attempts.erasable.values()))
        if attempts.unexported:
            unexported.append((assignment.title, len(attempts.unexported)))
    return Expiry(days, erasable, tuple(unexported))


async def _may_yet_do_worse(tx: Transaction, assignment: AssignmentRow, student_id: str) -> bool:
    """Tell whether erasing a student's best attempt could let a later, worse one count."""
    if assignment.counts != "best":
        return False
    allowance = await allowance_of(tx, assignment, student_id)
    return tx.now <= allowance.due_at and allowance.used < allowance.attempts
