"""The grader's noise, from every transcript that has been graded more than once."""

from collections import defaultdict

from sqlalchemy import Select, func, select

from bot.store.database import Transaction
from bot.store.grades import GradeRow
from bot.store.measures import MeasurementRow
from bot.store.pins import pinned_content
from bot.store.sessions import SessionRow
from grading.noise import ENOUGH_TRANSCRIPTS, Noise, Scores
from grading.rubric import Rubric

# Regrading a whole course must not slow down every report after it.
_LATEST_SESSIONS = 2 * ENOUGH_TRANSCRIPTS


async def measured_noise(tx: Transaction, rubric: str, grader: str, model: str) -> Noise | None:
    """Return the noise of these pins, if anything has been graded twice with them."""
    pins = {"rubric": rubric, "grader": grader, "model": model}
    regradings: dict[str, list[Scores]] = defaultdict(list)
    finished = _regraded_sessions(pins).where(GradeRow.graded_at.is_not(None))
    latest = finished.order_by(func.max(GradeRow.graded_at).desc()).limit(_LATEST_SESSIONS)
    # By session alone: given the pins too, SQLite would walk every grade that has them.
    grades = select(GradeRow).where(GradeRow.session_id.in_(latest.correlate(None)))
    for row in await tx.scalars(grades):
        if row.grade and row.purpose != "outdated" and row.pins == (rubric, grader, model):
            regradings[row.session_id].append(row.grade.scores)
    files = select(MeasurementRow.transcript, MeasurementRow.outline).filter_by(**pins)
    for transcript, outline in await tx.execute(
        files.where(MeasurementRow.transcript.in_(_regraded_files(pins)))
    ):
        regradings[transcript].append(outline.scores)
    if all(len(group) < 2 for group in regradings.values()):
        return None
    return Noise(await pinned_content(tx, Rubric, rubric), grader, model, regradings.values())


async def transcripts_regraded(tx: Transaction, rubric: str, grader: str, model: str) -> int:
    """Count the transcripts that have, or are waiting for, a second grading with these pins."""
    pins = {"rubric": rubric, "grader": grader, "model": model}
    both = _regraded_sessions(pins).union_all(_regraded_files(pins))
    return await tx.scalar(select(func.count()).select_from(both.subquery())) or 0


def _regraded_sessions(pins: dict[str, str]) -> Select[str]:
    query = select(GradeRow.session_id).filter_by(**pins).join(SessionRow)
    # A drill is graded on a few turns, and its noise is not that of a whole conversation.
    query = query.where(GradeRow.purpose.in_(("regrade", "noise")), SessionRow.purpose != "drill")
    return query.group_by(GradeRow.session_id)


def _regraded_files(pins: dict[str, str]) -> Select[str]:
    query = select(MeasurementRow.transcript).filter_by(**pins)
    return query.group_by(MeasurementRow.transcript).having(func.count() > 1)
