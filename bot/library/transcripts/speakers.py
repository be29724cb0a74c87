"""One person under two names, and what to tell a teacher when the speakers are in doubt."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.library.problems import Note
from bot.library.words import excerpt, fold

_MOST_LISTED = 10


class StrayLine(NamedTuple):
    """A line that may begin a turn, and was read as going on from the one above."""

    line: int
    text: str
    speaker: str


def other_names(graded: Collection[str], names: dict[str, str], order: Sequence[str]) -> set[str]:
    """Find “Ana Pérez” for “Ana” or the reverse, unless anything suggests that they are two.

    ``names`` gives each speaker's name by its key, and ``order`` the key of each turn's speaker.
    """
    pairs = [
        {short, full}
        for key in graded
        for other in names
        for short, full in ((key, other), (other, key))
        if full.startswith(f"{short} ") and _is_short_for(names[short], names[full])
    ]
    if len(pairs) != 1 or any({*turns} == pairs[0] for turns in pairwise(order)):
        return set()
    short = min(pairs[0], key=len)
    is_shared = sum(key.startswith(f"{short} ") for key in names) > 1
    return set() if is_shared else pairs[0]


def _is_short_for(short: str, full: str) -> bool:
    # Only a surname will do: “Student 2”, “Student B” and “Ana (mother)” may be someone else.
    last = full.split()[-1]
    is_surname = last[0].isupper() and len(last) > 1 and fold(last).replace(" ", "").isalpha()
    return is_surname and "(" not in full and fold(short) not in ("student", "estudiante")


def doubts(
    file: str, speakers: Sequence[tuple[str, bool]], strays: Sequence[StrayLine]
) -> Iterator[Note]:
    """Name the speakers unless there are plainly two. Each turn is a name and whether it counts."""
    turns = Counter(speakers)
    if len(turns) <= 2 and not strays:
        return
    listed = {
        side: _listed(
            [f"“{excerpt(name)}” ({n})" for (name, its), n in turns.items() if its == side]
        )
        for side in (True, False)
    }
    yield Note("library.transcript.speakers", name=file, graded=listed[True], others=listed[False])
    if len(turns) > 2:
        yield Note("library.transcript.check_speakers")
    for line, text, speaker in strays[:_MOST_LISTED]:
        words = {"text": excerpt(text, 40), "speaker": excerpt(speaker)}
        yield Note("library.transcript.stray", line=line, **words)


def _listed(names: Sequence[str]) -> str:
    return (", ".join(names[:_MOST_LISTED]) or "–") + ("…" if len(names) > _MOST_LISTED else "")
