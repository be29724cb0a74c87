"""A chat copied from Discord's window, with ``Name — Today at 3:39 PM`` above its messages."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.library.transcripts.chats.dates import AT, NEAR_DAY, NUMERIC_DATE, TIME, WEEKDAY
from bot.library.transcripts.chats.discord_window import (
    BADGE,
    FULL_TIME,
    ICONS,
    account_of,
    is_notice,
    messages_in,
)
from bot.library.transcripts.chats.layout import Heading, is_laid_out, lines_in, top_of
from bot.library.transcripts.chats.messages import NOBODY, conversation_of
from bot.library.transcripts.chats.slack_window import has_slack_text
from bot.library.transcripts.conversation import Conversation
from bot.library.transcripts.labels import looks_like_name
from bot.library.transcripts.source import Source, TextLine

_DATED = rf"(?:{NEAR_DAY}|Last {WEEKDAY}|{NUMERIC_DATE}){AT}{TIME}"
_WHEN = rf"(?:{_DATED}|{NUMERIC_DATE}|{TIME}|{FULL_TIME})(?: ?(?:{FULL_TIME}|{_DATED}))?"
_HEADING = re.compile(rf"(?:(?P<name>.{{1,200}}) )?— ?{_WHEN}")
# Older versions had a hyphen before the date, or nothing at all.
_OLDER = re.compile(
    rf"(?P<name>.{{1,60}}?)(?: [-–] {_DATED}"
    rf"|(?<![\s\[(]){NEAR_DAY}{AT}{TIME}|(?<![\s\d\[(:=#-])\d\d/\d\d/\d{{4}})"
)
_UNDER_NAME = re.compile(rf"(?P<name>){_DATED}")
_ANY_DATE = re.compile(
    rf"(?:(?P<name>.{{1,200}}) )?— (?:\S{{1,12}} ){{0,6}}{TIME}(?: Uhr| \((?:edited|editado)\))?"
)
_OTHER_DASH = re.compile(rf"(?P<name>.{{1,200}}?)\s{{0,3}}[—–-]\s{{0,3}}{_DATED}")
_FOLLOW_ON = re.compile(rf"\[ ?{TIME} ?\](?: ?{FULL_TIME})?")
_FOLLOW_ON_BEGUN = re.compile(rf"\[ {TIME}|{_FOLLOW_ON.pattern}")
_NOTICE_LINES = 8
_LONGEST_NAME = 40


def recognises(source: Source) -> bool:
    """Look for headings with Discord's dash between the name and the time."""
    top = _rejoined(top_of(source))
    return is_laid_out(top, _headings(top))


def read(source: Source) -> list[Conversation]:
    """Give each message to the name above it, or above the one that it follows."""
    lines = _rejoined(lines_in(source))
    return [conversation_of(source.name, messages_in(lines, _headings(lines)))]


def _rejoined(lines: Sequence[TextLine]) -> list[TextLine]:
    """Put back together a time that a browser or a printed page has spread over several lines."""
    joined: list[TextLine] = []
    for line in lines:
        above = joined[-1].text if joined else ""
        pattern = _HEADING if "—" in above else _FOLLOW_ON_BEGUN
        if above and "—" not in line.text and pattern.fullmatch(text := f"{above} {line.text}"):
            joined[-1] = joined[-1]._replace(text=text)
        else:
            joined.append(line)
    return joined


def _named(lines: Sequence[TextLine]) -> dict[int, str]:
    """Find the lines that end as a heading does, each with whatever stands before its time."""
    timed = {n: line for n, line in enumerate(lines) if re.search(r"\d", line.text[-12:])}
    for pattern in (_HEADING, _OLDER, _UNDER_NAME):
        found = {n: match for n, line in timed.items() if (match := pattern.fullmatch(line.text))}
        if len(found) > 1:
            break
    else:
        return {}
    # Slack's threads have a date under each name too.
    if pattern is _UNDER_NAME and (any(lines[n].indented for n in found) or has_slack_text(lines)):
        return {}
    named = {index: (match["name"] or "").strip() for index, match in found.items()}
    # An unfamiliar date or a retyped dash must not join one speaker's message to another's.
    names = {account_of(each).name for each in named.values()}
    for index, line in enumerate(lines):
        if index in named or not re.search(r"\d", line.text[-20:]):
            continue
        other = _ANY_DATE.fullmatch(line.text) or _OTHER_DASH.fullmatch(line.text)
        shown = (other and other["name"]) or ""
        if other and (not shown or ICONS.fullmatch(shown) or account_of(shown).name in names):
            named[index] = shown
    return named


def _headings(lines: Sequence[TextLine]) -> list[Heading]:
    named, headings = _named(lines), list[Heading]()
    if not named:
        return []
    uses = Counter(account_of(each).name for each in named.values() if each)
    for index, line in enumerate(lines):
        floor = headings[-1].end if headings else 0
        if index not in named:
            if headings and _FOLLOW_ON.fullmatch(line.text):
                headings.append(Heading(index, index + 1, headings[-1].author))
            continue
        is_empty = index + 1 in named or index + 1 == len(lines)
        if not (shown := named[index]) or ICONS.fullmatch(shown):
            if index > floor or not headings or "—" in line.text:
                headings.append(_split_heading(lines, floor, index))
            continue
        author = account_of(shown)
        is_single = uses[author.name] == 1
        if is_notice(shown):
            headings.append(Heading(index, index + 1, NOBODY))
        elif not (
            is_single and headings and (is_empty or index == floor) and _is_speech(author.name)
        ):
            headings.append(Heading(index, index + 1, author))
    return headings


def _is_speech(name: str) -> bool:
    """“Come back for the results — 3:30 PM” ends as a heading does."""
    return len(name) > _LONGEST_NAME or (" " in name and not looks_like_name(name))


def _split_heading(lines: Sequence[TextLine], floor: int, index: int) -> Heading:
    """Read upwards from a time on a line of its own, past any badges, to a name or a notice."""
    for start in range(index - 1, max(floor, index - _NOTICE_LINES) - 1, -1):
        if is_notice("".join(line.text for line in lines[start:index])):
            return Heading(start, index + 1, NOBODY)
    start, is_bot = index - 1, False
    while start > floor and (badge := BADGE.fullmatch(lines[start].text)):
        start, is_bot = start - 1, is_bot or bool(badge["bot"])
    if start < floor:
        return Heading(index, index + 1, NOBODY)
    if start > floor and lines[start].indented and not lines[start - 1].indented:
        # The rest of a sentence that begins with a name: a notice in other words than those known.
        return Heading(start - 1, index + 1, NOBODY)
    return Heading(start, index + 1, account_of(lines[start].text, is_bot=is_bot))
