"""Opening a session: its room, its briefing and the persona's first line."""

from dataclasses import asdict, dataclass

from bot.chat.cards import Block, Card, heading, note, notice, text
from bot.chat.events import TERMINAL, Actor, Place
from bot.chat.language import RefusalError, Voice
from bot.classroom.shelf import pinned_material
from bot.library.content import Material
from bot.practice.controls import finish_and_cancel
from bot.practice.persona import persona_request
from bot.reports.rubric_card import outline_card, rubric_card
from bot.services import Services
from bot.store.classes import ClassRow, Feedback, teachers_of
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.outbox import send_to_room
from bot.store.people import PreferenceRow
from bot.store.pins import SessionPins
from bot.store.sessions import Purpose, SessionRow, open_session_of
from grading.backends.local import read_ahead
from grading.graders import is_trial
from grading.transcript import Turn


@dataclass(frozen=True)
class Plan:
    """A session that is about to begin."""

    student: Actor
    origin: Place
    """The channel that the room hangs from."""
    classroom: ClassRow | None
    pins: SessionPins
    feedback: Feedback
    purpose: Purpose = "practice"
    hides_scheme: bool = False


async def start_session(services: Services, plan: Plan) -> SessionRow:
    """Open a room and begin the conversation."""
    room = await open_room(services, plan)
    async with services.database.write() as tx:
        session = await add_session(tx, plan, room)
        await greet(tx, session)
    await _brief_persona(services, session)
    return session


async def _brief_persona(services: Services, session: SessionRow) -> None:
    """Let the embedded model, which reads slowly, read its part while the student reads theirs."""
    if session.persona_model.startswith("local:"):
        async with services.database.read() as tx:
            material = await pinned_material(tx, session.pins)
        model = await services.models.open(session.persona_model)
        turns = [Turn(speaker="persona", text=material.scenario.opening_line)]
        request = persona_request(material, session.difficulty, turns, key="", model_id=model.id)
        read_ahead(model, request)


async def open_room(services: Services, plan: Plan) -> Place:
    """Ask the platform for a room, if the student is free to begin."""
    workspace = plan.origin.workspace
    async with services.database.read() as tx:
        if await open_session_of(tx, workspace, plan.student.id):
            raise RefusalError("practice.one_at_a_time")
        material = await pinned_material(tx, plan.pins)
    return await services.platform(workspace).open_room(
        plan.student, plan.origin, material.scenario.title, watched=plan.feedback == "open"
    )


async def add_session(tx: Transaction, plan: Plan, room: Place) -> SessionRow:
    """Store a session and queue its briefing."""
    material = await pinned_material(tx, plan.pins)
    preference = await tx.get(PreferenceRow, (room.workspace.platform, plan.student.id))
    session = SessionRow(
        id=new_id(),
        workspace=room.workspace.key,
        student_id=plan.student.id,
        student_name=plan.student.name,
        class_id=plan.classroom.id if plan.classroom else None,
        scenario_id=material.scenario.id,
        title=material.scenario.title,
        language=Voice.of((preference or plan.classroom or material.scenario).language).language,
        purpose=plan.purpose,
        feedback=plan.feedback,
        channel=room.channel,
        thread=room.thread,
        started_at=tx.now,
        **asdict(plan.pins),
    )
    tx.add(session)
    await tx.flush()
    scheme = (outline_card if plan.hides_scheme else rubric_card)(material.rubric, session.voice)
    briefing = _briefing(session, material, scheme, await _readers(tx, session, plan.classroom))
    await send_to_room(tx, session, briefing, role="briefing")
    return session


async def greet(tx: Transaction, session: SessionRow) -> None:
    """Queue the persona's opening line."""
    material = await pinned_material(tx, session.pins)
    await send_to_room(tx, session, notice(material.scenario.opening_line), role="line")


def _briefing(session: SessionRow, material: Material, scheme: Card, readers: list[str]) -> Card:
    say, scenario = session.voice, material.scenario
    warnings = [say("practice.ai_notice", persona=material.persona.name), *readers]
    if is_trial(session.grader):
        warnings.append(say("practice.trial_notice"))
    blocks: tuple[Block, ...] = (
        heading(scenario.title),
        text(scenario.briefing),
        *scheme.blocks,
        heading(say("practice.before_you_begin")),
        *map(text, warnings),
        text(say("practice.how_it_goes", persona=material.persona.name, count=scenario.turn_limit)),
        note(_pins_line(session)),
    )
    return Card(blocks, finish_and_cancel(session))


def _pins_line(session: SessionRow) -> str:
    say = session.voice
    pins = asdict(session.pins) | {"difficulty": say(f"practice.difficulty.{session.difficulty}")}
    return say("practice.pins", **pins)


async def _readers(tx: Transaction, session: SessionRow, classroom: ClassRow | None) -> list[str]:
    say, workspace = session.voice, session.room.workspace
    back_ends = sorted({pin.partition(":")[0] for pin in (session.model, session.persona_model)})
    lines = [say(f"practice.sent_to.{back_end}") for back_end in back_ends]
    if workspace != TERMINAL:
        lines.append(say(f"practice.readers.{workspace.platform}"))
    if classroom is None:
        return [*lines, say("practice.readers.no_class")]
    teachers = ", ".join(each.name for each in await teachers_of(tx, classroom.id))
    lines.append(say("practice.readers.class", name=classroom.name, teachers=teachers))
    if classroom.retention_days:
        lines.append(say("limits.retention", count=classroom.retention_days))
    if session.purpose == "tryout":
        return [*lines, say("material.tryout")]
    return [*lines, say(f"practice.feedback.{session.feedback}")]
