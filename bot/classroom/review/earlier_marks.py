"""Flagging the marks near the pass mark that were given before there was such a flag."""

from sqlalchemy import delete, select

from bot.classroom.assignments.rules import flag_short_attempt
from bot.classroom.privacy.pacing import in_batches
from bot.classroom.review.reports import current_report
from bot.services import Services
from bot.store.review import FlagRow
from bot.store.sessions import lock_session

_UNCHECKED = (FlagRow.concern == "near_pass") & (FlagRow.criterion == "unchecked")
"""The closed flag that the upgrade left on each such attempt."""


async def flag_earlier_marks(services: Services) -> None:
    """Look once at each attempt that the upgrade picked out."""
    async with services.database.read() as tx:
        ids = list(await tx.scalars(select(FlagRow.session_id).where(_UNCHECKED)))
    async for [session_id] in in_batches(ids, 1):
        async with services.database.write() as tx:
            session = await lock_session(tx, session_id)
            await tx.execute(delete(FlagRow).filter_by(session_id=session_id).where(_UNCHECKED))
            if session and session.current_grade_id:
                await flag_short_attempt(tx, session, await current_report(tx, session))
