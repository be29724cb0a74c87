"""Discord's files that cannot be graded, refused with what to bring instead."""

import re

from bot.errors import RefusalError
from bot.library.archives import paths_in
from bot.library.transcripts.chats.json_exports import begins
from bot.library.transcripts.conversation import Conversation
from bot.library.transcripts.source import Source

_PACKAGE_PATH = re.compile(r"(?:^|/)c?\d{15,20}/messages\.(?:json|csv)$")
_PACKAGE_HEADER = re.compile(r'\s*"?ID"?[,;\t]"?Timestamp"?[,;\t]"?Contents\b')


def recognises(source: Source) -> bool:
    """Look for DiscordChatExporter's page, or for Discord's data package or one of its files."""
    return _is_page(source) or _is_package(source)


def read(source: Source) -> list[Conversation]:
    """Refuse the file."""
    if _is_page(source):
        raise RefusalError("library.transcript.discord_html", name=source.name)
    raise RefusalError("library.transcript.discord_package", name=source.name)


def _is_page(source: Source) -> bool:
    # By its bytes, since a page is often past the limits for text.
    return b"<html" in source.data[:500].lower() and b"chatlog__" in source.data


def _is_package(source: Source) -> bool:
    if any(map(_PACKAGE_PATH.search, paths_in(source.name, source.data))):
        return True
    text = source.text
    return bool(_PACKAGE_HEADER.match(text)) or begins(text, "[", "ID", "Timestamp", "Contents")
