"""Finding a quote in a turn. These are matching rules 1: released graders depend on each detail."""

import re
import unicodedata
from functools import cached_property

_STRAIGHT = str.maketrans("‘’‚‛“”„‟", "''''\"\"\"\"")
_WHITESPACE = re.compile(r"\s+")
# Thai, Lao, Tibetan, Myanmar, Khmer, kana, Bopomofo, Han and Yi put no spaces between words.
UNSPACED = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u3005-\u312f\u31a0-\u31ff\u3400-\ua4cf"
    "\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]"
)
_ZERO_WIDTH_SPACE = "\u200b"


def fold(text: str) -> str:
    """Erase the differences that matching ignores: case, composition, quote style, whitespace."""
    caseless = unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).casefold())
    return _WHITESPACE.sub(" ", caseless.translate(_STRAIGHT))


class Searchable:
    """A turn's text, folded once however many quotes are sought in it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = fold(text)

    def find(self, quote: str, earliest: int = 0) -> tuple[int, int] | None:
        """Return the start and end, in the original text, of the first valid occurrence."""
        wanted = fold(quote).strip()
        if not any(character.isalnum() for character in wanted):
            return None
        position = self.folded.find(wanted)
        while position >= 0:
            start, end = self._offsets.get(position), self._offsets.get(position + len(wanted))
            if (
                start is not None
                and end is not None
                and start >= earliest
                and self._parts(start)
                and self._parts(end)
            ):
                return start, end
            position = self.folded.find(wanted, position + 1)
        return None

    @cached_property
    def _offsets(self) -> dict[int, int]:
        """Map each place in the folded text that lies between whole letters to the original."""
        text, offsets, start, position = self.text, {0: 0}, 0, 0
        for end in range(1, len(text) + 1):
            if end < len(text) and _continues(text[end - 1], text[end]):
                continue
            letter = text[start:end]
            position += 1 if letter.isascii() else len(fold(letter))
            offsets[position] = start = end
        return offsets

    def _parts(self, offset: int) -> bool:
        """Tell whether a cut here falls outside every word and number."""
        before = self._letters(range(offset - 1, -1, -1))[::-1]
        after = self._letters(range(offset, len(self.text)))
        return not (
            (_spells(before[1]) and _spells(after[0]))
            or _joins(before[1], after[0], after[1])
            or _joins(before[0], before[1], after[0])
        )

    def _letters(self, places: range) -> str:
        """Return the first two characters at these places, past accents and invisible marks."""
        found = ""
        for place in places:
            character = self.text[place]
            category = unicodedata.category(character)
            if character == _ZERO_WIDTH_SPACE or not (category[0] == "M" or category == "Cf"):
                found += character
                if len(found) == 2:
                    break
        return found.ljust(2)


def _continues(previous: str, character: str) -> bool:
    """Tell whether a character belongs with the one before: an accent, a jamo, more whitespace."""
    if previous.isspace():
        return character.isspace()
    return unicodedata.category(character)[0] == "M" or "\u1160" <= character <= "\u11ff"


def _spells(character: str) -> bool:
    return character.isalnum() and not UNSPACED.match(character)


def _joins(left: str, middle: str, right: str) -> bool:
    """Tell whether punctuation stands inside a word, as in "can't", or a number, as in "2.5"."""
    if middle in ".,":
        return left.isdigit() and right.isdigit()
    return middle in "'‘’‛`´" and _spells(left) and _spells(right)
