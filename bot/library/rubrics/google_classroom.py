"""Google Classroom's sheet: a title, a description, points, level titles and descriptors."""

from bot.library.rubrics.direction import Answers
from bot.library.rubrics.draft import Draft, DraftCriterion, stated
from bot.library.rubrics.scale import is_only_a_level, read_scale
from bot.library.tables import HEADER_ROWS, Table, TableRow, read_number
from bot.library.words import fold


def read(table: Table, title: str, answers: Answers) -> list[Draft]:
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
        draft.add(_criterion(block, answers, draft))
    return [draft] if draft.criteria else []


def _criterion(block: list[TableRow], answers: Answers, draft: Draft) -> DraftCriterion:
    """Go by what each row holds, since some writers leave the empty ones out."""
    title, *description = [row.cell(0) for row in block if row.cell(0)] or [""]
    rows = [row for row in block if not row.cell(0)]
    columns = range(1, max((len(row.cells) for row in rows), default=0))
    scored = len(rows) > 2 or any(
        read_number(cell) is not None for row in rows[:1] for cell in row.cells
    )
    if len(rows) > 3 or len(description) > 1:
        raise block[0].refusal("library.rubric.classroom")
    # The descriptor, or else the level's title, or else its points.
    cells = {c: [row.cell(c) for row in rows if row.cell(c)] for c in columns}
    texts = {column: filled[-1] for column, filled in cells.items() if filled}
    if scored:
        points = [stated(rows[0], rows[0].number(rows[0].cell(c)), texts[c]) for c in texts]
    elif len(texts) < 2:
        points = [1] * len(texts)
    else:
        names = [rows[0].cell(column) for column in texts]
        if len(rows) == 1 and not all(map(is_only_a_level, names)):
            names = [""] * len(names)
        scale = read_scale(block[0], names, answers, [list(texts.values())])
        points = scale.points
        draft.note_once(scale.notes)
    levels = list(zip(points, texts.values(), strict=True))
    return DraftCriterion(block[0], title, "".join(description), levels)
