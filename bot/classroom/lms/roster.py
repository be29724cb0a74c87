"""Reading a course's members from its LMS, and putting its students on the class's roster."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import update

from bot.chat.events import Actor
from bot.classroom.gradebook.claims import give_row
from bot.classroom.gradebook.names import Names
from bot.classroom.gradebook.roster import locked_roster
from bot.classroom.lms.columns import request_course_marks
from bot.classroom.lms.keys import signing_key
from bot.library.roster import MAX_STUDENTS, Enrolment
from bot.lti.addresses import Product, Registration
from bot.lti.client import open_client
from bot.lti.errors import LmsBusyError, LmsError
from bot.lti.messages import Member
from bot.services import Services
from bot.store.classes import ClassRow
from bot.store.courses import CourseRow, MemberRow, members_of
from bot.store.database import Transaction
from bot.store.lms import LmsRow
from bot.store.rosters import RosterRow


async def read_lms_roster(services: Services, course_id: str) -> None:
    """Read every page, and only then change anything: half a roster would drop the other half."""
    database = services.database
    async with database.read() as tx:
        if (course := await tx.get(CourseRow, course_id)) is None:
            return
        lms = (await tx.get_one(LmsRow, course.lms_id)).copy_as(Registration)
    try:
        async with open_client(lms, await signing_key(database)) as client:
            listed = await client.members(course.members_url)
        if sum(each.role == "student" for each in listed) > MAX_STUDENTS:
            raise LmsError("too_many", str(MAX_STUDENTS))
    except LmsError as error:
        async with database.write() as tx:
            failed = update(CourseRow).filter_by(id=course_id)
            await tx.execute(failed.values(roster_problem=(error.reason, error.detail)))
        if isinstance(error, LmsBusyError):
            raise
        return
    async with database.write() as tx:
        if course := await tx.get(CourseRow, course_id, with_for_update={"key_share": True}):
            course.roster_read_at, course.roster_problem = tx.now, None
            classroom = await tx.get_one(ClassRow, course.class_id)
            gone = await _update_members(tx, course, listed, lms.product)
            await fill_roster(tx, classroom, course, gone)
            await request_course_marks(tx, course)


async def fill_roster(
    tx: Transaction, classroom: ClassRow, course: CourseRow, gone: Sequence[Enrolment] = ()
) -> None:
    """Give each student who has an id or an email a row, and each linked account its own.

    A row that a teacher uploaded stays as it is. One goes only if its student has, and nobody
    holds it.
    """
    roster = await locked_roster(tx, classroom.id)
    members = await members_of(tx, course.id)
    students = {e: _enrolment(e) for e in members if e.role == "student" and e.enrolment != "left"}
    uses = Counter(key for each in students.values() for key in each.keys)
    rows = {key: row for row in roster for key in row.copy_as(Enrolment).keys}
    enrolled = {rows[key] for key in uses if key in rows}
    left = {rows[key] for each in gone for key in each.keys if key in rows} - enrolled
    for row in (each for each in left if each.student_id is None):
        await tx.delete(row)
    # An uploaded roster may know the same people by other ids.
    known_otherwise = Names(row.name for row in set(roster) - enrolled - left)
    holders = {row.student_id for row in roster if row.student_id}
    for member, student in students.items():
        fitting = {rows[key] for key in student.keys if key in rows}
        # People can edit their own ids in some LMSs, so one that is shared shows nothing.
        is_clear = student.keys and len(fitting) < 2 and all(uses[e] == 1 for e in student.keys)
        if not is_clear or member.user_id in holders:
            continue
        if not (fitting or known_otherwise.has(student.name)):
            fitting = {RosterRow(class_id=classroom.id, **vars(student))}
            tx.add_all(fitting)
        for row in fitting:
            if member.user_id and not member.is_in_doubt and (row.is_by_name or not row.student_id):
                await give_row(tx, classroom, row, Actor(member.user_id, member.user_name or ""))


async def _update_members(
    tx: Transaction, course: CourseRow, listed: Sequence[Member], product: Product
) -> list[Enrolment]:
    """Store who is in a course now, and return who has left it."""
    known = {each.sub: each for each in await members_of(tx, course.id)}
    now = {each.sub: each for each in listed if each.role != "other" or each.sub in known}
    for sub, each in now.items():
        row = known.get(sub) or MemberRow(course_id=course.id, sub=sub)
        # Moodle lists a teacher who may not edit the course as a student.
        if not (product == "moodle" and row.role == "teacher"):
            row.role = each.role
        row.enrolment = "listed"
        row.name, row.email, row.number = each.name, each.email, each.number
        tx.add(row)
    gone = [row for sub, row in known.items() if sub not in now and row.enrolment == "listed"]
    for row in gone:
        row.enrolment = "left"
    return [_enrolment(each) for each in gone]


def _enrolment(member: MemberRow) -> Enrolment:
    return Enrolment(member.name, member.number, member.email)
