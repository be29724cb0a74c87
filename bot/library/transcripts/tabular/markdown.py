"""The tables in a Markdown file."""

import re
from collections.abc import Iterator
from itertools import groupby

from bot.library.tables import Table, TableRow

_RULE = re.compile(r"^[ |:]{0,5}-[-|: ]*$", re.MULTILINE)
_BORDER = re.compile(r"(?<!\\)\|")
_BOLD = re.compile(r"\*\*(.+)\*\*|__(.+)__")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")


def tables_in(name: str, text: str) -> Iterator[Table]:
    """Yield each run of lines with ``|`` whose second is a rule. Quotation marks are only text."""
    if not any("|" in rule[0] for rule in _RULE.finditer(text)):
        return
    numbered = enumerate(map(str.strip, text.split("\n")), start=1)
    for is_table, run in groupby(
        (each for each in numbered if each[1]), lambda each: "|" in each[1]
    ):
        lines = list(run)
        rules = [index for index, (_, line) in enumerate(lines) if _RULE.match(line)]
        if is_table and rules and rules[0]:
            kept = (each for each in lines[rules[0] - 1 :] if not _RULE.match(each[1]))
            rows = [TableRow(name, number, _cells(line)) for number, line in kept]
            if any(row.cells for row in rows):
                yield Table(name, [row for row in rows if row.cells])


def _cells(line: str) -> tuple[str, ...]:
    cells = [_plain(cell.strip()) for cell in _BORDER.split(line.removeprefix("|"))]
    while cells and not cells[-1]:
        cells.pop()
    return tuple(cells)


def _plain(cell: str) -> str:
    bold = _BOLD.fullmatch(cell)
    return _ESCAPED.sub(r"\1", _BREAK.sub("\n", bold[1] or bold[2] if bold else cell)).strip()
