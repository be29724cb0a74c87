"""A student's released sessions, and how they stand against each other."""

from collections import defaultdict
from dataclasses import replace
from zoneinfo import ZoneInfo

from sqlalchemy import Select, select

from bot.chat.language import Voice
from bot.classroom.noise import measured_noise
from bot.reports.change import standing
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.grades import DecisionRow, GradeRow
from bot.store.pins import pinned_content
from bot.store.sessions import SessionRow
from grading.change import Performance
from grading.progress import Point, Series, into_series
from grading.record import Grade
from grading.rubric import Rubric
from grading.total import coverage, total

_COUNTED = ("practice", "assignment")
_LATEST_SERIES = 4


async def scenarios_practised(tx: Transaction, workspace: str, student: str) -> dict[str, str]:
    """Return the titles, by id, of the scenarios that count. The latest practised comes first."""
    query = _counted(workspace, student).with_only_columns(SessionRow.scenario_id, SessionRow.title)
    titles: dict[str, str] = {}
    for scenario, title in await tx.execute(query.order_by(SessionRow.started_at.desc())):
        titles.setdefault(scenario, title)
    return titles


async def progress_in(tx: Transaction, workspace: str, student: str, scenario: str) -> list[Series]:
    """Return a student's latest series in a scenario, each with its noise."""
    points = await _points(tx, _counted(workspace, student).filter_by(scenario_id=scenario))
    return [await _with_noise(tx, each) for each in into_series(points)[-_LATEST_SERIES:]]


async def report_remarks(tx: Transaction, session: SessionRow, say: Voice) -> tuple[str, ...]:
    """Say how a released session stands against the last comparable one before it."""
    if session.purpose not in _COUNTED or session.released_at is None:
        return ()
    query = _counted(session.workspace, session.student_id).where(
        SessionRow.scenario_id == session.scenario_id, SessionRow.started_at <= session.started_at
    )
    history = into_series(await _points(tx, query))
    history[-1] = await _with_noise(tx, history[-1])
    return standing(history, say)


def _counted(workspace: str, student: str) -> Select[SessionRow]:
    # A held grade is left out altogether: even a verdict against it would give it away.
    query = select(SessionRow).filter_by(workspace=workspace, student_id=student)
    return query.where(SessionRow.released_at.is_not(None), SessionRow.purpose.in_(_COUNTED))


async def _points(tx: Transaction, sessions: Select[SessionRow]) -> list[Point]:
    decisions = await _decisions(tx, sessions)
    columns = (SessionRow.id, SessionRow.started_at, SessionRow.difficulty)
    query = (
        sessions.with_only_columns(*columns, ClassRow.time_zone, GradeRow.grade)
        .join_from(SessionRow, GradeRow, GradeRow.id == SessionRow.standing_grade_id)
        .outerjoin_from(SessionRow, ClassRow)
        .order_by(SessionRow.started_at)
    )
    points: list[Point] = []
    for session_id, started_at, difficulty, time_zone, grade in await tx.execute(query):
        assert grade is not None
        decided = decisions[session_id]
        # A teacher's own score has no measured noise. One that agrees with the grader's does.
        overridden = {
            each: score for each, score in decided.items() if score != grade.scores.get(each)
        }
        performance = Performance.of(grade, difficulty, overridden)
        reported = await _as_reported(tx, grade, decided)
        at = started_at.astimezone(ZoneInfo(time_zone or "UTC"))
        points.append(Point(len(points) + 1, at, performance, *reported))
    return points


async def _decisions(
    tx: Transaction, sessions: Select[SessionRow]
) -> dict[str, dict[str, float | None]]:
    ids = sessions.with_only_columns(SessionRow.id)
    query = select(DecisionRow).where(DecisionRow.session_id.in_(ids)).order_by(DecisionRow.id)
    decisions: dict[str, dict[str, float | None]] = defaultdict(dict)
    for decision in await tx.scalars(query):
        decisions[decision.session_id][decision.criterion] = decision.score
    return decisions


async def _as_reported(
    tx: Transaction, grade: Grade, decided: dict[str, float | None]
) -> tuple[float | None, float]:
    if not decided:
        return grade.total, grade.coverage
    rubric = await pinned_content(tx, Rubric, grade.pins.rubric)
    scores = {each: score for each, score in (grade.scores | decided).items() if score is not None}
    return total(rubric, scores), coverage(rubric, scores)


async def _with_noise(tx: Transaction, series: Series) -> Series:
    if len(series.scored) < 2:
        return series
    pins = series.points[0].performance.pins
    return replace(series, noise=await measured_noise(tx, pins.rubric, pins.grader, pins.model))
