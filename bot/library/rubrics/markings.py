"""What a grid or a checklist says beside its levels: critical items and the pass mark."""

import re
from dataclasses import replace

from bot.library.problems import Note
from bot.library.rubrics.draft import Draft, DraftCriterion, Markings
from bot.library.rubrics.layout import CRITICAL, MAX_ROWS
from bot.library.rubrics.pass_mark import read_pass_mark, split_pass_mark
from bot.library.tables import HEADER_ROWS, Table, TableRow
from bot.library.words import excerpt, fold, vocabulary

_ITEMS = vocabulary("item, items, step, steps, criterion, criteria, paso, pasos, criterio, fail")
_EXPLAINS = _ITEMS | vocabulary("denotes, indicates, marked, asterisk, indica, asterisco")
_KEY = vocabulary("key, legend, note, clave, leyenda, nota")
_DENIES = vocabulary("not, non, no")
_ASTERISKS = re.compile(r"\*+")
_MARKERS = re.compile(r"[(\[]([^()\[\]]{1,30})[)\]]|^([^:]{1,30}):|\s[-–—]\s([^-–—]{1,30})$")


def split_markings(table: Table) -> tuple[Table, Markings]:
    """Set the pass mark and the footnotes aside, so that neither is read as a criterion."""
    searched, last = list(table.rows[: HEADER_ROWS + MAX_ROWS]), table.rows[-1]
    unsearched, cells = table.rows[len(searched) :], {row.cells for row in searched}
    nearby = [line for line in (table.around or ())[:MAX_ROWS] if (line,) not in cells]
    searched += [
        TableRow(last.file, last.line + 1, (line,)) for line in nearby if _is_marking(line)
    ]

    starred = any(cell[-1:] == "*" and fold(cell) for row in searched for cell in row.cells)
    rows, found = [], Markings()
    for whole in searched:
        row, pass_mark = split_pass_mark(whole)
        found.pass_marks += [(row, pass_mark)] if pass_mark else []
        filled = [cell for cell in row.cells if cell.strip("*=") and fold(cell) not in _KEY]
        text = " ".join(filter(None, row.cells))
        # In a row of several cells, a legend can only be part of a heading.
        legends = [text] if len(filled) == 1 else re.findall(r"\(\*[^()]{1,60}\)", text)
        found.critical_signs.update(filter(None, map(_critical_sign, legends)))
        is_footnote = starred and re.fullmatch(r"\*+[^*]+", text)
        if len(filled) == 1 and (is_footnote or _is_legend(text)):
            found.footnotes.append(row)
        elif text:
            rows.append(row)
    return replace(table, rows=[*rows, *unsearched]), found


def apply_markings(draft: Draft) -> None:
    """Mark a draft's critical criteria and give it its pass mark."""
    if not draft.markings:
        return
    signs = {sign for each in draft.markings for sign in each.critical_signs}
    draft.criteria = [_marked(each, signs, draft) for each in draft.criteria]
    if critical := sum(each.critical for each in draft.criteria):
        draft.notes.append(Note("library.assumed.critical", count=critical))
    for markings in draft.markings:
        for row in markings.footnotes:
            if not _critical_sign(" ".join(row.cells)):
                draft.skip(row)
        for row, text in markings.pass_marks:
            _set_pass_mark(row, text, draft)


def _marked(criterion: DraftCriterion, critical_signs: set[str], draft: Draft) -> DraftCriterion:
    title = _MARKERS.sub(lambda aside: "" if _is_marker(aside[0]) else aside[0], criterion.title)
    signs = set(_ASTERISKS.findall(title))
    if signs & critical_signs:
        title = re.sub(r"\(\*+\)|\*+", "", title)
    elif signs:
        draft.notes.append(Note("library.assumed.asterisk", title=excerpt(title)))
    if title == criterion.title or not title.strip():
        return criterion
    return replace(criterion, title=title, critical=True)


def _is_marking(line: str) -> bool:
    """Tell whether a line of a document gives a pass mark, or a key to its table's signs."""
    has_mark = split_pass_mark(TableRow("", 0, (line,)))[1] and re.search(r"\d", line)
    return bool(has_mark) or _is_legend(line) or len(re.findall(r"\d ?= ?\w", line)) > 1


def _set_pass_mark(row: TableRow, text: str, draft: Draft) -> None:
    place = {"line": row.line, "text": excerpt(text)}
    if not re.search(r"\d", text):
        draft.notes.append(Note("library.assumed.no_pass_mark", **place))
        return
    percent = read_pass_mark(text, draft.marks)
    if percent is None or draft.pass_mark not in (None, percent):
        raise row.refusal("library.rubric.pass_mark", text=excerpt(text))
    draft.pass_mark = percent
    draft.notes.append(Note("library.assumed.pass_mark", mark=percent, **place))


def _is_marker(text: str) -> bool:
    """Tell “critical step” from “critical thinking”."""
    words = set(fold(text).split()) - _ITEMS
    return bool(words) and words <= CRITICAL


def _is_legend(text: str) -> bool:
    """Tell “* indicates a critical step” from the item “Indicates the next step*”."""
    words = fold(text).split()
    if "*" not in text and not any(word.startswith("asteris") for word in words):
        return False
    label = re.split(r"[:–—(-]", text)[0] if text.startswith("*") else text
    explains = not _EXPLAINS.isdisjoint(words) and not CRITICAL.isdisjoint(words)
    explains = explains and not text.endswith("*")
    return bool(re.search(r"\*\)? ?=", text)) or explains or _is_marker(label)


def _critical_sign(text: str) -> str:
    """Return the asterisks that a legend says are for critical items."""
    words = set(fold(text).split())
    denied = any(f"{no} {word}" in fold(text) for no in _DENIES & words for word in CRITICAL)
    signs = set(_ASTERISKS.findall(text)) or {"*"}
    if not _is_legend(text) or CRITICAL.isdisjoint(words) or denied or len(signs) > 1:
        return ""
    return str(signs.pop())
