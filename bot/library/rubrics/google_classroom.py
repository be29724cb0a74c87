"""Google Classroom's sheet: a title, a description, points, level titles and descriptors."""

from bot.library.problems import Note
from bot.library.rubrics.draft import Draft, DraftCriterion, level
from bot.library.tables import HEADER_ROWS, Table, TableRow, read_number
from bot.library.words import excerpt, fold


def read(table: Table, title: str) -> list[Draft]:
    """Read the sheet's rubric, or none if it is not Classroom's."""
    # The sentence above the version is translated, and the version is not.
    top = [fold(row.cell(0)) for row in table.rows[:HEADER_ROWS]]
    if "v1 0 s" not in top:
        return []
    blocks: list[list[TableRow]] = []
    for row in table.rows[top.index("v1 0 s") + 1 :]:
        if not blocks or (row.cell(0) and not blocks[-1][-1].cell(0)):
            blocks.append([])
        blocks[-1].append(row)
    draft = Draft(title)
    for block in blocks:
        draft.add(_criterion(block, draft))
    return [draft] if draft.criteria else []


def _criterion(block: list[TableRow], draft: Draft) -> DraftCriterion:
    """Go by what each row holds, since some writers leave the empty ones out."""
    title, *description = [row.cell(0) for row in block if row.cell(0)] or [""]
    rows = [row for row in block if not row.cell(0)]
    columns = range(1, max((len(row.cells) for row in rows), default=0))
    scored = len(rows) > 2 or any(
        read_number(cell) is not None for row in rows[:1] for cell in row.cells
    )
    if len(rows) > 3 or len(description) > 1:
        raise block[0].refusal("library.rubric.classroom")
    if not scored:
        draft.notes.append(Note("library.assumed.unscored", title=excerpt(title)))
    levels = []
    for column in columns:
        # The descriptor, or else the level's title, or else its points.
        if text := next((row.cell(column) for row in reversed(rows) if row.cell(column)), ""):
            points = rows[0].number(rows[0].cell(column)) if scored else columns.stop - column
            levels.append(level(rows[0], points, text))
    return DraftCriterion(block[0], title, "".join(description), levels)
