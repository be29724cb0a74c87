"""Matching people in the chat to rows of the roster. A typed id alone matches nobody."""

import asyncio
from typing import Literal, NamedTuple

from sqlalchemy import delete, select

from bot.chat.events import Actor
from bot.classroom.access import Caller, attended_class, member_of, taught_class
from bot.classroom.gradebook import notices
from bot.classroom.gradebook.names import Names, is_full_name
from bot.classroom.gradebook.roster import RosterEntry
from bot.classroom.privacy.exported_marks import forget_exports_in_class
from bot.errors import RefusalError
from bot.library.roster import Enrolment
from bot.library.words import as_key
from bot.store.classes import ClassRow
from bot.store.courses import MemberRow, course_of
from bot.store.database import Transaction
from bot.store.rosters import ClaimRow, ClaimTriesRow, RosterRow, locked_roster, waiting_claims

MAX_TRIES = 5


class Outcome(NamedTuple):
    """How a try at a claim ended. One that waits ends alike for a free, taken or unknown id."""

    class_id: str
    confirmed_by: Literal["email", "name"] | None
    tries_left: int


async def class_to_claim_in(caller: Caller, class_id: str | None) -> str:
    """Return the id of the class that a student means, unless they have nothing to try there."""
    classroom = await _attended(caller, class_id)
    async with caller.database.read() as tx:
        await _check_may_claim(tx, classroom, caller.actor)
    return classroom.id


async def claim_row(caller: Caller, class_id: str | None, typed: str) -> Outcome:
    """Claim the row with this id or email. Unless the account confirms it, the claim waits."""
    classroom, student = await _attended(caller, class_id), caller.actor
    async with caller.database.write() as tx:
        roster = await locked_roster(tx, classroom.id)
        await _check_may_claim(tx, classroom, student)
        tries = await _tries(tx, classroom.id, student.id)
        tries.used += 1
        await tx.execute(delete(ClaimRow).filter_by(class_id=classroom.id, student_id=student.id))
        if await _claim_by_email(tx, classroom, roster, student):
            return Outcome(classroom.id, "email", 0)
        row = None if tries.is_overruled else _row_with(roster, typed)
        if row and await _claim_by_name(tx, classroom, roster, row, student):
            return Outcome(classroom.id, "name", 0)
        _add_claim(tx, classroom, student, key=as_key(typed), typed=typed)
        await tx.flush()
        oldest, *_ = await waiting_claims(tx, classroom.id)
        await notices.ask_teachers(tx, classroom, oldest.id)
    return Outcome(classroom.id, None, MAX_TRIES - tries.used)


async def match_row(
    caller: Caller, class_id: str | None, typed: str, student_id: str
) -> RosterEntry:
    """Give a row to a student on a teacher's word, whatever either was matched with before."""
    classroom = await taught_class(caller, class_id)
    student = await member_of(caller, classroom, student_id)
    if student is None:
        raise RefusalError("assignment.not_in_class")
    async with caller.database.write() as tx:
        roster = await locked_roster(tx, classroom.id)
        row = _named_row(roster, typed)
        for each in roster:
            if each.student_id == student.id and each is not row:
                await _take_row_back(tx, classroom, each)
        await tx.flush()
        await give_row(tx, classroom, row, student)
    return row.copy_as(RosterEntry)


async def clear_row(caller: Caller, class_id: str | None, typed: str) -> RosterEntry:
    """Free a row, and ask whoever held it to claim theirs."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.write() as tx:
        row = _named_row(await locked_roster(tx, classroom.id), typed)
        if row.student_id is None:
            raise RefusalError("roster.not_claimed", name=row.name)
        await overrule(tx, classroom, row.student_id, "claim.lost")
        await _take_row_back(tx, classroom, row)
    return row.copy_as(RosterEntry)


async def give_row(
    tx: Transaction, classroom: ClassRow, row: RosterRow, student: Actor, *, by_name: bool = False
) -> None:
    """Match a student who holds no other row with this one. Tell whoever waited or loses it."""
    if row.student_id and row.student_id != student.id:
        await overrule(tx, classroom, row.student_id, "claim.lost")
        await _take_row_back(tx, classroom, row)
    waiting = delete(ClaimRow).filter_by(class_id=classroom.id, student_id=student.id)
    if await tx.scalar(waiting.returning(ClaimRow.id)):
        await notices.tell_confirmed(tx, classroom, student.id)
    row.student_id, row.claimed_as, row.claimed_at = student.id, student.name, tx.now
    row.is_by_name = by_name


async def overrule(tx: Transaction, classroom: ClassRow, student_id: str, phrase: str) -> None:
    """Ask a student whose claim was found wrong to claim again. Their name no longer confirms."""
    tries = await _tries(tx, classroom.id, student_id)
    tries.used, tries.is_overruled = 0, True
    await notices.ask_again(tx, classroom, student_id, phrase)


async def _take_row_back(tx: Transaction, classroom: ClassRow, row: RosterRow) -> None:
    """Free a row. Marks that were exported under it may have gone to the wrong person."""
    if titles := await forget_exports_in_class(tx, classroom.id, row.student_id or ""):
        await notices.tell_of_wrong_row(tx, classroom, row.copy_as(Enrolment), titles)
    row.free()


async def _claim_by_email(
    tx: Transaction, classroom: ClassRow, roster: list[RosterRow], student: Actor
) -> bool:
    """Give a student the row with their account's address, whatever they typed."""
    row = _row_with(roster, student.email) if student.email else None
    if row is None or (row.student_id and not row.is_by_name):
        return False
    await give_row(tx, classroom, row, student)
    return True


async def _claim_by_name(
    tx: Transaction, classroom: ClassRow, roster: list[RosterRow], row: RosterRow, student: Actor
) -> bool:
    """Give a student a row that bears their full name, if nobody else answers to that name."""
    if not is_full_name(student.name, row.name):
        return False
    names = await asyncio.to_thread(Names, [each.name for each in roster])
    if not names.singles_out(student.name, row.name):
        return False
    keys = row.copy_as(Enrolment).keys
    if row.student_id and row.is_by_name:
        # One of the two has taken the other's name, and coming first does not say which.
        _add_claim(tx, classroom, Actor(row.student_id, row.claimed_as or ""), key=min(keys))
        await _take_row_back(tx, classroom, row)
        return False
    rivals = (each for each in await waiting_claims(tx, classroom.id) if each.key in keys)
    if row.student_id or any(is_full_name(each.claimed_as, row.name) for each in rivals):
        return False
    await give_row(tx, classroom, row, student, by_name=True)
    return True


def _add_claim(
    tx: Transaction, classroom: ClassRow, student: Actor, *, key: str, typed: str = ""
) -> None:
    who = {"student_id": student.id, "claimed_as": student.name, "claimed_at": tx.now}
    tx.add(ClaimRow(class_id=classroom.id, key=key, typed=typed, **who))


async def _attended(caller: Caller, class_id: str | None) -> ClassRow:
    if classroom := await attended_class(caller, class_id):
        return classroom
    raise RefusalError("claim.no_class")


async def _check_may_claim(tx: Transaction, classroom: ClassRow, student: Actor) -> None:
    """Refuse, before any id is looked at, someone who has nothing to try."""
    if course := await course_of(tx, classroom.id):
        # No claim sends a mark to the course, so one must not seem to.
        linked = select(MemberRow.id).filter_by(course_id=course.id, user_id=student.id)
        if await tx.scalar(linked.limit(1)) is None:
            raise RefusalError("lms.link.instead_of_claim", course=course.name_beside(classroom))
    rows = select(RosterRow.id).filter_by(class_id=classroom.id).limit(1)
    if await tx.scalar(rows) is None:
        raise RefusalError("claim.no_roster")
    if await tx.scalar(rows.filter_by(student_id=student.id)) is not None:
        raise RefusalError("claim.already")
    tries = await tx.get(ClaimTriesRow, (classroom.id, student.id))
    if tries and tries.used >= MAX_TRIES:
        raise RefusalError("claim.no_tries")


def _row_with(roster: list[RosterRow], typed: str) -> RosterRow | None:
    key = as_key(typed)
    return next((row for row in roster if key in row.copy_as(Enrolment).keys), None)


def _named_row(roster: list[RosterRow], typed: str) -> RosterRow:
    if row := _row_with(roster, typed):
        return row
    raise RefusalError("roster.no_such_row", typed=typed)


async def _tries(tx: Transaction, class_id: str, student_id: str) -> ClaimTriesRow:
    await tx.add_once(ClaimTriesRow, class_id=class_id, student_id=student_id, used=0)
    return await tx.get_one(ClaimTriesRow, (class_id, student_id))
