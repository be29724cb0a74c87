"""Why a job failed, for the terminal's user, who is also the one who can put it right."""

import logging

from rich.console import Console

from bot.adapters.terminal.render import literal

# Nobody waits for these, and their failure would be printed across the prompt.
_QUIET = ("measure", "rerun")


def show_job_errors() -> None:
    """Print the cause of each failed attempt on stderr, as well as logging it."""
    logging.getLogger("bot.jobs").addHandler(_Causes(logging.WARNING))


class _Causes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        cause, kind = getattr(record, "cause", None), getattr(record, "kind", None)
        if cause and kind not in _QUIET:
            Console(stderr=True).print(literal(cause, "yellow"), soft_wrap=True)
