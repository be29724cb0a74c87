"""The levels that teachers have given, from which calibration learns their standard."""

from collections import defaultdict

from sqlalchemy import ColumnElement, exists, select

from bot.classroom.moderation.levels import comparable
from bot.store.database import Transaction
from bot.store.grades import DecisionRow, GradeRow
from bot.store.messages import transcript_of
from bot.store.pins import pinned_content
from bot.store.second_marks import SecondMarkRow
from bot.store.sessions import SessionRow
from grading.calibration import MAX_CONVERSATIONS, Marked
from grading.noise import Scores
from grading.rubric import Rubric

# Some of the latest may have levels only on scales that the rubric no longer has.
_SESSIONS_READ = 5 * MAX_CONVERSATIONS
_HAS_A_LEVEL = exists().where(
    DecisionRow.session_id == SessionRow.id, DecisionRow.score.is_not(None)
)


async def teachers_levels(
    tx: Transaction, rubric: Rubric, which: ColumnElement[bool]
) -> dict[SessionRow, Scores]:
    """Return the latest sessions in which a teacher gave a level that this rubric still has.

    A second mark counts for each criterion that nobody has decided: a decision is the last word.
    """
    query = (
        select(SessionRow, GradeRow.rubric, SecondMarkRow.rubric, SecondMarkRow.levels)
        .join_from(SessionRow, GradeRow, GradeRow.id == SessionRow.current_grade_id)
        .outerjoin(SecondMarkRow, SecondMarkRow.session_id == SessionRow.id)
        .where(which, SessionRow.purpose != "drill")
        .where(_HAS_A_LEVEL | SecondMarkRow.marked_at.is_not(None))
        .where(GradeRow.rubric.startswith(f"{rubric.id}@", autoescape=True))
        .order_by(SessionRow.started_at.desc(), SessionRow.id)
    )
    rows = (await tx.execute(query.limit(_SESSIONS_READ))).all()
    decisions = select(DecisionRow.session_id, DecisionRow.criterion, DecisionRow.score)
    decisions = decisions.where(DecisionRow.session_id.in_([row[0].id for row in rows]))
    decided: defaultdict[str, dict[str, float | None]] = defaultdict(dict)
    for session_id, criterion, score in await tx.execute(decisions.order_by(DecisionRow.id)):
        decided[session_id][criterion] = score
    found: dict[SessionRow, Scores] = {}
    for session, graded_by, marked_by, second in rows:
        last_word = decided[session.id]
        levels = dict(comparable(last_word, await pinned_content(tx, Rubric, graded_by), rubric))
        if second:
            others = {name: level for name, level in second.items() if name not in last_word}
            levels |= comparable(others, await pinned_content(tx, Rubric, marked_by), rubric)
        if levels and len(found) < MAX_CONVERSATIONS:
            found[session] = levels
    return found


async def decided_conversations(
    tx: Transaction, rubric: Rubric, which: ColumnElement[bool]
) -> list[Marked]:
    """Return those sessions with their transcripts."""
    return [
        Marked(each.id, speaker_of(each), await transcript_of(tx, each), {"": levels})
        for each, levels in (await teachers_levels(tx, rubric, which)).items()
    ]


def speaker_of(session: SessionRow) -> str:
    """Tell students apart. A recording is stored under the teacher who sent it, whoever speaks."""
    return session.id if session.purpose == "recording" else session.student_id
