"""JSON from chat models and transcription services: a list of messages, segments or utterances."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from bot.errors import RefusalError
from bot.library.transcripts.conversation import (
    MAX_ROWS,
    UNKNOWN_SPEAKER,
    Conversation,
    Speech,
    merge,
    too_long,
)
from bot.library.transcripts.roles import aliases, told_apart, unspoken

# Keys are compared in lower case and without underscores. The likeliest comes first.
_LISTS = (
    *("turns", "utterances", "messages", "chatmessages", "segments", "audiosegments", "monologues"),
    *("conversation", "conversations", "dialogue", "dialog", "transcript", "transcription"),
    *("sentences", "phrases", "entries", "history", "chat", "results", "result", "data"),
    *("transcripts", "turnos", "mensajes"),
)
_SPEAKERS = (
    *("speakername", "speaker", "speakerlabel", "name", "author", "sender", "from", "participant"),
    *("interlocutor", "hablante", "role", "rol", "speakerid", "speakertag"),
)
_TEXTS = (
    *("text", "content", "utterance", "utterancetext", "message", "transcript", "sentence"),
    *("value", "body", "texto", "mensaje", "parts", "elements", "words"),
)
_IDS = ("conversationid", "transcriptid", "dialogueid", "sessionid")
_SPOKEN_PARTS = (None, "text", "input_text", "output_text", "punct", "word", "punctuation")
_DEEPEST = 3
_SAMPLE = 1_000


def messages_in(value: Any, depth: int = _DEEPEST) -> list[dict[str, Any]] | None:
    """Find the list of messages in a value."""
    if isinstance(value, list):
        if not all(isinstance(each, dict) for each in value):
            return None
        return value if any(_text(_keyed(each)) for each in value[:_SAMPLE]) else None
    if isinstance(value, dict) and depth:
        fields = _keyed(value)
        found = [each for key in _LISTS if (each := messages_in(fields.get(key), depth - 1))]
        with_speakers = (each for each in found if _has_speakers(each))
        return next(with_speakers, found[0] if found else None)
    return None


def read(name: str, line: int, value: Any) -> list[Conversation]:
    """Return the conversation in a value, or several if its messages say which they belong to."""
    # Without segments, a service gives all that was said as one text.
    if (messages := messages_in(value) or messages_in([value])) is None:
        raise RefusalError("library.transcript.json_shape", name=name, line=line)
    if not _has_speakers(messages):
        raise RefusalError("library.transcript.json_no_speakers", name=name, line=line)
    titles = _labels(_keyed(value), ("id", *_IDS)) if isinstance(value, dict) else []
    title, groups = next(iter(titles), None), defaultdict(list)
    for message in map(_keyed, messages):
        title = next(iter(_labels(message, _IDS)), title)
        groups[title].append(message)
        if len(groups[title]) > MAX_ROWS:
            raise too_long(name)
    return [_conversation(name, line, title, own) for title, own in groups.items()]


def _conversation(
    name: str, line: int, title: str | None, messages: Sequence[Mapping[str, Any]]
) -> Conversation:
    """Join each speaker's messages, less a model's instructions and what its tools returned."""
    named = [(each, _names(each) or [UNKNOWN_SPEAKER]) for each in _in_order(messages)]
    silent = unspoken({label for _, labels in named for label in labels})
    named = [(each, labels) for each, labels in named if silent.isdisjoint(labels)]
    speakers = told_apart([(labels[0], "".join(labels[1:2])) for _, labels in named])
    said = list(zip(speakers, named, strict=True))
    speeches = (
        Speech(speaker, _text(each), line)
        for speaker, (each, _) in said
        if "forwardedfrom" not in each
    )
    known_as = aliases((label, speaker) for speaker, (_, labels) in said for label in labels)
    return Conversation(merge(name, speeches), title, aliases=known_as)


def _has_speakers(messages: Sequence[Mapping[str, Any]]) -> bool:
    return any(_names(_keyed(each)) for each in messages[:_SAMPLE])


def _keyed(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key.lower().replace("_", ""): value for key, value in fields.items()}


def _in_order(messages: Sequence[Mapping[str, Any]]) -> Sequence[Mapping[str, Any]]:
    """Some services list the newest first."""
    for key in ("createdat", "timestamp"):
        times = [each[key] for each in messages if type(each.get(key)) in (int, float)]
        if len(times) == len(messages) and times[0] > times[-1]:
            is_backwards = all(time >= after for time, after in pairwise(times))
            return messages[::-1] if is_backwards else messages
    return messages


def _names(message: Mapping[str, Any]) -> list[str]:
    """Return all that a message's speaker is called, such as a name and a role."""
    inner = (each for key in _SPEAKERS if isinstance(each := message.get(key), dict))
    nested = _labels(_keyed(next(inner, {})), ("displayname", "name", "role", "label", "id"))
    return [*nested, *_labels(message, _SPEAKERS)]


def _labels(fields: Mapping[str, Any], keys: Iterable[str]) -> list[str]:
    found = (str(fields[key]).strip() for key in keys if type(fields.get(key)) in (str, int))
    return list(filter(None, found))


def _text(message: Mapping[str, Any]) -> str:
    for key in _TEXTS:
        value = message.get(key)
        if isinstance(value, list):
            value = ("" if key == "elements" else " ").join(map(_part, value))
        if isinstance(value, str) and value.strip():
            return " ".join(value.split())
    return ""


def _part(part: Any) -> str:
    """Return the words of a piece of a message. An image, a thought or a tool's call has none."""
    if isinstance(part, dict) and part.get("type") in _SPOKEN_PARTS and not part.get("thought"):
        part = part.get("text") or part.get("value") or part.get("word")
    return part if isinstance(part, str) else ""
