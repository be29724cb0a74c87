"""The job that brings an assignment's column up to date."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from http import HTTPStatus

from sqlalchemy import select, update

from bot.classroom.lms import notices
from bot.classroom.lms.columns import item_of, set_url
from bot.classroom.lms.keys import signing_key
from bot.classroom.lms.marks import Standing, is_same, standings, unlinked_students
from bot.classroom.lms.scores import Results, Scores, settle
from bot.classroom.privacy.exported_marks import exported_students, record_export
from bot.lti.addresses import Registration
from bot.lti.client import Client, open_client
from bot.lti.errors import LmsBusyError, LmsError
from bot.services import Services
from bot.store.assignments import AssignmentRow
from bot.store.classes import ClassRow
from bot.store.courses import ColumnRow, CourseRow, MemberRow, SentMarkRow, request_marks
from bot.store.database import Database, Transaction
from bot.store.lms import LmsRow

RESULTS_KEPT_SECONDS = 15
"""In a long run the column is read again, since a teacher may be typing in it."""


async def send_marks(services: Services, assignment_id: str) -> None:
    """Send what is owed and not there. With nothing to do, the LMS is asked nothing."""
    database = services.database
    query = select(ColumnRow, AssignmentRow, CourseRow, LmsRow, ClassRow)
    query = query.join_from(ColumnRow, AssignmentRow).join_from(ColumnRow, CourseRow)
    query = query.join_from(CourseRow, LmsRow).join_from(CourseRow, ClassRow)
    async with database.read() as tx:
        found = (await tx.execute(query.where(AssignmentRow.id == assignment_id))).first()
        if found is None:
            return
        column, assignment, course, lms, classroom = found
        students = await standings(tx, assignment, course.id)
        unlinked = await unlinked_students(tx, assignment, course.id)
    if unlinked and not column.is_lost:
        async with database.write() as tx:
            await notices.remind_to_link(tx, classroom, course, assignment, unlinked)
    is_unsure = column.is_to_check or column.problem or not column.url
    if is_unsure or column.due_at != assignment.due_at or any(each.is_to_send for each in students):
        async with open_client(lms.copy_as(Registration), await signing_key(database)) as client:
            students = await _Run(database, client, assignment, classroom, course, column).run()
    await _record_as_exported(database, assignment, students)


async def give_up_marks(tx: Transaction, assignment_id: str, error: Exception) -> None:
    """Tell the teachers. Housekeeping goes on asking, for as long as a term."""
    column = update(ColumnRow).filter_by(assignment_id=assignment_id)
    await tx.execute(column.values(is_to_check=False))
    if assignment := await tx.get(AssignmentRow, assignment_id):
        await notices.tell_of_column(tx, assignment, "not_arriving")


@dataclass(frozen=True)
class _Run:
    database: Database
    client: Client
    assignment: AssignmentRow
    classroom: ClassRow
    course: CourseRow
    column: ColumnRow
    """As it was when the run began."""

    async def run(self) -> list[Standing]:
        """Do it all, note what stood in the way, and return how the students then stand."""
        try:
            if url := await self._find_column():
                await self._send_to(url)
                await self._move_due_date(url)
        except LmsError as error:
            await self._note_end(error)
            if isinstance(error, LmsBusyError):
                raise
        else:
            await self._note_end(None)
        return await self._students()

    async def _find_column(self) -> str:
        column, item = self.column, item_of(self.assignment)
        columns = column.columns_url or self.course.columns_url
        if not (column.is_lost and columns):
            return column.url
        # An activity that was given another assignment can keep this one's id on its column.
        async with self.database.read() as tx:
            taken = set(await tx.scalars(select(ColumnRow.url).filter_by(course_id=self.course.id)))
        try:
            found = await self.client.find_columns(columns, item.assignment_id)
        except LmsError as error:
            if isinstance(error, LmsBusyError) or not column.url:
                raise
            # It must stay lost, so that a launch can give its new address.
            return column.url
        url = next((each for each in found if each == column.url or each not in taken), None)
        # Only for an activity that has been seen, and never a column that a teacher deleted.
        if url is None and column.activity_id and not column.url:
            url = await self.client.make_column(columns, item, column.activity_id)
        async with self.database.write() as tx:
            now = await tx.get(ColumnRow, column.assignment_id, with_for_update=True)
            if now and url and now.url == column.url:
                await set_url(tx, now, url)
        return now.url if now else ""

    async def _send_to(self, url: str) -> None:
        results = await self._results(url)
        if results is None and await self.client.is_gone(url):
            raise LmsError("gone")
        if owed := [each for each in await self._students() if each.is_to_send]:
            await self._send_each(url, owed, results)
        # A run that was cut short has not told of its own refusals.
        was_cut_short = self.column.problem is not None and self.column.problem[0] == "busy"
        if not (owed or was_cut_short):
            return
        tried = {each.member.id for each in owed}
        refused = {each.member.id for each in await self._students() if each.is_refused}
        if refused and (was_cut_short or refused & tried):
            async with self.database.write() as tx:
                await notices.tell_of_column(tx, self.assignment, "refused")

    async def _send_each(self, url: str, owed: Sequence[Standing], results: Results) -> None:
        read_at = time.monotonic()
        await self.client.token("scores")
        scores = Scores(self.database, self.client, url, self.assignment, self.classroom)
        # One that has just failed goes last, so that it cannot hold up the rest.
        for each in sorted(owed, key=lambda each: each.sent.tries if each.sent else 0):
            if time.monotonic() > read_at + RESULTS_KEPT_SECONDS:
                results, read_at = await self._results(url), time.monotonic()
            # Afresh, since a mark that is sent in error cannot be taken back.
            for student in await self._students(each.member.id):
                if student.is_to_send:
                    await scores.send(student, results)
        # Moodle accepts a mark and keeps a teacher's own, and refuses a repeat as stale.
        await self._results(url)

    async def _results(self, url: str) -> Results:
        """Read what the column holds, and note it beside what was sent."""
        try:
            results = await self.client.results(url)
        except LmsError as error:
            if error.reason == "scope_results":
                return None
            raise LmsError("gone") if error.status == HTTPStatus.NOT_FOUND else error from None
        sent = select(SentMarkRow, MemberRow.sub).filter_by(assignment_id=self.assignment.id)
        async with self.database.write() as tx:
            for row, sub in await tx.execute(sent.join(MemberRow)):
                row.held = results[sub].mark if sub in results else None
                if row.state == "refused" and is_same(row.held, row.mark):
                    settle(row, None)
        return results

    async def _move_due_date(self, url: str) -> None:
        due_at, is_moved = self.assignment.due_at, True
        if self.column.due_at == due_at:
            return
        try:
            # A column in Moodle has no date.
            if self.client.lms.product != "moodle":
                is_moved = await self.client.move_due_date(url, due_at)
        except LmsBusyError:
            raise
        except LmsError:
            is_moved = False
        async with self.database.write() as tx:
            await self._update(tx, due_at=due_at)
            if not is_moved:
                await notices.tell_of_column(tx, self.assignment, "date")

    async def _note_end(self, error: LmsError | None) -> None:
        async with self.database.write() as tx:
            await self._update(tx, problem=error and (error.reason, error.detail))
            if isinstance(error, LmsBusyError):
                return
            if error and error.reason == "gone" and not self.column.is_lost:
                # The assignment may have been added to the course again.
                await request_marks(tx, self.assignment.id)
                return
            if self.column.is_to_check:
                await self._update(tx, is_to_check=False)
            if error:
                await notices.tell_of_column(tx, self.assignment, "not_arriving")

    async def _students(self, only: str | None = None) -> list[Standing]:
        async with self.database.read() as tx:
            return await standings(tx, self.assignment, self.course.id, only)

    async def _update(self, tx: Transaction, **values: object) -> None:
        column = update(ColumnRow).filter_by(assignment_id=self.assignment.id)
        await tx.execute(column.values(**values))


async def _record_as_exported(
    database: Database, assignment: AssignmentRow, students: Sequence[Standing]
) -> None:
    """Let retention erase the attempts whose marks have arrived."""
    sent = [each.work.result for each in students if each.work and each.is_sent]
    async with database.read() as tx:
        known = await exported_students(tx, assignment.id, sent)
    await record_export(database, assignment.id, (e for e in sent if e.student_id not in known))
