"""An assignment's unsettled blanks, and settling many of them at once."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.chat.events import Actor
from bot.classroom.decisions import settle
from bot.classroom.marks import needs_a_look
from bot.classroom.standings import Standing
from bot.store.database import Database
from bot.store.sessions import lock_session
from grading.marks import Settlement
from grading.rubric import Criterion


@dataclass(frozen=True)
class Blank:
    """One criterion of one attempt, which holds its mark back."""

    session_id: str
    criterion: Criterion
    needs_a_look: bool


def open_blanks(students: Iterable[Standing]) -> list[Blank]:
    """List the blanks of every attempt that a teacher has not ruled out."""
    return [
        Blank(attempt.session.id, each.criterion, needs_a_look(each.criterion, attempt.lost))
        for student in students
        for attempt in student.attempts
        if attempt.counts is not False and attempt.marking.blanks
        for each in attempt.results
        if each.is_blank
    ]


def by_criterion(blanks: Iterable[Blank]) -> list[list[Blank]]:
    """Group blanks by their criterion, the commonest first."""
    groups = defaultdict(list)
    for blank in blanks:
        groups[blank.criterion.id].append(blank)
    return sorted(groups.values(), key=len, reverse=True)


def fingerprint(blanks: Sequence[Blank]) -> str:
    """Name a list of blanks, so that a teacher settles only those that they were shown."""
    listed = [(each.session_id, each.criterion.id) for each in blanks]
    return hashlib.sha256(repr(listed).encode()).hexdigest()[:12]


async def settle_all(
    database: Database, blanks: Iterable[Blank], teacher: Actor, settlement: Settlement, reason: str
) -> int:
    """Settle blanks alike, an attempt at a time, and return how many were settled."""
    by_session: defaultdict[str, dict[str, Settlement]] = defaultdict(dict)
    for blank in blanks:
        by_session[blank.session_id][blank.criterion.id] = settlement
    settled = 0
    for session_id, theirs in by_session.items():
        async with database.write() as tx:
            if session := await lock_session(tx, session_id):
                settled += await settle(tx, session, teacher, theirs, reason)
    return settled
