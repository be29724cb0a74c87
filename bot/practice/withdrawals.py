"""Messages that their author edits or deletes: graded as they were sent, and never published.

The persona has answered those words, and a transcript that could be tidied afterwards would no
longer be the conversation that took place.
"""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select

from bot.chat.cards import notice
from bot.chat.events import Deletion, Edit, Message, storable
from bot.practice.distress.requests import check_aside
from bot.services import Services
from bot.store.messages import MessageRow, message_named
from bot.store.outbox import send_to_room
from bot.store.sessions import SessionRow, lock_session


async def on_change(services: Services, change: Edit | Deletion) -> None:
    """Keep a message out of the class's channel, and tell the student once that it still counts."""
    words = storable(change.text).strip() if isinstance(change, Edit) else None
    async with services.database.write() as tx:
        stored = await message_named(tx, change.place, change.id)
        if stored is None or stored.speaker != "student" or words == stored.text:
            return
        if (session := await lock_session(tx, stored.session_id)) is None:
            return
        if stored.status == "spoken" and session.state == "open":
            card = notice(session.translator("practice.stays_as_sent"))
            await send_to_room(tx, session, card, key=f"changed/{change.id}")
        await check_aside(tx, session, words or "", is_repeat=stored.withdrawn)
        stored.withdrawn = True


async def find_changes(
    services: Services, session: SessionRow, history: Sequence[Message], asked_at: datetime
) -> None:
    """Take in what a room's history shows to have been edited or deleted while we were away."""
    stored = select(MessageRow.platform_id).filter_by(session_id=session.id, speaker="student")
    stored = stored.filter_by(status="spoken", withdrawn=False).where(MessageRow.at < asked_at)
    async with services.database.read() as tx:
        names = [each for each in await tx.scalars(stored) if each]
    texts, room = {each.id: each.text for each in history}, session.room
    for name in names:
        change = Edit(room, name, texts[name]) if name in texts else Deletion(room, name)
        await on_change(services, change)
