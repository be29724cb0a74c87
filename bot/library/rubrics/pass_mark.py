"""A sheet's “Pass mark” line, as a number out of 100."""

import math
import re
from dataclasses import replace

from bot.library.rubrics.points import NUMBER, UNIT
from bot.library.tables import TableRow, read_number

_NAME = (
    r"(?:(?:minimum|overall|station) )?"
    r"(?:pass(?:ing)?[ -]?(?:mark|score|grade|threshold|standard)|cut[ -]?(?:off )?score"
    r"|(?:nota|punto|puntuaci[oó]n|puntaje|calificaci[oó]n) "
    r"(?:de (?:corte|aprobado|aprobaci[oó]n)|para aprobar|m[ií]nim[ao]|aprobatori[ao])"
    r"|m[ií]nimo para aprobar|(?:pass|aprobado)(?=: ?\d))\b"
)
_OPENS_CELL = re.compile(_NAME, re.IGNORECASE)
_IN_LINE = re.compile(rf"(?:^|[(.,;|–—-] ?){_NAME}", re.IGNORECASE)
_PERCENT = re.compile(rf"({NUMBER}) ?(?:%|per ?cent|por ciento)", re.IGNORECASE)
_SHARE = re.compile(rf"({NUMBER}) ?(?:{UNIT} )?(?:/|out of|of|de|sobre) ?({NUMBER})", re.IGNORECASE)
_MARKS = re.compile(rf"\d ?{UNIT}", re.IGNORECASE)
_LOWEST_LIKELY = 30
"""So a bare 12 on a sheet of 20 marks is 12 marks, and not 12%."""


def read_pass_mark(text: str, marks: float | None) -> float | None:
    """Return the only likely reading, if there is one. ``marks`` is the sheet's total."""
    readings = _readings(text, marks)
    # A sheet that gives both, as in “2/3 (67%)”, has rounded the percentage.
    if not readings or max(readings) - min(readings) >= 1 or not 1 <= readings[0] <= 100:
        return None
    # Rounded down, so that exactly the stated marks pass.
    return math.floor(round(readings[0] * 100, 6)) / 100


def _readings(text: str, marks: float | None) -> list[float]:
    shares = [(_number(part), _number(whole)) for part, whole in _SHARE.findall(text)]
    stated = [100 * part / whole if whole else 0 for part, whole in shares]
    stated += map(_number, _PERCENT.findall(text))
    bare = re.findall(NUMBER, _PERCENT.sub("", _SHARE.sub("", text)))
    if stated or len(bare) != 1:
        return stated
    number = _number(bare[0])
    as_marks = [100 * number / marks] if marks else []
    if _MARKS.search(text):
        return as_marks
    return [each for each in (*as_marks, number) if _LOWEST_LIKELY <= each <= 100]


def split_pass_mark(row: TableRow) -> tuple[TableRow, str]:
    """Split a row into what stands before a pass mark, such as a title, and the mark's words."""
    filled = [
        (column, " ".join(cell[:300].split())) for column, cell in enumerate(row.cells) if cell
    ]
    for position, (column, cell) in enumerate(filled):
        if match := (_IN_LINE.search if len(filled) == 1 else _OPENS_CELL.match)(cell):
            text = " ".join([cell[match.start() :], *(each for _, each in filled[position + 1 :])])
            # Otherwise it is the heading of a column, or a descriptor among others.
            if position == 0 or (len(filled) - position <= 2 and re.search(r"\d", text)):
                before = (*row.cells[:column], cell[: match.start()].strip())
                return replace(row, cells=before), text.lstrip("(.,;|–—- ")
    return row, ""


def _number(text: str) -> float:
    return read_number(text) or 0
