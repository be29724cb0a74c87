"""The zip that a phone shares: WhatsApp's chat, beside whatever was attached to it."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from bot.errors import RefusalError
from bot.library.archives import paths_in, unpack
from bot.library.transcripts.conversation import Conversation
from bot.library.transcripts.formats import whatsapp
from bot.library.transcripts.source import Source

# An iPhone's name for the chat, then Android's in any language. Other text files are attachments.
_CHAT_NAMES = (re.compile(r"(?:^|/)_chat\.txt$"), re.compile(r"WhatsApp[^/]*\.txt$", re.I))


def recognises(source: Source) -> bool:
    """Look in an archive for a file named as WhatsApp names a chat."""
    return bool(_chats(source))


def read(source: Source) -> list[Conversation]:
    """Read each chat, and unpack nothing else."""
    files = unpack(source.name, source.data, _chats(source).__contains__)
    conversations = []
    for path, data in files.items():
        chat = Source(source.name, data)
        if not whatsapp.recognises(chat):
            raise RefusalError("library.transcript.not_whatsapp", name=source.name, path=path)
        place = PurePosixPath(path)
        title = place.parent.name if place.stem == "_chat" else place.stem
        [conversation] = whatsapp.read(chat)
        conversations.append(replace(conversation, id=title if len(files) > 1 else None))
    return conversations


def _chats(source: Source) -> set[str]:
    paths = paths_in(source.name, source.data)
    named = ({path for path in paths if name.search(path[-300:])} for name in _CHAT_NAMES)
    return next(filter(None, named), set())
