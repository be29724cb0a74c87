"""Which mark each of a course's students is owed in a column, and whether it is there."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal

from sqlalchemy import select

from bot.classroom.term.rule import Entry, Work, entry_for
from bot.classroom.term.table import works_of
from bot.entities import UNFINISHED
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.courses import ColumnRow, MemberRow, Problem, SentMarkRow
from bot.store.database import Transaction
from bot.store.sessions import SessionRow

State = Literal["sent", "waiting", "refused"]
CHANGED: Problem = ("changed", "")

# An LMS rounds what it scales. Two of our marks differ by a tenth at least.
_ROUNDING = 0.02


def is_same(mark: float | None, other: float | None) -> bool:
    """Tell whether two marks out of 100 are one, or both absent."""
    if mark is None or other is None:
        return mark is other
    return abs(mark - other) <= _ROUNDING


@dataclass(frozen=True)
class Standing:
    """One student in one column."""

    member: MemberRow
    work: Work | None
    """Absent until they are linked."""
    sent: SentMarkRow | None
    submitted_at: datetime | None

    @cached_property
    def entry(self) -> Entry:
        """Return what the assignment gives them, as their term has it."""
        return entry_for(self.work) if self.work else Entry("unclaimed")

    @property
    def reason_to_wait(self) -> str | None:
        """Return the phrase for why no mark is owed yet. Missing work is never sent as a zero."""
        if self.member.has_left:
            return "lms.waits.left"
        if self.work is None:
            return "lms.waits.unlinked"
        if self.member.needs_confirming:
            return "lms.waits.in_doubt"
        return None if self.entry.counts_as == "marked" else f"lms.waits.{self.entry.standing}"

    @property
    def mark(self) -> float | None:
        """Return the mark that is owed: settled, released, and beyond appeal for now."""
        return None if self.reason_to_wait else self.entry.mark

    @property
    def is_current(self) -> bool:
        """Tell whether the last thing tried was the mark that is owed."""
        owed = self.mark, self.entry.has_failed
        return self.sent is not None and (self.sent.mark, self.sent.has_failed) == owed

    @property
    def is_to_send(self) -> bool:
        """Tell whether a job has anything to do for them."""
        if self.mark is None or self.sent is None:
            return self.mark is not None
        return not self.is_current or self.sent.state in ("to_send", "sending")

    @property
    def is_sent(self) -> bool:
        """Tell whether the LMS was last seen to hold the mark that is owed."""
        is_done = self.mark is not None and not self.is_to_send
        return is_done and self.sent is not None and is_same(self.sent.held, self.mark)

    @property
    def is_refused(self) -> bool:
        """Tell whether the mark that is owed will not arrive unless a teacher acts."""
        return self.mark is not None and not (self.is_to_send or self.is_sent)

    def state(self, column: ColumnRow) -> tuple[State, str, str]:
        """Return how they stand, the phrase that says why, and the LMS's own words."""
        if self.reason_to_wait:
            return "waiting", self.reason_to_wait, ""
        if self.is_to_send or self.sent is None or column.is_lost:
            if column.problem:
                return _because(column.problem)
            return "waiting", "lms.waits.no_column" if column.is_lost else "lms.waits.sending", ""
        return ("sent", "", "") if self.is_sent else _because(self.sent.problem or CHANGED)


async def standings(
    tx: Transaction, assignment: AssignmentRow, course_id: str, only: str | None = None
) -> list[Standing]:
    """Return a course's students, or only one member, with those who left a link or a mark."""
    is_theirs = (SentMarkRow.member_id == MemberRow.id) & (
        SentMarkRow.assignment_id == assignment.id
    )
    query = select(MemberRow, SentMarkRow).outerjoin(SentMarkRow, is_theirs)
    query = query.where(MemberRow.course_id == course_id, MemberRow.role == "student")
    rows = await tx.execute(query.where(MemberRow.id == only) if only else query)
    students = [(each, sent) for each, sent in rows if each.is_student or each.user_id or sent]
    users = [each.user_id for each, _ in students if each.user_id]
    works = await works_of(tx, [assignment], users)
    ends = select(SessionRow.id, SessionRow.ended_at).join(AttemptRow)
    ends = ends.filter_by(assignment_id=assignment.id).where(AttemptRow.student_id.in_(users))
    ended = dict((await tx.execute(ends)).all())

    def standing(member: MemberRow, sent: SentMarkRow | None) -> Standing:
        work = works[member.user_id][0] if member.user_id else None
        counted = work.result.counted if work else None
        ended_at = ended.get(counted.session.id) if counted else None
        return Standing(member, work, sent, ended_at)

    return [standing(*each) for each in students]


async def unlinked_students(
    tx: Transaction, assignment: AssignmentRow, course_id: str
) -> dict[str, str]:
    """Name by id those who have handed in, and whose chat account is nobody in the course."""
    linked = select(MemberRow.id).filter_by(course_id=course_id, user_id=AttemptRow.student_id)
    query = select(AttemptRow.student_id, SessionRow.student_name).join(SessionRow)
    query = query.where(AttemptRow.assignment_id == assignment.id, ~linked.exists())
    query = query.where(AttemptRow.ruling.is_not(False), SessionRow.state.not_in(UNFINISHED))
    return dict((await tx.execute(query.order_by(AttemptRow.id))).all())


def _because(problem: Problem) -> tuple[State, str, str]:
    reason, detail = problem
    return "waiting" if reason == "busy" else "refused", f"lms.problem.{reason}", detail
