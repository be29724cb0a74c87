"""Which column of a roster holds each field. Headings propose, and the cells under them decide."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.library.headings import best_header
from bot.library.problems import Note
from bot.library.roster.headings import Meaning, is_about_another, meaning_of
from bot.library.tables import Header, Table, TableRow
from bot.library.words import excerpt, fold, vocabulary

POINTS_ROW = vocabulary("points possible, puntos posibles")

_NAMES = frozenset(("whole", "name", "first", "last"))
_KEYS = frozenset(("number", "email", "login", "canvas_id"))
_CANVAS = ({"sis", "user", "id"}, {"sis", "login", "id"})
# Moodle's grading worksheet numbers its participants anew for each assignment.
_PARTICIPANT = re.compile(r"Participante? ?\d+")
_SHORTEST_BARE_NUMBER = 4


@dataclass(frozen=True)
class _Column:
    index: int
    heading: str
    meaning: Meaning
    cells: Sequence[str]
    """Those that are filled."""

    @property
    def standing(self) -> tuple[bool, int, bool]:
        return bool(self.cells), self.meaning.rank, "student" in self.meaning.senses

    def holding(self, field: str) -> "_Column":
        return replace(self, meaning=replace(self.meaning, field=field))

    def mostly(self, pattern: str | re.Pattern[str]) -> bool:
        return 2 * sum(bool(re.search(pattern, cell)) for cell in self.cells) > len(self.cells)


def find_header(table: Table) -> Header | None:
    """Find the row that has headings for a name and for an id."""
    return best_header(table, _understood)


def choose_columns(table: Table, header: Header) -> tuple[dict[str, int], list[Note]]:
    """Give each field its column, and name the rivals that nothing tells apart."""
    rivals = defaultdict(list)
    for column in _without_false_ids(list(_columns(table, header)), header):
        rivals[column.meaning.field].append(column)
    chosen, notes = {}, []
    for field, columns in rivals.items():
        best = chosen[field] = max(columns, key=lambda each: (each.standing, len(each.cells)))
        notes += [
            Note("roster.file.rivals", used=excerpt(best.heading), other=excerpt(each.heading))
            for each in columns
            if each.standing == best.standing and each.cells != best.cells
        ][:1]
    _settle_names(chosen, header.rows)
    return {field: column.index for field, column in chosen.items()}, notes


def _understood(row: TableRow) -> int:
    fields = {meaning.field for cell in row.cells if (meaning := meaning_of(cell))}
    return len(fields) if fields & _NAMES and fields & _KEYS else 0


def _columns(table: Table, header: Header) -> Iterator[_Column]:
    headings, theirs = header.row.cells, _under_others(table, header)
    meanings = {n: found for n, cell in enumerate(headings) if (found := meaning_of(cell))}
    senses = [each.senses for each in meanings.values()]
    is_canvas = any(each in _CANVAS for each in senses) or any(
        fold(row.cell(0)) in POINTS_ROW for row in header.rows[:3]
    )
    # Beside a contact's name or telephone, a “contact email” is that person's.
    has_contact = sum("contact" in fold(cell) for cell in headings) > 1
    has_two_surnames = any("two" in each and "last" in each for each in senses)
    for index, meaning in meanings.items():
        if index in theirs or (has_contact and "contact" in meaning.senses):
            continue
        cells = [cell for row in header.rows if re.search(r"\w", cell := row.cell(index))]
        column = _Column(index, headings[index], meaning, cells)
        if meaning.domain and not column.mostly(rf"(?i)@(?:.*\.)?{meaning.domain}\."):
            continue
        if is_canvas and meaning.senses == {"id"}:
            # Canvas's own number, and not the one on the student's card.
            yield column.holding("canvas_id")
        elif has_two_surnames and meaning.senses == {"first", "last", "name"}:
            yield column.holding("last")
        elif meaning.senses == {"student"} and column.mostly("@"):
            yield column.holding("email")
        elif meaning.senses in ({"student"}, {"user", "id"}) and column.mostly(r"^\S?\d+$"):
            yield column.holding("number")
        else:
            yield column


def _under_others(table: Table, header: Header) -> set[int]:
    """Find the columns under “Parent”, where a row above the header has that beside “Student”."""
    index = table.rows.index(header.row)
    above = table.rows[index - 1].cells if index else ()
    if not any((found := meaning_of(cell)) and found.senses == {"student"} for cell in above):
        return set()
    theirs, group = set(), ""
    for column in range(len(header.row.cells)):
        group = table.rows[index - 1].cell(column) or group
        if is_about_another(group):
            theirs.add(column)
    return theirs


def _without_false_ids(columns: list[_Column], header: Header) -> list[_Column]:
    """Leave out row numbers and course codes. A list with only an “ID” has to go by that."""
    named = [each.index for each in columns if each.meaning.field in _NAMES]
    people = len({tuple(map(row.cell, named)) for row in header.rows})
    false = [e for e in columns if e.meaning.field == "number" and _is_no_id(e, people)]
    others = [each for each in columns if each not in false]
    if any(each.cells and each.meaning.field in _KEYS for each in others):
        return others
    return others + [each for each in false if each.meaning.senses & {"id", "student", "card"}]


def _is_no_id(column: _Column, people: int) -> bool:
    senses, cells = column.meaning.senses, set(column.cells)
    if {"student", "id"} <= senses or "sis" in senses or column.mostly(r"E\+\d"):
        return False
    if senses == {"number"} and not column.mostly(rf"\w{{{_SHORTEST_BARE_NUMBER}}}"):
        return True
    places = {re.sub(r"^0|[.,]0?$", "", cell) for cell in cells}
    counts_rows = len(cells) > 1 and places == {str(n + 1) for n in range(len(cells))}
    is_shared = 2 * len(cells) <= min(people, len(column.cells)) and senses != {"id"}
    return counts_rows or is_shared or column.mostly(_PARTICIPANT)


def _settle_names(chosen: dict[str, _Column], rows: Sequence[TableRow]) -> None:
    """Keep either a whole name or its parts. A bare “Name” is whichever the others leave it."""
    for field in _NAMES & chosen.keys():
        if not chosen[field].cells:
            del chosen[field]
    if "last" not in chosen and "first" in chosen and "second_first" in chosen:
        # In Britain, a second name is a surname.
        chosen["last"] = chosen.pop("second_first")
    parts = [field for field in ("first", "last") if field in chosen]
    if parts == ["last"] and "whole" in chosen and "full" in chosen["whole"].meaning.senses:
        # Beside “Apellidos”, “Nombres completos” are the given names.
        chosen.setdefault("name", chosen.pop("whole"))
    if name := chosen.pop("name", None):
        if len(parts) == 1 and not _includes(name, chosen[parts[0]], rows):
            chosen["last" if parts == ["first"] else "first"] = name
        else:
            chosen.setdefault("whole", name)
    if "first" in chosen and "last" in chosen:
        chosen.pop("whole", None)
    elif "whole" in chosen:
        for field in ("first", "second_first", "last", "second_last"):
            chosen.pop(field, None)


def _includes(name: _Column, part: _Column, rows: Sequence[TableRow]) -> bool:
    """Tell whether most rows repeat a part of the name in a longer one."""
    pairs = ([set(fold(row.cell(e.index)).split()) for e in (part, name)] for row in rows)
    return 2 * sum(bool(words) and words < longer for words, longer in pairs) > len(part.cells)
