"""A Zoom meeting's chat: saved, copied from its window, or downloaded with a cloud recording."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from bot.library.transcripts.chats.wrapping import unwrapped
from bot.library.transcripts.chats.zoom_phrases import (
    Excerpts,
    is_reactions,
    quotes,
    typed_text,
    without_window,
)
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation, Speech, too_long
from bot.library.transcripts.labels import CLOCK
from bot.library.transcripts.source import Source, TextLine
from bot.library.transcripts.titles import is_title
from grading.transcript import MAX_TURNS

_MOST_LINES_ABOVE = 20
_ENOUGH_LINES = 2_000
_MOST_READINGS = 5

_TIME = r"(?P<date>\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4},?\s)?\d{1,2}:\d\d:\d\d(?:\s[AP]M)?"
_FROM = r"(?P<word>From|De|Von|Da|Van)\s{1,4}"
_TO = {
    word: re.compile(rf"(?<=\S)(?=(\s{{1,4}}(?:{to})\s{{1,4}}))", re.IGNORECASE)
    for word, to in {"From": "to", "De": "para|a|à", "Von": "an", "Da": "a", "Van": "aan"}.items()
}
_AUDIENCE = (
    r"(?i:everyone(?: in (?:the )?(?:meeting|waiting room))?|(?:all|hosts? and) panelists"
    r"(?: and attendees)?|meeting group chat|waiting room(?: participants)?"
    r"|todos(?: los panelistas(?: y asistentes)?| en la reunión)?|anfitri\w{2,4} y panelistas"
    r"|chat grupal de la reunión|alle|tout le monde|tutti|iedereen)"
)
_PRIVATE = r"\((?i:direct message|privately|mensaje directo|(?:en )?privado|privadamente)\)"
_TO_AUDIENCE = rf"\s(?i:to|para|a|à|an|aan)\s{{1,4}}{_AUDIENCE}"
_KNOWN_END = f"{_TO_AUDIENCE}|{_PRIVATE}"

_SAVED = re.compile(rf"{_TIME}\s{{1,8}}{_FROM}(?P<rest>.+)")
# Where the names end, likeliest first, since a name and a message may both hold a colon.
_NAMES_END = tuple(map(re.compile, (rf"({_KNOWN_END})\s?:|\s:(?:\s|$)", ":$", r":\s")))
_CLOUD = re.compile(rf"{_TIME}\t ?(?P<who>[^\t]{{1,200}}?) ?:(?:\t(?P<text>.*))?")
_CLOUD_WITHOUT_TABS = re.compile(rf"{_TIME}\s{{1,8}}(?P<who>.{{1,200}}?):(?:\s(?P<text>.*))?")
_COPIED = re.compile(
    rf"(?:{_FROM})?(?P<who>.{{1,200}}?(?:{_KNOWN_END}|\s(?:to|para)\s(?:Me|You|[Mm]í))):?\s{{1,4}}"
    rf"\(?(?:\w{{3}} \d\d?, \d{{4}},? )?{CLOCK}\)?:?"
    r"(?:\s\((?i:edited|editado)\))?(?:\s(?P<text>.*))?"
)
_NAME_AND_TIME = re.compile(rf"(.{{1,200}}?)\s{{1,4}}{CLOCK}")
_ENDS_IN_AUDIENCE = re.compile(f"{_TO_AUDIENCE}$")
_ENDS_IN_PRIVATE = re.compile(rf"\s?{_PRIVATE}$")


@dataclass
class _Message:
    line: TextLine
    layout: str
    who: str
    """The sender, and in most layouts the recipient."""
    text: list[str]
    word: str = ""
    """The word for “From”, which shows the language."""
    is_dated: bool = False
    pasted: list[str] = field(default_factory=list)
    """All from the first line on that begins a message but is not set out as the others are."""


def recognises(source: Source) -> bool:
    """Look for Zoom's line above each message, from the top of the file."""
    lines = _mended(source, source.lines[:_ENOUGH_LINES])
    messages = _split(lines)
    if len(messages) < 2:
        return False
    above = [line.text for line in lines if line.number < messages[0].line.number]
    loose = (line for each in messages for line in each.text[1:])
    if len(above) > 3 + len(messages) or not is_title(above, loose):
        return False
    match messages[0].layout:
        case "spaced":
            # With its tabs lost, only a reply or a reaction tells the file from typed text.
            return any(quotes("\n".join(each.text).strip()) for each in messages)
        case "saved":
            # A typed speaker may be called “De la Cruz”, but not everyone who has a time.
            timed = sum(bool(_CLOUD_WITHOUT_TABS.match(line.text)) for line in lines)
            is_old = all(" :" in each.line.text for each in messages)
            has_recipients = all(_TO[each.word].search(each.who) for each in messages)
            is_usual = (is_old or has_recipients) and 4 * len(messages) > 3 * timed
            return is_usual or any(re.search(_KNOWN_END, each.who) for each in messages)
    return True


def read(source: Source) -> list[Conversation]:
    """Give each message to its sender, less reactions and the words that a reply repeats."""
    messages = _split(_mended(source, source.lines))
    # Dividing each different heading into its names is slow.
    if len({each.who for each in messages}) > MAX_TURNS:
        raise too_long(source.name)
    return [Conversation.between_accounts(source.name, _speeches(messages))]


def _mended(source: Source, lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Two long names do not fit on one line of a page."""
    if source.blocks is None or not any(_SAVED.match(e.text) for e in lines[:_MOST_LINES_ABOVE]):
        return lines
    texts = unwrapped([line.text for line in lines], _is_saved_heading)
    return [line._replace(text=text) for line, text in zip(lines, texts, strict=True) if text]


def _is_saved_heading(text: str) -> bool:
    saved = _SAVED.match(text)
    return bool(saved and any(end.search(saved["rest"], 0, 400) for end in _NAMES_END))


def _split(lines: Sequence[TextLine]) -> list[_Message]:
    if not any(map(_begun_by, lines[:_MOST_LINES_ABOVE])):
        return []
    begun = [_begun_by(line) for line in lines]
    manners = Counter((each.layout, each.line.indented) for each in begun if each)
    # A saved chat indents its messages, so nothing that is pasted into one can outnumber it.
    is_saved = next(filter(None, begun)).layout == "saved" and manners["saved", False] > 1
    layout, indented = ("saved", False) if is_saved else manners.most_common(1)[0][0]
    names = {each.who for each in begun if each and each.layout == layout}
    if layout == "copied":
        begun = _with_short_headings(lines, begun)
    messages: list[_Message] = []
    for line, message in zip(lines, begun, strict=True):
        is_flush = indented or not line.indented or not messages
        if message and is_flush and _is_in_layout(message, layout, names):
            messages.append(message)
        elif messages and (messages[-1].pasted or _is_like_heading(line, message)):
            messages[-1].pasted.append(line.text)
        elif messages:
            messages[-1].text.append(line.text)
    return messages


def _with_short_headings(
    lines: Sequence[TextLine], begun: Sequence[_Message | None]
) -> list[_Message | None]:
    """The window may leave out “to Everyone” after a name that has had it."""
    known = {_ENDS_IN_AUDIENCE.sub("", each.who).strip(): each for each in begun if each}
    found = list(begun)
    for index, line in enumerate(lines):
        if (short := _NAME_AND_TIME.fullmatch(line.text)) and short[1] in known:
            found[index] = replace(known[short[1]], line=line, text=[], pasted=[])
    return found


def _is_like_heading(line: TextLine, message: _Message | None) -> bool:
    """A heading that cannot be read must not join its message to the one above."""
    if message:
        return message.layout != "spaced"
    return not line.indented and bool(_SAVED.match(line.text))


def _is_in_layout(message: _Message, layout: str, names: Collection[str]) -> bool:
    """Allow for a line of a cloud file that has lost a tab."""
    if {message.layout, layout} == {"cloud", "spaced"}:
        return "\t" in message.line.text or message.who in names
    return message.layout == layout


def _begun_by(line: TextLine) -> _Message | None:
    text = line.text
    cloud = _CLOUD.fullmatch(text)
    # In a cloud file, “De la Cruz” is a name.
    if not (cloud and cloud["text"]) and (saved := _SAVED.match(text)):
        rest = saved["rest"]
        if end := next(filter(None, (each.search(rest, 0, 400) for each in _NAMES_END)), None):
            who, said = rest[: end.end()].rstrip()[:-1].rstrip(), rest[end.end() :].strip()
            if not cloud or who != rest[:-1] or re.search(_KNOWN_END, who):
                return _Message(line, "saved", who, [said], saved["word"], bool(saved["date"]))
    if found := cloud or _CLOUD_WITHOUT_TABS.fullmatch(text):
        return _Message(line, "cloud" if cloud else "spaced", found["who"], [found["text"] or ""])
    if ":" in text[:300] and (found := _COPIED.fullmatch(text)):
        who, word = found["who"], found["word"]
        # The newest window leaves out “From”.
        if not word or not _TO[word].search(who):
            who, word = text[: found.end("who")], "De" if " para " in who else "From"
        return _Message(line, "copied", who, [found["text"] or ""], word)
    return None


def _speeches(messages: Sequence[_Message]) -> Iterator[Speech]:
    senders = _senders(messages)
    names, excerpts = set(senders), Excerpts()
    for message, sender in zip(messages, senders, strict=True):
        lines = list(filter(None, [*unwrapped(message.text[:2], quotes), *message.text[2:]]))
        if message.layout == "copied":
            lines = without_window(lines, sender)
        while len(lines) > 1 and is_reactions(lines[-1], None if message.is_dated else names):
            lines.pop()
        text = typed_text("\n".join(lines), excerpts)
        excerpts.add(text)
        yield Speech(sender, " ".join(text.split()), message.line.number)
        # Nothing shows where pasted messages end and the sender's own words go on.
        yield Speech(UNKNOWN_SPEAKER, " ".join(message.pasted), message.line.number)


def _senders(messages: Sequence[_Message]) -> list[str]:
    """Where a name holds “to”, take the reading whose names the other messages bear out."""
    headings = {(each.who, each.word) for each in messages}
    # Old versions name no recipient for a message to everyone.
    omits_everyone = any(not word or not _TO[word].search(who) for who, word in headings)
    readings = {each: _readings(*each, omits_everyone) for each in headings}
    people = Counter(
        name for options in readings.values() for name in {n for pair in options for n in pair}
    )
    senders = {}
    for heading, options in readings.items():
        support = [sum(people[name] > 1 for name in pair) for pair in options]
        is_clear = support.count(max(support)) == 1
        senders[heading] = options[support.index(max(support))][0] if is_clear else UNKNOWN_SPEAKER
    return [senders[each.who, each.word] for each in messages]


def _readings(who: str, word: str, omits_everyone: bool) -> list[tuple[str, ...]]:
    """List the ways to divide ``A to B`` into a sender and a recipient."""
    if not word:
        return [(who,)]
    if audience := _ENDS_IN_AUDIENCE.search(who):
        return [(who[: audience.start()].strip(),)]
    names = _ENDS_IN_PRIVATE.sub("", who)
    places = [found.span(1) for found in islice(_TO[word].finditer(names), _MOST_READINGS + 1)]
    if len(places) > _MOST_READINGS:
        return [(UNKNOWN_SPEAKER,)]
    wide = [(start, end) for start, end in places if names[start : start + 2].isspace()]
    if not places or (omits_everyone and names == who and not wide):
        return [(names,)]
    return [(names[:start], names[end:]) for start, end in wide or places]
