"""The job that fetches a message's clips, and has their words shown."""

from sqlalchemy import delete

from bot.chat.events import Message, storable
from bot.chat.platform import MissingRightError, PlaceGoneError, PlatformBusyError
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.practice.distress.requests import check_aside, check_stray
from bot.practice.voice import pending
from bot.services import Services
from bot.store.clips import ClipRow, enqueue_hearing, oldest_clip
from bot.store.database import Transaction
from bot.store.messages import MessageRow, message_named
from bot.store.sessions import lock_session
from grading.errors import ModelAccessError


async def hear_clip(services: Services, person: str) -> None:
    """Hear a person's oldest clip. One that does not count is only checked for distress."""
    async with services.database.read() as tx:
        if (clip := await oldest_clip(tx, person)) is None:
            return
    words, refusal = "", RefusalError("voice.no_words")
    try:
        words = await _words_in(services, clip)
    except (PlatformBusyError, MissingRightError):
        raise
    except RefusalError as error:
        refusal = error
    async with services.database.write() as tx:
        session = await lock_session(tx, clip.session_id)
        if not await _claim(tx, clip, person):
            return
        if session is None:
            heard = Message(clip.place, clip.platform_id, clip.author, words, 0)
            await check_stray(tx, heard, Translator.of(clip.language), services.models.persona)
        elif (message := await _pending(tx, clip)) is None:
            await check_aside(tx, session, words)
        elif words:
            message.text = words
            await pending.show_words(tx, session, message, offers_audio=services.speaks)
        else:
            await pending.refuse_clip(tx, session, message, refusal)


async def give_up_hearing(tx: Transaction, person: str, error: Exception) -> None:
    """Leave out the clip that cannot be heard, and go on to any that follow it."""
    if (clip := await oldest_clip(tx, person)) is None:
        return
    session = await lock_session(tx, clip.session_id)
    if await _claim(tx, clip, person) and session and (message := await _pending(tx, clip)):
        await pending.lose_clip(tx, session, message)


async def _words_in(services: Services, clip: ClipRow) -> str:
    if services.speech is None:
        raise ModelAccessError("A clip waits, but voice is switched off or not installed.")
    platform = services.platform(clip.place.workspace)
    try:
        files = [await platform.fetch_clip(clip.place, clip.platform_id, e) for e in clip.clip_ids]
    except PlaceGoneError:
        raise RefusalError("voice.gone") from None
    return storable(await services.speech.hear(clip.model, files, clip.language)).strip()


async def _claim(tx: Transaction, clip: ClipRow, person: str) -> bool:
    """Take a clip off the list, and tell whether it was still there, so that it is shown once."""
    done = delete(ClipRow).filter_by(id=clip.id, platform_id=clip.platform_id)
    is_ours = await tx.scalar(done.returning(ClipRow.id)) is not None
    # One run can stand for several jobs that waited together.
    if await oldest_clip(tx, person):
        enqueue_hearing(tx, clip.workspace, clip.author)
    return is_ours


async def _pending(tx: Transaction, clip: ClipRow) -> MessageRow | None:
    message = await message_named(tx, clip.place, clip.platform_id)
    return message if message and message.status == "pending" else None
