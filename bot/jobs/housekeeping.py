"""Chores that ``serve`` and the terminal do when they start, and every hour after."""

from datetime import timedelta

from sqlalchemy import delete, or_

from bot.classroom.privacy.retention import apply_retention
from bot.errors import log_errors
from bot.services import Services
from bot.store.outbox import OutboxRow

INTERVAL_SECONDS = 3600
_NOISE_KEPT = timedelta(days=7)


async def prune_outbox(services: Services) -> None:
    """Delete old cards that no link leads back from, and whose key holds back no repeat."""
    keyless = ~OutboxRow.key.contains("/")
    unlinked = or_(OutboxRow.session_id.is_(None), OutboxRow.state == "dropped")
    async with services.database.write() as tx:
        await tx.execute(
            delete(OutboxRow).where(
                OutboxRow.state.in_(("sent", "dropped")),
                OutboxRow.at < tx.now - _NOISE_KEPT,
                or_(OutboxRow.role == "progress_edit", keyless & unlinked),
            )
        )


async def keep_house(services: Services) -> None:
    """Do every chore. One that fails stops no other."""
    for chore in (apply_retention, prune_outbox):
        with log_errors():
            await chore(services)
