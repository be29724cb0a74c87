"""What is taken from a Word or PDF file: lines, text boxes and tables, in reading order."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

MAX_CHARACTERS = 500_000
"""Word's spaces are not counted, which leaves room for the longest transcript's names and times."""
MAX_PAGES = 300

# Fonts such as Wingdings keep their bullets and tick boxes in Unicode's private area.
_SYMBOLS = {"•": "\uf0b7\uf0a7\uf0d8\uf076", "☐": "\uf0a8\uf06f\uf071\uf072\uf0a3"}
_SYMBOLS |= {"✓": "\uf0fc", "☑": "\uf0fe", "✗": "\uf0fb", "☒": "\uf0fd\uf078", " ": "\xa0"}
_PLAIN = str.maketrans(
    {symbol: plain for plain, symbols in _SYMBOLS.items() for symbol in symbols}
    | dict(zip("ﬀﬁﬂﬃﬄﬅﬆ", ["ff", "fi", "fl", "ffi", "ffl", "st", "st"], strict=True))
)


class UnreadableError(Exception):
    """The key of a phrase under ``library``, and perhaps a page for it to name."""

    def __init__(self, key: str, page: int = 0) -> None:
        self.key, self.page = key, page


class Block(NamedTuple):
    """A line, a heading or a text box, which has text, or a table, which has rows."""

    kind: Literal["line", "heading", "box", "table"]
    text: str = ""
    rows: Sequence[Sequence[str]] = ()

    def as_text(self) -> str:
        """Return all of its words, with a tab between a table's cells."""
        rows = ("\t".join(row).rstrip("\t") for row in self.rows)
        return "\n".join(rows) if self.rows else self.text


class Cell(NamedTuple):
    """A table's cell, and where it starts across the page. A merged cell comes only once."""

    start: float
    text: str


def in_columns(rows: Sequence[Sequence[Cell]]) -> list[list[str]]:
    """Set cells under those of the fullest row, leaving blanks after a merged cell as Excel does.

    Borders that were dragged by hand seldom line up, so a row with every cell goes by their order.
    """
    starts = [cell.start for cell in max(rows, key=len, default=())]
    table = []
    for row in rows:
        texts, column = [""] * len(starts), 0
        for index, cell in enumerate(row):
            last = len(starts) - len(row) + index
            while column < last and cell.start > (starts[column] + starts[column + 1]) / 2:
                column += 1
            texts[column] = cell.text
            column += 1
        table.append(texts)
    return table


def plain(text: str) -> str:
    """Spell out ligatures, and put ordinary characters for those of symbol fonts."""
    return text.translate(_PLAIN)


def size_of(texts: Iterable[str]) -> int:
    """Count characters, without spaces."""
    return sum(len(re.sub(r"\s+", "", text)) for text in texts)
