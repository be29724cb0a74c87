"""Who is in a class's term, by what name, and in which group."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import delete, func, select

from bot.classroom.access import Caller, students_of, taught_class
from bot.classroom.gradebook.doubts import match_doubts
from bot.classroom.gradebook.names import is_found
from bot.classroom.gradebook.roster import RosterEntry, entries_of
from bot.errors import RefusalError
from bot.library.words import fold
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.classes import ClassRow
from bot.store.rosters import ClaimRow, StudentGroupRow, locked_roster, waiting_claims
from bot.store.sessions import SessionRow

MAX_GROUP_CHARACTERS = 60
_NAMES = (
    select(AttemptRow.student_id, SessionRow.student_name)
    .join_from(AttemptRow, AssignmentRow)
    .outerjoin_from(AttemptRow, SessionRow)
    .where(AttemptRow.used | (SessionRow.state != "cancelled"))
    .group_by(AttemptRow.student_id, SessionRow.student_name)
    .order_by(func.max(AttemptRow.id))
)


class Student(NamedTuple):
    """Someone in the chat, a row of the roster, or the two matched."""

    id: str | None
    """The platform's. A row that nobody holds has none."""
    name: str
    chat_name: str
    group: str
    row: RosterEntry | None
    doubt: str | None
    """Why their marks cannot be handed in under a row of the roster."""

    @property
    def key(self) -> str:
        """Return what picks them out in a form."""
        return self.id or f"row {self.row.known_by if self.row else ''}"

    def fits(self, search: str) -> bool:
        """Tell whether a search finds them, by a name or an id."""
        return is_found(search, self.chat_name) or bool(self.row and self.row.fits(search))


async def students_in(caller: Caller, classroom: ClassRow) -> list[Student]:
    """List by name the roster or else the channel's members, and all who have made an attempt."""
    groups = select(StudentGroupRow.student_id, StudentGroupRow.name)
    async with caller.database.read() as tx:
        roster, claims = await entries_of(tx, classroom.id), await waiting_claims(tx, classroom.id)
        names = _names(await tx.execute(_NAMES.where(AssignmentRow.class_id == classroom.id)))
        chosen = {e[0]: e[1] for e in await tx.execute(groups.filter_by(class_id=classroom.id))}
    held = {row.student_id for row in roster}
    # The name of someone who erased their data is the platform's to give.
    nameless = {each for each in names if not names[each] and each not in held}
    if nameless or not roster:
        with suppress(RefusalError):
            for member in await students_of(caller, classroom):
                if member.id in nameless or not (roster or member.id in names):
                    names[member.id] = [member.name]
    return await asyncio.to_thread(_listed, roster, claims, names, chosen)


async def set_group(caller: Caller, class_id: str, keys: tuple[str, ...], name: str) -> int:
    """Put students in a group, and count them. No name puts them back in the roster's."""
    classroom, name = await taught_class(caller, class_id), " ".join(name.split())
    if len(name) > MAX_GROUP_CHARACTERS:
        raise RefusalError("term.group.too_long", limit=MAX_GROUP_CHARACTERS)
    if not keys:
        raise RefusalError("term.group.nobody")
    everyone = {each.key: each for each in await students_in(caller, classroom)}
    if not everyone.keys() >= set(keys):
        raise RefusalError("term.group.changed")
    chosen = [everyone[key] for key in set(keys)]
    ids = [each.id for each in chosen if each.id]
    rows = {each.row: "" if each.id else name for each in chosen}
    async with caller.database.write() as tx:
        for row in await locked_roster(tx, classroom.id):
            row.group_name = rows.get(row.copy_as(RosterEntry), row.group_name)
        earlier = delete(StudentGroupRow).filter_by(class_id=classroom.id)
        await tx.execute(earlier.where(StudentGroupRow.student_id.in_(ids)))
        for each in ids if name else ():
            tx.add_at_commit(StudentGroupRow, class_id=classroom.id, student_id=each, name=name)
    return len(chosen)


def _names(attempts: Iterable[Any]) -> dict[str, list[str]]:
    names: dict[str, list[str]] = defaultdict(list)
    for student_id, name in attempts:
        names[student_id] += [name] if name else []
    return names


def _listed(
    roster: Sequence[RosterEntry],
    claims: Sequence[ClaimRow],
    names: Mapping[str, Sequence[str]],
    groups: Mapping[str, str],
) -> list[Student]:
    doubts, held = match_doubts(roster, claims, names), {row.student_id for row in roster}

    def student(student_id: str | None, row: RosterEntry | None) -> Student:
        key = student_id or ""
        *_, chat_name = (row and row.claimed_as) or "", *names.get(key, ())
        name = (row and (row.name or chat_name or row.known_by)) or chat_name or key
        group = groups.get(key) or (row and (row.group_name or row.section)) or ""
        doubt = doubts.get(key) if student_id else "unclaimed"
        return Student(student_id, name, chat_name, group, row, doubt)

    everyone = [student(row.student_id, row) for row in roster]
    everyone += [student(each, None) for each in names if each not in held]
    return sorted(everyone, key=lambda each: (fold(each.name), each.key))
