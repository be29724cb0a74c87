"""The pause before a grade, for a student who could not check their spoken words before the end.

That is so if a conversation ends by itself, or while a clip is still on its way.
"""

from datetime import timedelta

from bot.chat.cards import Button, Card, action, notice
from bot.errors import RefusalError
from bot.practice.grade_requests import first_grade, start_grade
from bot.services import Services
from bot.store.clips import has_pending_clip
from bot.store.database import Transaction
from bot.store.messages import messages_of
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
    return notice(
        t("voice.last_look", count=LAST_LOOK_MINUTES),
        grade_now_button(session),
        Button(t("voice.correct"), action("words", session=session.id)),
    )


def grade_now_button(session: SessionRow) -> Button:
    """Return the button that ends a last look early."""
    grade_now = action("finish", session=session.id)
    return Button(session.translator("voice.grade_now"), grade_now, "primary")


async def check_all_heard(tx: Transaction, session: SessionRow) -> None:
    """Refuse to go on while a clip is on its way."""
    if await has_pending_clip(tx, session):
        raise RefusalError("voice.still_listening")


async def skip_last_look(tx: Transaction, session: SessionRow) -> None:
    """Start the grade now, for a student who has seen all their words."""
    await check_all_heard(tx, session)
    session.last_look_until = tx.now
    await grade_if_due(tx, session)


async def grade_if_due(tx: Transaction, session: SessionRow) -> None:
    """Start a grade that has waited long enough, or else come back when it has."""
    if session.last_look_until is None or await has_pending_clip(tx, session):
        return
    if (left := session.last_look_until - tx.now) > timedelta():
        tx.enqueue("last_look", session.id, queue="grades", workspace=session.workspace, delay=left)
    else:
        session.last_look_until = None
        await start_grade(tx, session, await first_grade(tx, session))


async def end_last_look(services: Services, session_id: str) -> None:
    """Start the grade, unless the student has already or has been given longer."""
    async with services.database.write() as tx:
        await _end(tx, session_id)


async def give_up_last_look(tx: Transaction, session_id: str, error: Exception) -> None:
    """Try once more, since nothing else would start the grade."""
    await _end(tx, session_id)


async def _end(tx: Transaction, session_id: str) -> None:
    if session := await lock_session(tx, session_id):
        await grade_if_due(tx, session)
