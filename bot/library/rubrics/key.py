"""A key such as “0 = Not done, 1 = Done”, which names levels that are headed by numbers."""

import re
from collections.abc import Mapping, Sequence

from bot.library.rubrics.points import NUMBER
from bot.library.tables import TableRow

_KEY = re.compile(rf"({NUMBER}) ?= ?([^\d=,;/|()]+)")


def read_key(rows: Sequence[TableRow]) -> tuple[dict[str, str], set[TableRow]]:
    """Return each number's name, and the rows that give them."""
    key, found = {}, set()
    for row in rows:
        for points, name in _KEY.findall(";".join(row.cells)[:500]):
            key[points] = name.strip(" .\n")
            found.add(row)
    return (key, found) if len(key) > 1 else ({}, set())


def with_names(headings: Sequence[str], key: Mapping[str, str]) -> list[str]:
    """Write each heading that the key names as ``Done (1)``."""
    return [f"{key[each]} ({each})" if each in key else each for each in headings]
