"""Where a grid's header is, which may take several rows, stand at the foot or be missing."""

from dataclasses import replace
from itertools import zip_longest

from bot.library.rubrics.layout import (
    MAX_ROWS,
    TITLES,
    Layout,
    is_described,
    is_label_of_levels,
    is_prose,
    layout_under,
)
from bot.library.rubrics.names import grades
from bot.library.rubrics.points import read_band, split_points
from bot.library.rubrics.scale import is_level, is_only_a_level
from bot.library.tables import HEADER_ROWS, Table, TableRow
from bot.library.words import fold


def find_layout(table: Table) -> Layout | None:
    """Find the header under any title, joining its rows where it has several."""
    rows = list(table.rows)
    starts = (n for n in range(min(len(rows), HEADER_ROWS)) if _begins_grid(rows[n : n + 3]))
    if (start := next(starts, None)) is None:
        return None
    above, header, rows = rows[:start], rows[start], rows[start + 1 :]
    if is_scored(header) and all(map(is_scored, rows[:1])) and not _has_corner(header):
        # Descriptors that state their points need no header.
        width = max(len(row.cells) for row in (header, *rows))
        return layout_under(above, replace(header, cells=("",) * width), [header, *rows])
    is_named = header.cell(0) and not _has_corner(header) and rows and _is_unnamed(rows[0])
    if is_named or _recurs([header, *rows[:2]]):
        # Each criterion's name stands in a header of its own, over its descriptors.
        return layout_under(above, header.with_cells(["", *header.cells[1:]]), [header, *rows])
    parts = {header.cells}
    while len(parts) < 3 and rows and rows[0].cells not in parts and _continues_header(rows):
        parts.add(rows[0].cells)
        header = _joined(header, rows.pop(0))
    if foot := _points_at_the_foot(rows[:MAX_ROWS]):
        parts.add(foot.cells)
        header = _joined(header, foot)
    return layout_under(above, header, [row for row in rows if row.cells not in parts])


def _joined(upper: TableRow, lower: TableRow) -> TableRow:
    """Make one header of two rows, leaving out a label that spans the levels."""
    pairs = zip_longest(upper.cells, lower.cells, fillvalue="")
    spans = len({cell for cell in upper.cells[1:] if cell}) < sum(map(bool, lower.cells[1:]))
    cells = [
        b if a == b or (spans and b and not is_only_a_level(a)) else f"{a}\n{b}".strip()
        for a, b in pairs
    ]
    return upper.with_cells(cells)


def _has_corner(row: TableRow) -> bool:
    return not TITLES.isdisjoint(fold(next(filter(None, row.cells))).split())


def _begins_grid(rows: list[TableRow]) -> bool:
    return _recurs(rows) or _is_header(rows[0]) or is_scored(rows[0])


def _recurs(rows: list[TableRow]) -> bool:
    """Tell whether the same levels stand beside one name after another, over their descriptors."""
    if len(rows) < 3 or not _is_unnamed(rows[1]):
        return False
    return rows[0].cell(0) != rows[2].cell(0) and rows[0].cells[1:] == rows[2].cells[1:] != ()


def _is_header(row: TableRow) -> bool:
    filled = [cell for cell in row.cells if cell]
    is_form = any(cell.endswith(":") for cell in filled) and fold(row.cell(0)) not in TITLES
    if len(filled) < 2 or is_form:
        return False
    if _has_corner(row) or fold(filled[-1]) in TITLES:
        return len(filled) > 2
    headings = [cell for cell in row.cells[1:] if len(cell.split()) <= 5 and cell[-1:] != "."]
    named = sum(map(is_level, headings)) > 1 or bool(grades(row.cells[1:]))
    return named or (not row.cells[0] and len(filled) > 2)


def is_scored(row: TableRow) -> bool:
    """Tell whether a row is a name and then descriptors that state their points."""
    cells = [cell for cell in row.cells[1:] if is_prose(cell) and not is_only_a_level(cell)]
    return bool(row.cell(0)) and len(cells) > 1 and all(split_points(c)[0] for c in cells)


def _is_unnamed(row: TableRow) -> bool:
    descriptors = [cell for cell in row.cells if is_described(cell) and not is_only_a_level(cell)]
    return not row.cell(0) and len(descriptors) == sum(map(bool, row.cells)) > 1


def _is_row_of_points(row: TableRow) -> bool:
    filled = [cell for cell in row.cells[1:] if not is_label_of_levels(cell)]
    return is_label_of_levels(row.cell(0)) and len(filled) > 1 and all(map(read_band, filled))


def _points_at_the_foot(rows: list[TableRow]) -> TableRow | None:
    """Find a lone row of points that stands under several criteria, and so is for them all."""
    points = list(filter(_is_row_of_points, rows))
    if len(points) != 1 or any(map(is_scored, rows)):
        return None
    criteria = [row for row in rows[: rows.index(points[0])] if len(row.cells) > 2]
    return points[0] if len(criteria) > 1 else None


def _continues_header(rows: list[TableRow]) -> bool:
    """Tell whether the first of the rows under a header says more about its levels."""
    row = rows[0]
    if _is_row_of_points(row):
        # If other points follow, each criterion has its own.
        return all(each.cells == row.cells for each in rows[:MAX_ROWS] if _is_row_of_points(each))
    filled = [cell for cell in row.cells[1:] if cell]
    named = sum(len(cell) < 40 and is_level(cell) and cell[-1] != "." for cell in filled)
    short = all(len(cell.split()) <= 5 for cell in filled)
    is_scale = named * 2 > len(filled) or bool(grades(filled)) or len(set(filled)) == 1
    return is_label_of_levels(row.cell(0)) and len(filled) > 1 and short and is_scale
