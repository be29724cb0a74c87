"""JSON and JSON Lines. Our own turns keep their numbers and their exact text."""

import json
import re
from collections.abc import Iterator
from typing import Any

from bot.errors import RefusalError
from bot.library.files import MAX_LINES
from bot.library.transcripts.chats.json_exports import is_too_large
from bot.library.transcripts.conversation import Conversation, Speech, too_long, within_limits
from bot.library.transcripts.formats import json_messages
from bot.library.transcripts.source import Source

MAX_CONVERSATIONS = 20_000

_SPACE = re.compile(r"[\s\ufeff]*")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def recognises(source: Source) -> bool:
    """Tell JSON from a typed transcript that begins with a timestamp in brackets."""
    is_named = source.suffix in (".json", ".jsonl", ".ndjson")
    return is_named or bool(re.match(r'\s*(\[\s*)?\{\s*"', source.text[:1_000]))


def read(source: Source) -> list[Conversation]:
    """Read one conversation, a list of them, or one on each line."""
    name, text = source.name, source.text
    if is_too_large(text):
        raise too_long(name) if text.count('"turns"') < 2 else _too_many(name)
    conversations: list[Conversation] = []
    turns = 0
    for line, item in _items(name, text):
        found = [_conversation(name, line, item)] if _is_ours(item) else _others(name, line, item)
        conversations += found
        turns += sum(len(each.turns) for each in found)
        if turns > MAX_LINES or len(conversations) > MAX_CONVERSATIONS:
            raise _too_many(name)
    if not conversations:
        raise RefusalError("library.file.empty", name=name)
    return conversations


def _items(name: str, text: str) -> Iterator[tuple[int, Any]]:
    """Yield each value that should be a conversation, with its line."""
    values = _values(name, text)
    for line, value in values:
        if isinstance(value, list) and value and _is_conversation(value[0]):
            yield from ((line, each) for each in value)
        elif isinstance(value, list):
            yield line, {"turns": value}
        elif _is_conversation(value) or not (rest := [each for _, each in values]):
            yield line, value
        else:
            # A message on each line.
            yield line, {"messages": [value, *rest]}


def _is_conversation(value: Any) -> bool:
    if isinstance(value, dict) and "turns" in value:
        return True
    return not _is_turn(value) and json_messages.messages_in(value) is not None


def _is_ours(item: Any) -> bool:
    """Take even a faulty list of turns for ours, unless it is plainly another's."""
    turns = item.get("turns") if isinstance(item, dict) else None
    if not isinstance(turns, list):
        return False
    return any(map(_is_turn, turns)) or json_messages.messages_in(item) is None


def _is_turn(value: Any) -> bool:
    return isinstance(value, dict) and all(type(value.get(k)) is str for k in ("speaker", "text"))


def _others(name: str, line: int, item: Any) -> list[Conversation]:
    found = json_messages.read(name, line, item)
    for conversation in found:
        if not _is_text(conversation.id or ""):
            raise RefusalError("library.transcript.json_shape", name=name, line=line)
        for number, turn in enumerate(conversation.turns, start=1):
            if not _is_text(turn.speaker + turn.text):
                raise RefusalError(
                    "library.transcript.json_turn", name=name, line=line, turn=number
                )
    return found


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


def _conversation(name: str, line: int, fields: dict[str, Any]) -> Conversation:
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
