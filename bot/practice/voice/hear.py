"""The job that hears a clip, and what follows once its student has seen the words."""

from sqlalchemy import delete

from bot.chat.cards import Button, Card, action, notice
from bot.chat.events import Message, storable
from bot.chat.platform import PlaceGoneError, PlatformBusyError
from bot.classroom.review.flags import raise_flag
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.practice import lifecycle, timer
from bot.practice.controls import finish_and_cancel
from bot.practice.distress.requests import check_aside, check_spoken, check_stray
from bot.practice.finish import grade_with_late_message
from bot.practice.messages import check_fits
from bot.practice.turns import reply_or_resume
from bot.practice.voice.last_look import LAST_LOOK_MINUTES, allow_last_look, grade_if_due
from bot.practice.voice.notices import grade_now_button, words_card
from bot.services import Services
from bot.store.clips import ClipRow, clips_of
from bot.store.database import Transaction
from bot.store.messages import MessageRow, message_named, messages_of, transcript_of
from bot.store.outbox import send_to_room
from bot.store.sessions import SessionRow, lock_session


async def hear_clip(services: Services, person: str) -> None:
    """Hear a person's oldest clip. One that does not count is only checked for distress."""
    async with services.database.read() as tx:
        if (clip := next(iter(await clips_of(tx, person)), None)) is None:
            return
    words, refusal = "", None
    try:
        words = await _words_in(services, clip)
    except PlatformBusyError:
        raise
    except RefusalError as error:
        refusal = RefusalError("voice.gone") if isinstance(error, PlaceGoneError) else error
    async with services.database.write() as tx:
        session = await lock_session(tx, clip.session_id)
        if not await _claim(tx, clip):
            return
        if session is None:
            heard = Message(clip.place, clip.platform_id, clip.author, words, 0)
            await check_stray(tx, heard, Translator.of(clip.language), services.models.persona)
        elif (message := await _pending(tx, clip)) is None:
            await check_aside(tx, session, words)
        else:
            message.text = "\n".join(filter(None, (message.text, words)))
            if refusal := refusal or await _objection(tx, session, message):
                await _refuse(tx, session, message, refusal)
            else:
                await _show(tx, session, message, speaks=services.speaks)


async def give_up_hearing(tx: Transaction, person: str, error: Exception) -> None:
    """Tell a student that their clips could not be heard, and leave the session usable."""
    for clip in await clips_of(tx, person):
        session = await lock_session(tx, clip.session_id)
        if await _claim(tx, clip) and session and (message := await _pending(tx, clip)):
            await lose_clip(tx, session, message)


async def lose_clip(tx: Transaction, session: SessionRow, message: MessageRow) -> None:
    """Leave out a clip through no fault of its student's. It costs them no time."""
    await _refuse(tx, session, message, RefusalError("voice.failed"))
    if session.state == "open":
        await timer.stop(tx, session)
    elif session.purpose == "assignment" and not lifecycle.is_abandoned(session):
        await raise_flag(tx, session, "lost_clip")


async def store_shown_words(tx: Transaction, session: SessionRow, message: MessageRow) -> None:
    """Make a turn of words that their student has now seen."""
    if lifecycle.is_abandoned(session):
        await _set_aside(tx, session, message)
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
    if not is_grade_waiting:
        await grade_with_late_message(tx, session)


async def _words_in(services: Services, clip: ClipRow) -> str:
    if services.speech is None:
        raise RefusalError("voice.not_set_up")
    platform = services.platform(clip.place.workspace)
    recordings = [await platform.fetch_clip(clip.place, clip.platform_id, e) for e in clip.clip_ids]
    heard = await services.speech.hear(clip.model, recordings, clip.language)
    if words := storable(heard).strip():
        return words
    raise RefusalError("voice.no_words")


async def _claim(tx: Transaction, clip: ClipRow) -> bool:
    """Whoever deletes the row acts on it, so that a clip is shown once."""
    done = delete(ClipRow).filter_by(id=clip.id, platform_id=clip.platform_id)
    return await tx.scalar(done.returning(ClipRow.id)) is not None


async def _pending(tx: Transaction, clip: ClipRow) -> MessageRow | None:
    message = await message_named(tx, clip.place, clip.platform_id)
    return message if message and message.status == "pending" else None


async def _objection(
    tx: Transaction, session: SessionRow, message: MessageRow
) -> RefusalError | None:
    if message.withdrawn or lifecycle.is_abandoned(session):
        return RefusalError("voice.gone")
    try:
        check_fits((await transcript_of(tx, session)).turns, message.text)
    except RefusalError as refusal:
        return refusal
    return None


async def _show(tx: Transaction, session: SessionRow, message: MessageRow, *, speaks: bool) -> None:
    t = session.translator
    if session.state != "open":
        foot = t("voice.last_look", count=LAST_LOOK_MINUTES)
        card = words_card(session, message, grade_now_button(session), foot=foot)
    elif any(each.is_aloud for each in await messages_of(tx, session.id)):
        card = words_card(session, message)
    else:
        buttons = [Button(t("voice.audio.button"), action("audio"))] if speaks else []
        card = words_card(session, message, *buttons, foot=t("voice.first_clip"))
    await send_to_room(tx, session, card, role="heard", message_id=message.id)


async def _refuse(
    tx: Transaction, session: SessionRow, message: MessageRow, refusal: RefusalError
) -> None:
    if not lifecycle.is_abandoned(session):
        await send_to_room(tx, session, _refusal_card(session, refusal))
    await _set_aside(tx, session, message)


def _refusal_card(session: SessionRow, refusal: RefusalError) -> Card:
    t = session.translator
    if session.state != "open":
        return notice(t("voice.left_out"))
    why = refusal.explain(t)
    # A platform's own refusal says what is wrong, but not what becomes of the clip.
    if not refusal.key.startswith(("voice.", "speech.", "practice.")):
        why = t("voice.not_fetched", cause=why)
    return notice(why, *finish_and_cancel(session))


async def _set_aside(tx: Transaction, session: SessionRow, message: MessageRow) -> None:
    words, message.text, message.status = message.text, "", "set_aside"
    await check_aside(tx, session, words)
    await (reply_or_resume if session.state == "open" else grade_if_due)(tx, session)
