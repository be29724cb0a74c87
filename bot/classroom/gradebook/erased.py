"""Students whose best attempt may have been erased, so that a file could lower their mark."""

from collections.abc import Iterable, Sequence

from sqlalchemy import select

from bot.classroom.privacy.exported_marks import Mark, rounded_mark
from bot.classroom.privacy.kept_marks import KeptMark
from bot.reports.cohorts import StudentResult
from bot.reports.results import group_by
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.database import Transaction
from bot.store.marks import KeptMarkRow


async def with_erased_rival(tx: Transaction, assignment: AssignmentRow) -> set[str]:
    """Return the ids of those with an erased attempt that could count over a later one."""
    if assignment.counts != "best":
        return set()
    erased = select(AttemptRow.student_id).filter_by(assignment_id=assignment.id, session_id=None)
    return set(await tx.scalars(erased.where(AttemptRow.used, AttemptRow.ruling.is_not(False))))


def may_have_done_better(
    students: Iterable[StudentResult], kept: Sequence[KeptMark | KeptMarkRow]
) -> set[str]:
    """Of students with an erased attempt, pick those whose mark is not known to be their best."""
    marks = group_by(kept, lambda each: each.student_id)

    def is_best(student: StudentResult) -> bool:
        theirs, now = marks.get(student.student_id, ()), _rank(rounded_mark(student.counted))
        return bool(theirs) and all(_rank((each.mark, each.result)) <= now for each in theirs)

    return {each.student_id for each in students if not is_best(each)}


def _rank(mark: Mark) -> tuple[bool, bool, float]:
    """Put any mark over none, and a pass over any fail."""
    points, result = mark
    return points is not None, result != "fail", points or 0
