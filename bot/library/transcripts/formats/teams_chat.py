"""A chat copied from Teams: “Hello by Ana” for screen readers, the name, the time and the text."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.library.transcripts.calls.headings import are_names
from bot.library.transcripts.calls.prefixes import typed_turns
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation, Speech
from bot.library.transcripts.labels import CLOCK
from bot.library.transcripts.source import Source, TextLine

_WEEKDAY = (
    "today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    "|hoy|ayer|lunes|martes|miércoles|jueves|viernes|sábado|domingo"
)
_WHEN = rf"(?:(?:\d{{1,4}}[-/.]\d{{1,2}}(?:[-/.]\d{{1,4}})?|(?i:{_WEEKDAY})),?\s)?{CLOCK}"
_TIME = re.compile(rf"{_WHEN}(?:\s(?:Edited|Editado))?")
_QUOTED_TIME = re.compile(rf"\d[-/.]\d{{1,4}},?\s{CLOCK}$")
_DAY = re.compile(rf"(?i:{_WEEKDAY})(?:, [\w ,]{{1,20}}\d[\w ,]{{0,20}})?|Last read|Último leído")
_GUEST = re.compile(r" \((?:External|Guest|Unverified|Externo|Invitado|No comprobado)\)$")
_BY = (" by ", " por ", " de ")
_REPLY = ("Begin Reference,", "Begin quote,", "Iniciar referencia,", "Inicio de referencia,")
_EDITED = ("Edited", "Editado")
_REACTION = re.compile(
    r"\d+ [\w -]{1,40} reactions?(?: with .{1,40})?\.\d*|\d+ reacci[oó]n.{1,60}\."
)
_OWN_MARK = re.compile(rf"{_REACTION.pattern}|has context menu|\d{{1,2}}/[\d/]{{1,7}},? {CLOCK}")
# Nothing of a message comes after one of these.
_AFTERWARDS = re.compile(
    r"(?i:has context menu|tiene menú contextual)$|Url Preview for "
    rf"|(?:{_WHEN} )?(?:Meeting|Recording) (?:started|ended|has started|has stopped)(?::| at |$)"
    r"|.{1,100} (?:added .{1,200} to|removed .{1,200} from|has left|left) the chat(?: and .*)?\.$"
)
_DELETED = ("This message has been deleted.", "Este mensaje se ha eliminado.")


class _Heading(NamedTuple):
    start: int
    end: int
    name: str


def recognises(source: Source) -> bool:
    """Tell whether messages are announced as Teams announces them."""
    top = source.lines[:300]
    headings = _headings(top)
    return len(headings) > 1 and typed_turns(top[: headings[0].start]) < len(headings)


def read(source: Source) -> list[Conversation]:
    """Read each message, without its reactions or what it quotes."""
    return [Conversation.between_accounts(source.name, _speeches(source.lines))]


def _headings(lines: Sequence[TextLine]) -> list[_Heading]:
    announced = list(_announced(lines))
    # A message may end in “by Ana” by chance, but then most times have no such line.
    times = sum(bool(_TIME.fullmatch(line.text)) for line in lines)
    return announced if 2 * len(announced) >= times else _unannounced(lines)


def _unannounced(lines: Sequence[TextLine]) -> list[_Heading]:
    """Find names above times, in a copy that has no announcements but has Teams' other marks."""
    if not any(_OWN_MARK.fullmatch(line.text) for line in lines):
        return []
    found: list[_Heading] = []
    for index, (above, line) in enumerate(pairwise(lines)):
        # Right under a heading, a name and a date begin a quotation.
        is_quote = found and found[-1].end == index and _QUOTED_TIME.search(line.text)
        if _TIME.fullmatch(line.text) and not is_quote and (not found or found[-1].end <= index):
            found.append(_Heading(index, index + 2, _GUEST.sub("", above.text)))
    return found if are_names([each.name for each in found]) else []


def _announced(lines: Sequence[TextLine]) -> Iterator[_Heading]:
    known: set[str] = set()
    for index, line in enumerate(lines):
        if not any(by in line.text for by in _BY):
            continue
        below = [each.text for each in lines[index + 1 : index + 3]]
        times = [bool(_TIME.fullmatch(text)) for text in below]
        if not any(times):
            continue
        # Teams puts the time first in one's own messages, and omits the name in a run of them.
        name = _GUEST.sub("", below[times[0]]) if len(below) == 2 else ""
        if _is_by(line.text, name):
            known.add(name)
            yield _Heading(index, index + 3, name)
        elif times[0] and " by " in line.text:
            name = line.text.rpartition(" by ")[2]
            if name in known or name[:1].isupper():
                yield _Heading(index, index + 2, name)


def _is_by(preview: str, name: str) -> bool:
    return _GUEST.sub("", preview).endswith(tuple(by + name for by in _BY))


def _speeches(lines: Sequence[TextLine]) -> Iterator[Speech]:
    headings = [*_headings(lines), _Heading(len(lines), len(lines), "")]
    for heading, following in pairwise(headings):
        body = list(lines[heading.end : following.start])
        if len(body) > 1 and body[0].text in _EDITED:
            del body[0]
        own = _without_quotes(_without_additions(body))
        # A reply whose quotation cannot be found may hold anyone's words.
        is_mixed = lines[heading.start].text.startswith(_REPLY) and not any(
            _QUOTED_TIME.search(line.text) for line in body
        )
        name = UNKNOWN_SPEAKER if is_mixed else heading.name
        yield from (
            Speech(name, line.text, line.number) for line in own if line.text not in _DELETED
        )


def _without_additions(body: Sequence[TextLine]) -> Sequence[TextLine]:
    """Cut a message where Teams' own text begins, which is never on its first line."""
    for index, line in enumerate(body[1:], start=1):
        if _REACTION.fullmatch(line.text):
            is_emoji = index > 1 and not any(each.isalpha() for each in body[index - 1].text)
            return body[: index - is_emoji]
        if _AFTERWARDS.match(line.text) or (line is body[-1] and _DAY.fullmatch(line.text)):
            return body[:index]
    return body


def _without_quotes(body: Sequence[TextLine]) -> list[TextLine]:
    """Drop each quotation, which is a name, a date and one line."""
    quoted: set[int] = set()
    for index, line in enumerate(body[:-1]):
        if _QUOTED_TIME.search(line.text):
            if _TIME.fullmatch(line.text):
                quoted |= {index - 1, index, index + 1}
            elif not index:
                quoted |= {index, index + 1}
    return [line for index, line in enumerate(body) if index not in quoted]
