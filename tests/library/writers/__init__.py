"""Conversations written out as each app writes them. Every module here lists its `WRITERS`."""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

Turns = list[tuple[str, str]]


@dataclass(frozen=True)
class Writer:
    file: str
    """A name with the usual suffix, and unlike any other writer's."""
    write: Callable[[Turns], str | bytes]
    """From each turn's speaker and text to the file."""
    allows: Callable[[str], bool] = lambda name: True
    """Whether the app lets someone have this name, and writes it unchanged."""
    is_slow: bool = False

    def data(self, turns):
        written = self.write(turns)
        return written.encode() if isinstance(written, str) else written


def all_writers():
    names = (f"{__name__}.{each.name}" for each in pkgutil.iter_modules(__path__))
    return [each for name in names for each in importlib.import_module(name).WRITERS]


def sides(turns):
    """Return each side's words, with its neighbouring turns as one."""
    runs = groupby(turns, lambda turn: turn[0])
    return [(side, " ".join(text for _, text in run).split()) for side, run in runs]
