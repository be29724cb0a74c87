"""The rules of an assignment: who may begin an attempt, and when one counts."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, func, select

from bot.chat.cards import Button, Card, action, heading, note, notice, text
from bot.chat.language import RefusalError, Voice
from bot.classroom.coached_lines import repeats_coached_line
from bot.classroom.flags import raise_flag
from bot.classroom.notices import tell_teachers
from bot.reports.report import Report
from bot.store.assignments import AssignmentRow, AttemptRow, GrantRow, assignment_of, attempt_of
from bot.store.classes import ClassRow, Feedback
from bot.store.database import Transaction
from bot.store.review import Concern, FlagRow
from bot.store.sessions import SessionRow
from grading.graders import is_trial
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


async def allowance_of(tx: Transaction, assignment: AssignmentRow, student_id: str) -> Allowance:
    """Return a student's own due date and attempts."""
    grant = await tx.get(GrantRow, (assignment.id, student_id))
    theirs = {"assignment_id": assignment.id, "student_id": student_id, "used": True}
    return Allowance(
        due_at=max(assignment.due_at, (grant and grant.due_at) or assignment.due_at),
        attempts=assignment.attempts + (grant.extra_attempts if grant else 0),
        used=await tx.scalar(select(func.count()).select_from(AttemptRow).filter_by(**theirs)) or 0,
    )


async def check_may_attempt(
    tx: Transaction, assignment: AssignmentRow, classroom: ClassRow, student_id: str, say: Voice
) -> Allowance:
    """Refuse a student who is out of time or out of attempts."""
    allowance = await allowance_of(tx, assignment, student_id)
    if tx.now > allowance.due_at:
        due = say.moment(allowance.due_at, classroom.time_zone)
        raise RefusalError("assignment.closed", due=due)
    if allowance.used >= allowance.attempts:
        raise RefusalError("assignment.no_attempts_left", count=allowance.attempts)
    return allowance


def feedback_for(assignment: AssignmentRow, classroom: ClassRow) -> Feedback:
    """Hold a report that comes from the trial model, or that would give a mark scheme away."""
    is_held = is_trial(assignment.grader) or assignment.hides_scheme
    return "review" if is_held else classroom.feedback


async def judge_conduct(tx: Transaction, session: SessionRow, transcript: Transcript) -> None:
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
    unfinished = (
        select(func.count())
        .join_from(AttemptRow, SessionRow)
        .where(
            AttemptRow.assignment_id == assignment.id,
            AttemptRow.student_id == session.student_id,
            AttemptRow.used,
            SessionRow.state.in_(("open", "grading")),
        )
    )
    if allowance.used - (await tx.scalar(unfinished) or 0) > allowance.attempts:
        await raise_flag(tx, session, "extra_attempt")


async def judge_substance(tx: Transaction, session: SessionRow, report: Report) -> None:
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


def start_button(assignment: AssignmentRow, say: Voice) -> Button:
    """Return the button that begins an attempt."""
    return Button(say("assignment.start"), action("attempt", assignment=assignment.id), "primary")


async def report_retired_model(tx: Transaction, session: SessionRow) -> None:
    """Tell the teachers, once, that an assignment's model is gone."""
    if assignment := await assignment_of(tx, session):
        classroom = await tx.get_one(ClassRow, assignment.class_id)
        say = classroom.voice
        look = Button(say("review.look"), action("assignment", assignment=assignment.id))
        card = notice(say("assignment.model_retired", title=assignment.title), look)
        await tell_teachers(tx, classroom, card, key=f"retired/{assignment.id}/{session.model}")


def announcement(assignment: AssignmentRow, classroom: ClassRow, opening: str) -> Card:
    """Make the channel's card, with its Start button."""
    say = classroom.voice
    blocks = (
        heading(say(opening, title=assignment.title)),
        text(terms(assignment, classroom, say)),
        note(say("assignment.foot", id=assignment.id)),
    )
    return Card(blocks, (start_button(assignment, say),))


def terms(assignment: AssignmentRow, classroom: ClassRow, say: Voice) -> str:
    """State an assignment's rules."""
    lines = (
        say("assignment.due", due=say.moment(assignment.due_at, classroom.time_zone)),
        say(f"assignment.attempts.{assignment.counts}", count=assignment.attempts),
        say("practice.at_difficulty", name=say(f"practice.difficulty.{assignment.difficulty}")),
        threshold(assignment, say),
        say(f"assignment.blanks.{assignment.blanks}"),
        *([say("assignment.hidden")] if assignment.hides_scheme else []),
        say("assignment.free" if assignment.free_practice else "assignment.not_free"),
        say(f"practice.feedback.{feedback_for(assignment, classroom)}"),
    )
    return "\n".join(lines)


def threshold(assignment: AssignmentRow, say: Voice) -> str:
    """Say from when an attempt counts."""
    if assignment.blanks == "not_done":
        return say("assignment.threshold_turns", turns=assignment.min_turns)
    least = say.percent(assignment.min_coverage)
    return say("assignment.threshold", turns=assignment.min_turns, coverage=least)
