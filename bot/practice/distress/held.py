"""A message that may be real distress: out of the conversation, until its author says more."""

from itertools import takewhile

from sqlalchemy import select

from bot.classroom.access import Caller, own_session
from bot.entities import Session
from bot.errors import RefusalError
from bot.practice import lifecycle, timer
from bot.practice.finish import restart_grading
from bot.practice.turns import reply_if_due
from bot.practice.voice.corrections import undo_correction
from bot.practice.voice.notices import retract_words
from bot.store.database import Transaction
from bot.store.messages import MessageRow, by_turn, message_named, messages_of, unsettled_messages
from bot.store.review import AppealRow
from bot.store.scrubbing import scrub_soon
from bot.store.sessions import SessionRow, lock_session
from bot.store.unchecked import UncheckedRow


async def hold_back(tx: Transaction, session: SessionRow, check: UncheckedRow) -> MessageRow | None:
    """Take a message out of its conversation, with what the persona said knowing it."""
    name = check.platform_id
    message = await message_named(tx, session.room, name) if name else None
    if message is None or await undo_correction(tx, session, message, check):
        return None
    message.status = "held"
    if session.feedback == "open":
        await retract_words(tx, session, message)
    for line in await _lines_after(tx, message):
        line.status = "held"
    session.revision += 1
    if session.state == "open":
        await timer.stop(tx, session)
        if all(each.speaker == "persona" for each in await messages_of(tx, session.id)):
            await lifecycle.refund_attempt(tx, session)
        await reply_if_spoken_since(tx, session, message.position)
    return message


async def reply_if_spoken_since(tx: Transaction, session: SessionRow, position: int) -> None:
    """Have the persona go on after a held message, but only once the student has."""
    if any(each.position > position for each in await messages_of(tx, session.id)):
        await reply_if_due(tx, session)


async def held_before(tx: Transaction, session: SessionRow, position: int) -> int | None:
    """Return where a held message stands that a persona's line at this position may repeat."""
    before = select(MessageRow).filter_by(session_id=session.id)
    before = before.where(MessageRow.position < position).order_by(MessageRow.position.desc())
    for each in await tx.scalars(before):
        if each.status == "held":
            return each.position
        if each.speaker == "persona":
            break
    return None


async def restore_message(caller: Caller, session_id: str, message_id: int) -> Session:
    """Put one's own held message back where it was said, and have it graded with the rest."""
    await own_session(caller, session_id)
    async with caller.database.write() as tx:
        session, message = await _still_held(tx, session_id, message_id)
        before = by_turn(session, await messages_of(tx, session.id))
        message.status = "spoken"
        lines = set(await _held_with(tx, message))
        for other in await unsettled_messages(tx, session.id):
            lines.difference_update(await _held_with(tx, other))
        for line in lines:
            line.status = "spoken" if line.text else "held"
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
        session, message = await _still_held(tx, session_id, message_id)
        for each in (message, *await _held_with(tx, message)):
            each.text, each.earlier_texts = "", None
        await retract_words(tx, session, message)
        scrub_soon(tx, session.workspace)


async def _still_held(
    tx: Transaction, session_id: str, message_id: int
) -> tuple[SessionRow, MessageRow]:
    session, message = await lock_session(tx, session_id), await tx.get(MessageRow, message_id)
    if session is None or message is None or message.session_id != session.id:
        raise RefusalError("store.erased")
    if message not in await unsettled_messages(tx, session.id):
        raise RefusalError("distress.settled_already")
    return session, message


async def _lines_after(tx: Transaction, message: MessageRow) -> list[MessageRow]:
    later = select(MessageRow).filter_by(session_id=message.session_id, speaker="persona")
    later = later.where(MessageRow.position > message.position).order_by(MessageRow.position)
    return list(await tx.scalars(later))


async def _held_with(tx: Transaction, message: MessageRow) -> list[MessageRow]:
    """Return the persona's lines that were written before a held message was taken out."""
    return list(takewhile(lambda each: each.status == "held", await _lines_after(tx, message)))


async def _renumber_appeals(
    tx: Transaction, session: SessionRow, before: list[list[MessageRow]]
) -> None:
    """Keep the turns that an appeal names on the same words, now that others come before them."""
    turns = enumerate(by_turn(session, await messages_of(tx, session.id)), start=1)
    numbers = {each.id: number for number, run in turns for each in run}
    for appeal in await tx.scalars(select(AppealRow).filter_by(session_id=session.id)):
        appeal.turns = [numbers[before[turn - 1][0].id] for turn in appeal.turns]
