"""The hourly chores of LMSs."""

from datetime import timedelta

from sqlalchemy import delete, select

from bot.services import Services
from bot.store.assignments import AssignmentRow
from bot.store.courses import (
    ColumnRow,
    CourseRow,
    LinkRequestRow,
    MemberRow,
    SentMarkRow,
    VisitRow,
    request_marks,
)
from bot.store.lms import InvitationRow, LoginRow, SigningKeyRow

_A_TERM = timedelta(days=120)


async def sweep_launches(services: Services) -> None:
    """Delete what has expired, the courses that were never tied, and members who left no trace."""
    async with services.database.write() as tx:
        for table in (InvitationRow, LoginRow, SigningKeyRow, LinkRequestRow, VisitRow):
            await tx.execute(delete(table).where(table.expires_at <= tx.now))
        visited = select(MemberRow.course_id).join(VisitRow)
        untied = delete(CourseRow).filter_by(class_id=None)
        await tx.execute(untied.where(CourseRow.id.not_in(visited)))
        gone = delete(MemberRow).filter_by(enrolment="left", user_id=None)
        await tx.execute(gone.where(MemberRow.id.not_in(select(SentMarkRow.member_id))))


async def request_recent_marks(services: Services) -> None:
    """Look at this term's columns again, for marks that were held up by a fault since mended."""
    async with services.database.write() as tx:
        recent = select(ColumnRow.assignment_id).join(AssignmentRow)
        for each in (await tx.scalars(recent.where(AssignmentRow.due_at > tx.now - _A_TERM))).all():
            await request_marks(tx, each)
