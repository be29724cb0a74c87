"""The process that reads one file from its input, and ends itself past a cap on time or memory."""

import json
import os
import sys
import threading
import time
from collections.abc import Callable

from bot.library.extraction.blocks import Block, UnreadableError

MAX_MEGABYTES = 250
OVER_THE_CAP = 3
"""The exit status."""

# Processor time, so that a busy machine refuses nothing. A PDF earns more with each page that it
# gets through, so that one which is stuck is refused at once.
_SECONDS = {"word": 10.0, "pdf": 1.0}
_SECONDS_A_PAGE = 0.04


def extract(kind: str, data: bytes, on_page: Callable[[], None] = lambda: None) -> list[Block]:
    """Read a file in this process."""
    # Here, so that a process loads only the library that it needs.
    if kind == "pdf":
        from bot.library.extraction.pdf import read_pdf
    else:
        from bot.library.extraction.word import read_word
    try:
        return read_pdf(data, on_page) if kind == "pdf" else read_word(data)
    except UnreadableError:
        raise
    except (MemoryError, RecursionError):
        raise UnreadableError("document.too_complex") from None
    except Exception:
        # A damaged file raises whatever the library runs into.
        raise UnreadableError("file.damaged") from None


class _Cap:
    """Watches from a thread, since neither macOS nor Windows has a working ``setrlimit``."""

    def __init__(self, seconds: float) -> None:
        self._deadline = time.process_time() + seconds

    def allow_a_page(self) -> None:
        self._deadline += _SECONDS_A_PAGE

    def watch(self) -> None:
        import psutil

        process = psutil.Process()
        while time.process_time() < self._deadline:
            if process.memory_info().rss > MAX_MEGABYTES * 2**20:
                break
            time.sleep(0.005)
        os._exit(OVER_THE_CAP)


def main() -> None:
    """Print the blocks, or the reason for refusing, as JSON."""
    kind, data = sys.argv[1], sys.stdin.buffer.read()
    cap = _Cap(_SECONDS[kind])
    threading.Thread(target=cap.watch, daemon=True).start()
    try:
        json.dump({"blocks": extract(kind, data, cap.allow_a_page)}, sys.stdout)
    except UnreadableError as error:
        json.dump({"key": error.key, "page": error.page}, sys.stdout)


if __name__ == "__main__":
    main()
