"""The grid that most teachers have: criteria down, levels across, perhaps weights."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from bot.errors import RefusalError
from bot.library.problems import Note
from bot.library.rubrics.beside import join_rows
from bot.library.rubrics.direction import Answers
from bot.library.rubrics.draft import Draft, DraftCriterion, Level, stated
from bot.library.rubrics.header import find_layout
from bot.library.rubrics.key import read_key, with_names
from bot.library.rubrics.layout import (
    MAX_ROWS,
    REMARKS,
    Layout,
    is_prose,
    is_total,
    read_flag,
)
from bot.library.rubrics.points import band_in, split_points
from bot.library.rubrics.scale import Scale, is_only_a_level, own_scale, points_for, read_scale
from bot.library.rubrics.weights import split_weight, without_unit
from bot.library.tables import Table, TableRow, read_number
from bot.library.words import excerpt, fold
from grading.rubric import MAX_LEVELS

# A rubric copied from Canvas's page has this before every name.
_FOR_SCREEN_READERS = re.compile(r"^This\scriterion\sis\slinked\sto\sa\sLearning\sOutcome\s*")


def read(table: Table, title: str, answers: Answers) -> list[Draft]:
    """Read the table's grid, or none if it has no header of levels."""
    layout = find_layout(table)
    if layout is None or len(layout.levels) < 2:
        return []
    if len(layout.levels) > MAX_LEVELS:
        raise layout.header.refusal("library.rubric.too_many_levels", limit=MAX_LEVELS)
    rows = list(join_rows(layout))
    criteria = [row for row in rows if _is_criterion(row, layout)]
    if not criteria:
        return []
    for row in rows:
        _check_fits(row, layout)
    shared = _shared_scale(layout, criteria, answers)
    draft = Draft(next((row.cells[-1] for row in layout.above if row.has_one_cell), title))
    draft.notes += [*(shared.notes if shared else ()), *layout.notes()]
    for row, below in zip_longest(rows, rows[1:]):
        draft.heading = row.cell(layout.section) or draft.heading
        if row in criteria:
            draft.add(_criterion(row, layout, _levels(row, layout, shared, answers, draft), draft))
        elif _is_heading(row, layout) and below in criteria:
            draft.begin_section(row, row.cells[-1])
        else:
            draft.skip(row)
    if len(layout.rows) > MAX_ROWS:
        raise RefusalError("library.rubric.too_many_rows", name=table.name, limit=MAX_ROWS)
    return [draft]


def _shared_scale(layout: Layout, criteria: Sequence[TableRow], answers: Answers) -> Scale | None:
    """Read the header's scale, unless it is meant that every criterion has its own points."""
    headings = layout.level_cells(layout.header)
    own = [_has_own_points(row, layout) for row in criteria]
    if all(own) or (sum(own) * 2 >= len(own) and not all(map(band_in, headings))):
        return None
    descriptors = [layout.level_cells(row) for row in criteria]
    asides = [row for row in (*layout.above, *layout.rows[:MAX_ROWS]) if row.has_one_cell]
    headings = with_names(headings, read_key(asides)[0])
    return read_scale(layout.header, headings, answers, descriptors)


def _has_own_points(row: TableRow, layout: Layout) -> bool:
    return all(split_points(cell)[0] for cell in layout.level_cells(row) if is_prose(cell))


def _levels(
    row: TableRow, layout: Layout, shared: Scale | None, answers: Answers, draft: Draft
) -> list[Level]:
    cells = {n: cell for n, cell in enumerate(layout.level_cells(row)) if is_prose(cell)}
    if not cells:
        return []
    headings = layout.level_cells(layout.header)
    if shared and not (shared.stated and _has_own_points(row, layout)):
        points = points_for(row.cell(layout.title), row, headings, shared, answers)
        return [(points[n], cell) for n, cell in cells.items()]
    split = [split_points(cell) for cell in cells.values()]
    bands = [stated(row, band, text) for band, text in split]
    scale = own_scale(row, [headings[n] for n in cells], bands, answers)
    draft.note_once([Note("library.assumed.cell_points"), *scale.notes])
    return [(worth, text) for worth, (_, text) in zip(scale.points, split, strict=True)]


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
        return sum(is_prose(cell) and not is_only_a_level(cell) for cell in cells) > 1
    # A criterion with numbers for descriptors is to be refused, not passed over.
    return described > 0 or sum(read_number(cell) is not None for cell in cells) > 1


def _is_heading(row: TableRow, layout: Layout) -> bool:
    name = row.cells[-1]
    alone = row.has_one_cell and len(row.cells) <= layout.title + 1
    return alone and is_prose(name) and not is_total(name) and fold(name) not in REMARKS


def _criterion(row: TableRow, layout: Layout, levels: list[Level], draft: Draft) -> DraftCriterion:
    title, weight = _FOR_SCREEN_READERS.sub("", row.cell(layout.title)).removesuffix(":"), None
    if given := row.cell(layout.weight):
        weight = row.number(without_unit(given))
    elif layout.weight is None:
        title, weight = split_weight(title)
    if len(levels) < len(layout.levels):
        draft.notes.append(Note("library.assumed.blank_levels", title=excerpt(title)))
    description, critical = row.cell(layout.description), bool(read_flag(row.cell(layout.critical)))
    return DraftCriterion(row, title, description, levels, weight, critical)
