"""Why a job failed, for the terminal's user, who is also the one who can put it right."""

import logging

from rich.console import Console

from bot.adapters.terminal.render import literal

# Nobody waits for these, and their failure would be printed across the prompt.
_QUIET = ("measure", "rerun")


def show_job_errors() -> None:
    """Print the cause of a failed attempt on stderr, as well as logging it."""
    logging.getLogger("bot.jobs").addHandler(_Causes(logging.WARNING))


class _Causes(logging.Handler):
    _latest: tuple[object, object] | None = None

    def emit(self, record: logging.LogRecord) -> None:
        cause, kind = getattr(record, "cause", None), getattr(record, "kind", None)
        # A job that is retried says the same each time.
        said = (getattr(record, "job", None), cause)
        if cause and kind not in _QUIET and said != self._latest:
            self._latest = said
            Console(stderr=True).print(literal(cause, "yellow"), soft_wrap=True)
