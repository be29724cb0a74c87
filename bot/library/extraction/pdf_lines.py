"""From a PDF's words to its lines, and from wrapped lines back to what was typed."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from bot.library.extraction.pdf_page import Box, Word, are_level
from bot.library.words import vocabulary

BROKEN = "\xad"
"""Stands for a hyphen at the end of a line, until `hyphen_mender` has seen the whole document."""

_TIME = re.compile(r"\d{1,3}(?::\d\d){1,2}")
_BROKEN_WORD = re.compile(rf"(?<![^\W\d])([^\W\d]+){BROKEN}(\w*)")
_BEFORE_HYPHEN = vocabulary(
    "self, well, non, half, x, open, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety"
)
_AFTER_HYPHEN = vocabulary("up, ups, off, old, year, term, time, ended, based, centred, centered")


@dataclass(frozen=True)
class Line:
    """Words side by side."""

    words: Sequence[Word]

    @cached_property
    def box(self) -> Box:
        """Return its extent, at the height of its middle word, since a bullet's may differ."""
        middle = self.words[len(self.words) // 2].box
        return Box(self.words[0].box.left, middle.top, self.words[-1].box.right, middle.bottom)

    @property
    def height(self) -> float:
        """Return the height of its letters."""
        return max(1.0, self.box.bottom - self.box.top)

    @cached_property
    def text(self) -> str:
        """Return its words. A PDF keeps only the width of a tab, or of the spaces before a time."""
        gaps = [after.box.left - word.box.right for word, after in pairwise(self.words)]
        # Spaces are wide throughout in justified text, and in a typewriter's font.
        space = max(0.2 * self.height, min(gaps) if len(gaps) > 1 else self._fixed_width)
        pieces = [self.words[0].text]
        for gap, word in zip(gaps, self.words[1:], strict=True):
            if gap > 1.7 * space and _TIME.fullmatch(word.text):
                pieces.append("  ")
            else:
                pieces.append("\t" if gap > max(2.3 * space, 0.7 * self.height) else " ")
            pieces.append(word.text)
        # A list's number may be so wide that it touches the text.
        return re.sub(r"^(\d{1,4}[.)])(?=[A-Z][a-z])", r"\1 ", "".join(pieces))

    @property
    def _fixed_width(self) -> float:
        """Return the width of each letter in a typewriter's font, and in any other font 0."""
        widths = [(word.box.right - word.box.left) / len(word.text) for word in self.words]
        return widths[0] if max(widths) - min(widths) < 0.002 * self.height else 0

    @property
    def is_artifact(self) -> bool:
        """Tell whether the file says that it is no part of the text."""
        return all(word.is_artifact for word in self.words)


def lines_of(words: Iterable[Word]) -> list[Line]:
    """Group words in the order in which they were drawn, which keeps columns apart."""
    groups: list[list[Word]] = []
    for word in words:
        last = groups[-1][-1] if groups else None
        if last and are_level(last.box, word.box) and word.box.left > last.box.left:
            groups[-1].append(word)
        else:
            groups.append([word])
    return [Line(group) for group in groups]


def step(above: Line, below: Line) -> float:
    """Return how far down the next line is, in heights of a line."""
    return (below.box.top - above.box.bottom) / max(above.height, below.height) + 1


def is_full(line: Line, following: Line, room: float) -> bool:
    """Tell whether the next line's first word would not have fitted in the room after this line."""
    first = following.words[0].box
    return first.right - first.left + line.height / 2 > room


def run_on(text: str, following: str) -> str:
    """Join a wrapped line to the one before."""
    if ends_in_hyphen(text):
        return text[:-1] + (BROKEN if following[0].islower() else "-") + following
    return text + ("" if re.search(r"\d-$", text[-2:]) else " ") + following


def ends_in_hyphen(text: str) -> bool:
    """Tell whether a line stops in the middle of a word."""
    return text.endswith("-") and text[-2:-1].isalpha()


def hyphen_mender(document: str) -> Callable[[str], str]:
    """Return what settles `BROKEN`, as in “follow-up” and “exhaust-ing”, by the whole text."""
    document = document.lower()
    known = Counter(re.findall(rf"[\w{BROKEN}]+", document))
    compounds = Counter(re.findall(r"\b(?=(\w+-\w+))", document))
    # Where words are never split, few of the hyphens happen to fall at the end of a line.
    splits_words = 3 * document.count(BROKEN) >= compounds.total()

    def mended(found: re.Match[str]) -> str:
        head, tail = found[1].lower(), found[2].lower()
        as_compound, as_one = compounds[f"{head}-{tail}"], known[head + tail]
        if as_compound or as_one:
            keep = as_compound > as_one
        else:
            keep = head in _BEFORE_HYPHEN or tail in _AFTER_HYPHEN or not splits_words
        return found[1] + "-" * keep + found[2]

    return lambda text: (
        _BROKEN_WORD.sub(mended, text).replace(BROKEN, "") if BROKEN in text else text
    )
