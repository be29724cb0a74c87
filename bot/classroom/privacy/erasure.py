"""Erasing a person's data, at their request."""

import asyncio
import shutil
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import ColumnElement, and_, delete, func, select, update

from bot.chat.events import TERMINAL, Workspace
from bot.classroom.access import Caller, check_in_workspace
from bot.classroom.assignments.accommodations import erase_accommodations
from bot.classroom.classes.limits import keep_todays_use
from bot.classroom.lms.unlinking import erase_links
from bot.classroom.privacy.kept_marks import keep_marks, marks_to_keep
from bot.classroom.privacy.notices import tell_of_erasure
from bot.classroom.review.batches import advance, batches_waiting_on
from bot.errors import RefusalError
from bot.services import Services
from bot.store.assignments import AttemptRow
from bot.store.clips import ClipRow
from bot.store.database import WITHOUT_ORM, Transaction
from bot.store.outbox import IS_WAITING, OutboxRow
from bot.store.people import PreferenceRow, TextOnlyRow
from bot.store.rosters import erase_roster_data
from bot.store.scrubbing import request_scrub, scrub
from bot.store.sessions import HistoryRow, SessionRow, open_session_of
from bot.store.sign_ins import SignInRow
from bot.store.unchecked import UncheckedRow
from bot.store.uploads import erase_uploads


@dataclass(frozen=True)
class Erased:
    """What an erasure did."""

    sessions: int
    assignments: tuple[str, ...]
    """The titles of those in which any mark is kept."""
    classes_told: tuple[str, ...]
    is_scrubbed: bool
    """Otherwise the words cannot be read through Saywell, but are still in its files."""


async def erase_own_data(caller: Caller, *, is_sure: bool) -> Erased | None:
    """Erase the caller's data, but only once they are sure."""
    check_in_workspace(caller)
    if not is_sure:
        return None
    async with caller.database.read() as tx:
        unfinished = await open_session_of(tx, caller.workspace, caller.actor.id)
    erased = await erase_student(caller.services, caller.workspace, caller.actor.id)
    if unfinished:
        with suppress(RefusalError):
            await caller.services.platform(caller.workspace).close_room(unfinished.room)
    return erased


async def erase_student(services: Services, workspace: Workspace, user: str) -> Erased:
    """Erase all that a person stored in a workspace.

    Their marks stay, and so do the attempts and daily practice that they used.
    """
    theirs = and_(SessionRow.workspace == workspace.key, SessionRow.student_id == user)
    # Working out a term's marks takes too long to do with the write lock, unless one has changed.
    async with services.database.read() as tx:
        events, kept = await _count_events(tx, theirs), await marks_to_keep(tx, user, theirs)
    async with services.database.write() as tx:
        await lock_sessions(tx, theirs)
        if await _count_events(tx, theirs) != events:
            kept = await marks_to_keep(tx, user, theirs)
        await keep_marks(tx, user, theirs, kept)
        told = await tell_of_erasure(tx, workspace, user, kept)
        await keep_todays_use(tx, workspace, user)
        sessions = await erase_sessions(tx, theirs)
        for waiting in (UncheckedRow, ClipRow):
            await tx.execute(delete(waiting).filter_by(workspace=workspace.key, author=user))
        to_them = delete(OutboxRow).filter_by(workspace=workspace.key, recipient=user)
        # A teacher is still to hear of others' erasures.
        await tx.execute(to_them.where(~(IS_WAITING & (OutboxRow.role == "erasure"))))
        for choice in (PreferenceRow, TextOnlyRow):
            await tx.execute(delete(choice).filter_by(platform=workspace.platform, user_id=user))
        await tx.execute(delete(SignInRow).filter_by(workspace=workspace.key, user_id=user))
        await erase_links(tx, workspace, user)
        await erase_roster_data(tx, workspace, user)
        await erase_accommodations(tx, workspace, user)
        await erase_uploads(tx, workspace, user)
        request_scrub(tx)
    if workspace == TERMINAL and services.downloads.exists():
        await asyncio.to_thread(shutil.rmtree, services.downloads)
    titles = tuple(each.title for each in kept)
    return Erased(len(sessions), titles, tuple(told), await scrub(services.database))


async def lock_sessions(tx: Transaction, which: ColumnElement[bool]) -> None:
    """Keep other writers from these sessions, so that their marks are erased as they were read."""
    query = select(SessionRow.id).where(which).order_by(SessionRow.id)
    await tx.execute(query.with_for_update(key_share=True))


async def erase_sessions(tx: Transaction, which: ColumnElement[bool]) -> list[str]:
    """Delete sessions with all that hangs from them, and return their ids. Then call ``scrub``."""
    batches = await batches_waiting_on(tx, which)
    # A cancelled attempt had no mark to lose, so it must not hold back a term mark or an export.
    cancelled = select(SessionRow.id).where(which, SessionRow.state == "cancelled")
    closed = update(AttemptRow).where(AttemptRow.session_id.in_(cancelled)).values(ruling=False)
    await tx.execute(closed, execution_options=WITHOUT_ORM)
    erased = list(await tx.scalars(delete(SessionRow).where(which).returning(SessionRow.id)))
    if erased:
        request_scrub(tx)
    # A regrade of an assignment may have been waiting for these alone.
    for batch in batches:
        await advance(tx, batch)
    return erased


async def _count_events(tx: Transaction, which: ColumnElement[bool]) -> int | None:
    """Count the grades, decisions, releases and appeals in these sessions' histories."""
    return await tx.scalar(
        select(func.count()).select_from(HistoryRow).join(SessionRow).where(which)
    )
