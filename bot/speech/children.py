"""The three child processes that run native speech code, so that none waits for another."""

from functools import cache
from typing import Literal

from grading.backends.local.worker import Worker

Part = Literal["sound", "hearing", "speaking"]
"""Each is a module of ``bot.speech.engine``."""

NAMES = {
    "sound": "The audio decoder",
    "hearing": "The embedded speech recogniser",
    "speaking": "The embedded voice",
}
ALTERNATIVES = {
    "sound": "set SAYWELL_HEARING to off",
    "hearing": "set SAYWELL_HEARING to openai:NAME for a speech server",
    "speaking": "set SAYWELL_SPEAKING to off, or to openai:NAME for a speech server",
}
_DEADLINE_SECONDS = {"sound": 60, "hearing": 3_600, "speaking": 3_600}
"""A child that hangs would hold up everyone. A model's first call includes its download."""


@cache
def child(part: Part) -> Worker:
    """Return the one worker that this process has for a part."""
    stopped = (
        f"{NAMES[part]} stopped unexpectedly, perhaps for lack of memory. "
        f"Try again, or {ALTERNATIVES[part]}."
    )
    deadline = _DEADLINE_SECONDS[part]
    return Worker("bot.speech.engine", part, stopped=stopped, deadline_seconds=deadline)
