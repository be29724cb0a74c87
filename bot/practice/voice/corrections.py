"""A student's correction of what was heard. Every earlier text is kept beside it."""

from bot.classroom.access import Caller, own_session
from bot.entities import Session
from bot.errors import RefusalError
from bot.practice.distress.requests import check_spoken
from bot.practice.turns import reply_if_due
from bot.practice.voice.notices import grade_now_button, words_card
from bot.store.database import Transaction
from bot.store.messages import MessageRow, messages_of, transcript_from
from bot.store.outbox import send_to_room
from bot.store.sessions import SessionRow, lock_session
from grading.transcript import MAX_TRANSCRIPT_CHARACTERS, MAX_TURN_CHARACTERS

MAX_CORRECTIONS = 5
"""Of one message. Each costs a check for distress, and a teacher reads them all."""


async def words_to_correct(caller: Caller, session_id: str, message_id: int) -> str:
    """Return one's own spoken message as it stands, if it can still be corrected."""
    session = await own_session(caller, session_id)
    async with caller.database.read() as tx:
        return (await _correctable(tx, session, message_id)).text


async def correct_words(caller: Caller, session_id: str, message_id: int, words: str) -> Session:
    """Have these words graded in place of those of one's own spoken message."""
    await own_session(caller, session_id)
    async with caller.database.write() as tx:
        if (session := await lock_session(tx, session_id)) is None:
            raise RefusalError("store.erased")
        message = await _correctable(tx, session, message_id)
        if words.split() == message.text.split():
            raise RefusalError("voice.unchanged")
        others = [each for each in await messages_of(tx, session.id) if each is not message]
        _check_length(words, sum(len(each.text) + 1 for each in others))
        message.earlier_texts, message.text = [*(message.earlier_texts or ()), message.text], words
        before = transcript_from(session, [e for e in others if e.position < message.position])
        check_spoken(tx, session, message.platform_id or "", words, before.turns)
        session.revision += 1
        # Words that the student has taken back from a class are not shown to it again.
        if not (message.withdrawn and session.feedback == "open"):
            buttons = [grade_now_button(session)] if session.last_look_until else []
            card = words_card(session, message, *buttons)
            await send_to_room(tx, session, card, message_id=message.id)
        await reply_if_due(tx, session)
    return session.frozen()


async def _correctable(tx: Transaction, session: SessionRow, message_id: int) -> MessageRow:
    message = await tx.get(MessageRow, message_id)
    is_theirs = message and message.session_id == session.id and message.is_aloud
    if message is None or not is_theirs or message.status != "spoken":
        raise RefusalError("voice.not_a_turn")
    if session.state != "open" and session.last_look_until is None:
        raise RefusalError("voice.too_late")
    if len(message.earlier_texts or ()) >= MAX_CORRECTIONS:
        raise RefusalError("voice.corrected_enough", count=MAX_CORRECTIONS)
    return message


def _check_length(words: str, others: int) -> None:
    if not words:
        raise RefusalError("voice.empty")
    # Room is kept for the persona's answer.
    room = min(MAX_TURN_CHARACTERS, MAX_TRANSCRIPT_CHARACTERS - others - MAX_TURN_CHARACTERS)
    if len(words) > room:
        raise RefusalError("voice.correction_too_long", limit=max(room, 0))
