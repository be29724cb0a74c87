"""Telling content from a recording in an uploaded file. These are slow: call them in a thread."""

import mimetypes
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal

from bot.authoring.parts import MAX_TEXT_CHARACTERS
from bot.classroom.classes.catalogue import ClassCatalogue
from bot.classroom.classes.material import EntryContent, id_key, id_of, key_of, pieces_of
from bot.errors import RefusalError
from bot.library.content import Material, Persona, Scenario
from bot.library.documents import SUFFIXES, Piece, read_content
from bot.library.files import check_size, read_text
from bot.library.problems import Note
from bot.library.rubrics import read_rubrics
from bot.library.transcripts import (
    DoubtError,
    UnclearStudentError,
    may_describe_case,
    read_transcripts,
)
from grading.rubric import Rubric

Reading = Literal["content", "recording", "description"]

MAX_ITEMS = 25
MAX_CHARACTERS = 100_000
"""All that was understood is shown in chat, and more than this could not be read there."""

_OUR_FIELDS = re.compile(
    rb'^(?:criteria|checklist|opening_line|background):|"(?:levels|opening_line)" *:', re.M
)
_OUR_ID = re.compile(rb'(?:^|\xef\xbb\xbf)id:|"id" *:', re.M)
_TABLES = (".csv", ".tsv", ".xlsx")
_ONLY_RECORDINGS = (".vtt", ".srt", ".json", ".jsonl", ".ndjson")
_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages")
_NOT_THAT_KIND = (
    "library.rubric.not_found",
    "library.transcript.description",
    "library.transcript.no_columns",
    "library.transcript.no_speakers",
    "library.transcript.prose",
)


@dataclass(frozen=True)
class Addition:
    """Something that a file would add to a class, with whatever its reader had to assume."""

    content: EntryContent
    notes: tuple[Note, ...]
    previous: EntryContent | None
    """What the class already has under this id."""
    hides_ready_made: bool


def readings_of(name: str, data: bytes) -> list[Reading]:
    """Return what a file can be read as, or refuse with the likelier reader's complaint."""
    suffix = PurePath(name).suffix.lower()
    check_size(name, len(data))
    if _is_our_format(name, data):
        return ["content"]
    if suffix in _ONLY_RECORDINGS:
        return ["recording"]
    if suffix in _DOCUMENTS:
        raise RefusalError("add.document", name=name)
    if (mimetypes.guess_type(f"file{suffix}")[0] or "").startswith(("audio/", "video/")):
        raise RefusalError("add.media", name=name)
    order: list[Reading] = (
        ["content", "recording"] if suffix in _TABLES else ["recording", "content"]
    )
    refusals = {reading: _refusal(reading, name, data) for reading in order}
    possible = [reading for reading, refusal in refusals.items() if refusal is None]
    telling = [each for each in refusals.values() if each and each.key not in _NOT_THAT_KIND]
    if telling and not possible:
        raise telling[0]
    if suffix not in _TABLES and "content" not in possible and may_describe_case(name, data):
        possible.append("description")
    if not possible:
        raise RefusalError("add.unrecognised", name=name)
    return possible


def read_description(name: str, data: bytes) -> str:
    """Return the text of a file that describes a case."""
    description = read_text(name, data).strip()
    if len(description) > MAX_TEXT_CHARACTERS:
        raise RefusalError("add.long_description", name=name, limit=MAX_TEXT_CHARACTERS)
    return description


def read_additions(name: str, data: bytes, catalogue: ClassCatalogue) -> tuple[Addition, ...]:
    """Read a file's content. A scenario takes in the persona and the rubric that it names."""
    found: list[tuple[EntryContent, tuple[Note, ...]]]
    if _is_our_format(name, data):
        found = [(each, ()) for each in _gather(read_content(name, data), catalogue)]
    else:
        found = [(each.rubric, tuple(each.notes)) for each in read_rubrics(name, data)]
    size = sum(len(p.model_dump_json()) for each, _ in found for p in pieces_of(each))
    if len(found) > MAX_ITEMS or size > MAX_CHARACTERS:
        raise RefusalError("add.too_much", name=name, items=MAX_ITEMS, characters=MAX_CHARACTERS)
    own, ready_made = catalogue.own, catalogue.catalogue.entries
    return tuple(
        Addition(each, notes, own.get(key_of(each)), key_of(each) in ready_made)
        for each, notes in found
    )


def _is_our_format(name: str, data: bytes) -> bool:
    if PurePath(name).suffix.lower() in SUFFIXES:
        return True
    # Discord turns a long paste into message.txt.
    start = data[:MAX_CHARACTERS]
    return bool(_OUR_ID.search(start) and _OUR_FIELDS.search(start))


def _refusal(reading: Reading, name: str, data: bytes) -> RefusalError | None:
    try:
        (read_rubrics if reading == "content" else read_transcripts)(name, data)
    except (UnclearStudentError, DoubtError):
        return None
    except RefusalError as refusal:
        return refusal
    return None


def _gather(pieces: Sequence[Piece], catalogue: ClassCatalogue) -> list[EntryContent]:
    personas = {id_of(each): each for each in pieces if isinstance(each, Persona)}
    rubrics = {id_of(each): each for each in pieces if isinstance(each, Rubric)}
    materials = [
        Material(
            each,
            personas.get(id_key(each.persona)) or catalogue.get(Persona, each.persona),
            rubrics.get(id_key(each.rubric)) or catalogue.get(Rubric, each.rubric),
        )
        for each in pieces
        if isinstance(each, Scenario)
    ]
    taken = [piece for each in materials for piece in pieces_of(each)]
    alone: list[EntryContent] = [*rubrics.values(), *personas.values()]
    return [*(each for each in alone if each not in taken), *materials]
