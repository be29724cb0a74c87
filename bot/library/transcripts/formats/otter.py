"""Otter's text export, and others that put ``Name  0:03`` on a line above each speech."""

import re
from collections.abc import Iterator, Sequence

from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation, Speech, merge
from bot.library.transcripts.labels import CLOCK, looks_like_name, read_label
from bot.library.transcripts.source import Source, TextLine

_HEADING = re.compile(
    rf"(?:\[?(?P<name>[^:\[\]]{{1,60}}?)(?P<gap>\]?\s{{1,20}}))?[\[(]?{CLOCK}[\])]?"
)
_FOOTER = re.compile(r"(?i:Transcribed by (https://)?otter\.ai/?)|.{1,60} stopped transcription")


def recognises(source: Source) -> bool:
    """Tell whether the top of a file names its speakers in headings rather than before colons."""
    top = source.lines[:200]
    headings = sum(_speaker(line) not in (None, "") for line in top)
    labels = [read_label(line.text) for line in top if _speaker(line) is None]
    return headings > sum(looks_like_name(label.name) for label in labels if label) / 2


def read(source: Source) -> list[Conversation]:
    """Give each paragraph to the speaker in its heading, and leave out any summary above."""
    return [Conversation(merge(source.name, _speeches(source.lines)))]


def _speeches(lines: Sequence[TextLine]) -> Iterator[Speech]:
    speaker, heading = None, None
    for line in lines:
        named = _speaker(line)
        # Right under a heading, “Come back tomorrow 10:30” is speech.
        if named is not None and (heading != line.number - 1 or named.istitle()):
            speaker, heading = named or UNKNOWN_SPEAKER, line.number
        elif speaker and not _FOOTER.fullmatch(line.text):
            yield Speech(speaker, line.text, line.number)


def _speaker(line: TextLine) -> str | None:
    """Return a heading's name, which may be empty, or None for a line that is no heading."""
    match = _HEADING.fullmatch(line.text) if ":" in line.text[-16:] else None
    if not match:
        return None
    name = match["name"]
    if not name:
        return "" if line.after_gap else None
    # A date above the transcript and “See you at 10:30” end in a time too.
    if re.search(r"\b\d{4}\b|\d/\d", name) and "," in name:
        return None
    if match["gap"] != " ":
        return name
    return name if looks_like_name(name.title()) and not name.endswith((" at", " las")) else None
