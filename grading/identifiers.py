"""Ids for things that people only gave a title."""

import re
import unicodedata
from collections.abc import Collection


def free_id(title: str, taken: Collection[str], fallback: str = "untitled") -> str:
    """Make an id from a title, with a number after it if it is taken."""
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", title[:200].casefold()))
    stem = "-".join(re.findall("[a-z0-9]+", letters))[:50].rstrip("-") or fallback
    identifier, number = stem, 1
    while identifier in taken:
        number += 1
        identifier = f"{stem}-{number}"
    return identifier
