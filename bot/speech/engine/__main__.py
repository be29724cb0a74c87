"""A child process, which answers calls with the functions of one module of this package."""

import sys
from dataclasses import dataclass
from importlib import import_module

import psutil

from bot.errors import RefusalError
from bot.speech.children import ALTERNATIVES, NAMES
from grading.backends.local.child import serve
from grading.errors import GradingError


@dataclass(frozen=True)
class _Engine:
    """Imports its module within a call, so that a package that fails to load is explained."""

    job: str

    def __getattr__(self, name: str) -> object:
        return getattr(import_module(f"{__package__}.{self.job}"), name)


def _main(job: str) -> None:
    if job != "sound":
        # Replies come first. On Linux only threads started after this inherit the priority.
        process = psutil.Process()
        process.nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", min(process.nice() + 10, 19)))
    cannot_run = (
        f"{NAMES[job]} cannot run here, since {{package}} is missing or does not load. "
        f"Install saywell[voice] again, or {ALTERNATIVES[job]}."
    )
    serve(_Engine(job), cannot_run, expected=(GradingError, RefusalError))


if __name__ == "__main__":
    _main(sys.argv[1])
