"""Where a checklist's header is, and what each of its columns holds."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import starmap, zip_longest

from bot.library.rubrics.layout import (
    COMMENTS,
    CRITICAL,
    DESCRIPTION,
    MAX_ROWS,
    NOT_APPLICABLE,
    POINTS,
    SECTIONS,
    TITLES,
    WEIGHTS,
    Layout,
    is_prose,
)
from bot.library.rubrics.points import split_points
from bot.library.rubrics.scale import is_level, is_only_a_level
from bot.library.rubrics.steps import NOT_DONE, step
from bot.library.tables import HEADER_ROWS, Table, TableRow
from bot.library.words import fold, vocabulary

BOX = re.compile(r"[☐□▢◻⬜❏❑○◯⚪\uf06f\uf0a8]|\[ ?\]|\( ?\)|_+|^(?:o|false|falso)$", re.I)
NUMBERING = re.compile(r"\d{1,3}(?:\.\d{1,2})*[a-z]?[.)]?|[a-zA-Z]\d{0,2}[.)]?|[IVX]{2,4}[.)]?")
PEOPLE = vocabulary(
    """student, candidate, examiner, assessor, rater, speaker, name, surname, email, transcript,
    estudiante, alumno, alumna, evaluador, examinador, hablante, nombre, apellidos, correo"""
)

_SENTENCE = re.compile(r" [a-záéíóú]{3}")
_MAX_COLUMNS = 30
_SAMPLE = 40
"""So many rows are enough to tell what a column holds."""

_BESIDE_PEOPLE = vocabulary("id, no, number, first, last, full, s, de, del, y, número")
_ITEMS = TITLES | vocabulary(
    """item, items, checklist, step, steps, task, tasks, action, actions, behaviour, behaviours,
    behavior, behaviors, skills, paso, pasos, tarea, acción, acciones, conducta, indicadores"""
)
_GUIDANCE = DESCRIPTION | vocabulary("guidance, expected, answer, guía, esperada, respuesta")
_MARKS = WEIGHTS | POINTS - {"score"} | {"mark"}
_EARNED = vocabulary("awarded, obtained, earned, given, achieved, obtenidos, obtenida, obtenido")
_TICKS = vocabulary("score, mark, tick, check, checked, marca, marcar, cumplimiento") | POINTS


def find_columns(table: Table) -> Layout | None:
    """Find a header over items that are to be ticked or marked. Its levels may be none."""
    unnamed = None
    for above, header, rows in _headers(table):
        if (layout := _Columns(header, rows).layout(above)) is None:
            continue
        # Under a row as wide as itself, this may be one more row of some other table.
        is_inside = any(
            len(row.cells) >= len(header.cells) > 1 for row in above if all(row.cells[1:])
        )
        if is_inside and not names_items(header.cell(layout.title)):
            continue
        marked = (header.cell(column) for column in (layout.weight, *layout.ticks))
        if layout.levels or any(map(_names_marking, marked)):
            return layout
        # Boxes alone will do if no better header follows: the row above them may be a title.
        if not any(BOX.fullmatch(cell) for row in (*above, header) for cell in row.cells):
            unnamed = unnamed if unnamed and not header.cells else layout
    return unnamed


def names_items(heading: str) -> bool:
    """Tell whether a heading is like “Checklist item”, or is empty."""
    is_descriptor = heading.endswith(".") or split_points(heading)[0] is not None
    return not heading or not (is_descriptor or _ITEMS.isdisjoint(fold(heading).split()))


def is_text(cell: str) -> bool:
    """Tell whether a cell holds more than a box, a tick, a number or a step's name."""
    cell = BOX.sub("", cell[:300]).strip()
    mark = fold(cell) in ("x", "true", "verdadero") or NUMBERING.fullmatch(cell)
    return is_prose(cell) and not mark and step(cell) is None


def _headers(table: Table) -> Iterator[tuple[list[TableRow], TableRow, list[TableRow]]]:
    """Yield each row that may be the header, between the rows above and under it."""
    rows = list(table.rows[: HEADER_ROWS + MAX_ROWS + 1])
    if any(len(row.cells) > _MAX_COLUMNS for row in rows):
        return
    for index, row in enumerate(rows[: min(HEADER_ROWS, len(rows) - 1)]):
        above, lower = rows[:index], rows[index + 1]
        if _is_boxed(row) and _is_boxed(lower):
            yield above, replace(row, line=row.line - 1, cells=()), rows[index:]
        parts = [cell for cell in lower.cells if cell and fold(cell) not in POINTS]
        if len(row.cells) > 1 and len(parts) > 1 and all(map(is_only_a_level, parts)):
            pairs = zip_longest(row.cells, lower.cells, fillvalue="")
            yield above, replace(row, cells=tuple(starmap(_stacked, pairs))), rows[index + 2 :]
        if not any(cell.endswith(":") for cell in row.cells[1:]):
            yield above, row, rows[index + 1 :]


def _is_boxed(row: TableRow) -> bool:
    return len(row.cells) == 2 and sum(bool(BOX.fullmatch(cell)) for cell in row.cells) == 1


def _stacked(upper: str, lower: str) -> str:
    """Join “Done” to the “2” under it, but drop a label that spans the levels."""
    if not is_only_a_level(lower):
        return upper
    return f"{upper} {lower}" if is_only_a_level(upper) else lower


def _names_marking(heading: str) -> bool:
    words = fold(heading).split()
    # “10 marks” stands beside a title.
    named = not (_MARKS | _TICKS).isdisjoint(words) and not words[0].isdigit()
    return named or step(heading) is not None


def _names_level(heading: str) -> bool:
    words = set(fold(heading).split())
    if "=" in heading[10:] or re.search(r"(?i)\b(?:yes|y|s[ií]|done|hecho) ?/ ?no?t?\b", heading):
        return False
    worth_points = split_points(heading)[0] is not None and words.isdisjoint(_MARKS | _TICKS)
    return is_only_a_level(heading) or worth_points


class _Columns:
    """Gives each column one role, taking the plainest first."""

    def __init__(self, header: TableRow, rows: list[TableRow]) -> None:
        self._header, self._rows = header, rows
        sample = [row for row in rows[:_SAMPLE] if row.cells != header.cells]
        # The far end of a global rating's scale makes no column.
        boxed = (len(row.cells) for row in sample if BOX.fullmatch(row.cells[-1]))
        self._free = list(range(max(len(header.cells), min(boxed, default=0))))
        self._cells = [[row.cell(c) for row in sample if row.cell(c)] for c in self._free]
        self._words = [set(fold(header.cell(column)).split()) for column in self._free]

    def layout(self, above: list[TableRow]) -> Layout | None:
        if len(self._free) < 2 or any(map(self._lists_people, self._free)):
            return None
        if not any(map(self._is_for_marking, self._free)) or (title := self._title()) is None:
            return None
        self._free.remove(title)
        critical = self._take(self._named(CRITICAL))
        weight = self._take([c for names in (WEIGHTS, _MARKS) for c in self._marks(names)])
        before = (column for column in self._free if column < title)
        number = self._take([c for c in before if self._mostly(c, NUMBERING.fullmatch)])
        levels = self._levels(title)
        ticks = [] if levels else list(filter(self._is_for_ticks, self._free))
        self._free = [column for column in self._free if column not in (*levels, *ticks)]
        section = self._take([c for c in self._named(SECTIONS | TITLES) if self._holds_text(c)])
        description = self._take(self._named(_GUIDANCE))
        if not levels and not self._is_plain_list(title, weight, ticks):
            return None
        unused = [c for c in self._free if self._header.cell(c) or self._holds_text(c)]
        found = above, self._header, self._rows, title, description, weight, levels, unused
        return Layout(*found, section, critical, number, tuple(ticks))

    def _title(self) -> int | None:
        texts = [c for c in self._free if self._holds_text(c) and not self._words[c] & COMMENTS]
        texts = [c for c in texts if not is_only_a_level(self._header.cell(c))]
        named = [column for column in texts if self._words[column] & _ITEMS]
        named = [column for column in named if not self._words[column] & _GUIDANCE] or named
        # Under any other heading, only sentences will do: names and ids are not items.
        choices = named or [column for column in texts if self._mostly(column, _SENTENCE.search)]
        choices = [c for c in choices if not self._words[c] & SECTIONS] or choices
        described = [column for column in texts if self._words[column] & DESCRIPTION]
        # A score sheet lists the same criteria for one student after another.
        varied = [c for c in choices if self._varies(c)] or [*filter(self._varies, described)]
        return max(varied, key=lambda column: len(set(self._cells[column])), default=None)

    def _varies(self, column: int) -> bool:
        return len(set(self._cells[column])) * 2 > len(self._cells[column])

    def _levels(self, title: int) -> list[int]:
        named = [column for column in self._free if _names_level(self._header.cell(column))]
        # Before the items, “No.” is for their numbers.
        named = [column for column in named if column > title] or named
        aside = [c for c in self._free if fold(self._header.cell(c)) in NOT_APPLICABLE]
        if not any(step(self._header.cell(c)) == NOT_DONE for c in named if c not in aside):
            aside = [column for column in aside if step(self._header.cell(column)) is None]
        named = [column for column in named if column not in aside]
        if len(named) < 2:
            return []
        between = (column for column in self._free if named[0] <= column <= named[-1])
        return [column for column in between if self._header.cell(column) and column not in aside]

    def _is_plain_list(self, title: int, weight: int | None, ticks: list[int]) -> bool:
        """Allow one other column of words. More may be descriptors, and numbers may be scores."""
        rows = sum(len(row.cells) > 1 for row in self._rows[:_SAMPLE])
        others = [column for column in self._free if not self._words[column] & COMMENTS]
        in_use = [column for column in others if len(self._cells[column]) * 2 >= rows > 0]
        is_plain = len(in_use) < 2 and all(c > title and self._holds_text(c) for c in in_use)
        return is_plain and (weight is not None or bool(ticks))

    def _lists_people(self, column: int) -> bool:
        words = self._words[column] - _BESIDE_PEOPLE
        return bool(words and self._cells[column]) and words <= PEOPLE

    def _is_for_marking(self, column: int) -> bool:
        heading = self._header.cell(column)
        named = self._words[column] & (_MARKS | _TICKS) or _names_level(heading)
        return bool(named) or self._is_for_ticks(column)

    def _is_for_ticks(self, column: int) -> bool:
        heading, cells = self._header.cell(column), self._cells[column]
        if fold(heading) in NOT_APPLICABLE:
            return False
        if self._mostly(column, lambda cell: BOX.search(cell) and not is_text(cell)):
            return True
        if step(heading) is not None:
            return not self._holds_text(column) or len(cells) < 2
        is_filled_in = any(re.fullmatch(r"[\d.,]+", cell) for cell in cells[:2])
        is_described = is_level(heading) and self._holds_text(column)
        return bool(self._words[column] & _TICKS) and not is_filled_in and not is_described

    def _marks(self, names: frozenset[str]) -> list[int]:
        """Find columns of what each item is worth, and not of what was earned."""
        return [
            column
            for column in self._free
            if self._mostly(column, lambda cell: re.search(r"\d", cell))
            and len(self._cells[column]) * 3 > len(self._rows[:_SAMPLE])
            and (self._words[column] & names or re.fullmatch(r"_* ?/ ?\d+", self._cells[column][0]))
            and not self._words[column] & _EARNED
            and not _names_level(self._header.cell(column))
        ]

    def _holds_text(self, column: int) -> bool:
        return self._mostly(column, is_text)

    def _mostly(self, column: int, test: Callable[[str], object]) -> bool:
        cells = self._cells[column]
        return sum(bool(test(cell)) for cell in cells) * 2 >= len(cells) > 0

    def _named(self, names: frozenset[str]) -> list[int]:
        return [column for column in self._free if self._words[column] & names]

    def _take(self, columns: list[int]) -> int | None:
        if not columns:
            return None
        self._free.remove(columns[0])
        return columns[0]
