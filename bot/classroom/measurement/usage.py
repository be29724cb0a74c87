"""What a class has spent on models, and how many of the grader's quotes were dropped."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, func, literal, select, union_all

from bot.classroom.access import Caller, taught_class
from bot.classroom.classes.limits import start_of_month
from bot.classroom.measurement.health import WEEKS
from bot.entities import Classroom
from bot.store.assignments import assignments_of
from bot.store.database import Transaction
from bot.store.measures import AlarmRow, GradeStatsRow
from bot.store.replies import SpendRow
from grading.drop_rate import Rise

_SPEND = (
    func.sum(SpendRow.tokens),
    func.sum(SpendRow.dollars),
    func.count() - func.count(SpendRow.dollars),
)
_QUOTES = (
    func.sum(GradeStatsRow.proposed),
    func.sum(GradeStatsRow.failed),
    func.sum(GradeStatsRow.dropped),
)


class Spend(NamedTuple):
    """Tokens, and what they cost at list prices."""

    tokens: int = 0
    dollars: float = 0
    unpriced: int = 0
    """How many calls have no known price, and so are missing from the dollars."""


class Quotes(NamedTuple):
    """How many the grader proposed, how many failed at first, and how many failed for good."""

    proposed: int = 0
    failed: int = 0
    dropped: int = 0


class Week(NamedTuple):
    """Seven days from a Monday, in the class's time zone."""

    monday: date
    spend: Spend
    quotes: Quotes


@dataclass(frozen=True)
class ClassUsage:
    """All that the page of a class's usage shows."""

    classroom: Classroom
    month: Spend
    by_assignment: tuple[tuple[str, str, Spend], ...]
    """The id and title of each that has cost anything, the dearest first."""
    other: Spend
    """All that no assignment accounts for."""
    weeks: tuple[Week, ...]
    """Those of the last half year with any use, the latest first."""
    quotes: Quotes
    """Over those weeks."""
    alarms: tuple[Rise, ...]


async def class_usage(caller: Caller, class_id: str) -> ClassUsage:
    """Add up a class's use for one of its teachers. Each sum reads an index alone."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.read() as tx:
        spent = select(*_SPEND).where(SpendRow.class_id == classroom.id)
        month = (await tx.execute(spent.where(SpendRow.at >= start_of_month(tx, classroom)))).one()
        grouped = spent.add_columns(SpendRow.assignment_id).group_by(SpendRow.assignment_id)
        shares = {row[-1]: _spend(row[:-1]) for row in await tx.execute(grouped)}
        assignments = await assignments_of(tx, classroom.id)
        weeks = await _weeks(tx, classroom.id, ZoneInfo(classroom.time_zone))
        alarms = await tx.scalars(select(AlarmRow).filter_by(workspace=classroom.workspace))
    named = [
        (each.id, each.title, shares.pop(each.id)) for each in assignments if each.id in shares
    ]
    return ClassUsage(
        classroom.frozen(),
        _spend(month),
        tuple(sorted(named, key=lambda each: -each[2].tokens)),
        Spend(*map(sum, zip(*shares.values(), strict=True))),
        weeks,
        Quotes(*map(sum, zip(*(each.quotes for each in weeks), strict=True))),
        tuple(Rise(each.baseline, each.recent) for each in alarms),
    )


async def _weeks(tx: Transaction, class_id: str, zone: ZoneInfo) -> tuple[Week, ...]:
    today = tx.now.astimezone(zone).date()
    mondays = [today - timedelta(today.weekday(), weeks=back) for back in range(WEEKS)]
    starts = [datetime.combine(each, time(), zone) for each in mondays]

    async def sums(
        table: type[SpendRow | GradeStatsRow], columns: Sequence[ColumnElement[Any]]
    ) -> list[Sequence[Any]]:
        # A range for each week, since the two databases share no way to group by a local date.
        each_week = (
            select(literal(place).label("place"), *columns).where(
                table.class_id == class_id, table.at >= start, table.at < start + timedelta(weeks=1)
            )
            for place, start in enumerate(starts)
        )
        return [row[1:] for row in await tx.execute(union_all(*each_week).order_by("place"))]

    spends, quotes = await sums(SpendRow, _SPEND), await sums(GradeStatsRow, _QUOTES)
    weeks = (
        Week(monday, _spend(spend), Quotes(*(int(each or 0) for each in counts)))
        for monday, spend, counts in zip(mondays, spends, quotes, strict=True)
    )
    return tuple(each for each in weeks if each.spend.tokens or each.quotes.proposed)


def _spend(sums: Sequence[Any]) -> Spend:
    tokens, dollars, unpriced = sums
    return Spend(int(tokens or 0), dollars or 0, unpriced)
