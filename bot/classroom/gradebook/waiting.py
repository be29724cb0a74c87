"""The claims that wait for a teacher, and what the teacher decides of them."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sqlalchemy import select

from bot.chat.events import Actor
from bot.classroom.access import Caller, taught_class
from bot.classroom.gradebook.claims import give_row, overrule
from bot.classroom.gradebook.names import Names, agrees
from bot.classroom.gradebook.roster import RosterEntry
from bot.errors import RefusalError
from bot.fingerprints import fingerprint
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.rosters import (
    ClaimRow,
    ClaimTriesRow,
    RosterRow,
    locked_roster,
    roster_of,
    waiting_claims,
)

Doubt = Literal["unknown", "taken", "contested", "overruled", "namesake", "other_name"]


@dataclass(frozen=True)
class WaitingClaim:
    """A claim as its teacher sees it."""

    id: str
    student: Actor
    key: str
    row: RosterEntry | None
    doubt: Doubt | None
    """Without one, the names agree and nobody else has a claim to the row."""


class Waiting(NamedTuple):
    """A class's waiting claims, those in doubt first."""

    class_id: str
    claims: tuple[WaitingClaim, ...]

    @property
    def likely(self) -> tuple[WaitingClaim, ...]:
        """Return those that can be confirmed together."""
        return tuple(each for each in self.claims if each.doubt is None)

    @property
    def fingerprint(self) -> str:
        """Return what changes when the likely claims, or the rows that they name, do."""
        return fingerprint(self.likely)


async def claims_waiting(caller: Caller, class_id: str | None) -> Waiting:
    """Return the claims that a teacher has yet to confirm or turn down."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.read() as tx:
        return await _waiting(tx, classroom, await roster_of(tx, classroom.id))


async def confirm_likely(caller: Caller, class_id: str | None, seen: str) -> int:
    """Confirm every claim that is in no doubt, if they are those that the teacher saw.

    The teacher has only the names to go by, so these get no more trust than a name gives.
    """
    classroom = await taught_class(caller, class_id)
    async with caller.database.write() as tx:
        roster = await locked_roster(tx, classroom.id)
        waiting = await _waiting(tx, classroom, roster)
        if waiting.fingerprint != seen:
            raise RefusalError("roster.waiting.changed")
        await _confirm(tx, classroom, roster, waiting.likely, by_name=True)
    return len(waiting.likely)


async def decide_claims(
    caller: Caller, class_id: str | None, confirmed: tuple[str, ...], turned_down: tuple[str, ...]
) -> None:
    """Confirm some claims and turn others down, by their ids: all of them, or none."""
    classroom = await taught_class(caller, class_id)
    if set(confirmed) & set(turned_down):
        raise RefusalError("roster.waiting.both")
    async with caller.database.write() as tx:
        roster = await locked_roster(tx, classroom.id)
        claims = {each.id: each for each in (await _waiting(tx, classroom, roster)).claims}
        if not claims.keys() >= {*confirmed, *turned_down}:
            raise RefusalError("roster.waiting.changed")
        await _confirm(tx, classroom, roster, [claims[each] for each in dict.fromkeys(confirmed)])
        for each in dict.fromkeys(turned_down):
            await tx.delete(await tx.get_one(ClaimRow, each))
            await overrule(tx, classroom, claims[each].student.id, "claim.turned_down")


async def _confirm(
    tx: Transaction,
    classroom: ClassRow,
    roster: list[RosterRow],
    claims: Sequence[WaitingClaim],
    *,
    by_name: bool = False,
) -> None:
    rows = {row.copy_as(RosterEntry): row for row in roster}
    for claim in claims:
        if claim.row is None:
            raise RefusalError("roster.no_such_row", typed=claim.key)
        if (row := rows.pop(claim.row, None)) is None:
            raise RefusalError("roster.waiting.same_row", name=claim.row.name)
        await give_row(tx, classroom, row, claim.student, by_name=by_name)


async def _waiting(tx: Transaction, classroom: ClassRow, roster: list[RosterRow]) -> Waiting:
    claims = await waiting_claims(tx, classroom.id)
    wrong = select(ClaimTriesRow.student_id).filter_by(class_id=classroom.id, is_overruled=True)
    overruled = set(await tx.scalars(wrong))
    return Waiting(classroom.id, await asyncio.to_thread(_weighed, claims, roster, overruled))


def _weighed(
    claims: list[ClaimRow], roster: list[RosterRow], overruled: set[str]
) -> tuple[WaitingClaim, ...]:
    entries = [row.copy_as(RosterEntry) for row in roster]
    rows = {key: each for each in entries for key in each.keys}
    claimants = Counter(rows.get(each.key) for each in claims)
    names = Names(each.name for each in entries)

    def doubt(claim: ClaimRow) -> Doubt | None:
        if (row := rows.get(claim.key)) is None:
            return "unknown"
        if row.student_id:
            return "taken"
        if claimants[row] > 1:
            return "contested"
        if names.is_shared(row.name):
            return "namesake"
        if not agrees(claim.claimed_as, row.name):
            return "other_name"
        return "overruled" if claim.student_id in overruled else None

    weighed = (
        WaitingClaim(e.id, Actor(e.student_id, e.claimed_as), e.key, rows.get(e.key), doubt(e))
        for e in claims
    )
    return tuple(sorted(weighed, key=lambda each: each.doubt is None))
