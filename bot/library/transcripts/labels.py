"""Telling a speaker's name from other words that stand before a colon."""

import re
from typing import NamedTuple

from bot.library.words import fold, vocabulary

CLOCK = r"\d{1,2}:\d{2}(?::\d{2})?(?:[.,]\d{1,3})?(?:\s?(?i:[ap]\.?\s?m\b\.?))?"
_DATE = r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}"
_MOMENT = rf"(?:{_DATE}[,T]?\s?)?{CLOCK}Z?(?:,?\s{_DATE})?(?:\s?[-–]\s?{CLOCK})?"
_BRACKETED = rf"[\[(]\s?{_MOMENT}\s?[\])]"
STAMP = rf"(?:{_BRACKETED}|{_MOMENT})"
SENTENCE_END = tuple(".!?…\"”’')]»。！？")

# Neither 10:30 nor https://
_COLON = r"[:：](?!(?<=\d.)\d|//)"
_MAY_HAVE_LABEL = re.compile(_COLON)
_LABEL = re.compile(
    rf"""
    (?:(?:[-–—•*>]{{1,2}}|\d{{1,4}}[.)])\s{{1,4}}|[–—])?     # a bullet or a number
    (?:(?P<before>{STAMP})[\s|–—-]{{0,8}})?
    [*_]{{0,2}}
    (?P<name>[^\s:：][^:：]{{0,79}}?)
    [*_]{{0,2}}
    (?:[\s,–—-]{{0,4}}(?P<after>{STAMP}))?
    [*_]{{0,2}}\s{{0,4}}
    {_COLON}
    (?:\*\*|__)?(?:\s{{0,4}}{_BRACKETED})?
    """,
    re.VERBOSE,
)
_IN_BRACKETS = re.compile(r"^\[([^\[\]]+)\]$")
# Too short for a phone number, or a time with no name after it.
_NUMBER = re.compile(rf"\d{{1,6}}|{STAMP}")
_LONGEST_NAME = 12
_PARTICLES = vocabulary("de, del, la, las, los, da, di, do, dos, van, von, der, bin, al, el, y")
_PROSE = vocabulary(
    """i, you, we, it, he, she, they, is, was, are, my, your, this, that, here, there, so, and,
    but, for, to, in, one, two, three, first, second, third, next, then, also, finally, again, now,
    well, okay, ok, yes, no, look, listen, remember, honestly, please, like, said, thing, things,
    question, answer, example, news, point, problem, reason, option, step, plan, idea, tip, advice,
    important, warning, reminder, update, result, summary, total, line, short, note, ps, nb,
    yo, tú, te, me, es, son, mi, tu, esto, eso, que, por, en, pero, una, primero, segundo, tercero,
    luego, además, bueno, mira, mire, escucha, recuerda, recuerde, ojo, sí, dijo, cosa, cosas,
    pregunta, respuesta, ejemplo, problema, motivo, opción, paso, consejo, importante, resumen,
    nota, pd, monday, tuesday, wednesday, thursday, friday, saturday, sunday, today, tomorrow,
    lunes, martes, miércoles, jueves, viernes, sábado, domingo, hoy, mañana"""
)


class Label(NamedTuple):
    """What stands before a line's colon, which may be a speaker, and the text after it."""

    name: str
    text: str
    timed: bool


def read_label(line: str) -> Label | None:
    """Split ``[10:02] Ana: text`` and its relatives."""
    if not _MAY_HAVE_LABEL.search(line, 0, 150):
        return None
    match = _LABEL.match(line)
    name = _IN_BRACKETS.sub(r"\1", match["name"].strip(" _")) if match else ""
    if not match or not name or _NUMBER.fullmatch(name) or len(name.split()) > _LONGEST_NAME:
        return None
    return Label(name, line[match.end() :].strip(), timed=bool(match["before"] or match["after"]))


def bare(name: str) -> str:
    """Drop the aside from ``Ana (laughing)``."""
    return name.partition("(")[0].strip() if name.endswith(")") else name


def looks_like_name(name: str) -> bool:
    """Accept ``Dr. de la Cruz`` and ``Angry customer``, but not ``The thing is``."""
    words = bare(name).split()
    if not words or words[0][0].islower():
        return False
    capitalised = all(not word[0].islower() or fold(word) in _PARTICLES for word in words)
    if capitalised and len(words) > 1 and words[-1][0].isalpha():
        return True
    return len(words) <= 3 and not is_prose(name)


def is_prose(name: str) -> bool:
    """Tell whether a label has a word that belongs in a sentence and not in a name."""
    return not _PROSE.isdisjoint(fold(bare(name)).split())
