"""A conversation in a table: CSV, xlsx, Markdown, or inside a Word or PDF file."""

import re
from collections.abc import Sequence
from itertools import islice

from bot.errors import RefusalError
from bot.library.tables import HEADER_ROWS, Table, read_tables
from bot.library.transcripts.conversation import Conversation
from bot.library.transcripts.labels import read_label
from bot.library.transcripts.source import Source
from bot.library.transcripts.tabular import headed, markdown, side_by_side, unheaded
from bot.library.transcripts.titles import is_title
from bot.library.workbook import is_workbook

_ENOUGH_CHARACTERS = 100_000
_LONGEST_HEADER = 2_000


def recognises(source: Source) -> bool:
    """Tell whether a file is a table, has the headings of one, or is mainly a table of speech."""
    if is_workbook(source.name, source.data) or source.suffix in (".csv", ".tsv"):
        return True
    start = source.text[:_ENOUGH_CHARACTERS]
    if not (tables := _inner_tables(source, start)):
        return source.blocks is None and _has_header(start)
    outside = [line for line in start.split("\n") if "|" not in line]
    labelled = sum(bool(read_label(line.strip())) for line in outside)
    rows = sum(len(table.rows) for table in tables if _read([table]))
    # A few such lines are the fields of a cover. More are a typed dialogue, with a table beside it.
    return rows > 0 and (rows > labelled or is_title(outside, ()))


def read(source: Source) -> list[Conversation]:
    """Read a conversation from each table, or several where a column tells them apart."""
    tables = _inner_tables(source, source.text) or read_tables(source.name, source.data)
    conversations = _read(tables)
    if conversations is None:
        raise RefusalError("library.transcript.no_columns", name=source.name)
    if not conversations:
        raise RefusalError("library.transcript.no_speakers", name=source.name)
    return conversations


def _read(tables: Sequence[Table]) -> list[Conversation] | None:
    """Take the plainest shape that any table has, so that a sheet of notes is left alone."""
    for shape in (headed, side_by_side, unheaded):
        found = [each for table in tables if (each := shape.read(table)) is not None]
        if found:
            return [conversation for each in found for conversation in each]
    return None


def _inner_tables(source: Source, text: str) -> list[Table]:
    if source.blocks is None:
        return list(markdown.tables_in(source.name, text))
    has_cells = any(any(map(any, block.rows)) for block in source.blocks)
    return read_tables(source.name, source.data) if has_cells else []


def _has_header(text: str) -> bool:
    """Look for headings on the first line, or under a title and above a row that fits them."""
    filled = (found[0] for found in re.finditer(r".*\S.*", text))
    lines = list(islice(filled, HEADER_ROWS))
    for index, line in enumerate(lines):
        for separator in "\t;,|":
            cells = line[:_LONGEST_HEADER].split(separator)
            if not any(":" in cell.strip(": ") for cell in cells) and headed.is_header(cells):
                below = lines[index + 1 :]
                fit = sum(_fits(each, separator) for each in below)
                return not index or (4 * fit > 3 * len(below) and is_title(lines[:index], below))
    return False


def _fits(line: str, separator: str) -> bool:
    """Tell a row from ``Ana: Well, yes``."""
    first, found, rest = line.partition(separator)
    label = read_label(first)
    return bool(found) and not (label and label.text and rest.startswith(" "))
