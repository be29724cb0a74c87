"""The rules of an assignment: who may begin an attempt, and when one counts."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Select, delete, func, select

from bot.classroom.assignments.coached_lines import repeats_coached_line
from bot.classroom.review.flags import raise_flag
from bot.entities import Assignment, Classroom
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.reports.report import Report
from bot.store.assignments import AssignmentRow, AttemptRow, GrantRow, assignment_of, attempt_of
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.review import Concern, FlagRow
from bot.store.sessions import SessionRow
from grading.total import coverage
from grading.transcript import Transcript

GRACE = timedelta(hours=1)
"""Time to finish a conversation that began before it was due."""


@dataclass(frozen=True)
class Allowance:
    """What one student may still do, with anything that a teacher granted them."""

    due_at: datetime
    attempts: int
    used: int


@dataclass(frozen=True)
class Grant:
    """What a student has left after a teacher's exception."""

    assignment: Assignment
    classroom: Classroom
    student_name: str
    due_at: datetime
    attempts_left: int


async def allowance_of(tx: Transaction, assignment: AssignmentRow, student_id: str) -> Allowance:
    """Return a student's own due date and attempts."""
    grant = await tx.get(GrantRow, (assignment.id, student_id))
    return Allowance(
        due_at=max(assignment.due_at, (grant and grant.due_at) or assignment.due_at),
        attempts=assignment.attempts + (grant.extra_attempts if grant else 0),
        used=await tx.scalar(_count_used(assignment, student_id)) or 0,
    )


async def check_may_attempt(
    tx: Transaction, assignment: AssignmentRow, classroom: ClassRow, student_id: str, t: Translator
) -> Allowance:
    """Refuse a student who is out of time or out of attempts."""
    allowance = await allowance_of(tx, assignment, student_id)
    if tx.now > allowance.due_at:
        due = t.moment(allowance.due_at, classroom.time_zone)
        raise RefusalError("assignment.closed", due=due)
    if allowance.used >= allowance.attempts:
        raise RefusalError("assignment.no_attempts_left", count=allowance.attempts)
    return allowance


async def flag_conduct(tx: Transaction, session: SessionRow, transcript: Transcript) -> None:
    """Send an attempt to the teacher if it is late, one too many or not all its student's own.

    This is asked once, at the first grade: a line suggested later cannot have been copied.
    """
    assignment = await assignment_of(tx, session)
    if assignment is None:
        return
    if await repeats_coached_line(tx, session, transcript):
        await raise_flag(tx, session, "coached_line")
    allowance = await allowance_of(tx, assignment, session.student_id)
    if session.ended_at and session.ended_at > allowance.due_at + GRACE:
        await raise_flag(tx, session, "late")
    # A failed grade gives its attempt back, yet can still be retried after that one is spent.
    unfinished = _count_used(assignment, session.student_id).join(SessionRow)
    unfinished = unfinished.where(SessionRow.state.in_(("open", "grading")))
    if allowance.used - (await tx.scalar(unfinished) or 0) > allowance.attempts:
        await raise_flag(tx, session, "extra_attempt")


async def flag_short_attempt(tx: Transaction, session: SessionRow, report: Report) -> None:
    """Keep an attempt in the queue while it has no mark, or is too thin and not ruled on."""
    if (attempt := await attempt_of(tx, session)) is None:
        return
    assignment = await tx.get_one(AssignmentRow, attempt.assignment_id)
    covered = 1 - coverage(report.rubric, {each.id for each in report.unsettled})
    is_thin = len(report.transcript.graded_turns) < assignment.min_turns or (
        assignment.blanks == "wait" and round(covered, 9) < assignment.min_coverage
    )
    causes: dict[Concern, bool] = {
        "unsettled": bool(report.unsettled) and attempt.ruling is not False,
        "trial_scores": bool(report.unconfirmed) and attempt.ruling is not False,
        "thin_attempt": is_thin and attempt.ruling is None,
    }
    gone = [concern for concern, applies in causes.items() if not applies]
    await tx.execute(
        delete(FlagRow).filter_by(session_id=session.id).where(FlagRow.concern.in_(gone))
    )
    for concern in (each for each in causes if each not in gone):
        await raise_flag(tx, session, concern)


def _count_used(assignment: AssignmentRow, student_id: str) -> Select[int]:
    theirs = {"assignment_id": assignment.id, "student_id": student_id, "used": True}
    return select(func.count()).select_from(AttemptRow).filter_by(**theirs)
