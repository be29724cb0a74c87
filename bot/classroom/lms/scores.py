"""Sending one mark, so that it arrives once and overwrites nobody's own grade.

A mark is stored as "sending", with its timestamp, before it is posted. Whoever finds it so does
not know whether it arrived, and goes by what the LMS holds.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus

from sqlalchemy import select

from bot.classroom.lms.marks import CHANGED, Standing, is_same
from bot.lti.client import Client, Score
from bot.lti.errors import LmsBusyError, LmsError
from bot.lti.messages import Result
from bot.store.assignments import AssignmentRow
from bot.store.classes import ClassRow
from bot.store.courses import ColumnRow, MemberRow, Problem, SentMarkRow
from bot.store.database import Database, Transaction

Results = Mapping[str, Result] | None
"""What a column holds, unless the LMS does not let it be read."""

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

    async def send(self, student: Standing, results: Results) -> None:
        """Send a student's mark, unless it is there already or another's grade is."""
        async with self.database.write() as tx:
            score = await self._prepare(tx, student, results)
        if score is None:
            return
        try:
            await self.client.post_score(self.url, score)
        except LmsError as error:
            await self._after_failure(student, error, can_read=results is not None)
        else:
            await self._settle(student, None)

    async def _prepare(self, tx: Transaction, student: Standing, results: Results) -> Score | None:
        """Store what is about to be posted or, if nothing need or may be, the outcome."""
        sub, mark = student.member.sub, student.mark
        if mark is None or not await self._still_stands(tx, student.member):
            return None
        if (row := await tx.get(SentMarkRow, key := self._key(student))) is None:
            tx.add(row := SentMarkRow(**key, stamped_at=tx.now - _APART, tries=0))
        result = results.get(sub) if results else None
        self._learn(row, result, can_read=results is not None)
        if not student.is_current:
            row.mark, row.has_failed = mark, student.entry.has_failed
            # The mark may have gone back to the last that arrived.
            last = result.comment if result else None
            row.has_comment = last == self._comment(mark, has_failed=row.has_failed)
        is_told = student.is_current and row.has_comment
        if is_same(row.held, mark) and (is_told or student.sent is None):
            settle(row, None)
            return None
        if not (is_same(row.held, row.replaceable) or is_same(row.held, mark)):
            settle(row, CHANGED)
            return None
        # A retry keeps its timestamp, in case the first is still on its way.
        if not (row.state == "sending" and student.is_current and results is not None):
            row.stamped_at = max(tx.now, row.stamped_at + _APART)
        row.state, row.tries = "sending", row.tries + 1
        comment, is_new = self._comment_to_post(row, result), not (row.has_arrived or result)
        return Score(sub, mark, row.stamped_at, comment, student.submitted_at, is_new)

    def _learn(self, row: SentMarkRow, result: Result | None, *, can_read: bool) -> None:
        """Work out what has become of earlier posts, from what the LMS holds."""
        if not can_read:
            row.held = row.replaceable = None
            # It is better to lose an attempt's date or a comment than to double one.
            if row.state == "sending":
                row.has_arrived = row.has_comment = True
            return
        row.held = held = result.mark if result else None
        if result is None or held is None:
            return
        ours = [self._comment(round(held, 1), has_failed=each) for each in (False, True)]
        if result.comment in ours or (row.state == "sending" and is_same(held, row.mark)):
            row.has_arrived, row.replaceable = True, held
        if row.state and result.comment == self._comment(row.mark, has_failed=row.has_failed):
            row.has_comment = True

    async def _still_stands(self, tx: Transaction, member: MemberRow) -> bool:
        """Tell whether the link and the column are still those that were read."""
        linked = select(MemberRow.linked_at).filter_by(id=member.id).with_for_update(key_share=True)
        column = select(ColumnRow.url).filter_by(assignment_id=self.assignment.id)
        return (await tx.scalar(linked), await tx.scalar(column)) == (member.linked_at, self.url)

    def _comment(self, mark: float, *, has_failed: bool) -> str:
        phrase = "lms.comment.failed" if has_failed else "lms.comment.mark"
        return _SIGNATURE + self.classroom.translator(phrase, mark=mark)

    def _comment_to_post(self, row: SentMarkRow, result: Result | None) -> str:
        """Canvas adds each comment to a list. Others keep one, which may be the teacher's own."""
        ours = self._comment(row.mark, has_failed=row.has_failed)
        if self.client.lms.product == "canvas":
            return "" if row.has_comment else ours
        is_teachers = result and result.comment and _SIGNATURE not in result.comment
        return result.comment if result and is_teachers else ours

    async def _after_failure(self, student: Standing, error: LmsError, *, can_read: bool) -> None:
        """Note a refusal of this one mark. Anything else ends the run."""
        if error.status == HTTPStatus.TOO_MANY_REQUESTS:
            async with self.database.write() as tx:
                if row := await tx.get(SentMarkRow, self._key(student)):
                    row.state = "to_send"
        if isinstance(error, LmsBusyError) or error.status is None:
            raise error
        if error.status == HTTPStatus.NOT_FOUND and not can_read:
            raise LmsError("gone")
        await self._settle(student, (error.reason, error.detail))

    async def _settle(self, student: Standing, problem: Problem | None) -> None:
        async with self.database.write() as tx:
            if row := await tx.get(SentMarkRow, self._key(student)):
                settle(row, problem)

    def _key(self, student: Standing) -> dict[str, str]:
        return {"assignment_id": self.assignment.id, "member_id": student.member.id}


def settle(row: SentMarkRow, problem: Problem | None) -> None:
    """Note that a mark has arrived, or why it has not."""
    row.state, row.problem, row.tries = "refused" if problem else "sent", problem, 0
    if problem is None:
        row.has_arrived = row.has_comment = True
        row.held = row.replaceable = row.mark
