"""A teacher's own rubric, from our YAML, Canvas, Google Classroom, a checklist or a plain grid."""

from dataclasses import replace
from pathlib import PurePath

from bot.errors import RefusalError
from bot.library.documents import SUFFIXES, check_savable, read_content
from bot.library.problems import Note
from bot.library.rubrics import canvas, checklist, google_classroom, grid
from bot.library.rubrics.draft import Draft, ImportedRubric
from bot.library.rubrics.layout import is_sideways
from bot.library.rubrics.markings import Markings
from bot.library.tables import Table, read_tables
from bot.library.words import excerpt
from grading.rubric import Rubric

__all__ = ["ImportedRubric", "read_rubrics"]


def read_rubrics(name: str, data: bytes) -> list[ImportedRubric]:
    """Read every rubric in a file, each with notes on whatever had to be assumed."""
    if PurePath(name).suffix.lower() in (*SUFFIXES, ".json"):
        pieces = read_content(name, data)
        found = [ImportedRubric(piece) for piece in pieces if isinstance(piece, Rubric)]
    else:
        found = _from_tables(read_tables(name, data))
    if not found:
        raise RefusalError("library.rubric.not_found", name=name)
    for each in found:
        check_savable(each.rubric)
    return found


def _from_tables(tables: list[Table]) -> list[ImportedRubric]:
    drafts: list[Draft] = []
    skipped, sideways = [], []
    for table in tables:
        title = table.sheet if len(tables) > 1 else PurePath(table.name).stem
        found = canvas.read(table, title) or google_classroom.read(table, title)
        found = found or _own_layout(table, title)
        drafts += found
        if not found and is_sideways(table):
            place = f"{table.name} ({excerpt(table.sheet)})" if table.sheet else table.name
            sideways.append(Note("library.rubric.sideways", name=place))
        elif not found:
            skipped.append(Note("library.assumed.sheet_skipped", sheet=excerpt(table.sheet)))
    if sideways and not drafts:
        raise RefusalError(sideways[0].key, **sideways[0].values)
    taken: set[str] = set()
    imported = [draft.finish(taken) for draft in drafts]
    return [replace(each, notes=(*each.notes, *skipped, *sideways)) for each in imported]


def _own_layout(table: Table, title: str) -> list[Draft]:
    """Read a sheet that a teacher laid out, and no other program."""
    markings = Markings.of(table)
    found = checklist.read(markings.table, title)
    if not found and not is_sideways(table):
        found = grid.read(markings.table, title)
    for draft in found:
        markings.apply(draft)
    return found
