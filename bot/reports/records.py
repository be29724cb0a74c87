"""Reading a file of records: one JSON object, or several one after another."""

import json
import re
from collections.abc import Iterator

from pydantic import ValidationError

from bot.errors import RefusalError
from bot.library.files import decode
from grading.record import Record

_CONTENT = re.compile(r"\S")


def read_records(name: str, data: bytes) -> list[Record]:
    """Read every record, however the file has been indented since."""
    try:
        documents = list(_documents(decode(data) or ""))
    except json.JSONDecodeError as error:
        raise RefusalError("verify.broken", name=name, line=error.lineno) from None
    except (ValueError, RecursionError):
        documents = []
    if not documents:
        raise RefusalError("verify.not_a_record", name=name)
    return [_record(name, number, each) for number, each in enumerate(documents, start=1)]


def _documents(text: str) -> Iterator[object]:
    decoder, position = json.JSONDecoder(), 0
    while content := _CONTENT.search(text, position):
        document, position = decoder.raw_decode(text, content.start())
        yield document


def _record(name: str, number: int, document: object) -> Record:
    match document:
        case {"format": int(version)} if version > Record.model_fields["format"].default:
            raise RefusalError("verify.newer", name=name, format=str(version))
        case {"format": _} | {"grade": _, "replies": _}:
            try:
                return Record.model_validate(document)
            except ValidationError as error:
                problem = error.errors()[0]
                field = ".".join(map(str, problem["loc"]))
                raise RefusalError(
                    "verify.invalid", name=name, number=number, field=field, cause=problem["msg"]
                ) from None
        case _:
            raise RefusalError("verify.not_a_record", name=name)
