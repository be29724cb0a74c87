"""The level that a cell of a score sheet gives, in numbers or in words."""

import re
from collections import defaultdict

from bot.library.headings import words_of
from bot.library.tables import read_number
from bot.library.words import fold, vocabulary
from grading.rubric import Criterion

# “No details” is Canvas's rating for a criterion that has none.
_BLANK = vocabulary("na, n/a, nan, null, none, excused, exento, no details, sin detalles")
_DASHES = re.compile("[-–—]*")
_NOT_DONE = vocabulary("not done, no hecho")
_NO = vocabulary("no, false, falso")
_YES = vocabulary("yes, sí, true, verdadero, done, hecho")
_NUMBER = r"(-?\d{1,4}(?:[.,]\d{1,4})?)"
_OUT_OF = re.compile(rf"{_NUMBER} ?(?:/|out of|of|de|sobre) ?{_NUMBER}")
# As a form's choices are written: “3 - Good”, “Good (3)”, “Level 3”, “3 points”.
_LABELLED = (
    re.compile(rf"(?:level |nivel )?{_NUMBER}(?: ?(?:pts?|points?|puntos?))?"),
    re.compile(rf"(?:level |nivel )?{_NUMBER} ?[-–—:.=()] ?[^\W\d].*", re.DOTALL),
    re.compile(rf"\D+\({_NUMBER}(?: ?(?:pts?|points?|puntos?))?\)"),
)
_END_OF_NAME = re.compile(r"[:.\n(]| [-–—] ")


class Levels:
    """Reads the cells of one criterion."""

    def __init__(self, criterion: Criterion) -> None:
        self.criterion = criterion
        fitting, whole = defaultdict(set), defaultdict(set)
        for level, descriptor in criterion.levels.items():
            # Ratings with equal points were imported as one level.
            for rating in descriptor.split(" / "):
                for name in (_END_OF_NAME.split(rating)[0], rating.partition(": ")[0]):
                    fitting[_plain(name)].add(level)
            whole[_plain(descriptor)].add(level)
        self._named = dict.fromkeys(_NOT_DONE, criterion.lowest_level)
        # Of a fault to avoid, “yes” could mean either that it was avoided or that it was not.
        if criterion.checklist and not criterion.restraint:
            self._named |= dict.fromkeys(_NO, criterion.lowest_level)
            self._named |= dict.fromkeys(_YES, criterion.top_level)
        self._named |= {name: min(n) for name, n in (fitting | whole).items() if len(n) == 1}
        self._named.pop("", None)

    def is_blank(self, cell: str) -> bool:
        """Tell whether a cell says that there is no score."""
        if cell.isdecimal():
            return False
        is_empty = bool(_DASHES.fullmatch(cell)) or fold(cell) in _BLANK
        return is_empty and self.named(cell) is None

    def named(self, cell: str) -> float | None:
        """Return the level whose descriptor, or the name at its start, is in the cell."""
        return self._named.get(_plain(cell)) if read_number(cell) is None else None

    def read(self, cell: str) -> float | None:
        """Return the level that a cell gives in any way, or None if it gives none."""
        if (level := self.named(cell)) is not None:
            return level
        cell = cell.casefold()
        if share := _OUT_OF.fullmatch(cell):
            cell = share[1] if read_number(share[2]) == self.criterion.top_level else ""
        elif labelled := next(filter(None, (each.fullmatch(cell) for each in _LABELLED)), None):
            cell = labelled[1]
        number = read_number(cell)
        return number if number in self.criterion.levels else None


def _plain(text: str) -> str:
    return " ".join(words_of(text))
