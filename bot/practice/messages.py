"""Taking in what a student sends. No model is called here."""

from collections.abc import Sequence
from datetime import timedelta

from bot.chat.cards import notice
from bot.chat.events import Actor, Message
from bot.classroom.access import caller_at
from bot.classroom.classes.limits import check_may_speak
from bot.errors import RefusalError
from bot.practice import lifecycle
from bot.practice.afterwards import answer_after_the_end, stray_card
from bot.practice.controls import finish_and_cancel
from bot.practice.distress.requests import (
    check_aside,
    check_spoken,
    check_stray,
)
from bot.practice.finish import end_at_time_limit, grade_with_late_message, wait_for_late_clip
from bot.practice.timer import await_reply, has_run_out, restore_lost_time, timer_of
from bot.practice.turns import check_fits, request_reply
from bot.practice.voice.intake import (
    check_clips_aside,
    check_manner,
    check_stray_clips,
    hear_in_session,
    parts_to_store,
    whole_id,
)
from bot.services import Services
from bot.speech import Speech
from bot.store.database import Transaction
from bot.store.messages import MessageRow, MessageStatus, transcript_of
from bot.store.outbox import send, send_to_room
from bot.store.sessions import SessionRow, lock_session, open_session_of, session_of_message
from grading.transcript import Turn

_GRACE = timedelta(minutes=1)


async def on_message(services: Services, message: Message) -> None:
    """Store a message in its author's session, or answer a direct one that has none."""
    async with services.database.read() as tx:
        session = await session_of_message(tx, message)
    if session:
        await store_messages(services, session, [message])
    elif message.place.direct:
        await _answer_stray(services, message)


async def store_messages(
    services: Services, session: SessionRow, messages: Sequence[Message]
) -> None:
    """Store messages under the platform's ids, and show that a reply is coming if one is."""
    async with services.database.write() as tx:
        if (locked := await lock_session(tx, session.id)) is None:
            return
        added = [
            await _store(tx, locked, part, services.speech)
            for message in messages
            for part in await parts_to_store(tx, message)
        ]
        if "pending" in added:
            await wait_for_late_clip(tx, locked)
        if "spoken" in added and locked.state != "open":
            await grade_with_late_message(tx, locked)
    if any(added) and locked.state == "open":
        services.platform(session.room.workspace).show_typing(session.room)


async def _store(
    tx: Transaction, session: SessionRow, message: Message, speech: Speech | None
) -> MessageStatus | None:
    """Store one message, and return its status if it is new and counts."""
    words = message.words
    turns = (await transcript_of(tx, session)).turns
    timer, sent_at = await timer_of(tx, session), min(message.sent_at or tx.now, tx.now)
    if timer and session.state == "open":
        await restore_lost_time(tx, session, timer)
    is_past_limit = timer is not None and has_run_out(timer, sent_at)
    is_in_time = _is_in_time(tx, session, message) and not is_past_limit
    objection = await _objection(tx, session, turns, message, speech) if is_in_time else None
    counts = is_in_time and not objection
    status: MessageStatus = "pending" if message.clips else "spoken"
    if not await tx.add_once(
        MessageRow,
        session_id=session.id,
        workspace=session.workspace,
        channel=session.channel,
        platform_id=message.id,
        position=message.position,
        speaker="student",
        status=status if counts else "set_aside",
        text=words if counts else "",
        is_aloud=bool(message.clips),
        at=tx.now,
    ):
        return None
    if objection:
        card = notice(objection.explain(session.translator), *finish_and_cancel(session))
        await send_to_room(tx, session, card, key=f"{objection.key}/{whole_id(message)}")
    elif is_past_limit and session.state == "open":
        await end_at_time_limit(tx, session)
    elif not is_in_time:
        await answer_after_the_end(tx, session, whole_id(message))
    if not counts:
        await check_aside(tx, session, words)
        await check_clips_aside(tx, session, message, speech)
        return None
    session.revision += 1
    if timer and session.state == "open":
        await_reply(timer, sent_at)
    if speech and message.clips:
        await hear_in_session(tx, session, message, speech)
    else:
        await _add_typed(tx, session, message.id, words, turns)
    return status


async def _add_typed(
    tx: Transaction, session: SessionRow, platform_id: str, words: str, turns: Sequence[Turn]
) -> None:
    session.replies_aloud = False
    if session.state == "open":
        await lifecycle.use_attempt(tx, session)
        request_reply(tx, session)
    check_spoken(tx, session, platform_id, words, turns)


def _is_in_time(tx: Transaction, session: SessionRow, message: Message) -> bool:
    """Tell whether a message was sent before the end. A press of Finish can overtake it."""
    if session.ended_at is None:
        return True
    if session.closed_at_position is None:
        # The card that marks the end is yet to be posted, and may never be.
        return tx.now < session.ended_at + _GRACE
    return message.position < session.closed_at_position


async def _answer_stray(services: Services, message: Message) -> None:
    place = message.place
    t = (await caller_at(services, Actor(message.author, ""), place)).t
    key = f"stray/{place.workspace.key}/{place.channel}/{message.id}"
    async with services.database.write() as tx:
        card = stray_card(await open_session_of(tx, place.workspace, message.author), t)
        if await send(tx, place, card, key=key, recipient=message.author):
            await check_stray(tx, message, t, services.models.persona)
            await check_stray_clips(tx, message, t.language, services.speech)


async def _objection(
    tx: Transaction,
    session: SessionRow,
    turns: Sequence[Turn],
    message: Message,
    speech: Speech | None,
) -> RefusalError | None:
    try:
        await check_manner(tx, session, message, speech)
        if not (message.words or message.clips):
            raise RefusalError("practice.no_text")
        check_fits(turns, message.words)
        await check_may_speak(tx, session)
    except RefusalError as refusal:
        return refusal
    return None
