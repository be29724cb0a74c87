"""What a student has in all of a class's assignments. Only they and their teachers know of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import select

from bot.chat.events import Workspace
from bot.classroom.access import Caller, member_of, taught_class
from bot.classroom.assignments.extensions import (
    ExtraAttempts,
)
from bot.classroom.assignments.notices import accommodation_card, translator_for
from bot.classroom.assignments.own_terms import combine, grant_row
from bot.classroom.assignments.rules import allowance_of
from bot.classroom.assignments.standing import student_names
from bot.classroom.review.conflicts import ConflictError
from bot.entities import Classroom
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.words import fold
from bot.store.assignments import AccommodationRow, AssignmentRow, assignments_of
from bot.store.classes import ClassRow, lock_class
from bot.store.database import Transaction
from bot.store.outbox import send_direct

ExtraTime = Annotated[int, Field(ge=0, le=300)]
ExtraDays = Annotated[int, Field(ge=0, le=60)]


class Accommodation(BaseModel, frozen=True, from_attributes=True):
    """Extra time as a percentage of a time limit, extra days, and extra attempts."""

    extra_time: ExtraTime = 0
    extra_days: ExtraDays = 0
    extra_attempts: ExtraAttempts = 0

    @property
    def amounts(self) -> dict[str, int]:
        """Return those that are not zero, by name."""
        return {name: n for name in Accommodation.model_fields if (n := getattr(self, name))}

    @property
    def fingerprint(self) -> str:
        """Name what it gives, so that nobody replaces it unseen. Nothing has an empty name."""
        return f"{self.extra_time}.{self.extra_days}.{self.extra_attempts}" if self.amounts else ""

    def in_words(self, t: Translator) -> str:
        """Say what it gives."""
        parts = (t(f"accommodation.{name}", count=n) for name, n in self.amounts.items())
        return ", ".join(parts) or t("accommodation.nothing")


@dataclass(frozen=True)
class ClassAccommodations:
    """A class's accommodations and its students' names, each by the student's id."""

    classroom: Classroom
    given: Mapping[str, Accommodation]
    students: Mapping[str, str]
    members_unknown: RefusalError | None


async def class_accommodations(caller: Caller, class_id: str | None) -> ClassAccommodations:
    """List who has what, by name."""
    classroom = await taught_class(caller, class_id)
    students, unknown = await student_names(caller, classroom)
    async with caller.database.read() as tx:
        rows = (await tx.scalars(select(AccommodationRow).filter_by(class_id=classroom.id))).all()
    by_name = sorted(rows, key=lambda each: fold(students.get(each.student_id, "")))
    given = {each.student_id: Accommodation.model_validate(each) for each in by_name}
    return ClassAccommodations(classroom.frozen(), given, students, unknown)


async def set_accommodation(
    caller: Caller, class_id: str | None, student_id: str, wanted: Accommodation, seen: str
) -> None:
    """Replace the accommodation whose fingerprint is ``seen``, and tell its student alone."""
    classroom = await taught_class(caller, class_id)
    is_member = await member_of(caller, classroom, student_id) is not None
    if wanted.amounts and not is_member:
        raise RefusalError("assignment.not_in_class")
    if student_id == caller.actor.id and not caller.teaches_themselves:
        raise RefusalError("accommodation.not_your_own")
    async with caller.database.write() as tx:
        await lock_class(tx, classroom.id)
        row = await tx.get(AccommodationRow, (classroom.id, student_id))
        present = Accommodation.model_validate(row or {})
        if not (row or wanted.amounts):
            raise RefusalError("accommodation.empty")
        if present.fingerprint == wanted.fingerprint:
            return
        if present.fingerprint != seen:
            raise ConflictError("accommodation.conflict", present=present.in_words(caller.t))
        await _replace(tx, classroom, student_id, wanted)
        if is_member:
            t = await translator_for(tx, classroom, student_id)
            card = accommodation_card(classroom.name, wanted.in_words(t), t)
            await send_direct(tx, classroom.place.workspace, student_id, card)


async def erase_accommodations(tx: Transaction, workspace: Workspace, student_id: str) -> None:
    """Remove a student's accommodations from all of a workspace's classes."""
    theirs = select(ClassRow).filter_by(workspace=workspace.key).order_by(ClassRow.id)
    theirs = theirs.join(AccommodationRow).filter_by(student_id=student_id)
    for classroom in (await tx.scalars(theirs)).all():
        await lock_class(tx, classroom.id)
        await _replace(tx, classroom, student_id, Accommodation())


async def _replace(
    tx: Transaction, classroom: ClassRow, student_id: str, wanted: Accommodation
) -> None:
    key = {"class_id": classroom.id, "student_id": student_id}
    amounts = wanted.model_dump(include=set(Accommodation.model_fields))
    before = await tx.get(AccommodationRow, key)
    loses_days = before is not None and before.extra_days > wanted.extra_days
    row = await tx.merge(AccommodationRow(**key, **amounts))
    if not wanted.amounts:
        await tx.delete(row)
    await tx.flush()
    for assignment in await assignments_of(tx, classroom.id):
        await _keep_what_is_used(tx, assignment, student_id, wanted, loses_days=loses_days)
        await combine(tx, assignment, classroom, student_id)


async def _keep_what_is_used(
    tx: Transaction,
    assignment: AssignmentRow,
    student_id: str,
    wanted: Accommodation,
    *,
    loses_days: bool,
) -> None:
    """Turn what a student has relied on into an extension, so that no past work becomes late."""
    had = await allowance_of(tx, assignment, student_id)
    if not had.used:
        return
    grant = await grant_row(tx, assignment, student_id)
    needed = min(had.used, had.attempts) - assignment.attempts - wanted.extra_attempts
    grant.granted_attempts = max(grant.granted_attempts, needed)
    if loses_days and assignment.due_at < tx.now:
        grant.granted_due_at = grant.due_at
