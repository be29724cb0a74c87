"""What becomes of a pending message: a turn once its words have been seen, or else nothing."""

from bot.chat.cards import Button, action, notice
from bot.classroom.classes.notices import tell_teachers
from bot.classroom.review.flags import raise_flag
from bot.errors import RefusalError
from bot.practice import lifecycle, timer
from bot.practice.controls import finish_and_cancel
from bot.practice.distress.requests import check_aside, check_spoken
from bot.practice.finish import grade_with_late_message
from bot.practice.turns import check_fits, reply_or_resume
from bot.practice.voice.last_look import allow_last_look, grade_if_due, waiting_card
from bot.practice.voice.notices import retract_words, words_card
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.messages import MessageRow, messages_of, transcript_from, transcript_of
from bot.store.outbox import send_to_room
from bot.store.sessions import SessionRow


async def show_words(
    tx: Transaction, session: SessionRow, message: MessageRow, *, offers_audio: bool
) -> None:
    """Queue the card whose delivery makes a turn. A session's first explains itself."""
    t, earlier = session.translator, await messages_of(tx, session.id)
    try:
        check_fits(transcript_from(session, earlier).turns, message.text)
    except RefusalError as refusal:
        await refuse_clip(tx, session, message, refusal)
        return
    if any(each.is_aloud for each in earlier):
        card = words_card(session, message)
    else:
        buttons = [Button(t("voice.audio.button"), action("audio"))] if offers_audio else []
        card = words_card(session, message, *buttons, foot=t("voice.first_clip"))
    await send_to_room(tx, session, card, role="heard", message_id=message.id)


async def drop_if_taken_back(tx: Transaction, session: SessionRow, message: MessageRow) -> bool:
    """Leave out a clip that has been deleted, or whose session has been cancelled."""
    if is_taken_back := message.withdrawn or lifecycle.is_abandoned(session):
        await refuse_clip(tx, session, message, RefusalError("voice.gone"))
    return is_taken_back


async def store_shown_words(tx: Transaction, session: SessionRow, message: MessageRow) -> None:
    """Make a turn of words that their student has now seen."""
    if await drop_if_taken_back(tx, session, message):
        await retract_words(tx, session, message)
        return
    turns = (await transcript_of(tx, session)).turns
    check_spoken(tx, session, message.platform_id or "", message.text, turns)
    message.status, session.replies_aloud = "spoken", True
    session.revision += 1
    if session.state == "open":
        await lifecycle.use_attempt(tx, session)
        await reply_or_resume(tx, session)
        return
    is_grade_waiting = session.last_look_until is not None
    await allow_last_look(tx, session)
    if is_grade_waiting:
        await send_to_room(tx, session, await waiting_card(tx, session))
    else:
        await grade_with_late_message(tx, session)


async def refuse_clip(
    tx: Transaction, session: SessionRow, message: MessageRow, refusal: RefusalError
) -> None:
    """Say why a clip does not count, and go on with the reply or the grade that it kept waiting."""
    t, words = session.translator, message.text
    message.text, message.status = "", "set_aside"
    await check_aside(tx, session, words)
    if session.state == "open":
        await send_to_room(tx, session, notice(refusal.explain(t), *finish_and_cancel(session)))
        await reply_or_resume(tx, session)
        return
    if not lifecycle.is_abandoned(session):
        await send_to_room(tx, session, notice(t("voice.left_out")))
    await grade_if_due(tx, session)


async def lose_clip(tx: Transaction, session: SessionRow, message: MessageRow) -> None:
    """Leave out a clip through no fault of its student's. In an attempt, teachers hear of it."""
    await refuse_clip(tx, session, message, RefusalError("voice.failed"))
    if session.purpose != "assignment" or lifecycle.is_abandoned(session):
        return
    if session.state == "open":
        await timer.stop(tx, session)
    else:
        await raise_flag(tx, session, "lost_clip")
    classroom = await tx.get_one(ClassRow, session.class_id)
    card = notice(classroom.translator("voice.trouble", title=session.title))
    await tell_teachers(tx, classroom, card, key=f"unheard/{tx.now.date()}")
