"""A message's content, which DiscordChatExporter writes alike in each of its formats."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from bot.library.transcripts.chats.cards import is_marked
from bot.library.transcripts.chats.messages import Account, ChatMessage

# The exporter's wording for Discord's notices, which is in English whatever the locale.
_NOTICE = re.compile(
    r"""Pinned\ a\ message\. | Started\ a\ thread\. | Joined\ the\ server\. | Left\ the\ group\.
      | Started\ a\ call(?:\ that\ lasted\ [\d,]{1,9}\ minutes)?\.
      | (?:Added|Removed)\ a\ recipient\.
      | Added\ .{1,40}\ to\ the\ group\. | Removed\ .{1,40}\ from\ the\ group\.
      | Changed\ the\ channel\ (?:icon\.|name\.|name:\ .{1,100})""",
    re.VERBOSE,
)
_TOKEN = re.compile(
    r"""<@!?(?P<user>\d{1,20})> | <a?(?P<emoji>:\w{1,32}:)\d{1,20}>
      | \\(?P<escaped>[-\\*_~`|<\[\]\#@:/+.)])""",
    re.VERBOSE,
)
_DISCRIMINATOR = re.compile(r"(.+)#\d{4}")


def as_shown(content: str, names: Mapping[str, str]) -> str:
    """Write mentions, emoji and escaped characters as Discord shows them."""

    def shown(token: re.Match[str]) -> str:
        if token["user"]:
            return f"@{names.get(token['user'], 'someone')}"
        return token["emoji"] or token["escaped"]

    return _TOKEN.sub(shown, content)


def account_of(account_id: str, username: str) -> Account:
    """Make the account of ``nina`` or ``Nina#0421``."""
    short = _DISCRIMINATOR.fullmatch(username)
    return Account(account_id, username, (short[1],) if short else ())


def posted(rows: Sequence[ChatMessage]) -> list[ChatMessage]:
    """Drop the notices and find the bots, for the formats that mark neither."""
    rows = [each for each in rows if not _NOTICE.fullmatch(each.text.strip())]
    accounts = {each.author.id: each.author for each in rows}
    counts = Counter(each.author.id for each in rows)
    marked = Counter(each.author.id for each in rows if is_marked(each.text))
    bots = {each for each in marked if 2 * marked[each] > counts[each]}
    # Since 2023 only bots have a number after their names.
    numbered = {key for key, each in accounts.items() if each.other_names}
    if len(accounts) - len(numbered) > 1:
        bots |= numbered
    names = {key: each.name for key, each in accounts.items()}
    return [
        ChatMessage(
            replace(each.author, is_bot=each.author.id in bots),
            as_shown(each.text, names),
            each.line,
        )
        for each in rows
    ]


def is_newest_first(stamps: Sequence[str]) -> bool:
    """Tell whether an export was made in reverse, where its dates are ISO dates."""
    try:
        return datetime.fromisoformat(stamps[0]) > datetime.fromisoformat(stamps[-1])
    except (IndexError, TypeError, ValueError):
        return False
