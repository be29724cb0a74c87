"""What is decided as a message arrives: whether it may be spoken or typed, and who hears it."""

from bot.chat.audio import MAX_CLIP_MINUTES, MAX_CLIP_SECONDS
from bot.chat.cards import MAX_UPLOAD_BYTES
from bot.chat.events import Message
from bot.classroom.assignments.own_terms import speech_rule_of
from bot.errors import RefusalError
from bot.library.content import Scenario
from bot.speech import Speech
from bot.store.clips import request_hearing
from bot.store.database import Transaction
from bot.store.pins import pinned_content
from bot.store.sessions import SessionRow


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
    if rule == "required" and (message.text.strip() or not message.clips):
        raise RefusalError("voice.no_caption" if message.clips else "voice.required")
    if refusal := past_limit(message):
        raise refusal


def past_limit(message: Message) -> RefusalError | None:
    """Return the refusal of clips that are known to be too long or too large to fetch."""
    if sum(each.seconds or 0 for each in message.clips) > MAX_CLIP_SECONDS:
        return RefusalError("speech.too_long", minutes=MAX_CLIP_MINUTES)
    if sum(each.size for each in message.clips) > MAX_UPLOAD_BYTES:
        return RefusalError("voice.too_large", megabytes=MAX_UPLOAD_BYTES // 1024**2)
    return None


async def hear_in_session(
    tx: Transaction, session: SessionRow, message: Message, speech: Speech
) -> None:
    """Have a message's clips heard in the scenario's language, by the session's own model."""
    # A session that began before speech was set up has no pin yet.
    session.speech_model = session.speech_model or speech.pin
    scenario = await pinned_content(tx, Scenario, session.scenario)
    request_hearing(tx, message, session.id, scenario.language, session.speech_model)
