"""A teacher's view of their class's course: who is in it, and who has linked."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete

from bot.classroom.access import Caller, taught_class
from bot.classroom.gradebook.course_roster import fill_roster
from bot.classroom.gradebook.names import is_found
from bot.classroom.lms import notices
from bot.classroom.lms.columns import request_course_marks
from bot.classroom.lms.unlinking import unlink
from bot.classroom.paging import page_of
from bot.classroom.review.conflicts import ConflictError
from bot.entities import Classroom
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.words import fold
from bot.store.classes import ClassRow
from bot.store.courses import CourseRow, MemberRow, Problem, course_of, members_of, request_roster
from bot.store.database import Transaction
from bot.store.lms import LmsRow

PAGE_SIZE = 100


class Person(NamedTuple):
    """A member of a course, and their chat account."""

    member_id: str
    name: str
    is_teacher: bool
    has_left: bool
    user_id: str | None
    user_name: str | None
    needs_confirming: bool


@dataclass(frozen=True)
class Course:
    """A page of a course's members, those who need a teacher first."""

    title: str
    site: str
    has_roster: bool
    read_at: datetime | None
    is_reading: bool
    problem: Problem | None
    students: int
    linked: int
    people: tuple[Person, ...]
    page: int
    pages: int


def member_name(member: MemberRow, t: Translator) -> str:
    """Name a member to their teacher, even if the LMS does not."""
    return member.name or member.user_name or t("lms.nameless", id=member.sub[-8:])


async def class_course(
    caller: Caller, class_id: str, search: str = "", page: int = 0
) -> tuple[Classroom, Course | None]:
    """Return a class, and the course that it is connected to."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.read() as tx:
        if (course := await course_of(tx, classroom.id)) is None:
            return classroom.frozen(), None
        lms, members = await tx.get_one(LmsRow, course.lms_id), await members_of(tx, course.id)
    students = [each for each in members if each.is_student]
    found = [
        _person(each, caller.t)
        for each in members
        if each.user_id or each.is_student
        if not search or is_found(search, each.name, each.user_name, each.email, each.number)
    ]
    found.sort(key=lambda each: (not each.needs_confirming, bool(each.user_id), fold(each.name)))
    people, page, pages = page_of(found, page, PAGE_SIZE)
    asked_at, read_at = course.roster_asked_at, course.roster_read_at
    is_asked = asked_at is not None and (read_at is None or read_at < asked_at)
    return classroom.frozen(), Course(
        title=course.name_beside(classroom),
        site=lms.origins[0],
        has_roster=bool(course.members_url),
        read_at=read_at,
        is_reading=is_asked and not course.roster_problem,
        problem=course.roster_problem,
        students=len(students),
        linked=sum(each.user_id is not None for each in students),
        people=people,
        page=page,
        pages=pages,
    )


async def course_title(caller: Caller, class_id: str) -> str | None:
    """Name the course that a class is connected to."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.read() as tx:
        course = await course_of(tx, classroom.id)
    return course.name_beside(classroom) if course else None


async def refresh_roster(caller: Caller, class_id: str) -> None:
    """Have the roster read from the LMS again."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.write() as tx:
        (await _locked_course(tx, classroom)).roster_problem = None
        await request_roster(tx, classroom.id)


async def decide_link(
    caller: Caller, class_id: str, member_id: str, user: str, *, is_right: bool
) -> None:
    """Confirm the link that a teacher was shown, or undo it."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.write() as tx:
        course, member = await _locked_course(tx, classroom), await tx.get(MemberRow, member_id)
        if member is None or (member.course_id, member.user_id) != (course.id, user):
            raise ConflictError("lms.link.changed")
        if is_right:
            member.needs_confirming = False
            await fill_roster(tx, classroom)
            await request_course_marks(tx, course)
        else:
            await notices.tell_of_unlink(tx, classroom, course, user)
            await unlink(tx, classroom, member)


async def disconnect_course(caller: Caller, class_id: str) -> None:
    """Forget a class's course and its links, and the students whom only it knew. Marks stay."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.write() as tx:
        await tx.execute(delete(CourseRow).filter_by(class_id=classroom.id))
        await fill_roster(tx, classroom)


async def _locked_course(tx: Transaction, classroom: ClassRow) -> CourseRow:
    if (course := await course_of(tx, classroom.id)) is None:
        raise RefusalError("lms.no_course")
    await tx.refresh(course, with_for_update={"key_share": True})
    return course


def _person(member: MemberRow, t: Translator) -> Person:
    return Person(
        member.id,
        member_name(member, t),
        is_teacher=member.role == "teacher",
        has_left=member.has_left,
        user_id=member.user_id,
        user_name=member.user_name,
        needs_confirming=member.needs_confirming,
    )
