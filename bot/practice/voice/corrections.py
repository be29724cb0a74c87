"""A student's correction of what was heard. Every earlier text is kept beside it."""

from collections.abc import Mapping

from sqlalchemy import update

from bot.chat.cards import notice
from bot.classroom.access import Caller, own_session
from bot.classroom.classes.notices import tell_student
from bot.entities import Session
from bot.errors import RefusalError
from bot.practice import lifecycle
from bot.practice.distress.requests import check_spoken
from bot.practice.finish import session_meant
from bot.practice.turns import reply_if_due
from bot.practice.voice.last_look import grade_now_button
from bot.practice.voice.notices import retract_words, words_card
from bot.store.database import Transaction
from bot.store.messages import MessageRow, messages_of, transcript_from
from bot.store.outbox import send_to_room
from bot.store.scrubbing import scrub_soon
from bot.store.sessions import SessionRow, lock_session
from bot.store.unchecked import UncheckedRow
from grading.transcript import MAX_TRANSCRIPT_CHARACTERS, MAX_TURN_CHARACTERS

MAX_CORRECTIONS = 5
"""Of one message. Each costs a check for distress, and a teacher reads them all."""


async def words_to_correct(caller: Caller, session_id: str | None) -> tuple[str, Mapping[int, str]]:
    """Return the id of one's own session, and by theirs the messages that can be corrected."""
    session = await session_meant(caller, session_id)
    async with caller.database.read() as tx:
        return session.id, {each.id: each.text for each in await _correctable(tx, session)}


async def correct_words(caller: Caller, session_id: str, message_id: int, words: str) -> Session:
    """Have these words graded in place of those of one's own spoken message."""
    await own_session(caller, session_id)
    async with caller.database.write() as tx:
        if (session := await lock_session(tx, session_id)) is None:
            raise RefusalError("store.erased")
        message = next((e for e in await _correctable(tx, session) if e.id == message_id), None)
        if message is None:
            raise RefusalError("voice.not_correctable")
        others = [each for each in await messages_of(tx, session.id) if each is not message]
        _check(message, words, sum(len(each.text) + 1 for each in others))
        message.earlier_texts, message.text = [*(message.earlier_texts or ()), message.text], words
        before = transcript_from(session, [e for e in others if e.position < message.position])
        check_spoken(tx, session, message.platform_id or "", words, before.turns)
        await _show_change(tx, session, message)
    return session.frozen()


async def undo_correction(
    tx: Transaction, session: SessionRow, message: MessageRow, check: UncheckedRow
) -> bool:
    """Erase a correction that may be real distress, and tell whether the check was of one.

    Holding the message back instead would let a student take out an answer that went badly.
    """
    texts = (*(message.earlier_texts or ()), message.text)
    if not message.is_aloud or check.text == texts[0]:
        return False
    *earlier, message.text = (each for each in texts if each != check.text)
    message.earlier_texts = earlier or None
    # What the persona has said since may repeat it.
    lines = update(MessageRow).filter_by(session_id=session.id, speaker="persona")
    await tx.execute(lines.where(MessageRow.at > check.at).values(status="held", text=""))
    scrub_soon(tx, session.workspace)
    await retract_words(tx, session, message)
    await tell_student(tx, session, notice(session.translator("voice.not_kept")))
    if message.status == "spoken":
        await _show_change(tx, session, message)
    return True


async def _correctable(tx: Transaction, session: SessionRow) -> list[MessageRow]:
    if session.state != "open" and session.last_look_until is None:
        raise RefusalError("voice.too_late")
    spoken = [each for each in await messages_of(tx, session.id) if each.is_aloud]
    if not spoken:
        raise RefusalError("voice.nothing_spoken")
    if session.ended_at and await lifecycle.has_had_a_grade(tx, session):
        # A late clip is no second chance at the answers that a report has judged.
        spoken = [each for each in spoken if each.at > session.ended_at]
    if not spoken:
        raise RefusalError("voice.not_correctable")
    return spoken


def _check(message: MessageRow, words: str, others_characters: int) -> None:
    if not words:
        raise RefusalError("voice.empty")
    if words.split() == message.text.split():
        raise RefusalError("voice.unchanged")
    if len(message.earlier_texts or ()) >= MAX_CORRECTIONS:
        raise RefusalError("voice.corrected_enough", count=MAX_CORRECTIONS)
    # Room is kept for the persona's answer.
    left = MAX_TRANSCRIPT_CHARACTERS - others_characters - MAX_TURN_CHARACTERS
    if len(words) > (room := min(MAX_TURN_CHARACTERS, left)):
        raise RefusalError("voice.correction_too_long", limit=max(room, 0))


async def _show_change(tx: Transaction, session: SessionRow, message: MessageRow) -> None:
    session.revision += 1
    if session.feedback == "open":
        # The class has heard the clip, but a correction was typed in private.
        await retract_words(tx, session, message)
    else:
        buttons = [grade_now_button(session)] if session.last_look_until else []
        card = words_card(session, message, *buttons)
        await send_to_room(tx, session, card, message_id=message.id)
    await reply_if_due(tx, session)
