"""One reader for each way in which an app lays out a conversation."""

from typing import Protocol

from bot.library.transcripts.conversation import Conversation
from bot.library.transcripts.formats import (
    captions,
    discord_compact,
    discord_copy,
    discord_csv,
    discord_json,
    discord_text,
    discord_unreadable,
    headed,
    json_turns,
    meet,
    slack_compact,
    slack_copy,
    slack_export,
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
    discord_unreadable,
    discord_csv,
    discord_json,
    slack_export,
    spreadsheet,
    json_turns,
    # Lines of text.
    captions,
    discord_text,
    whatsapp,
    zoom_chat,
    tactiq,
    meet,
    teams_chat,
    discord_copy,
    slack_compact,
    discord_compact,
    slack_copy,
    word_transcribe,
    # A name and a time, which many of the above have too.
    teams_pane,
    *headed.LAYOUTS,
)


def format_of(source: Source) -> Format | None:
    """Return the reader of a file, or None for text that someone typed."""
    return next((each for each in FORMATS if each.recognises(source)), None)
