"""Telling content from a recording in an uploaded file. These are slow: call them in a thread."""

import mimetypes
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal

from bot.authoring.drafting.descriptions import MAX_DESCRIPTION
from bot.classroom.classes.catalogue import ClassCatalogue
from bot.classroom.classes.material import EntryContent, id_key, id_of, key_of, pieces_of
from bot.errors import RefusalError
from bot.library.content import Material, Persona, Scenario
from bot.library.documents import SUFFIXES, Piece, read_content
from bot.library.extraction.blocks import Block
from bot.library.extraction.markdown import has_table
from bot.library.extraction.reading import read_all_text, read_document
from bot.library.files import check_size, read_text
from bot.library.problems import Note
from bot.library.rubrics import End, UnclearDirectionError, read_rubrics
from bot.library.transcripts import (
    DoubtError,
    UnclearStudentError,
    may_describe_case,
    read_transcripts,
    takes_turns,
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
_WORDS_OF_A_CASE = 40
# What the other readers make of a long paragraph, or of one that opens with a quotation.
_USUAL_IN_A_CASE = (
    "library.table.open_quote",
    "library.transcript.long_line",
    "library.transcript.long_turn",
)
_NOT_THAT_KIND = (
    "library.document.no_table",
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
    if (mimetypes.guess_type(f"file{suffix}")[0] or "").startswith(("audio/", "video/")):
        raise RefusalError("add.media", name=name)
    blocks = read_document(name, data)
    order: list[Reading] = (
        ["content", "recording"] if suffix in _TABLES else ["recording", "content"]
    )
    refusals = {reading: _refusal(reading, name, data) for reading in order}
    possible = [reading for reading, refusal in refusals.items() if refusal is None]
    if len(possible) > 1 and suffix not in _TABLES:
        if not takes_turns(name, data):
            # A line such as “Student: ____” over a rubric is a field.
            possible = ["content"]
        elif blocks is None and not has_table(read_text(name, data)):
            # The commas of a dialogue make columns by chance.
            possible = ["recording"]
    faults = {r: each for r, each in refusals.items() if each and each.key not in _NOT_THAT_KIND}
    telling = {r: each for r, each in faults.items() if each.key not in _USUAL_IN_A_CASE}
    if "content" in possible or "content" in telling:
        may_be_case = blocks is not None and _has_more_than_grids(blocks)
    else:
        may_be_case = suffix not in _TABLES and bool(possible or not telling)
    has_rows = any(block.rows for block in blocks or ())
    is_form = has_rows and possible == ["recording"] and not takes_turns(name, data)
    if may_be_case and (is_form or may_describe_case(name, data)):
        # A rubric with a fault is offered too, so that its teacher can learn what the fault is.
        return [*(each for each in order if each in possible or each in telling), "description"]
    if not possible:
        raise next(iter(faults.values()), RefusalError("add.unrecognised", name=name))
    return possible


def read_description(name: str, data: bytes) -> str:
    """Return the text of a file that describes a case."""
    description = re.sub(r"\n{3,}", "\n\n", read_all_text(name, data).strip())
    if len(description) > MAX_DESCRIPTION:
        raise RefusalError("add.long_description", name=name, limit=MAX_DESCRIPTION)
    return description


def case_beside_rubric(name: str, data: bytes) -> str | None:
    """Return the text of a document that describes a case as well, if it can be drafted from."""
    with suppress(RefusalError):
        if read_document(name, data) and "description" in readings_of(name, data):
            return read_description(name, data)
    return None


def read_additions(
    name: str, data: bytes, catalogue: ClassCatalogue, best: Sequence[End] = ()
) -> tuple[Addition, ...]:
    """Read a file's content. A scenario takes in the persona and the rubric that it names."""
    found: list[tuple[EntryContent, tuple[Note, ...]]]
    if _is_our_format(name, data):
        found = [(each, ()) for each in _gather(read_content(name, data), catalogue)]
    else:
        found = [(each.rubric, tuple(each.notes)) for each in read_rubrics(name, data, best)]
    size = sum(len(p.model_dump_json()) for each, _ in found for p in pieces_of(each))
    if len(found) > MAX_ITEMS or size > MAX_CHARACTERS:
        raise RefusalError("add.too_much", name=name, items=MAX_ITEMS, characters=MAX_CHARACTERS)
    own, ready_made = catalogue.own, catalogue.catalogue.entries
    return tuple(
        Addition(each, notes, own.get(key_of(each)), key_of(each) in ready_made)
        for each, notes in found
    )


def _has_more_than_grids(blocks: Sequence[Block]) -> bool:
    """Count the words of paragraphs, and those beside a label in a table of two columns."""
    fields = (row[1] for block in blocks for row in block.rows if len(row) == 2)
    texts = [*(block.text for block in blocks), *fields]
    return sum(len(each.split()) for each in texts) >= _WORDS_OF_A_CASE


def _is_our_format(name: str, data: bytes) -> bool:
    if PurePath(name).suffix.lower() in SUFFIXES:
        return True
    # Discord turns a long paste into message.txt.
    start = data[:MAX_CHARACTERS]
    return bool(_OUR_ID.search(start) and _OUR_FIELDS.search(start))


def _refusal(reading: Reading, name: str, data: bytes) -> RefusalError | None:
    try:
        (read_rubrics if reading == "content" else read_transcripts)(name, data)
    except (UnclearDirectionError, UnclearStudentError, DoubtError):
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
