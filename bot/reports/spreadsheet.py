"""CSV that a spreadsheet opens with its accents intact, and in which it runs nothing."""

import csv
import io
import re
from collections.abc import Iterable

Cell = str | float | None

# Where lists are separated by semicolons, Excel also starts a cell after each one of those.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")


def spreadsheet(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Write rows, the header among them. ``None`` is an empty cell, and numbers stay numbers."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows([_inert(cell) for cell in row] for row in rows)
    # Without the byte order mark, Excel reads the file in the system's legacy encoding.
    return sheet.getvalue().encode("utf-8-sig", errors="replace")


def is_escaped(text: str) -> bool:
    """Tell whether a text is changed when it is written, because it could be run."""
    return _FORMULA.search(text) is not None


def _inert(cell: Cell) -> Cell:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
