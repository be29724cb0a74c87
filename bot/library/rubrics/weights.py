"""A criterion's weight, as teachers write it in a cell of its own or beside the name."""

import re

from bot.library.rubrics.points import NUMBER, UNIT
from bot.library.tables import read_number

_BEFORE = r"(?:\b(?:weight|weighting|max|peso|ponderación|valor)\b[.:=]? ?|\bx ?|× ?|(?<!\d)/ ?)"
_AFTER = rf"(?: ?(?:%|x\b|×|{UNIT}))"
_WEIGHT = rf"(?:{_BEFORE}({NUMBER}){_AFTER}?|({NUMBER}){_AFTER})"
# In brackets anywhere, or else at the end of a line or the start of the name.
_IN_TITLE = re.compile(
    rf"[(\[]{_WEIGHT}[)\]]|{_WEIGHT} ?$|\A({NUMBER}) ?%", re.IGNORECASE | re.MULTILINE
)
_ALONE = re.compile(_WEIGHT, re.IGNORECASE)
_SEARCHED = 200


def split_weight(title: str) -> tuple[str, float | None]:
    """Take the weight from a name such as ``Empathy (30%)``, ``Empathy x2`` or ``Empathy /20``."""
    if not (match := _IN_TITLE.search(title.replace("\xa0", " "), 0, _SEARCHED)):
        return title, None
    parts = (title[: match.start()], title[match.end() :])
    name = ": ".join(filter(None, (part.strip(" \n-–—:,") for part in parts)))
    return name, read_number(next(filter(None, match.groups())))


def without_unit(cell: str) -> str:
    """Reduce ``30 %`` or ``30 pts`` to the number, and leave anything else as it is."""
    match = _ALONE.fullmatch(cell.replace("\xa0", " ")) if len(cell) < _SEARCHED else None
    return match[1] or match[2] if match else cell
