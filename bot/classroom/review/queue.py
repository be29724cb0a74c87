"""The teachers' queue: appeals, flagged grades and reports that are held."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, and_, func, select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.entities import Session
from bot.store.database import Transaction
from bot.store.review import AppealRow, FlagRow
from bot.store.sessions import SessionRow

_LISTED = 25
_OPEN_APPEALS = select(AppealRow).filter_by(settled_at=None)
_OPEN_FLAGS = select(FlagRow).filter_by(settled_at=None)
IS_APPEALED = _OPEN_APPEALS.filter_by(session_id=SessionRow.id).exists()
IS_FLAGGED = _OPEN_FLAGS.filter_by(session_id=SessionRow.id).exists()
_HAS_FAILED = SessionRow.state == "failed"
IS_HELD = and_(SessionRow.state == "graded", SessionRow.released_at.is_(None))
_IS_WAITING = IS_HELD | _HAS_FAILED | IS_FLAGGED | IS_APPEALED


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
    """A class's first few cases, and how many sessions wait: in all, and for each reason."""

    class_id: str | None
    cases: tuple[Case, ...]
    size: int
    counts: Mapping[str, int]
    held_and_flagged: int
    counted_at: datetime


async def review_queue(caller: Caller, class_id: str | None = None) -> Queue:
    """Tell a teacher what waits for them in a class."""
    class_id, workspace = await reviewed_class(caller, class_id)
    mine = of_class(class_id, workspace) & ~access.own_attempts(caller)
    kinds = (IS_APPEALED, IS_HELD, _HAS_FAILED, IS_HELD & IS_FLAGGED)
    totals = select(func.count(), *(func.count().filter(each) for each in kinds))
    totals = totals.select_from(SessionRow).where(mine, _IS_WAITING)
    by_concern = _OPEN_FLAGS.join(SessionRow).where(mine).group_by(FlagRow.concern)
    sessions = func.count(FlagRow.session_id.distinct())
    async with caller.database.read() as tx:
        cases = await queue_of(tx, mine)
        size, *of_kinds = (await tx.execute(totals)).one()
        flagged = await tx.execute(by_concern.with_only_columns(FlagRow.concern, sessions))
    appealed, held, failed, held_and_flagged = of_kinds
    # The reasons come in the order in which the cases show them.
    counts = {reason: 0 for case in cases for reason in case.reasons}
    counts.update([("appeal", appealed), *flagged, ("held", held), ("failed", failed)])
    counts = {reason: count for reason, count in counts.items() if count}
    return Queue(class_id, cases, size, counts, held_and_flagged, tx.now)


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


async def queue_of(tx: Transaction, sessions: ColumnElement[bool]) -> tuple[Case, ...]:
    """Return a class's first open cases: appeals first, then flags, each oldest first."""
    query = select(SessionRow).where(sessions, _IS_WAITING)
    query = query.order_by(IS_APPEALED.desc(), IS_FLAGGED.desc(), SessionRow.started_at)
    return await _cases(tx, (await tx.scalars(query.limit(_LISTED))).all())


async def case_of(tx: Transaction, session: SessionRow) -> Case:
    """Return what is open about one session, which may be nothing."""
    [case] = await _cases(tx, [session])
    return case


async def _cases(tx: Transaction, sessions: Sequence[SessionRow]) -> tuple[Case, ...]:
    ids = [each.id for each in sessions]
    matters: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    appeals = _OPEN_APPEALS.where(AppealRow.session_id.in_(ids)).order_by(AppealRow.at)
    for appeal in await tx.scalars(appeals):
        matters[appeal.session_id].append(("appeal", appeal.criterion))
    flags = _OPEN_FLAGS.where(FlagRow.session_id.in_(ids)).order_by(FlagRow.id)
    for flag in await tx.scalars(flags):
        matters[flag.session_id].append((flag.concern, flag.criterion))
    for session in sessions:
        if session.state == "failed":
            matters[session.id].append(("failed", ""))
        elif session.state == "graded" and session.released_at is None:
            matters[session.id].append(("held", ""))
    return tuple(Case(each.frozen(), tuple(matters[each.id])) for each in sessions)
