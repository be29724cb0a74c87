"""The teachers' queue: appeals, flagged grades, held reports and attempts without an end."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import compress

from sqlalchemy import ColumnElement, and_, func, select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.outside_terms import (
    BREACHES,
    IS_GIVEN_UP,
    IS_OUTSIDE_TERMS,
    is_overdue,
)
from bot.classroom.review.names import with_roster_names
from bot.entities import Session
from bot.store.assignments import AttemptRow
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.review import BLOCKING_FLAGS, AppealRow, FlagRow
from bot.store.sessions import SessionRow

PAGE_SIZE = 25
_OPEN_APPEALS = select(AppealRow).filter_by(settled_at=None)
_OPEN_FLAGS = select(FlagRow).filter_by(settled_at=None)
IS_APPEALED = _OPEN_APPEALS.filter_by(session_id=SessionRow.id).exists()
_HAS_FLAG = _OPEN_FLAGS.filter_by(session_id=SessionRow.id).exists()
_IS_FLAGGED = _HAS_FLAG | IS_OUTSIDE_TERMS
IS_BLOCKED = _HAS_FLAG.where(FlagRow.concern.in_(BLOCKING_FLAGS)) | IS_OUTSIDE_TERMS
_IS_RULED_OUT = select(AttemptRow).filter_by(session_id=SessionRow.id, ruling=False).exists()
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
    by_concern = _OPEN_FLAGS.join(SessionRow).where(mine).group_by(FlagRow.concern)
    sessions = func.count(FlagRow.session_id.distinct())
    async with caller.database.read() as tx:
        derived = _derived_reasons(tx.now)
        kinds = (IS_HELD & _IS_FLAGGED, IS_APPEALED, *derived.values())
        totals = select(func.count(), *(func.count().filter(each) for each in kinds))
        totals = totals.select_from(SessionRow).where(mine, _is_waiting(tx.now))
        size, held_and_flagged, *of_kinds = (await tx.execute(totals)).one()
        flagged = await tx.execute(by_concern.with_only_columns(FlagRow.concern, sessions))
        # Cases leave the queue as they are decided, so a page may be gone since it was offered.
        skipped = min(page, max(size - 1, 0) // PAGE_SIZE) * PAGE_SIZE
        cases = await queue_of(tx, mine, skipped)
        classroom = await tx.get(ClassRow, class_id) if class_id else None
    # The reasons come in the order in which the cases show them.
    counts = {reason: 0 for case in cases for reason in case.reasons}
    counts.update([*zip(("appeal", *derived), of_kinds, strict=True), *flagged])
    counts = {reason: count for reason, count in counts.items() if count}
    zone = classroom.time_zone if classroom else "UTC"
    return Queue(class_id, zone, cases, skipped, size, counts, held_and_flagged, tx.now)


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


async def queue_of(
    tx: Transaction, sessions: ColumnElement[bool], skipped: int = 0
) -> tuple[Case, ...]:
    """Return a page of open cases: appeals, flags, the rest, cancelled ones; each oldest first."""
    kinds = (IS_APPEALED.desc(), _IS_FLAGGED.desc(), SessionRow.state == "cancelled")
    query = select(SessionRow).where(sessions, _is_waiting(tx.now))
    query = query.order_by(*kinds, SessionRow.started_at, SessionRow.id)
    rows = (await tx.scalars(query.offset(skipped).limit(PAGE_SIZE))).all()
    return await _cases(tx, await with_roster_names(tx, rows))


async def case_of(tx: Transaction, session: SessionRow) -> Case:
    """Return what is open about one session, which may be nothing."""
    [case] = await _cases(tx, [session.frozen()])
    return case


def _derived_reasons(now: datetime) -> dict[str, ColumnElement[bool]]:
    """Return the reasons that follow from a session's state and its assignment's terms."""
    return {
        **{str(breach): applies for breach, applies in BREACHES.items()},
        "held": IS_HELD,
        "failed": _HAS_FAILED,
        "unfinished": is_overdue(now),
        "cancelled": IS_GIVEN_UP,
    }


def _is_waiting(now: datetime) -> ColumnElement[bool]:
    return IS_HELD | _HAS_FAILED | IS_APPEALED | _IS_FLAGGED | is_overdue(now) | IS_GIVEN_UP


async def _cases(tx: Transaction, sessions: Sequence[Session]) -> tuple[Case, ...]:
    ids = [each.id for each in sessions]
    matters: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    appeals = _OPEN_APPEALS.where(AppealRow.session_id.in_(ids)).order_by(AppealRow.at)
    for appeal in await tx.scalars(appeals):
        matters[appeal.session_id].append(("appeal", appeal.criterion))
    flags = _OPEN_FLAGS.where(FlagRow.session_id.in_(ids)).order_by(FlagRow.id)
    for flag in await tx.scalars(flags):
        matters[flag.session_id].append((flag.concern, flag.criterion))
    derived = _derived_reasons(tx.now)
    query = select(SessionRow.id, *derived.values()).where(SessionRow.id.in_(ids))
    for session_id, *applies in await tx.execute(query):
        matters[session_id] += [(reason, "") for reason in compress(derived, applies)]
    return tuple(Case(each, tuple(matters[each.id])) for each in sessions)
