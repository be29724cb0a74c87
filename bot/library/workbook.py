"""The cells of an xlsx file, read within bounds on time and memory."""

import io
import warnings
import zipfile
from contextlib import closing
from datetime import datetime, time
from typing import Any

from bot.errors import RefusalError
from bot.library.archives import paths_in, unpack
from bot.library.files import MAX_FILE_BYTES, MAX_LINES

MAX_CELLS = 1_000_000
MAX_SHEETS = 50
MAX_TAGS = 150_000
"""openpyxl's time goes by XML tags. This is about 25,000 filled cells."""

_MAX_ATTRIBUTES = 3 * MAX_TAGS
# A tag that describes styles or the workbook takes this many times as long as a cell's.
_SLOW_TAG = 8

Sheet = list[tuple[int, list[str]]]


def is_workbook(name: str, data: bytes) -> bool:
    """Tell an xlsx file from other zip archives by what it holds."""
    return any(path.startswith("xl/") for path in paths_in(name, data))


def read_sheets(name: str, data: bytes) -> dict[str, Sheet]:
    """Return each visible sheet's rows, with their numbers, by the sheet's title."""
    # Here, because it takes longer to import than the whole catalogue takes to load.
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):
            parts = _unpack(name, data)
            book = load_workbook(parts, read_only=True, data_only=True, keep_links=False)
            with closing(book):
                visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
                return _read_cells(name, visible)
    except RefusalError:
        raise
    except Exception:
        # openpyxl has no error of its own: a damaged file raises whatever it runs into.
        raise RefusalError("library.table.not_a_workbook", name=name) from None


def _unpack(name: str, data: bytes) -> io.BytesIO:
    """Copy the XML parts to a new archive, since the sizes that this one states may be false."""
    tags, attributes, copy = 0, 0, io.BytesIO()
    with zipfile.ZipFile(copy, "w") as target:
        for path, xml in unpack(name, data, lambda path: path.endswith((".xml", ".rels"))).items():
            holds_cells = "worksheets/" in path or "sharedStrings" in path
            tags += xml.count(b"<") * (1 if holds_cells else _SLOW_TAG)
            attributes += xml.count(b"=")
            if tags > MAX_TAGS or attributes > _MAX_ATTRIBUTES:
                raise _too_large(name)
            if b"<!ENTITY" in xml or xml.count(b"<sheet ") > MAX_SHEETS:
                raise _too_large(name)
            target.writestr(path, xml)
    return copy


def _read_cells(name: str, sheets: list[Any]) -> dict[str, Sheet]:
    found: dict[str, Sheet] = {}
    rows = cells = characters = 0
    for sheet in sheets:
        # The size that a sheet states for itself is often wrong, in either direction.
        sheet.reset_dimensions()
        found[sheet.title] = []
        for number, row in enumerate(sheet.iter_rows(), start=1):
            texts = ["" if cell.value is None else _text(cell) for cell in row]
            rows += 1
            cells += len(texts)
            characters += sum(map(len, texts))
            if rows > MAX_LINES or cells > MAX_CELLS or characters > MAX_FILE_BYTES:
                raise _too_large(name)
            if any(texts):
                found[sheet.title].append((number, texts))
    return found


def _text(cell: Any) -> str:
    match cell.value:
        case bool(value):
            return str(value).lower()
        case int(value) | float(value) if "%" in (cell.number_format or ""):
            return f"{value * 100:.12g}%"
        case int(value) if set(cell.number_format or "") == {"0"}:
            # An id such as 00123, whose zeros are in the format and not in the value.
            return str(value).zfill(len(cell.number_format))
        case float(value):
            return f"{value:.15g}"
        case datetime() as value if value.time() == time():
            return value.date().isoformat()
        case value:
            return str(value)


def _too_large(name: str) -> RefusalError:
    return RefusalError("library.table.workbook_too_large", name=name, sheets=MAX_SHEETS)
