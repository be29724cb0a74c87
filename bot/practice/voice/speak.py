"""The persona's lines as audio, for a student who speaks and has not turned that off.

The audio follows a line that has been delivered, and is neither stored nor retried. So it can
hold up no text, and a failure costs nothing else.
"""

import logging

from sqlalchemy import delete, select

from bot.chat.cards import Card, note
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import pinned_material
from bot.errors import RefusalError
from bot.practice import lifecycle
from bot.services import Services
from bot.store.database import Transaction
from bot.store.messages import MessageRow
from bot.store.outbox import send_to_room
from bot.store.people import TextOnlyRow
from bot.store.sessions import SessionRow, lock_session
from grading.errors import ModelError

log = logging.getLogger(__name__)


async def choose_audio(caller: Caller, wanted: bool | None) -> bool:
    """Turn the caller's audio replies on or off, and tell how they stand. None only asks."""
    if not caller.services.speaks:
        raise RefusalError("voice.audio.not_set_up")
    who = {"platform": caller.workspace.platform, "user_id": caller.actor.id}
    async with caller.database.write() as tx:
        if wanted:
            await tx.execute(delete(TextOnlyRow).filter_by(**who))
        elif wanted is not None:
            await tx.add_once(TextOnlyRow, **who)
        return await tx.get(TextOnlyRow, who) is None


def request_audio(tx: Transaction, session: SessionRow, platform_id: str) -> None:
    """Have a line said aloud, if its student's latest message was."""
    if session.replies_aloud:
        target = f"{session.id}/{platform_id}"
        tx.enqueue("speak", target, queue="speaking", workspace=session.workspace)


async def speak_line(services: Services, target: str) -> None:
    """Post a line's audio. If that fails, say why, once in a session."""
    session_id, _, platform_id = target.partition("/")
    speech = services.speech
    async with services.database.read() as tx:
        if not (speech and speech.speaks and (found := await _due(tx, session_id, platform_id))):
            return
        session, line = found
        material = await pinned_material(tx, session.pins)
    platform, t = services.platform(session.room.workspace), session.translator
    language, voice = material.scenario.language, material.persona.spoken_voice
    try:
        audio = await speech.say(line.text, language, voice, platform.audio_format)
        async with services.database.read() as tx:
            is_still_due = await _due(tx, session_id, platform_id)
        if audio and is_still_due:
            await platform.post_audio(session.room, audio, f"{target}/audio")
    except (RefusalError, ModelError) as error:
        log.warning("a line has no audio", extra={"cause": str(error)})
        cause = error.explain(t) if isinstance(error, RefusalError) else t("voice.audio.failed")
        async with services.database.write() as tx:
            if locked := await lock_session(tx, session_id):
                card = Card((note(t("voice.audio.missing", cause=cause)),))
                await send_to_room(tx, locked, card, key="no-audio")


async def _due(
    tx: Transaction, session_id: str, platform_id: str
) -> tuple[SessionRow, MessageRow] | None:
    """Return a line with its session, unless nobody wants it or the persona has moved on."""
    session = await tx.get(SessionRow, session_id)
    if session is None or lifecycle.is_abandoned(session):
        return None
    if await tx.get(TextOnlyRow, (session.room.workspace.platform, session.student_id)):
        return None
    lines = select(MessageRow).filter_by(session_id=session_id, speaker="persona", status="spoken")
    latest = await tx.scalar(lines.order_by(MessageRow.position.desc()).limit(1))
    return (session, latest) if latest and latest.platform_id == platform_id else None
