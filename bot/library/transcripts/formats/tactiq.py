"""Tactiq's saved captions: highlights, which repeat what was said, and then ``00:04 Ana: text``."""

import re
from collections.abc import Iterator, Sequence

from bot.library.transcripts.calls.headings import ELAPSED
from bot.library.transcripts.calls.prefixes import split_prefixes
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation, Speech
from bot.library.transcripts.source import Source, TextLine

_TIME = re.compile(rf"(?:\* )?{ELAPSED} ")
# The extension posts this under its user's name.
_ADVERT = re.compile(r"(?:Hi, I.m transcribing|Hola, estoy transcribiendo) .{1,40} Tactiq\b.{0,80}")


def recognises(source: Source) -> bool:
    """Tell whether Tactiq's link stands at the top, with a transcript below."""
    has_link = any("(https://app.tactiq.io/" in line.text for line in source.lines[:15])
    return has_link and bool(_start(source.lines))


def read(source: Source) -> list[Conversation]:
    """Read the lines under the transcript's heading."""
    lines = source.lines[_start(source.lines) :]
    return [Conversation.between_accounts(source.name, _speeches(lines))]


def _start(lines: Sequence[TextLine]) -> int:
    return next((n for n, line in enumerate(lines, 1) if line.text.lstrip("# ") == "Transcript"), 0)


def _speeches(lines: Sequence[TextLine]) -> Iterator[Speech]:
    timed = {
        n: line.text[m.end() :] for n, line in enumerate(lines) if (m := _TIME.match(line.text))
    }
    split = dict(zip(timed, split_prefixes(list(timed.values()), range(len(timed))), strict=True))
    speaker = None
    for index, line in enumerate(lines):
        name, text = split.get(index, (speaker, line.text))
        speaker = name or (UNKNOWN_SPEAKER if index in timed else None)
        if speaker:
            yield Speech(speaker, _ADVERT.sub("", text).strip(), line.number)
