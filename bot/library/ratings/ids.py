"""The transcript that a cell means, however a Mac or a spreadsheet has written its id."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from functools import cache

from bot.library.words import as_key

# A file's name may come with its ending, and a whole number with “.0”.
_ADDED = re.compile(r"^['#]|\.(?:[A-Za-z]{2,5}|0)$|,0$")


def composed(text: str) -> str:
    """Join each accent to its letter."""
    return unicodedata.normalize("NFC", text)


def _without_zeros(text: str) -> str:
    return text.lstrip("0") if text.isdigit() and text.strip("0") else text


_FORMS = (str, composed, as_key, _without_zeros)


class Ids:
    """The ids of the transcripts at hand."""

    def __init__(self, ids: Collection[str]) -> None:
        self._by_form: dict[tuple[int, str], set[str]] = defaultdict(set)
        for each in ids:
            for number, form in enumerate(_FORMS):
                self._by_form[number, form(each)].add(each)
        self._longest = 3 * max(map(len, ids), default=0) + 20
        self.find = cache(self._find)

    def _find(self, cell: str) -> str | None:
        if len(cell) > self._longest:
            return None
        for typed in dict.fromkeys((cell, _ADDED.sub("", cell))):
            for number, form in enumerate(_FORMS):
                if len(fitting := self._by_form.get((number, form(typed)), ())) == 1:
                    return min(fitting)
        return None
