"""The child process that runs local models, as its parent sees it.

Native code can abort, write to the terminal and ignore Ctrl-C. In a child it harms nobody.
"""

import asyncio
import atexit
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, BinaryIO, cast

from grading.errors import ModelBusyError

_Call = tuple[str, tuple[object, ...]]

_SETTINGS = {
    # Threads that spin while they wait bring a busy machine to a crawl.
    "OMP_WAIT_POLICY": "PASSIVE",
    "OPENBLAS_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "ORT_DISABLE_TELEMETRY": "1",
}
_STOPPED = (
    "The embedded model stopped unexpectedly. It needs about 4 GB of free memory and, "
    "on x86, a processor with AVX2. Try again, or set SAYWELL_MODEL to another model."
)


class Worker:
    """Makes one call at a time, in order of arrival, for any thread or event loop."""

    def __init__(
        self,
        module: str = "grading.backends.local.engine",
        *arguments: str,
        stopped: str = _STOPPED,
        deadline_seconds: float = threading.TIMEOUT_MAX,
    ) -> None:
        self._command = [sys.executable, "-P", "-m", module, *arguments]
        self._stopped = stopped
        self._deadline_seconds = deadline_seconds
        self._child: subprocess.Popen[bytes] | None = None
        self._waiting: SimpleQueue[tuple[_Call, Future[Any]]] = SimpleQueue()
        # An executor's threads are joined at exit, so Ctrl-C would wait for a whole download.
        threading.Thread(target=self._serve, name="embedded-model", daemon=True).start()
        atexit.register(self.stop)

    async def call(self, method: str, *arguments: object) -> Any:
        """Call a method of the child's engine. A call cancelled before its turn is never made."""
        return await asyncio.wrap_future(self.submit(method, *arguments))

    def submit(self, method: str, *arguments: object) -> Future[Any]:
        """Put a call in the queue without waiting for it."""
        answer: Future[Any] = Future()
        self._waiting.put(((method, arguments), answer))
        return answer

    def stop(self) -> None:
        """End the child, whatever it is doing. The next call starts another."""
        child, self._child = self._child, None
        if child:
            with suppress(OSError), child:
                child.kill()

    def _serve(self) -> None:
        while True:
            call, answer = self._waiting.get()
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(self._exchange(call))
                except Exception as error:
                    answer.set_exception(error)

    def _exchange(self, call: _Call) -> object:
        message = pickle.dumps(call)
        if self._child is None or self._child.poll() is not None:
            self.stop()
            self._child = self._start()
        requests, answers = (cast(BinaryIO, end) for end in (self._child.stdin, self._child.stdout))
        watchdog = threading.Timer(self._deadline_seconds, self._child.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            requests.write(message)
            requests.flush()
            outcome = pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.stop()
            raise ModelBusyError(self._stopped) from None
        finally:
            watchdog.cancel()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _start(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**_SETTINGS, **os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            # Ctrl-C is for the parent to handle. Not a new session: Linux shares the processor
            # equally between sessions, whatever the priority of the processes in them.
            process_group=0,
        )
