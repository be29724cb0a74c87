"""The job that reads a course's members from its LMS."""

from collections.abc import Sequence

from sqlalchemy import update

from bot.classroom.gradebook.course_roster import fill_roster
from bot.classroom.lms.columns import request_course_marks
from bot.classroom.lms.keys import signing_key
from bot.library.roster import MAX_STUDENTS
from bot.lti.addresses import Registration
from bot.lti.client import open_client
from bot.lti.errors import LmsBusyError, LmsError
from bot.lti.messages import Member
from bot.services import Services
from bot.store.classes import ClassRow
from bot.store.courses import CourseRow, MemberRow, members_of
from bot.store.database import Transaction
from bot.store.lms import LmsRow


async def read_lms_roster(services: Services, course_id: str) -> None:
    """Read every page, and only then change anything: half a roster would drop the other half."""
    database = services.database
    async with database.read() as tx:
        if (course := await tx.get(CourseRow, course_id)) is None:
            return
        lms = (await tx.get_one(LmsRow, course.lms_id)).copy_as(Registration)
    if not course.members_url:
        async with database.write() as tx:
            await _fill_from_launches(tx, course)
        return
    try:
        async with open_client(lms, await signing_key(database)) as client:
            listed = await client.members(course.members_url)
        if sum(each.role == "student" for each in listed) > MAX_STUDENTS:
            raise LmsError("too_many", str(MAX_STUDENTS))
    except LmsError as error:
        async with database.write() as tx:
            failed = update(CourseRow).filter_by(id=course_id)
            await tx.execute(failed.values(roster_problem=(error.reason, error.detail)))
            await _fill_from_launches(tx, course)
        if isinstance(error, LmsBusyError):
            raise
        return
    async with database.write() as tx:
        if course := await tx.get(CourseRow, course_id, with_for_update={"key_share": True}):
            course.roster_read_at, course.roster_problem = tx.now, None
            await _update_members(tx, course, listed)
            await fill_roster(tx, await tx.get_one(ClassRow, course.class_id))
            await request_course_marks(tx, course)


async def _fill_from_launches(tx: Transaction, course: CourseRow) -> None:
    """Make do with the members who are known, since an upload may have taken their rows."""
    if course.class_id and (classroom := await tx.get(ClassRow, course.class_id)):
        await fill_roster(tx, classroom)


async def _update_members(tx: Transaction, course: CourseRow, listed: Sequence[Member]) -> None:
    known = {each.sub: each for each in await members_of(tx, course.id)}
    now = {each.sub: each for each in listed if each.role != "other" or each.sub in known}
    for sub, each in now.items():
        row = known.get(sub) or MemberRow(course_id=course.id, sub=sub, role=each.role)
        # Only a change overrules a launch: Moodle lists some of its teachers as students.
        if row.listed_as not in (None, each.role):
            row.role = each.role
        row.listed_as, row.has_left = each.role, False
        row.name, row.email, row.number = each.name, each.email, each.number
        tx.add(row)
    for sub, row in known.items():
        if sub not in now and row.listed_as:
            row.has_left = True
