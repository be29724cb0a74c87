"""Conversations held elsewhere: typed, captioned, in a spreadsheet or in JSON."""

from pathlib import PurePath

from bot.library.transcripts.case_sheets import kind_of_text
from bot.library.transcripts.conversation import (
    ReadTranscript,
    UnclearStudentError,
)
from bot.library.transcripts.formats import format_of, typed
from bot.library.transcripts.source import Source

__all__ = [
    "SUFFIXES",
    "ReadTranscript",
    "UnclearStudentError",
    "may_describe_case",
    "read_transcripts",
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
)
"""What to pick out of a folder. A file that is named outright may have any name."""


def read_transcripts(name: str, data: bytes, student: str | None = None) -> list[ReadTranscript]:
    """Read every conversation in a file, grading ``student`` or else the speaker called student.

    A conversation with no id of its own takes the file's name.
    """
    source = Source(name, data)
    conversations = (format_of(source) or typed).read(source)
    stem = PurePath(name).stem
    return [
        each.read(name, student, stem if len(conversations) == 1 else f"{stem}-{number}")
        for number, each in enumerate(conversations, start=1)
    ]


def may_describe_case(name: str, data: bytes) -> bool:
    """Tell whether a file could be a case's description, and not a conversation."""
    source = Source(name, data)
    return format_of(source) is None and kind_of_text(source.lines) != "conversation"
