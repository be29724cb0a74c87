"""What is decided as a message arrives: whether it may be spoken or typed, and who hears it."""

from dataclasses import replace

from bot.chat.audio import MAX_CLIP_MINUTES, MAX_CLIP_SECONDS
from bot.chat.cards import MAX_UPLOAD_BYTES
from bot.chat.events import Message
from bot.classroom.assignments.own_terms import speech_rule_of
from bot.errors import RefusalError
from bot.library.content import Scenario
from bot.practice.distress.requests import has_checks_left, stray_has_checks_left
from bot.speech import Speech, is_remote
from bot.store.clips import request_hearing
from bot.store.database import Transaction
from bot.store.messages import message_named
from bot.store.pins import pinned_content
from bot.store.sessions import SessionRow

_CAPTION = "/caption"


def caption_id(message_id: str) -> str:
    """Name the text that was typed beside a clip."""
    return message_id + _CAPTION


def whole_id(part: Message) -> str:
    """Name the message that a part was sent in, so that its parts can share one answer."""
    return part.id.removesuffix(_CAPTION)


def parts_of(message: Message) -> list[Message]:
    """Part typed text from its clips, since either can count without the other."""
    if not (message.words and message.clips):
        return [message]
    return [replace(message, id=caption_id(message.id), clips=()), replace(message, text="")]


async def parts_to_store(tx: Transaction, message: Message) -> list[Message]:
    """Return a message's parts, but no caption that an edit has added to a stored clip."""
    parts = parts_of(message)
    return [] if parts[1:] and await message_named(tx, message.place, message.id) else parts


async def check_manner(
    tx: Transaction, session: SessionRow, message: Message, speech: Speech | None
) -> None:
    """Refuse a clip that cannot be heard, and whatever an assignment's rule on speech excludes."""
    if speech is None:
        # Typing must go on even where speech is required, or nobody could finish.
        if message.clips:
            raise RefusalError("voice.not_set_up")
        return
    rule = await speech_rule_of(tx, session)
    if rule == "forbidden" and message.clips:
        raise RefusalError("voice.forbidden")
    if rule == "required" and not message.clips:
        raise RefusalError("voice.required")
    if refusal := _past_limit(message):
        raise refusal


async def hear_in_session(
    tx: Transaction, session: SessionRow, message: Message, speech: Speech
) -> None:
    """Have a message's clips heard in the scenario's language, by the session's own model."""
    # A session that began before speech was set up has no pin yet.
    session.speech_model = session.speech_model or speech.pin
    scenario = await pinned_content(tx, Scenario, session.scenario)
    request_hearing(tx, message, session.id, scenario.language, session.speech_model)


async def check_clips_aside(
    tx: Transaction, session: SessionRow, message: Message, speech: Speech | None
) -> None:
    """Have clips that do not count heard all the same, to check them for distress."""
    if speech is None or not message.clips or _past_limit(message):
        return
    if not is_remote(session.speech_model or speech.pin) or await has_checks_left(tx, session):
        await hear_in_session(tx, session, message, speech)


async def check_stray_clips(
    tx: Transaction, message: Message, language: str, speech: Speech | None
) -> None:
    """Do the same for a direct message that belongs to no session."""
    if speech is None or not message.clips or _past_limit(message):
        return
    if not is_remote(speech.pin) or await stray_has_checks_left(tx, message.place):
        request_hearing(tx, message, None, language, speech.pin)


def _past_limit(message: Message) -> RefusalError | None:
    """Return the refusal of clips that are known to be too long or too large to fetch."""
    if sum(each.seconds or 0 for each in message.clips) > MAX_CLIP_SECONDS:
        return RefusalError("speech.too_long", minutes=MAX_CLIP_MINUTES)
    if sum(each.size for each in message.clips) > MAX_UPLOAD_BYTES:
        return RefusalError("voice.too_large", megabytes=MAX_UPLOAD_BYTES // 1024**2)
    return None
