"""A child process, which answers calls with the functions of one module of this package."""

import sys
from functools import partial
from importlib import import_module

import psutil

from bot.errors import RefusalError
from bot.speech.children import ALTERNATIVES, NAMES
from grading.backends.local.child import serve
from grading.errors import GradingError


def _main(part: str) -> None:
    if part != "sound":
        # Replies come first. On Linux only threads started after this inherit the priority.
        process = psutil.Process()
        process.nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", min(process.nice() + 10, 19)))
    cannot_run = (
        f"{NAMES[part]} cannot run here, since {{package}} is missing or does not load. "
        f"Install saywell[voice] again, or {ALTERNATIVES[part]}."
    )
    load = partial(import_module, f"{__package__}.{part}")
    serve(load, cannot_run, expected=(GradingError, RefusalError))


if __name__ == "__main__":
    _main(sys.argv[1])
