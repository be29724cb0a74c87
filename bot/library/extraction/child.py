"""The process that reads one file from its input, and ends itself past a cap on time or memory."""

import json
import os
import sys
import threading
import time
from collections.abc import Callable

from bot.library.extraction.blocks import Block, UnreadableError

MAX_MEGABYTES = 200
OVER_THE_CAP = 3
"""The exit status."""

# Processor time, so that a busy machine refuses nothing. A PDF earns more with each page that it
# gets through, so that one which is stuck is refused at once.
_SECONDS = {"word": 10.0, "pdf": 0.8}


def extract(kind: str, data: bytes, allow: Callable[[float], None] = lambda _: None) -> list[Block]:
    """Read a file in this process. ``allow`` is told of the seconds that it has earned."""
    # Here, so that a process loads only the library that it needs.
    if kind == "pdf":
        from bot.library.extraction.pdf import read_pdf
    else:
        from bot.library.extraction.word import read_word
    allow(_SECONDS[kind])
    try:
        return read_pdf(data, allow) if kind == "pdf" else read_word(data)
    except UnreadableError:
        raise
    except (MemoryError, RecursionError):
        raise UnreadableError("document.too_complex") from None
    except Exception:
        # A damaged file raises whatever the library runs into.
        raise UnreadableError("file.damaged") from None


class _Cap:
    """Watches from a thread, since neither macOS nor Windows enforces a limit by ``setrlimit``."""

    def __init__(self) -> None:
        self._deadline: float | None = None

    def allow(self, seconds: float) -> None:
        """Start the clock, or put the deadline off."""
        self._deadline = (self._deadline or time.process_time()) + seconds

    def watch(self, memory: Callable[[], int]) -> None:
        while memory() < MAX_MEGABYTES * 2**20:
            if self._deadline and time.process_time() > self._deadline:
                break
            time.sleep(0.005)
        os._exit(OVER_THE_CAP)


def main() -> None:
    """Print the blocks, or the reason for refusing, as JSON."""
    import psutil

    kind, data = sys.argv[1], sys.stdin.buffer.read()
    cap, process = _Cap(), psutil.Process()
    threading.Thread(
        target=cap.watch, args=[lambda: process.memory_info().rss], daemon=True
    ).start()
    try:
        answer = json.dumps({"blocks": extract(kind, data, cap.allow)})
    except UnreadableError as error:
        answer = json.dumps({"key": error.key, "page": error.page})
    sys.stdout.write(answer)


if __name__ == "__main__":
    main()
