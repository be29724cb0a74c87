"""Matching people in the chat to rows of the roster. A nickname never matches anything."""

from typing import NamedTuple

from sqlalchemy import select

from bot.chat.events import Actor
from bot.classroom.access import Caller, attended_class, member_of, taught_class
from bot.classroom.gradebook import notices
from bot.classroom.gradebook.roster import RosterEntry, locked_roster
from bot.errors import RefusalError
from bot.library.roster import Enrolment, as_key
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.rosters import ClaimTriesRow, RosterRow

MAX_TRIES = 5


class Outcome(NamedTuple):
    """How a try at a claim ended. Only teachers may learn a taken row from an unknown one."""

    class_id: str
    is_claimed: bool
    tries_left: int


async def class_to_claim_in(caller: Caller, class_id: str | None) -> str:
    """Return the id of the class that a student means, unless they have nothing to try there."""
    classroom = await _attended(caller, class_id)
    async with caller.database.read() as tx:
        await _check_may_claim(tx, classroom, caller.actor)
    return classroom.id


async def claim_row(caller: Caller, class_id: str | None, typed: str) -> Outcome:
    """Claim the row with this id or email. A miss is returned, not raised, so that it commits."""
    classroom, student = await _attended(caller, class_id), caller.actor
    async with caller.database.write() as tx:
        roster = await locked_roster(tx, classroom.id)
        await _check_may_claim(tx, classroom, student)
        row = _row_with(roster, typed)
        if row and row.student_id is None:
            await _give(tx, row, student)
            return Outcome(classroom.id, True, 0)
        tries, t = await _tries(tx, classroom.id, student.id), classroom.translator
        tries.used += 1
        if row:
            news = t("roster.disputed", student=student.name, name=row.name, holder=row.claimed_as)
            await notices.alert_teachers(tx, classroom, news)
        elif tries.used == MAX_TRIES:
            news = t("roster.locked_out", student=student.name, name=classroom.name)
            await notices.alert_teachers(tx, classroom, news)
    return Outcome(classroom.id, False, MAX_TRIES - tries.used)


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
        if row.student_id and row.student_id != student.id:
            await notices.ask_again(tx, classroom, row.student_id)
        for each in roster:
            if each is row or each.student_id == student.id:
                await _free(tx, each)
        await tx.flush()
        await _give(tx, row, student)
    return row.copy_as(RosterEntry)


async def clear_row(caller: Caller, class_id: str | None, typed: str) -> RosterEntry:
    """Free a row, and ask whoever held it to claim theirs."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.write() as tx:
        row = _named_row(await locked_roster(tx, classroom.id), typed)
        if row.student_id is None:
            raise RefusalError("roster.not_claimed", name=row.name)
        await notices.ask_again(tx, classroom, row.student_id)
        await _free(tx, row)
    return row.copy_as(RosterEntry)


async def _attended(caller: Caller, class_id: str | None) -> ClassRow:
    if classroom := await attended_class(caller, class_id):
        return classroom
    raise RefusalError("claim.no_class")


async def _check_may_claim(tx: Transaction, classroom: ClassRow, student: Actor) -> None:
    """Refuse, before any id is looked at, someone who has nothing to try."""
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


async def _give(tx: Transaction, row: RosterRow, student: Actor) -> None:
    row.student_id, row.claimed_as, row.claimed_at = student.id, student.name, tx.now
    # Else claiming a row, erasing it and claiming the next would walk the roster.
    (await _tries(tx, row.class_id, student.id)).used = MAX_TRIES


async def _free(tx: Transaction, row: RosterRow) -> None:
    if row.student_id:
        (await _tries(tx, row.class_id, row.student_id)).used = 0
    row.student_id = row.claimed_as = row.claimed_at = None


async def _tries(tx: Transaction, class_id: str, student_id: str) -> ClaimTriesRow:
    await tx.add_once(ClaimTriesRow, class_id=class_id, student_id=student_id, used=0)
    return await tx.get_one(ClaimTriesRow, (class_id, student_id))
