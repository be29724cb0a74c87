"""The JSON of an export, read within bounds and checked against its shape."""

import re
from collections.abc import Iterator
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from bot.errors import RefusalError
from bot.library.transcripts.conversation import too_long

# Parsed, a value costs about a hundred bytes, however short it is in the file.
_MAX_PUNCTUATION = 1_500_000

Value = TypeVar("Value")


class Exported(BaseModel):
    """Part of an export. Apps add fields at will, so unknown ones are ignored."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, defer_build=True)


def is_too_large(text: str) -> bool:
    """Tell whether JSON would take too much memory once parsed."""
    return sum(map(text.count, "[{,:")) > _MAX_PUNCTUATION


def parse(name: str, text: str, shape: TypeAdapter[Value], app: str) -> Value:
    """Read an export, or refuse it with the place at which it is not as ``app`` writes it."""
    if is_too_large(text):
        raise too_long(name)
    try:
        return shape.validate_json(text.strip("\ufeff"))
    except ValidationError as invalid:
        error = invalid.errors()[0]
    if error["type"] == "json_invalid":
        line = re.search(r"line (\d+)", error["msg"])
        raise RefusalError("library.transcript.bad_json", name=name, line=line[1] if line else 1)
    place = "/".join(str(step + 1 if isinstance(step, int) else step) for step in error["loc"])
    raise RefusalError("library.transcript.changed_export", name=name, app=app, place=place or "/")


def lines_of(text: str, key: str) -> Iterator[int]:
    """Yield the line of each use of a key, and then that of the last for ever."""
    line, start = 1, 0
    for found in re.finditer(rf'"{key}"\s*:', text):
        line += text.count("\n", start, found.start())
        start = found.start()
        yield line
    while True:
        yield line


def begins(text: str, bracket: str, *keys: str) -> bool:
    """Tell whether text is JSON that opens with this bracket and soon has all these keys."""
    top = text[:50_000].lstrip("\ufeff \t\n")
    return top.startswith(bracket) and all(re.search(rf'[{{,]\s*"{key}"\s*:', top) for key in keys)
