"""Putting together a rubric that a document spreads over several tables."""

from collections.abc import Sequence

from bot.library.extraction.tables import names_a_whole
from bot.library.problems import Note
from bot.library.rubrics.draft import Draft
from bot.library.tables import TableRow
from bot.library.words import excerpt


def put_together(parts: Sequence[Draft], title: str) -> list[Draft]:
    """Join the tables of one rubric. ``title`` is for a rubric that none of them names."""
    # Beside a grid, one list of levels is the key to its scale.
    keys = [each for each in parts if each.holistic]
    keys = keys if len(keys) == 1 < len(parts) else []
    rubrics: list[list[Draft]] = []
    for part in parts:
        if part in keys:
            continue
        if rubrics and _continues(rubrics[-1], part):
            rubrics[-1].append(part)
        else:
            rubrics.append([part])
    drafts = [_joined(each, title) for each in rubrics]
    for key in keys:
        drafts[0].notes.append(table_left_out(key.criteria[0].row))
    return drafts


def table_left_out(header: TableRow) -> Note:
    """Say that a table was left out, calling it by its header."""
    title = excerpt(", ".join(filter(None, header.cells)))
    return Note("library.assumed.table_skipped", title=title)


def _continues(earlier: Sequence[Draft], part: Draft) -> bool:
    criteria = [each for draft in earlier for each in draft.criteria]
    repeats = {each.title for each in criteria} & {each.title for each in part.criteria}
    weighed_alike = (criteria[0].weight is None) == (part.criteria[0].weight is None)
    return weighed_alike and not repeats and not names_a_whole(part.title)


def _joined(parts: Sequence[Draft], title: str) -> Draft:
    if len(parts) == 1:
        return parts[0]
    whole = Draft(parts[0].title if names_a_whole(parts[0].title) else title)
    for part in parts:
        is_section = len(part.criteria) > 1 and part.title != whole.title
        for each in part.criteria:
            whole.heading = each.heading or (part.title if is_section else "")
            whole.add(each)
        whole.note_once(part.notes)
        whole.markings += part.markings
    marks = [part.marks for part in parts if part.marks]
    whole.marks = sum(marks) if len(marks) == len(parts) else None
    return whole
