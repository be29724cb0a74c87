"""An examiner's checklist: items down, and boxes or marks where a grid has descriptors."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.errors import RefusalError
from bot.library.problems import Note
from bot.library.rubrics.checklist.columns import find_columns, names_items
from bot.library.rubrics.checklist.levels import ItemScale, rating_levels
from bot.library.rubrics.checklist.rows import ChecklistEntry, is_form_field, read_entries
from bot.library.rubrics.direction import Answers
from bot.library.rubrics.draft import Draft, DraftCriterion
from bot.library.rubrics.layout import MAX_ROWS, Layout, read_flag
from bot.library.rubrics.weights import split_weight, without_unit
from bot.library.tables import Table, TableRow
from bot.library.words import excerpt


def read(table: Table, title: str, answers: Answers) -> list[Draft]:
    """Read the table's checklist, or none if it is a grid of descriptors or no rubric at all."""
    if (layout := find_columns(table)) is None:
        return []
    entries = read_entries(layout)
    if not any(each.kind == "item" for each in entries):
        return []
    if (scale := ItemScale.of(layout, entries, answers)) is None:
        return []
    draft = Draft(title)
    _read_top([row for row in layout.above if row not in scale.key_rows], layout, draft)
    for entry in entries:
        _add(entry, scale, answers, draft)
    if len(layout.rows) > MAX_ROWS:
        raise RefusalError("library.rubric.too_many_rows", name=table.name, limit=MAX_ROWS)
    draft.notes += scale.notes()
    if sum(each.bare and not each.number for each in entries if each.kind == "item") > 1:
        draft.notes.append(Note("library.assumed.items"))
    _weigh(draft, scale, entries)
    return [draft]


def _read_top(above: Sequence[TableRow], layout: Layout, draft: Draft) -> None:
    """Take the title from above the header, and the first heading where the header repeats."""
    names = [row for row in above if row.has_one_cell and not is_form_field(row.cells[-1])]
    header, used = layout.header, names[:1]
    repeats = [row for row in layout.rows if row.cells[1:] == header.cells[1:] != ()]
    if 0 < len(repeats) * 2 < len(layout.rows) and not names_items(header.cell(layout.title)):
        draft.begin_section(header, header.cell(layout.title))
    elif repeats and names[1:] and repeats[0].cells == header.cells:
        draft.begin_section(names[-1], names[-1].cells[-1])
        used.append(names[-1])
    draft.title = used[0].cells[-1] if used else draft.title
    for row in above:
        if row not in used:
            draft.skip(row)
    draft.notes += layout.notes()


def _add(entry: ChecklistEntry, scale: ItemScale, answers: Answers, draft: Draft) -> None:
    row, layout = entry.row, scale.layout
    if entry.kind == "heading":
        draft.begin_section(row, split_weight(entry.title)[0])
    elif entry.kind == "item":
        draft.heading = row.cell(layout.section) or draft.heading
        draft.add(_item(entry, scale, answers, draft))
    elif entry.kind == "rating" and (levels := rating_levels(entry, answers)):
        draft.heading = "" if (section := row.cell(layout.section)) == entry.title else section
        draft.add(DraftCriterion(row, entry.title, "", levels, entry.weight))
    elif entry.kind == "rating":
        note = Note("library.assumed.global_skipped", line=row.line, text=excerpt(entry.title))
        draft.notes.append(note)
    elif entry.kind == "header":
        raise row.refusal("library.rubric.second_grid")
    else:
        draft.skip(row)


def _item(
    entry: ChecklistEntry, scale: ItemScale, answers: Answers, draft: Draft
) -> DraftCriterion:
    row, layout = entry.row, scale.layout
    row.check_width(layout.width)
    if (critical := read_flag(flag := row.cell(layout.critical))) is None:
        raise row.refusal("library.rubric.critical", value=excerpt(flag))
    # “__ / 2” leaves room for the marks earned.
    worth = without_unit(row.cell(layout.weight).strip("_☐□()[] "))
    title, weight = entry.title, row.number(worth)
    # Outside brackets, a number is the item's own: “Rates the pain /10”.
    if layout.weight is None and title.rstrip("* ").endswith((")", "]")):
        title, weight = split_weight(title)
    levels = scale.levels(entry, answers, draft)
    two_way = len(levels) == 2 and scale.is_two_way and not entry.described
    description = row.cell(layout.description)
    return DraftCriterion(row, title, description, levels, weight, critical, two_way)


def _weigh(draft: Draft, scale: ItemScale, entries: Sequence[ChecklistEntry]) -> None:
    """Settle what the sheet is marked out of, and what a rating counts for beside the items."""
    ratings = {each.row: each.scale for each in entries if each.kind == "rating"}
    items = [each for each in draft.criteria if each.row not in ratings]
    worth = [each.weight or each.top for each in items]
    weighted, has_points = any(each.weight for each in items), scale.has_points
    if len(items) == len(draft.criteria):
        # Beside points, other marks may be multipliers.
        certain = worth == [each.top for each in items] if has_points else weighted
        draft.marks = sum(worth) if certain else None
        return
    for index, each in enumerate(draft.criteria):
        if each.row not in ratings:
            weight = each.weight if weighted else each.top
        elif not (weight := each.weight):
            own_points = all(re.search(r"\d", name) for name in ratings[each.row])
            weight = each.top if own_points and has_points else round(sum(worth) / len(worth), 2)
            values = {"title": excerpt(each.title), "weight": weight, "items": sum(worth)}
            draft.notes.append(Note("library.assumed.global_weight", **values))
        draft.criteria[index] = replace(each, weight=weight)
