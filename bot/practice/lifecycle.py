"""A session's states. Only this module changes one, or says whether it uses up an attempt.

open ─► grading ◄─► graded    back, if a message is added after the end
  │       ▼  ▲        ▲
  │      failed ──────┘       once its model is mended, or by a teacher's regrade
  ▼
cancelled, from where a teacher can send an attempt to grading
"""

from sqlalchemy import select, update

from bot.entities import State
from bot.store.assignments import AttemptRow
from bot.store.courses import request_mark_of
from bot.store.database import Transaction
from bot.store.sessions import HistoryRow, SessionRow

_NEXT: dict[State, tuple[State, ...]] = {
    "open": ("grading", "cancelled"),
    "grading": ("graded", "failed"),
    "cancelled": ("grading",),
    "failed": ("grading", "graded"),
    "graded": ("grading",),
}


async def move(tx: Transaction, session: SessionRow, state: State) -> None:
    """Put a locked session in its next state."""
    if state not in _NEXT.get(session.state, ()):
        raise ValueError(f"a session that is {session.state} cannot become {state}")
    session.state, session.ended_at = state, session.ended_at or tx.now
    session.failure = session.retry_at = None
    if state == "cancelled":
        # No message that is still on its way can undo this.
        session.closed_at_position = 0
        # An earlier attempt's mark may have waited for this one.
        await request_mark_of(tx, session)
    elif state == "failed" and not await has_had_a_grade(tx, session):
        await refund_attempt(tx, session)
    else:
        await use_attempt(tx, session)


def is_abandoned(session: SessionRow) -> bool:
    """Tell whether a session was cancelled, so that nothing on its way can join it."""
    return session.closed_at_position == 0


async def use_attempt(tx: Transaction, session: SessionRow) -> None:
    """Count an assigned session against its student's attempts."""
    await _set_used(tx, session, used=True)


async def refund_attempt(tx: Transaction, session: SessionRow) -> None:
    """Give the attempt back, since it was Saywell that could not go on."""
    await _set_used(tx, session, used=False)
    await request_mark_of(tx, session)


async def has_had_a_grade(tx: Transaction, session: SessionRow) -> bool:
    """Tell whether a session has been graded, even if that grade is outdated now."""
    given = select(HistoryRow.id).filter_by(session_id=session.id)
    given = given.where(HistoryRow.event.in_(("graded", "adopted")))
    return await tx.scalar(given.limit(1)) is not None


async def _set_used(tx: Transaction, session: SessionRow, *, used: bool) -> None:
    if session.purpose == "assignment":
        await tx.execute(update(AttemptRow).filter_by(session_id=session.id).values(used=used))
