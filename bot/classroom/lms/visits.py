"""Who holds a launch's ticket, and what that lets them do."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import select

from bot.chat.events import Actor
from bot.classroom.access import Caller, member_of, teaches
from bot.classroom.console.sign_in import SIGN_IN_LIFETIME, hash_token, issue_token
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.services import Services
from bot.store.classes import ClassRow
from bot.store.courses import CourseRow, MemberRow, VisitRow
from bot.store.database import Transaction
from bot.store.lms import LmsRow
from bot.store.sign_ins import SignInRow


class Visitor(NamedTuple):
    """Someone on a page that an LMS has launched. Their ticket stands in for a caller."""

    services: Services
    ticket: str
    t: Translator


class Visit(NamedTuple):
    """The rows that a ticket leads to."""

    row: VisitRow
    member: MemberRow
    course: CourseRow
    lms: LmsRow
    classroom: ClassRow | None


async def visit_of(tx: Transaction, visitor: Visitor, *, locked: bool = False) -> Visit:
    """Look up a ticket. Locked, nothing else in its course is linked or unlinked meanwhile."""
    query = (
        select(VisitRow, MemberRow, CourseRow, LmsRow, ClassRow)
        .join_from(VisitRow, MemberRow)
        .join_from(MemberRow, CourseRow)
        .join_from(CourseRow, LmsRow)
        .outerjoin_from(CourseRow, ClassRow)
        .where(VisitRow.ticket_hash == hash_token(visitor.ticket), VisitRow.expires_at > tx.now)
        .where(~MemberRow.has_left, MemberRow.role != "other")
        .execution_options(populate_existing=True)
    )
    if locked:
        await tx.execute(query.with_for_update(key_share=True, of=CourseRow))
    if found := (await tx.execute(query)).first():
        return Visit(*found)
    raise RefusalError("lms.visit_over")


async def launched_teacher(visitor: Visitor) -> Caller:
    """Meet a course's teacher as their linked chat account, which must teach its class too.

    So an LMS names no new teacher, and its word reaches no class but that one.
    """
    services = visitor.services
    async with services.database.read() as tx:
        visit = await visit_of(tx, visitor)
    member, classroom = visit.member, visit.classroom
    if not (member.is_teacher and member.user_id and classroom):
        raise RefusalError("rights.teachers_only")
    workspace, account = classroom.place.workspace, Actor(member.user_id, member.user_name or "")
    caller = Caller(services, account, workspace, visitor.t, only_class=classroom.id)
    is_served = workspace.platform in services.platforms
    if is_served and (actor := await member_of(caller, classroom)):
        caller = replace(caller, actor=actor, here=classroom.frozen())
        if await teaches(caller, classroom):
            return caller
    raise RefusalError("lms.not_its_teacher", account=account.name, name=classroom.name)


async def sign_in_from_launch(visitor: Visitor) -> tuple[str, str]:
    """Return a token for the teacher's browser, and the id of the class that it opens."""
    caller = await launched_teacher(visitor)
    async with caller.database.write() as tx:
        holder = SignInRow(
            workspace=caller.workspace.key,
            user_id=caller.actor.id,
            language=caller.t.language,
            class_id=caller.only_class,
            member_id=(await visit_of(tx, visitor)).member.id,
        )
        return issue_token(tx, holder, "browser", SIGN_IN_LIFETIME), caller.only_class or ""
