"""A table of names and speech with no header, or none that is known."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from bot.library.tables import Table
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation, Speech, merge
from bot.library.transcripts.tabular.headed import unwrapped

_MOST_COLUMNS = 5
_FEWEST_ROWS = 4
_LONGEST_NAME = 60


def read(table: Table) -> list[Conversation] | None:
    """Return the conversation, or None unless one column alone has names and one has sentences."""
    rows = [row for row in table.rows if not (row.has_one_cell and row.cells[0])]
    width = max((len(row.cells) for row in rows), default=0)
    if len(rows) < _FEWEST_ROWS or width > _MOST_COLUMNS:
        return None
    columns = [[row.cell(column) for row in rows] for column in range(width)]
    wordy = [cells for cells in columns if any(map(_has_words, cells[1:]))]
    if len(wordy) != 2 or not _take_turns(wordy[0]) or not _are_sentences(wordy[1]):
        return None
    speeches = [
        Speech(name.rstrip(": ") or UNKNOWN_SPEAKER, unwrapped(text), row.line)
        for row, name, text in zip(rows, *wordy, strict=True)
    ]
    is_header = wordy[0].count(wordy[0][0]) == 1 and not _are_sentences(wordy[1][:1])
    return [Conversation(merge(table.name, speeches[is_header:]))]


def _has_words(cell: str) -> bool:
    return sum(map(str.isalpha, cell[:100])) > 2 * any(map(str.isdigit, cell[:100]))


def _take_turns(names: Sequence[str]) -> bool:
    """Tell speakers, who come back, from a checklist's sections, which do not."""
    counts = Counter(names)
    changes = sum(name != after for name, after in pairwise(names))
    are_few = sum(count for _, count in counts.most_common(3)) >= 0.8 * len(names)
    come_back = changes > len(counts) and 3 * changes >= len(names)
    return are_few and come_back and max(map(len, counts)) <= _LONGEST_NAME


def _are_sentences(cells: Sequence[str]) -> bool:
    return 2 * sum(cell.endswith(tuple(".?!")) or cell.count(" ") > 3 for cell in cells) > len(
        cells
    )
