"""Telling a teacher that a sample waits for them."""

from bot.chat.cards import notice
from bot.chat.events import Actor
from bot.i18n import Translator
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.outbox import send_direct
from bot.store.people import PreferenceRow


async def tell_of_sample(
    tx: Transaction, classroom: ClassRow, title: str, teacher: Actor, marker: Actor, count: int
) -> None:
    """Ask a second marker, in their own language. It names no attempt."""
    workspace = classroom.place.workspace
    preference = await tx.get(PreferenceRow, (workspace.platform, marker.id))
    t = Translator.of((preference or classroom).language)
    news = t(
        "moderation.asked", teacher=teacher.name, count=count, title=title, name=classroom.name
    )
    await send_direct(tx, workspace, marker.id, notice(news))
