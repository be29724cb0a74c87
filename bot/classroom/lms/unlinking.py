"""Undoing a link: from the LMS's page, from chat, by a teacher, or by an erasure."""

from typing import NamedTuple

from sqlalchemy import Select, delete, select, update

from bot.chat.events import Workspace
from bot.classroom.access import Caller
from bot.classroom.lms import notices
from bot.classroom.lms.visits import Visitor, visit_of
from bot.classroom.privacy.exported_marks import forget_exports_in_class
from bot.errors import RefusalError
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.classes import ClassRow
from bot.store.columns import in_reach
from bot.store.courses import CourseRow, LinkRequestRow, MemberRow, SentMarkRow, UndoneLinkRow
from bot.store.database import Transaction
from bot.store.rosters import RosterRow


class OwnLink(NamedTuple):
    """One of a chat account's links."""

    member_id: str
    course: str


async def own_links(caller: Caller) -> tuple[OwnLink, ...]:
    """Return the caller's links."""
    async with caller.database.read() as tx:
        rows = await tx.execute(_links(caller.workspace, caller.actor.id))
    return tuple(OwnLink(e.id, course.name_beside(its)) for e, course, its in rows)


async def undo_own_link(caller: Caller, member_id: str) -> None:
    """Undo one of them."""
    mine = _links(caller.workspace, caller.actor.id).where(MemberRow.id == member_id)
    async with caller.database.write() as tx:
        if (found := (await tx.execute(mine)).first()) is None:
            raise RefusalError("lms.link.undone_already")
        member, _, classroom = found
        await unlink(tx, classroom, member)


async def undo_link(visitor: Visitor) -> None:
    """Undo the link of someone who has launched."""
    async with visitor.services.database.write() as tx:
        _, member, course, _, classroom = await visit_of(tx, visitor, locked=True)
        if classroom and member.user_id:
            await notices.tell_of_unlink(tx, classroom, course, member.user_id)
            await unlink(tx, classroom, member)


async def unlink(tx: Transaction, classroom: ClassRow, member: MemberRow) -> None:
    """Part a member from their chat account. What was sent stays in the LMS."""
    if member.role != "teacher" and member.user_id:
        await _note_undone(tx, classroom, member)
        held = select(RosterRow).filter_by(class_id=classroom.id, student_id=member.user_id)
        for row in await tx.scalars(held):
            row.free()
        await forget_exports_in_class(tx, classroom.id, member.user_id)
        sent = select(SentMarkRow.mark).filter_by(member_id=member.id, has_arrived=True)
        if await tx.scalar(sent.limit(1)) is not None:
            await notices.tell_of_marks_left(tx, classroom, member)
    member.unlink()


async def erase_links(tx: Transaction, workspace: Workspace, user: str) -> None:
    """Delete a person's links, with all that their LMS said of them."""
    for member, _, classroom in (await tx.execute(_links(workspace, user))).all():
        if member.role != "teacher":
            await _note_undone(tx, classroom, member)
        await tx.execute(delete(MemberRow).filter_by(id=member.id))
    classes = select(ClassRow.id).filter_by(workspace=workspace.key)
    asked = update(LinkRequestRow).filter_by(user_id=user)
    nobody = dict.fromkeys(("class_id", "user_id", "user_name"))
    await tx.execute(asked.where(LinkRequestRow.class_id.in_(classes)).values(**nobody))


async def _note_undone(tx: Transaction, classroom: ClassRow, member: MemberRow) -> None:
    used = select(AttemptRow.id).filter_by(student_id=member.user_id, used=True)
    if await tx.scalar(used.join(AssignmentRow).filter_by(class_id=classroom.id).limit(1)):
        for side, account in (("lms", member.sub), ("chat", member.user_id)):
            await tx.add_once(UndoneLinkRow, course_id=member.course_id, side=side, account=account)


def _links(workspace: Workspace, user: str) -> Select[MemberRow, CourseRow, ClassRow]:
    query = select(MemberRow, CourseRow, ClassRow).join_from(MemberRow, CourseRow)
    query = query.join_from(CourseRow, ClassRow).order_by(MemberRow.linked_at)
    return query.where(MemberRow.user_id == user, in_reach(ClassRow.workspace, workspace))
