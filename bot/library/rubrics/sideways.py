"""A grid or a checklist whose levels run down the side, turned upright."""

from dataclasses import replace
from itertools import zip_longest

from bot.library.rubrics.checklist.columns import PEOPLE
from bot.library.rubrics.layout import (
    COMMENTS,
    DESCRIPTION,
    LEVELS,
    TITLES,
    WEIGHTS,
    is_described,
    is_prose,
    is_total,
)
from bot.library.rubrics.names import grades
from bot.library.rubrics.points import read_band
from bot.library.rubrics.scale import is_level, is_only_a_level
from bot.library.tables import HEADER_ROWS, Table, TableRow
from bot.library.words import excerpt, fold, vocabulary

_NO_CRITERIA = TITLES | PEOPLE | vocabulary("description, descripción, item, text, texto")
_CORNERS = LEVELS | vocabulary("grade, nota, calificación")


def upright(table: Table) -> Table | None:
    """Swap the rows and the columns, if the first column names levels and no header does."""
    rows = list(table.rows)
    if len(rows) > HEADER_ROWS or any(map(_names_levels, rows)):
        return None
    header = next((row for row in rows if sum(map(is_prose, row.cells[1:])) > 1), None)
    if header is None:
        return None
    above, below = rows[: rows.index(header)], rows[rows.index(header) + 1 :]
    body = [row for row in below if not _is_aside(row)]
    if not _run_down(header, body):
        return None
    if unlabelled := next((row for row in body if _lacks_points(row, body)), None):
        raise unlabelled.refusal("library.rubric.no_points", text=excerpt(unlabelled.cells[-1]))
    columns = zip_longest(
        ("Criterion", *header.cells[1:]), *(row.cells for row in body), fillvalue=""
    )
    # Each new row keeps the line on which its criterion is named.
    turned = [
        header.with_cells(cells)
        for cells in columns
        if any(cells) and fold(cells[0]) not in COMMENTS
    ]
    asides = [
        row.with_cells([" ".join(filter(None, row.cells))]) for row in below if _is_aside(row)
    ]
    return replace(table, rows=[*above, *turned, *asides])


def _is_aside(row: TableRow) -> bool:
    """Tell a total or a remark from a level, which on a checklist may have no more than a name."""
    label = row.cell(0)
    return is_total(label) or fold(label) in COMMENTS or (row.has_one_cell and not is_level(label))


def _lacks_points(row: TableRow, rows: list[TableRow]) -> bool:
    """Tell a level that has lost its number from a row of weights or descriptions."""
    numbered = sum(read_band(each.cell(0)) is not None for each in rows) * 2 > len(rows)
    label = row.cell(0)
    is_other = is_level(label) or not (WEIGHTS | DESCRIPTION).isdisjoint(fold(label).split())
    return numbered and not is_other and any(map(is_described, row.cells[1:]))


def _names_levels(row: TableRow) -> bool:
    """Tell a header of levels from a row of weights, or of descriptors such as “Never”."""
    label = row.cell(0)
    if is_only_a_level(label) or not WEIGHTS.isdisjoint(fold(label).split()):
        return False
    return sum(map(is_only_a_level, row.cells[1:])) > 1 or bool(grades(row.cells[1:]))


def _run_down(header: TableRow, rows: list[TableRow]) -> bool:
    labels, corner = [row.cell(0) for row in rows], set(fold(header.cell(0)).split())
    if len(labels) < 2 or any(fold(cell) in _NO_CRITERIA for cell in header.cells[1:]):
        return False
    if all(map(read_band, labels)):
        # Criteria are numbered too, and so are the turns of a transcript.
        return not corner or not corner.isdisjoint(_CORNERS | TITLES)
    if sum(map(is_only_a_level, labels)) * 2 > len(labels) or grades(labels):
        return True
    return bool(corner & _CORNERS) and corner.isdisjoint(TITLES | PEOPLE)
