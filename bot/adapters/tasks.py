"""The work that a platform's events set going, and that a stop waits for."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from bot.errors import log_fault

DRAIN_SECONDS = 5.0


class Tasks:
    """Tasks that begin in the order given. One that fails is logged, and stops no other."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Run work in the background."""
        self.add(asyncio.create_task(work))

    def add(self, task: asyncio.Task[None]) -> None:
        """Count in work that an SDK started."""
        self._running.add(task)
        task.add_done_callback(self._finish)

    async def settled(self) -> None:
        """Wait for the work that has been started so far."""
        if self._running:
            await asyncio.wait(self._running)

    async def drain(self) -> None:
        """Give the work a little time, and cancel what is left."""
        if self._running:
            await asyncio.wait(self._running, timeout=DRAIN_SECONDS)
        for task in self._running:
            task.cancel()
        await self.settled()

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_fault(error)
