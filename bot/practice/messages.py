"""Taking in what a student types. No model is called here."""

from collections.abc import Sequence

from bot.chat.cards import Card, heading, notice, text
from bot.chat.events import Actor, Deletion, Edit, Message, storable
from bot.classroom.access import caller_at
from bot.classroom.classes.limits import check_may_speak
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.practice import lifecycle
from bot.practice.controls import finish_and_cancel
from bot.practice.safety import signals_danger
from bot.practice.turns import request_reply
from bot.services import Services
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.outbox import send, send_to_room
from bot.store.sessions import (
    MessageRow,
    SessionRow,
    lock_session,
    message_named,
    open_session_of,
    transcript_of,
)
from grading.transcript import MAX_TRANSCRIPT_CHARACTERS, MAX_TURN_CHARACTERS, MAX_TURNS


async def on_message(services: Services, message: Message) -> None:
    """Store a message in its author's open session, or answer a direct one that has none."""
    async with services.database.read() as tx:
        session = await open_session_of(tx, message.place.workspace, message.author)
    if session and session.room == message.place:
        await store_messages(services, session, [message])
    elif message.place.direct:
        await _answer_stray(services, message)


async def store_messages(
    services: Services, session: SessionRow, messages: Sequence[Message]
) -> None:
    """Store messages under the platform's ids, and show that a reply is coming if one is."""
    async with services.database.write() as tx:
        locked = await lock_session(tx, session.id)
        if locked is None or locked.state != "open":
            return
        spoken = [await _store(tx, locked, message) for message in messages]
    if any(spoken):
        services.platform(session.room.workspace).show_typing(session.room)


async def on_change(services: Services, change: Edit | Deletion) -> None:
    """Tell the student, once, that a message stays as it was sent.

    The persona has answered those words, and a transcript that could be tidied afterwards would
    no longer be the conversation that took place.
    """
    async with services.database.write() as tx:
        stored = await message_named(tx, change.place, change.id)
        if stored is None or stored.speaker != "student" or stored.status != "spoken":
            return
        if isinstance(change, Edit) and storable(change.text).strip() == stored.text:
            return
        session = await tx.get_one(SessionRow, stored.session_id)
        if session.state == "open":
            card = notice(session.translator("practice.stays_as_sent"))
            await send_to_room(tx, session, card, key=f"changed/{change.id}")


async def _store(tx: Transaction, session: SessionRow, message: Message) -> bool:
    if message.position < (session.opened_at_position or 0):
        return False
    words = storable(message.text).strip()
    objection = await _objection(tx, session, words)
    is_new = await tx.add_once(
        MessageRow,
        session_id=session.id,
        workspace=session.workspace,
        channel=session.channel,
        platform_id=message.id,
        position=message.position,
        speaker="student",
        status="set_aside" if objection else "spoken",
        text="" if objection else words,
        at=tx.now,
    )
    if is_new and objection:
        await send_to_room(tx, session, objection)
    elif is_new:
        session.revision += 1
        await lifecycle.use_attempt(tx, session)
        request_reply(tx, session)
    return is_new and not objection


async def _answer_stray(services: Services, message: Message) -> None:
    place = message.place
    t = (await caller_at(services, Actor(message.author, ""), place)).t
    # A Discord DM belongs to no server, and has no /practice to point to.
    pointer = t("practice.nothing_open" if place.workspace.id else "discord.servers_only")
    card = _help(t, "") if signals_danger(message.text) else notice(pointer)
    async with services.database.write() as tx:
        if not await message_named(tx, place, message.id):
            key = f"stray/{place.workspace.key}/{place.channel}/{message.id}"
            await send(tx, place, card, key=key, recipient=message.author)


async def help_card(tx: Transaction, session: SessionRow) -> Card:
    """Return the out-of-role answer to a student who may be in real danger."""
    classroom = await tx.get(ClassRow, session.class_id) if session.class_id else None
    card = _help(session.translator, classroom.help_contact if classroom else "")
    closing = text(session.translator("practice.danger.set_aside"))
    return Card((*card.blocks, closing), finish_and_cancel(session))


def _help(t: Translator, contact: str) -> Card:
    blocks = [heading(t("practice.danger.title")), text(t("practice.danger.advice"))]
    if contact:
        blocks.append(text(t("practice.danger.contact", contact=contact)))
    return Card(tuple(blocks))


async def _objection(tx: Transaction, session: SessionRow, words: str) -> Card | None:
    if signals_danger(words):
        return await help_card(tx, session)
    try:
        await _check_fits(tx, session, words)
        await check_may_speak(tx, session)
    except RefusalError as refusal:
        return notice(refusal.explain(session.translator), *finish_and_cancel(session))
    return None


async def _check_fits(tx: Transaction, session: SessionRow, words: str) -> None:
    if not words:
        raise RefusalError("practice.no_text")
    turns = (await transcript_of(tx, session)).turns
    begun = len(turns[-1].text) + 1 if turns and turns[-1].speaker == "student" else 0
    if begun + len(words) > MAX_TURN_CHARACTERS:
        raise RefusalError("practice.turn_too_long", limit=MAX_TURN_CHARACTERS)
    # Room is kept for the persona's answer.
    characters = sum(len(turn.text) for turn in turns) + len(words) + 1 + MAX_TURN_CHARACTERS
    if characters > MAX_TRANSCRIPT_CHARACTERS or len(turns) + 2 > MAX_TURNS:
        raise RefusalError(
            "practice.transcript_full", turns=MAX_TURNS, characters=MAX_TRANSCRIPT_CHARACTERS
        )
