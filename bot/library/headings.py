"""What the readers of rosters and of score sheets share: a heading's words, and a header's row."""

import re
from collections.abc import Callable, Collection
from itertools import accumulate

from bot.library.tables import HEADER_ROWS, Header, Table, TableRow
from bot.library.words import excerpt, fold

_LONGEST_HEADING = 2_000
_SEARCHED = 250_000
"""The characters in which a header is looked for. Megabytes would take many seconds."""
_JOINS = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=\d)|(?<=\d)(?=[A-Za-z])")


def words_of(heading: str) -> list[str]:
    """Return a heading's folded words, whether spaces, marks, capitals or digits divide them."""
    return fold(_JOINS.sub(" ", heading[:_LONGEST_HEADING]), 2 * _LONGEST_HEADING).split()


def best_header(table: Table, understood: Callable[[TableRow], int]) -> Header | None:
    """Find the row with the most headings that are understood, since a title may hold a few."""
    top = table.rows[:HEADER_ROWS]
    sizes = accumulate(sum(map(len, row.cells)) for row in top)
    counts = [understood(row) for row, size in zip(top, sizes, strict=True) if size <= _SEARCHED]
    if not any(counts):
        return None
    index = counts.index(max(counts))
    row = table.rows[index]
    # Printed and joined exports repeat their header.
    return Header(row, {}, [each for each in table.rows[index + 1 :] if each.cells != row.cells])


def unused_headings(row: TableRow, used: Collection[int]) -> list[str]:
    """Name the other columns, as they fit in a message."""
    return [excerpt(cell) for column, cell in enumerate(row.cells) if cell and column not in used]
