"""The job that brings an assignment's column up to date."""

from collections.abc import Mapping, Sequence

from sqlalchemy import select, update

from bot.classroom.lms import notices
from bot.classroom.lms.columns import is_lost, item_of, set_url
from bot.classroom.lms.keys import signing_key
from bot.classroom.lms.marks import Standing, is_same, standings
from bot.classroom.lms.scores import Scores, settle
from bot.classroom.privacy.exported_marks import exported_students, record_export
from bot.lti.addresses import Registration
from bot.lti.client import Client, open_client
from bot.lti.errors import LmsBusyError, LmsError
from bot.lti.messages import Result
from bot.services import Services
from bot.store.assignments import AssignmentRow
from bot.store.classes import ClassRow
from bot.store.courses import ColumnRow, CourseRow, MemberRow, SentMarkRow
from bot.store.database import Database, Transaction
from bot.store.lms import LmsRow


async def send_marks(services: Services, assignment_id: str) -> None:
    """Send what is owed and not there. With nothing to do, the LMS is asked nothing."""
    database = services.database
    query = select(ColumnRow, AssignmentRow, CourseRow, LmsRow, ClassRow)
    query = query.join_from(ColumnRow, AssignmentRow).join_from(ColumnRow, CourseRow)
    query = query.join_from(CourseRow, LmsRow).join_from(CourseRow, ClassRow)
    async with database.read() as tx:
        if not (
            found := (await tx.execute(query.where(AssignmentRow.id == assignment_id))).first()
        ):
            return
        column, assignment, course, lms, classroom = found
        students = await standings(tx, assignment, course.id)
    is_to_make, is_moved = column.link_id and not column.url, column.due_at != assignment.due_at
    is_wanted = is_to_make or column.is_to_check or column.problem or is_moved
    if is_wanted or any(each.is_to_send for each in students):
        async with open_client(lms.copy_as(Registration), await signing_key(database)) as client:
            students = await _Run(database, client, assignment, classroom, course, column).run()
    await _record_as_exported(database, assignment, students)


async def give_up_marks(tx: Transaction, assignment_id: str, error: Exception) -> None:
    """Tell the teachers. Housekeeping asks again within the hour."""
    if assignment := await tx.get(AssignmentRow, assignment_id):
        await notices.tell_of_column(tx, assignment, "not_arriving")


class _Run:
    def __init__(
        self,
        database: Database,
        client: Client,
        assignment: AssignmentRow,
        classroom: ClassRow,
        course: CourseRow,
        column: ColumnRow,
    ) -> None:
        self._database = database
        self._client = client
        self._assignment = assignment
        self._classroom = classroom
        self._course = course
        self._column = column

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
        column, item = self._column, item_of(self._assignment)
        columns = column.columns_url or self._course.columns_url
        if not (is_lost(column) and columns):
            return column.url
        url = await self._client.find_column(columns, item.assignment_id)
        # Only for a link that has been seen in the course, and never one that a teacher deleted.
        if url is None and column.link_id and not column.url:
            url = await self._client.make_column(columns, item, column.link_id)
        async with self._database.write() as tx:
            now = await tx.get(ColumnRow, column.assignment_id, with_for_update=True)
            if now and url and now.url == column.url:
                await set_url(tx, now, url)
        return now.url if now else ""

    async def _send_to(self, url: str) -> None:
        results = await self._results(url)
        scores = Scores(self._database, self._client, url, self._assignment, self._classroom)
        owed = [each for each in await self._students() if each.is_to_send]
        # One that has just failed goes last, so that it cannot hold up the rest.
        owed.sort(key=lambda each: each.sent.tries if each.sent else 0)
        for each in owed:
            await scores.send(each, results)
        if owed:
            # Moodle accepts a mark and keeps a teacher's own, and refuses a repeat as stale.
            await self._results(url)
            tried = {each.member.id for each in owed}
            if any(e.is_refused and e.member.id in tried for e in await self._students()):
                async with self._database.write() as tx:
                    await notices.tell_of_column(tx, self._assignment, "refused")

    async def _results(self, url: str) -> Mapping[str, Result] | None:
        """Read what the column holds, unless the LMS does not allow that."""
        try:
            results = await self._client.results(url)
        except LmsError as error:
            if error.reason == "scope_results":
                return None
            raise LmsError("gone") if error.status == 404 else error from None
        sent = select(SentMarkRow, MemberRow.sub).filter_by(assignment_id=self._assignment.id)
        async with self._database.write() as tx:
            for row, sub in await tx.execute(sent.join(MemberRow)):
                row.held = results[sub].mark if sub in results else None
                if row.state == "refused" and is_same(row.held, row.mark):
                    settle(row, None)
        return results

    async def _move_due_date(self, url: str) -> None:
        due_at, is_refused = self._assignment.due_at, False
        if self._column.due_at == due_at:
            return
        try:
            # A column in Moodle has no date.
            if self._client.lms.product != "moodle":
                await self._client.move_due_date(url, due_at)
        except LmsBusyError:
            raise
        except LmsError:
            is_refused = True
        async with self._database.write() as tx:
            await self._update(tx, due_at=due_at)
            if is_refused:
                await notices.tell_of_column(tx, self._assignment, "date")

    async def _note_end(self, error: LmsError | None) -> None:
        async with self._database.write() as tx:
            await self._update(tx, problem=error and (error.reason, error.detail))
            if not isinstance(error, LmsBusyError):
                if self._column.is_to_check:
                    await self._update(tx, is_to_check=False)
                if error:
                    await notices.tell_of_column(tx, self._assignment, "not_arriving")

    async def _students(self) -> list[Standing]:
        async with self._database.read() as tx:
            return await standings(tx, self._assignment, self._course.id)

    async def _update(self, tx: Transaction, **values: object) -> None:
        column = update(ColumnRow).filter_by(assignment_id=self._assignment.id)
        await tx.execute(column.values(**values))


async def _record_as_exported(
    database: Database, assignment: AssignmentRow, students: Sequence[Standing]
) -> None:
    """Let retention erase the attempts whose marks have arrived."""
    sent = [each.work.result for each in students if each.work and each.is_sent]
    async with database.read() as tx:
        known = await exported_students(tx, assignment.id, sent)
    await record_export(database, assignment.id, (e for e in sent if e.student_id not in known))
