"""Erasing sessions at the end of a class's retention period, a few at a time."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, select

from bot.classroom.access import Caller, taught_assignment
from bot.classroom.classes.limits import forget_earlier_use
from bot.classroom.lms.upkeep import forget_sent_marks
from bot.classroom.privacy.erasure import erase_sessions, lock_sessions
from bot.classroom.privacy.expiry import expired_attempts, expired_practice, is_expired
from bot.classroom.privacy.exported_marks import forget_exports
from bot.classroom.privacy.kept_marks import keep_for_the_term
from bot.classroom.privacy.notices import tell_of_unexported
from bot.classroom.privacy.pacing import in_batches
from bot.errors import RefusalError
from bot.services import Services
from bot.store.assignments import AssignmentRow, AttemptRow, assignments_of
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.marks import KeptMarkRow
from bot.store.scrubbing import scrub
from bot.store.sessions import SessionRow
from bot.store.uploads import expire_uploads

# Everyone else's turn waits behind each transaction.
_SESSIONS_AT_ONCE = 20
_STUDENTS_AT_ONCE = 5
_DAYS_OF_A_MARK = 365
"""A kept mark must outlast any term, however short the period."""


@dataclass(frozen=True)
class Unexported:
    """An assignment's expired attempts whose marks were never exported as they stand."""

    title: str
    students: int
    is_erased: bool


async def apply_retention(services: Services) -> None:
    """Erase what has outlived its time, and finish any erasure that was held up."""
    try:
        async with services.database.write() as tx:
            await expire_uploads(tx)
            await forget_earlier_use(tx)
            classes = list(await tx.scalars(select(ClassRow).where(ClassRow.retention_days > 0)))
        for classroom in classes:
            await _apply_to_class(services, classroom.id, classroom.retention_days or 0)
    finally:
        await scrub(services.database)


async def erase_unexported(caller: Caller, assignment_id: str, agreed: str | None) -> Unexported:
    """Count the students whose expired attempts wait for an export.

    If that is the number agreed to, erase the attempts without one.
    """
    assignment, classroom = await taught_assignment(caller, assignment_id)
    days = classroom.retention_days
    async with caller.database.read() as tx:
        students = list((await expired_attempts(tx, assignment, days)).unexported) if days else []
    if not days or not students:
        raise RefusalError("retention.none_waiting", title=assignment.title)
    if is_agreed := agreed == str(len(students)):
        await _erase_attempts(caller.services, assignment, days, students, unexported=True)
        await scrub(caller.database)
    return Unexported(assignment.title, len(students), is_agreed)


async def _apply_to_class(services: Services, class_id: str, days: int) -> None:
    database = services.database
    async with database.read() as tx:
        practice = list(await tx.scalars(expired_practice(tx, class_id, days)))
        assignments = await assignments_of(tx, class_id)
    async for ids in in_batches(practice, _SESSIONS_AT_ONCE):
        async with database.write() as tx:
            if not await _still_keeps(tx, class_id, days):
                return
            await lock_sessions(tx, SessionRow.id.in_(ids))
            still = SessionRow.id.in_(ids) & is_expired(tx, days)
            erased = await erase_sessions(tx, still)
        _delete_downloads(services, erased)
    for assignment in assignments:
        async with database.read() as tx:
            attempts = await expired_attempts(tx, assignment, days)
        await _erase_attempts(services, assignment, days, list(attempts.erasable))
        async with database.write() as tx:
            if not await _still_keeps(tx, class_id, days):
                return
            kept = delete(KeptMarkRow).filter_by(assignment_id=assignment.id, is_exported=True)
            oldest = tx.now - timedelta(days=max(days, _DAYS_OF_A_MARK))
            await tx.execute(kept.where(KeptMarkRow.at < oldest))
            await forget_sent_marks(tx, assignment.id, oldest)
            if attempts.unexported:
                await tell_of_unexported(tx, assignment, len(attempts.unexported))


async def _erase_attempts(
    services: Services,
    assignment: AssignmentRow,
    days: int,
    students: Sequence[str],
    *,
    unexported: bool = False,
) -> None:
    async for some in in_batches(students, _STUDENTS_AT_ONCE):
        async with services.database.write() as tx:
            if not await _still_keeps(tx, assignment.class_id, days):
                return
            # Sorted again under the locks: a teacher may have changed a mark, or the terms.
            await lock_sessions(tx, _attempts_by(assignment, some))
            current = await tx.get_one(AssignmentRow, assignment.id)
            attempts = await expired_attempts(tx, current, days, some)
            chosen = attempts.unexported if unexported else attempts.erasable
            ids = [each for sessions in chosen.values() for each in sessions]
            erased = await erase_sessions(tx, SessionRow.id.in_(ids))
            if unexported:
                # An earlier mark must not stand in for the one that is given up.
                earlier = delete(KeptMarkRow).filter_by(
                    assignment_id=current.id, standing="expired"
                )
                await tx.execute(earlier.where(KeptMarkRow.student_id.in_(list(chosen))))
            else:
                await keep_for_the_term(tx, assignment.id, attempts.marked)
            await forget_exports(tx, assignment.id, list(chosen))
        _delete_downloads(services, erased)


async def _still_keeps(tx: Transaction, class_id: str, days: int) -> bool:
    """Tell whether the period is as it was, so that a teacher who changes it stops the erasing."""
    return await tx.scalar(select(ClassRow.retention_days).filter_by(id=class_id)) == days


def _attempts_by(assignment: AssignmentRow, students: Collection[str]) -> ColumnElement[bool]:
    attempts = select(AttemptRow.session_id).filter_by(assignment_id=assignment.id)
    return SessionRow.id.in_(attempts.where(AttemptRow.student_id.in_(students)))


def _delete_downloads(services: Services, session_ids: Collection[str]) -> None:
    for file in services.downloads.glob("*"):
        if any(each in file.name for each in session_ids):
            file.unlink(missing_ok=True)
