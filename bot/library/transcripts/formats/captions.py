"""WebVTT from Zoom and Teams, and SRT.

Only the order of the cues matters here, so their times are not read. Caption libraries do read
them, and pass over the cues to which Teams gives a negative time.
"""

import html
import re
from collections.abc import Iterator, Sequence

from bot.library.transcripts.conversation import (
    UNKNOWN_SPEAKER,
    Conversation,
    Speech,
    merge,
    name_key,
)
from bot.library.transcripts.formats.typed import find_speakers
from bot.library.transcripts.labels import is_prose, read_label
from bot.library.transcripts.source import Source, TextLine

_TIMING = re.compile(r"-?\d[-\d:.,]{2,24}\s{0,4}-->\s{0,4}-?\d")
_NOT_A_CUE = re.compile(r"(?:NOTE|WEBVTT)(?:\s|$)|(?:STYLE|REGION)$")
_VOICE = re.compile(r"<v(?:\.[^\s<>]{1,60})?\s([^<>]{1,200})>")
_MARKUP = re.compile(
    r"</?(?:[vcibu]|ruby|rt)(?:\.[^\s<>]{1,60})?>|</?(?:font|lang)\b[^<>]{0,100}>"
    r"|<\d[\d:.]{4,14}>|\{\\[^{}]{1,40}\}"
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_NEW_SPEAKER = re.compile(r"(?:>>|-)\s")


def recognises(source: Source) -> bool:
    """Tell whether there are cue timings near the top of a file."""
    return any(_TIMING.match(line.text) for line in source.lines[:500])


def read(source: Source) -> list[Conversation]:
    """Read each cue's speaker and words. A cue that names nobody goes on from the one before."""
    return [Conversation(merge(source.name, _speeches(source.lines)))]


def _speeches(lines: Sequence[TextLine]) -> Iterator[Speech]:
    payload = list(_payload(lines))
    if any(_VOICE.search(line.text) for line in payload):
        return _by_voice(payload)
    return _by_label([line._replace(text=_plain(line.text)) for line in payload])


def _payload(lines: Sequence[TextLine]) -> Iterator[TextLine]:
    """Yield the lines of speech, with ``after_gap`` marking the first of each cue."""
    timings = {index for index, line in enumerate(lines) if _TIMING.match(line.text)}
    in_cue = False
    for index, line in enumerate(lines):
        first = index - 1 in timings
        if index in timings:
            in_cue = True
        elif line.after_gap and _NOT_A_CUE.match(line.text):
            in_cue = False
        elif in_cue and not (
            index + 1 in timings and _is_identifier(line, lines[index + 1], first)
        ):
            yield TextLine(line.number, line.text, first)


def _is_identifier(line: TextLine, timing: TextLine, first: bool) -> bool:
    if line.after_gap:
        return not timing.after_gap or line.text.isdigit() or not (first or " " in line.text)
    return line.text.isdigit() and not first and not timing.after_gap


def _by_voice(payload: Sequence[TextLine]) -> Iterator[Speech]:
    speaker, closed = UNKNOWN_SPEAKER, False
    for line in payload:
        before, *voiced = _VOICE.split(line.text)
        if closed and line.after_gap:
            speaker = UNKNOWN_SPEAKER
        yield Speech(speaker, _plain(before), line.number)
        for name, text in zip(voiced[::2], voiced[1::2], strict=True):
            speaker = _plain(name) or UNKNOWN_SPEAKER
            yield Speech(speaker, _plain(text), line.number)
        closed = line.text.endswith("</v>")


def _by_label(payload: Sequence[TextLine]) -> Iterator[Speech]:
    labels = [read_label(line.text) for line in payload]
    cues = [index for index, line in enumerate(payload) if line.after_gap]
    named = {index for index in cues if (label := labels[index]) and not is_prose(label.name)}
    # Zoom names the speaker of every cue, so even “ana's iPhone” is known to be one.
    speakers = find_speakers(payload, labels, named if len(named) > 0.9 * len(cues) else ())
    if not speakers:
        return
    speaker = UNKNOWN_SPEAKER
    for line, label in zip(payload, labels, strict=True):
        text = line.text
        if label and name_key(label.name) in speakers:
            speaker, text = speakers[name_key(label.name)], label.text
        elif line.after_gap and (change := _NEW_SPEAKER.match(text)):
            speaker, text = UNKNOWN_SPEAKER, text[change.end() :]
        yield Speech(speaker, text, line.number)


def _plain(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _MARKUP.sub("", text)).strip()
