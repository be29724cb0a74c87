"""Reading every student's result on an assignment."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from pydantic import Field
from sqlalchemy import ColumnElement, Text, select, type_coerce

from bot.classroom.assignments.edits import edits_by_session
from bot.classroom.assignments.marks import attempt_marking, decision_of
from bot.classroom.review.flags import lost_criteria
from bot.classroom.review.queue import IS_APPEALED, IS_BLOCKED
from bot.library.words import fold
from bot.reports.cohorts import Attempt, GradingPins, SessionSummary, StudentResult, Ungraded
from bot.reports.edits import Edit
from bot.reports.report import Decision
from bot.reports.results import group_by
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.database import Transaction
from bot.store.grades import DecisionRow, GradeRow
from bot.store.pins import pinned_content
from bot.store.review import FlagRow
from bot.store.sessions import SessionRow
from grading.record import CriterionGrade, Evidence, Grade
from grading.rubric import Rubric

# Plain columns, and the grade as text: building rows and parsing JSON would hold up every chat.
_ATTEMPTS = (
    select(
        *(getattr(SessionRow, each) for each in (*SessionSummary._fields, "student_id", "state")),
        AttemptRow.assignment_id,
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


class _Scored(CriterionGrade, extra="ignore"):
    evidence: tuple[Evidence, ...] = Field((), validation_alias="left unread")


class _GradeWithoutQuotes(Grade):
    """Enough for a mark, and several times quicker to read."""

    criteria: tuple[_Scored, ...]


async def student_results(
    tx: Transaction, assignment: AssignmentRow, only: Collection[str] | None = None
) -> list[StudentResult]:
    """Return all who have begun the assignment, or only some, by name, in a few queries."""
    return (await results_by_assignment(tx, [assignment], only))[assignment.id]


async def results_by_assignment(
    tx: Transaction, assignments: Sequence[AssignmentRow], only: Collection[str] | None = None
) -> dict[str, list[StudentResult]]:
    """Do the same for several assignments, by their ids, in as few queries."""
    whose: ColumnElement[bool] = AttemptRow.assignment_id.in_([each.id for each in assignments])
    if only is not None:
        whose &= AttemptRow.student_id.in_(only)
    attempted = select(AttemptRow.session_id).where(whose)
    decided = select(DecisionRow.__table__).where(DecisionRow.session_id.in_(attempted))
    decisions = (await tx.execute(decided.order_by(DecisionRow.id))).all()
    lost = await lost_criteria(tx, FlagRow.session_id.in_(attempted))
    edits = await edits_by_session(tx, attempted)
    rows = (await tx.execute(_ATTEMPTS.where(whose))).all()
    pins = {row.rubric for row in rows if row.grade}
    rubrics = {pin: await pinned_content(tx, Rubric, pin) for pin in pins}

    def marked() -> dict[str, list[StudentResult]]:
        theirs, decided = group_by(rows, lambda row: row.assignment_id), _decided(decisions)
        return {
            e.id: _marked(e, theirs.get(e.id, ()), decided, lost, rubrics, edits)
            for e in assignments
        }

    return await asyncio.to_thread(marked)


async def attempters(tx: Transaction, assignment: AssignmentRow) -> set[str]:
    """Return the ids of all who have used an attempt, though its session be erased since."""
    query = select(AttemptRow.student_id).filter_by(assignment_id=assignment.id, used=True)
    return set(await tx.scalars(query))


def _decided(decisions: Iterable[Any]) -> dict[str, dict[str, Decision]]:
    decided: dict[str, dict[str, Decision]] = defaultdict(dict)
    for each in decisions:
        decided[each.session_id][each.criterion] = decision_of(each)
    return decided


def _marked(
    assignment: AssignmentRow,
    rows: Iterable[Any],
    decided: Mapping[str, Mapping[str, Decision]],
    lost: Mapping[str, Collection[str]],
    rubrics: Mapping[str, Rubric],
    edits: Mapping[str, tuple[Edit, ...]],
) -> list[StudentResult]:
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
        rubric, grade = rubrics[row.rubric], _GradeWithoutQuotes.model_validate_json(row.grade)
        theirs, dropped = decided[row.id], lost.get(row.id, ())
        marking = attempt_marking(rubric, grade, theirs.values(), assignment.blanks, dropped)
        counts = row.ruling if row.ruling is not None or row.is_blocked else True
        attempts[row.student_id].append(
            Attempt(
                session,
                rubric,
                GradingPins(grade.pins.rubric, grade.pins.grader, grade.pins.model),
                row.grade,
                theirs,
                marking,
                counts,
                row.is_appealed,
                dropped,
                edits.get(row.id, ()),
            )
        )
    return [
        StudentResult(key, name, assignment.counts, tuple(attempts[key]), tuple(ungraded[key]))
        for key, name in sorted(names.items(), key=lambda student: fold(student[1]))
    ]
