"""Fetching what students typed while the bot was away, as fast as the platform allows."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container

from sqlalchemy import bindparam, select

from bot.chat.events import Message, Workspace
from bot.chat.platform import PlatformBusyError
from bot.errors import RefusalError
from bot.practice.messages import on_message, store_messages
from bot.practice.withdrawals import find_changes
from bot.services import Services
from bot.store.database import OUTAGES
from bot.store.outbox import OutboxRow
from bot.store.sessions import IS_PAUSED, SessionRow

log = logging.getLogger(__name__)

Person = tuple[str, str]
"""A platform, and a user's id there."""

PAUSE_SECONDS = 5.0
_STUDENTS_PATIENCE_SECONDS = 2.0
_RECEIPT_SECONDS = 60
_MAY_HAVE_MISSED = (SessionRow.state == "open") | (
    # Its report is yet to be posted in a channel, and must hold nothing that was deleted.
    (SessionRow.feedback == "open") & ((SessionRow.state == "grading") | IS_PAUSED)
)
_IN_DOUBT = (
    select(OutboxRow.id)
    .filter_by(state="sending", role="line")
    .join(SessionRow)
    .where(SessionRow.state == "open", SessionRow.student_id == bindparam("user"))
    .where(SessionRow.workspace.startswith(bindparam("platform")))
)


async def await_receipt(services: Services, person: Person) -> None:
    """Wait a while for a line that is half posted, since the person may well have read it.

    The platform's answer to the post can be lost, or the database be away when it comes.
    """
    whose = {"platform": Workspace(person[0], "").key, "user": person[1]}
    for _ in range(_RECEIPT_SECONDS):
        async with services.database.read() as tx:
            if await tx.scalar(_IN_DOUBT, whose) is None:
                return
        await asyncio.sleep(1)


class CatchUp:
    """The sessions that may have missed messages. Slack lets us ask about 50 a minute."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._listed: set[str] = set()
        self._behind: dict[Person, list[str]] = {}

    async def run(
        self, platform: str, urgent: Container[Person], then: Callable[[Person], Awaitable[None]]
    ) -> None:
        """Catch up with every such session, the urgent first, and call ``then`` after each."""
        self._listed.discard(platform)
        await self._list(platform)
        failed: set[Person] = set()
        while behind := [person for person in self._behind if person[0] == platform]:
            # Everyone has a turn before anyone has a second, so that one room blocks no other.
            failed = failed if set(behind) - failed else set()
            person = min(behind, key=lambda each: (each in failed, each not in urgent))
            if await self._fetch(person, patience=None):
                await then(person)
            else:
                failed.add(person)
                await asyncio.sleep(PAUSE_SECONDS)

    async def run_for(self, person: Person) -> bool:
        """Take one person out of turn, if that is quick. Tell whether they are up to date."""
        # A person can be quicker than the catching up, as when the database has just come back.
        if person[0] not in self._listed:
            await self._list(person[0])
        return await self._fetch(person, _STUDENTS_PATIENCE_SECONDS)

    async def _list(self, platform: str) -> None:
        behind: dict[Person, list[str]] = {}
        mine = SessionRow.workspace.startswith(Workspace(platform, "").key)
        async with self._services.database.read() as tx:
            for session in await tx.scalars(select(SessionRow).where(_MAY_HAVE_MISSED, mine)):
                behind.setdefault((platform, session.student_id), []).append(session.id)
        if platform not in self._listed:
            self._listed.add(platform)
            self._behind |= behind

    async def _fetch(self, person: Person, patience: float | None) -> bool:
        sessions = self._behind.get(person)
        if sessions is None:
            return True
        try:
            for session_id in sessions:
                if not await self._fetch_session(session_id, patience):
                    return person not in self._behind
        except (PlatformBusyError, TimeoutError, *OUTAGES):
            return person not in self._behind
        # A reconnection in the meantime has put a new list here, for a new gap.
        if self._behind.get(person) is sessions:
            del self._behind[person]
        return True

    async def _fetch_session(self, session_id: str, patience: float | None) -> bool:
        # A crash can leave a card posted but not recorded. Until it is, the session may lack its
        # beginning, or a line that the student has already answered.
        half_posted = select(OutboxRow.id).filter_by(session_id=session_id, state="sending")
        async with self._services.database.read() as tx:
            if await tx.scalar(half_posted.limit(1)):
                return False
            session = await tx.get(SessionRow, session_id)
        if session:
            asked_at = self._services.database.clock()
            async with asyncio.timeout(patience):
                history = await self._history(session)
            if session.state == "open":
                await store_messages(self._services, session, history or [])
            else:
                # A later session may have begun in the same room.
                for message in history or []:
                    await on_message(self._services, message)
            # Only here is a report published without its student seeing it first.
            if history is not None and session.feedback == "open":
                await find_changes(self._services, session, history, asked_at)
        return True

    async def _history(self, session: SessionRow) -> list[Message] | None:
        if session.opened_at_position is None:
            return None
        platform = self._services.platform(session.room.workspace)
        try:
            # From the start, since a gap can lie before messages that did arrive.
            history = await platform.history(session.room, session.opened_at_position)
        except PlatformBusyError:
            raise
        except RefusalError as refusal:
            log.warning("no history", extra={"session": session.id, "cause": refusal.key})
            return None
        return [each for each in history if each.author == session.student_id]
