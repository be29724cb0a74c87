"""A made-up class, written straight to the store, for the gradebook's tests and benchmark."""

import random
from datetime import timedelta
from pathlib import Path

from bot.chat.events import TERMINAL, Actor
from bot.classroom.access import Caller
from bot.services import Services
from bot.store.assignments import AssignmentRow, AttemptFactsRow, AttemptRow
from bot.store.classes import ClassRow, TeacherRow
from bot.store.columns import new_id
from bot.store.grades import DecisionRow, GradeRow
from bot.store.pins import pin_content
from bot.store.sessions import SessionRow
from grading.record import Evidence, Span
from tests.reports.samples import RUBRIC, make_report

FIRST = ("Ana", "Ben", "Chloé", "Dmitri", "Eun-ji", "Farah", "Gustavo", "Hana", "Iñaki", "Jamal")
LAST = (
    "Abara",
    "Bergström",
    "Chen",
    "Díaz",
    "Evans",
    "Fontaine",
    "Gupta",
    "Haddad",
    "Ito",
    "Jones",
)
SAID = (
    "That sounds humiliating, after all the work that you put into it over the last few months.",
    "What was going through your mind when you saw the slide, and how have you been since?",
    "Well, at least you still have a job, and I am sure that it will all blow over by Monday.",
)
CUE = Span(turn=5, start=0, end=44, quote="Honestly I haven't slept properly since then.")
QUOTES = (
    Evidence(kind="shown", turn=2, start=0, end=len(SAID[0]), quote=SAID[0]),
    Evidence(kind="shown", turn=4, start=0, end=len(SAID[1]), quote=SAID[1]),
    Evidence(kind="missed", turn=6, start=0, end=len(SAID[2]), quote=SAID[2], cue=CUE),
)
PINS = {"persona": None, "scenario": None, "rubric": RUBRIC.pin, "grader": "full-1"}
PINS |= {"model": "anthropic:claude-sonnet-5-6", "persona_model": "", "difficulty": "normal"}


TESS = Actor("tess", "Tess")


class Members:
    """A directory in which the same people are in every class."""

    def __init__(self, people):
        self.people = people

    async def member(self, place, user):
        return next((each for each in self.people if each.id == user), None)

    async def members(self, place):
        return self.people


def teacher(database, *students):
    """Return the made-up class's teacher, as a use-case takes her."""
    services = Services(database, None, Path(), platforms={"terminal": Members(students)})
    return Caller(services, TESS, TERMINAL)


async def set_assignment(tx, channel="c"):
    classroom = ClassRow(
        id=new_id(), workspace="terminal:local", channel=channel, name="Counselling 101"
    )
    classroom.language, classroom.time_zone, classroom.feedback = "en", "UTC", "private"
    classroom.created_at = tx.now
    tx.add(classroom)
    await pin_content(tx, RUBRIC)
    terms = {
        "attempts": 5,
        "counts": "best",
        "free_practice": True,
        "due_at": tx.now + timedelta(7),
    }
    about = {"scenario_id": "support", "title": "Support a colleague", "created_at": tx.now}
    about |= {"lms_title": about["title"], "lms_points": 100}
    assignment = AssignmentRow(id=new_id(), class_id=classroom.id, **about, **terms, **PINS)
    await tx.flush()
    tx.add(assignment)
    tx.add(TeacherRow(class_id=classroom.id, kind="user", platform_id=TESS.id, name=TESS.name))
    await tx.flush()
    return assignment, classroom


async def add_attempt(
    tx, assignment, name, scores, *, held=False, quotes=QUOTES, marked_on=RUBRIC, **pins
):
    """Store a graded attempt. ``pins`` are those that differ from the assignment's."""
    grade = make_report(scores, dict.fromkeys(scores, quotes), rubric=marked_on).grade
    pins = {"rubric": marked_on.pin} | pins
    grade = grade.model_copy(update={"pins": grade.pins.model_copy(update=pins)})
    who = {"workspace": "terminal:local", "student_id": name, "student_name": name}
    what = {"scenario_id": "support", "title": assignment.title, "language": "en"}
    how = {"purpose": "assignment", "feedback": "private", "channel": "c", "thread": ""}
    when = {"state": "graded", "started_at": tx.now, "released_at": None if held else tx.now}
    session = SessionRow(id=new_id(), **who, **what, **how, **when, **PINS | pins)
    row = GradeRow.of(session, "first", tx.now)
    row.grade, row.graded_at, session.current_grade_id = grade, tx.now, row.id
    tx.add(session)
    await tx.flush()
    tx.add_all(
        [row, AttemptRow(assignment_id=assignment.id, student_id=name, session_id=session.id)]
    )
    return session


def make_too_short(tx, session):
    tx.add(
        AttemptFactsRow(session_id=session.id, number=1, needs_due_at=tx.now, turns=1, covered=1)
    )


def whole(**scores):
    """Score every criterion: these as given, and the rest at 3."""
    return {each.id: 3 for each in RUBRIC.criteria} | scores


def override(tx, session, criterion, score, settlement=None):
    ruling = {"settlement": settlement, "upheld": False, "reason": "Turn 6 shows it.", "at": tx.now}
    teacher = {"teacher_id": "tess", "teacher_name": "Tess"}
    tx.add(
        DecisionRow(session_id=session.id, criterion=criterion, score=score, **ruling, **teacher)
    )


def regrade_alike(tx, session, scores):
    """Add a second grading, from which the noise is measured."""
    row = GradeRow.of(session, "noise", tx.now)
    row.grade, row.graded_at = make_report(scores, {}).grade, tx.now
    tx.add(row)


async def fill(tx, assignment, students, attempts):
    """Add a seeded class with blanks, held reports, overrides and measured noise."""
    chance = random.Random(3)
    for index in range(students):
        name = f"{FIRST[index % 10]} {LAST[index // 10 % 10]}" + "-Okafor" * (index // 100)
        for attempt in range(attempts):
            scores = {
                each.id: min(each.levels, key=lambda level, aim=aim: abs(level - aim))
                for place, each in enumerate(RUBRIC.criteria)
                if (aim := chance.gauss(2.2 + place * 5 % 6 * 0.35 + attempt * 0.1, 1)) < 5.5
                and chance.random() > 0.08
            }
            session = await add_attempt(tx, assignment, name, scores, held=chance.random() < 0.01)
            if chance.random() < 0.05:
                override(tx, session, "validates", 5)
            if index < 30 and attempt == 0:
                regrade_alike(tx, session, scores)
