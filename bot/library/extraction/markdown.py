"""The lines and tables of a Markdown file."""

import html
import re
from itertools import groupby

from bot.library.extraction.blocks import Block

_RULE = re.compile(r"^(?=.*\|)(?=.*-)[ \t|:-]+$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
_BREAK = re.compile(r"</?(?:br|li|p) ?/?>", re.IGNORECASE)
# A lone asterisk stays, since it may mark a critical item.
_STYLE = re.compile(r"\*\*(\S[^*]*)\*\*|\b__([^_]+)__\b|(?<![\w*\\])\*([^\s*][^*]*)\*(?!\w)")
_TAG = re.compile(r"</?(?:b|i|u|em|strong|ul|ol|small|sub|sup)>|`", re.IGNORECASE)
_OPENING = re.compile(r"^(?:#{1,6}|>|[-+]) ")

Lines = dict[tuple[str, ...], int]
"""The line on which each row of cells first stands."""


def has_table(text: str) -> bool:
    """Tell whether a text has the rule that Markdown puts under a table's header."""
    return bool(_RULE.search(text))


def read_markdown(text: str) -> tuple[list[Block], Lines]:
    """Return the blocks without their styling, and where their rows are."""
    blocks: list[Block] = []
    lines: Lines = {}
    numbered = enumerate(map(str.strip, text.split("\n")), start=1)
    written = ((n, line) for n, line in numbered if line and not line.startswith(("```", "~~~")))
    for is_table, group in groupby(written, key=lambda each: "|" in each[1]):
        tables: list[list[tuple[str, ...]]] = [[]]
        for number, line in group:
            if is_table and _RULE.fullmatch(line):
                # Its header is the row before, though no words parted it from the table above.
                tables.append([tables[-1].pop()] if tables[-1] else [])
                continue
            cells = _cells(line) if is_table else (_plain(_OPENING.sub("", line)),)
            lines.setdefault(cells, number)
            tables[-1].append(cells)
        if is_table:
            blocks += [Block("table", rows=rows) for rows in tables if rows]
        else:
            blocks += [Block("line", words) for (words,) in tables[0] if words.strip("-=*_")]
    return blocks, lines


def _cells(line: str) -> tuple[str, ...]:
    return tuple(map(_plain, _BAR.split(line.removeprefix("|").removesuffix("|"))))


def _plain(text: str) -> str:
    text = _STYLE.sub(r"\1\2\3", _TAG.sub("", _BREAK.sub("\n", text)))
    return html.unescape(re.sub(r"\\([|*_#<>.+-])", r"\1", text)).strip()
