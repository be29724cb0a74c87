"""A chat copied from Slack's compact theme, which has the time, then the name, and no colon."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.errors import RefusalError
from bot.library.transcripts.chats.copies import EMOJI
from bot.library.transcripts.chats.dates import TIME
from bot.library.transcripts.chats.layout import Heading, lines_in, top_of
from bot.library.transcripts.chats.messages import NOBODY, conversation_of
from bot.library.transcripts.chats.slack_window import account_of, messages_in
from bot.library.transcripts.conversation import Conversation
from bot.library.transcripts.labels import is_prose, looks_like_name
from bot.library.transcripts.source import Source, TextLine

_STAMPED = re.compile(rf"\[?(?P<time>(?=\d\d?:\d\d(?!:)){TIME})\]?(?: +(?P<rest>.+))?")
_TIME_OF_DAY = re.compile(r".*[Mm].*|(?:0?[6-9]|1\d|2[0-3]):\d\d")
# What a typist puts round a name, or after it.
_TYPED = re.compile(r"[-–—|\[<(*]|(?:(?!  \w).){1,80}?(?::(?!\d|//)|\t| [-–—|>] )")
_EMOJI = re.compile(EMOJI)
_FEWEST_MESSAGES = 4
_MOST_SPEAKERS = 5
_MOST_LINES_ABOVE = 10


class _Opening(NamedTuple):
    """A time, and the words that come next, on its line or the one below."""

    start: int
    end: int
    time: str
    words: str


def recognises(source: Source) -> bool:
    """Look for times of day, each followed by one of a few names with nothing to mark it."""
    top = top_of(source)
    openings = _openings(top)
    if len(openings) < _FEWEST_MESSAGES or openings[0].start > _MOST_LINES_ABOVE:
        return False
    unmarked = [each for each in openings if not _TYPED.match(_EMOJI.sub("", each.words))]
    uses = Counter(each.words.split()[0] for each in unmarked)
    if 1 < len({top[each.start - 1].text for each in openings}) <= len(uses):
        # The names are above the times.
        return False
    named = [
        count
        for word, count in uses.most_common(_MOST_SPEAKERS)
        if count > 1 and not is_prose(word)
    ]
    # “10:15 Ana” above her words is a heading that people type.
    headings = sum(e.end == e.start + 1 and looks_like_name(e.words) for e in unmarked)
    is_chat = len(named) > 1 and 4 * (sum(named) - headings) >= 3 * len(openings)
    return is_chat and bool(_TIME_OF_DAY.fullmatch(openings[0].time))


def read(source: Source) -> list[Conversation]:
    """Give each message to the name after its time, where a gap or a new line ends that name."""
    lines = lines_in(source)
    openings = _openings(lines)
    uses = Counter(each.words.partition("  ")[0] for each in openings)
    names = {name for name, count in uses.items() if count > 1}
    if 2 * sum(uses[name] for name in names) <= len(openings):
        line = lines[openings[0].start].number
        raise RefusalError("library.transcript.slack_compact", name=source.name, line=line)
    bodies: list[TextLine] = []
    headings: list[Heading] = []
    position = 0
    for each in openings:
        bodies += lines[position : each.start]
        name, _, text = each.words.partition("  ")
        is_named = name in names or (bool(text) and looks_like_name(name))
        author = account_of(name) if is_named else NOBODY
        headings.append(Heading(len(bodies), len(bodies) + 1, author))
        bodies.append(lines[each.start])
        if text := text.strip() if is_named else each.words:
            bodies.append(lines[each.end - 1]._replace(text=text))
        position = each.end
    return [conversation_of(source.name, messages_in([*bodies, *lines[position:]], headings))]


def _openings(lines: Sequence[TextLine]) -> list[_Opening]:
    stamps = [_STAMPED.fullmatch(line.text) for line in lines]
    openings = []
    for index, stamp in enumerate(stamps):
        if stamp and stamp["rest"]:
            openings.append(_Opening(index, index + 1, stamp["time"], stamp["rest"]))
        elif stamp and index + 1 < len(lines) and not stamps[index + 1]:
            openings.append(_Opening(index, index + 2, stamp["time"], lines[index + 1].text))
    return openings
