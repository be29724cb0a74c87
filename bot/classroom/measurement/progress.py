"""A student's released sessions, and how they compare."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import Select, exists, select

from bot.classroom.access import Caller
from bot.classroom.measurement.noise import measured_noise
from bot.entities import COUNTED
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.words import excerpt, fold
from bot.reports.change import change_remarks
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.grades import DecisionRow, GradeRow, decisions_on
from bot.store.pins import pinned_content
from bot.store.sessions import SessionRow
from grading.change import Performance
from grading.progress import Point, Series, into_series
from grading.record import Grade
from grading.rubric import Rubric
from grading.total import coverage, total

_LATEST_SERIES = 4


class Progress(NamedTuple):
    """A student's latest series in one scenario, and the titles by id of their other ones."""

    title: str
    history: tuple[Series, ...]
    others: Mapping[str, str]
    held: int
    """How many of their reports in this scenario a teacher has yet to release."""


async def scenarios_practised(caller: Caller) -> Mapping[str, str]:
    """Return the titles, by id, of the scenarios that count. The latest practised comes first."""
    theirs = _counted(caller.workspace.key, caller.actor.id).order_by(SessionRow.started_at.desc())
    query = theirs.with_only_columns(SessionRow.scenario_id, SessionRow.title)
    titles: dict[str, str] = {}
    async with caller.database.read() as tx:
        for scenario, title in await tx.execute(query):
            titles.setdefault(scenario, title)
    return titles


async def progress_in(caller: Caller, named: str | None) -> Progress:
    """Return the caller's progress in a scenario: by id or title, or else the latest practised."""
    titles = dict(await scenarios_practised(caller))
    meant = [key for key in titles if _is_meant(named, key, titles[key])]
    awaited = await _awaited(caller, meant[0] if meant else named)
    held = awaited.count("graded")
    if not meant:
        if awaited:
            raise RefusalError("progress.held" if held else "progress.being_graded", count=held)
        unknown = "progress.not_practised" if titles else "progress.nothing_yet"
        raise RefusalError(unknown, name=excerpt(named or ""))
    sessions = _counted(caller.workspace.key, caller.actor.id).filter_by(scenario_id=meant[0])
    async with caller.database.read() as tx:
        return Progress(titles.pop(meant[0]), await history_of(tx, sessions), titles, held)


async def history_of(tx: Transaction, sessions: Select[SessionRow]) -> tuple[Series, ...]:
    """Return the latest series of one student's sessions in one scenario, each with its noise."""
    latest = into_series(await _points(tx, sessions))[-_LATEST_SERIES:]
    return tuple([await _with_noise(tx, each) for each in latest])


async def report_remarks(tx: Transaction, session: SessionRow, t: Translator) -> tuple[str, ...]:
    """Say how a released session compares with the last comparable one before it."""
    if session.purpose not in COUNTED or session.released_at is None:
        return ()
    query = _counted(session.workspace, session.student_id).where(
        SessionRow.scenario_id == session.scenario_id, SessionRow.started_at <= session.started_at
    )
    history = into_series(await _points(tx, query))
    history[-1] = await _with_noise(tx, history[-1])
    return change_remarks(history, t)


def _is_meant(named: str | None, scenario: str, title: str) -> bool:
    return not named or fold(named) in (fold(scenario), fold(title))


async def _awaited(caller: Caller, named: str | None) -> list[str]:
    """Return the states of the caller's finished sessions whose reports are still to come."""
    query = (
        select(SessionRow.scenario_id, SessionRow.title, SessionRow.state)
        .filter_by(workspace=caller.workspace.key, student_id=caller.actor.id, released_at=None)
        .where(SessionRow.purpose.in_(COUNTED), SessionRow.state.not_in(("open", "cancelled")))
    )
    async with caller.database.read() as tx:
        return [state for *names, state in await tx.execute(query) if _is_meant(named, *names)]


def _counted(workspace: str, student: str) -> Select[SessionRow]:
    # A held grade is left out altogether: even a verdict against it would give it away.
    query = select(SessionRow).filter_by(workspace=workspace, student_id=student)
    return query.where(SessionRow.released_at.is_not(None), SessionRow.purpose.in_(COUNTED))


async def _points(tx: Transaction, sessions: Select[SessionRow]) -> list[Point]:
    # Most sessions have no decision, and every report runs this, so they cost no second query.
    has_decisions = exists().where(DecisionRow.session_id == SessionRow.id)
    columns = (SessionRow.id, SessionRow.started_at, SessionRow.difficulty, has_decisions)
    query = (
        sessions.with_only_columns(*columns, ClassRow.time_zone, GradeRow.grade)
        .join_from(SessionRow, GradeRow, GradeRow.id == SessionRow.current_grade_id)
        .outerjoin_from(SessionRow, ClassRow)
        .order_by(SessionRow.started_at)
    )
    points: list[Point] = []
    for session_id, started_at, difficulty, is_decided, time_zone, grade in await tx.execute(query):
        assert grade is not None
        decisions = await decisions_on(tx, session_id) if is_decided else []
        decided = {each.criterion: each.score for each in decisions}
        # A teacher's own score has no measured noise. One that agrees with the grader's does.
        overridden = {
            each: score for each, score in decided.items() if score != grade.scores.get(each)
        }
        performance = Performance.of(grade, difficulty, overridden)
        reported = await _as_reported(tx, grade, decided)
        at = started_at.astimezone(ZoneInfo(time_zone or "UTC"))
        points.append(Point(len(points) + 1, at, performance, *reported))
    return points


async def _as_reported(
    tx: Transaction, grade: Grade, decided: dict[str, float | None]
) -> tuple[float | None, float]:
    if not decided:
        return grade.total, grade.coverage
    rubric = await pinned_content(tx, Rubric, grade.pins.rubric)
    scores = grade.scores_with(decided)
    return total(rubric, scores), coverage(rubric, scores)


async def _with_noise(tx: Transaction, series: Series) -> Series:
    if len(series.scored) < 2:
        return series
    pins = series.points[0].performance.pins
    return replace(series, noise=await measured_noise(tx, pins.rubric, pins.grader, pins.model))
