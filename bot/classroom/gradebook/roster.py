"""A class's roster, and replacing it without losing the claims that still fit."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import delete, update

from bot.classroom.access import Caller, taught_class
from bot.classroom.gradebook import notices
from bot.classroom.gradebook.names import Names, is_found
from bot.entities import Classroom
from bot.library.roster import Enrolment, Roster, read_roster
from bot.library.words import as_key, fold
from bot.store.courses import course_of, request_roster
from bot.store.database import Transaction
from bot.store.rosters import ClaimTriesRow, RosterRow, locked_roster, roster_of

_UNCLAIMED = {"student_id": None, "claimed_as": None, "claimed_at": None, "is_by_name": False}


@dataclass(frozen=True)
class RosterEntry(Enrolment):
    """A row of a class's roster, with whoever has a confirmed claim to it."""

    class_id: str = ""
    student_id: str | None = None
    claimed_as: str | None = None
    is_by_name: bool = False
    group_name: str = ""

    def fits(self, search: str) -> bool:
        """Tell whether a search finds this row, by a name or an id."""
        return is_found(search, self.name, self.claimed_as, self.number, self.email, self.login)


@dataclass(frozen=True)
class Replacement:
    """A new roster, and what it did to the old one's claims."""

    read: Roster
    kept: int
    lost: tuple[RosterEntry, ...]
    """The old rows whose claims match nothing now."""
    newcomers: int
    """Rows that the old roster did not have."""


async def class_roster(
    caller: Caller, class_id: str | None
) -> tuple[Classroom, tuple[RosterEntry, ...]]:
    """Return a class, and who has claimed what in it."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.read() as tx:
        return classroom.frozen(), await entries_of(tx, classroom.id)


async def preview_roster(
    caller: Caller, class_id: str, name: str, data: bytes
) -> tuple[Classroom, Replacement]:
    """Say what uploading a file would do."""
    classroom = await taught_class(caller, class_id)
    read = await asyncio.to_thread(read_roster, name, data)
    async with caller.database.read() as tx:
        old = await roster_of(tx, classroom.id)
    change, _ = await asyncio.to_thread(_plan, old, read)
    async with caller.database.read() as tx:
        return classroom.frozen(), await _unless_in_course(tx, classroom.id, change)


async def upload_roster(
    caller: Caller, class_id: str | None, name: str, data: bytes
) -> Replacement:
    """Put a file's roster in the old one's place, and ask for the claims that are missing."""
    classroom = await taught_class(caller, class_id)
    read = await asyncio.to_thread(read_roster, name, data)
    async with caller.database.write() as tx:
        change = await _replace(tx, classroom.id, read)
        change = await _unless_in_course(tx, classroom.id, change)
        await request_roster(tx, classroom.id)
        if change.newcomers:
            await notices.invite_claims(tx, classroom, caller.actor.id)
        for student_id in filter(None, (each.student_id for each in change.lost)):
            await notices.ask_again(tx, classroom, student_id, "claim.lost")
    return change


async def entries_of(tx: Transaction, class_id: str) -> tuple[RosterEntry, ...]:
    """Return a class's roster as use-cases hand it out."""
    return tuple(row.copy_as(RosterEntry) for row in await roster_of(tx, class_id))


async def _unless_in_course(tx: Transaction, class_id: str, change: Replacement) -> Replacement:
    """Ask nobody to claim in a class whose course gives them their rows again."""
    return replace(change, newcomers=0, lost=()) if await course_of(tx, class_id) else change


async def _replace(tx: Transaction, class_id: str, read: Roster) -> Replacement:
    change, carried = await asyncio.to_thread(_plan, await locked_roster(tx, class_id), read)
    await tx.execute(delete(RosterRow).filter_by(class_id=class_id))
    for each, columns in carried.items():
        tx.add_at_commit(RosterRow, class_id=class_id, **vars(each), **columns)
    # Whoever was missing from the old file may have spent their tries on the right answer.
    await tx.execute(update(ClaimTriesRow).filter_by(class_id=class_id).values(used=0))
    return change


def _plan(
    old: Sequence[RosterRow], read: Roster
) -> tuple[Replacement, dict[Enrolment, dict[str, object]]]:
    """Keep each claim that still fits exactly one row. Say what each new row takes from the old."""
    heirs, claimed = _heirs(old, read.students), [row for row in old if row.student_id]
    kept = _kept(claimed, heirs, read.students)
    groups = {heir: row.group_name for row, heir in heirs.items()}
    carried: dict[Enrolment, dict[str, object]] = {}
    for each in read.students:
        claim = {key: getattr(kept.get(each), key, empty) for key, empty in _UNCLAIMED.items()}
        carried[each] = claim | {"group_name": groups.get(each, "")}
    keepers = {row.student_id for row in kept.values()}
    lost = tuple(row.copy_as(RosterEntry) for row in claimed if row.student_id not in keepers)
    newcomers = len(set(read.students) - set(heirs.values()))
    return Replacement(read, len(kept), lost, newcomers), carried


def _kept(
    claimed: Sequence[RosterRow], heirs: dict[RosterRow, Enrolment], new: Sequence[Enrolment]
) -> dict[Enrolment, RosterRow]:
    claimants, names = Counter(map(heirs.get, claimed)), Names(each.name for each in new)
    return {
        heir: row
        for row in claimed
        if (heir := heirs.get(row)) and claimants[heir] == 1
        # The new roster may bring a namesake.
        if not row.is_by_name or not names.is_shared(heir.name)
    }


def _heirs(old: Sequence[RosterRow], new: Sequence[Enrolment]) -> dict[RosterRow, Enrolment]:
    by_id = {key: each for each in new for key in _ids(each)}
    return {row: heir for row in old if (heir := _heir(row.copy_as(Enrolment), by_id))}


def _ids(student: Enrolment) -> frozenset[str]:
    # A stored row may have the # that Brightspace puts before an id.
    keys = frozenset(key.removeprefix("#") for key in student.keys)
    return keys | ({f"canvas {student.canvas_id}"} if student.canvas_id else set())


def _heir(old: Enrolment, by_id: dict[str, Enrolment]) -> Enrolment | None:
    candidates = {by_id[key] for key in _ids(old) if key in by_id}
    if len(candidates) != 1:
        return None
    [new] = candidates
    # A list that numbers its lines can pass an “id” to someone else, so a number is not proof.
    was, now = set(fold(old.name).split()), set(fold(new.name).split())
    agrees = (
        was <= now
        or now <= was
        or (old.email and as_key(old.email) == as_key(new.email))
        or (old.canvas_id and old.canvas_id == new.canvas_id)
    )
    return new if agrees else None
