"""Taking a PDF's headers, footers, page numbers and line numbers out of its text."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from bot.library.extraction.pdf_lines import Line
from bot.library.extraction.pdf_page import Page, are_level
from bot.library.extraction.pdf_tables import RuledTable

Item = Line | RuledTable

_PAGE_NUMBER = re.compile(
    r"\W{0,3}(?P<named>(?:page|página|pág|p)\.? *)?(?P<number>\d{1,3})"
    r"(?P<total> *(?:of|de|/) *\d{1,3})?\W{0,3}",
    re.IGNORECASE,
)
_NAMED_PAGE = re.compile(
    r"(?:^|\t|[|·–—-] )(?:page|página) \d{1,3}(?: (?:of|de) \d{1,3})?(?:$|\t)", re.IGNORECASE
)
_DEEPEST = 0.17
"""The share of a page's height within which a header or a footer lies."""
_USUAL_MARGIN = 66
_MOST_LINES = 5


def without_margins(pages: Sequence[Page], items: Sequence[Sequence[Item]]) -> list[list[Item]]:
    """Return each page's body."""
    bodies = [list(each) for each in items]
    for from_top in (True, False):
        edges = [_Edge(page, body, from_top) for page, body in zip(pages, bodies, strict=True)]
        repeated = _repeated(edges)
        for edge, body in zip(edges, bodies, strict=True):
            gone = set(map(id, edge.margin(repeated)))
            body[:] = [item for item in body if id(item) not in gone]
    return [_without_line_numbers(body) for body in bodies]


class _Edge:
    """What stands on a page, from its top or from its foot inwards."""

    def __init__(self, page: Page, items: Sequence[Item], from_top: bool) -> None:
        self.page, self._from_top = page, from_top
        self.items = sorted(items, key=lambda item: self.depths(item)[0])
        first = self.items[:_MOST_LINES]
        self.outer = [item for item in first if self.depths(item)[1] < _DEEPEST * page.height]
        self._gaps = [self.depths(b)[0] - self.depths(a)[1] for a, b in pairwise(self.items)]

    def depths(self, item: Item) -> tuple[float, float]:
        """Return how far an item's two sides are from the edge."""
        if self._from_top:
            return item.box.top, item.box.bottom
        return self.page.height - item.box.bottom, self.page.height - item.box.top

    def margin(self, repeated: set[int]) -> list[Item]:
        """Return the outermost items, as far as they are no part of the text."""
        count = 0
        for index, item in enumerate(self.outer):
            is_known = id(item) in repeated or self._is_marked(index)
            if (is_known and index == count) or self._is_apart(index):
                count = index + 1
        return self.outer[:count]

    def _gap_after(self, index: int) -> float:
        return self._gaps[index] if index < len(self._gaps) else self.page.height

    def _is_marked(self, index: int) -> bool:
        """Know what the file calls a header, and a page's number, from an answer such as “12”."""
        if not isinstance(line := self.outer[index], Line):
            return False
        found = _PAGE_NUMBER.fullmatch(line.text)
        if found and self._gap_after(index) > 0.4 * line.height:
            is_this_page = abs(int(found["number"]) - self.page.number) <= 1
            return bool(is_this_page or found["named"] or found["total"] or line.is_artifact)
        return line.is_artifact or bool(_NAMED_PAGE.search(line.text))

    def _is_apart(self, index: int) -> bool:
        """Know what no page repeats: it is in the margin, and small or far from the text."""
        line, gap = self.outer[index], self._gap_after(index)
        if not isinstance(line, Line) or self.depths(line)[1] > _USUAL_MARGIN:
            return False
        text = [each.height for each in self.items[len(self.outer) :] if isinstance(each, Line)]
        if gap > 0.4 * line.height and line.height < 0.9 * min(text, default=0):
            return True
        # The first page's may be the title, and a sentence may be the end of the page before.
        if self._from_top and (self.page.number == 1 or line.text.endswith((".", "?", "!"))):
            return False
        return gap > 1.5 * max([line.height, *self._gaps[index + 1 :]])


def _repeated(edges: Sequence[_Edge]) -> set[int]:
    """Find what pages repeat nearer to the edge than their text ever comes."""
    alike: dict[tuple[str, int], list[tuple[_Edge, Item]]] = defaultdict(list)
    for edge in edges:
        for item in edge.outer:
            alike[re.sub(r"\d+", "0", item.text), round(edge.depths(item)[0])].append((edge, item))
    middle = Counter(item.text for edge in edges for item in edge.items[_MOST_LINES:-_MOST_LINES])
    # The text may have a header's words once, as its title.
    running = [
        group
        for group in alike.values()
        if len(group) > 1 and middle[group[0][1].text] < 2 and _differ_by_page(group)
    ]
    found = {id(item) for group in running for _, item in group}
    texts = ([item for item in edge.items if id(item) not in found] for edge in edges)
    starts = sorted(e.depths(text[0])[0] for e, text in zip(edges, texts, strict=True) if text)
    starts = starts or [_USUAL_MARGIN]
    return {
        id(item)
        for group in running
        for edge, item in group
        # “Yes.” may happen to end two pages. What is on most of them can allow for an odd cover.
        if edge.depths(item)[0] < starts[len(starts) // 4 * (2 * len(group) > len(edges))] - 1
    }


def _differ_by_page(group: Sequence[tuple[_Edge, Item]]) -> bool:
    """Tell “Page 2” and “Page 3” from “Ana 0:12” and “Ana 0:47”."""
    numbers = [[int(each) for each in re.findall(r"\d{1,9}", item.text)] for _, item in group]
    pages = [edge.page.number for edge, _ in group]
    return all(
        len(set(column)) == 1 or len({n - page for n, page in zip(column, pages, strict=True)}) == 1
        for column in zip(*numbers, strict=False)
    )


def _without_line_numbers(body: list[Item]) -> list[Item]:
    """Remove numbers that count the lines from the left margin, as in a researcher's transcript."""
    lines = [each for each in body if isinstance(each, Line)]
    starts = (word.box.left for line in lines for word in line.words if not word.text.isdecimal())
    margin = min(starts, default=0) - 4
    numbers = [int(line.words[0].text[:9]) for line in lines if line.box.left < margin]
    if not numbers or numbers != sorted(numbers):
        return body
    return [
        Line(each.words[1:]) if isinstance(each, Line) and each.box.left < margin else each
        for each in body
        if len(each.words) > 1 or each.box.left >= margin
    ]


def with_side_labels(lines: list[Line], width: float) -> list[Line]:
    """Put each name in a narrow left column before the words that stand beside it."""
    kept = dict(enumerate(lines))
    for index, label in enumerate(lines):
        if label.box.right >= 0.4 * width:
            continue
        beside = [n for n, line in kept.items() if label.box.right < line.box.left < 0.45 * width]
        # A name that is centred on its speech is drawn just before it, and lower than its start.
        if index + 1 in beside and lines[index + 1].box.top < label.box.bottom - 2:
            other: int | None = index + 1
        else:
            other = next((n for n in beside if are_level(label.box, kept[n].box)), None)
        if other is not None:
            kept[other] = Line([*kept.pop(index).words, *kept[other].words])
    return list(kept.values())
