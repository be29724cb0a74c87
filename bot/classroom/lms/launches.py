"""What a verified launch leaves: its course, its member, its column and a ticket for its pages."""

import secrets
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import select

from bot.classroom.console.sign_in import hash_token
from bot.classroom.lms.columns import note_activity, request_course_marks
from bot.classroom.lms.logins import finish_login
from bot.lti.addresses import origin_of
from bot.lti.errors import LaunchError
from bot.lti.messages import Launch
from bot.store.courses import CourseRow, MemberRow, VisitRow, request_roster
from bot.store.database import Database, Transaction
from bot.store.lms import LmsRow

VISIT_LIFETIME = timedelta(hours=1)
_ROSTER_KEPT = timedelta(hours=1)
_ROSTER_KEPT_FROM_NEWCOMER = timedelta(minutes=1)


class Arrival(NamedTuple):
    """The ticket of someone who has launched, and the language of their LMS."""

    ticket: str
    locale: str


async def arrive(database: Database, state: str, proof: str, token: str) -> Arrival:
    """Finish a launch."""
    lms, launch = await finish_login(database, state, proof, token)
    try:
        return Arrival(await _begin_visit(database, lms, launch), launch.locale)
    except LaunchError as error:
        error.locale = launch.locale
        raise


async def _begin_visit(database: Database, lms: LmsRow, launch: Launch) -> str:
    if not lms.deployments:
        await _learn_deployment(database, lms, launch)
    _check_may_enter(lms, launch)
    ticket = secrets.token_urlsafe(32)
    async with database.write() as tx:
        course = await _course(tx, lms, launch)
        member = await _member(tx, course, launch)
        if course.class_id:
            await note_activity(tx, course, launch)
            if _is_roster_old(course, member, tx.now):
                await request_roster(tx, course.class_id)
        tx.add(
            VisitRow(
                ticket_hash=hash_token(ticket),
                member_id=member.id,
                assignment_id="" if launch.is_deep_link else launch.assignment_id,
                column_url=launch.column_url,
                return_url=launch.return_url if launch.is_deep_link else "",
                return_data=launch.return_data,
                expires_at=tx.now + VISIT_LIFETIME,
            )
        )
    return ticket


async def _learn_deployment(database: Database, lms: LmsRow, launch: Launch) -> None:
    async with database.write() as tx:
        row = await tx.get_one(LmsRow, lms.id, with_for_update={"key_share": True})
        row.deployments = row.deployments or (launch.deployment,)
    if launch.deployment not in row.deployments:
        raise LaunchError("deployment", deployment=launch.deployment, client_id=lms.client_id)


def _check_may_enter(lms: LmsRow, launch: Launch) -> None:
    if launch.course_id is None:
        raise LaunchError("no_course")
    if launch.role == "other":
        raise LaunchError("role")
    if launch.is_deep_link and launch.role != "teacher":
        raise LaunchError("not_teacher")
    if launch.is_deep_link and origin_of(launch.return_url) not in lms.origins:
        raise LaunchError("return_address", address=origin_of(launch.return_url) or "http://…")


def _is_roster_old(course: CourseRow, member: MemberRow, now: datetime) -> bool:
    # Someone new must be seen on the roster, or their leaving it would not be.
    kept = _ROSTER_KEPT if member.listed_as else _ROSTER_KEPT_FROM_NEWCOMER
    is_recent = course.roster_asked_at is not None and course.roster_asked_at >= now - kept
    return bool(course.members_url) and not is_recent


async def _course(tx: Transaction, lms: LmsRow, launch: Launch) -> CourseRow:
    key = {"lms_id": lms.id, "deployment": launch.deployment, "context_id": launch.course_id}
    if launch.role == "teacher":
        await tx.add_once(CourseRow, **key)
    course = await tx.scalar(select(CourseRow).filter_by(**key).with_for_update(key_share=True))
    # Nothing is stored of a student until a teacher has brought their course here.
    if course is None or not (course.class_id or launch.role == "teacher"):
        raise LaunchError("not_connected")
    # A launch need not have them all, as when it is for a deep link.
    course.title = launch.course_title or course.title
    course.members_url = launch.members_url or course.members_url
    course.columns_url = launch.columns_url or course.columns_url
    return course


async def _member(tx: Transaction, course: CourseRow, launch: Launch) -> MemberRow:
    key = {"course_id": course.id, "sub": launch.sub}
    await tx.add_once(MemberRow, **key, role=launch.role)
    member = (await tx.scalars(select(MemberRow).filter_by(**key))).one()
    if member.user_id and launch.role == "student" and not member.is_student:
        await request_course_marks(tx, course)
    if member.has_left:
        member.has_left, member.listed_as = False, None
    member.role = launch.role
    member.name, member.email = launch.name or member.name, launch.email or member.email
    member.number = launch.number or member.number
    return member
