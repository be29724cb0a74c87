"""DiscordChatExporter's JSON, whose messages are much as Discord's own API gives them."""

import re

from pydantic import AliasChoices, Field, TypeAdapter

from bot.library.transcripts.chats.discord_exports import as_shown, is_newest_first
from bot.library.transcripts.chats.json_exports import Exported, begins, lines_of, parse
from bot.library.transcripts.chats.messages import Account, ChatMessage, conversation_of
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation
from bot.library.transcripts.source import Source
from bot.library.words import fold, vocabulary

# Every other type is a notice. 20 and 23 are a bot's answers to commands.
_SPEECH = vocabulary("Default, Reply, ChatInputCommand, ContextMenuCommand, 0, 19, 20, 23")
_USERS_KEY = "(?:isBot|discriminator|nickname|global_name)"


class _User(Exported):
    id: str = ""
    name: str = Field("", validation_alias=AliasChoices("name", "username"))
    nickname: str | None = Field(None, validation_alias=AliasChoices("nickname", "global_name"))
    is_bot: bool = Field(False, validation_alias=AliasChoices("isBot", "bot"))

    @property
    def account(self) -> Account:
        name = (self.nickname or self.name).strip() or UNKNOWN_SPEAKER
        # One webhook posts for many characters, under one id.
        key = f"{self.id} {name}" if self.is_bot else self.id or self.name or name
        return Account(key, name, (self.name,), self.is_bot)


class _Message(Exported):
    """Embeds, stickers, reactions and forwarded messages are in other fields."""

    type: str = "Default"
    timestamp: str = ""
    content: str | None = None
    author: _User
    mentions: list[_User] = []


class _Export(Exported):
    messages: list[_Message]


def recognises(source: Source) -> bool:
    """Look for an export's channel, or for messages whose authors are described as Discord does."""
    text = source.text
    has_messages = any(begins(text, bracket, "author", "content", _USERS_KEY) for bracket in "{[")
    has_authors = has_messages and re.search(r'"author"\s*:\s*\{', text)
    return bool(has_authors) or begins(text, "{", "guild", "channel", "messages")


def read(source: Source) -> list[Conversation]:
    """Read the one channel or thread that an export holds."""
    name, text = source.name, source.text
    if begins(text, "["):
        found = parse(name, text, TypeAdapter(list[_Message]), "Discord")
    else:
        found = parse(name, text, TypeAdapter(_Export), "Discord").messages
    names = {user.id: user.account.name for each in found for user in (*each.mentions, each.author)}
    messages = [
        ChatMessage(each.author.account, as_shown(each.content or "", names), line)
        for each, line in zip(found, lines_of(text, "author"), strict=False)
        if fold(each.type) in _SPEECH
    ]
    if is_newest_first([each.timestamp for each in found]):
        messages.reverse()
    return [conversation_of(name, messages)]
