"""Layouts that put a heading, with a name and a time, on the line above each speech."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.library.transcripts.calls.prefixes import (
    LONGEST_NAME,
    reads_as_speech,
    split_prefix,
    typed_turns,
)
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation, Speech
from bot.library.transcripts.labels import CLOCK, looks_like_name, read_label
from bot.library.transcripts.source import Source, TextLine

NAME = rf"(?P<name>\S(?:.{{0,{LONGEST_NAME}}}?\S)??)"
ELAPSED = r"\d{1,3}:\d\d(?::\d\d)?"

_LONGEST_HEADING = LONGEST_NAME + 60
_TOP = 200
_DATE = re.compile(r"\b(?:19|20)\d\d\b.{0,3}$|\d[/.-]\d{1,2}[/.-]\d|\d/\d|\d:\d\d")
_BEFORE_A_TIME = re.compile(r"\b(?:at|by|until|till|around|about|from|is|las?)$|:(?:\s|$)")


@dataclass(frozen=True)
class Layout:
    """What one app's headings look like, and what else it writes."""

    heading: str
    """A pattern for the whole line, with a group `name`."""
    retyped: str = "(?!)"
    """A heading that has lost its spacing or its brackets, and so could also be speech."""
    nameless: str = rf"[\[(]?{CLOCK}[\])]?"
    """A heading with a time alone."""
    nameless_goes_on: bool = False
    notice: str = "(?!)"
    end: str = "(?!)"
    """The line below which nothing is speech."""

    def recognises(self, source: Source) -> bool:
        """Tell whether the top of a file names its speakers in these headings."""
        top = source.lines[:_TOP]
        names = [index for index, name in self._names(top).items() if name]
        exact = sum(bool(_match(self.heading, top[index])) for index in names)
        # A retyped heading is no mark of this layout, unless the layout has no other kind.
        has_marks = 2 * exact >= len(names) or self.heading == "(?!)"
        return has_marks and are_headings(top, names)

    def read(self, source: Source) -> list[Conversation]:
        """Give each paragraph to the speaker in its heading, and leave out what is above them."""
        lines = source.lines
        names = self._names(lines)
        ends = (
            index
            for index in range(len(lines))
            if index - 1 not in names and _match(self.end, lines[index])
        )
        named = {
            index: name or UNKNOWN_SPEAKER
            for index, name in names.items()
            if name or not self.nameless_goes_on
        }
        kept = [line._replace(text="") if n in names else line for n, line in enumerate(lines)]
        speeches = speeches_under(kept[: next(ends, None)], named, self.notice)
        return [Conversation.between_accounts(source.name, speeches)]

    def _names(self, lines: Sequence[TextLine]) -> dict[int, str]:
        """Return the name in each heading, which may be empty, by the heading's place."""
        exact = {n: m["name"] for n, line in enumerate(lines) if (m := _match(self.heading, line))}
        known = set(exact.values())
        names: dict[int, str] = {}
        for index, line in enumerate(lines):
            # Right under a heading, “10:30” and “Come back tomorrow 10:30” are speech.
            expected = index - 1 not in names
            if index in exact:
                names[index] = exact[index]
            elif _match(self.nameless, line):
                # Above the first heading, any time but the start is a date's or a duration.
                if expected and (names or line.text.startswith(("0:", "00:00"))):
                    names[index] = ""
            elif (match := _match(self.retyped, line)) and (
                match["name"] in known or _may_be_name(match["name"], expected)
            ):
                names[index] = match["name"]
                known.add(match["name"])
        return names


def _match(pattern: str, line: TextLine) -> re.Match[str] | None:
    return re.fullmatch(pattern, line.text) if len(line.text) <= _LONGEST_HEADING else None


def _may_be_name(name: str, expected: bool) -> bool:
    if _DATE.search(name) or _BEFORE_A_TIME.search(name) or reads_as_speech(name):
        return False
    return expected or (name.istitle() and looks_like_name(name))


def are_headings(lines: Sequence[TextLine], places: Sequence[int]) -> bool:
    """Tell whether some lines head the speeches, and do not just stand among typed turns."""
    if not places:
        return False
    headings = set(places)
    with_speech = sum(index + 1 not in headings for index in places)
    labels = (
        read_label(lines[index].text)
        for index in range(places[0], len(lines))
        if index not in headings and index - 1 not in headings
    )
    typed = typed_turns(lines[: places[0]])
    typed += sum(looks_like_name(label.name) for label in labels if label)
    alone = len(places) == 1 and typed_turns(lines) > 1
    return 2 * with_speech > len(places) > typed and not alone


def are_names(texts: Sequence[str]) -> bool:
    """Tell whether the lines above some times are names, and not the ends of speeches."""
    likely = sum(
        count
        for text, count in Counter(texts).items()
        if text != UNKNOWN_SPEAKER and not split_prefix(text).name
        if count > 1 or (looks_like_name(text) and not text.endswith((".", "?", "!")))
    )
    return 2 * likely >= len(texts) > 1


def speeches_under(
    lines: Sequence[TextLine], names: Mapping[int, str], notice: str
) -> Iterator[Speech]:
    """Give each line to the heading above it. ``names`` has each heading's last line.

    A notice right under a heading was said, unless it is about one of the speakers.
    """
    speaker, known = None, set(names.values())
    for index, line in enumerate(lines):
        if index in names:
            speaker = names[index]
        elif speaker:
            match = _match(notice, line)
            if not match or (index - 1 in names and match.groupdict().get("name") not in known):
                yield Speech(speaker, line.text, line.number)
