"""A teacher's own rubric: our YAML, Canvas's or Classroom's export, or a table of their own.

A table of their own is a `long_table`, a `checklist` or a `grid`. `sideways` and `beside` first put
other layouts into those shapes. `scale` says what the levels are worth, from their `points`, their
`names` or the teacher's answer (`direction`). Every reader fills in a `draft`.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from bot.errors import RefusalError
from bot.library.documents import SUFFIXES, check_savable, read_content
from bot.library.extraction.tables import names_a_whole
from bot.library.problems import Note
from bot.library.rubrics import canvas, checklist, google_classroom, grid, long_table
from bot.library.rubrics.beside import add_names, join_columns
from bot.library.rubrics.direction import Answers, End, UnclearDirectionError
from bot.library.rubrics.draft import Draft, ImportedRubric
from bot.library.rubrics.markings import apply_markings, split_markings
from bot.library.rubrics.parts import put_together, table_left_out
from bot.library.rubrics.sideways import upright
from bot.library.tables import Table, read_tables
from bot.library.words import excerpt
from grading.rubric import Rubric

__all__ = ["End", "ImportedRubric", "UnclearDirectionError", "read_rubrics"]

_MAX_TABLES = 200
_MAX_COLUMNS = 100
"""No rubric is wider, and a gradebook would take seconds to rule out."""


def read_rubrics(name: str, data: bytes, best: Sequence[End] = ()) -> list[ImportedRubric]:
    """Read every rubric in a file, each with notes on whatever had to be assumed.

    ``best`` answers each `UnclearDirectionError` that the file has raised so far.
    """
    if PurePath(name).suffix.lower() in (*SUFFIXES, ".json"):
        pieces = read_content(name, data)
        found = [ImportedRubric(piece) for piece in pieces if isinstance(piece, Rubric)]
    else:
        found = _from_tables(read_tables(name, data), Answers(best))
    if not found:
        raise RefusalError("library.rubric.not_found", name=name)
    for each in found:
        check_savable(each.rubric)
    return found


def _from_tables(tables: list[Table], answers: Answers) -> list[ImportedRubric]:
    if len(tables) > _MAX_TABLES:
        raise RefusalError("library.rubric.too_many_tables", name=tables[0].name, limit=_MAX_TABLES)
    stem, is_document = PurePath(tables[0].name).stem, tables[0].around is not None
    if is_document and names_a_whole(tables[0].sheet):
        # The title may stand over a box for the student's name.
        stem = tables[0].sheet
    drafts: list[Draft] = []
    skipped = []
    for table in tables:
        title = (table.sheet if len(tables) > 1 else "") or stem
        found = canvas.read(table, title, answers) or google_classroom.read(table, title, answers)
        found = found or _own_layout(table, title, answers)
        drafts += found
        if not found and is_document:
            header = next((row for row in table.rows if not row.has_one_cell), table.rows[0])
            skipped.append(table_left_out(header))
        elif not found:
            skipped.append(Note("library.assumed.sheet_skipped", sheet=excerpt(table.sheet)))
    taken: set[str] = set()
    imported = []
    for draft in put_together(drafts, stem) if is_document else drafts:
        apply_markings(draft)
        imported.append(draft.finish(taken))
    return [replace(each, notes=(*each.notes, *skipped)) for each in imported]


def _own_layout(table: Table, title: str, answers: Answers) -> list[Draft]:
    """Read a table that a teacher laid out, and no other program."""
    if any(len(row.cells) > _MAX_COLUMNS for row in table.rows):
        return []
    table, markings = split_markings(table)
    found = long_table.read(table, title, answers)
    if not found:
        table = add_names(table, title)
        turned = upright(table)
        table = join_columns(turned or table)
        found = checklist.read(table, title, answers) or grid.read(table, title, answers)
        for draft in found if turned else ():
            draft.notes.insert(0, Note("library.assumed.sideways"))
    for draft in found:
        draft.markings.append(markings)
    return found
