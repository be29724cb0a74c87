"""A file of records: one JSON object, or several one after another.

A record is frozen, so what teachers did to its evidence follows it as an object of its own.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from pydantic import ValidationError

from bot.chat.cards import File
from bot.errors import RefusalError
from bot.library.files import decode
from bot.reports.edits import Edit
from grading.frozen import Frozen
from grading.record import Record

_Parsed = TypeVar("_Parsed", bound=Frozen)
_CONTENT = re.compile(r"\S")


class _Edits(Frozen):
    evidence_edits: tuple[Edit, ...]


def record_file(session_id: str, record: Record, edits: Sequence[Edit]) -> File:
    """Write a session's record for ``saywell verify``."""
    documents = [record, _Edits(evidence_edits=tuple(edits))] if edits else [record]
    lines = "\n".join(each.model_dump_json() for each in documents)
    return File(f"record-{session_id}.json", lines.encode())


def read_records(name: str, data: bytes) -> list[tuple[Record, tuple[Edit, ...]]]:
    """Read every record with its edits, however the file has been indented since."""
    try:
        documents = list(_documents(decode(data) or ""))
    except json.JSONDecodeError as error:
        raise RefusalError("verify.broken", name=name, line=error.lineno) from None
    except (ValueError, RecursionError):
        documents = []
    if not documents:
        raise RefusalError("verify.not_a_record", name=name)
    found: list[tuple[Record, tuple[Edit, ...]]] = []
    for each in documents:
        if found and isinstance(each, dict) and "evidence_edits" in each:
            record, earlier = found[-1]
            found[-1] = record, earlier + _parse(_Edits, name, len(found), each).evidence_edits
        else:
            found.append((_record(name, len(found) + 1, each), ()))
    return found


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
            return _parse(Record, name, number, document)
        case _:
            raise RefusalError("verify.not_a_record", name=name)


def _parse(kind: type[_Parsed], name: str, number: int, document: object) -> _Parsed:
    try:
        return kind.model_validate(document)
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"]))
        raise RefusalError(
            "verify.invalid", name=name, number=number, field=field, cause=problem["msg"]
        ) from None
