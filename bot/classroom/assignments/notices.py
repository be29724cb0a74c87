"""What a class and its teachers are told of an assignment."""

from bot.chat.cards import Button, Card, action, heading, note, notice, text
from bot.classroom.assignments.rules import Allowance, Grant
from bot.classroom.classes.notices import tell_teachers
from bot.entities import Assignment, Classroom, SpeechRule
from bot.i18n import Translator
from bot.store.assignments import assignment_of
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.people import PreferenceRow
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


def set_in_words(assignment: Assignment, classroom: Classroom, t: Translator) -> str:
    """Tell a teacher what has become of the assignment that they have just set."""
    due = t.moment(assignment.due_at, classroom.time_zone)
    if assignment.opens_at is None:
        return t("assignment.posted", due=due)
    return t("schedule.set", opens=t.moment(assignment.opens_at, classroom.time_zone), due=due)


def withdrawal(title: str, t: Translator) -> Card:
    """Tell the class that an assignment is gone."""
    return notice(t("assignment.withdrawn", title=title))


def closure(title: str, t: Translator) -> Card:
    """Tell the class that an assignment was closed early."""
    return notice(t("schedule.closed", title=title))


def accommodation_card(class_name: str, given: str, t: Translator) -> Card:
    """Tell a student what they now have in every assignment."""
    return notice(t("accommodation.told", name=class_name, given=given))


def grant_in_words(grant: Grant, t: Translator) -> str:
    """Say what a student has left."""
    due = t.moment(grant.due_at, grant.classroom.time_zone)
    named = {"title": grant.assignment.title, "student": grant.student_name}
    words = t("assignment.granted", **named, due=due, left=grant.attempts_left)
    return " ".join((words, *speech_terms(grant.assignment, grant.speech, t)))


def speech_terms(assignment: Assignment, own: SpeechRule, t: Translator) -> list[str]:
    """State the rule on speech that someone has, if their assignment leaves no free choice."""
    return [] if assignment.speech == "allowed" else [t(f"voice.rule.{own}")]


def grant_card(grant: Grant, t: Translator) -> Card:
    """Tell a student of their extension."""
    start = [start_button(grant.assignment, t)] if grant.attempts_left > 0 else []
    return notice(grant_in_words(grant, t), *start)


async def translator_for(tx: Transaction, classroom: ClassRow, student_id: str) -> Translator:
    """Return the language that a student chose, or else their class's."""
    chosen = await tx.get(PreferenceRow, (classroom.place.workspace.platform, student_id))
    return Translator.of((chosen or classroom).language)


def own_terms_card(
    phrase: str, assignment: Assignment, classroom: ClassRow, own: Allowance, t: Translator
) -> Card:
    """Tell one student their own due date, attempts and time."""
    due, left = t.moment(own.due_at, classroom.time_zone), max(own.attempts - own.used, 0)
    words = t(phrase, title=assignment.title, name=classroom.name, due=due, left=left)
    limit = [t("timer.limit", count=own.minutes)] if own.minutes else []
    lines = (words, *limit, *speech_terms(assignment, own.speech, t))
    return notice(" ".join(lines), *([start_button(assignment, t)] if left else []))


def terms(assignment: Assignment, classroom: Classroom, t: Translator) -> str:
    """State an assignment's rules."""
    opens_at = None if assignment.is_announced else assignment.opens_at
    lines = (
        *([t("schedule.opens", opens=t.moment(opens_at, classroom.time_zone))] if opens_at else []),
        t("assignment.due", due=t.moment(assignment.due_at, classroom.time_zone)),
        t(f"assignment.attempts.{assignment.counts}", count=assignment.attempts),
        *([t("timer.limit", count=assignment.minutes)] if assignment.minutes else []),
        *speech_terms(assignment, assignment.speech, t),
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
