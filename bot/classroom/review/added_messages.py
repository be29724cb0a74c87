"""An attempt that gains a message once it has a grade, which a teacher may have handed in."""

from sqlalchemy import delete

from bot.classroom.review.flags import raise_flag
from bot.classroom.review.notices import tell_of_added_message
from bot.store.assignments import attempt_of
from bot.store.database import Transaction
from bot.store.review import FlagRow
from bot.store.sessions import SessionRow


async def return_to_teachers(tx: Transaction, session: SessionRow) -> None:
    """Put a graded attempt back in the queue, and say so. Whoever accepted it read other words."""
    attempt = await attempt_of(tx, session)
    if attempt is None or attempt.ruling is False:
        return
    attempt.ruling = None
    await tx.execute(delete(FlagRow).filter_by(session_id=session.id, concern="amended"))
    await raise_flag(tx, session, "amended")
    await tell_of_added_message(tx, session)
