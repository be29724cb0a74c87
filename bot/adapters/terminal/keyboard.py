"""The user's lines, from a keyboard or from a pipe."""

import asyncio
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future

from rich.console import Console

from bot.adapters.terminal.render import literal

ReadLine = Callable[[], Awaitable[str]]
"""Waits for the user's next line, and raises ``EOFError`` at the end of input."""

_PROMPT = "> "


class Keyboard:
    """A ``ReadLine`` with line editing."""

    def __init__(self) -> None:
        from prompt_toolkit import PromptSession

        self._session = PromptSession[str](
            f"\n{_PROMPT}", interrupt_exception=asyncio.CancelledError
        )

    async def __call__(self, draft: str = "") -> str:
        """Wait for a line, which begins as the draft."""
        return await self._session.prompt_async(default=draft)


def standard_input(console: Console) -> ReadLine:
    """Return a reader with line editing on a terminal, and a plain one on a pipe."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        return Keyboard()

    async def read_piped() -> str:
        line = (await next_line()).decode("utf-8-sig", errors="replace")
        if not line:
            raise EOFError
        # Whoever watches has not typed these lines, and would see half a conversation.
        if sys.stdout.isatty():
            console.print(literal(f"\n{_PROMPT}{line.strip()}"))
        return line

    return read_piped


async def next_line() -> bytes:
    """Read a line of standard input. At its end, return nothing."""
    # Ctrl-C must end the program in mid-read. At exit Python waits for an executor's threads,
    # and for the lock of a buffered reader, so this takes neither.
    line: Future[bytes] = Future()
    line.set_running_or_notify_cancel()

    def read() -> None:
        try:
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as stdin:
                line.set_result(stdin.readline())
        except OSError as error:
            line.set_exception(error)

    threading.Thread(target=read, daemon=True).start()
    return await asyncio.wrap_future(line)
