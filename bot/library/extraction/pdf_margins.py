"""Taking a PDF's headers, footers, page numbers and line numbers out of its text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from bot.library.extraction.pdf_lines import Line
from bot.library.extraction.pdf_page import Page, are_level
from bot.library.extraction.pdf_tables import RuledTable

Item = Line | RuledTable

_PAGE_NUMBER = re.compile(
    r"\W{0,3}(?:(?:page|página|pág|p)\.? *)?\d{1,3}(?: *(?:of|de|/) *\d{1,3})?\W{0,3}", re.I
)
_NAMED_PAGE = re.compile(
    r"(?:^|\t|[|·–—-] )(?:page|página) \d{1,3}(?: (?:of|de) \d{1,3})?(?:$|\t)", re.I
)
_DEEPEST = 0.17
"""The share of a page's height within which a header or a footer lies."""
_USUAL_MARGIN = 66
_MOST_LINES = 5


def without_margins(pages: Sequence[Page], items: Sequence[Sequence[Item]]) -> list[list[Item]]:
    """Return each page's body."""
    bodies = [list(each) for each in items]
    heights = [each.height for body in items for each in body if isinstance(each, Line)]
    for from_top in (True, False):
        edges = [_Edge(page, body, from_top) for page, body in zip(pages, bodies, strict=True)]
        repeated = _repeated(edges)
        for edge, body in zip(edges, bodies, strict=True):
            gone = set(map(id, edge.margin(repeated, median(heights or [0]))))
            body[:] = [item for item in body if id(item) not in gone]
    return bodies


class _Edge:
    """What stands on a page, from its top or from its foot inwards."""

    def __init__(self, page: Page, items: Sequence[Item], from_top: bool) -> None:
        self.page, self._from_top = page, from_top
        self.items = sorted(items, key=lambda item: self.depths(item)[0])
        self.outer = [
            item
            for item in self.items[:_MOST_LINES]
            if self.depths(item)[1] < _DEEPEST * page.height
        ]

    def depths(self, item: Item) -> tuple[float, float]:
        """Return how far an item's two sides are from the edge."""
        if self._from_top:
            return item.box.top, item.box.bottom
        return self.page.height - item.box.bottom, self.page.height - item.box.top

    def margin(self, repeated: set[int], text_height: float) -> list[Item]:
        """Return the outermost items, as far as they are no part of the text."""
        gaps = [self.depths(b)[0] - self.depths(a)[1] for a, b in pairwise(self.items)]
        gaps.append(self.page.height)
        count = 0
        for index, item in enumerate(self.outer):
            if index > count and not self._is_apart(index, gaps, text_height):
                continue
            is_set_off = gaps[index] > 0.4 * text_height
            is_marked = isinstance(item, Line) and (
                item.is_artifact
                or _NAMED_PAGE.search(item.text)
                or (is_set_off and _PAGE_NUMBER.fullmatch(item.text))
            )
            if is_marked or id(item) in repeated or self._is_apart(index, gaps, text_height):
                count = index + 1
        return self.outer[:count]

    def _is_apart(self, index: int, gaps: Sequence[float], text_height: float) -> bool:
        """Know a footer that no page repeats: in the margin, and small or far from the text."""
        item = self.outer[index]
        if not isinstance(item, Line) or self.depths(item)[1] > _USUAL_MARGIN:
            return False
        if index + 1 == len(self.items):
            return not self._from_top and index == 0
        if item.height < 0.85 * text_height and gaps[index] > 0.4 * text_height:
            return True
        widest = max(gaps[index + 1 : -1], default=0)
        return gaps[index] > max(1.5 * widest, 2 * text_height) and not self._from_top


def _repeated(edges: Sequence[_Edge]) -> set[int]:
    """Find what stands at a height at which no page has any other text."""
    alike: dict[tuple[str, int], list[tuple[_Edge, Item]]] = defaultdict(list)
    for edge in edges:
        for item in edge.outer:
            alike[re.sub(r"\d+", "0", item.text), round(edge.depths(item)[0])].append((edge, item))
    running = [group for group in alike.values() if len(group) > 1 and _differ_by_page(group)]
    found = {id(item) for group in running for _, item in group}
    # The text of a page begins here, and a turn such as “Yes.” may happen to begin two of them.
    texts = ([item for item in edge.items if id(item) not in found] for edge in edges)
    starts = sorted(e.depths(text[0])[0] for e, text in zip(edges, texts, strict=True) if text)
    limit = starts[len(starts) // 4] - 1 if starts else _USUAL_MARGIN
    return {id(i) for group in running for edge, i in group if edge.depths(i)[0] < limit}


def _differ_by_page(group: Sequence[tuple[_Edge, Item]]) -> bool:
    """Tell “Page 2” and “Page 3” from “Ana 0:12” and “Ana 0:47”."""
    numbers = [[int(each) for each in re.findall(r"\d{1,9}", item.text)] for _, item in group]
    pages = [edge.page.number for edge, _ in group]
    return all(
        len(set(column)) == 1 or len({n - page for n, page in zip(column, pages, strict=True)}) == 1
        for column in zip(*numbers, strict=False)
    )


def without_line_numbers(lines: list[Line]) -> list[Line]:
    """Remove numbers that count the lines from the left margin, as in a researcher's transcript."""
    starts = (word.box.left for line in lines for word in line.words if not word.text.isdecimal())
    margin = min(starts, default=0)
    numbers = [line.words[0] for line in lines if line.words[0].box.right < margin - 4]
    steps = {int(b.text[:9]) - int(a.text[:9]) for a, b in pairwise(numbers)}
    if len(numbers) < 3 or len(steps) > 1 or min(steps) < 1:
        return lines
    kept = (line.words[line.words[0].box.right < margin - 4 :] for line in lines)
    return [Line(words) for words in kept if words]


def with_side_labels(lines: list[Line], width: float) -> list[Line]:
    """Put names in a narrow left column beside their lines, if they were drawn at another time."""
    kept = dict(enumerate(lines))
    wide = [n for n, line in kept.items() if line.box.right > 0.4 * width > line.box.left]
    for index, label in enumerate(lines):
        if label.box.right >= 0.4 * width:
            continue
        beside = (
            n
            for n, line in kept.items()
            if label.box.right < line.box.left < 0.45 * width and are_level(label.box, line.box)
        )
        # A name that is centred on its speech comes just before it, and is in its place already.
        is_in_place = index + 1 in wide and lines[index + 1].box.left > label.box.right
        if not is_in_place and (other := next(beside, None)) is not None and index in kept:
            kept[other] = Line([*kept.pop(index).words, *kept[other].words])
    return list(kept.values())
