"""Our own JSON and JSON Lines, whose turns keep their numbers and their exact text."""

import json
import re
from collections.abc import Iterator
from typing import Any

from bot.errors import RefusalError
from bot.library.files import MAX_LINES
from bot.library.transcripts.conversation import Conversation, Speech, too_long, within_limits
from bot.library.transcripts.source import Source

MAX_CONVERSATIONS = 20_000

# Parsed, a value costs about a hundred bytes, however short it is in the file.
_MAX_PUNCTUATION = 1_500_000
_SPACE = re.compile(r"[\s\ufeff]*")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def recognises(source: Source) -> bool:
    """Tell JSON from a typed transcript that begins with a timestamp in brackets."""
    is_named = source.suffix in (".json", ".jsonl", ".ndjson")
    return is_named or bool(re.match(r'\s*(\[\s*)?\{\s*"', source.text[:1_000]))


def read(source: Source) -> list[Conversation]:
    """Read one conversation, a list of them, or one on each line."""
    name, text = source.name, source.text
    if sum(map(text.count, "[{,:")) > _MAX_PUNCTUATION:
        raise too_long(name) if text.count('"turns"') < 2 else _too_many(name)
    conversations: list[Conversation] = []
    turns = 0
    for line, value in _values(name, text):
        match value:
            case [{"turns": _}, *_]:
                items = value
            case list():
                items = [{"turns": value}]
            case _:
                items = [value]
        for item in items:
            conversations.append(_conversation(name, line, item))
            turns += len(conversations[-1].turns)
            if turns > MAX_LINES or len(conversations) > MAX_CONVERSATIONS:
                raise _too_many(name)
    if not conversations:
        raise RefusalError("library.file.empty", name=name)
    return conversations


def _values(name: str, text: str) -> Iterator[tuple[int, Any]]:
    decoder, line, start, end = json.JSONDecoder(), 1, 0, 0
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        line += text.count("\n", start, space.end())
        start = space.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except RecursionError:
            raise RefusalError("library.transcript.deep_json", name=name, line=line) from None
        except ValueError as error:
            line = getattr(error, "lineno", line)
            raise RefusalError("library.transcript.bad_json", name=name, line=line) from None
        yield line, value


def _conversation(name: str, line: int, item: Any) -> Conversation:
    fields = item if isinstance(item, dict) else {}
    turns, given, first = fields.get("turns"), fields.get("id"), fields.get("first_graded_turn", 1)
    named = given is None or isinstance(given, int) or _is_text(given)
    if not (isinstance(turns, list) and turns and named and type(first) is int and first > 0):
        raise RefusalError("library.transcript.json_shape", name=name, line=line)
    speeches = (_speech(name, line, number, turn) for number, turn in enumerate(turns, start=1))
    return Conversation(within_limits(name, speeches), None if given is None else str(given), first)


def _speech(name: str, line: int, number: int, turn: Any) -> Speech:
    if isinstance(turn, dict) and _is_text(turn.get("speaker")) and _is_text(turn.get("text")):
        return Speech(turn["speaker"], turn["text"], line)
    raise RefusalError("library.transcript.json_turn", name=name, line=line, turn=number)


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and not _UNSTORABLE.search(value)


def _too_many(name: str) -> RefusalError:
    return RefusalError(
        "library.transcript.too_many", name=name, conversations=MAX_CONVERSATIONS, turns=MAX_LINES
    )
