"""The sample class: reading its file, and storing it as if its students had just finished."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime, timedelta
from importlib.resources import files
from itertools import cycle

import yaml
from sqlalchemy import insert

from bot.adapters.terminal.screen import HERE, Screen, local_user
from bot.chat.events import Actor, Place
from bot.classroom.access import caller_at
from bot.classroom.assignments.manage import NewTerms, set_assignment
from bot.classroom.classes.catalogue import pinned_material
from bot.classroom.classes.settings import Settings, save_settings
from bot.library.content import Scenario
from bot.practice.finish import begin_grading
from bot.services import Services
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.messages import MessageRow
from bot.store.rosters import RosterRow
from bot.store.sessions import SessionRow
from grading.frozen import Frozen
from grading.transcript import Speaker, Transcript, Turn

_LABEL = "(sample)"
"""In a name or a title, it goes into every report and export."""
_SPEAKERS: tuple[Speaker, ...] = ("persona", "student")
_TURN_TAKES = timedelta(seconds=50)
_MIN_TURNS = 4
"""Fewer than usual, since the conversations are kept short enough to read."""


class SampleAssignment(Frozen):
    """An assignment, and the attempts that have been handed in."""

    scenario: str
    due_in_days: int
    attempts: dict[str, tuple[str, ...]]
    """By student: their lines and the persona's in turn, after the scenario's opening line."""

    def transcripts(self, scenario: Scenario) -> dict[str, Transcript]:
        """Return each student's whole conversation."""
        return {
            student: _transcript((scenario.opening_line, *lines))
            for student, lines in self.attempts.items()
        }


class Sample(Frozen):
    """The sample class's file."""

    students: dict[str, str]
    """Their names, by id."""
    assignments: tuple[SampleAssignment, ...]

    @property
    def actors(self) -> tuple[Actor, ...]:
        """Return the students."""
        return tuple(Actor(key, f"{name} {_LABEL}") for key, name in self.students.items())

    @property
    def conversations(self) -> int:
        """Count what there is to grade."""
        return sum(len(each.attempts) for each in self.assignments)


class SampleScreen(Screen):
    """The terminal, with the sample's students in its class."""

    students: Sequence[Actor] = ()

    async def member(self, channel: Place, user: str) -> Actor | None:
        """Return the user or one of the students."""
        return next((each for each in await self.members(channel) if each.id == user), None)

    async def members(self, channel: Place) -> Sequence[Actor]:
        """Return the user and the students."""
        return (self.user, *self.students)


def load_sample() -> Sample:
    """Read the bundled file."""
    text = (files(__package__) / "sample.yaml").read_text("utf-8")
    return Sample.model_validate(yaml.safe_load(text))


async def store_sample(services: Services, sample: Sample) -> None:
    """Make the class, its roster and its assignments, and ask for every attempt's grade."""
    teacher = await caller_at(services, local_user(), HERE)
    t, students = teacher.t, {each.id: each for each in sample.actors}
    chosen = Settings(name=t("demo.name"), language=t.language, time_zone="UTC", feedback="review")
    class_id = (await save_settings(teacher, HERE, chosen)).classroom.id
    async with services.database.write() as tx:
        for number, student in enumerate(students.values(), start=1):
            _enrol(tx, class_id, student, number)
    for each in sample.assignments:
        terms = NewTerms(
            scenario=each.scenario,
            due=f"{services.database.clock() + timedelta(days=1):%Y-%m-%d}",
            attempts=1,
            counts="best",
            blanks="wait",
            free_practice=True,
            difficulty="normal",
        )
        posted, _ = await set_assignment(teacher, class_id, terms)
        async with services.database.write() as tx:
            assignment = await tx.get_one(AssignmentRow, posted.id)
            assignment.title = f"{assignment.title} {_LABEL}"
            assignment.due_at += timedelta(days=each.due_in_days - 1)
            assignment.created_at = assignment.due_at - timedelta(days=10)
            assignment.min_turns = _MIN_TURNS
            scenario = (await pinned_material(tx, assignment.pins)).scenario
            for place, (key, transcript) in enumerate(each.transcripts(scenario).items()):
                began = min(assignment.due_at, tx.now) - timedelta(hours=60 - 5 * place)
                await _hand_in(tx, assignment, students[key], transcript, began)


def _transcript(lines: Sequence[str]) -> Transcript:
    turns = (Turn(speaker=who, text=line) for who, line in zip(cycle(_SPEAKERS), lines))
    return Transcript(turns=tuple(turns))


def _enrol(tx: Transaction, class_id: str, student: Actor, number: int) -> None:
    row = RosterRow(
        class_id=class_id,
        name=student.name,
        number=f"SAMPLE-{number:02}",
        email=f"{student.id}@sample.invalid",
        login=f"sample-{student.id}",
        canvas_id="",
        section="Group A" if number % 2 else "Group B",
        student_id=student.id,
        claimed_as=student.name,
        claimed_at=tx.now,
    )
    tx.add(row)


async def _hand_in(
    tx: Transaction,
    assignment: AssignmentRow,
    student: Actor,
    transcript: Transcript,
    began: datetime,
) -> None:
    room = {"workspace": HERE.workspace.key, "channel": HERE.channel}
    session = SessionRow(
        id=new_id(),
        student_id=student.id,
        student_name=student.name,
        class_id=assignment.class_id,
        scenario_id=assignment.scenario_id,
        title=assignment.title,
        language="en",
        purpose="assignment",
        feedback=assignment.feedback,
        thread=student.id,
        started_at=began,
        ended_at=began + len(transcript.turns) * _TURN_TAKES,
        **room,
        **asdict(assignment.pins),
    )
    tx.add(session)
    await tx.flush()
    tx.add(AttemptRow(assignment_id=assignment.id, student_id=student.id, session_id=session.id))
    shared = {**room, "session_id": session.id}
    messages = [
        {**shared, **turn.model_dump(), "position": number, "at": began + number * _TURN_TAKES}
        for number, turn in enumerate(transcript.turns, start=1)
    ]
    await tx.execute(insert(MessageRow), messages)
    await begin_grading(tx, session)
