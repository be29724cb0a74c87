"""Rows of text from a CSV, xlsx, Word or PDF file, as people really save them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from bot.errors import RefusalError
from bot.library.archives import is_archive
from bot.library.extraction.blocks import Block
from bot.library.extraction.markdown import Lines, has_table, read_markdown
from bot.library.extraction.reading import read_document
from bot.library.extraction.tables import tables_in
from bot.library.files import read_text
from bot.library.words import excerpt, fold
from bot.library.workbook import MAX_CELLS, read_sheets

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".docx", ".pdf")
MAX_COLUMNS = 1_000
HEADER_ROWS = 30
"""A header is looked for this far down."""

_SEPARATORS = "\t;,|"
_MARKDOWN_FENCE = re.compile(r"(?:```+|~~~+) ?\w*")
_NUMBER = re.compile(r"[-+]?(?:\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})")
_THOUSANDS_OR_DECIMAL = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True, slots=True)
class TableRow:
    """A row that is not empty. Cells are stripped, and empty ones at the end are left out."""

    file: str
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        """Return a cell's text, which is empty where the row or the table has no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def has_one_cell(self) -> bool:
        """Tell whether only its last cell is filled, as in a title or a heading."""
        return sum(map(bool, self.cells)) == 1

    def with_cells(self, cells: Iterable[str]) -> "TableRow":
        """Return the same line with other cells, less the empty ones at the end."""
        kept = list(cells)
        while kept and not kept[-1]:
            kept.pop()
        return replace(self, cells=tuple(kept))

    def number(self, text: str) -> float | None:
        """Return the number in one of its cells, or None if that is empty. Refuse anything else."""
        number = read_number(text)
        if text and number is None:
            raise self.refusal("library.table.not_a_number", value=excerpt(text))
        return number

    def check_width(self, width: int) -> None:
        """Refuse a row that runs past its header, as a separator without quotes makes it."""
        if len(self.cells) > width:
            raise self.refusal("library.table.extra_cells")

    def refusal(self, key: str, **values: object) -> RefusalError:
        """Refuse the file, with a phrase that names it and this line."""
        return RefusalError(key, name=self.file, line=self.line, **values)


@dataclass(frozen=True)
class Header:
    """A header row, where the wanted columns are, and the rows under it."""

    row: TableRow
    columns: Mapping[str, int]
    rows: Sequence[TableRow]


@dataclass(frozen=True)
class Table:
    """A CSV file, one sheet of a workbook, or a table in a document."""

    name: str
    rows: Sequence[TableRow]
    sheet: str = ""
    around: Sequence[str] | None = None
    """The text near a table in a document. A spreadsheet has None."""

    def find_header(
        self,
        required: Mapping[str, Collection[str]],
        optional: Mapping[str, Collection[str]] | None = None,
    ) -> Header | None:
        """Find the first row with every required column, each given with its spellings.

        Case, accents and punctuation are ignored, and an earlier spelling beats a later one.
        """
        wanted = {**required, **(optional or {})}
        for index, row in enumerate(self.rows[:HEADER_ROWS]):
            headings = [fold(cell) for cell in row.cells]
            columns: dict[str, int] = {}
            for column, spellings in wanted.items():
                if found := [each for each in map(fold, spellings) if each in headings]:
                    columns[column] = headings.index(found[0])
            if columns.keys() >= required.keys():
                # Printed and joined exports repeat their header.
                below = [each for each in self.rows[index + 1 :] if each.cells != row.cells]
                return Header(row, columns, below)
        return None


def read_number(text: str) -> float | None:
    """Read ``2.5`` or ``2,5``. Anything else is None, and so is the ambiguous ``1,250``."""
    text = text.strip().removeprefix("'").replace("−", "-")
    if not _NUMBER.fullmatch(text) or _THOUSANDS_OR_DECIMAL.fullmatch(text):
        return None
    return float(text.replace(",", "."))


def read_tables(name: str, data: bytes) -> list[Table]:
    """Read a CSV file as one table, a workbook as one for each sheet in use, or a document's."""
    if (blocks := read_document(name, data)) is not None:
        tables = _from_blocks(name, blocks, {})
        if not any(table.rows for table in tables):
            raise RefusalError("library.document.no_table", name=name)
    elif is_archive(data):
        sheets = read_sheets(name, data)
        tables = [Table(name, _rows(name, rows), title) for title, rows in sheets.items()]
    elif has_table(text := read_text(name, data)) and text.count("|") <= MAX_CELLS:
        tables = _from_blocks(name, *read_markdown(text))
    else:
        tables = [Table(name, _rows(name, _records(name, text)))]
    if not any(table.rows for table in tables):
        raise RefusalError("library.file.empty", name=name)
    return [table for table in tables if table.rows]


def _from_blocks(name: str, blocks: Sequence[Block], lines: Lines) -> list[Table]:
    """Number each row by its line, where the file has lines, or else by its place in its table."""
    tables = []
    for title, rows, around in tables_in(blocks):
        records = ((lines.get(tuple(row), n), list(row)) for n, row in enumerate(rows))
        tables.append(Table(name, _rows(name, records), title, around))
    return tables


def _rows(name: str, records: Iterable[tuple[int, list[str]]]) -> list[TableRow]:
    rows = []
    for line, record in records:
        cells = [cell.strip() for cell in record]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise RefusalError("library.table.too_wide", name=name, line=line, limit=MAX_COLUMNS)
        if cells and not (len(cells) == 1 and _MARKDOWN_FENCE.fullmatch(cells[0])):
            rows.append(TableRow(name, line, tuple(cells)))
    if rows and not any(row.cells[0] for row in rows):
        margin = min(next(n for n, cell in enumerate(row.cells) if cell) for row in rows)
        return [replace(row, cells=row.cells[margin:]) for row in rows]
    return rows


def _records(name: str, text: str) -> Iterator[tuple[int, list[str]]]:
    declared = re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE)
    if declared and declared[1] in _SEPARATORS:
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _fit(text[:50_000], each))
    if text.count(separator) > MAX_CELLS:
        raise RefusalError("library.table.too_many_cells", name=name, limit=MAX_CELLS)
    lines = (match[0] for match in re.finditer(r".*\n|.+", text))
    # Strict, or one unclosed quotation mark would swallow the rows after it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for record in reader:
            yield line, record
            line = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise RefusalError(
                "library.table.long_cell", name=name, line=line, limit=csv.field_size_limit()
            ) from None
        raise RefusalError("library.table.open_quote", name=name, line=line) from None


def _fit(sample: str, separator: str) -> int:
    """Rate a separator. ``csv.Sniffer`` is misled by title rows and by commas in prose."""
    records = islice(csv.reader(io.StringIO(sample), delimiter=separator), 200)
    split = [record for record in records if len(record) > 1]
    alike = max(Counter(map(len, split)).values(), default=0)
    # In prose, a space follows the mark.
    tight = sum(not cell.startswith(" ") for record in split for cell in record[1:])
    return len(split) + alike + tight
