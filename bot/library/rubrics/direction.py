"""Asking the teacher which end of a scale is the best, where their file does not settle it."""

from collections.abc import Sequence
from typing import Literal

from bot.errors import RefusalError
from bot.library.tables import TableRow
from bot.library.words import excerpt, fold

End = Literal["first", "last"]

MAX_QUESTIONS = 12
"""A button carries every answer so far, and has little room."""


class UnclearDirectionError(RefusalError):
    """A scale that may run either way. Read the file again with one more answer."""

    def __init__(self, row: TableRow, headings: Sequence[str], example: Sequence[str]) -> None:
        ends = [(headings[end], example[end] if example else "") for end in (0, -1)]
        first, last = (excerpt(": ".join(dict.fromkeys(filter(None, end))), 100) for end in ends)
        place = {"name": row.file, "line": row.line}
        super().__init__("library.rubric.which_end", **place, first=first, last=last)
        named = headings[0] != headings[-1]
        short = [excerpt((name if named else "") or text, 40) for name, text in ends]
        self.ends: dict[End, str] = {"first": short[0], "last": short[1]}


class Answers:
    """The teacher's answers, in the order in which a file's different scales need them."""

    def __init__(self, best: Sequence[End] = ()) -> None:
        self._waiting = list(best)
        self._given: dict[tuple[str, ...], End] = {}

    def best(self, row: TableRow, headings: Sequence[str], example: Sequence[str]) -> End:
        """Return the best end of a scale, or ask. ``example`` is one criterion's descriptors."""
        scale = tuple(fold(each) or each for each in headings)
        if scale not in self._given:
            if len(self._given) == MAX_QUESTIONS:
                raise row.refusal("library.rubric.scale")
            if not self._waiting:
                raise UnclearDirectionError(row, headings, example)
            self._given[scale] = self._waiting.pop(0)
        return self._given[scale]
