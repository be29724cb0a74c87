"""A message that may be real distress: out of the conversation, until its author says more."""

from sqlalchemy import select

from bot.classroom.access import Caller, own_session
from bot.entities import Session
from bot.errors import RefusalError
from bot.practice import lifecycle
from bot.practice.finish import restart_grading
from bot.practice.turns import reply_if_due
from bot.store.database import Transaction
from bot.store.messages import MessageRow, by_turn, message_named, messages_of, unsettled_messages
from bot.store.review import AppealRow
from bot.store.sessions import SessionRow, lock_session


async def hold_back(
    tx: Transaction, session: SessionRow, platform_id: str | None
) -> MessageRow | None:
    """Take a message out of its conversation, with the persona's answer, which may repeat it."""
    message = await message_named(tx, session.room, platform_id) if platform_id else None
    if message is None:
        return None
    message.status = "held"
    if answer := await _answer_to(tx, message):
        answer.status = "held"
    session.revision += 1
    if session.state == "open":
        if all(each.speaker == "persona" for each in await messages_of(tx, session.id)):
            await lifecycle.refund_attempt(tx, session)
        await reply_if_spoken_since(tx, session, message.position)
    return message


async def reply_if_spoken_since(tx: Transaction, session: SessionRow, position: int) -> None:
    """Have the persona go on after a held message, but only once the student has."""
    if any(each.position > position for each in await messages_of(tx, session.id)):
        await reply_if_due(tx, session)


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
        before = by_turn(session, await messages_of(tx, session.id))
        message.status = "spoken"
        if (answer := await _answer_to(tx, message)) and not await _answers_held(tx, answer):
            answer.status = "spoken"
        await _renumber_appeals(tx, session, before)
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
        message.text = ""
        if (answer := await _answer_to(tx, message)) and answer.status == "held":
            answer.text = ""


async def _still_held(
    tx: Transaction, session_id: str, message_id: int
) -> tuple[SessionRow, MessageRow]:
    session, message = await lock_session(tx, session_id), await tx.get(MessageRow, message_id)
    if session is None or message is None or message.session_id != session.id:
        raise RefusalError("store.erased")
    if message not in await unsettled_messages(tx, session.id):
        raise RefusalError("distress.settled_already")
    return session, message


async def _answer_to(tx: Transaction, message: MessageRow) -> MessageRow | None:
    later = select(MessageRow).filter_by(session_id=message.session_id, speaker="persona")
    later = later.where(MessageRow.position > message.position).order_by(MessageRow.position)
    answer = await tx.scalar(later.limit(1))
    return answer if answer and answer.text else None


async def _answers_held(tx: Transaction, answer: MessageRow) -> bool:
    """Tell whether a persona's line answers a message that is still held, among others."""
    held = await unsettled_messages(tx, answer.session_id)
    return answer in [await _answer_to(tx, each) for each in held]


async def _renumber_appeals(
    tx: Transaction, session: SessionRow, before: list[list[MessageRow]]
) -> None:
    """Keep the turns that an appeal names on the same words, now that others come before them."""
    turns = enumerate(by_turn(session, await messages_of(tx, session.id)), start=1)
    numbers = {each.id: number for number, run in turns for each in run}
    for appeal in await tx.scalars(select(AppealRow).filter_by(session_id=session.id)):
        appeal.turns = [numbers[before[turn - 1][0].id] for turn in appeal.turns]
