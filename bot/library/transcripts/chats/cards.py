"""Telling a persona's lines from the cards that Saywell posts under the same account."""

import re
from functools import cache
from string import Formatter

from bot.i18n import LANGUAGES, catalogue

# In Discord, each of Saywell's messages ends with these, and a copy may have lost a few.
_MARK = re.compile("[\u200b\u200c\u2060\u2063]{8,}")
_SHORTEST_PHRASE = 25

_OPENING = ("opening.ai", "opening.trial")
_GRADING = ("practice.progress.",)
_NOTICES = ("practice.", "afterwards.", "assignment.", "limits.", "outage.", "unfinished.")
_CARDS = ("report.", "coach.", "distress.")
_BUTTONS = (
    *("practice.finish", "practice.cancel", "practice.retry", "practice.finish_anyway"),
    *("opening.briefing", "opening.rubric"),
)


class CardFilter:
    """Follows one chat, since a long report fills several messages."""

    def __init__(self) -> None:
        self._in_card = False

    def speech(self, text: str, *, is_bot: bool) -> list[str]:
        """Return the lines of a message that are no part of a card."""
        parts = _MARK.split(text)
        if is_bot:
            return [line for part in parts for line in self._persona_lines(part)]
        self._in_card = False
        return "".join(parts).split("\n")

    def _persona_lines(self, part: str) -> list[str]:
        kept: list[str] = []
        for line in part.split("\n"):
            if _has_phrase(line, _OPENING):
                # This line ends the opening card, and the persona speaks next.
                kept, self._in_card = [], False
            elif self._in_card or _has_phrase(line, _GRADING):
                self._in_card = True
            elif _has_phrase(line, _CARDS):
                kept, self._in_card = [], True
            elif not _has_phrase(line, _NOTICES) and not _buttons().fullmatch(line.strip()):
                kept.append(line)
        return kept


def is_marked(text: str) -> bool:
    """Tell whether a message bears the mark that Saywell puts on its own in Discord."""
    return bool(_MARK.search(text))


def _has_phrase(line: str, keys: tuple[str, ...]) -> bool:
    return any(all(words in line for words in phrase) for phrase in _phrases(keys))


@cache
def _phrases(keys: tuple[str, ...]) -> list[list[str]]:
    """Return the fixed words of each phrase that is too long for a persona to say by chance."""
    phrases = (
        [words for words, *_ in Formatter().parse(phrase) if words.strip()]
        for language in LANGUAGES
        for key, phrase in catalogue(language).items()
        if key.startswith(keys)
    )
    return [each for each in phrases if sum(map(len, each)) >= _SHORTEST_PHRASE]


@cache
def _buttons() -> re.Pattern[str]:
    labels = (re.escape(catalogue(language)[key]) for language in LANGUAGES for key in _BUTTONS)
    return re.compile(rf"(?:(?:{'|'.join(labels)}) ?){{1,6}}")
