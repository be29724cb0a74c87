"""Messages that their author edits or deletes: graded as they were sent, and never published.

The persona has answered those words, and a transcript that could be tidied afterwards would no
longer be the conversation that took place.
"""

from collections.abc import Sequence
from datetime import datetime

from bot.chat.cards import notice
from bot.chat.events import Deletion, Edit, Message, storable
from bot.practice.distress.requests import check_aside
from bot.practice.voice.intake import caption_id, parts_of
from bot.practice.voice.notices import retract_words
from bot.services import Services
from bot.store.database import Transaction
from bot.store.messages import MessageRow, message_named, messages_of
from bot.store.outbox import send_to_room
from bot.store.sessions import SessionRow, lock_session


async def on_change(services: Services, change: Edit | Deletion) -> None:
    """Keep a message out of the class's channel, and tell the student once that it still counts."""
    words = storable(change.text).strip() if isinstance(change, Edit) else None
    async with services.database.write() as tx:
        stored = await message_named(tx, change.place, change.id)
        if stored is None or stored.speaker != "student":
            return
        if (session := await lock_session(tx, stored.session_id)) is None:
            return
        # A clip may have been heard while the lock was awaited.
        await tx.refresh(stored)
        caption = await message_named(tx, change.place, caption_id(change.id))
        changed = [caption or stored] if isinstance(change, Edit) else [stored, caption]
        for each in filter(None, changed):
            if words != each.text:
                await _withdraw(tx, session, each, words, key=f"changed/{change.id}")


async def find_changes(
    services: Services, session: SessionRow, history: Sequence[Message], asked_at: datetime
) -> None:
    """Take in what a room's history shows to have been edited or deleted while we were away."""
    async with services.database.read() as tx:
        stored = await messages_of(tx, session.id)
    texts = {part.id: part.words for each in history for part in parts_of(each)}
    for each in stored:
        name = each.platform_id
        is_watched = each.speaker == "student" and not each.withdrawn and each.at < asked_at
        # A clip's words are not the platform's, so only its deletion can be told.
        is_same = name in texts and (each.is_aloud or texts[name] == each.text)
        if name and is_watched and not is_same:
            words = texts.get(name)
            change = (
                Deletion(session.room, name) if words is None else Edit(session.room, name, words)
            )
            await on_change(services, change)


async def _withdraw(
    tx: Transaction, session: SessionRow, message: MessageRow, new_words: str | None, key: str
) -> None:
    if message.status == "spoken" and session.state == "open":
        card = notice(session.translator("practice.stays_as_sent"))
        await send_to_room(tx, session, card, key=key)
    if message.status == "spoken" and session.feedback == "open" and not message.withdrawn:
        await retract_words(tx, session, message)
    if new_words:
        await check_aside(tx, session, new_words, is_repeat=message.withdrawn)
    message.withdrawn = True
