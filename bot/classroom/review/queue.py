"""The teachers' queue: appeals, flagged grades, held reports and attempts without an end."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import chain, compress
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, and_, case, literal, select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.outside_terms import (
    BREACHES,
    IS_GIVEN_UP,
    IS_OUTSIDE_TERMS,
    is_overdue,
    with_breaches,
)
from bot.classroom.paging import page_of
from bot.classroom.review.names import with_shown_names
from bot.entities import Session, State
from bot.store.assignments import AttemptRow
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.review import BLOCKING_FLAGS, AppealRow, FlagRow
from bot.store.sessions import SessionRow

PAGE_SIZE = 25
"""As many choices as a chat's menu holds."""
NEEDS: Mapping[str, tuple[str, ...]] = {
    "appeal": ("appeal",),
    "blank": ("unsettled",),
    "near_pass": ("near_pass",),
    "disagreement": ("disagreement",),
    "flag": (
        "to_grader",
        "coached_line",
        "rewritten",
        *BREACHES,
        "trial_scores",
        "required_blank",
        "lost_quotes",
        "doubtful_omission",
        "held_line",
        "lost_clip",
        "amended",
    ),
    "failed": ("failed",),
    "held": ("held",),
    "unfinished": ("unfinished", "cancelled"),
}
"""The queue's order: each kind of need for a teacher, the greatest first, with its reasons."""
NEED_OF = {reason: need for need, reasons in NEEDS.items() for reason in reasons}
_RANK = {reason: list(NEEDS).index(need) for reason, need in NEED_OF.items()}
_Rows = Sequence[Sequence[Any]]

_OPEN_APPEALS = select(AppealRow).filter_by(settled_at=None)
_OPEN_FLAGS = select(FlagRow).filter_by(settled_at=None)
IS_APPEALED = _OPEN_APPEALS.filter_by(session_id=SessionRow.id).exists()
HAS_FLAG = _OPEN_FLAGS.filter_by(session_id=SessionRow.id).exists()
IS_BLOCKED = HAS_FLAG.where(FlagRow.concern.in_(BLOCKING_FLAGS)) | IS_OUTSIDE_TERMS
_ATTEMPT = select(AttemptRow).filter_by(session_id=SessionRow.id).correlate(SessionRow)
_IS_RULED_OUT = _ATTEMPT.filter_by(ruling=False).exists()
_HAS_FAILED = (SessionRow.state == "failed") & ~_IS_RULED_OUT
IS_HELD = and_(SessionRow.state == "graded", SessionRow.released_at.is_(None))


@dataclass(frozen=True)
class Case:
    """A session, and all that is still open about it."""

    session: Session
    matters: tuple[tuple[str, str], ...]
    """Each reason why a teacher is wanted, with the criterion that it is about, if any."""

    @property
    def reasons(self) -> list[str]:
        """Name each kind of reason once."""
        return list(dict.fromkeys(reason for reason, _ in self.matters))

    @property
    def appealed(self) -> list[str]:
        """Return the criteria that have an open appeal."""
        return [criterion for reason, criterion in self.matters if reason == "appeal"]

    @property
    def can_be_accepted(self) -> bool:
        """Tell whether accepting the grade would close a flag. It settles no blank."""
        return bool(set(self.reasons) - {"appeal", "unsettled", "held", "failed"})


class Entry(NamedTuple):
    """A session's line in the queue. Light enough to make for every attempt in a class."""

    id: str
    assignment_id: str | None
    state: State
    is_released: bool
    matters: tuple[tuple[str, str], ...]
    """As in `Case`."""
    reasons: tuple[str, ...]
    is_accepted: bool = False
    """With others, a moment ago. That can still be undone."""


@dataclass(frozen=True)
class Queue:
    """A page of a class's cases, and how many sessions wait: in all, and for each reason."""

    class_id: str | None
    time_zone: str
    cases: tuple[Case, ...]
    skipped: int
    """How many cases are on earlier pages."""
    size: int
    counts: Mapping[str, int]
    held_and_flagged: int
    counted_at: datetime


async def review_queue(caller: Caller, class_id: str | None = None, page: int = 0) -> Queue:
    """Tell a teacher what waits for them in a class."""
    class_id, workspace = await reviewed_class(caller, class_id)
    mine = of_class(class_id, workspace) & ~access.own_attempts(caller)
    async with caller.database.read() as tx:
        waiting = [each for each in await entries_of(tx, mine) if each.matters]
        shown, page, _ = page_of(waiting, page, PAGE_SIZE)
        cases = await cases_of(tx, shown)
        classroom = await tx.get(ClassRow, class_id) if class_id else None
    counts = Counter(reason for each in waiting for reason in each.reasons)
    both = sum("held" in e.reasons and bool({*e.reasons} - {"held", "appeal"}) for e in waiting)
    zone = classroom.time_zone if classroom else "UTC"
    return Queue(class_id, zone, cases, page * PAGE_SIZE, len(waiting), dict(counts), both, tx.now)


async def reviewed_class(caller: Caller, class_id: str | None) -> tuple[str | None, str]:
    """Return the class and the workspace whose queue a teacher means."""
    if caller.teaches_themselves and caller.here is None:
        return None, caller.workspace.key
    classroom = await access.taught_class(caller, class_id)
    return classroom.id, classroom.workspace


def of_class(class_id: str | None, workspace: str) -> ColumnElement[bool]:
    """Pick out a class's sessions or, without a class, those held outside any."""
    # Given both, SQLite may take the workspace's index, and read every class's sessions.
    mine = SessionRow.class_id == class_id
    return mine if class_id else mine & (SessionRow.workspace == workspace)


async def entries_of(tx: Transaction, sessions: ColumnElement[bool]) -> list[Entry]:
    """Return the attempts, and whatever else waits: by need, and then the oldest first."""
    return await asyncio.to_thread(_ordered, *await _read(tx, sessions))


async def cases_of(tx: Transaction, entries: Sequence[Entry]) -> tuple[Case, ...]:
    """Add their sessions to a page of entries."""
    rows = await tx.scalars(select(SessionRow).where(SessionRow.id.in_([e.id for e in entries])))
    named = {each.id: each for each in await with_shown_names(tx, rows.all())}
    return tuple(Case(named[each.id], each.matters) for each in entries if each.id in named)


async def case_of(tx: Transaction, session: SessionRow) -> Case:
    """Return what is open about one session, which may be nothing."""
    entries = _ordered(*await _read(tx, SessionRow.id == session.id))
    [named] = await with_shown_names(tx, [session])
    return Case(named, entries[0].matters if entries else ())


async def _read(tx: Transaction, sessions: ColumnElement[bool]) -> tuple[_Rows, _Rows]:
    """Return the sessions, with the reasons that follow from state and terms, and those stored."""
    appeals = select(AppealRow.session_id, literal("appeal"), AppealRow.criterion)
    appeals = appeals.filter_by(settled_at=None).join(SessionRow).order_by(AppealRow.at)
    flags = select(FlagRow.session_id, FlagRow.concern, FlagRow.criterion)
    flags = flags.filter_by(settled_at=None).join(SessionRow).order_by(FlagRow.id)
    by_state = case(
        (IS_HELD, "held"),
        (_HAS_FAILED, "failed"),
        (is_overdue(tx.now), "unfinished"),
        (IS_GIVEN_UP, "cancelled"),
    )
    is_released = SessionRow.released_at.is_not(None)
    query = select(SessionRow.id, AttemptRow.assignment_id, SessionRow.state, is_released, by_state)
    could_wait = (SessionRow.purpose == "assignment") | IS_HELD | (SessionRow.state == "failed")
    query = with_breaches(query.select_from(SessionRow)).where(could_wait | IS_APPEALED | HAS_FLAG)
    rows = await tx.execute(query.where(sessions).order_by(SessionRow.started_at, SessionRow.id))
    stored = [(await tx.execute(each.where(sessions))).all() for each in (appeals, flags)]
    return rows.all(), list(chain(*stored))


def _ordered(rows: _Rows, stored: _Rows) -> list[Entry]:
    matters: dict[str, tuple[tuple[str, str], ...]] = {}
    for session_id, reason, criterion in stored:
        matters[session_id] = (*matters.get(session_id, ()), (reason, criterion))
    by_rank: list[list[Entry]] = [[] for _ in range(len(NEEDS) + 1)]
    for session_id, assignment_id, state, is_released, *derived in rows:
        theirs, reasons = _by_need(matters.get(session_id, ()), *derived)
        if theirs or state != "cancelled":
            entry = Entry(session_id, assignment_id, state, is_released, theirs, reasons)
            by_rank[_RANK[reasons[0]] if reasons else -1].append(entry)
    return list(chain(*by_rank))


# Thousands of attempts wait for the same few reasons.
@lru_cache(maxsize=1024)
def _by_need(
    stored: tuple[tuple[str, str], ...], by_state: str | None, *breaches: bool | None
) -> tuple[tuple[tuple[str, str], ...], tuple[str, ...]]:
    derived = ((each, "") for each in (*compress(BREACHES, breaches), by_state) if each)
    matters = tuple(sorted((*stored, *derived), key=lambda matter: _RANK[matter[0]]))
    return matters, tuple(dict.fromkeys(reason for reason, _ in matters))
