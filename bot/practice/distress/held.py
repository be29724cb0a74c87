"""A message that may be real distress: out of the conversation, until its author says more."""

from sqlalchemy import select

from bot.classroom.access import Caller, own_session
from bot.entities import Session
from bot.errors import RefusalError
from bot.practice import lifecycle
from bot.practice.finish import restart_grading
from bot.practice.turns import reply_if_due
from bot.store.database import Transaction
from bot.store.sessions import MessageRow, SessionRow, lock_session, message_named, messages_of


async def hold_back(
    tx: Transaction, session: SessionRow, platform_id: str | None
) -> MessageRow | None:
    """Take a message out of its conversation, with the persona's answer, which may repeat it."""
    message = await message_named(tx, session.room, platform_id) if platform_id else None
    if message is None:
        return None
    for each in await _with_answer(tx, message):
        each.status = "held"
    session.revision += 1
    if session.state == "open":
        said = [each for each in await messages_of(tx, session.id) if each.speaker == "student"]
        if not said:
            await lifecycle.refund_attempt(tx, session)
        elif said[-1].position > message.position:
            await reply_if_due(tx, session)
    return message


async def ends_in_held_message(tx: Transaction, session: SessionRow, position: int) -> bool:
    """Tell whether the last message before a position in the room is held."""
    before = select(MessageRow.status).filter_by(session_id=session.id)
    before = before.where(MessageRow.position < position, MessageRow.status != "set_aside")
    return await tx.scalar(before.order_by(MessageRow.position.desc()).limit(1)) == "held"


async def restore_message(caller: Caller, session_id: str, message_id: int) -> Session:
    """Put one's own held message back where it was said, and have it graded with the rest."""
    await own_session(caller, session_id)
    async with caller.database.write() as tx:
        session, message = await _still_held(tx, session_id, message_id)
        for each in await _with_answer(tx, message):
            each.status = "spoken"
        session.revision += 1
        if session.state == "open":
            await lifecycle.use_attempt(tx, session)
            await reply_if_due(tx, session)
        elif session.state != "cancelled":
            await restart_grading(tx, session)
    return session.frozen()


async def erase_message(caller: Caller, session_id: str, message_id: int) -> None:
    """Remove the words of one's own held message. The gap stays."""
    await own_session(caller, session_id)
    async with caller.database.write() as tx:
        _, message = await _still_held(tx, session_id, message_id)
        for each in await _with_answer(tx, message):
            if each.status == "held":
                each.text = ""


async def _still_held(
    tx: Transaction, session_id: str, message_id: int
) -> tuple[SessionRow, MessageRow]:
    session, message = await lock_session(tx, session_id), await tx.get(MessageRow, message_id)
    if session is None or message is None or message.session_id != session.id:
        raise RefusalError("store.erased")
    if message.speaker != "student" or message.status != "held" or not message.text:
        raise RefusalError("distress.settled_already")
    return session, message


async def _with_answer(tx: Transaction, message: MessageRow) -> list[MessageRow]:
    later = select(MessageRow).filter_by(session_id=message.session_id, speaker="persona")
    later = later.where(MessageRow.position > message.position).order_by(MessageRow.position)
    answer = await tx.scalar(later.limit(1))
    return [message, answer] if answer and answer.text else [message]
