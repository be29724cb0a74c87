"""The levels of a checklist's items: the header's, with whatever each row adds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.library.problems import Note
from bot.library.rubrics.checklist.columns import BOX
from bot.library.rubrics.checklist.rows import ChecklistEntry, is_descriptor
from bot.library.rubrics.direction import Answers
from bot.library.rubrics.draft import Draft, Level, language_of
from bot.library.rubrics.key import read_key, with_names
from bot.library.rubrics.layout import NOT_APPLICABLE, Layout
from bot.library.rubrics.names import worst_first
from bot.library.rubrics.points import band_in, split_points, without_points
from bot.library.rubrics.scale import Scale, is_only_a_level, own_scale, points_for, read_scale
from bot.library.rubrics.steps import NOT_DONE, are_steps, step
from bot.library.rubrics.weights import without_unit
from bot.library.tables import TableRow, read_number
from bot.library.words import excerpt, fold

_RANGE = re.compile(r"\b0 ?(?:[-–]|/ ?1 ?/) ?([2-9])\b")
_STEP_NAMES = {
    "en": ("Not done", "Partly done", "Done"),
    "es": ("No hecho", "Hecho en parte", "Hecho"),
}


@dataclass(frozen=True)
class ItemScale:
    """The levels that the items share, in the order of their columns."""

    layout: Layout
    items: list[ChecklistEntry]
    names: list[str]
    scale: Scale
    key_rows: set[TableRow]
    """Where a key such as “0 = Not done, 1 = Done” stands."""

    @classmethod
    def of(
        cls, layout: Layout, entries: Sequence[ChecklistEntry], answers: Answers
    ) -> "ItemScale | None":
        """Read the scale, or return None if the rows are a grid's or somebody's scores."""
        items = [each for each in entries if each.kind in ("item", "header")]
        if _is_grid(layout, entries):
            return None
        asides = [each.row for each in entries if each.kind == "other"]
        key, key_rows = read_key([*layout.above, layout.header, *asides])
        headings = layout.level_cells(layout.header) or list(key) or _range(layout)
        not_done, partly, done = _STEP_NAMES[language_of([*headings, *(e.title for e in items)])]
        if not headings:
            scale = Scale([0, 1], False, [Note("library.assumed.done_or_not")])
            return cls(layout, items, [not_done, done], scale, key_rows)
        headings = with_names(headings, key)
        found = read_scale(layout.header, headings, answers)
        names = [without_points(each) for each in headings]
        rising = sorted(found.points)
        if not any(map(fold, names)):
            if rising[0] != 0 or len(rising) > 3:
                raise layout.header.refusal("library.rubric.unnamed")
            ends = {rising[0]: not_done, rising[-1]: done}
            names = [ends.get(points, partly) for points in found.points]
            found.notes.append(Note("library.assumed.steps_named", worst=not_done, best=done))
        if not found.stated and len(rising) == 2 and rising[0]:
            # “Unsatisfactory” beside “Satisfactory” earns nothing, and not half.
            found = Scale([points - 1 for points in found.points], False, [])
        names = [name or heading for name, heading in zip(names, headings, strict=True)]
        return cls(layout, items, names, found, key_rows)

    @property
    def is_two_way(self) -> bool:
        """Tell whether an item is simply passed or failed."""
        return len(self.names) == 2 and min(self.scale.points) == 0

    @property
    def has_points(self) -> bool:
        """Tell whether the points are the sheet's own, and not our numbering."""
        return self.scale.stated or all(self._marks(each.row) for each in self.items)

    def notes(self) -> list[Note]:
        """Say where the points came from."""
        marked = [bool(self._marks(each.row)) for each in self.items]
        own = [Note("library.assumed.cell_marks")]
        return own if all(marked) else self.scale.notes + own * any(marked)

    def levels(self, entry: ChecklistEntry, answers: Answers, draft: Draft) -> list[Level]:
        """Return an item's levels, with its own marks and descriptors where it has them."""
        shared = points_for(entry.title, entry.row, self.names, self.scale, answers)
        cells, marks = self._cells(entry.row), self._marks(entry.row)
        ends = min(shared), max(shared)
        # One tick says what a student did. Several cells say which levels the item has.
        lists_levels = sum(map(bool, cells)) > 1 and (entry.boxed or entry.described)
        levels = []
        for position in sorted(range(len(shared)), key=shared.__getitem__):
            cell, points = cells[position], shared[position]
            unused = fold(cell) in NOT_APPLICABLE or cell in ("-", "–", "—")
            if points not in ends and (unused or (lists_levels and not cell)):
                continue
            if marks:
                top = marks.get(shared.index(ends[1]), ends[1])
                points = marks.get(position, round(points * top / ends[1], 2))
            text = split_points(cell)[1] if is_descriptor(cell) else self.names[position]
            levels.append((points, text))
        if levels != sorted(levels, key=lambda level: level[0]):
            raise entry.row.refusal("library.rubric.marks_reversed", title=excerpt(entry.title))
        if entry.described and any(text in self.names for _, text in levels) and not all(cells):
            draft.notes.append(Note("library.assumed.part_described", title=excerpt(entry.title)))
        return levels

    def _cells(self, row: TableRow) -> list[str]:
        return self.layout.level_cells(row) or [""] * len(self.names)

    def _marks(self, row: TableRow) -> dict[int, float]:
        """Return the marks in a row's cells, by position."""
        marks = {}
        for position, cell in enumerate(self._cells(row)):
            cell = BOX.sub("", cell).replace("½", ".5").strip()
            mark = read_number(without_unit(cell))
            if mark is not None:
                marks[position] = mark
            elif band := split_points(cell)[0]:
                marks[position] = band.high
        best = self.scale.points.index(max(self.scale.points))
        is_worth = not self.scale.stated and bool(marks.get(best))
        return marks if len(set(marks.values())) > 1 or is_worth else {}


def rating_levels(entry: ChecklistEntry, answers: Answers) -> list[Level]:
    """Read a rating's own levels, or none unless each has words and they form a scale."""
    names = entry.scale
    split = [(band, text) for band, text in map(split_points, names) if band]
    if names and len(split) == len(names):
        bands, texts = zip(*split, strict=True)
        return list(zip(own_scale(entry.row, texts, bands, answers).points, texts, strict=True))
    named = sum(map(is_only_a_level, names)) * 2 > len(names) and all(map(without_points, names))
    if not named or not (worst_first(names) or all(map(band_in, names))):
        return []
    points = read_scale(entry.row, names, answers).points
    return list(zip(points, map(without_points, names), strict=True))


def _range(layout: Layout) -> list[str]:
    """Spell out the points of a lone column such as “Score (0-2)”."""
    found = _RANGE.search(" ".join(map(layout.header.cell, layout.ticks)))
    return [str(points) for points in range(int(found[1]) + 1)] if found else []


def _is_grid(layout: Layout, entries: Sequence[ChecklistEntry]) -> bool:
    """Tell whether the descriptors are what the sheet is made of."""
    items = [each for each in entries if each.kind in ("item", "header")]
    described = [each for each in items if each.described]
    headings = layout.level_cells(layout.header)
    if any(not each.title for each in described):
        # A criterion's points are on one row, and its descriptors on the next.
        return True
    if not are_steps(headings):
        boxed = any(each.boxed and not each.described for each in items)
        # In a grid, descriptors such as “Always” and “Never” look like a scale of their own.
        rated = sum(each.kind == "rating" and each.described for each in entries)
        return len(described) * 2 + rated >= len(items) and not boxed
    lowest = layout.levels[[step(each) for each in headings].index(NOT_DONE)]
    in_runs = any(upper.bare and lower.bare for upper, lower in pairwise(items))
    if not in_runs and (len(described) * 2 > len(items) or any(each.weight for each in described)):
        # A grid has the odd line without descriptors too: a heading, or a remark.
        items = [each for each in items if not each.bare]
    return all(is_descriptor(each.row.cell(lowest)) for each in items)
