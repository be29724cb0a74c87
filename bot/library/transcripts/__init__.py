"""Conversations held elsewhere: typed, captioned, in a spreadsheet or in JSON."""

from pathlib import PurePath

from bot.errors import RefusalError
from bot.library.archives import is_archive
from bot.library.extraction.reading import DOCUMENT_SUFFIXES
from bot.library.transcripts import typed
from bot.library.transcripts.document_text import as_fields
from bot.library.transcripts.formats import format_of, spreadsheet
from bot.library.transcripts.source import Source
from bot.library.transcripts.speakers import (
    Ask,
    Doubt,
    DoubtError,
    ReadTranscript,
    UnclearStudentError,
    describe_speakers,
    nobody_to_ask,
    single_out,
    students_part,
)

__all__ = [
    "SUFFIXES",
    "Doubt",
    "DoubtError",
    "ReadTranscript",
    "UnclearStudentError",
    "describe_speakers",
    "may_describe_case",
    "nobody_to_ask",
    "read_transcripts",
    "takes_turns",
]

SUFFIXES = (
    ".txt",
    ".md",
    ".vtt",
    ".srt",
    ".sbv",
    ".csv",
    ".tsv",
    ".xlsx",
    ".json",
    ".jsonl",
    ".ndjson",
    ".zip",
    *DOCUMENT_SUFFIXES,
)
"""What to pick out of a folder. A file that is named outright may have any name."""


def read_transcripts(
    name: str, data: bytes, student: str | None = None, ask: Ask = nobody_to_ask
) -> list[ReadTranscript]:
    """Read every conversation in a file, grading ``student`` or else the speaker called student.

    A conversation with no id of its own takes the file's name. ``ask`` settles each doubt about
    whose words are the student's.
    """
    source = Source(name, data)
    reader = format_of(source)
    if reader is None and source.blocks is None and is_archive(data):
        raise RefusalError("library.file.not_text", name=name)
    conversations = students_part((reader or typed).read(source), name, student)
    stem = PurePath(name).stem
    return [
        single_out(
            each, name, student, stem if len(conversations) == 1 else f"{stem}-{number}", ask
        )
        for number, each in enumerate(conversations, start=1)
    ]


def takes_turns(name: str, data: bytes) -> bool:
    """Tell whether someone in a readable transcript speaks again, as no field of a form does."""
    source = Source(name, data)
    conversations = (format_of(source) or typed).read(source)
    return any(len({turn.speaker for turn in e.turns}) < len(e.turns) for e in conversations)


def may_describe_case(name: str, data: bytes) -> bool:
    """Tell whether a file could be a case's description, and not a conversation."""
    source = Source(name, data)
    reader = format_of(source)
    if reader is None and typed.may_describe_case(source):
        return True
    if source.blocks is None or reader not in (None, spreadsheet):
        return False
    # A case sheet often sets its topics in a table.
    return typed.may_describe_case(Source(f"{name}.txt", as_fields(source.blocks).encode()))
