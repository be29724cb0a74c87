"""Keeping a teacher from deciding over what someone else did while they had a session open.

A session's version is the length of its history. Every control that decides something carries the
version that its teacher was shown.
"""

from collections.abc import Collection

from sqlalchemy import func, select

from bot.classroom.access import Caller, check_not_own_attempt
from bot.errors import RefusalError
from bot.store.database import Transaction
from bot.store.sessions import HistoryRow, SessionRow, lock_session

ON_A_CRITERION = ("upheld", "overrode", "settled")
ON_A_QUOTE = ("quote_added", "quote_struck", "quote_removed", "quote_restored")
DECISIONS = (
    *ON_A_CRITERION,
    *ON_A_QUOTE,
    "commented",
    "reviewed",
    "discounted",
    "adopted",
    "closed",
    "sent_for_grading",
)

VERSION = select(func.count()).where(HistoryRow.session_id == SessionRow.id).scalar_subquery()


class ConflictError(RefusalError):
    """Someone else has changed what a teacher was looking at, so nothing was saved."""


async def version_of(tx: Transaction, session_id: str) -> int:
    """Return a session's version. Read it first, so that it is never newer than what is shown."""
    return await tx.scalar(select(func.count()).where(HistoryRow.session_id == session_id)) or 0


async def lock_to_decide(tx: Transaction, caller: Caller, session_id: str) -> SessionRow:
    """Lock a session that the caller teaches, unless it is their own attempt or has been erased."""
    if (session := await lock_session(tx, session_id)) is None:
        raise RefusalError("rights.not_a_session_you_teach")
    check_not_own_attempt(caller, session)
    return session


async def check_unchanged(
    tx: Transaction,
    caller: Caller,
    session: SessionRow,
    version: int,
    events: Collection[str] = DECISIONS,
    subject: str | None = None,
) -> None:
    """Refuse if a locked session has gained a message, or another's event, since a version."""
    history = select(HistoryRow).filter_by(session_id=session.id).order_by(HistoryRow.id.desc())
    entries = (await tx.scalars(history)).all()
    for entry in entries[: max(len(entries) - version, 0)]:
        if entry.event == "amended":
            raise RefusalError("review.added_meanwhile", session=session.id)
        is_relevant = entry.event in events and subject in (None, entry.subject)
        if is_relevant and entry.actor_id != caller.actor.id:
            raise ConflictError("review.conflict", who=entry.actor_name, session=session.id)
