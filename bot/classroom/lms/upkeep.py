"""What housekeeping does for LMSs."""

from datetime import datetime, timedelta

from sqlalchemy import delete, select

from bot.services import Services
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.courses import (
    ColumnRow,
    CourseRow,
    LinkRequestRow,
    MemberRow,
    SentMarkRow,
    VisitRow,
    request_marks,
)
from bot.store.database import Transaction
from bot.store.lms import InvitationRow, LoginRow, SigningKeyRow
from bot.store.marks import KeptMarkRow

_A_TERM = timedelta(days=120)


async def sweep_launches(services: Services) -> None:
    """Delete what has expired, courses that were never connected, and members who have gone."""
    async with services.database.write() as tx:
        for table in (InvitationRow, LoginRow, SigningKeyRow, LinkRequestRow, VisitRow):
            await tx.execute(delete(table).where(table.expires_at <= tx.now))
        visited = select(MemberRow.course_id).join(VisitRow)
        unconnected = delete(CourseRow).filter_by(class_id=None)
        await tx.execute(unconnected.where(CourseRow.id.not_in(visited)))
        gone = delete(MemberRow).filter_by(has_left=True, user_id=None)
        await tx.execute(gone.where(MemberRow.id.not_in(select(SentMarkRow.member_id))))


async def forget_sent_marks(tx: Transaction, assignment_id: str, before: datetime) -> None:
    """Delete the old records of marks that Saywell no longer has, and so could not send again."""
    whose = {"assignment_id": assignment_id, "student_id": MemberRow.user_id}
    kept = select(KeptMarkRow.id).filter_by(**whose)
    attempts = select(AttemptRow.id).filter_by(**whose).where(AttemptRow.session_id.is_not(None))
    markless = select(MemberRow.id).where(~kept.exists(), ~attempts.exists())
    old = delete(SentMarkRow).filter_by(assignment_id=assignment_id)
    await tx.execute(
        old.where(SentMarkRow.stamped_at < before, SentMarkRow.member_id.in_(markless))
    )


async def request_recent_marks(services: Services) -> None:
    """Look at this term's columns again, for marks that were held up by a fault since mended."""
    async with services.database.write() as tx:
        recent = select(ColumnRow.assignment_id).join(AssignmentRow)
        for each in (await tx.scalars(recent.where(AssignmentRow.due_at > tx.now - _A_TERM))).all():
            await request_marks(tx, each)
