"""Linking a chat account: a code that the LMS shows is typed in chat, and both sides confirm.

A teacher's link also connects their course to a class.
"""

import secrets
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.gradebook.course_roster import fill_roster
from bot.classroom.lms import notices
from bot.classroom.lms.columns import request_course_marks
from bot.classroom.lms.visits import Visitor, visit_of
from bot.errors import RefusalError
from bot.store.classes import ClassRow, lock_class
from bot.store.courses import (
    CourseRow,
    LinkRequestRow,
    MemberRow,
    UndoneLinkRow,
    course_of,
    request_roster,
)
from bot.store.database import Database, Transaction
from bot.store.lms import LmsRow

CODE_LIFETIME = timedelta(minutes=10)
# None that can be taken for another, and no vowel to make a word.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
_CODE_LENGTH = 8


class Offer(NamedTuple):
    """Whose code someone has typed."""

    code: str
    class_id: str
    class_name: str
    course: str
    site: str
    name: str
    """Empty if the LMS keeps names back."""
    is_teacher: bool


async def link_request(database: Database, member: MemberRow) -> LinkRequestRow:
    """Return a member's code, making one if they have none that is live."""
    async with database.read() as tx:
        request = await tx.get(LinkRequestRow, member.id)
    if request and request.expires_at > tx.now:
        return request
    code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
    async with database.write() as tx:
        await tx.execute(delete(LinkRequestRow).where(LinkRequestRow.expires_at <= tx.now))
        expires_at = tx.now + CODE_LIFETIME
        await tx.add_once(LinkRequestRow, member_id=member.id, code=code, expires_at=expires_at)
    return await link_request(database, member)


async def ask_to_link(caller: Caller, typed: str, class_id: str | None, *, sure: bool) -> Offer:
    """Say whose code this is. Once the caller is sure, have that person's page ask them too."""
    code = "".join(each for each in typed.upper() if each.isalnum())
    async with caller.database.read() as tx:
        _, member, course, lms = await _request(tx, caller, code)
    classroom = await _class_for(caller, member, course, class_id)
    async with caller.database.write() as tx:
        request, member, course, _ = await _request(tx, caller, code)
        await _check_free(tx, member, course, classroom, caller.actor.id)
        if sure:
            request.class_id = classroom.id
            request.user_id, request.user_name = caller.actor.id, caller.actor.name
    return Offer(
        code,
        class_id=classroom.id,
        class_name=classroom.name,
        course=course.name_beside(classroom),
        site=lms.origins[0],
        name=member.name,
        is_teacher=member.is_teacher,
    )


async def answer_link(visitor: Visitor, code: str, *, is_mine: bool) -> None:
    """Link the chat account that typed a code or, if it is somebody else's, spend the code."""
    async with visitor.services.database.write() as tx:
        _, member, course, _, _ = await visit_of(tx, visitor, locked=True)
        spent = delete(LinkRequestRow).filter_by(member_id=member.id, code=code)
        request = await tx.scalar(spent.returning(LinkRequestRow))
        if not is_mine or member.user_id:
            return
        if request is None or request.user_id is None or request.expires_at <= tx.now:
            raise RefusalError("lms.link.too_late")
        classroom = await tx.get_one(ClassRow, request.class_id)
        await lock_class(tx, classroom.id)
        await _check_free(tx, member, course, classroom, request.user_id)
        member.user_id, member.user_name = request.user_id, request.user_name
        member.linked_at = tx.now
        member.needs_confirming = member.role == "student" and await _follows_undone_link(
            tx, member
        )
        if course.class_id is None:
            course.class_id = classroom.id
            await request_roster(tx, classroom.id)
            await notices.tell_of_connection(tx, classroom, course, request.user_id)
        await fill_roster(tx, classroom)
        await request_course_marks(tx, course)
        await notices.tell_of_link(tx, classroom, course, member)


async def _request(
    tx: Transaction, caller: Caller, code: str
) -> tuple[LinkRequestRow, MemberRow, CourseRow, LmsRow]:
    query = select(LinkRequestRow, MemberRow, CourseRow, LmsRow)
    query = query.join_from(LinkRequestRow, MemberRow).join_from(MemberRow, CourseRow)
    query = query.join_from(CourseRow, LmsRow).with_for_update(of=LinkRequestRow)
    is_it = (LinkRequestRow.code == code) & (LinkRequestRow.expires_at > tx.now)
    found = (await tx.execute(query.where(is_it))).first()
    # The first to type it keeps it, so the page never confirms someone whom it did not show.
    if found is None or found[0].user_id not in (None, caller.actor.id):
        raise RefusalError("lms.link.no_such_code", minutes=CODE_LIFETIME.seconds // 60)
    return found[0], found[1], found[2], found[3]


async def _class_for(
    caller: Caller, member: MemberRow, course: CourseRow, class_id: str | None
) -> ClassRow:
    if member.is_teacher and course.class_id is None:
        return await access.taught_class(caller, class_id)
    classroom = await access.class_in_reach(caller, course.class_id)
    if classroom is None or not await access.member_of(caller, classroom):
        raise RefusalError("lms.link.not_in_class")
    if member.is_teacher and not await access.teaches(caller, classroom):
        raise RefusalError("lms.not_its_teacher", account=caller.actor.name, name=classroom.name)
    return classroom


async def _check_free(
    tx: Transaction, member: MemberRow, course: CourseRow, classroom: ClassRow, user_id: str
) -> None:
    if course.class_id != classroom.id:
        if course.class_id or not member.is_teacher:
            raise RefusalError("lms.link.too_late")
        if await course_of(tx, classroom.id):
            raise RefusalError("lms.link.class_taken", name=classroom.name)
    # A teacher may link as the course's test student too.
    alike = select(MemberRow.id).filter_by(course_id=course.id, user_id=user_id)
    alike = alike.where(
        MemberRow.role == "teacher" if member.is_teacher else MemberRow.role != "teacher"
    )
    if await tx.scalar(alike.limit(1)):
        raise RefusalError("lms.link.account_taken")


async def _follows_undone_link(tx: Transaction, member: MemberRow) -> bool:
    """Tell whether this link could hand in one attempt twice, or give a student more attempts."""

    def is_side(side: str, account: str | None) -> ColumnElement[bool]:
        return (UndoneLinkRow.side == side) & (UndoneLinkRow.account == account)

    undone = select(UndoneLinkRow.side).filter_by(course_id=member.course_id)
    either = is_side("lms", member.sub) | is_side("chat", member.user_id)
    return await tx.scalar(undone.where(either).limit(1)) is not None
