"""Beginning a practice or an attempt: its room, its briefing and the persona's first line."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

from bot.chat.cards import notice
from bot.chat.events import Actor, Place
from bot.classroom.access import Caller, attended_class, check_own_place
from bot.classroom.assignments.free_practice import check_may_show, check_not_reserved
from bot.classroom.assignments.rules import check_may_attempt
from bot.classroom.classes.catalogue import material_for, pin_material, pinned_material
from bot.classroom.classes.limits import check_may_begin
from bot.entities import Difficulty, Feedback, Purpose, Session, SpeechRule
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.content import Material
from bot.practice.briefing import opening_card
from bot.practice.persona import persona_request
from bot.practice.rooms import join_line, room_if_prompt
from bot.practice.timer import add_timer
from bot.services import Services
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.classes import ClassRow
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.messages import transcript_of
from bot.store.outbox import send_to_room
from bot.store.people import PreferenceRow
from bot.store.pins import SessionPins
from bot.store.sessions import SessionRow, open_session_of
from grading.backends.local import read_ahead
from grading.transcript import Turn


@dataclass(frozen=True)
class NewSession:
    """A session that is about to begin."""

    student: Actor
    origin: Place
    """The channel that the room hangs from."""
    classroom: ClassRow | None
    material: Material
    pins: SessionPins
    feedback: Feedback
    purpose: Purpose = "practice"
    attempt: tuple[int, int] | None = None
    """Which attempt at an assignment it is, and of how many."""
    speech: SpeechRule = "allowed"


class Unfinished(NamedTuple):
    """An open session, which stands in the way of another, and where it stopped."""

    session: Session
    last_turns: tuple[Turn, ...]


class TimeLimit(NamedTuple):
    """The time that a student will have, which they are told before an attempt begins."""

    title: str
    minutes: int


async def unfinished_session(caller: Caller) -> Unfinished | None:
    """Return the caller's open session, if they have one."""
    async with caller.database.read() as tx:
        if session := await open_session_of(tx, caller.workspace, caller.actor.id):
            return Unfinished(session.frozen(), (await transcript_of(tx, session)).turns[-2:])
    return None


async def begin_practice(
    caller: Caller, origin: Place, class_id: str | None, scenario: str, difficulty: Difficulty
) -> Session:
    """Begin a free practice. Its room hangs from the class's channel, or else from ``origin``."""
    check_own_place(caller, origin)
    classroom = await attended_class(caller, class_id)
    if classroom:
        # A direct message on Discord is in no server, and the limits to apply are the class's.
        caller = replace(caller, workspace=classroom.place.workspace)
    material = await material_for(caller.services, classroom, scenario)
    await check_not_reserved(caller, classroom, material)
    async with caller.database.write() as tx:
        await check_may_begin(tx, caller.workspace, classroom, caller.actor.id)
        pins = await pin_material(tx, caller.services.models, material, difficulty)
    origin, feedback = (classroom.place, classroom.feedback) if classroom else (origin, "private")
    plan = NewSession(caller.actor, origin, classroom, material, pins, feedback)
    return await start_session(caller.services, plan)


async def begin_attempt(
    caller: Caller, assignment_id: str, *, sure: bool = False
) -> Session | Unfinished | TimeLimit:
    """Begin an attempt with the assignment's own pins, unless a session is still open.

    One with a time limit begins only once its student is ``sure``.
    """
    async with caller.database.read() as tx:
        assignment = await tx.get(AssignmentRow, assignment_id)
    if assignment is None:
        raise RefusalError("assignment.gone")
    if (classroom := await attended_class(caller, assignment.class_id)) is None:
        raise RefusalError("rights.not_your_class")
    student, channel, hidden = caller.actor, classroom.place, assignment.hides_scheme
    if unfinished := await unfinished_session(replace(caller, workspace=channel.workspace)):
        return unfinished
    terms, pins = assignment.frozen(), assignment.pins
    async with caller.database.read() as tx:
        allowance = await check_may_attempt(tx, assignment, classroom, student.id, caller.t)
        material = await pinned_material(tx, pins)
        if not hidden:
            await check_may_show(tx, classroom.id, material.rubric)
    if allowance.speech == "required" and caller.services.speech is None:
        raise RefusalError("voice.required_but_missing")
    if allowance.minutes and not sure:
        return TimeLimit(terms.title, allowance.minutes)
    feedback = assignment.feedback
    # Where the class is watching, a student's own number could give an accommodation away.
    attempt = allowance.used + 1, terms.attempts if feedback == "open" else allowance.attempts
    plan = NewSession(student, channel, classroom, material, pins, feedback, "assignment", attempt)
    async with opening(caller.services, replace(plan, speech=allowance.speech)) as (tx, session):
        whose = {"assignment_id": terms.id, "student_id": student.id, "session_id": session.id}
        # A free look at a timed attempt's briefing would be time to prepare off the clock.
        tx.add(AttemptRow(**whose, used=bool(allowance.minutes)))
        if allowance.minutes:
            add_timer(tx, session, allowance.minutes)
        await send_to_room(tx, session, notice(material.scenario.opening_line), role="line")
    return session.frozen()


async def start_session(services: Services, plan: NewSession) -> Session:
    """Open a room and begin the conversation."""
    line = plan.material.scenario.opening_line
    async with opening(services, plan) as (tx, session):
        await send_to_room(tx, session, notice(line), role="line")
    if session.persona_model.startswith("local:"):
        # The embedded model reads slowly, so it reads its part while the student reads theirs.
        model = await services.models.open(session.persona_model)
        turns, difficulty = [Turn(speaker="persona", text=line)], session.difficulty
        request = persona_request(plan.material, difficulty, turns, key="", model_id=model.id)
        read_ahead(model, request)
    return session.frozen()


@asynccontextmanager
async def opening(
    services: Services, plan: NewSession
) -> AsyncIterator[tuple[Transaction, SessionRow]]:
    """Open a room, and then the transaction that stores its session and queues the briefing."""
    workspace, title = plan.origin.workspace, plan.material.scenario.title
    async with services.database.read() as tx:
        if await open_session_of(tx, workspace, plan.student.id):
            raise RefusalError("practice.one_at_a_time")
    room = await room_if_prompt(services, plan.student, plan.origin, title, plan.feedback)
    async with services.database.write() as tx:
        session = await _add_session(tx, plan, room or Place(workspace, ""))
        session.speech_model = services.speech.pin if services.speech else None
        session.replies_aloud = plan.speech == "required"
        briefing = opening_card(session.frozen(), plan.material, plan.attempt, plan.speech)
        await send_to_room(tx, session, briefing, role="briefing")
        yield tx, session
        if room is None:
            await join_line(tx, session, plan.origin)


async def _add_session(tx: Transaction, plan: NewSession, room: Place) -> SessionRow:
    scenario = plan.material.scenario
    preference = await tx.get(PreferenceRow, (room.workspace.platform, plan.student.id))
    session = SessionRow(
        id=new_id(),
        workspace=room.workspace.key,
        student_id=plan.student.id,
        student_name=plan.student.name,
        class_id=plan.classroom.id if plan.classroom else None,
        scenario_id=scenario.id,
        title=scenario.title,
        language=Translator.of((preference or plan.classroom or scenario).language).language,
        purpose=plan.purpose,
        feedback=plan.feedback,
        channel=room.channel,
        thread=room.thread,
        started_at=tx.now,
        **asdict(plan.pins),
    )
    tx.add(session)
    await tx.flush()
    return session
