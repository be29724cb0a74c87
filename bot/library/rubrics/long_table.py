"""A table with a row for each level, under or beside the name of its criterion."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.errors import RefusalError
from bot.library.problems import Note
from bot.library.rubrics.checklist.columns import PEOPLE
from bot.library.rubrics.direction import Answers
from bot.library.rubrics.draft import Draft, DraftCriterion, stated
from bot.library.rubrics.layout import (
    COMMENTS,
    DESCRIPTION,
    POINTS,
    TITLES,
    WEIGHTS,
    is_described,
    is_total,
)
from bot.library.rubrics.points import read_band
from bot.library.rubrics.scale import is_level, own_scale, read_scale
from bot.library.rubrics.weights import split_weight, without_unit
from bot.library.tables import HEADER_ROWS, Table, TableRow
from bot.library.words import excerpt, fold, vocabulary
from grading.rubric import MAX_CRITERIA, MAX_LEVELS

_MAX_ROWS = MAX_CRITERIA * (MAX_LEVELS + 2)
_TEXTS = DESCRIPTION | vocabulary("descriptors, descriptores, anchor, meaning, desc")
_POINTS = POINTS | vocabulary("point, mark, value, range, scores, valor, nota, rango")
_LEVELS = vocabulary("level, rating, band, grade, performance, nivel, desempeño, calificación")
_TITLES = TITLES | vocabulary("item, domain, trait, question, dominio, pregunta")


@dataclass(frozen=True)
class _Columns:
    title: int | None
    description: int | None
    weight: int | None
    level: int | None
    points: int | None
    text: int


@dataclass
class _Criterion:
    row: TableRow
    title: str
    levels: list[TableRow] = field(default_factory=list)


def read(table: Table, title: str, answers: Answers) -> list[Draft]:
    """Read the table's rubric, or none unless its rows are levels."""
    for index, header in enumerate(table.rows[:HEADER_ROWS]):
        rows = [row for row in table.rows[index + 1 :][:_MAX_ROWS] if row.cells != header.cells]
        if rows and (columns := _columns(header, rows)):
            break
    else:
        return []
    names = [row.cells[-1] for row in table.rows[:index] if row.has_one_cell]
    draft = Draft(names[0] if names else title)
    criteria = _grouped(rows, columns, _Criterion(header, (names or [title])[-1]), draft)
    if not criteria or not _are_levels(criteria, columns, header):
        return []
    if len(table.rows) > index + 1 + _MAX_ROWS:
        raise RefusalError("library.rubric.too_many_rows", name=table.name, limit=_MAX_ROWS)
    if len(names) == 1 and len(criteria) > 1 and criteria[0].row is header:
        draft.title = title
    draft.holistic = len(criteria) == 1 and columns.title is None
    for column, heading in enumerate(header.cells):
        if heading and column not in vars(columns).values():
            draft.notes.append(Note("library.assumed.column", heading=excerpt(heading)))
    for each in criteria:
        draft.add(_criterion(each, columns, answers, draft))
    return [draft]


def _columns(header: TableRow, rows: Sequence[TableRow]) -> _Columns | None:
    free = {column: set(fold(cell).split()) for column, cell in enumerate(header.cells) if cell}
    if any(words <= PEOPLE - {"name", "nombre"} or len(words) > 5 for words in free.values()):
        return None

    def take(names: frozenset[str], *, prose: bool | None = None) -> list[int]:
        named = [column for column, words in free.items() if words & names]
        found = [c for c in named if prose is None or _holds_prose(c, rows) == prose]
        for column in found:
            del free[column]
        return found

    texts, weights = take(_TEXTS, prose=True), take(WEIGHTS - _POINTS, prose=False)
    points, levels = take(_POINTS, prose=False), take(_LEVELS | _POINTS)
    titles = take(_TITLES, prose=True)
    take(COMMENTS)
    # In “Score, Criteria”, the criteria are what earns each score.
    if not texts and titles and titles[-1] > max([*points, *levels], default=len(header.cells)):
        texts = [titles.pop()]
    # More columns of text would be a grid's levels, or a sideways grid's criteria.
    others = [column for column in free if column and _holds_prose(column, rows)]
    if not texts or len(texts) > 2 or len(points) > 1 or len(levels) > 2 or len(others) > 1:
        return None
    if not (points or levels) or any(is_level(header.cell(c)) for c in (*free, *texts, *levels)):
        return None
    named = [column for column in free if column < min(*points, *levels, texts[-1])]
    return _Columns(
        title=max(titles or named, key=lambda c: len({row.cell(c) for row in rows}), default=None),
        description=texts[0] if len(texts) > 1 else None,
        weight=next(iter(weights), None),
        level=max(levels, key=lambda column: _holds_prose(column, rows), default=None),
        points=next(iter(points), None),
        text=texts[-1],
    )


def _holds_prose(column: int, rows: Sequence[TableRow]) -> bool:
    cells = [cell for row in rows[:40] if not row.has_one_cell and (cell := row.cell(column))]
    cells = cells or [row.cell(column) for row in rows[:40]]
    return sum(map(is_described, cells)) * 2 > len(cells)


def _grouped(
    rows: Sequence[TableRow], columns: _Columns, first: _Criterion, draft: Draft
) -> list[_Criterion]:
    """Gather each criterion's rows. Its name may stand on all of them, the first, or one above."""
    criteria, current = [first], first
    by_name: dict[str, _Criterion] = {}
    for row in rows:
        name = row.cells[-1] if row.has_one_cell else row.cell(columns.title)
        if is_total(name or row.cell(0)):
            draft.skip(row)
            continue
        if name and (current := by_name.setdefault(fold(name), _Criterion(row, name))).row is row:
            criteria.append(current)
        if not row.has_one_cell and (row.cell(columns.text) or row.cell(columns.level)):
            current.levels.append(row)
    for each in criteria[1:]:
        if not each.levels:
            draft.skip(each.row)
    return [each for each in criteria if each.levels]


def _are_levels(criteria: Sequence[_Criterion], columns: _Columns, header: TableRow) -> bool:
    """Tell levels from a checklist's items, which have sections and marks too."""
    if sum(len(each.levels) > 1 for each in criteria) * 2 <= len(criteria):
        return False
    if columns.level is not None:
        return all(len({row.cell(columns.level) for row in e.levels}) > 1 for e in criteria[:1])
    bands = [[read_band(row.cell(columns.points)) for row in each.levels] for each in criteria]
    marks = [[band.low for band in each if band] for each in bands]
    in_order = all(each in (sorted(set(each)), sorted(set(each), reverse=True)) for each in marks)
    named = fold(header.cell(columns.title)).startswith("criteri")
    return in_order and (named or all(len(each) > 2 or 0 in each for each in marks))


def _criterion(
    found: _Criterion, columns: _Columns, answers: Answers, draft: Draft
) -> DraftCriterion:
    rows = found.levels
    names = [row.cell(columns.level) for row in rows]
    texts = [row.cell(columns.text) or name for row, name in zip(rows, names, strict=True)]
    if len(rows) > MAX_LEVELS or len(rows) < 2:
        title = excerpt(found.title)
        raise found.row.refusal("library.rubric.level_count", limit=MAX_LEVELS, title=title)
    if any(row.cell(columns.points) for row in rows):
        bands = [
            stated(row, read_band(row.cell(columns.points)), text)
            for row, text in zip(rows, texts, strict=True)
        ]
        scale = own_scale(found.row, names, bands, answers)
    else:
        scale = read_scale(found.row, names, answers, [texts])
    draft.note_once(scale.notes)
    title, weight = split_weight(found.title)
    # The header is the first criterion's row where the name stands above it.
    own = [found.row, *rows] if found.title in found.row.cells else rows
    if given := next(filter(None, (row.cell(columns.weight) for row in own)), ""):
        weight = found.row.number(without_unit(given))
    description = next(filter(None, (row.cell(columns.description) for row in own)), "")
    levels = list(zip(scale.points, texts, strict=True))
    return DraftCriterion(found.row, title, description, levels, weight)
