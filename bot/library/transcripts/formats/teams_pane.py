"""Text copied from Teams' transcript pane: initials, a name and a time, each on its own line."""

import re
from collections.abc import Sequence

from bot.library.transcripts.calls.headings import (
    ELAPSED,
    NAME,
    are_headings,
    are_names,
    speeches_under,
)
from bot.library.transcripts.calls.prefixes import LONGEST_NAME
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation
from bot.library.transcripts.source import Source, TextLine

NOTICE = (
    rf"(?:{NAME}\s)?(?:(?:started|stopped) transcription|(?:joined|left) the meeting"
    r"|(?:ha iniciado|ha detenido|inició|detuvo) la transcripción"
    r"|(?:se ha unido a|se unió a|ha abandonado|abandonó|ha salido de|salió de) la reunión)"
    r"|AI-generated content may be incorrect\.?"
    r"|(?:El contenido generado por|Es posible que el contenido generado por) .{1,60}incorrecto\.?"
)

# The time is also there in words, for screen readers.
_UNIT = r"\d{1,3} (?i:hou?ra?|heure|stunde|minut[eo]|seconde?|segundo|sekunde)[sn]?"
_IN_WORDS = rf"{_UNIT}(?: {_UNIT}){{0,2}}"
_TIME = re.compile(rf"(?P<words>{_IN_WORDS})\s?{ELAPSED}|{ELAPSED}")
_TIME_IN_WORDS = re.compile(_IN_WORDS)
# Initials, or in Zoom's pane the description of a picture.
_AVATAR = re.compile(r"[^\W_]{1,3}|user avatar")
_ENTRY = re.compile(rf"(?:{NAME} )??(?P<words>{_IN_WORDS})")


def recognises(source: Source) -> bool:
    """Tell whether times stand on lines of their own, under names."""
    top = source.lines[:200]
    names, lines = _headings(top)
    if any((time := _TIME.fullmatch(line.text)) and time["words"] for line in top):
        return are_headings(lines, list(names))
    return are_names(list(names.values())) and are_headings(lines, list(names))


def read(source: Source) -> list[Conversation]:
    """Give each entry to the speaker above it."""
    names, lines = _headings(source.lines)
    return [Conversation.between_accounts(source.name, speeches_under(lines, names, NOTICE))]


def _headings(lines: Sequence[TextLine]) -> tuple[dict[int, str], list[TextLine]]:
    """Make one line of each heading, and return the names by their places in what is left."""
    names: dict[int, str] = {}
    kept: list[TextLine] = []
    aliases: dict[str | None, str] = {}

    def is_spare() -> bool:
        """Tell whether the last line can be part of a heading: the first under one is speech."""
        return bool(kept) and len(kept) - 1 not in names and len(kept) - 2 not in names

    for line in lines:
        under = names.get(len(kept) - 1)
        entry = _ENTRY.fullmatch(line.text) if len(line.text) < 2 * LONGEST_NAME else None
        time = _TIME.fullmatch(line.text)
        if entry and under and (said := _TIME.fullmatch(kept[-1].text)):
            if entry["words"] == said["words"] or entry["name"] == under:
                # An unnamed speaker is “Speaker 2” in the heading and “@1” in each entry.
                aliases[entry["name"]] = under
                kept[-1] = line
                continue
        elif entry and not under and entry["name"] and _is_entry(entry, aliases):
            names[len(kept)] = aliases.get(entry["name"], entry["name"])
        elif time and not under:
            if is_spare() and _TIME_IN_WORDS.fullmatch(kept[-1].text):
                kept.pop()
            name = kept.pop().text if is_spare() else UNKNOWN_SPEAKER
            if is_spare() and _AVATAR.fullmatch(kept[-1].text):
                kept.pop()
            names[len(kept)] = name
        kept.append(line)
    return names, kept


def _is_entry(entry: re.Match[str], aliases: dict[str | None, str]) -> bool:
    """Tell “Ana 2 minutes” from “It lasts 2 minutes”."""
    return entry["name"] in aliases or entry["words"].count(" ") > 1
