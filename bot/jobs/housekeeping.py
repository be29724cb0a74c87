"""Chores that ``serve`` and the terminal do when they start, and every hour after."""

from datetime import timedelta

from sqlalchemy import and_, delete, or_, select

from bot.classroom.console.report_links import prune_report_links
from bot.classroom.console.sign_in import sweep_sign_ins
from bot.classroom.lms.upkeep import request_recent_marks, sweep_launches
from bot.classroom.privacy.retention import apply_retention
from bot.classroom.review.earlier_marks import flag_earlier_marks
from bot.errors import log_errors
from bot.services import Services
from bot.store.outbox import OutboxRow

INTERVAL_SECONDS = 3600
_NOISE_KEPT = timedelta(days=7)
_CARDS_AT_ONCE = 500


async def prune_outbox(services: Services) -> None:
    """Delete old cards that no link leads back from, and whose key holds back no repeat."""
    keyless = ~OutboxRow.key.contains("/")
    unlinked = or_(OutboxRow.session_id.is_(None), OutboxRow.state == "dropped")
    prunable = and_(
        OutboxRow.state.in_(("sent", "dropped")),
        OutboxRow.at < services.database.clock() - _NOISE_KEPT,
        or_(OutboxRow.role == "progress_edit", keyless & unlinked),
    )
    # Finding them reads the whole table, which must not be done with the write lock.
    async with services.database.read() as tx:
        ids = list(await tx.scalars(select(OutboxRow.id).where(prunable)))
    for start in range(0, len(ids), _CARDS_AT_ONCE):
        some = OutboxRow.id.in_(ids[start : start + _CARDS_AT_ONCE])
        async with services.database.write() as tx:
            await tx.execute(delete(OutboxRow).where(some, prunable))


async def keep_house(services: Services) -> None:
    """Do every chore. One that fails stops no other."""
    for chore in (
        apply_retention,
        prune_outbox,
        sweep_sign_ins,
        prune_report_links,
        flag_earlier_marks,
        sweep_launches,
        request_recent_marks,
    ):
        with log_errors():
            await chore(services)
