"""Making rooms in turn, since platforms ration them by the channel."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.chat.events import Place

T = TypeVar("T")

REUSE_AFTER_SECONDS = 1.0
"""How long a student waits for a new room when their earlier one would do."""


class RoomQueue(Generic[T]):
    """One request at a time for each channel.

    A caller who gives up before their turn has made nothing. A request that has begun cannot be
    taken back, so it goes on, and its room is kept for the next caller with the same key.
    """

    def __init__(self) -> None:
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._begun: dict[tuple[str, Hashable], asyncio.Task[Place]] = {}

    async def open(
        self,
        channel: str,
        key: Hashable,
        create: Callable[[], Awaitable[T]],
        prepare: Callable[[T], Awaitable[Place]],
        reuse: Callable[[], Awaitable[Place | None]] | None = None,
    ) -> Place:
        """Make a room. Only ``create`` holds up the next, and a slow turn tries ``reuse``."""
        if (channel, key) not in self._begun:
            turn = self._turns.setdefault(channel, asyncio.Lock())
            if reuse is None or not await _is_soon_acquired(turn):
                if reuse and (room := await reuse()):
                    return room
                await turn.acquire()
            self._begun[channel, key] = asyncio.create_task(_make(turn, create, prepare))
        making = self._begun[channel, key]
        # Unlike awaiting it, this leaves it running if the caller is cancelled.
        await asyncio.wait([making])
        self._begun.pop((channel, key), None)
        return making.result()

    def cancel(self) -> None:
        """Stop the requests that have begun."""
        for making in self._begun.values():
            making.cancel()
        self._begun.clear()


async def _is_soon_acquired(turn: asyncio.Lock) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(REUSE_AFTER_SECONDS):
            return await turn.acquire()
    return False


async def _make(
    turn: asyncio.Lock, create: Callable[[], Awaitable[T]], prepare: Callable[[T], Awaitable[Place]]
) -> Place:
    try:
        made = await create()
    finally:
        turn.release()
    return await prepare(made)
