"""Conversations held elsewhere: typed, captioned, in a spreadsheet or in JSON."""

from pathlib import PurePath

from bot.errors import RefusalError
from bot.library.files import read_text
from bot.library.transcripts import captions, json_turns, otter, spreadsheet, typed
from bot.library.transcripts.case_sheets import kind_of_text
from bot.library.transcripts.conversation import (
    Conversation,
    ReadTranscript,
    UnclearStudentError,
    merge,
)
from bot.library.workbook import is_workbook

__all__ = [
    "SUFFIXES",
    "ReadTranscript",
    "UnclearStudentError",
    "may_describe_case",
    "read_transcripts",
]

SUFFIXES = (".txt", ".md", ".vtt", ".srt", ".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".ndjson")
"""What to pick out of a folder. A file that is named outright may have any name."""


def read_transcripts(name: str, data: bytes, student: str | None = None) -> list[ReadTranscript]:
    """Read every conversation in a file, grading ``student`` or else the speaker called student.

    A conversation with no id of its own takes the file's name.
    """
    conversations = _conversations(name, data)
    stem = PurePath(name).stem
    return [
        each.read(name, student, stem if len(conversations) == 1 else f"{stem}-{number}")
        for number, each in enumerate(conversations, start=1)
    ]


def may_describe_case(name: str, data: bytes) -> bool:
    """Tell whether a file could be a case's description, and not a conversation."""
    if is_workbook(data):
        return False
    text = read_text(name, data)
    if spreadsheet.has_header(text) or json_turns.recognises(text):
        return False
    lines = typed.split_lines(name, text)
    is_timed = captions.recognises(lines) or otter.recognises(lines)
    return not is_timed and kind_of_text(lines) != "conversation"


def _conversations(name: str, data: bytes) -> list[Conversation]:
    suffix = PurePath(name).suffix.lower()
    if is_workbook(data) or suffix in (".csv", ".tsv"):
        return spreadsheet.read(name, data)
    text = read_text(name, data)
    if spreadsheet.has_header(text):
        return spreadsheet.read(name, data)
    if suffix in (".json", ".jsonl", ".ndjson") or json_turns.recognises(text):
        return json_turns.read(name, text)
    lines = typed.split_lines(name, text)
    if captions.recognises(lines):
        speeches = captions.read(lines)
    elif otter.recognises(lines):
        speeches = otter.read(lines)
    else:
        conversation = typed.read(name, lines)
        if kind_of_text(lines) == "description":
            raise RefusalError("library.transcript.description", name=name)
        return [conversation]
    return [Conversation(merge(name, speeches))]
