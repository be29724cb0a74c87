"""Settling many blanks as a job, since a page cannot wait for a whole class."""

from typing import NamedTuple

from sqlalchemy import delete, func, select, update

from bot.chat.events import Actor
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.review.blanks import BlanksRef, by_session, chosen_blanks, settle_attempt
from bot.entities import Assignment, Classroom
from bot.services import Services
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.review import SettlingRow
from grading.marks import Settlement


class Settling(NamedTuple):
    """How many of an assignment's attempts are having blanks settled, and how many are done."""

    classroom: Classroom
    assignment: Assignment
    size: int
    done: int


async def begin_settling(
    caller: Caller, ref: BlanksRef, settlement: Settlement, reason: str
) -> None:
    """Have the blanks that a teacher chose settled, unless the list has changed."""
    assignment, classroom = await access.taught_assignment(caller, ref.assignment)
    blanks, teacher = by_session(await chosen_blanks(caller, ref)), caller.actor
    row = SettlingRow(
        id=new_id(),
        assignment_id=assignment.id,
        blanks=blanks,
        size=len(blanks),
        settlement=settlement,
        reason=reason,
        teacher_id=teacher.id,
        teacher_name=teacher.name,
    )
    async with caller.database.write() as tx:
        tx.add(row)
        # It calls no model, and so must not wait behind a regrade.
        tx.enqueue("settle", row.id, queue="delivery", workspace=classroom.workspace)


async def settling_of(caller: Caller, assignment_id: str) -> Settling:
    """Tell a teacher how far the settling has come. With none under way, the size is zero."""
    assignment, classroom = await access.taught_assignment(caller, assignment_id)
    query = select(func.sum(SettlingRow.size), func.sum(SettlingRow.done))
    async with caller.database.read() as tx:
        size, done = (await tx.execute(query.filter_by(assignment_id=assignment.id))).one()
    return Settling(classroom.frozen(), assignment.frozen(), size or 0, done or 0)


async def carry_out_settling(services: Services, settling_id: str) -> None:
    """Settle one attempt after another, from where an earlier run stopped."""
    async with services.database.read() as tx:
        if (row := await tx.get(SettlingRow, settling_id)) is None:
            return
    teacher, step = Actor(row.teacher_id, row.teacher_name), update(SettlingRow)
    for done, (session_id, criteria) in list(enumerate(row.blanks.items(), 1))[row.done :]:
        async with services.database.write() as tx:
            await settle_attempt(tx, session_id, criteria, teacher, row.settlement, row.reason)
            await tx.execute(step.filter_by(id=settling_id).values(done=done))
    async with services.database.write() as tx:
        await tx.execute(delete(SettlingRow).filter_by(id=settling_id))


async def give_up_settling(tx: Transaction, settling_id: str, error: Exception) -> None:
    """Let the page list the blanks that are left."""
    await tx.execute(delete(SettlingRow).filter_by(id=settling_id))
