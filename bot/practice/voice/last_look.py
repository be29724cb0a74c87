"""The pause before a grade, for a student who could not check their spoken words before the end.

That is so if a conversation ends by itself, or while a clip is still on its way.
"""

from datetime import timedelta

from sqlalchemy import select

from bot.chat.cards import Card, notice
from bot.practice.voice.notices import grade_now_button
from bot.services import Services
from bot.store.clips import has_pending_clip
from bot.store.database import Transaction
from bot.store.grades import GradeRow
from bot.store.messages import messages_of
from bot.store.outbox import send_to_room
from bot.store.sessions import SessionRow, lock_session

LAST_LOOK_MINUTES = 3


async def allow_last_look(tx: Transaction, session: SessionRow) -> None:
    """Keep back the grade that is about to be asked for, if the student has spoken."""
    if session.speech_model and any(each.is_aloud for each in await messages_of(tx, session.id)):
        session.last_look_until = tx.now + timedelta(minutes=LAST_LOOK_MINUTES)
        await grade_if_due(tx, session)


async def waiting_card(tx: Transaction, session: SessionRow) -> Card:
    """Say what a finished session's grade waits for."""
    t = session.translator
    if await has_pending_clip(tx, session):
        return notice(t("voice.grade_waits"))
    return notice(t("voice.last_look", count=LAST_LOOK_MINUTES), grade_now_button(session))


async def grade_if_due(tx: Transaction, session: SessionRow) -> None:
    """Start a grade that has waited long enough, or else come back when it has."""
    if session.last_look_until is None or await has_pending_clip(tx, session):
        return
    where = session.workspace
    if (left := session.last_look_until - tx.now) > timedelta():
        tx.enqueue("last_look", session.id, queue="grades", workspace=where, delay=left)
        return
    session.last_look_until = None
    first = select(GradeRow.id).filter_by(session_id=session.id, purpose="first")
    card = notice(session.translator("practice.progress.extract"))
    await send_to_room(tx, session, card, role="progress")
    tx.enqueue("grade", (await tx.scalars(first)).one(), queue="grades", workspace=where)


async def end_last_look(services: Services, session_id: str) -> None:
    """Start the grade, unless the student has already or has been given longer."""
    async with services.database.write() as tx:
        await give_up_last_look(tx, session_id)


async def give_up_last_look(tx: Transaction, session_id: str, *_: Exception) -> None:
    """Do the job's own work, since nothing else would start the grade."""
    if session := await lock_session(tx, session_id):
        await grade_if_due(tx, session)
