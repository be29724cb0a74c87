"""Reminding each student who has not handed in, some hours before their own due date.

No reminder is planned ahead, so there is nothing to cancel when a date moves.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import select, update

from bot.chat.platform import MissingRightError, PlaceGoneError
from bot.classroom.access import students_in
from bot.classroom.assignments.due_dates import write_due_date
from bot.classroom.assignments.notices import own_terms_card, translator_for
from bot.classroom.assignments.own_terms import own_due_date
from bot.classroom.assignments.rules import allowance_of
from bot.classroom.assignments.standing import students_handed_in
from bot.services import Services
from bot.store.assignments import AssignmentRow, GrantRow
from bot.store.classes import ClassRow, on_platforms
from bot.store.database import Transaction
from bot.store.jobs import JobRow
from bot.store.outbox import send_direct
from bot.store.sessions import SessionRow


async def request_reminders(services: Services, platforms: Sequence[str]) -> None:
    """Ask for a job wherever somebody's reminder has fallen due."""
    async with services.database.read() as tx:
        asked = select(JobRow.target).filter_by(kind="remind")
        live = (
            select(AssignmentRow, ClassRow.workspace, GrantRow)
            .join_from(AssignmentRow, ClassRow)
            .outerjoin(GrantRow, GrantRow.assignment_id == AssignmentRow.id)
            .where(AssignmentRow.remind_hours.is_not(None), AssignmentRow.is_announced)
            .where((AssignmentRow.due_at > tx.now) | (GrantRow.due_at > tx.now))
            .where(on_platforms(platforms), AssignmentRow.id.not_in(asked))
        )
        due = {
            assignment.id: workspace
            for assignment, workspace, grant in await tx.execute(live)
            if any(_is_time(assignment, own_due_date(assignment, e), tx.now) for e in (None, grant))
        }
    for assignment_id, workspace in due.items():
        async with services.database.write() as tx:
            # Only the process that is connected can ask who is in the class.
            tx.enqueue("remind", assignment_id, queue="delivery", workspace=workspace)


async def remind(services: Services, assignment_id: str) -> None:
    """Send the reminders that have fallen due since the last were sent."""
    async with services.database.read() as tx:
        classroom = await tx.scalar(
            select(ClassRow).join(AssignmentRow).where(AssignmentRow.id == assignment_id)
        )
    if classroom is None:
        return
    students = await _students(services, classroom)
    async with services.database.write() as tx:
        assignment = await tx.get(AssignmentRow, assignment_id, with_for_update={"key_share": True})
        if assignment is None:
            return
        grants = await tx.scalars(select(GrantRow).filter_by(assignment_id=assignment.id))
        own = {each.student_id: each for each in grants}
        for student_id in sorted(students - await students_handed_in(tx, assignment.id)):
            if _is_time(assignment, own_due_date(assignment, own.get(student_id)), tx.now):
                await _send(tx, assignment, classroom, student_id)
        assignment.reminded_to = tx.now


async def give_up_reminders(tx: Transaction, assignment_id: str, error: Exception) -> None:
    """Pass over these reminders, so that they are not asked for again and again."""
    await tx.execute(update(AssignmentRow).filter_by(id=assignment_id).values(reminded_to=tx.now))


def _is_time(assignment: AssignmentRow, due_at: datetime, now: datetime) -> bool:
    if assignment.remind_hours is None:
        return False
    remind_at = due_at - timedelta(hours=assignment.remind_hours)
    return (assignment.reminded_to or assignment.created_at) < remind_at <= now < due_at


async def _students(services: Services, classroom: ClassRow) -> set[str]:
    try:
        return {each.id for each in await students_in(services, classroom)}
    except PlaceGoneError:
        return set()
    except MissingRightError:
        # Where members cannot be listed, those who have worked in the class can still be found.
        known = select(SessionRow.student_id).filter_by(class_id=classroom.id).distinct()
        async with services.database.read() as tx:
            ids = (await tx.scalars(known)).all()
        return {each.id for each in await students_in(services, classroom, among=ids)}


async def _send(
    tx: Transaction, assignment: AssignmentRow, classroom: ClassRow, student_id: str
) -> None:
    own = await allowance_of(tx, assignment, student_id)
    t = await translator_for(tx, classroom, student_id)
    card = own_terms_card("schedule.reminder", assignment.frozen(), classroom, own, t)
    # A date that moves to another day earns another reminder, and one that moves an hour does not.
    day, _, _ = write_due_date(own.due_at, classroom.time_zone).partition(" ")
    key = f"reminder/{assignment.id}/{student_id}/{day}"
    await send_direct(tx, classroom.place.workspace, student_id, card, key=key)
