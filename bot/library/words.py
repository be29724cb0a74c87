"""Comparing and quoting what people type."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_LONGEST_LABEL = 200


def fold(label: str, longest: int = _LONGEST_LABEL) -> str:
    """Reduce a heading or a name to lower-case words, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", label[:longest].casefold())
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))


def as_key(typed: str) -> str:
    """Reduce an id, an email address or a name to the form in which two are compared."""
    return "".join(unicodedata.normalize("NFKC", typed).casefold().split())


def vocabulary(entries: str) -> frozenset[str]:
    """Fold each entry of a list separated by commas."""
    return frozenset(map(fold, entries.split(",")))


def excerpt(text: str, length: int = 60) -> str:
    """Shorten someone's text to fit in a message."""
    return " ".join(text[:length].split()) + ("…" if len(text) > length else "")


def nearest(wanted: str, known: Iterable[str]) -> list[str]:
    """Return up to three known names that may be what was meant."""
    wanted, names = wanted[:_LONGEST_LABEL].casefold(), sorted(known)
    containing = [name for name in names if len(wanted) > 2 and wanted in name.casefold()]
    return list(dict.fromkeys(difflib.get_close_matches(wanted, names) + containing))[:3]
