"""Canvas's rubric CSV: a row for each criterion, with three columns for each rating."""

from bot.errors import RefusalError
from bot.library.problems import Note
from bot.library.rubrics.direction import Answers
from bot.library.rubrics.draft import Draft, DraftCriterion, Level, stated
from bot.library.rubrics.names import worst_first
from bot.library.tables import Table, TableRow
from bot.library.words import excerpt, fold

MAX_RUBRICS = 50

_Rating = tuple[int | None, int | None, int]
"""The columns of a rating's name, description and points."""


def read(table: Table, title: str, answers: Answers) -> list[Draft]:
    """Read each rubric in the table, or none if it is not Canvas's."""
    header = table.find_header(
        {"title": ["Criteria Name"], "points": ["Rating Points"]},
        {
            "rubric": ["Rubric Name"],
            "description": ["Criteria Description"],
            "range": ["Criteria Enable Range"],
        },
    )
    if header is None:
        return []
    columns, ratings = header.columns, _rating_columns(header.row)
    drafts: dict[str, Draft] = {}
    for row in header.rows:
        if not row.cell(columns["title"]) and fold(row.cell(0)) == "total":
            continue
        title = row.cell(columns.get("rubric")) or title
        draft = drafts.setdefault(fold(title), Draft(title))
        if len(drafts) > MAX_RUBRICS:
            raise RefusalError("library.rubric.too_many", name=table.name, limit=MAX_RUBRICS)
        name, description = row.cell(columns["title"]), row.cell(columns.get("description"))
        # Like Canvas, go on reading in threes past the end of the header.
        beyond = range(len(header.row.cells), len(row.cells), 3)
        triples = [*ratings, *((first, first + 1, first + 2) for first in beyond)]
        levels = _levels(row, triples)
        if len(levels) > 1 and len({points for points, _ in levels}) == 1:
            names = [row.cell(name) for name, *rest in triples if any(map(row.cell, (name, *rest)))]
            levels = _spread(row, levels, names, answers)
            draft.notes.append(Note("library.assumed.spread", title=excerpt(name)))
        if name or levels:
            draft.add(DraftCriterion(row, name, description, levels))
        if fold(row.cell(columns.get("range"))) in ("true", "1", "yes", "verdadero"):
            draft.notes.append(Note("library.assumed.range", title=excerpt(name)))
    return [draft for draft in drafts.values() if draft.criteria]


def _spread(row: TableRow, levels: list[Level], names: list[str], answers: Answers) -> list[Level]:
    """Step ratings that are all worth the same down to zero."""
    texts = [text for _, text in levels]
    if order := worst_first(names):
        texts = [texts[position] for position in order]
    elif answers.best(row, names, texts) == "first":
        texts.reverse()
    steps = len(levels) - 1
    # A rubric that Canvas does not score has 0 throughout.
    top = levels[0][0] or steps
    return [(round(top * n / steps, 2), text) for n, text in enumerate(texts)]


def _rating_columns(header: TableRow) -> list[_Rating]:
    """Pair the repeated headings by their order."""
    names, descriptions, points = (
        [index for index, cell in enumerate(header.cells) if heading in fold(cell)]
        for heading in ("rating name", "rating description", "rating points")
    )
    named, described = dict(enumerate(names)), dict(enumerate(descriptions))
    return [(named.get(n), described.get(n), column) for n, column in enumerate(points)]


def _levels(row: TableRow, ratings: list[_Rating]) -> list[Level]:
    return [
        (stated(row, row.number(points), text), text)
        for name, description, points in (map(row.cell, columns) for columns in ratings)
        if (text := description or name or points)
    ]
