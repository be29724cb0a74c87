"""The body of a Word file, as it reads with its tracked changes accepted.

Headers, footers, comments and footnotes are other parts of the file, and are never looked at.
"""

import io
from collections.abc import Iterator

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.package import OpcPackage
from docx.opc.part import XmlPart
from docx.oxml import parse_xml

from bot.library.extraction.blocks import (
    MAX_CHARACTERS,
    Block,
    Cell,
    UnreadableError,
    in_columns,
    plain,
    size_of,
)
from bot.library.extraction.word_styles import Element, Styles, W, child, is_on, value

_MAX_LINES = 50_000
_MAX_COLUMNS = 100

_DRAWING = "{http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing}"
_COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
_TEXT = {W + "t", "{http://schemas.openxmlformats.org/officeDocument/2006/math}t"}
_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n"}
_CHARACTERS[W + "noBreakHyphen"] = "-"
# A fallback repeats the text box beside it, for older programs.
_LEFT_OUT = {W + tag for tag in ("del", "moveFrom", "pPr", "rPr", "sdtPr", "rt")}
_LEFT_OUT.add(_COMPATIBILITY + "Fallback")
# 40 square inches, in Word's units. No logo or diagram among text is as large.
_SCANNED_PAGE = 40 * 914_400**2


def read_word(package: bytes) -> list[Block]:
    """Read a package that `word_package.repack` has made."""
    document = OpcPackage.open(io.BytesIO(package)).main_document_part
    related = {
        rel.reltype: rel.target_part for rel in document.rels.values() if not rel.is_external
    }
    styles, numbering = (
        _xml(related.get(kind)) for kind in (RELATIONSHIP_TYPE.STYLES, RELATIONSHIP_TYPE.NUMBERING)
    )
    body = child(_xml(document), "body")
    _check(body)
    return list(_blocks(body, Styles(styles, numbering)))


def _check(body: Element) -> None:
    """Refuse a document that is too long, or whose words are not all there to read."""
    if _has(body, "altChunk"):
        raise UnreadableError("document.unfinished")
    lines = sum(1 for _ in body.iter(W + "p", W + "br", W + "cr"))
    size = size_of(["".join(each.text or "" for each in body.iter(W + "t"))])
    if lines > _MAX_LINES or size > MAX_CHARACTERS:
        raise UnreadableError("document.too_long")
    if not size and (_has(body, "drawing") or _has(body, "pict")):
        raise UnreadableError("document.scan")
    for extent in body.iterfind(f".//{_DRAWING}inline/{_DRAWING}extent"):
        area = int(extent.get("cx")) * int(extent.get("cy"))
        if area > _SCANNED_PAGE and not _has(extent.getparent(), "t"):
            raise UnreadableError("document.pasted_scan")


def _has(element: Element, tag: str) -> bool:
    return next(element.iter(W + tag), None) is not None


def _xml(part: object) -> Element:
    if isinstance(part, XmlPart):
        return part.element
    return parse_xml(blob) if (blob := getattr(part, "blob", None)) else None


def _within(parent: Element, *tags: str) -> Iterator[Element]:
    """Find elements through whatever wraps them: links, insertions, content controls, shapes."""
    for element in parent:
        if element.tag in tags:
            yield element
        elif len(element) and element.tag not in _LEFT_OUT and not _is_placeholder(element):
            yield from _within(element, *tags)


def _is_placeholder(element: Element) -> bool:
    """Tell a content control that still says “Click here to enter text”."""
    if element.tag != W + "sdt" or child(element, "sdtContent", "tc") is not None:
        return False
    return is_on(value(element, "sdtPr", "showingPlcHdr"))


def _blocks(parent: Element, styles: Styles) -> Iterator[Block]:
    text, boxes = "", list[Element]()
    for element in _within(parent, W + "p", W + "tbl"):
        if element.tag == W + "tbl":
            yield from _lines(text) if text else ()
            yield from _table(element, styles)
            text = ""
            continue
        properties = child(element, "pPr")
        style = value(properties, "pStyle")
        for run in _within(element, W + "r", "{*}oMath"):
            if not styles.hides(run, style):
                text += "".join(_pieces(run, boxes))
        # With its mark deleted, a paragraph runs on into the next.
        if any(value(properties, "rPr", change) for change in ("del", "moveFrom")):
            continue
        yield from _lines(styles.label(properties) + text, is_heading=styles.is_heading(style))
        for box in boxes:
            inside = list(_blocks(box, styles))
            yield Block("box", "\n".join(each.text for each in inside if not each.rows))
            yield from (each for each in inside if each.rows)
        text, boxes = "", []
    yield from _lines(text) if text else ()


def _lines(text: str, *, is_heading: bool = False) -> Iterator[Block]:
    for line in plain(text).replace("\xad", "").split("\n"):
        yield Block("heading" if is_heading else "line", line)


def _pieces(run: Element, boxes: list[Element]) -> Iterator[str]:
    for element in run:
        tag = element.tag
        if tag in _TEXT:
            yield element.text or ""
        elif tag in _CHARACTERS:
            yield _CHARACTERS[tag]
        elif tag == W + "sym":
            yield chr(int(element.get(W + "char"), 16) | 0xF000)
        elif tag == W + "fldChar":
            if (box := child(element, "ffData", "checkBox")) is not None:
                yield "☒" if is_on(value(box, "checked") or value(box, "default")) else "☐"
        elif tag in (W + "drawing", W + "pict", _COMPATIBILITY + "AlternateContent"):
            boxes += _within(element, W + "txbxContent") if _has(element, "txbxContent") else ()
            yield _emoji(element)
        elif tag not in _LEFT_OUT:
            yield from _pieces(element, boxes)


def _emoji(choice: Element) -> str:
    """Word writes an emoji as a choice that only it knows, and as text in the fallback."""
    texts = (
        () if _has(choice, "txbxContent") else choice.iterfind(f"{_COMPATIBILITY}Fallback//{W}t")
    )
    return "".join(each.text or "" for each in texts)


def _table(table: Element, styles: Styles) -> Iterator[Block]:
    rows: list[list[Cell]] = []
    contents: list[list[Block]] = []
    for row in _within(table, W + "tr"):
        if value(row, "trPr", "del"):
            continue
        rows.append([])
        start = int(value(row, "trPr", "gridBefore") or 0)
        for cell in _within(row, W + "tc"):
            is_merged = value(cell, "tcPr", "vMerge") not in (None, "restart")
            contents.append([] if is_merged else list(_blocks(cell, styles)))
            rows[-1].append(Cell(start, "\n".join(map(Block.as_text, contents[-1])).strip()))
            start += int(value(cell, "tcPr", "gridSpan") or 1)
        if len(rows[-1]) > _MAX_COLUMNS:
            raise UnreadableError("document.too_complex")
    if max(map(len, rows), default=0) > 1 and not _is_frame(contents):
        yield Block("table", rows=in_columns(rows))
    else:
        yield from (block for blocks in contents for block in blocks)


def _is_frame(cells: list[list[Block]]) -> bool:
    """Tell a table that only lays out the page, with most of its text in one table inside it."""
    sizes = [(len(block.as_text()), bool(block.rows)) for blocks in cells for block in blocks]
    return 2 * max((size for size, nested in sizes if nested), default=0) > sum(n for n, _ in sizes)
