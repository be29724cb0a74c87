"""Reading every student's result on an assignment."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from sqlalchemy import Text, select, type_coerce

from bot.classroom.assignments.marks import attempt_marking, decision_of
from bot.classroom.review.flags import lost_criteria
from bot.classroom.review.queue import IS_APPEALED, IS_BLOCKED
from bot.reports.cohorts import Attempt, SessionSummary, StudentResult, Ungraded
from bot.reports.report import Decision
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.database import Transaction
from bot.store.grades import DecisionRow, GradeRow
from bot.store.pins import pinned_content
from bot.store.review import FlagRow
from bot.store.sessions import SessionRow
from grading.record import Grade
from grading.rubric import Rubric

# Plain columns, and the grade as text: building rows and parsing JSON would hold up every chat.
_ATTEMPTS = (
    select(
        *(getattr(SessionRow, each) for each in (*SessionSummary._fields, "student_id", "state")),
        AttemptRow.ruling,
        AttemptRow.used,
        GradeRow.rubric,
        type_coerce(GradeRow.grade, Text).label("grade"),
        IS_APPEALED.label("is_appealed"),
        IS_BLOCKED.label("is_blocked"),
    )
    .join_from(AttemptRow, SessionRow)
    .outerjoin(GradeRow, GradeRow.id == SessionRow.current_grade_id)
    .order_by(AttemptRow.id)
)


async def student_results(
    tx: Transaction, assignment: AssignmentRow, only: Collection[str] | None = None
) -> list[StudentResult]:
    """Return all who have begun the assignment, or only some, by name, in a few queries."""
    whose = AttemptRow.assignment_id == assignment.id
    if only is not None:
        whose &= AttemptRow.student_id.in_(only)
    attempted = select(AttemptRow.session_id).where(whose)
    decided = select(DecisionRow.__table__).where(DecisionRow.session_id.in_(attempted))
    decisions = (await tx.execute(decided.order_by(DecisionRow.id))).all()
    lost = await lost_criteria(tx, FlagRow.session_id.in_(attempted))
    rows = (await tx.execute(_ATTEMPTS.where(whose))).all()
    pins = {row.rubric for row in rows if row.grade}
    rubrics = {pin: await pinned_content(tx, Rubric, pin) for pin in pins}
    return await asyncio.to_thread(_marked, assignment, rows, decisions, lost, rubrics)


async def attempters(tx: Transaction, assignment: AssignmentRow) -> set[str]:
    """Return the ids of all who have used an attempt, though its session be erased since."""
    query = select(AttemptRow.student_id).filter_by(assignment_id=assignment.id, used=True)
    return set(await tx.scalars(query))


def _marked(
    assignment: AssignmentRow,
    rows: Iterable[Any],
    decisions: Iterable[Any],
    lost: Mapping[str, Collection[str]],
    rubrics: Mapping[str, Rubric],
) -> list[StudentResult]:
    decided: dict[str, dict[str, Decision]] = defaultdict(dict)
    for each in decisions:
        decided[each.session_id][each.criterion] = decision_of(each)
    names, ungraded = {}, defaultdict(list)
    attempts: dict[str, list[Attempt]] = defaultdict(list)
    for row in rows:
        names[row.student_id] = row.student_name
        if row.grade is None:
            earlier, is_finished = len(attempts[row.student_id]), row.state != "open"
            # A look at the briefing holds no mark back.
            is_real = is_finished or row.used or not earlier
            if is_real and row.state != "cancelled" and row.ruling is not False:
                ungraded[row.student_id].append(Ungraded(earlier, is_finished))
            continue
        session = SessionSummary._make(row[: len(SessionSummary._fields)])
        rubric, grade = rubrics[row.rubric], Grade.model_validate_json(row.grade)
        theirs, dropped = decided[row.id], lost.get(row.id, ())
        marking = attempt_marking(rubric, grade, theirs.values(), assignment.blanks, dropped)
        counts = row.ruling if row.ruling is not None or row.is_blocked else True
        attempts[row.student_id].append(
            Attempt(session, rubric, grade, theirs, marking, counts, row.is_appealed, dropped)
        )
    return [
        StudentResult(key, name, assignment.counts, tuple(attempts[key]), tuple(ungraded[key]))
        for key, name in sorted(names.items(), key=lambda student: student[1].casefold())
    ]
