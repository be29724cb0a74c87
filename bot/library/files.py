"""The limits that every file is held to, and its text."""

import re
from pathlib import Path

from charset_normalizer import from_bytes

from bot.errors import RefusalError

MAX_FILE_BYTES = 20 * 1024 * 1024
MAX_LINES = 200_000

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_file(path: Path) -> bytes:
    """Read a file, refusing one over 20 MB before any of it is read."""
    try:
        check_size(str(path), path.stat().st_size)
        with path.open("rb") as file:
            # A pipe reports no size.
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise RefusalError("chat.file_error", path=str(path), cause=error.strerror) from None
    check_size(str(path), len(data))
    return data


def check_size(name: str, size: int) -> None:
    """Refuse a file over 20 MB."""
    if size > MAX_FILE_BYTES:
        raise RefusalError("library.file.too_large", name=name)


def read_text(name: str, data: bytes) -> str:
    """Read a text file within the limits, with every line ending as a newline."""
    check_size(name, len(data))
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise RefusalError("library.file.too_many_lines", name=name, limit=MAX_LINES)
    text = decode(data)
    if text is None or "\0" in text:
        raise RefusalError("library.file.not_text", name=name)
    if not text or text.isspace():
        raise RefusalError("library.file.empty", name=name)
    return re.sub(r"\r\n?", "\n", text)


def decode(data: bytes) -> str | None:
    """Read UTF-8, marked UTF-16 or Windows-1252. Bytes that are none of these give None."""
    # With no sample to rate for "chaos", the first encoding that fits wins. Given one, the library
    # refuses short or odd UTF-8, or takes it for Windows-1252.
    found = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    return None if found is None else str(found)
