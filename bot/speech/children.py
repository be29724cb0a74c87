"""The three child processes that run native speech code, so that none waits for another."""

from functools import cache
from typing import Literal

from grading.backends.local.worker import Worker

Job = Literal["sound", "hearing", "speaking"]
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


@cache
def child(job: Job) -> Worker:
    """Return the one worker that this process has for a job."""
    stopped = (
        f"{NAMES[job]} stopped unexpectedly, perhaps for lack of memory. "
        f"Try again, or {ALTERNATIVES[job]}."
    )
    return Worker("bot.speech.engine", job, stopped=stopped)
