"""When two names are one person's."""

import re
import unicodedata
from difflib import SequenceMatcher

from bot.library.words import fold, vocabulary

_ACCENT = re.compile("[\u0300-\u036f]")
_DOCTOR = vocabulary("dr, dra, doc, doctor, doctora")
_ALIKE = 0.8


def name_key(speaker: str) -> str:
    """Make two spellings of a name equal if they differ only in case, spacing or full stops."""
    # A phone writes numbers with a hyphen that nobody can type.
    letters = unicodedata.normalize("NFD", speaker[:200]).casefold().replace("\u2011", "-")
    return " ".join(letters.replace(".", " ").split())


def same_name(one: str, other: str) -> bool:
    """Take “Maria” for “María”, but not “Thúy” for “Thủy”."""
    one, other = name_key(one), name_key(other)
    return one in (other, _ACCENT.sub("", other)) or other == _ACCENT.sub("", one)


def adds_surname(one: str, other: str) -> bool:
    """Tell “Ana” and “Ana Pérez” from “Ana” and “Ana 2”, “Ana B” or “Ana (mother)”."""
    short, full = sorted((one, other), key=len)
    last = full.split()[-1]
    is_surname = last[0].isupper() and len(last) > 1 and fold(last).replace(" ", "").isalpha()
    is_longer = name_key(full).startswith(f"{name_key(short)} ") and "(" not in full
    return is_longer and is_surname and fold(short) not in ("student", "estudiante")


def may_be_one(one: str, other: str) -> bool:
    """Spot a name cut short or mistyped. Names told apart by a number or a letter are two."""
    short, full = sorted(
        (_words(one), _words(other)), key=lambda words: (len(words), len(str(words)))
    )
    if not short:
        return False
    if len(full) > 1 and (len(full[-1]) == 1 or full[-1].isdigit()) and short[-1] != full[-1]:
        return False
    if set(short) <= set(full) or short == ["".join(word[0] for word in full)]:
        return "s" not in full[1:]  # The student's mother is not the student.
    if len(full) == 1 and full[0].startswith(short[0]):
        return full[0].isalpha()
    spellings = " ".join(short), " ".join(full)
    digits = {re.sub(r"\D", "", each) for each in spellings}
    return len(digits) == 1 and SequenceMatcher(None, *spellings).ratio() >= _ALIKE


def _words(name: str) -> list[str]:
    return ["dr" if word in _DOCTOR else word for word in fold(name).split()]
