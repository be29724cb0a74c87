"""Picking out the grades that a teacher should look at."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress

from sqlalchemy import ColumnElement, bindparam, delete, select, update

from bot.classroom.assignments.outside_terms import BREACHES
from bot.store.database import Transaction
from bot.store.grades import decisions_on
from bot.store.review import BLOCKING_FLAGS, NO_MARK, Breach, Concern, FlagRow
from bot.store.sessions import SessionRow
from grading.record import Record

_OF_A_GRADE: tuple[Concern, ...] = (
    "disagreement",
    "lost_quotes",
    "doubtful_omission",
    "required_blank",
    "held_line",
    "to_grader",
)
_BREACHES = select(*BREACHES.values()).where(SessionRow.id == bindparam("id"))


async def flag_grade(tx: Transaction, session: SessionRow, record: Record) -> None:
    """Replace a session's flags with those of its current grade."""
    decisions = await decisions_on(tx, session.id)
    decided = {each.criterion for each in decisions}
    # A blank that a teacher has left open outlasts the grade. So must what keeps it from not done.
    left_open = [each.criterion for each in decisions if each.score is None and not each.settlement]
    is_needed = (FlagRow.concern == "lost_quotes") & FlagRow.criterion.in_(left_open)
    stale = delete(FlagRow).filter_by(session_id=session.id)
    await tx.execute(stale.where(FlagRow.concern.in_(_OF_A_GRADE), ~is_needed))
    for concern, criterion in concerns(record):
        if criterion not in decided:
            await raise_flag(tx, session, concern, criterion)


async def raise_flag(
    tx: Transaction, session: SessionRow, concern: Concern, criterion: str = ""
) -> None:
    """Put a session in its teachers' queue."""
    await tx.add_once(FlagRow, session_id=session.id, concern=concern, criterion=criterion)


async def settle_flags(tx: Transaction, session: SessionRow, criterion: str | None = None) -> None:
    """Take one criterion's flags out of the queue, or all of the session's."""
    statement = update(FlagRow).filter_by(session_id=session.id, settled_at=None)
    statement = statement.where(FlagRow.concern.not_in(NO_MARK))
    if criterion is not None:
        statement = statement.filter_by(criterion=criterion)
    await tx.execute(statement.values(settled_at=tx.now))


async def lost_criteria(tx: Transaction, sessions: ColumnElement[bool]) -> dict[str, set[str]]:
    """Return, by session, the criteria that are blank because their quotes were dropped."""
    lost = defaultdict(set)
    for flag in await tx.scalars(select(FlagRow).filter_by(concern="lost_quotes").where(sessions)):
        lost[flag.session_id].add(flag.criterion)
    return lost


async def open_blocking_flags(tx: Transaction, session: SessionRow) -> list[Concern | Breach]:
    """Return the reasons for which a teacher has yet to say whether an attempt counts."""
    flags = select(FlagRow.concern).filter_by(session_id=session.id, settled_at=None)
    flags = flags.where(FlagRow.concern.in_(BLOCKING_FLAGS)).order_by(FlagRow.id)
    found = (await tx.execute(_BREACHES, {"id": session.id})).first() or ()
    return [*compress(BREACHES, found), *await tx.scalars(flags)]


def concerns(record: Record) -> Iterator[tuple[Concern, str]]:
    """Yield each reason to doubt a grade, with its criterion."""
    dropped = [failure for failure in record.failures if failure.dropped]
    lost = {failure.criterion for failure in dropped}
    unproven = {failure.criterion for failure in dropped if failure.kind == "shown"}
    if record.grade.to_grader:
        yield "to_grader", ""
    for result in record.grade.criteria:
        criterion = record.rubric.criterion(result.id)
        if result.score is None:
            if result.id in lost:
                yield "lost_quotes", result.id
            if criterion.required:
                yield "required_blank", result.id
            continue
        if result.id in unproven and any(each.kind == "omitted" for each in result.evidence):
            yield "doubtful_omission", result.id
        levels = list(criterion.levels)
        steps = levels.index(max(result.samples)) - levels.index(min(result.samples))
        # Two levels apart on a scale of five, and in proportion on any other.
        if steps >= (len(levels) - 1) / 2 and (steps > 1 or len(levels) == 2):
            yield "disagreement", result.id
