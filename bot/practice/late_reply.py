"""A reply that the model asks to put off. It waits in a job that no new message queues behind."""

from datetime import timedelta

from bot.chat.cards import notice
from bot.practice.reply import give_up_reply, is_at, write_reply
from bot.practice.turns import awaiting_reply
from bot.services import Services
from bot.store.database import Transaction
from bot.store.outbox import send_to_room
from bot.store.sessions import SessionRow, lock_session
from grading.errors import ModelBusyError

LATE_REPLY_PATIENCE = timedelta(minutes=2)


async def put_off_reply(tx: Transaction, session_id: str, error: Exception) -> None:
    """Tell the student, and wait as long as the model asks. Give up if that is too long."""
    asked = (error.retry_after or 0) if isinstance(error, ModelBusyError) else 0
    if not 0 < asked <= LATE_REPLY_PATIENCE.total_seconds():
        await give_up_reply(tx, session_id, error)
    elif (session := await lock_session(tx, session_id)) and await awaiting_reply(tx, session):
        target, delay = f"{session.id}/{session.revision}", timedelta(seconds=asked)
        tx.enqueue("late_reply", target, queue="replies", workspace=session.workspace, delay=delay)
        card = notice(session.translator("practice.slow.busy"))
        await send_to_room(tx, session, card, key=f"busy/{session.revision}")


async def write_late_reply(services: Services, target: str) -> None:
    """Write a reply that was put off, unless a newer message has asked for its own."""
    async with services.database.read() as tx:
        session = await _still_waiting(tx, target)
    if session:
        await write_reply(services, session.id)


async def give_up_late_reply(tx: Transaction, target: str, error: Exception) -> None:
    """Tell the student that no reply is coming after all."""
    if session := await _still_waiting(tx, target):
        await give_up_reply(tx, session.id, error)


async def _still_waiting(tx: Transaction, target: str) -> SessionRow | None:
    session_id, _, revision = target.partition("/")
    session = await tx.get(SessionRow, session_id)
    return session if session and is_at(session, int(revision)) else None
