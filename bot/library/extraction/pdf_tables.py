"""The ruled tables on a page of a PDF, and how one goes on from the page before."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from bot.library.extraction.blocks import Cell
from bot.library.extraction.pdf_lines import is_full, lines_of, run_on
from bot.library.extraction.pdf_page import Box, Word

# Lines this close are one: borders are drawn in pieces, or doubled.
_NEAR = 3.0
_PADDING = 16
_NEW_LINE = re.compile(r"[•☐–-] |\d{1,2}[.)] |[A-ZÁÉÍÓÚ][^:.,]{0,30}: ")


_Row = dict[tuple[float, float], list[Word]]
"""The words of each cell, by its left and right edges."""


class _Rule(NamedTuple):
    at: float
    start: float
    end: float

    def covers(self, start: float, end: float) -> bool:
        return self.start - _NEAR <= start and end <= self.end + _NEAR


@dataclass
class RuledTable:
    """Rows of cells, and the words that were taken for them."""

    box: Box
    rows: list[list[Cell]]
    words: Sequence[Word]

    @property
    def text(self) -> str:
        """Return its words, by which a table that heads every page is known."""
        return " ".join(word.text for word in self.words)

    def take_in(self, rest: "RuledTable") -> bool:
        """Add the table that begins the next page, if it has the same columns."""
        own, others = ([cell.start for cell in max(t.rows, key=len)] for t in (self, rest))
        if not all(any(abs(start - each) <= 2 * _NEAR for each in own) for start in others):
            return False
        rows = list(rest.rows)
        for header in self.rows[:3]:
            if rows and [cell.text for cell in rows[0]] == [cell.text for cell in header]:
                del rows[0]
        if rows and _is_rest_of(self.rows, rows[0]):
            self.rows[-1] = [
                Cell(start, run_on(text, more.text) if text and more.text else text or more.text)
                for (start, text), more in zip(self.rows[-1], rows.pop(0), strict=True)
            ]
        self.rows += rows
        return True


def _is_rest_of(above: Sequence[Sequence[Cell]], row: Sequence[Cell]) -> bool:
    """Tell the end of a row that the page cut in two from a new row."""
    last = above[-1]
    if len(row) != len(last):
        return False
    earlier = [each for each in above[-20:] if len(each) == len(row)]
    if not row[0].text and all(each[0].text for each in earlier[1:]):
        return True
    # Words in lower case, in a column whose cells begin with capitals.
    filled = [column for column, cell in enumerate(row) if cell.text]
    mid_sentence = [
        column
        for column in filled
        if row[column].text[0].islower() and not any(e[column].text[:1].islower() for e in earlier)
    ]
    # A speaker's name in the first cell begins a new row, whatever the words beside it look like.
    is_named = bool(row[0].text) and 0 not in mid_sentence
    return len(mid_sentence) > (1 if is_named else 0)


def find_tables(rules: Sequence[Box], words: Sequence[Word]) -> Iterator[RuledTable]:
    """Yield each grid of two or more columns that holds words, the largest first."""
    across = _joined(_Rule((b.top + b.bottom) / 2, b.left, b.right) for b in rules if _is_flat(b))
    down = _joined(_Rule((b.left + b.right) / 2, b.top, b.bottom) for b in rules if not _is_flat(b))
    for rows, columns in sorted(_grids(across, down), key=lambda grid: -len(grid[0])):
        xs, ys = _places(columns, rows), _places(rows, columns)
        box = Box(xs[0], ys[0], xs[-1], ys[-1])
        inside = [word for word in words if _holds(box, word)]
        if len(xs) > 2 and len(ys) > 1 and inside:
            words = [word for word in words if not _holds(box, word)]
            yield RuledTable(box, _cells(xs, ys, rows, columns, inside), inside)


def _is_flat(box: Box) -> bool:
    return box.right - box.left > box.bottom - box.top


def _middle(word: Word) -> tuple[float, float]:
    return (word.box.left + word.box.right) / 2, (word.box.top + word.box.bottom) / 2


def _holds(box: Box, word: Word) -> bool:
    x, y = _middle(word)
    return box.left < x < box.right and box.top < y < box.bottom


def _joined(pieces: Iterable[_Rule]) -> list[_Rule]:
    snapped: list[_Rule] = []
    for piece in sorted(pieces):
        is_near = snapped and piece.at - snapped[-1].at <= _NEAR
        snapped.append(piece._replace(at=snapped[-1].at) if is_near else piece)
    rules: list[_Rule] = []
    for piece in sorted(snapped):
        if rules and rules[-1].at == piece.at and piece.start <= rules[-1].end + _NEAR:
            rules[-1] = rules[-1]._replace(end=max(rules[-1].end, piece.end))
        else:
            rules.append(piece)
    return [rule for rule in rules if rule.end - rule.start > 3 * _NEAR]


def _grids(across: list[_Rule], down: list[_Rule]) -> list[tuple[set[_Rule], set[_Rule]]]:
    """Group the lines that meet, those across apart from those down."""
    grids: list[tuple[set[_Rule], set[_Rule]]] = []
    for column in down:
        rows = {r for r in across if r.covers(column.at, column.at) and column.covers(r.at, r.at)}
        columns = {column}
        for grid in [grid for grid in grids if not rows.isdisjoint(grid[0])]:
            grids.remove(grid)
            rows, columns = rows | grid[0], columns | grid[1]
        if rows:
            grids.append((rows, columns))
    return grids


def _places(rules: set[_Rule], crossing: set[_Rule]) -> list[float]:
    """Return where the lines are, and the table's edges, which may not be drawn."""
    places = sorted({rule.at for rule in rules})
    start, end = min(rule.start for rule in crossing), max(rule.end for rule in crossing)
    return (
        [start] * (start < places[0] - 2 * _NEAR) + places + [end] * (end > places[-1] + 2 * _NEAR)
    )


def _cells(
    xs: list[float], ys: list[float], across: set[_Rule], down: set[_Rule], words: Sequence[Word]
) -> list[list[Cell]]:
    bands: dict[int, list[Word]] = defaultdict(list)
    for word in words:
        bands[bisect(ys, _middle(word)[1]) - 1].append(word)
    rows: list[_Row] = []
    open_cells: _Row = {}
    for band, (top, bottom) in enumerate(pairwise(ys)):
        drawn = {rule.at for rule in down if rule.covers(top, bottom)}
        edges = [x for x in xs if x in drawn or x in (xs[0], xs[-1])]
        if len(edges) == 2 and _stand_in_columns(bands[band], xs):
            edges = xs
        above, open_cells, row = open_cells, _Row(), _Row()
        borders = [rule for rule in across if rule.at == top]
        for span in pairwise(edges):
            row[span] = []
            is_merged = span in above and not any(rule.covers(*span) for rule in borders)
            open_cells[span] = above[span] if is_merged else row[span]
            open_cells[span] += (w for w in bands[band] if span[0] <= _middle(w)[0] < span[1])
        rows.append(row)
    order = {id(word): index for index, word in enumerate(words)}
    return [
        [Cell(left, _text(inside, right - left)) for (left, right), inside in part.items()]
        for row in rows
        for part in _unruled_rows(row, order)
        if any(part.values())
    ]


def _unruled_rows(row: _Row, order: Mapping[int, int]) -> list[_Row]:
    """Part rows that have no line between them, by the order in which their cells were drawn."""
    drawn = sorted((order[id(word)], span, word) for span, words in row.items() for word in words)
    parts: list[_Row] = [{span: [] for span in row}]
    goes_up = False
    for index, (_, span, word) in enumerate(drawn):
        _, last_span, last = drawn[max(index - 1, 0)]
        if span < last_span and word.box.top > last.box.top + _NEAR:
            parts.append({span: [] for span in row})
        goes_up |= span > last_span and word.box.top < last.box.top - _NEAR
        parts[-1][span].append(word)
    # Some programs draw a line at a time across the cells, and never go back up for the next cell.
    all_begin = all(not words[0].text[0].islower() for p in parts for words in p.values() if words)
    all_filled = all(all(part.values()) for part in parts)
    return parts if goes_up or (all_begin and all_filled) else [row]


def _stand_in_columns(words: Sequence[Word], xs: Sequence[float]) -> bool:
    """Tell a shaded header with no lines between its cells from one merged cell."""
    spans = [(word.box.left, word.box.right) for word in words] + [
        (word.box.right, after.box.left)
        for word, after in pairwise(words)
        if after.box.left - word.box.right < 0.7 * (word.box.bottom - word.box.top)
    ]
    crossed = any(left < x < right for left, right in spans for x in xs[1:-1])
    return not crossed and len({bisect(xs, word.box.left) for word in words}) > 1


def _text(words: Sequence[Word], width: float) -> str:
    if not words or words[0].is_turned:
        return " ".join(word.text for word in words)
    lines = lines_of(words)
    text = lines[0].text
    for line, following in pairwise(lines):
        room = width - _PADDING - (line.box.right - line.box.left)
        is_wrapped = following.text[0].islower() or is_full(line, following, room)
        if is_wrapped and not _NEW_LINE.match(following.text):
            text = run_on(text, following.text)
        else:
            text += "\n" + following.text
    return re.sub(r"[ \t]+", " ", text)
