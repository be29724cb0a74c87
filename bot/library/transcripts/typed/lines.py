"""The lines of typed text, each with the label that it begins with, if any."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.library.transcripts.labels import SENTENCE_END, STAMP, Label, bare, read_label
from bot.library.transcripts.names import name_key
from bot.library.transcripts.source import TextLine
from bot.library.transcripts.typed.label_kinds import kind_of_label

_LEADING_STAMP = re.compile(rf"(?=[\[(]){STAMP}\s*|{STAMP}$")
_NAME = r"(?P<name>[^\W\d][^:\[\]<>\t]{0,39}?)"
_OTHER_STYLES = [
    re.compile(rf"(?:{STAMP}\s)?[*_]{{0,2}}{style}")
    for style in (
        rf"{_NAME}[*_]{{0,2}}(?:\s?[-–—]{{1,2}}\s|\.[-–—]|;\s)",
        r"(?P<name>[QA]|[A-ZÁÉÍÓÚÑ]{3,20})\.\s",
        rf"{_NAME}[*_]{{0,2}}\t",
        rf"[\[<]{_NAME}[\]>][*_]{{0,2}}\s",
        rf"{_NAME}(?<![.,!?])[*_]{{0,2}}$",
    )
]
_RUN_ON = re.compile(r"(?<=[.!?…])\s{1,4}(?=((?:Dra?\. )?[^\s:.!?][^:.!?]{0,39}):\s)")
# “C1”, “Chaplain 1”, “1 Ana” and “Ana said”
_AFFIXED = re.compile(r"(?:\d{1,4}\s+)?(\D+?)(?:[ .-]?\d{1,4}| said| dijo)?")
# Frames in Premiere, and tenths of a second in f4.
_TIMECODE = re.compile(r"^(?:\d\d[:;]){3}\d\d - (?:\d\d[:;]){3}\d\d$|\s?#\d\d:\d\d:\d\d-\d#")
_SKILL_NOTE = re.compile(
    r"\W{0,3}(?:(?:micro-?)?skills?(?: used)?|techniques? used|habilidad|técnica utilizada)\**:",
    re.IGNORECASE,
)
_FEWEST_NUMBERED = 3
_SHORTEST_WRAPPED = 50
_LONGER_THAN_WRAPPED = 200
_LINES_SAMPLED = 500

_Labelled = tuple[TextLine, Label | None]


@dataclass(frozen=True)
class Line:
    """A line, and how it stands to the one above."""

    number: int
    text: str
    label: Label | None
    after_gap: bool
    indented: bool
    above: str

    @property
    def words(self) -> str:
        """Return the text without a leading time."""
        return self.text[stamp.end() :] if (stamp := _LEADING_STAMP.match(self.text)) else self.text

    @property
    def mid_sentence(self) -> bool:
        """Tell whether the line above left a sentence open."""
        return not self.after_gap and not self.above.endswith(SENTENCE_END)

    @property
    def is_wrapped(self) -> bool:
        """Tell whether the line above seems to have run out of room."""
        return self.mid_sentence and len(self.above) >= _SHORTEST_WRAPPED

    @property
    def begins_paragraph(self) -> bool:
        """Go by length too, since a word processor leaves no blank line between paragraphs."""
        return self.after_gap or len(self.text) > _LONGER_THAN_WRAPPED


def labelled(lines: Sequence[TextLine]) -> list[Line]:
    """Read each line's label, in whichever style the file names its speakers."""
    untimed = (each._replace(text=_TIMECODE.sub("", each.text)) for each in lines)
    lines = [each for each in untimed if each.text and not _SKILL_NOTE.match(each.text)]
    styles = [read_label, *map(_reader, _OTHER_STYLES)]
    style = max(styles, key=lambda each: _exchanges([each(e.text) for e in lines[:_LINES_SAMPLED]]))
    parts = list(zip(lines, _without_affixes([style(e.text) for e in lines]), strict=True))
    if style is read_label:
        parts = list(_split_run_ons(parts))
    aboves = ["", *(each.text for each, _ in parts)]
    return [
        Line(each.number, each.text, label, each.after_gap, each.indented, above)
        for (each, label), above in zip(parts, aboves, strict=False)
    ]


def _reader(style: re.Pattern[str]) -> Callable[[str], Label | None]:
    def read(text: str) -> Label | None:
        if not (match := style.match(text)) or kind_of_label(match["name"]) == "prose":
            return None
        return Label(match["name"].strip(" *_"), text[match.end() :].strip(), timed=False)

    return read


def _exchanges(labels: Sequence[Label | None]) -> int:
    """Count the lines of the two commonest names, if they are enough to show a habit."""
    names = (bare(each.name) for each in labels if each)
    count = sum(lines for _, lines in Counter(map(name_key, names)).most_common(2))
    return count if count > 2 else 0


def _without_affixes(labels: Sequence[Label | None]) -> Sequence[Label | None]:
    """Take off “said”, and a number that counts turns. One that comes back is part of a name."""
    names = [each.name for each in labels if each]
    stems = {e: m[1] for e in names if (m := _AFFIXED.fullmatch(e)) and m[1] != e}
    affixed = [each for each in names if each in stems]
    numbered = [each for each in affixed if any(map(str.isdigit, each))]
    often = sum(count >= _FEWEST_NUMBERED for count in Counter(map(stems.get, affixed)).values())
    # Allow for a slip in counting.
    if often < 2 or 2 * len(affixed) <= len(names) or len(set(numbered)) < 0.8 * len(numbered):
        return labels
    return [each and each._replace(name=stems.get(each.name, each.name)) for each in labels]


def _split_run_ons(lines: Sequence[_Labelled]) -> Iterator[_Labelled]:
    """Part turns that share a line, as they do once a paste has lost its line breaks."""
    names = {name_key(label.name) for _, label in lines if label}

    def is_speaker(name: str) -> bool:
        kind = kind_of_label(name)
        is_known = name_key(name) in names or len(names) == 1
        return not name[0].islower() and (kind == "role" or (kind != "prose" and is_known))

    for line, first in lines:
        start = len(line.text) - len(first.text) if first else 0
        cuts = [each.end() for each in _RUN_ON.finditer(line.text, start) if is_speaker(each[1])]
        for begin, end in pairwise([0, *cuts, len(line.text)]):
            text = line.text[begin:end].rstrip()
            yield line._replace(text=text), read_label(text) if cuts else first
