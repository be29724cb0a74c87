"""The grid that most teachers have: criteria down, levels across, perhaps weights."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from bot.errors import RefusalError
from bot.library.problems import Note
from bot.library.rubrics.draft import Draft, DraftCriterion, level
from bot.library.rubrics.layout import (
    MAX_ROWS,
    REMARKS,
    Layout,
    find_layout,
    is_prose,
    is_total,
    joined,
    read_flag,
)
from bot.library.rubrics.scale import read_scale, split_points
from bot.library.rubrics.weights import split_weight, without_unit
from bot.library.tables import Table, TableRow, read_number
from bot.library.words import excerpt, fold
from grading.rubric import MAX_LEVELS


def read(table: Table, title: str) -> list[Draft]:
    """Read the table's grid, or none if it has no header of levels."""
    layout = find_layout(table)
    if layout is None or len(layout.levels) < 2:
        return []
    header = layout.header
    if len(layout.levels) > MAX_LEVELS:
        raise header.refusal("library.rubric.too_many_levels", limit=MAX_LEVELS)
    if (scale := read_scale(layout.level_cells(header))) is None:
        raise header.refusal("library.rubric.scale")
    above = (row for row in table.rows if row.line < header.line)
    titles = (row.cells[-1] for row in above if row.has_one_cell)
    draft = Draft(next(titles, title))
    paired = list(_with_points(layout))
    first = next((row for row in paired if _is_criterion(row, layout)), header)
    descriptors = filter(is_prose, layout.level_cells(first))
    own_points = all(split_points(each)[0] is not None for each in descriptors)
    draft.notes += [Note("library.assumed.cell_points")] if own_points else scale.notes
    draft.notes += layout.notes()
    rows = paired if own_points else layout.rows[:MAX_ROWS]
    for row, below in zip_longest(rows, rows[1:]):
        _check_fits(row, layout)
        draft.heading = row.cell(layout.section) or draft.heading
        if _is_criterion(row, layout):
            draft.add(_criterion(row, layout, None if own_points else scale.points, draft))
        elif _is_heading(row, layout) and below and _is_criterion(below, layout):
            draft.begin_section(row, row.cells[-1])
        else:
            draft.skip(row)
    if len(layout.rows) > MAX_ROWS:
        raise RefusalError("library.rubric.too_many_rows", name=table.name, limit=MAX_ROWS)
    return [draft] if draft.criteria else []


def _with_points(layout: Layout) -> Iterator[TableRow]:
    """Yield the rows, as one where a criterion has a row of points and a row of descriptors."""
    rows = layout.rows[:MAX_ROWS]
    while rows:
        row = rows.pop(0)
        if rows and row.cell(layout.title) and not rows[0].cell(layout.title):
            upper, lower = _as_points(row, layout), _as_points(rows[0], layout)
            if bool(upper) != bool(lower):
                below = rows.pop(0)
                row = joined(upper or row, lower or below)
        yield row


def _as_points(row: TableRow, layout: Layout) -> TableRow | None:
    """Write a row's points as a descriptor states them, or return None if it holds words."""
    points = {
        column: read_number(without_unit(row.cell(column)))
        for column in layout.levels
        if row.cell(column)
    }
    if len(points) < 2 or None in points.values():
        return None
    cells = (f"({points[n]:g})" if n in points else cell for n, cell in enumerate(row.cells))
    return replace(row, cells=tuple(cells))


def _check_fits(row: TableRow, layout: Layout) -> None:
    row.check_width(layout.width)
    heading = fold(layout.header.cell(layout.title))
    is_header = bool(heading) and fold(row.cell(layout.title)) == heading
    if is_header and all(layout.level_cells(row)) and not layout.repeats_levels(row):
        raise row.refusal("library.rubric.second_grid")


def _is_criterion(row: TableRow, layout: Layout) -> bool:
    """Tell a criterion from a section's heading, a total or a place for comments."""
    cells, title = layout.level_cells(row), fold(row.cell(layout.title))
    described = sum(map(is_prose, cells))
    if layout.repeats_levels(row):
        return False
    if is_total(title) or title in REMARKS:
        return described > 1
    # A criterion with numbers for descriptors is to be refused, not passed over.
    return described > 0 or sum(read_number(cell) is not None for cell in cells) > 1


def _is_heading(row: TableRow, layout: Layout) -> bool:
    name = row.cells[-1]
    alone = row.has_one_cell and len(row.cells) <= layout.title + 1
    return alone and is_prose(name) and not is_total(name) and fold(name) not in REMARKS


def _criterion(
    row: TableRow, layout: Layout, scale: list[float] | None, draft: Draft
) -> DraftCriterion:
    title, weight = row.cell(layout.title), None
    if given := row.cell(layout.weight):
        weight = row.number(without_unit(given))
    elif layout.weight is None:
        title, weight = split_weight(title)
    levels = []
    for position, cell in enumerate(layout.level_cells(row)):
        if is_prose(cell):
            points, text = (scale[position], cell) if scale else split_points(cell)
            levels.append(level(row, points, text))
    if len(levels) < len(layout.levels):
        draft.notes.append(Note("library.assumed.blank_levels", title=excerpt(title)))
    description, critical = row.cell(layout.description), bool(read_flag(row.cell(layout.critical)))
    return DraftCriterion(row, title, description, levels, weight, critical)
