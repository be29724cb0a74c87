"""Which marks have left Saywell as they stand. Retention waits for those that have not."""

from collections.abc import Collection, Iterable

from sqlalchemy import delete, select

from bot.reports.cohorts import Attempt, StudentResult
from bot.store.assignments import AssignmentRow
from bot.store.database import WITHOUT_ORM, Database, Transaction
from bot.store.marks import ExportedMarkRow

Mark = tuple[float | None, str | None]
"""The mark out of 100, and the result."""

_STUDENTS_AT_ONCE = 500


def rounded_mark(attempt: Attempt | None) -> Mark:
    """Return an attempt's mark as a teacher is shown it."""
    if attempt is None:
        return None, None
    marking = attempt.marking
    return None if marking.mark is None else round(marking.mark, 1), marking.result


async def record_export(
    database: Database, assignment_id: str, students: Iterable[StudentResult]
) -> None:
    """Note the final marks of the students whom an export has handed in."""
    final = [each for each in students if each.status == "final"]
    for start in range(0, len(final), _STUDENTS_AT_ONCE):
        marks = {
            e.student_id: rounded_mark(e.counted) for e in final[start : start + _STUDENTS_AT_ONCE]
        }
        async with database.write() as tx:
            # Two teachers may export at once.
            await tx.get(AssignmentRow, assignment_id, with_for_update={"key_share": True})
            await forget_exports(tx, assignment_id, marks)
            for student_id, (mark, result) in marks.items():
                whose = {"assignment_id": assignment_id, "student_id": student_id}
                tx.add_at_commit(ExportedMarkRow, **whose, mark=mark, result=result)


async def exported_students(
    tx: Transaction, assignment_id: str, students: Collection[StudentResult]
) -> set[str]:
    """Return the ids of those whose marks are final, and unchanged since they were exported."""
    query = select(ExportedMarkRow.student_id, ExportedMarkRow.mark, ExportedMarkRow.result)
    query = query.where(ExportedMarkRow.student_id.in_([each.student_id for each in students]))
    rows = await tx.execute(query.filter_by(assignment_id=assignment_id))
    exported = {student_id: (mark, result) for student_id, mark, result in rows}
    return {
        each.student_id
        for each in students
        if each.status == "final" and exported.get(each.student_id) == rounded_mark(each.counted)
    }


async def forget_exports(tx: Transaction, assignment_id: str, student_ids: Collection[str]) -> None:
    """Delete the record of these students' exported marks."""
    theirs = delete(ExportedMarkRow).where(ExportedMarkRow.student_id.in_(student_ids))
    await tx.execute(theirs.filter_by(assignment_id=assignment_id).execution_options(**WITHOUT_ORM))


async def ever_exported(tx: Transaction, assignment_id: str) -> set[str]:
    """Return the ids of those whom an export has given a mark, whether or not it still stands."""
    query = select(ExportedMarkRow.student_id).filter_by(assignment_id=assignment_id)
    return set(await tx.scalars(query))


async def forget_exports_in_class(tx: Transaction, class_id: str, student_id: str) -> list[str]:
    """Delete the record of a student's exported marks, and return the assignments' titles."""
    query = select(AssignmentRow).filter_by(class_id=class_id).order_by(AssignmentRow.created_at)
    exported = list(await tx.scalars(query.join(ExportedMarkRow).filter_by(student_id=student_id)))
    for each in exported:
        await forget_exports(tx, each.id, [student_id])
    return [each.lms_title or each.title for each in exported]
