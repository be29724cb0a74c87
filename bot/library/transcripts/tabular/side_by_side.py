"""A table with a column for each speaker."""

import re
from collections.abc import Sequence

from bot.library.tables import HEADER_ROWS, Table, TableRow
from bot.library.transcripts.conversation import Conversation, Speech, merge
from bot.library.transcripts.roles import ROLES, aliases
from bot.library.transcripts.tabular.headed import unwrapped
from bot.library.transcripts.tabular.headings import words_of
from bot.library.words import vocabulary

_MOST_COLUMNS = 12
_FEWEST_TURNS = 4
_LONGEST_NAME = 80
# A column under an onlooker's role holds their remarks.
_ROLES = ROLES - vocabulary(
    "examiner, assessor, observer, supervisor, instructor, professor, profesor, profesora"
)
_SAID = vocabulary("said, say, says, dije, dijo, digo, dice")
_NOT_SPEECH = vocabulary(
    """id, name, email, time, notes, comment, comments, feedback, code, codes, score, skill,
    analysis, reflection, thoughts, feelings, nombre, correo, hora, notas, comentario,
    comentarios, observaciones, código, could, should, would"""
)
_RUBRICS = vocabulary("criterion, criteria, item, criterio, criterios")
_NUMBER_OR_TIME = re.compile(r"[\d\W]*(?:[ap]\.?\s?m\.?)?", re.IGNORECASE)


def read(table: Table) -> list[Conversation] | None:
    """Return the conversation, or None if no row is the header of such a table."""
    width = max(len(row.cells) for row in table.rows)
    tops = enumerate(table.rows[:HEADER_ROWS] if width <= _MOST_COLUMNS else ())
    full = (index for index, row in tops if len(row.cells) == width and not row.has_one_cell)
    # The header is the first full row, or comes soon after a field such as “Date, 3 May”.
    for top, _ in zip(full, range(4), strict=False):
        headings = table.rows[top].cells
        rows = [row for row in table.rows[top + 1 :] if row.cells != headings]
        if columns := _speakers(headings, rows):
            names = {column: unwrapped(headings[column]).rstrip(": ") for column in columns}
            speeches = (
                Speech(name, unwrapped(row.cell(column)), row.line)
                for row in rows
                for column, name in names.items()
            )
            # “Student” will do for “Student (Nina)”.
            roles = ((role, name) for name in names.values() for role in _ROLES & {*words_of(name)})
            return [Conversation(merge(table.name, speeches), aliases=aliases(roles))]
    return None


def may_name_speaker(heading: str) -> bool:
    """Tell whether a heading could be a person's, unlike ``Notes`` or ``Criterion``."""
    return (_NOT_SPEECH | _RUBRICS).isdisjoint(words_of(heading))


def _speakers(headings: Sequence[str], rows: Sequence[TableRow]) -> list[int]:
    """Find columns that take turns to be filled, or else ones of sentences under roles."""
    if any(_RUBRICS.intersection(words_of(heading)) for heading in headings):
        return []
    columns = [
        column
        for column, heading in enumerate(headings)
        if 0 < len(heading) <= _LONGEST_NAME and may_name_speaker(heading)
        if any(row.cell(column) for row in rows)
        if not all(row.cell(column) and _NUMBER_OR_TIME.fullmatch(row.cell(column)) for row in rows)
    ]
    if _take_turns(columns, rows):
        return columns
    worded = [n for n in columns if any(row.cell(n).endswith(tuple(".?!")) for row in rows)]
    some = [n for n in worded if not all(row.cell(n) for row in rows)]
    if _take_turns(some, rows) and all(any(map(row.cell, some)) for row in rows):
        return some
    roles = [n for n in worded if _names_a_speaker(headings[n])]
    return roles if len(roles) > 1 else []


def _names_a_speaker(heading: str) -> bool:
    """Accept “Patient” and “What I said”, but not a rubric's “Says that bad news is coming”."""
    words = words_of(heading)
    return not (_ROLES.isdisjoint(words) and _SAID.isdisjoint(words[1:]))


def _take_turns(columns: Sequence[int], rows: Sequence[TableRow]) -> bool:
    filled = [[cell for cell in map(row.cell, columns) if cell] for row in rows]
    said = [cells[0] for cells in filled if cells]
    are_ticks = all(len(cell) < 2 for cell in said)
    is_one_at_a_time = all(len(cells) < 2 for cells in filled)
    return len(columns) > 1 and is_one_at_a_time and len(said) >= _FEWEST_TURNS and not are_ticks
