"""WhatsApp's exports from Android and iPhone, and messages copied from it."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.library.problems import Note
from bot.library.transcripts.chats.whatsapp_phrases import (
    MARK,
    is_notice,
    is_signed_notice,
    typed_lines,
    unmarked,
)
from bot.library.transcripts.chats.wrapping import unwrapped
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation, Speech
from bot.library.transcripts.labels import looks_like_name, read_label
from bot.library.transcripts.source import Source, TextLine
from bot.library.transcripts.titles import is_title
from bot.library.words import excerpt, fold

_MOST_LINES_ABOVE = 20
_ENOUGH_LINES = 2_000
_QUOTABLE_MESSAGES = 20
_IPHONES = ("iphone", "old_iphone")

# The phone's region decides how the date and the clock are spelt.
_MONTH = r"[^\W\d_]{3,10}\.?"
_DATE = (
    r"(?:\d{1,4}[-/.]\s?\d{1,2}[-/.]\s?\d{1,4}\.?"
    rf"|\d{{1,2}}[-\s](?:de\s)?{_MONTH}(?:[-\s](?:de\s)?\d{{2,4}})?"
    rf"|{_MONTH}\s\d{{1,2}}(?:,\s\d{{4}})?)"
)
_DAY = rf"(?:{_DATE}|\d{{1,2}}[-/.]\d{{1,2}}\.?)"
_PERIOD = (
    r"(?:[ap]\.?\s?m\.?|hs?|[a-z]{2,5}\.|noon|midnight|at night|in the [a-z]{7,9}"
    r"|del? (?:la )?[a-zñí]{5,10}|[\u0370-\u1fff\u3040-\ud7af]{1,6})"
)
_TIME = rf"(?:{_PERIOD}\s?)?\d{{1,2}}[:.]\d\d(?:[:.]\d\d)?(?:\s?{_PERIOD})?"
_THEN = r"[,،]?\s{1,2}"
_STAMP = re.compile(
    rf"(?P<android>{_DATE}{_THEN}{_TIME}\s[-–](?:\s|$))"
    rf"|(?P<iphone>\[{_DATE}{_THEN}{_TIME}\])"
    rf"|(?P<old_iphone>{_DATE}{_THEN}{_TIME}:\s)"
    rf"|(?P<web>\[{_TIME}{_THEN}{_DAY}\])"
    rf"|(?P<copied>\[{_DAY}{_THEN}{_TIME}\])",
    re.IGNORECASE,
)
_SENDER = re.compile(r"(.{1,150}?):(?:\s|$)")
_THE_END = re.compile(r"\W{0,5}(?:end of (?:the )?transcript|fin de la transcripción)\W*", re.I)


@dataclass
class _Message:
    line: int
    layout: str
    sender: str
    """Empty for a notice."""
    text: list[str]
    is_marked: bool
    """Then its first line has one of the invisible characters that nobody types."""
    pasted: list[TextLine] = field(default_factory=list)
    """All from the first line on that is stamped in another layout."""


def recognises(source: Source) -> bool:
    """Look for one layout of stamps from the top, and tell it from a typist's dates and times."""
    above, messages = _split(source.lines[:_ENOUGH_LINES])
    signed = [each for each in messages if each.sender]
    if not signed or not is_title(above, (line for each in messages for line in each.text[1:])):
        return False
    if any(map(_shows_the_app, messages)):
        return len(above) <= 3 + 2 * len(messages)
    is_dialogue = len({each.sender for each in signed}) > 1 and 3 * len(signed) > len(messages)
    return is_dialogue and len(above) <= 3 + len(messages) and not _is_typed(above, messages)


def read(source: Source) -> list[Conversation]:
    """Give each message to its sender, less what WhatsApp wrote and what others did."""
    _, messages = _split(source.lines)
    conversation = Conversation.between_accounts(source.name, _speeches(messages))
    is_certain = any(map(_shows_the_app, messages))
    return [replace(conversation, notes=() if is_certain else list(_notes(messages)))]


def _split(lines: Sequence[TextLine]) -> tuple[list[str], list[_Message]]:
    """Return the lines above the first message, and the messages."""
    signers = _signers(lines)
    first_lines = (_stamped(line, signers) for line in lines[:_MOST_LINES_ABOVE])
    layout = next((each.layout for each in first_lines if each and each.sender), None)
    above: list[str] = []
    messages: list[_Message] = []
    for line in lines if layout else ():
        found = _stamped(line, signers)
        if found and found.layout == layout:
            messages.append(found)
        elif not messages:
            above.append(line.text)
        elif messages[-1].pasted or (found and found.sender):
            messages[-1].pasted.append(line)
        else:
            messages[-1].text.append(line.text)
    _restore_colons(messages)
    return above, messages


def _signers(lines: Sequence[TextLine]) -> set[str]:
    """Return the short names that sign several messages, as no half of a notice does."""
    texts = (unmarked(line.text).lstrip() for line in lines[:_ENOUGH_LINES])
    rests = {text[stamp.end() :].strip() for text in texts if (stamp := _STAMP.match(text))}
    names = Counter(sender[1] for sender in map(_SENDER.match, rests) if sender)
    return {name for name, count in names.items() if count > 1 and name.count(" ") < 4}


def _stamped(line: TextLine, signers: set[str]) -> _Message | None:
    """Return the message that a line begins, if it has a stamp."""
    text = unmarked(line.text, keep=MARK)
    plain = text.replace(MARK, "").lstrip()
    if not (stamp := _STAMP.match(plain)):
        return None
    layout, rest = str(stamp.lastgroup), plain[stamp.end() :].strip()
    is_marked = plain != line.text or "\u202f" in stamp[0]
    sender = _SENDER.match(rest)
    if not sender or (sender[1] not in signers and is_notice(sender[1], rest)):
        return _Message(line.number, layout, "", [rest], is_marked)
    colons = stamp[0].count(":") + sender[0].count(":")
    body = (text if layout in _IPHONES else plain).split(":", colons)[-1].strip()
    return _Message(line.number, layout, " ".join(sender[1].split()), [body], is_marked)


def _shows_the_app(message: _Message) -> bool:
    if not message.sender:
        return is_notice(message.text[0], message.text[0])
    return message.is_marked or typed_lines(message.text, has_marks=False) != message.text


def _is_typed(above: list[str], messages: Sequence[_Message]) -> bool:
    """Spot what no app does: a name spelt in two ways, or turns without stamp or colon."""
    senders = {each.sender for each in messages} - {""}
    names = Counter(map(fold, senders))
    if any(name and count > 1 for name, count in names.items()):
        return True
    if any(each.endswith(")") and each.partition(" (")[0] in senders - {each} for each in senders):
        return True
    if any(re.split("[;:]| - ", line)[0] in senders for line in _unsigned(above, messages)):
        return True
    if any(_THE_END.fullmatch(line) for each in messages for line in each.text[1:]):
        return True
    labels = Counter(name for each in messages for name in _inner_names(each))
    missing = sum(count for name, count in labels.items() if name in senders or count > 2)
    return 3 * missing > len(messages)


def _unsigned(above: list[str], messages: Sequence[_Message]) -> list[str]:
    return [*above, *(each.text[0] for each in messages if not each.sender)]


def _inner_names(message: _Message) -> dict[str, str]:
    """Return the other names that begin a message's later lines as in ``Dale: …``, with those."""
    labels = ((read_label(line), line) for line in message.text[1:])
    found = {label.name: line for label, line in labels if label and looks_like_name(label.name)}
    return {name: line for name, line in found.items() if name != message.sender}


def _notes(messages: Sequence[_Message]) -> Iterator[Note]:
    """Point out what would be a turn if the file was typed after all."""
    senders = {each.sender for each in messages}
    for message in messages:
        for name, line in _inner_names(message).items():
            if message.sender and name in senders:
                words = {"words": excerpt(line, 40), "speaker": excerpt(message.sender)}
                yield Note("library.transcript.inner_name", line=message.line, **words)


def _restore_colons(messages: Sequence[_Message]) -> None:
    """Take “SP: Dale” for a name, if all that “SP” sends begins with “Dale”."""
    sent = defaultdict(list)
    for message in messages:
        sent[message.sender].append(message)
    sent.pop("", None)
    for own in sent.values():
        splits = [_SENDER.match(each.text[0]) for each in own]
        bodies = defaultdict(set)
        for found in filter(None, splits):
            bodies[found[1]].add(found.string)
        ends = tuple(end for end, said in bodies.items() if len(said) > 1)
        if not all(each.text[0].startswith(ends) for each in own):
            continue
        for message, split in zip(own, splits, strict=True):
            if split and split[1] in ends:
                message.sender += f": {unmarked(split[1])}"
                message.text[0] = split.string[split.end() :]
            else:
                message.sender = ""


def _speeches(messages: Sequence[_Message]) -> Iterator[Speech]:
    has_marks = any(each.text[0].startswith(MARK) for each in messages)
    lost_marks = messages[0].layout in _IPHONES and not has_marks
    recent: deque[Speech] = deque(maxlen=_QUOTABLE_MESSAGES)
    for message in messages:
        sender, lines = message.sender, list(filter(None, unwrapped(message.text, _has_app_text)))
        if not sender or (lost_marks and is_signed_notice(" ".join(lines), sender)):
            continue
        pasted = [line.text for line in message.pasted]
        if lines and _STAMP.match(unmarked(lines[0])) and _SENDER.search(lines[0][:200]):
            lines, pasted = [], lines + pasted
        own = (line for line in typed_lines(lines, has_marks) if not _quotes(line, sender, recent))
        recent.append(Speech(sender, _joined(own), message.line))
        yield recent[-1]
        # Nothing shows where pasted messages end and the sender's own words go on.
        yield Speech(UNKNOWN_SPEAKER, _joined(pasted), message.line)


def _has_app_text(line: str) -> bool:
    return typed_lines([line], has_marks=False) != [line]


def _quotes(line: str, sender: str, recent: Sequence[Speech]) -> bool:
    """Tell whether a line is set as a quotation, and someone else said it."""
    if not line.startswith("> "):
        return False
    return any(each.speaker != sender and line[2:].strip() in each.text for each in recent)


def _joined(lines: Iterable[str]) -> str:
    return " ".join(filter(None, (unmarked(line).strip() for line in lines)))
