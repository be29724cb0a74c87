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
_UNSEEN = re.compile("[\ufeff\ufffc\u200e\u200f\u2066-\u2069]|\x1b\\[[\\d;]{0,20}m")
# What an editor of Markdown makes of a heading: bold, a title, or links to the app.
_MARKDOWN = (
    (re.compile(r"\[([^\[\]]{1,80})\]\(https://[\w.-]+\.slack\.com/team/\w+\)"), r"\1"),
    (re.compile(r"(\d:\d\d.{0,6}\])\(https://[\w.-]+\.slack\.com/archives/\S+\)$"), r"\1"),
    (re.compile(r"^(?:#{2,3} )?(.{1,150}?) ?[_*]—[_*] ?(?=.{0,30}\d:\d\d)"), r"\1 — "),
    (re.compile(r"^\*\*(?=.{1,150}\d:\d\d.{0,9}$)(.+)\*\*"), r"\1"),
)
_MAY_BE_MARKDOWN = re.compile(r"\]\(|[_*][—*]")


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
    """Tell a chat from notes with dated headings, and from typed text that quotes a chat."""
    if len(headings) < 2:
        return False
    filled = [heading.author for heading, body in split(lines, headings) if body]
    is_short_chat = headings[0].start == 0 and len(filled) == len(headings) < 4
    if len(set(filled)) == len(filled) and not is_short_chat:
        return False
    return not _is_typed(lines, headings)


def _is_typed(lines: Sequence[TextLine], headings: Sequence[Heading]) -> bool:
    """Look for ``Name: text`` that takes turns, from above the first heading or under each."""
    marked = {index for each in headings for index in range(each.start, each.end)}
    labels = {
        index: label.name
        for index, line in enumerate(lines)
        if index not in marked and (label := read_label(line.text))
    }
    openings = {each.end for each in headings}
    uses = Counter(labels.values())
    turns = {index for index, name in labels.items() if uses[name] > 1}
    if len({labels[index] for index in turns}) < 2:
        return False
    is_sectioned = openings <= turns and len(turns) >= 2 * len(openings)
    return is_sectioned or min(turns) < headings[0].start


def _lines(text: str) -> list[TextLine]:
    lines, after_gap = [], True
    for number, raw in enumerate(_SPACES.sub(" ", _UNSEEN.sub("", text)).split("\n"), start=1):
        if stripped := raw.strip():
            for markup, plain in _MARKDOWN if _MAY_BE_MARKDOWN.search(stripped) else ():
                stripped = markup.sub(plain, stripped)
            lines.append(TextLine(number, stripped, after_gap, raw[0].isspace()))
        after_gap = not stripped
    return lines
