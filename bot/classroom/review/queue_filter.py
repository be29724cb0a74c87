"""Narrowing a class's queue, and finding one's way through what is left."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pydantic import BaseModel
from sqlalchemy import ColumnElement, select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.gradebook.names import is_found
from bot.classroom.review.acceptances import accepted_ids, is_routine
from bot.classroom.review.names import IS_ANONYMOUS
from bot.classroom.review.queue import NEED_OF, Entry, entries_of, of_class
from bot.library.words import fold
from bot.store.assignments import AttemptRow
from bot.store.database import Transaction
from bot.store.rosters import RosterRow
from bot.store.sessions import SessionRow

QueueState = Literal["waiting", "released", "all"]


class QueueFilter(BaseModel, frozen=True):
    """The part of a queue that a teacher is working through."""

    assignment: str = ""
    need: str = ""
    """One of `NEEDS`."""
    state: QueueState = "waiting"
    search: str = ""

    @property
    def query(self) -> dict[str, str]:
        """Return what an address must carry to keep this filter."""
        return self.model_dump(include=set(QueueFilter.model_fields), exclude_defaults=True)


class QueuePlace(NamedTuple):
    """Where a session stands in a filtered queue."""

    number: int | None
    """From 1. None if it is not in the queue, or no longer."""
    size: int
    previous: str | None
    next: str | None
    """After the last comes the first. None if there is no other."""


async def place_in_queue(caller: Caller, session_id: str, chosen: QueueFilter) -> QueuePlace:
    """Tell a teacher which grade comes next. Ask before deciding, which moves this one."""
    session = await access.taught_session(caller, session_id)
    mine = of_class(session.class_id, session.workspace) & ~access.own_attempts(caller)
    async with caller.database.read() as tx:
        entries = await found_entries(tx, await narrowed(tx, mine, chosen))
    listed = with_need(in_state(entries, chosen.state), chosen.need)
    ids = [each.id for each in listed if each.state == "graded"]
    if session.id not in ids:
        return QueuePlace(None, len(ids), None, next(iter(ids), None))
    at = ids.index(session.id)
    following = ids[(at + 1) % len(ids)] if len(ids) > 1 else None
    return QueuePlace(at + 1, len(ids), ids[at - 1] if at else None, following)


async def narrowed(
    tx: Transaction, sessions: ColumnElement[bool], chosen: QueueFilter
) -> ColumnElement[bool]:
    """Add a filter's assignment and search to a condition."""
    if chosen.assignment:
        attempts = select(AttemptRow.session_id).filter_by(assignment_id=chosen.assignment)
        sessions &= SessionRow.id.in_(attempts.correlate(None))
    return sessions & await _matches(tx, sessions, chosen.search) if chosen.search else sessions


async def found_entries(tx: Transaction, sessions: ColumnElement[bool]) -> list[Entry]:
    """Return the entries in the queue's order. Those that were just accepted no longer wait."""
    accepted = await accepted_ids(tx, sessions)
    return [
        each._replace(matters=(), reasons=(), is_accepted=True)
        if each.id in accepted and is_routine(each.reasons)
        else each
        for each in await entries_of(tx, sessions)
    ]


def in_state(entries: Iterable[Entry], state: QueueState) -> list[Entry]:
    """Keep the entries that wait, or those that are released. An appeal is both."""
    if state == "waiting":
        return [each for each in entries if each.matters]
    return [each for each in entries if each.is_released or state == "all"]


def with_need(entries: Iterable[Entry], need: str) -> list[Entry]:
    """Keep the entries that have a need."""
    return [each for each in entries if not need or need in needs_of(each.reasons)]


def needs_of(reasons: Iterable[str]) -> set[str]:
    """Return the needs that a filter knows these by. Being held is one only if it is the only."""
    needs = {NEED_OF[each] for each in reasons}
    return needs - {"held"} or needs


async def _matches(
    tx: Transaction, sessions: ColumnElement[bool], search: str
) -> ColumnElement[bool]:
    """Pick out the sessions with the id or each part of the name typed, unless that is hidden."""
    people = select(SessionRow.class_id, SessionRow.student_id, SessionRow.student_name)
    each = people.where(sessions).distinct().subquery()
    on_roster = (RosterRow.class_id == each.c.class_id) & (
        RosterRow.student_id == each.c.student_id
    )
    query = select(each.c.student_id, each.c.student_name, RosterRow.name, RosterRow.number)
    query = query.add_columns(RosterRow.login).outerjoin_from(each, RosterRow, on_roster)
    # Neither database ignores accents by itself.
    typed, found = fold(search) or search, set()
    for row in await tx.execute(query):
        ids = (fold(each or "") for each in (row.student_id, row.number, row.login))
        if is_found(search, row.name, row.student_name) or typed in ids:
            found.add(row.student_id)
    # A label is the start of its session's id.
    part = typed.removeprefix("anon").strip()
    by_label = SessionRow.id.startswith(part, autoescape=True) & IS_ANONYMOUS
    by_name = SessionRow.student_id.in_(found) & ~IS_ANONYMOUS
    return by_name | by_label | (SessionRow.id == typed)
