"""A teacher's view of an assignment's marks in the LMS, and sending some again."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select, update

from bot.classroom.access import Caller, taught_assignment
from bot.classroom.assignments.standing import students_handed_in
from bot.classroom.lms.course import member_name
from bot.classroom.lms.marks import Standing, State, standings
from bot.classroom.paging import page_of
from bot.entities import Assignment, Classroom
from bot.library.words import fold
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.courses import ColumnRow, Problem, SentMarkRow, course_of, request_marks
from bot.store.database import Transaction
from bot.store.sessions import SessionRow

PAGE_SIZE = 100
_ORDER: tuple[State, ...] = ("refused", "waiting", "sent")


class MarkLine(NamedTuple):
    """One student's mark, on its way or not."""

    member_id: str
    name: str
    state: State
    reason: str
    detail: str
    mark: float | None
    held: float | None
    """What the LMS was last seen to hold."""
    sent_at: datetime | None
    can_resend: bool

    @property
    def is_changed(self) -> bool:
        """Tell whether sending it would replace a grade that somebody gave in the LMS."""
        return self.reason == "lms.problem.changed"


@dataclass(frozen=True)
class ColumnOverview:
    """An assignment's marks in its class's course, those that need a teacher first."""

    classroom: Classroom
    assignment: Assignment
    course: str | None = None
    """Absent while the class is tied to none."""
    is_in_course: bool = False
    is_working: bool = False
    problem: Problem | None = None
    counts: Mapping[State, int] | None = None
    lines: tuple[MarkLine, ...] = ()
    page: int = 0
    pages: int = 1
    refused: tuple[MarkLine, ...] = ()
    """Those that can be sent again, from all pages."""
    unlinked: tuple[str, ...] = ()
    """The chat names of those who have handed in, and are nobody in the course."""


async def column_overview(caller: Caller, assignment_id: str, page: int = 0) -> ColumnOverview:
    """Say for each student whether their mark is sent, waiting or refused, and why."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    overview = ColumnOverview(classroom.frozen(), assignment.frozen())
    async with caller.database.read() as tx:
        if (course := await course_of(tx, classroom.id)) is None:
            return overview
        overview = replace(overview, course=course.title or classroom.name)
        if (column := await tx.get(ColumnRow, assignment.id)) is None:
            return overview
        students = await standings(tx, assignment, course.id)
        unlinked = await _unlinked(tx, assignment, {each.member.user_id for each in students})
    lines = [_line(caller, each, column) for each in students]
    lines.sort(key=lambda each: (_ORDER.index(each.state), fold(each.name)))
    is_sending = any(each.reason == "lms.waits.sending" for each in lines)
    shown, page, pages = page_of(lines, page, PAGE_SIZE)
    return replace(
        overview,
        is_in_course=True,
        is_working=is_sending or column.is_to_check,
        problem=column.problem,
        counts=Counter(each.state for each in lines),
        lines=shown,
        page=page,
        pages=pages,
        refused=tuple(each for each in lines if each.state == "refused" and each.can_resend),
        unlinked=unlinked,
    )


async def resend_marks(caller: Caller, assignment_id: str, member_ids: tuple[str, ...]) -> None:
    """Look at the column afresh, and send these students' marks over the grades that were shown."""
    assignment, _ = await taught_assignment(caller, assignment_id)
    async with caller.database.write() as tx:
        column = update(ColumnRow).filter_by(assignment_id=assignment.id)
        await tx.execute(column.values(is_to_check=True))
        chosen = update(SentMarkRow).filter_by(assignment_id=assignment.id)
        chosen = chosen.where(SentMarkRow.member_id.in_(member_ids), SentMarkRow.state != "sending")
        await tx.execute(chosen.values(is_to_resend=True, replaceable=SentMarkRow.held))
        await request_marks(tx, assignment.id)


def _line(caller: Caller, student: Standing, column: ColumnRow) -> MarkLine:
    sent, (state, reason, detail) = student.sent, student.state(column)
    return MarkLine(
        student.member.id,
        member_name(student.member, caller.t),
        state,
        reason,
        detail,
        student.mark,
        held=sent.held if sent else None,
        sent_at=sent.stamped_at if sent and state == "sent" else None,
        can_resend=student.mark is not None and not student.is_to_send,
    )


async def _unlinked(
    tx: Transaction, assignment: AssignmentRow, linked: set[str | None]
) -> tuple[str, ...]:
    strangers = await students_handed_in(tx, assignment.id) - linked
    names = select(SessionRow.student_id, SessionRow.student_name).join(AttemptRow)
    names = names.filter_by(assignment_id=assignment.id).order_by(AttemptRow.id)
    latest = {each: name for each, name in await tx.execute(names) if each in strangers}
    return tuple(sorted(latest.values(), key=fold))
