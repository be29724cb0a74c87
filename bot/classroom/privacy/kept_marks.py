"""The marks that outlive a student's erasure, so that erasing is no way to be rid of one."""

from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import ColumnElement, select

from bot.classroom.access import Caller, member_of
from bot.classroom.assignments.results import student_results
from bot.classroom.privacy.exported_marks import exported_students, forget_exports, rounded_mark
from bot.errors import RefusalError
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.marks import KeptMarkRow, Standing
from bot.store.rosters import roster_names
from bot.store.sessions import SessionRow


@dataclass(frozen=True)
class KeptMark:
    """How a student stood on an assignment when they erased their data."""

    name: str
    standing: Standing
    mark: float | None
    result: str | None
    is_exported: bool


async def keep_marks(
    tx: Transaction, student_id: str, theirs: ColumnElement[bool]
) -> list[tuple[AssignmentRow, KeptMark]]:
    """Store a student's mark on each assignment, before their sessions are erased."""
    attempted = select(AttemptRow.assignment_id).join(SessionRow).where(theirs)
    # A look at the briefing is no attempt.
    attempted = attempted.where(AttemptRow.used | SessionRow.state.not_in(("open", "cancelled")))
    query = select(AssignmentRow).where(AssignmentRow.id.in_(attempted))
    kept = []
    for assignment in await tx.scalars(query.order_by(AssignmentRow.created_at)):
        [student] = await student_results(tx, assignment, only=[student_id])
        is_exported = bool(await exported_students(tx, assignment.id, [student]))
        await forget_exports(tx, assignment.id, [student_id])
        if student.status == "none":
            continue
        mark, result = rounded_mark(student.representative)
        standing: Standing = "final" if student.status == "final" else "not_final"
        row = KeptMarkRow(
            assignment_id=assignment.id,
            student_id=student_id,
            standing="unmarked" if mark is None else standing,
            mark=mark,
            result=result,
            is_exported=is_exported,
            at=tx.now,
        )
        tx.add(row)
        name = (await roster_names(tx, assignment.class_id)).get(student_id, student.name)
        kept.append((assignment, _named(row, name)))
    return kept


async def kept_marks(
    caller: Caller, assignment: AssignmentRow, classroom: ClassRow
) -> tuple[KeptMark, ...]:
    """Return an assignment's kept marks, oldest first. The names are the platform's, not ours."""
    async with caller.database.read() as tx:
        query = select(KeptMarkRow).filter_by(assignment_id=assignment.id)
        rows = list(await tx.scalars(query.order_by(KeptMarkRow.id)))
    return tuple([_named(row, await _name(caller, classroom, row.student_id)) for row in rows])


async def _name(caller: Caller, classroom: ClassRow, student_id: str) -> str:
    with suppress(RefusalError):
        if member := await member_of(caller, classroom, student_id):
            return member.name
    return student_id


def _named(row: KeptMarkRow, name: str) -> KeptMark:
    return KeptMark(name, row.standing, row.mark, row.result, row.is_exported)
