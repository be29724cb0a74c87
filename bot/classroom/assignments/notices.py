"""What a class and its teachers are told of an assignment."""

from bot.chat.cards import Button, Card, action, heading, note, notice, text
from bot.classroom.assignments.rules import Grant
from bot.classroom.classes.notices import tell_teachers
from bot.entities import Assignment, Classroom
from bot.i18n import Translator
from bot.store.assignments import assignment_of
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.sessions import SessionRow


def start_button(assignment: Assignment, t: Translator) -> Button:
    """Return the button that begins an attempt."""
    return Button(t("assignment.start"), action("attempt", assignment=assignment.id), "primary")


async def report_retired_model(tx: Transaction, session: SessionRow) -> None:
    """Tell the teachers, once, that an assignment's model is gone."""
    if assignment := await assignment_of(tx, session):
        classroom = await tx.get_one(ClassRow, assignment.class_id)
        t = classroom.translator
        look = Button(t("review.look"), action("assignment", assignment=assignment.id))
        card = notice(t("assignment.model_retired", title=assignment.title), look)
        await tell_teachers(tx, classroom, card, key=f"retired/{assignment.id}/{session.model}")


def announcement(assignment: Assignment, classroom: Classroom, opening: str) -> Card:
    """Make the channel's card, with its Start button."""
    t = classroom.translator
    blocks = (
        heading(t(opening, title=assignment.title)),
        text(terms(assignment, classroom, t)),
        note(t("assignment.foot", id=assignment.id)),
    )
    return Card(blocks, (start_button(assignment, t),))


def withdrawal(title: str, t: Translator) -> Card:
    """Tell the class that an assignment is gone."""
    return notice(t("assignment.withdrawn", title=title))


def grant_card(grant: Grant, t: Translator, *, can_start: bool = False) -> Card:
    """Say what a student has left."""
    due = t.moment(grant.due_at, grant.classroom.time_zone)
    named = {"title": grant.assignment.title, "student": grant.student_name}
    start = [start_button(grant.assignment, t)] if can_start else []
    return notice(t("assignment.granted", **named, due=due, left=grant.attempts_left), *start)


def terms(assignment: Assignment, classroom: Classroom, t: Translator) -> str:
    """State an assignment's rules."""
    lines = (
        t("assignment.due", due=t.moment(assignment.due_at, classroom.time_zone)),
        t(f"assignment.attempts.{assignment.counts}", count=assignment.attempts),
        t("practice.at_difficulty", name=t(f"practice.difficulty.{assignment.difficulty}")),
        threshold(assignment, t),
        t(f"assignment.blanks.{assignment.blanks}"),
        *([t("assignment.hidden")] if assignment.hides_scheme else []),
        t("assignment.free" if assignment.free_practice else "assignment.not_free"),
        t(f"practice.feedback.{assignment.feedback}"),
    )
    return "\n".join(lines)


def threshold(assignment: Assignment, t: Translator) -> str:
    """Say from when an attempt counts."""
    if assignment.blanks == "not_done":
        return t("assignment.threshold_turns", count=assignment.min_turns)
    least = t.percent(assignment.min_coverage)
    return t("assignment.threshold", count=assignment.min_turns, coverage=least)
