"""The persona's next line: asking for it, and what follows once the student has seen it."""

import asyncio
from dataclasses import replace

from bot.chat.cards import notice, text
from bot.chat.events import storable
from bot.chat.platform import Receipt
from bot.classroom.assignments.notices import report_retired_model
from bot.classroom.classes.catalogue import pinned_material
from bot.library.content import Material
from bot.practice import lifecycle, timer
from bot.practice.controls import finish_and_cancel, try_again
from bot.practice.distress.held import held_before, reply_if_spoken_since
from bot.practice.finish import begin_grading
from bot.practice.outages import cause_of, report_trouble
from bot.practice.persona import Line, persona_request, read_line
from bot.practice.turns import awaiting_reply, reply_or_resume
from bot.practice.voice.last_look import allow_last_look
from bot.practice.voice.speak import request_audio
from bot.services import Services
from bot.store.database import Transaction
from bot.store.messages import MessageRow
from bot.store.outbox import OutboxRow, send_to_room
from bot.store.replies import add_spend
from bot.store.sessions import SessionRow, lock_session
from grading.errors import ModelAccessError, ModelBusyError, ModelGoneError, UnusableRepliesError
from grading.model import Model, Reply, Request
from grading.transcript import MAX_TURNS, Transcript

_ATTEMPTS = 2
_OFFERS_FINISH = range(6, MAX_TURNS, 3)
"""Turns whose reply repeats Finish: on a phone the briefing's is by then many screens up."""
_DEADLINE_SECONDS = 30.0
_SLOW_DEADLINES = {"openai": 120.0, "local": 300.0}
"""These may run on a laptop's processor."""


async def write_reply(services: Services, session_id: str) -> None:
    """Answer the student's latest turn, unless it has an answer or has grown meanwhile."""
    async with services.database.read() as tx:
        asked = await tx.get(SessionRow, session_id)
        if asked is None or not (transcript := await awaiting_reply(tx, asked)):
            return None
        material = await pinned_material(tx, asked.pins)
    model = await services.models.open(asked.persona_model)
    for attempt in range(1, _ATTEMPTS + 1):
        key = f"reply/{asked.revision}/{attempt}"
        request = persona_request(
            material, asked.difficulty, transcript.turns, key=key, model_id=model.id
        )
        reply = await _complete_in_time(model, request)
        line = read_line(reply, material)
        async with services.database.write() as tx:
            await add_spend(tx, asked.class_id, session_id, model.id, reply)
            session = await lock_session(tx, session_id)
            # A newer message has its own job, which will answer them all at once.
            if session is None or not is_at(session, asked.revision):
                return None
            if line:
                return await _queue_line(tx, session, line, material, transcript)
    raise UnusableRepliesError("The persona's model gave no usable line.")


async def give_up_reply(tx: Transaction, session_id: str, error: Exception) -> None:
    """Tell the student that no reply is coming, leaving the session usable."""
    session = await lock_session(tx, session_id)
    if session is None or not await awaiting_reply(tx, session):
        return
    # An outage costs no attempt. A refusal is not one: the student can put it another way.
    is_outage = not isinstance(error, UnusableRepliesError)
    await (lifecycle.refund_attempt if is_outage else lifecycle.use_attempt)(tx, session)
    if not is_outage:
        await timer.resume(tx, session)
    t = session.translator
    if isinstance(error, ModelGoneError):
        await report_retired_model(tx, session)
        card = notice(t("practice.persona_gone"), *finish_and_cancel(session))
    else:
        phrase = "practice.no_reply"
        # A model that is busy for under a minute is no matter for a teacher.
        if isinstance(error, ModelAccessError):
            await report_trouble(tx, session, session.persona_model, error)
            phrase = f"practice.cannot_reply.{cause_of(error)}"
        card = notice(t(phrase), try_again(session), *finish_and_cancel(session))
    if is_outage and session.purpose == "assignment":
        card = replace(card, blocks=(*card.blocks, text(t("assignment.outage_is_free"))))
    await send_to_room(tx, session, card)


def is_at(session: SessionRow, revision: int | None) -> bool:
    """Tell whether a line for this revision still fits. An opening line has none, and fits any."""
    return session.state == "open" and revision in (None, session.revision)


async def store_delivered_line(
    tx: Transaction, session: SessionRow, line: OutboxRow, receipt: Receipt
) -> None:
    """Make a turn of a line that the student has now seen. After Finish it is too late."""
    if session.state != "open" or line.card is None:
        return
    is_outdated = line.revision not in (None, session.revision)
    held_at = await held_before(tx, session, receipt.position) if is_outdated else None
    await tx.add_once(
        MessageRow,
        session_id=session.id,
        workspace=session.workspace,
        channel=session.channel,
        platform_id=receipt.message_ids[0],
        position=receipt.position,
        speaker="persona",
        status="spoken" if held_at is None else "held",
        text=line.card.blocks[0].text,
        at=tx.now,
    )
    if held_at is not None:
        await reply_if_spoken_since(tx, session, held_at)
        return
    request_audio(tx, session, receipt.message_ids[0])
    if line.role == "last_line":
        session.closed_at_position = receipt.position
        await send_to_room(tx, session, notice(session.translator("practice.ended_by_itself")))
        await allow_last_look(tx, session)
        await begin_grading(tx, session)
    elif line.revision == session.revision:
        await timer.resume(tx, session)
    else:
        await reply_or_resume(tx, session)


async def _complete_in_time(model: Model, request: Request) -> Reply:
    seconds = _SLOW_DEADLINES.get(model.id.partition(":")[0], _DEADLINE_SECONDS)
    try:
        async with asyncio.timeout(seconds):
            return await model.complete(request)
    except TimeoutError:
        raise ModelBusyError(f"The persona's model took over {seconds:g} s.") from None


async def _queue_line(
    tx: Transaction, session: SessionRow, line: Line, material: Material, transcript: Transcript
) -> None:
    await lifecycle.use_attempt(tx, session)
    turns = len(transcript.graded_turns)
    ends = line.ends or turns >= material.scenario.turn_limit
    buttons = finish_and_cancel(session)[:1] if turns in _OFFERS_FINISH and not ends else ()
    await send_to_room(
        tx,
        session,
        notice(storable(line.text), *buttons),
        # So that a job which runs twice at once answers only once.
        key=f"line/{session.revision}",
        role="last_line" if ends else "line",
        revision=session.revision,
    )
