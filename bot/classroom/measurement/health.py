"""Keeping each grade's statistics, and raising the alarm when quotes begin to fail."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from sqlalchemy import Text, delete, select, type_coerce

from bot.classroom.access import Caller, taught_class
from bot.classroom.measurement.noise import measured_noise
from bot.classroom.measurement.notices import announce_rise
from bot.reports.health import Health, Reading
from bot.store.database import Transaction
from bot.store.measures import AlarmRow, GradeStatsRow
from bot.store.sessions import SessionRow
from grading.drop_rate import MAX_BASELINE, WINDOW, Attempt, Rise, failure_rate, find_rise
from grading.record import Record
from grading.summaries import GradeStats

log = logging.getLogger(__name__)

WEEKS = 26
"""How far back the health card looks."""

# The rest of the class is finishing just now, or the terminal is about to close on a paid call.
_DELAY = timedelta(seconds=30)
# The statistics as text, to be parsed away from the event loop.
_READINGS = select(
    *(getattr(GradeStatsRow, name) for name in Reading._fields[:-1]),
    type_coerce(GradeStatsRow.vitals, Text),
).order_by(GradeStatsRow.at)


def save_grade_stats(
    tx: Transaction, session: SessionRow, record: Record, *, is_first: bool
) -> None:
    """Note how a grade went, and have a session's first grade followed up."""
    pins = record.grade.pins
    tx.add_at_commit(
        GradeStatsRow,
        workspace=session.workspace,
        class_id=session.class_id,
        language=record.rubric.language,
        rubric=pins.rubric,
        grader=pins.grader,
        model=pins.model,
        is_first=is_first,
        proposed=record.grade.quotes.proposed,
        failed=len(record.failures),
        dropped=sum(each.dropped for each in record.failures),
        vitals=GradeStats.of(record),
        at=tx.now,
    )
    # A regrade repeats a transcript, so it is no new observation.
    if is_first:
        tx.enqueue("measure", session.id, queue="bulk", workspace=session.workspace, delay=_DELAY)


async def class_health(caller: Caller, class_id: str | None) -> Health:
    """Gather a class's recent grades or, for those who teach themselves, all of them."""
    if caller.teaches_themselves and not class_id:
        workspace, title = caller.workspace.key, caller.t("health.everything")
        theirs = GradeStatsRow.workspace == workspace
    else:
        classroom = await taught_class(caller, class_id)
        workspace, title = classroom.workspace, classroom.name
        theirs = GradeStatsRow.class_id == classroom.id
    async with caller.database.read() as tx:
        recent = _READINGS.where(theirs, GradeStatsRow.at > tx.now - timedelta(weeks=WEEKS))
        readings = await asyncio.to_thread(_parse, (await tx.execute(recent)).all())
        regraded = {}
        for pins in {(each.rubric, each.grader, each.model) for each in readings}:
            noise = await measured_noise(tx, *pins)
            regraded[pins] = noise.transcripts if noise else 0
        alarms = await tx.scalars(select(AlarmRow).filter_by(workspace=workspace))
        rises = {(row.grader, row.model): Rise(row.baseline, row.recent) for row in alarms}
    return Health(title, WEEKS, readings, rises, regraded)


def _parse(rows: Sequence[Any]) -> tuple[Reading, ...]:
    return tuple(
        Reading._make([*row[:-1], GradeStats.model_validate_json(row[-1])]) for row in rows
    )


async def watch_drop_rate(tx: Transaction, session: SessionRow) -> None:
    """Raise the alarm for a session's grader and model if quotes fail more often, or end it."""
    watched = {"workspace": session.workspace, "grader": session.grader, "model": session.model}
    query = select(
        GradeStatsRow.id, GradeStatsRow.failed, GradeStatsRow.proposed, GradeStatsRow.class_id
    )
    query = query.filter_by(**watched, is_first=True).where(GradeStatsRow.proposed > 0)
    earliest = (await tx.execute(query.order_by(GradeStatsRow.id).limit(MAX_BASELINE))).all()
    latest = (await tx.execute(query.order_by(GradeStatsRow.id.desc()).limit(WINDOW))).all()
    rows = sorted({*earliest, *latest}, key=lambda row: row.id)
    history: list[Attempt] = [(row.failed, row.proposed) for row in rows]
    if alarm := await tx.scalar(select(AlarmRow).filter_by(**watched)):
        if failure_rate(history[-WINDOW:]) <= alarm.baseline:
            await tx.execute(delete(AlarmRow).filter_by(**watched))
    elif rise := find_rise(history):
        rates = {"baseline": rise.baseline, "recent": rise.recent}
        if await tx.add_once(AlarmRow, **watched, **rates, at=tx.now):
            log.warning("quotes failing at first rose", extra=watched | rates)
            await announce_rise(tx, session, rise, [row.class_id for row in latest])
