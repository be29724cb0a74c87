"""One table of scores: which columns it has, and the level that each score is."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.errors import RefusalError
from bot.library.headings import best_header, unused_headings
from bot.library.ratings.cells import Levels
from bot.library.ratings.columns import (
    SURE_ID,
    Criteria,
    Named,
    Part,
    id_rank,
    long_part,
    rater_rank,
)
from bot.library.ratings.ids import Ids
from bot.library.tables import HEADER_ROWS, Header, Table, TableRow, read_number
from bot.library.words import excerpt, fold
from grading.rubric import MAX_CRITERIA, Criterion, Rubric

_MOST_NAMES = 10 * MAX_CRITERIA
_Parts = dict[Part, int]
"""The columns that one score is read from."""


class Entry(NamedTuple):
    """One score as it was written: as a number or in words, and perhaps with a rating's name."""

    row: TableRow
    criterion: str
    score: str
    rating: str | None


class Sheet:
    """One table of scores, and its columns."""

    def __init__(self, header: Header, rubric: Rubric, criteria: Criteria, ids: Ids) -> None:
        self._rows, self._width = header.rows, len(header.row.cells)
        self._criteria, self._ids = criteria, ids
        self._levels = {each.id: Levels(each) for each in rubric.criteria}
        self.unknown_ids: list[str] = []
        self.unknown_criteria: dict[str, None] = {}
        headings = header.row.cells
        named = {n: found for n, cell in enumerate(headings) if (found := criteria.named_in(cell))}
        self._wide = _wide_columns(header.row, named)
        self._criterion: int | None = None
        self._long: _Parts = {}
        if not self._wide:
            self._criterion, self._long = self._long_columns(header.row)
        others = {n: cell for n, cell in enumerate(headings) if n not in named}
        self._id = self._id_column({n: _id_rank(cell) for n, cell in others.items()})
        folded = set(map(fold, headings))
        ranks = {n: rater_rank(cell, folded) for n, cell in others.items() if n != self._id}
        raters = [n for n, rank in ranks.items() if rank and any(r.cell(n) for r in self._rows)]
        self._rater = max(raters, key=ranks.__getitem__, default=None)
        scores = [n for parts in (*self._wide.values(), self._long) for n in parts.values()]
        used = {n for n in (self._id, self._rater, self._criterion, *scores) if n is not None}
        self.unused = unused_headings(header.row, used)

    def scores(self) -> Iterator[tuple[Entry, str, str, float]]:
        """Yield each score of a transcript at hand, with that transcript and the rater."""
        entries = []
        for row in self._rows:
            row.check_width(self._width)
            if not (written := list(self._entries(row))):
                continue
            typed, rater = row.cell(self._id), row.cell(self._rater)
            if not typed:
                raise row.refusal("ratings.empty_cell", column="id")
            if (transcript := self._ids.find(typed)) is None:
                self.unknown_ids.append(excerpt(typed))
            elif not rater and self._rater is not None:
                raise row.refusal("ratings.empty_cell", column="rater")
            else:
                entries += [(entry, transcript, rater) for entry in written]
        fits = {(each.criterion, self._points_fit(each)) for each, _, _ in entries}
        for entry, transcript, rater in entries:
            seen = {fit for fit in (True, False) if (entry.criterion, fit) in fits}
            yield entry, transcript, rater, self._level(entry, seen)

    def _id_column(self, ranks: Mapping[int, int]) -> int:
        """Take the column that holds the ids. A form's own “ID” may fit by chance."""

        def fit(column: int) -> tuple[bool, bool, int, int]:
            cells = {row.cell(column) for row in self._rows}
            count = sum(self._ids.find(cell) is not None for cell in cells)
            return count > 0, ranks[column] == SURE_ID, count, ranks[column]

        return max(filter(ranks.get, ranks), key=fit)

    def _long_columns(self, header: TableRow) -> tuple[int, _Parts]:
        parts: _Parts = {}
        naming = []
        for column, part in enumerate(map(long_part, header.cells)):
            if part == "criterion":
                naming.append(column)
            elif part and part != "comment" and parts.setdefault(part, column) != column:
                raise _repeated(header, column)

        def named(column: int) -> int:
            cells = {row.cell(column) for row in self._rows[:_MOST_NAMES]}
            return sum(self._criteria.named_in(cell) is not None for cell in cells)

        return max(naming, key=named), parts

    def _entries(self, row: TableRow) -> Iterator[Entry]:
        columns = [(criterion, parts) for (criterion, _), parts in self._wide.items()]
        if self._long and any(map(row.cell, self._long.values())):
            typed = row.cell(self._criterion)
            if not typed:
                raise row.refusal("ratings.empty_cell", column="criterion")
            if (named := self._criteria.named_in(typed)) and len(named.criteria) == 1:
                columns = [(named.criteria[0].id, self._long)]
            else:
                self.unknown_criteria[excerpt(typed)] = None
                if len(self.unknown_criteria) > _MOST_NAMES:
                    wanted = ", ".join(self._levels)
                    raise row.refusal("ratings.no_criteria", value=excerpt(typed), criteria=wanted)
        for criterion, parts in columns:
            score, rating = (
                "" if self._levels[criterion].is_blank(cell := row.cell(column)) else cell
                for column in (parts.get("score", parts.get("points")), parts.get("rating"))
            )
            if score or rating:
                yield Entry(row, criterion, score, rating if "rating" in parts else None)

    def _points_fit(self, entry: Entry) -> bool | None:
        """Tell whether the points are the named level's, if both are there and can show it."""
        named = self._levels[entry.criterion].named(entry.rating or "")
        points = read_number(entry.score)
        return None if named is None or points is None or named == points == 0 else named == points

    def _level(self, entry: Entry, fits: set[bool]) -> float:
        """Go by the rating where it names a level: our own file for Canvas weights the points."""
        levels = self._levels[entry.criterion]
        criterion, points = levels.criterion, read_number(entry.score)
        is_level, is_weighted = points in criterion.levels, False in fits
        if (level := levels.named(entry.rating or "")) is not None:
            if True in fits and is_level and points != level:
                raise _off_scale("ratings.at_odds", entry.row, entry.score, criterion)
            return level
        is_not_done = entry.rating == "" and points is not None and points <= 0
        if is_not_done and (is_weighted or not is_level):
            return criterion.lowest_level
        if is_weighted and entry.score:
            raise _off_scale("ratings.at_odds", entry.row, entry.score, criterion)
        cell = entry.score or entry.rating or ""
        if (level := levels.read(cell)) is None:
            is_name = not entry.score and read_number(cell) is None
            key = "ratings.unknown_rating" if is_name else "ratings.off_scale"
            raise _off_scale(key, entry.row, cell, criterion)
        return level


def _id_rank(heading: str) -> int:
    return 0 if long_part(heading) else id_rank(heading)


def find_header(table: Table, criteria: Criteria) -> Header | None:
    """Find the row that heads the ids and the scores, or else the column that does."""
    understood = partial(_understood, criteria=criteria)
    return best_header(table, understood) or best_header(_turned(table), understood)


def _turned(table: Table) -> Table:
    """Give each transcript a row, where the criteria go down the side under “Criterion”."""
    for index, top in enumerate(table.rows[:HEADER_ROWS]):
        if long_part(top.cell(0)) == "criterion" and len(table.rows) <= 2 * MAX_CRITERIA:
            below = table.rows[index + 1 :]
            rows = [top.with_cells(["id", *(row.cell(0) for row in below)])]
            for column, typed in enumerate(top.cells[1:], start=1):
                rows.append(top.with_cells([typed, *(row.cell(column) for row in below)]))
            return replace(table, rows=rows)
    return replace(table, rows=[])


def _understood(row: TableRow, criteria: Criteria) -> int:
    named = {n: found for n, cell in enumerate(row.cells) if (found := criteria.named_in(cell))}
    count = sum(each.part != "comment" for each in named.values())
    others = [cell for n, cell in enumerate(row.cells) if n not in named]
    if not count:
        parts = set(map(long_part, others))
        count = int("criterion" in parts and bool(parts & {"points", "rating"}))
    return count if any(map(_id_rank, others)) else 0


def _wide_columns(header: TableRow, named: Mapping[int, Named]) -> dict[tuple[str, str], _Parts]:
    """Gather the columns of each criterion, in each version of the rubric."""
    columns: dict[tuple[str, str], _Parts] = defaultdict(dict)
    scored = {column: each for column, each in named.items() if each.part != "comment"}
    kinds = {n: (e.part, e.pin, *(c.id for c in e.criteria)) for n, e in scored.items()}
    uses = Counter(kinds.values())
    met: Counter[tuple[str, ...]] = Counter()
    for column, each in scored.items():
        # Criteria that share a title stand in the rubric's order, if each has its column.
        if uses[kinds[column]] != len(each.criteria):
            raise _repeated(header, column)
        criterion = each.criteria[met[kinds[column]]]
        met[kinds[column]] += 1
        parts = columns[criterion.id, each.pin]
        if parts.setdefault(each.part, column) != column or {"score", "points"} <= parts.keys():
            raise _repeated(header, column)
        if each.top not in (None, criterion.top_level):
            raise _off_scale("ratings.other_scale", header, header.cell(column), criterion)
    return columns


def _repeated(header: TableRow, column: int) -> RefusalError:
    return header.refusal("ratings.repeated_column", column=excerpt(header.cell(column)))


def _off_scale(key: str, row: TableRow, cell: str, criterion: Criterion) -> RefusalError:
    levels = ", ".join(map(str, criterion.levels))
    return row.refusal(key, value=excerpt(cell), criterion=criterion.id, levels=levels)
