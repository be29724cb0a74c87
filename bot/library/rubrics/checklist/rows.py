"""Which of a checklist's rows are items, and which are headings, totals or a global rating."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import Literal

from bot.library.rubrics.checklist.columns import BOX, NUMBERING, PEOPLE, is_text
from bot.library.rubrics.layout import COMMENTS, MAX_ROWS, POINTS, Layout, is_prose, is_total
from bot.library.rubrics.scale import is_only_a_level
from bot.library.rubrics.steps import step
from bot.library.rubrics.weights import split_weight, without_unit
from bot.library.tables import TableRow, read_number
from bot.library.words import fold, vocabulary

Kind = Literal["item", "heading", "rating", "header", "other"]

_FORM = (PEOPLE | COMMENTS) | vocabulary(
    """signature, date, result, instructions, note, key, scoring, number, id, s, general, time,
    firma, fecha, resultado, instrucciones, nota, tiempo, del, de"""
)
_STAGES = vocabulary(
    """opening, introduction, initiating, history, taking, presenting, complaint, present, illness,
    past, medical, social, family, drug, gathering, information, giving, examination, physical,
    explanation, planning, management, communication, skills, closing, closure, conclusion, session,
    consultation, interview, professionalism, preparation, ideas, concerns, expectations, the, of,
    and, apertura, inicio, introducción, presentación, anamnesis, historia, clínica, antecedentes,
    exploración, física, información, comunicación, habilidades, manejo, desarrollo, cierre,
    despedida, entrevista, de, la, y"""
)
_NUMBERED = re.compile(
    r"(\d{1,3}(?:\.\d{1,2})*[a-z]?)(?:[.)]-?(?!\d)\s*|\s[-–]\s|\s(?=[A-ZÁÉÍÓÚ¿]))|([a-z])[.)]\s"
)
_SECTION = re.compile(r"(?:[A-H]|[IVX]+)[.)] |(?i:section|part|secci[oó]n|parte|bloque) \w{1,3}\b")
_LETTER = re.compile(r"(?:[A-H]|[IVX]{1,4})[.)]?")
_GLOBAL = re.compile(
    r"\b(?:global|overall) (?:rating|impression|performance|score|grade|judge?ment|assessment)"
    r"|\b(?:valoracion|impresion|evaluacion|calificacion|escala) (?:global|general)|^global$"
)


@dataclass(frozen=True)
class ChecklistEntry:
    """A row, with its title apart from its number, and what else was put on it."""

    row: TableRow
    title: str
    number: str
    kind: Kind = "item"
    scale: tuple[str, ...] = ()
    """The levels of a rating that has a scale of its own."""
    boxed: bool = False
    """It has empty boxes, or its levels' marks."""
    described: bool = False
    weight: float | None = None
    bare: bool = True


def read_entries(layout: Layout) -> list[ChecklistEntry]:
    """Tell what each row is. A repeat of the header is no entry."""
    rows = [row for row in layout.rows[:MAX_ROWS] if row.cells != layout.header.cells]
    if layout.levels and _usual([layout.repeats_levels(row) for row in rows]):
        # A “Yes” and a “No” on every row are there to be circled.
        rows = [_boxed(row, layout) if layout.repeats_levels(row) else row for row in rows]
    entries = list(_with_scales([_entry(row, layout) for row in rows]))
    items = [each for each in entries if each.kind == "item"]
    headings = _headings(items) if items else set()
    entries = [replace(e, kind="heading") if e.row in headings else e for e in entries]
    for index, entry in enumerate(entries):
        below = next((each.kind for each in entries[index + 1 :] if each.kind != "other"), None)
        is_first_rating = index == 0 and _is_global(entry.title)
        if entry.kind == "heading" and below != "item":
            entries[index] = replace(entry, kind="other")
        elif entry.kind == "rating" and below == "item" and not is_first_rating:
            # Levels here may be meant for the rows under them.
            if entry.scale:
                entries[index] = replace(entry, kind="header")
            elif entry.bare and not re.search(r"\d", entry.title):
                entries[index] = replace(entry, kind="heading")
    return entries


def is_form_field(text: str) -> bool:
    """Tell whether a row is like “Examiner's signature: ____”."""
    words = set(fold(text.partition(":")[0]).split())
    return bool(words) and words <= _FORM


def _boxed(row: TableRow, layout: Layout) -> TableRow:
    cells = ("☐" if column in layout.levels else cell for column, cell in enumerate(row.cells))
    return replace(row, cells=tuple(cells))


def _entry(row: TableRow, layout: Layout) -> ChecklistEntry:
    cells = [row.cell(column) for column in (*layout.levels, *layout.ticks)]
    before = [cell for cell in row.cells[: layout.title] if is_text(cell)]
    title, number = row.cell(layout.title) or "".join(before[:1]), row.cell(layout.number)
    if before and (is_total(before[0]) or _is_global(before[0])) and not _is_name(title):
        title = before[0]
    if numbered := _NUMBERED.match(title):
        title, number = title[numbered.end() :], numbered[1] or numbered[2]
    weight = row.cell(layout.weight)
    entry = ChecklistEntry(
        row,
        title,
        number.rstrip(".)") if NUMBERING.fullmatch(number) and not number.isupper() else "",
        boxed=any(BOX.search(c) or read_number(without_unit(c)) is not None for c in cells),
        described=any(map(is_descriptor, layout.level_cells(row))),
        weight=read_number(without_unit(weight)),
        bare=not any([*cells, weight, row.cell(layout.description), row.cell(layout.critical)]),
    )
    return replace(entry, kind=_kind(entry, layout))


def is_descriptor(cell: str) -> bool:
    """Tell whether a cell under a level says anything in words."""
    cell = BOX.sub("", cell).strip()
    return is_text(without_unit(cell)) or (
        is_prose(cell) and len(cell) > 1 and step(cell) is not None
    )


def _is_global(title: str) -> bool:
    return bool(_GLOBAL.search(fold(title))) and not is_total(title)


def _is_name(cell: str) -> bool:
    return is_text(cell) and not is_only_a_level(cell)


def _kind(entry: ChecklistEntry, layout: Layout) -> Kind:
    """Tell what a row is by itself. Most headings show only beside the other rows."""
    title, row, cells = entry.title, entry.row, layout.level_cells(entry.row)
    if not title:
        return "item" if entry.described else "other"
    if fold(title) in POINTS:
        return "other"
    if _is_global(title):
        fits = cells and all(map(_is_name, cells)) and len(row.cells) <= layout.width
        return "item" if fits else "rating"
    if row.has_one_cell and len(re.findall(r"\d ?= ?\w", title)) > 1:
        return "other"
    is_aside = is_total(title) or (is_form_field(title) and not entry.boxed)
    if is_aside and not entry.number and sum(map(is_descriptor, cells)) < 2:
        return "other"
    if not row.cell(layout.title) or (cells and layout.repeats_levels(row)):
        return "heading"
    names = _level_names(row.cells[layout.title + 1 :])
    other_levels = any(step(name) is None and name not in layout.header.cells for name in names)
    return "rating" if other_levels and _are_levels(names) else "item"


def _with_scales(entries: list[ChecklistEntry]) -> Iterator[ChecklistEntry]:
    """Give each rating the levels that stand beside it, across the next row or down the next."""
    while entries:
        entry = entries.pop(0)
        if entry.kind == "rating":
            cells = entry.row.cells
            after = next(n for n, cell in enumerate(cells) if cell.endswith(entry.title)) + 1
            beside = _level_names(cells[after:])
            across = _level_names(entries[0].row.cells) if entries else ()
            down = list(takewhile(lambda each: is_only_a_level(each.title), entries))
            if len(beside) > 1:
                entry = replace(entry, scale=beside)
            elif _are_levels(across):
                entry, entries = replace(entry, scale=across), entries[1:]
            elif len(down) > 1:
                names = (BOX.sub("", " ".join(filter(None, each.row.cells))) for each in down)
                entry, entries = replace(entry, scale=tuple(names)), entries[len(down) :]
        yield entry


def _are_levels(names: Sequence[str]) -> bool:
    return len(names) > 1 and all(map(is_only_a_level, names))


def _level_names(cells: Sequence[str]) -> tuple[str, ...]:
    names = [cell for cell in cells if is_prose(BOX.sub("", cell).strip())]
    if len(names) == 1:
        # As in “☐ Fail ☐ Borderline ☐ Pass”.
        names = re.split(r"[/|;,\n☐□]", names[0])
    return tuple(filter(None, (BOX.sub("", name).strip() for name in names)))


def _headings(rows: Sequence[ChecklistEntry]) -> set[TableRow]:
    """Return the rows that are headings, which hold nothing but a name."""
    bare = {each.row for each in rows if each.bare}
    unnumbered = {each.row for each in rows if each.bare and not each.number}
    parents = {a.row for a, b in pairwise(rows) if b.number.startswith(f"{a.number}.")}
    certain = (parents & bare) | set(_subtotals(rows))
    opens_bare = rows[0].row in bare
    # Where items are known by something that they carry, a row without it is no item.
    if _usual([bool(each.number) for each in rows]):
        return certain | unnumbered
    if _usual([each.boxed for each in rows]):
        return certain | bare
    if opens_bare and _usual([each.weight is not None for each in rows]):
        return certain | bare
    alternates = rows[-1].described and all(b.described for a, b in pairwise(rows) if a.bare)
    if opens_bare and alternates:
        return bare
    return certain | (bare & _by_looks(rows))


def _by_looks(rows: Sequence[ChecklistEntry]) -> set[TableRow]:
    styled = [_is_styled(each) or bool(each.number) for each in rows]
    if any(styled) and sum(styled) * 2 <= len(rows):
        return {each.row for each, is_styled in zip(rows, styled, strict=True) if is_styled}
    staged = [False, *(_STAGES.issuperset(fold(each.title).split()) for each in rows), True]
    # A run of names such as “Social history” is a run of items.
    found = {
        each.row
        for index, each in enumerate(rows)
        if staged[index : index + 3] == [False, True, False]
    }
    return found if rows[0].row in found else set()


def _subtotals(rows: Sequence[ChecklistEntry]) -> Iterator[TableRow]:
    """Yield the headings that carry the sum of their items' marks."""

    def is_named(entry: ChecklistEntry) -> bool:
        return _is_styled(entry) or _STAGES.issuperset(fold(entry.title).split())

    for index, entry in enumerate(rows):
        if entry.weight and is_named(entry):
            below = list(takewhile(lambda each: not is_named(each), rows[index + 1 :]))
            if len(below) > 1 and entry.weight == sum(each.weight or 0 for each in below):
                yield entry.row


def _is_styled(entry: ChecklistEntry) -> bool:
    title, marks = split_weight(entry.title)
    lettered = _SECTION.match(title) or _LETTER.fullmatch(entry.row.cell(0))
    staged = bool(marks) and _STAGES.issuperset(fold(title).split())
    return title.isupper() or entry.title.endswith(":") or bool(lettered) or staged


def _usual(findings: Sequence[bool]) -> bool:
    """Tell whether most rows are so, or half of them under a first row that is not."""
    lead = sum(findings) * 2 - len(findings)
    return lead > 0 or (lead == 0 and any(findings) and not findings[0])
