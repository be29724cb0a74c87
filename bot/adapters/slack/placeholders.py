"""A message that stands in for the typing indicator, which Slack does not give to apps.

It is deleted, never edited into the reply: that would put the reply above whatever the student
typed in the meantime, as though they had seen it.
"""

import asyncio
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress

from bot.adapters.slack import render
from bot.adapters.slack.api import Api, Json
from bot.adapters.tasks import Tasks
from bot.chat.cards import Card, note
from bot.chat.events import Place
from bot.errors import RefusalError

DELAY_SECONDS = 0.8
"""A reply that comes sooner needs no placeholder, and saves two requests."""
LIFE_SECONDS = 180.0
PER_MINUTE = 40
"""Slack allows a workspace about 50 deletions a minute, and each placeholder takes one."""
TYPING = "saywell_typing"


class Placeholders:
    """At most one for each room."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._endings: dict[Place, asyncio.Event] = {}
        self._posted: deque[float] = deque(maxlen=PER_MINUTE)
        self.tasks = Tasks()

    def show(self, room: Place) -> None:
        """Put a placeholder in the room shortly, unless it has one."""
        # A thread shares its channel's one post a second with the rest of the class.
        if not room.thread and room not in self._endings:
            self._endings[room] = asyncio.Event()
            self.tasks.start(self._stand_in(room, self._endings[room]))

    def clear(self, room: Place) -> None:
        """Have the room's placeholder removed."""
        if ending := self._endings.pop(room, None):
            ending.set()

    def clear_all(self) -> None:
        """Have every placeholder removed."""
        for room in list(self._endings):
            self.clear(room)

    def sweep(self, room: Place, messages: Iterable[Json]) -> None:
        """Remove the placeholders among these messages, such as a killed process leaves."""
        for message in messages:
            if message.get("metadata", {}).get("event_type") == TYPING:
                self.tasks.start(self._delete_when_idle(room, message["ts"]))

    async def _stand_in(self, room: Place, ending: asyncio.Event) -> None:
        try:
            if await _happens(ending, DELAY_SECONDS) or not self._take_allowance():
                return
            with suppress(RefusalError):
                ts = await self._post(room)
                await _happens(ending, LIFE_SECONDS)
                await self._delete(room, ts)
        finally:
            if self._endings.get(room) is ending:
                del self._endings[room]

    def _take_allowance(self) -> bool:
        now = time.monotonic()
        if len(self._posted) == PER_MINUTE and now - self._posted[0] < 60:
            return False
        self._posted.append(now)
        return True

    async def _post(self, room: Place) -> str:
        posted = await self._api.call(
            lambda web: web.chat_postMessage(
                channel=room.channel,
                metadata={"event_type": TYPING, "event_payload": {"typing": True}},
                **render.message(Card((note("💬 …"),))),
            ),
            patience=0,
        )
        return str(posted["ts"])

    async def _delete_when_idle(self, room: Place, ts: str) -> None:
        if ending := self._endings.get(room):
            await _happens(ending, LIFE_SECONDS)
        await self._delete(room, ts)

    async def _delete(self, room: Place, ts: str) -> None:
        with suppress(RefusalError):
            await self._api.call(
                lambda web: web.chat_delete(channel=room.channel, ts=ts), patience=LIFE_SECONDS
            )


async def _happens(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
