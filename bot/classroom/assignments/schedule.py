"""An assignment's opening date, time limit and reminder, and announcing it when it opens."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import select

from bot.classroom.assignments.due_dates import is_written_as, read_due_date
from bot.classroom.assignments.notices import announcement, own_terms_card, translator_for
from bot.classroom.assignments.rules import allowance_of
from bot.errors import RefusalError
from bot.services import Services
from bot.store.assignments import AssignmentRow, GrantRow
from bot.store.classes import ClassRow, on_platforms
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.outbox import OutboxRow, PostRow, destination_of, send, send_direct

Minutes = Annotated[int, Field(ge=1, le=240)]
Hours = Annotated[int, Field(ge=1, le=336)]

_ANNOUNCED = "announced"


class Timing(BaseModel, frozen=True):
    """Left empty, an assignment opens at once, and has no time limit and no reminder."""

    opens: str = ""
    """As a teacher types it, in the class's time zone."""
    minutes: Minutes | None = None
    remind_hours: Hours | None = None


def set_timing(
    tx: Transaction, assignment: AssignmentRow, classroom: ClassRow, timing: Timing
) -> None:
    """Give an assignment its timing. Attempts under way keep the time that they were told."""
    zone, opens = classroom.time_zone, timing.opens
    assignment.minutes, assignment.remind_hours = timing.minutes, timing.remind_hours
    if opens and assignment.opens_at and is_written_as(assignment.opens_at, opens, zone):
        return
    if not assignment.is_announced:
        assignment.opens_at = read_due_date(opens, zone, tx.now, opens=True) if opens else None
    elif opens:
        raise RefusalError("schedule.open_already")


async def announce(
    tx: Transaction, assignment: AssignmentRow, classroom: ClassRow, teacher_id: str | None = None
) -> None:
    """Post a locked assignment that is new or has changed, unless it is yet to open."""
    if not assignment.has_opened(tx.now):
        return
    phrase = "assignment.changed" if assignment.is_announced else "assignment.new"
    card = announcement(assignment.frozen(), classroom.frozen(), phrase)
    key = f"{_ANNOUNCED}/{assignment.id}/{new_id()}"
    await send(tx, classroom.place, card, key=key, recipient=teacher_id)
    if not assignment.is_announced:
        assignment.is_announced, assignment.reminded_to = True, tx.now
        await tell_own_terms(tx, assignment, classroom)


async def announcement_id(tx: Transaction, assignment: AssignmentRow, classroom: ClassRow) -> str:
    """Return the platform's id of an assignment's latest card in its channel, if that is known."""
    query = select(PostRow.platform_id).join(OutboxRow)
    query = query.filter_by(destination=destination_of(classroom.place), state="sent")
    query = query.where(OutboxRow.key.startswith(f"{_ANNOUNCED}/{assignment.id}/"))
    return await tx.scalar(query.order_by(OutboxRow.id.desc()).limit(1)) or ""


async def tell_own_terms(tx: Transaction, assignment: AssignmentRow, classroom: ClassRow) -> None:
    """Write to each student for whom the channel's card is not the whole truth."""
    workspace = classroom.place.workspace
    common = assignment.due_at, assignment.attempts, assignment.minutes, assignment.speech
    students = select(GrantRow.student_id).filter_by(assignment_id=assignment.id)
    for student_id in (await tx.scalars(students)).all():
        own = await allowance_of(tx, assignment, student_id)
        if (own.due_at, own.attempts, own.minutes, own.speech) != common and own.due_at > tx.now:
            t = await translator_for(tx, classroom, student_id)
            card = own_terms_card("schedule.own_terms", assignment.frozen(), classroom, own, t)
            await send_direct(tx, workspace, student_id, card)


async def open_assignments(services: Services, platforms: Sequence[str]) -> None:
    """Announce each assignment whose opening date has come."""
    async with services.database.read() as tx:
        waiting = select(AssignmentRow.id).filter_by(is_announced=False).join(ClassRow)
        waiting = waiting.where(AssignmentRow.opens_at <= tx.now, on_platforms(platforms))
        ids = (await tx.scalars(waiting)).all()
    for each in ids:
        async with services.database.write() as tx:
            assignment = await tx.get(AssignmentRow, each, with_for_update={"key_share": True})
            if assignment and not assignment.is_announced:
                await announce(tx, assignment, await tx.get_one(ClassRow, assignment.class_id))
