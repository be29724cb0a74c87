"""What a Word file's styles and lists add to its paragraphs, or hide."""

import re
from collections import defaultdict
from typing import Any

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

Element = Any
"""One of lxml's, which has no types."""

_LONGEST_CHAIN = 10
_LONGEST_LABEL = 60
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def child(element: Element, *path: str) -> Element:
    """Follow a path of tags, giving None where it ends early."""
    for tag in path:
        if element is None:
            break
        element = next(element.iterchildren(W + tag), None)
    return element


def value(element: Element, *path: str) -> str | None:
    """Return the setting at the end of a path. One that is given without a value is on."""
    found = child(element, *path)
    return None if found is None else str(found.get(W + "val", "1"))


def is_on(setting: str | None) -> bool:
    """Read one of Word's switches."""
    return setting not in (None, "0", "false", "off")


class Styles:
    """A document's styles and lists. It counts, so ask for each paragraph's label once."""

    def __init__(self, styles: Element, numbering: Element) -> None:
        self._styles = _by(styles, "style", "styleId")
        self._lists = _by(numbering, "num", "numId")
        self._patterns = _by(numbering, "abstractNum", "abstractNumId")
        self._inherited: dict[tuple[str | None, ...], str | None] = {}
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str | None, int]] = set()

    def hides(self, run: Element, paragraph_style: str | None) -> bool:
        """Tell whether a run of text is hidden, by its own format or by a style."""
        own = child(run, "rPr")
        return is_on(
            value(own, "vanish")
            or self._setting(value(own, "rStyle"), "rPr", "vanish")
            or self._setting(paragraph_style, "rPr", "vanish")
        )

    def is_heading(self, paragraph_style: str | None) -> bool:
        """Go by the level in the outline, since a style's id is in the writer's language."""
        return self._setting(paragraph_style, "pPr", "outlineLvl") not in (None, "9")

    def label(self, properties: Element) -> str:
        """Return the number or bullet that Word shows before a paragraph, with a space after it."""
        style = value(properties, "pStyle")
        list_id, level = (
            value(properties, "numPr", tag) or self._setting(style, "pPr", "numPr", tag)
            for tag in ("numId", "ilvl")
        )
        if list_id not in self._lists:
            return ""
        depth, pattern = int(level or 0), value(self._lists[list_id], "abstractNumId")
        levels = _by(self._patterns.get(pattern), "lvl", "ilvl")
        overrides = _by(self._lists[list_id], "lvlOverride", "ilvl")
        levels |= {n: lvl for n, o in overrides.items() if (lvl := child(o, "lvl")) is not None}
        own, counts = levels.get(str(depth)), self._counts[pattern]
        restart = value(overrides.get(str(depth)), "startOverride")
        if depth not in counts or (restart and (list_id, depth) not in self._begun):
            counts[depth] = int(restart or value(own, "start") or 1) - 1
        self._begun.add((list_id, depth))
        counts[depth] += 1
        self._counts[pattern] = {each: n for each, n in counts.items() if each <= depth}

        def number(found: re.Match[str]) -> str:
            above = int(found[1]) - 1
            return _written(counts.get(above, 1), value(levels.get(str(above)), "numFmt"))

        label = re.sub(r"%(\d)", number, (value(own, "lvlText") or "")[:_LONGEST_LABEL]).strip()
        if value(own, "numFmt") == "bullet" and re.fullmatch(r"[o§·]", label):
            label = "•"
        return f"{label} " if label else ""

    def _setting(self, style_id: str | None, *path: str) -> str | None:
        if (key := (style_id, *path)) not in self._inherited:
            found = None
            for _ in range(_LONGEST_CHAIN):
                found = found or value(self._styles.get(style_id), *path)
                style_id = value(self._styles.get(style_id), "basedOn")
            self._inherited[key] = found
        return self._inherited[key]


def _by(parent: Element, tag: str, attribute: str) -> dict[str | None, Element]:
    children = () if parent is None else parent.iterchildren(W + tag)
    return {each.get(W + attribute, ""): each for each in children}


def _written(number: int, form: str | None) -> str:
    match form:
        case "none":
            return ""
        case "lowerLetter" | "upperLetter" if 0 < number <= 26:
            text = chr(ord("a") + number - 1)
        case "lowerRoman" | "upperRoman" if 0 < number < 40:
            text = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
        case _:
            return str(number)
    return text.upper() if form.startswith("upper") else text
