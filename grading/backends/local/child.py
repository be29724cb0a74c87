"""The child process's end of the pipe: calls in, answers out, and nothing else on the terminal."""

import logging
import os
import pickle
import signal
import sys
import threading
import traceback
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import Any, BinaryIO

from grading.errors import GradingError, ModelAccessError

_CANNOT_RUN = (
    "The embedded model cannot run here, since {package} is missing or does not load. "
    "It runs on 64-bit Linux, macOS 13 or later and x64 Windows. Set ANTHROPIC_API_KEY, "
    "or set SAYWELL_MODEL to openai:NAME for a server such as Ollama."
)


def serve(
    load: Callable[[], object],
    cannot_run: str = _CANNOT_RUN,
    expected: tuple[type[Exception], ...] = (GradingError,),
) -> None:
    """Answer the parent's calls on the engine that ``load`` returns, while the parent lives.

    Only the ``expected`` errors reach the parent as they are.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    _silence()
    engine = cache(load)
    # Before the pipe is read: on Windows, importing numpy waits for that read to end.
    # A failure comes again in the first call, which explains it.
    with suppress(Exception):
        engine()
    calls: SimpleQueue[tuple[str, tuple[Any, ...]]] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, calls), daemon=True).start()
    while True:
        method, arguments = calls.get()
        try:
            outcome = getattr(engine(), method)(*arguments)
        except expected as error:
            outcome = error
        except ImportError as error:
            outcome = ModelAccessError(cannot_run.format(package=error.name))
        except Exception as error:
            # Its own message is left behind, since that could hold a student's words.
            place = traceback.extract_tb(error.__traceback__)[-1]
            outcome = RuntimeError(f"{type(error).__name__} at {place.filename}:{place.lineno}")
        pickle.dump(outcome, answers)
        answers.flush()
        # An idle child holds nothing that a student said.
        del arguments, outcome


def threads() -> int:
    """Return how many threads a model should compute with."""
    if (asked := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        return max(1, int(asked))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Past about eight, the threads only wait for memory.
    return min(cores or 1, 8)


def _silence() -> None:
    """Send native logs nowhere. Progress bars, which Python draws, still reach the terminal."""
    sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, errors="replace")
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)
    logging.disable()
    warnings.simplefilter("ignore")


def _listen(requests: BinaryIO, calls: SimpleQueue[Any]) -> None:
    try:
        while True:
            calls.put(pickle.load(requests))
    finally:
        # The pipe closes however the parent ends, and a download must not outlive it.
        os._exit(0)
