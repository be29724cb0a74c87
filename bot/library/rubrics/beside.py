"""Points and names that stand beside a grid's descriptors, moved into the descriptors' row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.library.rubrics.header import is_scored
from bot.library.rubrics.layout import (
    DESCRIPTION,
    MAX_ROWS,
    POINTS,
    REMARKS,
    TITLES,
    WEIGHTS,
    Layout,
    is_label_of_levels,
    is_prose,
    is_total,
)
from bot.library.rubrics.names import grades, worst_first
from bot.library.rubrics.points import band_in, label_in, read_band, split_points, worth
from bot.library.rubrics.scale import is_only_a_level
from bot.library.tables import Table, TableRow
from bot.library.words import fold, vocabulary

_Levels = Sequence[Sequence[int]]
"""The columns of each level."""

# A level's columns: its text, or its name and its text, with its points anywhere among them.
_SHAPES = ("tn", "nt", "ttn", "tnt", "ntt")
_MAX_COLUMNS = 50
_PARTS = POINTS | DESCRIPTION | vocabulary("point, value, valor, name, title, nombre, text, desc")
_NO_LEVEL = (WEIGHTS | TITLES | REMARKS) - _PARTS - {"evidence"}


def join_columns(table: Table) -> Table:
    """Make one column of each level that has a column for its points."""
    rows = table.rows[:MAX_ROWS]
    body = [row for row in rows if _kinds([row]).count("n") > 1 and not _is_header(row)]
    if not body or any(len(row.cells) > _MAX_COLUMNS for row in body):
        return table
    headers = [row for row in rows[: rows.index(body[0])] if not row.has_one_cell][-2:]
    if not headers:
        return table
    kinds = _kinds(body)
    choices = _by_name(headers[-1], kinds) or [e for e in _by_place(kinds) if _fits(e, headers)]
    if not choices:
        return table
    choices = [each for each in choices if len(each) == max(map(len, choices))]
    merits = [sum(_run_one_way(each, row) for row in body) for each in choices]
    if merits.count(max(merits)) > 1:
        raise headers[0].refusal("library.rubric.points_beside")
    levels = choices[merits.index(max(merits))]
    joined = [_joined(row, levels, is_header=row in headers) for row in rows]
    return replace(table, rows=[*joined, *table.rows[MAX_ROWS:]])


def add_names(table: Table, title: str) -> Table:
    """Give a grid that has only its levels' columns a first one, from the line above each row."""
    wide = [row for row in table.rows if not row.has_one_cell]
    if len(wide) < 2 or not wide[1].cell(0) or not _is_all_levels(wide[0]):
        return table
    rows: list[TableRow] = []
    for row in table.rows:
        if row.has_one_cell:
            rows.append(row)
        elif row is wide[0]:
            # The line above the header names the row under it.
            line = rows.pop() if rows else row.with_cells([title])
            rows += [row.with_cells(["", *row.cells]), line]
        else:
            name = rows.pop().cells[-1] if rows[-1].has_one_cell else ""
            rows.append(row.with_cells([name, *row.cells]))
    return replace(table, rows=rows)


def _is_all_levels(row: TableRow) -> bool:
    is_scale = worst_first(row.cells) or all(label_in(c) or band_in(c) for c in row.cells)
    named = is_only_a_level(row.cell(0)) and bool(is_scale)
    return named or all(split_points(cell)[0] for cell in row.cells) or bool(grades(row.cells))


def join_rows(layout: Layout) -> Iterator[TableRow]:
    """Yield a grid's rows, as one where a criterion's name or points have a row of their own."""
    rows = layout.rows[:MAX_ROWS]
    while rows:
        row = rows.pop(0)
        while rows and (both := _as_one(row, rows[0], layout)):
            rows.pop(0)
            # A name alone takes its descriptors, and may then take their points.
            row, is_whole = both, any(layout.level_cells(row))
            if is_whole:
                break
        yield row


def _as_one(upper: TableRow, lower: TableRow, layout: Layout) -> TableRow | None:
    points = [row for row in (upper, lower) if _holds_points(row, layout)]
    titled = [row for row in (upper, lower) if row.cell(layout.title)]
    # “Description” is the label of a row under a name, but may itself be a criterion.
    named = [row for row in titled if not is_label_of_levels(row.cell(layout.title))]
    named = named or [row for row in titled if row not in points]
    is_bare = titled == [upper] and (
        not any(layout.level_cells(upper)) or (layout.repeats_levels(upper) and not points)
    )
    if len(named) != 1 or not (is_bare or len(points) == 1):
        return None
    words = lower if is_bare or points == [upper] else upper
    if not is_bare and (is_scored(words) or not any(map(is_prose, layout.level_cells(words)))):
        return None
    cells = [named[0].cell(c) or words.cell(c) for c in range(max(layout.width, len(words.cells)))]
    for column in layout.levels:
        cells[column] = _with_points(words.cell(column), "" if is_bare else points[0].cell(column))
    return named[0].with_cells(cells)


def _holds_points(row: TableRow, layout: Layout) -> bool:
    cells = [cell for cell in layout.level_cells(row) if cell]
    are_points = all(band_in(cell) and is_only_a_level(cell) for cell in cells)
    are_points = are_points or (layout.repeats_levels(row) and all(map(band_in, cells)))
    return len(cells) > 1 and are_points and not is_total(row.cell(layout.title))


def _with_points(descriptor: str, points: str) -> str:
    """Write points as a descriptor states them."""
    band = band_in(points)
    return f"({band.text}) {descriptor}" if descriptor and band else descriptor


def _is_header(row: TableRow) -> bool:
    return sum(fold(cell) in POINTS for cell in row.cells) > 1 or _kinds([row]).count("t") < 3


def _kinds(rows: Sequence[TableRow]) -> str:
    """Spell out the columns: “n” where most cells are points, “t” for text and “-” for none."""
    kinds = ""
    for column in range(min(_MAX_COLUMNS, max(len(row.cells) for row in rows))):
        cells = [cell for row in rows if (cell := row.cell(column)).strip("-–—")]
        numbers = sum(read_band(cell) is not None for cell in cells)
        kinds += "-" if not cells else "n" if numbers * 2 > len(cells) else "t"
    return kinds


def _by_name(header: TableRow, kinds: str) -> list[_Levels]:
    """Pair columns whose headings name the same level, wherever they stand."""
    named: dict[str, list[int]] = {}
    for column in range(kinds.index("t") + 1, len(kinds)):
        named.setdefault(fold(_name(header.cell(column))), []).append(column)
    shapes = {name: "".join(kinds[c] for c in columns) for name, columns in named.items() if name}
    levels = [named[name] for name, shape in shapes.items() if shape in _SHAPES]
    return [levels] if len(levels) > 1 else []


def _by_place(kinds: str) -> Iterator[_Levels]:
    """Yield each way to read the columns after the criteria's as two or more levels."""
    for start in range(kinds.index("t") + 1, len(kinds)):
        for shape in _SHAPES:
            levels: list[range] = []
            while kinds.startswith(shape, first := start + len(levels) * len(shape)):
                levels = [*levels, range(first, first + len(shape))]
                if len(levels) > 1:
                    yield levels


def _fits(levels: _Levels, headers: Sequence[TableRow]) -> bool:
    """Tell whether the headings of each level's columns speak of that level alone."""
    for header in headers:
        names = [{fold(_name(header.cell(c))) for c in level} - {""} for level in levels]
        words = {word for each in names for name in each for word in name.split()}
        if words & _NO_LEVEL or any(len(each) > 1 for each in names):
            return False
        if sum(map(bool, names)) == len(names) - 1 and len(headers) == 1:
            return False
    return True


def _run_one_way(levels: _Levels, row: TableRow) -> bool:
    bands = [band for level in levels for c in level if (band := read_band(row.cell(c)))]
    points = worth(bands) if bands else []
    return points in (sorted(set(points)), sorted(set(points), reverse=True))


def _name(heading: str) -> str:
    """Reduce “Tier 1 description” or “tier_1_points” to the level's name."""
    words = re.split(r"[\s_]+", heading)
    return " ".join(word for word in words if fold(word) not in _PARTS).strip(" -–:")


def _joined(row: TableRow, levels: _Levels, *, is_header: bool) -> TableRow:
    cells = dict(enumerate(row.cells))
    for level in levels:
        own = [cell for column in level if (cell := cells.pop(column, ""))]
        points = next(filter(read_band, own), "")
        texts = [cell for cell in own if cell != points]
        name = next(filter(None, map(_name, own)), "".join(texts[:1]))
        cells[level[0]] = name if is_header else _with_points(": ".join(texts), points)
    dropped = {column for level in levels for column in level[1:]}
    return row.with_cells(cells.get(c, "") for c in range(max(cells) + 1) if c not in dropped)
