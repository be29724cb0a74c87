"""Refusals, which are explained to a person, and faults, which are logged."""

import logging
import secrets
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.i18n import Translator

log = logging.getLogger(__name__)


class RefusalError(Exception):
    """Something that cannot be done, with the phrase that says why and what to do next."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def explain(self, t: Translator) -> str:
        """Put the refusal into words. They can hold a user's text, so they are never logged."""
        return t(self.key, **self.values)


def log_fault(error: BaseException) -> str:
    """Log the error's type and where it arose, and return a reference to show the user.

    Never its message, which could hold a token or a transcript.
    """
    reference = secrets.token_hex(4)
    frames = traceback.extract_tb(error.__traceback__)
    path = " > ".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames[-12:])
    log.error("unexpected %s at %s, reference %s", type(error).__name__, path, reference)
    return reference


@contextmanager
def log_errors() -> Iterator[None]:
    """Log a fault, and go on."""
    try:
        yield
    except Exception as error:
        log_fault(error)
