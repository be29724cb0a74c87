"""Taking footnotes out of a PDF's page, with the marks that call them."""

import re
from collections.abc import Sequence
from statistics import median

from bot.library.extraction.pdf_lines import Line
from bot.library.extraction.pdf_margins import Item
from bot.library.extraction.pdf_page import Page

_MARK = re.compile(r"(?:\d{1,3}(?![\d:])|[*†‡¹²³⁴⁵⁶⁷⁸⁹⁰]{1,3})")


def without_footnotes(page: Page, body: list[Item]) -> list[Item]:
    """Remove the last lines if they are set apart and begin with a mark that the text has."""
    for index, line in enumerate(body):
        if not isinstance(line, Line) or not (mark := _MARK.match(line.text)):
            continue
        text, notes = body[:index], body[index:]
        if _is_set_apart(page, text, notes) and _without_mark(text, mark[0]) != text:
            for found in filter(None, (_MARK.match(each.text) for each in notes)):
                text = _without_mark(text, found[0])
            return text
    return body


def _is_set_apart(page: Page, text: Sequence[Item], notes: Sequence[Item]) -> bool:
    """Tell whether lines low on the page are smaller than the text, or under a short rule."""
    first = notes[0].box
    if not text or first.top < page.height / 2 or not all(isinstance(e, Line) for e in notes):
        return False
    has_rule = any(
        text[-1].box.bottom + 2 < rule.top <= first.top + 2
        and rule.left <= first.left + 2
        and 30 < rule.right - rule.left < page.width / 3
        for rule in page.rules
    )
    usual = median([each.height for each in text if isinstance(each, Line)] or [0])
    return has_rule or all(each.box.bottom - each.box.top < 0.93 * usual for each in notes)


def _without_mark(text: list[Item], mark: str) -> list[Item]:
    """Remove the first such mark that is raised, or is a sign, at the end of a word."""
    for index, line in enumerate(text):
        for place, word in enumerate(line.words if isinstance(line, Line) else ()):
            if word.text.rstrip(".,;:?!").endswith(mark) and (
                word.raised == mark or not mark.isdecimal()
            ):
                rest = "".join(word.text.rsplit(mark, 1))
                kept = [word._replace(text=rest)] if rest else []
                words = [*line.words[:place], *kept, *line.words[place + 1 :]]
                return [*text[:index], *([Line(words)] if words else []), *text[index + 1 :]]
    return text
