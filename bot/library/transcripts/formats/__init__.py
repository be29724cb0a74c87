"""One reader for each way in which an app lays out a conversation."""

from typing import Protocol

from bot.library.transcripts.conversation import Conversation
from bot.library.transcripts.formats import (
    captions,
    headed,
    json_turns,
    meet,
    spreadsheet,
    tactiq,
    teams_chat,
    teams_pane,
    whatsapp,
    whatsapp_zip,
    word_transcribe,
    zoom_chat,
)
from bot.library.transcripts.source import Source


class Format(Protocol):
    """A module that knows one layout, and nothing of the others."""

    def recognises(self, source: Source) -> bool:
        """Tell whether a file has this layout's own marks."""

    def read(self, source: Source) -> list[Conversation]:
        """Return what people said, and none of the app's own text."""


FORMATS: tuple[Format, ...] = (
    # Data, which may hold many conversations and so be too long to split into lines.
    whatsapp_zip,
    spreadsheet,
    json_turns,
    # Lines of text.
    captions,
    whatsapp,
    zoom_chat,
    word_transcribe,
    tactiq,
    meet,
    teams_chat,
    # A name and a time, which many of the above have too.
    teams_pane,
    *headed.LAYOUTS,
)


def format_of(source: Source) -> Format | None:
    """Return the reader of a file, or None for text that someone typed."""
    return next((each for each in FORMATS if each.recognises(source)), None)
