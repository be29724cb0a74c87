"""A chat copied from Slack's window, with a name and a time on one line or on two."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.library.transcripts.chats.copies import EMOJI
from bot.library.transcripts.chats.dates import AT, NEAR_DAY, TIME, WEEKDAY, WRITTEN_DATE
from bot.library.transcripts.chats.layout import Heading, is_laid_out, lines_in, top_of
from bot.library.transcripts.chats.messages import NOBODY, Account, conversation_of
from bot.library.transcripts.chats.slack_window import (
    LONGEST_NAME,
    account_of,
    has_chat_text,
    has_slack_text,
    messages_in,
)
from bot.library.transcripts.conversation import Conversation
from bot.library.transcripts.labels import looks_like_name, read_label
from bot.library.transcripts.source import Source, TextLine

_CLOCK = rf"(?=\d\d?:){TIME}"
_AGO = (
    r"(?:< ?)?\d{1,2} (?:second|minute|hour|day|month|year)s? ago|[Jj]ust now|[Aa]hora mismo"
    r"|[Hh]ace (?:\d{1,2}|una?) (?:segundo|minuto|hora|día|mes|año)(?:e?s)?"
)
_WHEN = rf"(?:(?:{NEAR_DAY}|{WEEKDAY}|{WRITTEN_DATE}){AT})?{_CLOCK}|{_AGO}"
_STAMP = re.compile(rf"(?:^|(?P<gap> +))(?:(?P<when>{_WHEN})|\[(?P<boxed>{_WHEN})\])$")
_FOLLOW_ON = re.compile(rf"\[{_CLOCK}\](?=[^\s:])(?!.{{1,40}}: )")
_ONLY_A_CLOCK = re.compile(r"[\d:]+")
_AFTER_DAWN = re.compile(r"(?:0[6-9]|1\d|2[0-3]):\d\d")
_HINT = re.compile(r"\d:\d\d| ago|ust now|hora mismo|[Hh]ace ")
_ANY_DATE = re.compile(r"(?=.*\d).{3,40}")
_SENTENCES = re.compile(r".+ .+[.?!…](?=[A-ZÁÉÍÓÚÑ][^.?!]{1,40}$)")


class _Stamp(NamedTuple):
    """A line that ends in a time."""

    name: str
    """Empty if the time stands alone, or after nothing but a status or a badge."""
    when: str
    is_bot: bool
    is_sure: bool
    """Whether it is set out as only a heading is."""
    is_boxed: bool
    is_decorated: bool


def recognises(source: Source) -> bool:
    """Recorders write ``Name  0:03`` too, so look for a time of day or for Slack's own text."""
    top = top_of(source)
    stamps = _stamps(top)
    if len(stamps) < 2:
        return False
    has_marks = _are_times_of_day(top, stamps) or has_slack_text(top) or has_chat_text(top)
    # Typed text can have a time above each “Name: text”, and then no heading names anyone.
    is_typed = (
        min(stamps) == 0
        and not any(each.name for each in stamps.values())
        and all(read_label(top[index + 1].text) for index in stamps if index + 1 < len(top))
    )
    return has_marks and not is_typed and is_laid_out(*_headings(top))


def read(source: Source) -> list[Conversation]:
    """Give each message to the name above it, or above the one that it follows."""
    return [conversation_of(source.name, messages_in(*_headings(lines_in(source))))]


def _are_times_of_day(lines: Sequence[TextLine], stamps: dict[int, _Stamp]) -> bool:
    """Without AM, PM or a day, a time may be counted from the start of a recording."""
    elapsed = sum(bool(e.name and _ONLY_A_CLOCK.fullmatch(e.when)) for e in stamps.values())
    of_day = sum(
        (each.is_sure and not each.name) or not _ONLY_A_CLOCK.fullmatch(each.when)
        for each in stamps.values()
    )
    if of_day > 1 and 2 * of_day > elapsed:
        return True
    first = next(iter(stamps.values()))
    follows_on = [not lines[index].after_gap for index, each in stamps.items() if not each.name]
    is_late = first.is_sure and bool(_AFTER_DAWN.fullmatch(first.when))
    return is_late and bool(follows_on) and all(follows_on)


def _stamps(lines: Sequence[TextLine]) -> dict[int, _Stamp]:
    found = {}
    for index, line in enumerate(lines):
        text, tail = line.text, max(len(line.text) - 60, 0)
        if _HINT.search(text, tail) and (match := _STAMP.search(text, tail)):
            before = text[: match.start()]
            account = account_of(before)
            name, is_boxed = account.name, bool(match["boxed"])
            is_second_line = index > 0 and lines[index - 1].after_gap and not line.after_gap
            if is_second_line and index - 1 not in found and re.fullmatch(EMOJI, name):
                # A status, under the name.
                name = ""
            if name:
                is_sure = is_boxed or len(match["gap"]) > 1
            else:
                is_sure = bool(before) or (line.indented and not lines[index - 1].indented)
            when = match["when"] or match["boxed"]
            found[index] = _Stamp(name, when, account.is_bot, is_sure, is_boxed, name != before)
    return dict(sorted((found | _in_other_words(lines, found)).items()))


def _in_other_words(lines: Sequence[TextLine], stamps: dict[int, _Stamp]) -> dict[int, _Stamp]:
    """Find a known name's headings whose dates are in words that are not known here."""
    names = {each.name or lines[index - 1].text for index, each in stamps.items() if each.is_sure}
    found = {}
    for index, line in enumerate(lines):
        name, _, when = line.text.rpartition("  ")
        is_under_name = not name and line.indented and lines[index - 1].text in names
        is_missed = index not in stamps or not stamps[index].is_sure
        if is_missed and (name in names or is_under_name) and _ANY_DATE.fullmatch(when):
            found[index] = _Stamp(name, when, False, True, False, False)
    return found


def _headings(lines: Sequence[TextLine]) -> tuple[list[TextLine], list[Heading]]:
    """Return the lines, with any heading that was joined to a message set apart, and headings."""
    lines = _unjoined(lines)
    stamps = _stamps(lines)
    authors = {index: _author(lines, index, stamp) for index, stamp in stamps.items()}
    named = _named(stamps, authors)
    headings: list[Heading] = []
    for index, stamp in stamps.items():
        start, author = authors[index]
        floor = headings[-1].end if headings else 0
        # The first line under a heading is a message, unless it is set out as a heading.
        is_named = index in named and (start > floor or not headings)
        if start >= floor and (stamp.is_sure or is_named) and len(author.name) <= LONGEST_NAME:
            headings.append(Heading(start, index + 1, author))
        elif stamp.name:
            if stamp.is_sure:
                headings.append(Heading(index, index + 1, NOBODY))
        elif headings and index > floor and re.fullmatch(_CLOCK, stamp.when):
            headings.append(Heading(index, index + 1, headings[-1].author))
    return lines, headings


def _author(lines: Sequence[TextLine], index: int, stamp: _Stamp) -> tuple[int, Account]:
    """Return where a heading with this time would start, and whose it would be."""
    name, is_bot, start = stamp.name, stamp.is_bot, index
    while not name and start > max(index - 3, 0):
        start -= 1
        above = account_of(lines[start].text)
        name, is_bot = above.name, is_bot or above.is_bot
    return start, Account(name, name, is_bot=is_bot) if name else NOBODY


def _named(stamps: dict[int, _Stamp], authors: dict[int, tuple[int, Account]]) -> set[int]:
    """Find the times that have a name, in a copy that has lost the spaces that would show it."""
    names = {index: author.name for index, (_, author) in authors.items()}
    sure = {names[index] for index, each in stamps.items() if each.is_sure}
    has_spaces = any(each.is_sure and not each.is_decorated for each in stamps.values())
    # A message that follows on has a time too, but without AM or PM.
    long = [index for index, each in stamps.items() if not _ONLY_A_CLOCK.fullmatch(each.when)]
    possible = long if long or has_spaces else list(stamps)
    uses = Counter(names[index] for index in possible)

    def is_name(name: str, stamp: _Stamp) -> bool:
        if name.endswith((" at", " las", " la", ".", "?", "!")):
            return False
        if has_spaces:
            return not stamp.name and not stamp.is_boxed and looks_like_name(name)
        return uses[name] > 1 or " " not in name or looks_like_name(name)

    return {n for n in possible if names[n] in sure or is_name(names[n], stamps[n])}


def _unjoined(lines: Sequence[TextLine]) -> list[TextLine]:
    """Slack's newest copies join a heading to the message above, and a time to the one below."""
    stamps = _stamps(lines)
    uses = Counter(each.name for each in stamps.values() if each.name and each.is_boxed)
    first = next(iter(uses), "")
    names = {name for name, count in uses.items() if count > 1 or name == first}
    found = []
    for index, line in enumerate(lines):
        cut, stamp = 0, stamps.get(index)
        if stamp and stamp.is_boxed and stamp.name and stamp.name not in names:
            cut = _name_start(stamp.name, names)
        if uses and (time := _FOLLOW_ON.match(line.text)):
            found.append(line._replace(text=time[0]))
            line, cut = line._replace(text=line.text[time.end() :]), cut and cut - time.end()
        parts = (line.text[:cut], line.text[cut:])
        found += [line._replace(text=part.strip()) for part in parts if part.strip()]
    return found


def _name_start(joined: str, names: Collection[str]) -> int:
    if sentences := _SENTENCES.match(joined[-200:]):
        return max(len(joined) - 200, 0) + sentences.end()
    for start in range(max(len(joined) - LONGEST_NAME, 1), len(joined) - 2):
        if joined[start:] in names and joined[start - 1] != " ":
            return start
    return 0
