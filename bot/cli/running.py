"""What ``serve``, ``worker`` and the terminal share: their part in the work, and how they stop."""

import asyncio
import gc
import logging
import signal
from datetime import timedelta

from bot.cli.settings import Settings
from bot.jobs.limits import default_limit
from bot.jobs.process import Process, Program
from bot.services import Services

log = logging.getLogger(__name__)

# Hosts allow 30 seconds between SIGTERM and SIGKILL, and the last deliveries need some of them.
_DRAIN_SECONDS = 20
_COLLECT_SECONDS = 900
_NEVER = 2**31 - 1


def settle_in() -> None:
    """Have the garbage collector pass over the SDKs, now that they are loaded, and come seldom.

    A full collection stops every thread. Left alone, it comes whenever the heap grows, which is
    when it takes longest: seconds, in the middle of a large class's page.
    """
    gc.freeze()
    gc.set_threshold(20_000, 10, _NEVER)
    _collect_by_the_clock()


def _collect_by_the_clock() -> None:
    gc.collect()
    asyncio.get_running_loop().call_later(_COLLECT_SECONDS, _collect_by_the_clock)


def process_for(program: Program, settings: Settings, services: Services) -> Process:
    """Turn the operator's settings into a process's part in the work."""
    return Process(
        program,
        settings.saywell_model_calls or default_limit(services.models.grading),
        timedelta(seconds=settings.saywell_takeover_seconds),
        drain_seconds=0 if program == "chat" else _DRAIN_SECONDS,
    )


async def until_told_to_stop() -> None:
    """Wait for SIGTERM or Ctrl-C. A second one ends the process at once, which loses nothing."""
    loop, told = asyncio.get_running_loop(), asyncio.Event()
    signals = (signal.SIGTERM, signal.SIGINT)
    for each in signals:
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(told.set))
    try:
        await told.wait()
    finally:
        for each in signals:
            signal.signal(each, signal.SIG_DFL)
    log.info("draining")
