"""Background tasks that outlive their own faults."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager

from bot.errors import log_errors


@asynccontextmanager
async def repeating(step: Callable[[], Awaitable[None]], seconds: float) -> AsyncIterator[None]:
    """Run a step now, and again after each pause, for as long as the block runs."""

    async def loop() -> None:
        while True:
            with log_errors():
                await step()
            await asyncio.sleep(seconds)

    task = asyncio.create_task(loop())
    try:
        yield
    finally:
        await cancel_all([task])


async def cancel_all(tasks: Iterable[asyncio.Task[object]]) -> None:
    """Cancel tasks, and wait until they have ended."""
    ending = list(tasks)
    for task in ending:
        task.cancel()
    await asyncio.gather(*ending, return_exceptions=True)
