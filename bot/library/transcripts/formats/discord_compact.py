"""A chat copied from Discord's compact mode, which has ``[3:39 PM] Name: text``."""

import re
from collections.abc import Sequence

from bot.library.transcripts.chats.dates import TIME
from bot.library.transcripts.chats.discord_window import (
    BADGE,
    FULL_TIME,
    account_of,
    has_window_text,
    is_notice,
    messages_in,
)
from bot.library.transcripts.chats.layout import Heading, lines_in, top_of
from bot.library.transcripts.chats.messages import NOBODY, conversation_of
from bot.library.transcripts.conversation import Conversation
from bot.library.transcripts.source import Source, TextLine

_STAMPED = re.compile(rf"\[ ?{TIME} ?\](?:{FULL_TIME})?(?P<gap> *)(?P<rest>.*)")
_SAID = re.compile(r"(?:(?P<bot>APP|BOT) )?(?P<name>.{1,150}?) ?:(?: +(?P<text>.*))?")


def recognises(source: Source) -> bool:
    """People type this layout too, so look for something that only Discord puts in it."""
    top = top_of(source)
    stamped = [found for line in top if (found := _STAMPED.fullmatch(line.text))]
    if len(stamped) < 2:
        return False
    bots = sum(each.author.is_bot for each in _headings(top)[1])
    named = sum(bool(_SAID.fullmatch(each["rest"])) for each in stamped)
    has_marks = (
        bots > 0
        or has_window_text([line.text for line in top])
        or any(is_notice(each["rest"]) for each in stamped if ": " not in each["rest"])
        or not any(each["gap"] for each in stamped)
    )
    return has_marks and named > 0 and 2 * (named + bots) > len(stamped)


def read(source: Source) -> list[Conversation]:
    """Give each message to the name between its time and its colon."""
    return [conversation_of(source.name, messages_in(*_headings(lines_in(source))))]


def _headings(lines: Sequence[TextLine]) -> tuple[list[TextLine], list[Heading]]:
    """Return the lines with each name taken off, and an empty heading where it stood."""
    bodies: list[TextLine] = []
    headings: list[Heading] = []
    awaits_name = is_bot = in_notice = False
    for line in lines:
        text = line.text
        if stamped := _STAMPED.fullmatch(text):
            text, awaits_name, is_bot, in_notice = stamped["rest"], True, False, False
        if not awaits_name:
            bodies += [] if in_notice else [line]
        elif badge := BADGE.fullmatch(text):
            is_bot = is_bot or bool(badge["bot"])
        elif text:
            said = _SAID.fullmatch(text)
            awaits_name, in_notice = False, not said or _is_notice(text, said["name"])
            author = NOBODY
            if said and not in_notice:
                author = account_of(said["name"], is_bot=is_bot or bool(said["bot"]))
            headings.append(Heading(len(bodies), len(bodies) + 1, author))
            bodies.append(line)
            if said and not in_notice and said["text"]:
                bodies.append(line._replace(text=said["text"]))
    return bodies, headings


def _is_notice(text: str, name: str) -> bool:
    """“Ana started a thread: …” has a colon too, and “Ana: I pinned a message…” is speech."""
    return is_notice(f"{name}:") and is_notice(text)
