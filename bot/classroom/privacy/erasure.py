"""Erasing sessions: at a student's request, or at the end of a class's retention period."""

import asyncio
import shutil
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import ColumnElement, and_, delete, func, select

from bot.chat.events import TERMINAL, Workspace
from bot.classroom.access import Caller, check_in_workspace
from bot.classroom.review.batches import advance, batches_waiting_on
from bot.errors import RefusalError
from bot.services import Services
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.outbox import OutboxRow
from bot.store.people import PreferenceRow
from bot.store.rosters import erase_roster_data
from bot.store.scrubbing import empty_log, scrub
from bot.store.sessions import MessageRow, SessionRow, open_session_of
from bot.store.uploads import erase_uploads, expire_uploads


async def erase_own_data(caller: Caller, *, is_sure: bool) -> int | None:
    """Erase the caller's data and return the number of sessions, but only once they are sure."""
    check_in_workspace(caller)
    if not is_sure:
        return None
    async with caller.database.read() as tx:
        unfinished = await open_session_of(tx, caller.workspace, caller.actor.id)
    count = await erase_student(caller.services, caller.workspace, caller.actor.id)
    if unfinished:
        with suppress(RefusalError):
            await caller.services.platform(caller.workspace).close_room(unfinished.room)
    return count


async def erase_student(services: Services, workspace: Workspace, user: str) -> int:
    """Erase all that a person stored in a workspace, and return the number of sessions.

    The count of attempts that they used stays, since erasing gives none back.
    """
    async with services.database.write() as tx:
        theirs = and_(SessionRow.workspace == workspace.key, SessionRow.student_id == user)
        erased = len(await _erase_sessions(tx, theirs))
        await tx.execute(delete(OutboxRow).filter_by(workspace=workspace.key, recipient=user))
        await tx.execute(delete(PreferenceRow).filter_by(platform=workspace.platform, user_id=user))
        await erase_roster_data(tx, workspace, user)
        await erase_uploads(tx, workspace, user)
    if workspace == TERMINAL and services.downloads.exists():
        await asyncio.to_thread(shutil.rmtree, services.downloads)
    await scrub(services.database)
    return erased


async def apply_retention(services: Services) -> None:
    """Erase the sessions that have outlived their class's retention period, and old uploads."""
    erased: list[str] = []
    async with services.database.write() as tx:
        await expire_uploads(tx)
        for classroom in await tx.scalars(select(ClassRow).where(ClassRow.retention_days > 0)):
            cutoff = tx.now - timedelta(days=classroom.retention_days or 0)
            spoke = select(func.max(MessageRow.at)).where(MessageRow.session_id == SessionRow.id)
            last = func.coalesce(
                SessionRow.ended_at, spoke.scalar_subquery(), SessionRow.started_at
            )
            expired = and_(SessionRow.class_id == classroom.id, last < cutoff)
            erased += await _erase_sessions(tx, expired)
    for file in services.downloads.glob("*"):
        if any(session_id in file.name for session_id in erased):
            file.unlink()
    if erased:
        await scrub(services.database)
    else:
        # For discarded uploads, and for an erasure that a long reader kept from finishing.
        await empty_log(services.database)


async def _erase_sessions(tx: Transaction, which: ColumnElement[bool]) -> list[str]:
    batches = await batches_waiting_on(tx, which)
    erased = list(await tx.scalars(delete(SessionRow).where(which).returning(SessionRow.id)))
    # A regrade of an assignment may have been waiting for these alone.
    for batch in batches:
        await advance(tx, batch)
    return erased
