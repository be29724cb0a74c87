"""The lines and ruled tables of a PDF, running on from page to page."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw as pdfium

from bot.library.extraction.blocks import (
    MAX_CHARACTERS,
    MAX_PAGES,
    Block,
    UnreadableError,
    in_columns,
    size_of,
)
from bot.library.extraction.pdf_footnotes import without_footnotes
from bot.library.extraction.pdf_lines import (
    Line,
    ends_in_hyphen,
    hyphen_mender,
    is_full,
    lines_of,
    run_on,
    step,
)
from bot.library.extraction.pdf_margins import (
    Item,
    with_side_labels,
    without_margins,
)
from bot.library.extraction.pdf_page import Page, read_page
from bot.library.extraction.pdf_tables import RuledTable, find_tables

# Several times what a page of text and tables takes.
_SECONDS_TO_COUNT = 0.01
_SECONDS_TO_READ = 0.15
_SHORT_LABEL = re.compile(r"\S+(?: \S+)? ?:")
_SENTENCE_END = tuple(".!?…")


class _Measure(NamedTuple):
    """How a document's ordinary text is set."""

    height: float
    step: float
    right: float

    @classmethod
    def of(cls, bodies: Sequence[Sequence[Item]]) -> "_Measure":
        pages = [[item for item in body if isinstance(item, Line)] for body in bodies]
        lines = [line for page in pages for line in page]
        steps = sorted(s for page in pages for pair in pairwise(page) if (s := step(*pair)) > 0.5)
        return cls(
            median([line.height for line in lines] or [0]),
            steps[len(steps) // 10] if steps else 1.0,
            max((line.box.right for line in lines), default=0),
        )

    def block(self, line: Line) -> Block:
        is_large = all(word.box.bottom - word.box.top > 1.15 * self.height for word in line.words)
        return Block("heading" if is_large else "line", line.text)


def read_pdf(data: bytes, allow: Callable[[float], None]) -> list[Block]:
    """Read a PDF, telling ``allow`` of the seconds that each page has earned."""
    pages, items = [], []
    with _opened(data) as document:
        _check_length(document, allow)
        for index in range(len(document)):
            allow(_SECONDS_TO_READ)
            with closing(document[index]) as page:
                pages.append(read_page(page, index + 1))
            items.append(_items(pages[-1]))
    bodies = without_margins(pages, items)
    _check_scans(pages, bodies)
    bodies = [without_footnotes(page, body) for page, body in zip(pages, bodies, strict=True)]
    blocks = list(_blocks(pages, bodies))
    mend = hyphen_mender("\n".join(map(Block.as_text, blocks)))
    return [
        Block(kind, mend(text), [[*map(mend, row)] for row in rows]) for kind, text, rows in blocks
    ]


def _opened(data: bytes) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
        raise UnreadableError("file.locked" if is_locked else "file.damaged") from None


def _check_length(document: pypdfium2.PdfDocument, allow: Callable[[float], None]) -> None:
    """Count the text first, which is many times quicker than finding where each word stands."""
    if len(document) > MAX_PAGES:
        raise UnreadableError("document.too_long")
    size = 0
    for index in range(len(document)):
        with closing(document[index]) as page:
            # With spaces, as a transcript is counted, so that a long one is refused here.
            size += len(" ".join(page.get_textpage().get_text_range().split()))
        if size > MAX_CHARACTERS:
            raise UnreadableError("document.too_long")
        allow(_SECONDS_TO_COUNT)


def _items(page: Page) -> list[Item]:
    """Return a page's lines, with each table above the first line that is lower than its top."""
    tables = sorted(find_tables(page.rules, page.words), key=lambda table: table.box.top)
    taken = {id(word) for table in tables for word in table.words}
    words = (word for word in page.words if id(word) not in taken and not word.is_turned)
    items: list[Item] = [*with_side_labels(lines_of(words), page.width)]
    for table in tables:
        above = (n + 1 for n, item in enumerate(items) if item.box.top < table.box.top)
        items.insert(max(above, default=0), table)
    return items


def _check_scans(pages: Sequence[Page], bodies: Sequence[Sequence[Item]]) -> None:
    """A scanner may stamp a few words on a page, and a page that is blank may have a logo."""
    sizes = [size_of(item.text for item in body) for body in bodies]
    scans = [
        page.number
        for page, size in zip(pages, sizes, strict=True)
        if page.pictures > (0.05 if not size else 0.5) and size < 40
    ]
    if len(scans) == len(pages) or (not any(sizes) and any(page.pictures for page in pages)):
        raise UnreadableError("document.scan")
    if scans:
        raise UnreadableError("document.scanned_page", scans[0])


def _blocks(pages: Sequence[Page], bodies: Sequence[Sequence[Item]]) -> Iterator[Block]:
    measure = _Measure.of(bodies)
    parts: list[Block | RuledTable] = []
    last: Item | None = None
    for page, body in zip(pages, bodies, strict=True):
        for index, item in enumerate(body):
            before = parts[-1] if parts else None
            if isinstance(item, RuledTable):
                if index or not isinstance(before, RuledTable) or not before.take_in(item):
                    parts.append(item)
            elif isinstance(last, Line) and isinstance(before, Block):
                room = max(measure.right, 0.6 * page.width) - last.box.right
                was_full = is_full(last, item, room)
                if index:
                    is_apart = step(last, item) > 1.2 * measure.step
                else:
                    # A page may end in the middle of a paragraph, or between a name and its words.
                    is_apart = last.text.endswith(_SENTENCE_END) and ":" in item.text[:60]
                if not is_apart and _is_wrapped(last, item, was_full):
                    parts[-1] = before._replace(text=run_on(before.text, item.text))
                else:
                    parts += [Block("line")] * is_apart + [measure.block(item)]
            else:
                parts.append(measure.block(item))
            last = item
    for part in parts:
        yield part if isinstance(part, Block) else Block("table", rows=in_columns(part.rows))


def _is_wrapped(line: Line, following: Line, was_full: bool) -> bool:
    """Join only what cannot begin a turn. The transcript's reader judges the other lines."""
    text = following.text
    if ends_in_hyphen(line.text) and text[0].islower():
        return not _SHORT_LABEL.match(text)
    may_be_name = len(following.words) < 3 and not text.endswith(_SENTENCE_END)
    return was_full and text[0].islower() and not (":" in text[:60] or "\t" in text or may_be_name)
