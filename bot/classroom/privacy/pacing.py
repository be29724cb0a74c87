"""Long work in small steps, so that everyone else's turns fit between them."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence


async def in_batches(ids: Sequence[str], size: int) -> AsyncIterator[Sequence[str]]:
    """Yield a few ids at a time. Between batches, rest for as long as the last one took."""
    took = 0.0
    for start in range(0, len(ids), size):
        await asyncio.sleep(took)
        began = time.monotonic()
        yield ids[start : start + size]
        took = time.monotonic() - began
