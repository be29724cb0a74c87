"""Text in which a heading, of one line or several, stands above each message."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.library.transcripts.chats.messages import Account
from bot.library.transcripts.labels import read_label
from bot.library.transcripts.source import Source, TextLine

_TOP_CHARACTERS = 30_000
# Slack pads with no-break spaces and leaves a placeholder where a picture was.
_SPACES = re.compile("[\u00a0\u2009\u202f]")
_UNSEEN = re.compile("[\ufeff\ufffc\u200e\u200f\u2066-\u2069]")


class Heading(NamedTuple):
    """The lines from ``start`` up to ``end``, which say whose message follows."""

    start: int
    end: int
    author: Account


def top_of(source: Source) -> list[TextLine]:
    """Return enough lines to know a layout by."""
    return _lines(source.text[:_TOP_CHARACTERS])


def lines_in(source: Source) -> list[TextLine]:
    """Return the lines as `Source` does, but keep its rules: someone may be called ``***``."""
    return _lines(source.text) if source.lines else []


def split(
    lines: Sequence[TextLine], headings: Sequence[Heading]
) -> Iterator[tuple[Heading, Sequence[TextLine]]]:
    """Pair each heading with the lines under it. Whatever is above the first is a title."""
    starts = [*(each.start for each in headings), len(lines)]
    for heading, (_, end) in zip(headings, pairwise(starts), strict=True):
        yield heading, lines[heading.end : end]


def is_laid_out(lines: Sequence[TextLine], headings: Sequence[Heading]) -> bool:
    """Tell a chat from typed ``Name: text`` that quotes one, or has a dated title."""
    taken = {index for each in headings for index in range(each.start, each.end + 1)}
    rest = (line.text for index, line in enumerate(lines) if index not in taken)
    labels = Counter(label.name for text in rest if (label := read_label(text)))
    typed = [count for count in labels.values() if count > 1]
    return len(headings) > 1 and (len(typed) < 2 or sum(typed) < len(headings))


def _lines(text: str) -> list[TextLine]:
    lines, after_gap = [], True
    for number, raw in enumerate(_SPACES.sub(" ", _UNSEEN.sub("", text)).split("\n"), start=1):
        if stripped := raw.strip():
            lines.append(TextLine(number, stripped, after_gap, raw[0].isspace()))
        after_gap = not stripped
    return lines
