"""A table with a row for each utterance, under headings that name a speaker and a text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from bot.library.tables import HEADER_ROWS, Table, TableRow
from bot.library.transcripts.conversation import (
    MAX_ROWS,
    UNKNOWN_SPEAKER,
    Conversation,
    Speech,
    merge,
    too_long,
)
from bot.library.transcripts.roles import aliases, told_apart, unspoken
from bot.library.transcripts.tabular import headings as kinds
from bot.library.transcripts.tabular.order import Order, Said

_SAMPLE = 1_000
_TIME = re.compile(r"\d+[:.,][\d:.,]+")


def is_header(cells: Sequence[str]) -> bool:
    """Tell whether a row names a column of speakers and a column of text."""
    return len(cells) > 1 and bool(kinds.TEXT.columns(cells) and kinds.SPEAKER.columns(cells))


def read(table: Table) -> list[Conversation] | None:
    """Return the conversations, or None if the table has no such header."""
    tops = enumerate(table.rows[:HEADER_ROWS])
    if (top := next((index for index, row in tops if is_header(row.cells)), None)) is None:
        return None
    headings = table.rows[top].cells
    # Printed and joined exports repeat their header.
    rows = [row for row in table.rows[top + 1 :] if row.cells != headings]
    for row in rows:
        row.check_width(len(headings))
    # “Utterance” and “Transcript” may head numbers, and “From” times.
    texts, people = kinds.TEXT.columns(headings), kinds.SPEAKER.columns(headings)
    text = next((each for each in texts if _has_phrases(rows, each)), texts[0])
    people = [each for each in people if not _has_times(rows, each)] or people
    roles = kinds.ROLE.columns(headings)
    qualifiers = [*roles, *kinds.SPEAKER_ID.columns(headings)]
    silent = unspoken({row.cell(column) for row in rows for column in roles})
    rows = [row for row in rows if not silent or silent.isdisjoint(map(row.cell, roles))]
    order, conversations = Order(headings), []
    for title, own in _by_conversation(headings, rows, people, text).items():
        if len(own) > MAX_ROWS:
            raise too_long(table.name)
        names = _names(own, people, qualifiers, text)
        if said := list(_said(own, names, text)):
            turns = merge(table.name, order.of(said))
            labels = ((row.cell(n), each.speaker) for row, each in said for n in people + roles)
            conversations.append(Conversation(turns, title or None, aliases=aliases(labels)))
    return conversations


def unwrapped(cell: str) -> str:
    """Put a cell's text on one line."""
    return " ".join(filter(None, map(str.strip, cell.split("\n"))))


def _has_phrases(rows: Sequence[TableRow], column: int) -> bool:
    """Tell speech from a number or a title that many rows repeat."""
    cells = [row.cell(column) for row in rows[:_SAMPLE] if row.cell(column)]
    return any(" " in cell for cell in cells) and len(set(cells)) > min(1, len(cells) - 1)


def _has_times(rows: Sequence[TableRow], column: int) -> bool:
    sample = rows[:_SAMPLE]
    return 2 * sum(bool(_TIME.fullmatch(row.cell(column))) for row in sample) > len(sample)


def _by_conversation(
    headings: Sequence[str], rows: Sequence[TableRow], people: Sequence[int], text: int
) -> Mapping[str, list[TableRow]]:
    """A bare ``id`` may number the rows or the speakers: it counts if each id has a dialogue."""
    if columns := kinds.CONVERSATION.columns(headings):
        return _grouped(rows, columns[0])
    for column in kinds.MAYBE_CONVERSATION.columns(headings):
        groups = _grouped(rows, column)
        dialogues = sum(any(_varies(own, each) for each in people) for own in groups.values())
        if column != text and 2 * dialogues > len(groups):
            return groups
    return {"": list(rows)}


def _grouped(rows: Sequence[TableRow], column: int) -> Mapping[str, list[TableRow]]:
    groups, title = defaultdict(list), ""
    for row in rows:
        # A blank cell, like a merged one, repeats the one above.
        title = row.cell(column) or title
        groups[title].append(row)
    return groups


def _varies(rows: Sequence[TableRow], column: int) -> bool:
    return len({row.cell(column).casefold() for row in rows} - {""}) > 1


def _names(
    rows: Sequence[TableRow], people: Sequence[int], qualifiers: Sequence[int], text: int
) -> list[str]:
    """Name each row's speaker, from the likeliest column and a role or id beside it."""
    # A column that never changes says whose session it was, and not who speaks.
    spoken = [row for row in rows if row.cell(text)]
    column = next((each for each in people if _varies(spoken, each)), people[0])
    second = next((each for each in qualifiers if each != column and _varies(spoken, each)), None)
    return told_apart([(row.cell(column).rstrip(": "), row.cell(second)) for row in rows])


def _said(rows: Sequence[TableRow], names: Sequence[str], text: int) -> Iterator[Said]:
    """A blank repeats the name above, unless the table is one that writes a name out again."""
    spoken = [name for row, name in zip(rows, names, strict=True) if row.cell(text)]
    repeats = sum(bool(name) and name == after for name, after in pairwise(spoken))
    blank_is_unknown = repeats > 1 and repeats >= spoken.count("")
    speaker = UNKNOWN_SPEAKER
    for row, name in zip(rows, names, strict=True):
        speaker = name or (UNKNOWN_SPEAKER if blank_is_unknown else speaker)
        if row.cell(text):
            yield row, Speech(speaker, unwrapped(row.cell(text)), row.line)
