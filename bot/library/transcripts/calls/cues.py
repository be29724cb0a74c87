"""The cues of a caption file: WebVTT, SRT or SBV.

Only their order matters here, so their times are not read. Caption libraries do read them, and
pass over the cues to which Teams gives a negative time.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.library.transcripts.source import TextLine

_SBV_TIME = r"\d{1,2}:\d\d:\d\d\.\d{1,3}"
TIMING = re.compile(rf"-?\d[-\d:.,]{{2,24}}\s{{0,4}}-->\s{{0,4}}-?\d|{_SBV_TIME}, ?{_SBV_TIME}$")
WEBEX_IDENTIFIER = re.compile(r'\d{1,6} "(?P<name>.{0,200})"(?: \((?P<account>\d{1,20})\))?')
_TEAMS_IDENTIFIER = re.compile(r"[\da-f]{6,8}[-/][-/\da-f]{3,50}")
_NOT_A_CUE = re.compile(r"(?:NOTE|WEBVTT)(?:\s|$)|(?:STYLE|REGION)$")


class Cue(NamedTuple):
    """The line above a timing, if there is one, and the lines of text below it."""

    identifier: str
    timing: str
    lines: list[TextLine]


def split_cues(lines: Sequence[TextLine]) -> list[Cue]:
    """Find the cues that have text, even where blank lines were added or lost."""
    starts = [index for index, line in enumerate(lines) if TIMING.match(line.text)]
    above = lines[starts[0] - 1].text if starts and starts[0] else ""
    numbered = above.isdigit()
    identifier = above if numbered or WEBEX_IDENTIFIER.fullmatch(above) else ""
    cues = []
    for start, end in pairwise([*starts, len(lines)]):
        body, following = list(lines[start + 1 : end]), ""
        if body and end < len(lines) and _ends_in_identifier(body, lines[end], numbered):
            following = body.pop().text
        notes = (n for n, line in enumerate(body) if line.after_gap and _NOT_A_CUE.match(line.text))
        if body := body[: next(notes, None)]:
            cues.append(Cue(identifier, lines[start].text, body))
        identifier = following
    return cues


def _ends_in_identifier(body: Sequence[TextLine], timing: TextLine, numbered: bool) -> bool:
    last = body[-1]
    if last.after_gap and not timing.after_gap:
        return True
    if last.text.isdigit():
        return numbered
    return any(each.fullmatch(last.text) for each in (WEBEX_IDENTIFIER, _TEAMS_IDENTIFIER))


def without_repeats(cues: Sequence[list[TextLine]]) -> list[list[TextLine]]:
    """Keep each word of live captions once: they grow word by word, and scroll line by line."""
    kept: list[list[TextLine]] = []
    rolled = 0
    for above, cue in pairwise([[], *cues]):
        shown = _lines_shown(above, cue)
        new = cue[shown:]
        grown = bool(above and new and new[0].text.startswith(f"{above[-1].text} "))
        if grown:
            kept[-1][-1] = new.pop(0)
        rolled += grown or bool(shown and new)
        if new:
            kept.append(new)
    # Elsewhere, a line that comes twice was said twice.
    return kept if rolled > max(2, len(cues) / 4) else list(cues)


def _lines_shown(above: Sequence[TextLine], cue: Sequence[TextLine]) -> int:
    """Count the lines at the top of a cue that were on the screen already."""
    old, new = [line.text for line in above[-4:]], [line.text for line in cue[:4]]
    for first in range(len(old)):
        *whole, last = old[first:]
        if new[: len(whole)] == whole and len(new) > len(whole):
            if new[len(whole)] == last:
                return len(whole) + 1
            if new[len(whole)].startswith(f"{last} "):
                return len(whole)
    return 0
