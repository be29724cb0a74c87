"""The marks that outlive a student's erasure, so that erasing is no way to be rid of one."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import ColumnElement, delete, select, update

from bot.classroom.access import Caller, member_of
from bot.classroom.assignments.results import student_results
from bot.classroom.privacy.exported_marks import exported_students, rounded_mark
from bot.errors import RefusalError
from bot.reports.cohorts import StudentResult
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.classes import ClassRow
from bot.store.database import Database, Transaction
from bot.store.marks import ExportedMarkRow, KeptMarkRow, Standing
from bot.store.sessions import SessionRow

_STORED = ("assignment_id", "student_id", "standing", "mark", "result", "is_exported")


@dataclass(frozen=True)
class KeptMark:
    """How a student stood on an assignment when they erased their data."""

    class_id: str
    assignment_id: str
    title: str
    student_id: str
    name: str
    standing: Standing
    mark: float | None
    result: str | None
    is_exported: bool


async def marks_to_keep(
    tx: Transaction, student_id: str, theirs: ColumnElement[bool]
) -> list[KeptMark]:
    """Return how a student stands on each assignment, oldest first, by the given sessions."""
    attempted = select(AttemptRow.assignment_id).join(SessionRow).where(theirs)
    # A look at the briefing is no attempt.
    attempted = attempted.where(AttemptRow.used | SessionRow.state.not_in(("open", "cancelled")))
    query = select(AssignmentRow).where(AssignmentRow.id.in_(attempted))
    kept = []
    for assignment in await tx.scalars(query.order_by(AssignmentRow.created_at)):
        for student in await student_results(tx, assignment, only=[student_id]):
            if student.status != "none":
                exported = await exported_students(tx, assignment.id, [student])
                kept.append(_standing(assignment, student, is_exported=bool(exported)))
    return kept


async def keep_marks(
    tx: Transaction, student_id: str, theirs: ColumnElement[bool], marks: Sequence[KeptMark]
) -> None:
    """Store the marks of sessions that are being erased, in place of the record of their export."""
    attempted = select(AttemptRow.assignment_id).join(SessionRow).where(theirs)
    exported = delete(ExportedMarkRow).filter_by(student_id=student_id)
    await tx.execute(exported.where(ExportedMarkRow.assignment_id.in_(attempted)))
    for each in marks:
        tx.add_at_commit(KeptMarkRow, at=tx.now, **{name: getattr(each, name) for name in _STORED})


async def keep_for_the_term(tx: Transaction, assignment_id: str, students: Collection[str]) -> None:
    """Store the exported marks of attempts that have expired, since the term mark needs them."""
    query = select(ExportedMarkRow).filter_by(assignment_id=assignment_id)
    for row in await tx.scalars(query.where(ExportedMarkRow.student_id.in_(students))):
        mark = {"student_id": row.student_id, "mark": row.mark, "result": row.result}
        kept = {"standing": "expired", "is_exported": True, "at": tx.now}
        tx.add_at_commit(KeptMarkRow, assignment_id=assignment_id, **mark, **kept)


async def kept_marks(
    caller: Caller, assignment: AssignmentRow, classroom: ClassRow
) -> tuple[KeptMark, ...]:
    """Return the marks of those who erased their data, oldest first, by the platform's names."""
    async with caller.database.read() as tx:
        query = select(KeptMarkRow).filter_by(assignment_id=assignment.id)
        query = query.where(KeptMarkRow.standing != "expired")
        rows = list(await tx.scalars(query.order_by(KeptMarkRow.id)))
    kept = []
    for row in rows:
        name = await _name(caller, classroom, row.student_id)
        stored = {field: getattr(row, field) for field in _STORED}
        kept.append(KeptMark(classroom.id, title=assignment.title, name=name, **stored))
    return tuple(kept)


async def record_kept_export(database: Database, marks: Sequence[KeptMark]) -> None:
    """Note that an export has listed these marks."""
    for each in (each for each in marks if not each.is_exported):
        whose = {"assignment_id": each.assignment_id, "student_id": each.student_id}
        async with database.write() as tx:
            await tx.execute(update(KeptMarkRow).filter_by(**whose).values(is_exported=True))


async def _name(caller: Caller, classroom: ClassRow, student_id: str) -> str:
    with suppress(RefusalError):
        if member := await member_of(caller, classroom, student_id):
            return member.name
    return student_id


def _standing(assignment: AssignmentRow, student: StudentResult, *, is_exported: bool) -> KeptMark:
    mark, result = rounded_mark(student.representative)
    standing: Standing = "final" if student.status == "final" else "not_final"
    standing = "unmarked" if mark is None else standing
    whose = assignment.class_id, assignment.id, assignment.title, student.student_id, student.name
    return KeptMark(*whose, standing, mark, result, is_exported)
