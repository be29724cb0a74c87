"""A document's tables under their titles, with the parts of a split table put together."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.library.extraction.blocks import Block
from bot.library.words import fold, vocabulary

_LONGEST_TITLE = 100
_WHOLE = vocabulary("rubric, checklist, station, rúbrica, cotejo, estación")


class TitledTable(NamedTuple):
    """Rows, of which those with a single cell may be the headings that stood above or between."""

    title: str
    rows: list[Sequence[str]]
    around: list[str]
    """The lines of text under it and, for the first table, those above."""


def tables_in(blocks: Sequence[Block]) -> list[TitledTable]:
    """Return the tables, each beginning with its title if a line above it could be one."""
    tables: list[TitledTable] = []
    above: list[str] = []
    header: Sequence[str] = ()
    names: set[str] = set()
    for block in blocks:
        if not block.rows:
            lines = list(filter(None, [block.text.strip()]))
            above += lines
            for table in tables[-1:]:
                table.around.extend(lines)
            continue
        rows, titles = list(block.rows), [each for each in above[-4:] if _is_title(each)]
        first = next((row for row in rows if sum(map(bool, row)) > 1), rows[0])
        own_names = {fold(row[0]) for row in rows if row is not first and row[0][:1].isalpha()}
        begins_again = bool(above) and 2 * len(own_names & names) > len(own_names)
        is_new = begins_again or any(map(names_a_whole, titles))
        if tables and not is_new and _continues(header, first, bool(above)):
            tables[-1].rows.extend([title] for title in titles[-1:])
            tables[-1].rows.extend(
                row for row in rows if row is not first or not _same(header, row)
            )
        else:
            title = next(filter(names_a_whole, reversed(titles)), titles[-1] if titles else "")
            tables.append(TitledTable(title, [[title], *rows], [] if tables else above))
            if titles and titles[-1] != title:
                tables[-1].rows.insert(rows.index(first) + 2, [titles[-1]])
            header, names = first, set()
        names |= own_names
        above = []
    return tables


def _is_title(line: str) -> bool:
    """Tell a heading from a sentence, and from a field such as ``Name: ____``."""
    is_field = "__" in line or "\t" in line or (line.endswith(":") and len(line.split()) < 3)
    return len(line) <= _LONGEST_TITLE and not line.endswith((".", "?", "!")) and not is_field


def names_a_whole(title: str) -> bool:
    """Tell a title such as “Interview rubric” from that of a section."""
    words = set(fold(title).split())
    return not _WHOLE.isdisjoint(words) and words.isdisjoint({"continued", "cont", "continuacion"})


def _same(header: Sequence[str], row: Sequence[str]) -> bool:
    return list(map(fold, header)) == list(map(fold, row))


def _continues(header: Sequence[str], first: Sequence[str], is_apart: bool) -> bool:
    """Tell whether a table repeats the header of the one before, or has its shape and no header."""
    if len(header) != len(first):
        return False
    if _same(header, first) or (len(header) > 2 and _same(header[1:], first[1:])):
        return True
    has_sentences = any(cell.endswith(".") or len(cell.split()) > 5 for cell in first[1:])
    return fold(header[0]) != fold(first[0]) and (
        not is_apart or (has_sentences and len(first) > 2)
    )
