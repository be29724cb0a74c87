"""Which turns were spoken, and what their student corrected."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from bot.i18n import Translator
from bot.library.words import fold
from grading.transcript import Turn

MISHEARD_WORDS = 5
"""A recogniser seldom gets more words than this wrong in a row."""


@dataclass(frozen=True)
class Spoken:
    """A message that was spoken, with the number of the turn that it is in."""

    turn: int
    versions: tuple[Turn, ...] = ()
    """If it was corrected: what was heard, and then each correction."""

    @property
    def is_rewritten(self) -> bool:
        """Tell whether it has changed by more than a mishearing would explain."""
        if not self.versions:
            return False
        ends = (self.versions[0].text, self.versions[-1].text)
        heard, graded = (fold(each, longest=len(each)).split() for each in ends)
        steps = SequenceMatcher(None, heard, graded, autojunk=False).get_opcodes()
        runs = [max(j - i, n - m) for kind, i, j, m, n in steps if kind != "equal"]
        is_mostly_new = sum(runs) > max(2, max(len(heard), len(graded)) / 2)
        return is_mostly_new or max(runs, default=0) > MISHEARD_WORDS

    def labelled(self, t: Translator) -> Iterator[tuple[str, str]]:
        """Yield each version's label and words."""
        for index, each in enumerate(self.versions):
            yield t("report.spoken.corrected_to" if index else "report.spoken.heard"), each.text


def spoken_remarks(spoken: Sequence[Spoken], t: Translator) -> list[str]:
    """Name the turns that were spoken, and those that were corrected."""
    lines = []
    for phrase, which in (("turns", spoken), ("corrected", [e for e in spoken if e.versions])):
        if turns := [str(turn) for turn in sorted({each.turn for each in which})]:
            lines.append(t(f"report.spoken.{phrase}", count=len(turns), turns=", ".join(turns)))
    return lines
