"""Sending one mark, so that it arrives once and overwrites nobody's own grade.

A mark is stored as "sending", with its timestamp, before it is posted. Whoever finds it so does
not know whether it arrived, and goes by what the LMS holds.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select

from bot.classroom.lms.marks import CHANGED, Standing, is_same
from bot.lti.client import Client, Score
from bot.lti.errors import LmsError
from bot.lti.messages import Result
from bot.store.assignments import AssignmentRow
from bot.store.classes import ClassRow
from bot.store.courses import ColumnRow, MemberRow, Problem, SentMarkRow
from bot.store.database import Database, Transaction

_SIGNATURE = "Saywell: "
_APART = timedelta(seconds=1)
"""Moodle compares whole seconds, and refuses a timestamp that is not later than the last."""


@dataclass(frozen=True)
class Scores:
    """Posts to one column."""

    database: Database
    client: Client
    url: str
    assignment: AssignmentRow
    classroom: ClassRow

    async def send(self, student: Standing, results: Mapping[str, Result] | None) -> None:
        """Send a student's mark. ``results`` is what the column holds, if that can be read."""
        async with self.database.write() as tx:
            score = await self._prepare(tx, student, results)
        if score is None:
            return
        problem = await self._post(score)
        async with self.database.write() as tx:
            if row := await tx.get(SentMarkRow, (self.assignment.id, student.member.id)):
                settle(row, problem)

    async def _prepare(
        self, tx: Transaction, student: Standing, results: Mapping[str, Result] | None
    ) -> Score | None:
        """Store what is about to be posted or, if nothing need or may be, the outcome."""
        member = student.member
        if student.mark is None or not await self._still_stands(tx, member):
            return None
        row = await self._as_sending(tx, student, student.mark, can_read=results is not None)
        result = results.get(member.sub) if results else None
        row.held, comment = result.mark if result else None, self._comment(row)
        if results is None:
            is_said = student.is_current and row.has_arrived
        else:
            is_said = result is not None and result.comment == comment
        is_there = is_same(row.held, row.mark)
        if is_there and (is_said or student.sent is None):
            settle(row, None)
        elif is_there or results is None or is_same(row.held, row.replaceable):
            is_new = not (row.has_arrived or result)
            comment = self._beside(result, comment, is_said=is_said)
            return Score(
                member.sub, row.mark, row.stamped_at, comment, student.submitted_at, is_new
            )
        else:
            settle(row, CHANGED)
        return None

    async def _as_sending(
        self, tx: Transaction, student: Standing, mark: float, *, can_read: bool
    ) -> SentMarkRow:
        key = {"assignment_id": self.assignment.id, "member_id": student.member.id}
        if (row := await tx.get(SentMarkRow, key)) is None:
            tx.add(row := SentMarkRow(**key, stamped_at=tx.now - _APART, tries=0))
        is_in_doubt = row.state == "sending"
        # With no way to look, assume the worst for a repeat: that the last one arrived.
        if is_in_doubt and (not can_read or is_same(row.held, row.mark)):
            row.has_arrived, row.replaceable = True, row.mark
        if not (is_in_doubt and student.is_current and can_read):
            row.stamped_at = max(tx.now, row.stamped_at + _APART)
        row.mark, row.has_failed = mark, student.entry.has_failed
        row.state, row.tries = "sending", row.tries + 1
        return row

    async def _still_stands(self, tx: Transaction, member: MemberRow) -> bool:
        """Tell whether the link and the column are those that the run began with."""
        linked = select(MemberRow.linked_at).filter_by(id=member.id).with_for_update(key_share=True)
        column = select(ColumnRow.url).filter_by(assignment_id=self.assignment.id)
        return (await tx.scalar(linked), await tx.scalar(column)) == (member.linked_at, self.url)

    def _comment(self, row: SentMarkRow) -> str:
        phrase = "lms.comment.failed" if row.has_failed else "lms.comment.mark"
        return _SIGNATURE + self.classroom.translator(phrase, mark=row.mark)

    def _beside(self, result: Result | None, comment: str, *, is_said: bool) -> str:
        """Choose the comment to post. Canvas adds each to a list, and others keep only one."""
        if self.client.lms.product == "canvas":
            return "" if is_said else comment
        is_teachers = result and result.comment and _SIGNATURE not in result.comment
        return result.comment if result and is_teachers else comment

    async def _post(self, score: Score) -> Problem | None:
        try:
            await self.client.post_score(self.url, score)
        except LmsError as error:
            # Without a status it is no answer about this student, and the run ends.
            if error.status is None:
                raise
            return error.reason, error.detail
        return None


def settle(row: SentMarkRow, problem: Problem | None) -> None:
    """Note that a mark has arrived, or why it has not."""
    row.state, row.problem = "refused" if problem else "sent", problem
    row.is_to_resend, row.tries = False, 0
    if problem is None:
        row.has_arrived, row.held, row.replaceable = True, row.mark, row.mark
