"""A teacher's view of an assignment's marks in the LMS, and sending some again."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select, update

from bot.classroom.access import Caller, taught_assignment
from bot.classroom.lms.columns import item_of
from bot.classroom.lms.course import member_name
from bot.classroom.lms.marks import Standing, State, standings, unlinked_students
from bot.classroom.paging import page_of
from bot.entities import Assignment, Classroom
from bot.library.words import fold
from bot.store.courses import ColumnRow, Problem, SentMarkRow, course_of, request_marks
from bot.store.lms import LmsRow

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
    """Absent while the class is connected to none."""
    is_in_course: bool = False
    is_moodle: bool = False
    points: float = 100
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
        overview = replace(overview, course=course.name_beside(classroom))
        if (column := await tx.get(ColumnRow, assignment.id)) is None:
            return overview
        lms = await tx.get_one(LmsRow, course.lms_id)
        students = await standings(tx, assignment, course.id)
        unlinked = await unlinked_students(tx, assignment, course.id)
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
        unlinked=tuple(sorted(unlinked.values(), key=fold)),
        points=item_of(assignment).points,
        is_moodle=lms.product == "moodle",
    )


async def resend_marks(
    caller: Caller,
    assignment_id: str,
    member_ids: tuple[str, ...],
    over: Mapping[str, float | None],
) -> None:
    """Look at the column afresh, and send these members' marks again.

    A mark in ``over`` may replace the grade that their teacher was shown, and no other.
    """
    assignment, _ = await taught_assignment(caller, assignment_id)
    async with caller.database.write() as tx:
        column = update(ColumnRow).filter_by(assignment_id=assignment.id)
        await tx.execute(column.values(is_to_check=True))
        chosen = select(SentMarkRow).filter_by(assignment_id=assignment.id)
        chosen = chosen.where(SentMarkRow.member_id.in_([*member_ids, *over]))
        for row in await tx.scalars(chosen.where(SentMarkRow.state != "sending")):
            row.state, row.replaceable = "to_send", over.get(row.member_id, row.replaceable)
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
        can_resend=student.mark is not None and not (student.is_to_send or column.is_lost),
    )
