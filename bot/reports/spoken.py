"""Which turns were spoken, and what their student corrected."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.i18n import Translator
from grading.transcript import Turn


@dataclass(frozen=True)
class Spoken:
    """A message that was spoken, with the number of the turn that it is in."""

    turn: int
    versions: tuple[Turn, ...] = ()
    """If it was corrected: what was heard, and then each correction."""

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
