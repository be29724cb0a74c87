"""Slack's export: the whole zip, or the JSON file of one channel's day."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import groupby
from pathlib import PurePosixPath
from xml.sax.saxutils import unescape

from pydantic import Field, TypeAdapter

from bot.library.archives import is_archive, paths_in, unpack
from bot.library.files import read_text
from bot.library.transcripts.chats.json_exports import Exported, begins, lines_of, parse
from bot.library.transcripts.chats.messages import (
    NOBODY,
    Account,
    ChatMessage,
    named_conversation,
    names_of,
    no_messages,
    spoken,
)
from bot.library.transcripts.conversation import Conversation
from bot.library.transcripts.source import Source

_DAY = re.compile(r"(?:^|/)\d{4}-\d\d-\d\d\.json$")
_USERS = re.compile(r"(?:^|/)(?:org_)?users\.json$")
# Every other subtype is a notice, or the record of an edit or a deletion.
_SPEECH = {None, "", "bot_message", "file_share", "me_message", "thread_broadcast"}
_OLD_UPLOAD = re.compile(r"<@[^<>]+> (?:uploaded|shared) a file: <[^<>]+>(?: and commented: )?")
_BRACKETS = re.compile(r"<([@#!][^<>|]*|[a-z]{2,12}:[^<>|\s]*)(?:\|([^<>]*))?>")
_DIALOGUE_TURNS = 4


class _Profile(Exported):
    real_name: str | None = None
    display_name: str | None = None
    name: str | None = None

    @property
    def names(self) -> list[str]:
        given = (self.real_name, self.display_name, self.name)
        return [each.strip() for each in given if each and each.strip()]


class _User(_Profile):
    id: str
    profile: _Profile | None = None
    is_bot: bool = False


class _Message(Exported):
    """Shared messages, link previews, files and reactions are in other fields."""

    type: str = "message"
    subtype: str | None = None
    ts: float = Field(0, ge=0, lt=1e11)
    thread_ts: float | None = Field(None, ge=0, lt=1e11)
    text: str | None = None
    user: str | None = None
    user_profile: _Profile | None = None
    username: str | None = None
    bot_id: str | None = None
    bot_profile: _Profile | None = None

    @property
    def is_speech(self) -> bool:
        return self.type == "message" and self.subtype in _SPEECH and self.user != "USLACKBOT"


class _History(Exported):
    messages: list[_Message]


_Channel = list[tuple[_Message, int]]


@dataclass(frozen=True)
class _Talk:
    title: str
    said: list[ChatMessage]

    @property
    def speakers(self) -> set[str]:
        return {each.author.id for each in self.said}

    @property
    def is_dialogue(self) -> bool:
        return len(list(groupby(each.author.id for each in self.said))) >= _DIALOGUE_TURNS


def recognises(source: Source) -> bool:
    """Look for files named after days, or for messages with Slack's own time stamps."""
    if is_archive(source.data):
        return any(map(_DAY.search, paths_in(source.name, source.data)))
    text, sender = source.text, "(?:user|bot_id|subtype)"
    is_day = begins(text, "[", "ts", "text", sender) and not begins(text, "[", "speaker")
    return is_day or begins(text, "{", "messages", "ts", sender)


def read(source: Source) -> list[Conversation]:
    """Read a conversation from each channel, and from each thread that holds one of its own."""
    name = source.name
    users, channels = _unzipped(source) if is_archive(source.data) else _one_file(source)
    accounts = _accounts(users, [each for channel in channels.values() for each, _ in channel])
    talks = [talk for each in channels.items() for talk in _talks(*each, accounts) if talk.said]
    # A channel of announcements is no conversation.
    talks = [each for each in talks if len(each.speakers) > 1] or talks
    if not talks:
        raise no_messages(name)
    names = names_of(message for each in talks for message in each.said)
    if len(talks) == 1:
        return [named_conversation(name, talks[0].said, names, None)]
    found = (named_conversation(f"{name} ({e.title})", e.said, names, e.title) for e in talks)
    return [replace(each, is_in_workspace=True) for each in found]


def _one_file(source: Source) -> tuple[list[_User], dict[str, _Channel]]:
    name, text = source.name, source.text
    if begins(text, "{"):
        found = parse(name, text, TypeAdapter(_History), "Slack").messages
    else:
        found = parse(name, text, TypeAdapter(list[_Message]), "Slack")
    return [], {PurePosixPath(name).stem: list(zip(found, lines_of(text, "ts"), strict=False))}


def _unzipped(source: Source) -> tuple[list[_User], dict[str, _Channel]]:
    files = unpack(
        source.name, source.data, lambda path: bool(_DAY.search(path) or _USERS.search(path))
    )
    people, day = TypeAdapter(list[_User]), TypeAdapter(list[_Message])
    users: list[_User] = []
    channels: dict[str, _Channel] = defaultdict(list)
    for path, data in sorted(files.items()):
        name = f"{source.name} ({path})"
        text = read_text(name, data)
        if _USERS.search(path):
            users += parse(name, text, people, "Slack")
        else:
            found = zip(parse(name, text, day, "Slack"), lines_of(text, "ts"), strict=False)
            channels[PurePosixPath(path).parent.name] += found
    return users, channels


def _accounts(users: Sequence[_User], messages: Sequence[_Message]) -> dict[str, Account]:
    """Name people by users.json, or else by any message of theirs that carries a profile."""
    known = {m.user: m.user_profile.names for m in messages if m.user and m.user_profile}
    for user in users:
        if listed := [*(user.profile.names if user.profile else ()), *user.names]:
            known[user.id] = [user.real_name or listed[0], *listed]
    bots = {user.id for user in users if user.is_bot}
    return {
        key: Account(key, names[0], tuple(dict.fromkeys(names[1:])), key in bots)
        for key, names in known.items()
        if names
    }


def _author(message: _Message, accounts: Mapping[str, Account]) -> Account:
    if message.user and message.user in accounts and not (message.bot_id and message.username):
        return accounts[message.user]
    if message.bot_id or message.subtype == "bot_message":
        # One bot may post for several characters.
        profile = message.bot_profile or _Profile()
        name = message.username or profile.name or message.bot_id or "bot"
        return Account(f"{message.bot_id} {name}", name, is_bot=True)
    key = message.user or message.username
    return Account(key, message.username or key) if key else NOBODY


def _talks(title: str, channel: _Channel, accounts: Mapping[str, Account]) -> Iterator[_Talk]:
    """A short thread is part of its channel's conversation, and a long one stands alone."""
    posts = [
        (each.thread_ts, ChatMessage(_author(each, accounts), _as_shown(each, accounts), line))
        for each, line in sorted(channel, key=lambda pair: pair[0].ts)
        if each.is_speech
    ]
    replies = defaultdict(list)
    for thread, message in posts:
        if thread:
            replies[thread].append(message)
    threads: dict[float | None, _Talk] = {}
    for thread, messages in replies.items():
        talk = _Talk(f"{title} {datetime.fromtimestamp(thread, UTC):%F %T}", spoken(messages))
        if talk.is_dialogue:
            threads[thread] = talk
    rest = _Talk(title, spoken(message for thread, message in posts if thread not in threads))
    if len(threads) == 1 and rest.speakers <= next(iter(threads.values())).speakers:
        # The same people went on in a thread.
        yield _Talk(title, spoken(message for _, message in posts))
    else:
        yield rest
        yield from threads.values()


def _as_shown(message: _Message, accounts: Mapping[str, Account]) -> str:
    def shown(bracket: re.Match[str]) -> str:
        target, label = bracket[1], bracket[2]
        match target[0]:
            case "@" if target[1:] in accounts:
                return f"@{accounts[target[1:]].name}"
            case "@":
                return f"@{label or 'someone'}"
            case "#":
                return f"#{label or 'channel'}"
            case "!":
                return label or f"@{target[1:].partition('^')[0]}"
            case _:
                return label or target

    text = message.text or ""
    if upload := _OLD_UPLOAD.match(text):
        text = text[upload.end() :]
    return unescape(_BRACKETS.sub(shown, text))
