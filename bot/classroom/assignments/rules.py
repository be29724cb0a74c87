"""The rules of an assignment: who may begin an attempt, and when one counts."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Select, delete, func, select, update

from bot.classroom.assignments.coached_lines import repeats_coached_line
from bot.classroom.assignments.outside_terms import GRACE
from bot.classroom.assignments.own_terms import own_due_date, own_minutes, own_speech_rule
from bot.classroom.review.flags import raise_flag
from bot.entities import Assignment, Classroom, SpeechRule
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.reports.report import Report
from bot.store.assignments import (
    AccommodationRow,
    AssignmentRow,
    AttemptFactsRow,
    AttemptRow,
    GrantRow,
    TimerRow,
    assignment_of,
    attempt_of,
)
from bot.store.classes import ClassRow
from bot.store.courses import course_awaiting_link, request_marks
from bot.store.database import Transaction
from bot.store.messages import last_spoke_at
from bot.store.review import Concern, FlagRow
from bot.store.sessions import HistoryRow, SessionRow
from grading.total import coverage
from grading.transcript import Transcript

NEAR_PASS = 5
"""A mark within this many points of the pass mark, on either side, deserves a look."""


@dataclass(frozen=True)
class Allowance:
    """What one student may still do, with anything that a teacher granted them."""

    due_at: datetime
    attempts: int
    used: int
    minutes: int | None
    speech: SpeechRule


@dataclass(frozen=True)
class Grant:
    """What a student has left after a teacher's exception."""

    assignment: Assignment
    classroom: Classroom
    student_name: str
    due_at: datetime
    attempts_left: int
    speech: SpeechRule


async def allowance_of(tx: Transaction, assignment: AssignmentRow, student_id: str) -> Allowance:
    """Return a student's own due date, attempts and time limit."""
    grant = await tx.get(GrantRow, (assignment.id, student_id))
    standing = await tx.get(AccommodationRow, (assignment.class_id, student_id))
    return Allowance(
        due_at=own_due_date(assignment, grant),
        attempts=assignment.attempts + (grant.extra_attempts if grant else 0),
        used=await tx.scalar(_count_used(assignment, student_id)) or 0,
        minutes=own_minutes(assignment, standing),
        speech=own_speech_rule(assignment, grant),
    )


async def check_may_attempt(
    tx: Transaction, assignment: AssignmentRow, classroom: ClassRow, student_id: str, t: Translator
) -> Allowance:
    """Refuse a student who is too early, out of time or out of attempts, or who must link first."""
    if assignment.opens_at and not assignment.has_opened(tx.now):
        opens = t.moment(assignment.opens_at, classroom.time_zone)
        raise RefusalError("schedule.not_open", opens=opens)
    allowance = await allowance_of(tx, assignment, student_id)
    if tx.now > allowance.due_at:
        due = t.moment(allowance.due_at, classroom.time_zone)
        raise RefusalError("assignment.closed", due=due)
    if allowance.used >= allowance.attempts:
        raise RefusalError("assignment.no_attempts_left", count=allowance.attempts)
    await _check_is_linked(tx, assignment, classroom, student_id)
    return allowance


async def _check_is_linked(
    tx: Transaction, assignment: AssignmentRow, classroom: ClassRow, student_id: str
) -> None:
    """Keep a second chat account from rehearsing an exam. A teacher's exception lets one in."""
    is_exam = not assignment.free_practice or assignment.minutes
    if is_exam and (course := await course_awaiting_link(tx, assignment.id, student_id)):
        grant = await tx.get(GrantRow, (assignment.id, student_id))
        if not (grant and grant.version):
            raise RefusalError("lms.link.before_exam", course=course.name_beside(classroom))


async def flag_conduct(tx: Transaction, session: SessionRow, transcript: Transcript) -> None:
    """Note what an attempt's terms are held against, and flag it if it has a coached line.

    This is asked once, at the first grade: a line suggested later cannot have been copied.
    """
    assignment = await assignment_of(tx, session)
    if assignment is None:
        return
    if facts := await tx.get(AttemptFactsRow, session.id):
        # A message was added after the end, and the session is graded anew.
        facts.turns = len(transcript.graded_turns)
        return
    if await repeats_coached_line(tx, session, transcript):
        await raise_flag(tx, session, "coached_line")
    # A failed grade gives its attempt back, yet can still be retried after that one is spent.
    spent = _count_used(assignment, session.student_id).outerjoin(SessionRow)
    spent = spent.where(SessionRow.id.is_(None) | SessionRow.state.not_in(("open", "grading")))
    tx.add(
        AttemptFactsRow(
            session_id=session.id,
            number=await tx.scalar(spent),
            needs_due_at=await _needs_due_at(tx, session),
            turns=len(transcript.graded_turns),
            covered=0,
        )
    )


async def flag_short_attempt(tx: Transaction, session: SessionRow, report: Report) -> None:
    """Note how much of the rubric an attempt covers, and queue it for no mark or a close one."""
    if (attempt := await attempt_of(tx, session)) is None:
        return
    # Every grade and every decision ends here.
    await request_marks(tx, attempt.assignment_id)
    covered = 1 - coverage(report.rubric, {each.id for each in report.unsettled})
    facts = update(AttemptFactsRow).filter_by(session_id=session.id)
    await tx.execute(facts.values(covered=round(covered, 9)))
    causes: dict[Concern, bool] = {
        "unsettled": bool(report.unsettled) and attempt.ruling is not False,
        "trial_scores": bool(report.unconfirmed) and attempt.ruling is not False,
        "near_pass": _is_near_pass(session, report) and attempt.ruling is not False,
    }
    gone = [concern for concern, applies in causes.items() if not applies]
    await tx.execute(
        delete(FlagRow).filter_by(session_id=session.id).where(FlagRow.concern.in_(gone))
    )
    for concern in (each for each in causes if each not in gone):
        await raise_flag(tx, session, concern)


def _is_near_pass(session: SessionRow, report: Report) -> bool:
    marking, pass_mark = report.marking, report.rubric.pass_mark
    if marking.mark is None or pass_mark is None or marking.failed_critical:
        return False
    # A teacher who has given a level in a released report has had their look.
    is_seen = session.released_at and any(each.score is not None for each in report.decisions)
    return abs(marking.mark - pass_mark) <= NEAR_PASS and not is_seen


async def _needs_due_at(tx: Transaction, session: SessionRow) -> datetime:
    """Return the earliest due date by which an attempt is on time. A timed one has all its time."""
    by_its_end = await _ended_at(tx, session) - GRACE
    timer = await tx.get(TimerRow, session.id)
    # A clock that was left stopped, as after an outage, is no extension without end.
    has_kept_time = timer and by_its_end <= session.started_at + timedelta(minutes=timer.minutes)
    return min(by_its_end, session.started_at) if has_kept_time else by_its_end


async def _ended_at(tx: Transaction, session: SessionRow) -> datetime:
    """Return when the student ended an attempt. A teacher who closes it does not make it late."""
    by_teacher = select(HistoryRow.id).filter_by(session_id=session.id, event="sent_for_grading")
    ended_at = await last_spoke_at(tx, session) if await tx.scalar(by_teacher) else None
    return ended_at or session.ended_at or tx.now


def _count_used(assignment: AssignmentRow, student_id: str) -> Select[int]:
    theirs = {"assignment_id": assignment.id, "student_id": student_id, "used": True}
    return select(func.count()).select_from(AttemptRow).filter_by(**theirs)
