"""Giving one student a later due date, more attempts or the choice to speak, at one assignment."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from bot.chat.events import Actor
from bot.classroom.access import Caller, member_of, taught_assignment
from bot.classroom.assignments.due_dates import read_due_date, write_due_date
from bot.classroom.assignments.manage import lock_terms
from bot.classroom.assignments.notices import grant_card
from bot.classroom.assignments.own_terms import combine, grant_row
from bot.classroom.assignments.rules import Grant, allowance_of
from bot.errors import RefusalError
from bot.store.assignments import (
    AssignmentRow,
)
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.outbox import send_direct

ExtraAttempts = Annotated[int, Field(ge=0, le=99)]


class Extension(BaseModel, frozen=True, extra="forbid"):
    """A student's id, with what is to change for them. Attempts are on top of those they have."""

    student: str
    due: str | None = None
    extra_attempts: ExtraAttempts = 0
    may_speak_or_type: bool | None = None
    version: int = 0
    """That of the student's earlier exception, once this teacher has been shown it."""


@dataclass(frozen=True)
class EarlierGrant:
    """Another teacher's exception, and the extension that would now be made on top of it."""

    grant: Grant
    extension: Extension


async def grant_extension(
    caller: Caller, assignment_id: str, extension: Extension
) -> Grant | EarlierGrant:
    """Make the exception and tell the student alone, unless there is one to be shown first."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    student = await member_of(caller, classroom, extension.student)
    if student is None:
        raise RefusalError("assignment.not_in_class")
    if student.id == caller.actor.id and not caller.teaches_themselves:
        raise RefusalError("rights.own_attempt")
    if not (extension.due or extension.extra_attempts or extension.may_speak_or_type is not None):
        raise RefusalError("assignment.nothing_granted")
    zone = classroom.time_zone
    async with caller.database.write() as tx:
        assignment = await lock_terms(tx, assignment)
        due_at = read_due_date(extension.due, zone, tx.now) if extension.due else None
        row = await grant_row(tx, assignment, student.id)
        if row.teacher_id != caller.actor.id and row.version not in (0, extension.version):
            again = {"version": row.version, "due": due_at and write_due_date(due_at, zone)}
            earlier = await _grant(tx, assignment, classroom, student)
            return EarlierGrant(earlier, extension.model_copy(update=again))
        row.teacher_id, row.version = caller.actor.id, row.version + 1
        row.granted_due_at = due_at or row.granted_due_at
        row.granted_attempts += extension.extra_attempts
        if extension.may_speak_or_type is not None:
            row.may_speak_or_type = extension.may_speak_or_type
        await combine(tx, assignment, classroom, student.id)
        grant = await _grant(tx, assignment, classroom, student)
        if grant.due_at < tx.now:
            raise RefusalError("assignment.grant_needs_date")
        # Otherwise they are told when it opens.
        if assignment.is_announced:
            card = grant_card(grant, classroom.translator)
            await send_direct(tx, classroom.place.workspace, student.id, card)
    return grant


async def _grant(
    tx: Transaction, assignment: AssignmentRow, classroom: ClassRow, student: Actor
) -> Grant:
    own = await allowance_of(tx, assignment, student.id)
    left = max(own.attempts - own.used, 0)
    return Grant(
        assignment.frozen(), classroom.frozen(), student.name, own.due_at, left, own.speech
    )
