"""What is drawn on one page of a PDF: words, straight lines and pictures.

Distances are in points, from the top left of the page as it is read.
"""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw as pdfium

from bot.library.extraction.blocks import UnreadableError, plain

# PDFium puts \x02 for a hyphen that ends a line, and no line break after it.
_WORD = re.compile(r"[^\s\x02]*\x02|[^\s\x02]+")
_LAST_DIGITS = re.compile(r"(\d+)[.,;:?!]?$")
_UNKNOWN = "[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\uf8ff\ufffd-\uffff]"
_LOST_LETTER = re.compile(rf"[^\W\d]{_UNKNOWN}|{_UNKNOWN}[^\W\d]{{2}}|{_UNKNOWN}{{4}}")
# What Windows's PDF printer makes of Calibri's ligatures.
_MISNAMED = {"Ɵ": "ti", "Ʃ": "tt", "ƫ": "tti", "ƞ": "tf"}
_MISNAMED_IN_WORD = re.compile("(?<=[a-z])[ƟƩƫƞ]|[ƟƩ](?=[a-z])")
_THICKEST_RULE = 4.5
_ROUNDED_FRAME = 18
"""The points of a rectangle with round corners."""


class Box(NamedTuple):
    """A rectangle."""

    left: float
    top: float
    right: float
    bottom: float


class Word(NamedTuple):
    """Characters with no space among them."""

    text: str
    box: Box
    is_artifact: bool = False
    """Then the file itself says that it is a header, a footer or a watermark."""
    is_turned: bool = False
    raised: str = ""
    """The digits at its end, if they stand higher than the character before them."""


@dataclass(frozen=True)
class Page:
    """A page, with its words in the order in which they were drawn."""

    number: int
    width: float
    height: float
    words: list[Word]
    rules: list[Box]
    pictures: float
    """The share of the page that pictures cover, with letters that are drawn as shapes."""


def are_level(one: Box, other: Box) -> bool:
    """Tell whether two things stand on the same line."""
    shared = min(one.bottom, other.bottom) - max(one.top, other.top)
    return 2 * shared > min(one.bottom - one.top, other.bottom - other.top)


def read_page(page: pypdfium2.PdfPage, number: int) -> Page:
    """Read a page, refusing one whose letters cannot be told."""
    text = page.get_textpage()
    sample = range(0, text.count_chars(), max(1, text.count_chars() // 40))
    angles = Counter(
        _angle(text, index) for index in sample if not pdfium.FPDFText_IsGenerated(text, index)
    )
    angle = next((angle for angle, _ in angles.most_common() if angle % 90 == 0), 0)
    upright = pypdfium2.PdfMatrix().rotate(angle, ccw=True).scale(1, -1)
    left, top, right, bottom = upright.on_rect(*page.get_bbox())
    upright = upright.translate(-left, -top)
    width, height = right - left, bottom - top
    rules: list[Box] = []
    pictures = 0.0
    for drawn in page.get_objects([pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE]):
        placed = _placement(drawn).multiply(upright)
        box = Box(*placed.on_rect(*drawn.get_bounds()))
        is_path = drawn.type == pdfium.FPDF_PAGEOBJ_PATH
        found = _rules(drawn, box, placed) if is_path else None
        if found is None:
            pictures += (box.right - box.left) * (box.bottom - box.top)
        rules += found or []
    words = list(_words(text, number, angle, upright))
    return Page(number, width, height, words, rules, pictures / (width * height))


def _angle(text: Any, index: int) -> int:
    return round(math.degrees(pdfium.FPDFText_GetCharAngle(text, index)) / 15) * 15 % 360


def _words(text: pypdfium2.PdfTextPage, page: int, angle: int, upright: Any) -> Iterator[Word]:
    handle, rectangle = text.raw, pdfium.FS_RECTF()
    code, is_unmapped = pdfium.FPDFText_GetUnicode, pdfium.FPDFText_HasUnicodeMapError
    characters = "".join(
        "\ufffd" if is_unmapped(handle, index) else chr(code(handle, index))
        for index in range(text.count_chars())
    )
    if 2 * characters.count("\ufffd") > len("".join(characters.split())):
        raise UnreadableError("document.garbled", page)
    a, b, c, d, e, f = upright.get()

    def box_of(index: int) -> Box:
        pdfium.FPDFText_GetLooseCharBox(handle, index, rectangle)
        left, top, right, bottom = rectangle.left, rectangle.top, rectangle.right, rectangle.bottom
        x1, x2 = a * left + c * top + e, a * right + c * bottom + e
        y1, y2 = b * left + d * top + f, b * right + d * bottom + f
        return Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))

    for found in _WORD.finditer(characters):
        turn = (_angle(handle, found.start()) - angle) % 360
        # A watermark lies aslant. So does a slanted letter, by less.
        if turn % 90 not in (0, 15, 75):
            continue
        first, last = box_of(found.start()), box_of(found.end() - 1)
        is_turned = 45 < turn < 315
        if is_turned or are_level(first, last):
            corners = *map(min, first[:2], last[:2]), *map(max, first[2:], last[2:])
            pieces = [(found[0], Box(*corners))]
        else:
            # PDFium takes single characters, one under another, for vertical writing.
            pieces = _by_line([(characters[n], box_of(n)) for n in range(*found.span())])
        raised = ""
        if digits := _LAST_DIGITS.search(found[0][-9:]):
            start = found.end() - len(digits[0])
            before = len(characters[:start].rstrip()) - 1
            raised = digits[1] if _is_raised(box_of(start), box_of(max(before, 0))) else ""
        for piece, box in pieces:
            if spelled := _spelled(piece, page):
                yield Word(spelled, box, _is_artifact(handle, found.start()), is_turned, raised)


def _is_raised(box: Box, before: Box) -> bool:
    return before.top < box.bottom < before.bottom - 0.15 * (before.bottom - before.top)


def _by_line(characters: list[tuple[str, Box]]) -> list[tuple[str, Box]]:
    pieces = characters[:1]
    for character, box in characters[1:]:
        text, so_far = pieces[-1]
        if are_level(so_far, box):
            pieces[-1] = text + character, so_far._replace(right=box.right)
        else:
            pieces.append((character, box))
    return pieces


def _spelled(word: str, page: int) -> str:
    word = word.replace("\x02", "-")
    if word.isascii() and word.isprintable():
        return word
    # An emoji may come as the two halves that UTF-16 makes of it.
    word = plain(word.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
    word = _MISNAMED_IN_WORD.sub(lambda found: _MISNAMED[found[0]], word)
    if _LOST_LETTER.search(word):
        raise UnreadableError("document.garbled", page)
    return re.sub(_UNKNOWN, "", re.sub("\xad$", "-", word)).replace("\xad", "")


def _is_artifact(text: Any, index: int) -> bool:
    drawn = pdfium.FPDFText_GetTextObject(text, index)
    for number in range(pdfium.FPDFPageObj_CountMarks(drawn)):
        mark = pdfium.FPDFPageObj_GetMark(drawn, number)
        name, length = (pdfium.FPDF_WCHAR * 9)(), ctypes.c_ulong()
        pdfium.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), length)
        if bytes(name) == "Artifact\0".encode("utf-16-le"):
            return True
    return False


def _placement(drawn: pypdfium2.PdfObject) -> pypdfium2.PdfMatrix:
    """Return what takes an object from the forms that hold it to the page."""
    matrix = pypdfium2.PdfMatrix()
    while drawn := drawn.container:
        matrix = matrix.multiply(drawn.get_matrix())
    return matrix


def _rules(path: pypdfium2.PdfObject, box: Box, placed: pypdfium2.PdfMatrix) -> list[Box] | None:
    """Return a path's strokes and thin fills, or None for a drawing. Shading is no rule."""
    count = pdfium.FPDFPath_CountSegments(path)
    if count <= 5 and _is_thin(box):
        return [box]
    matrix = path.get_matrix().multiply(placed)
    figures: list[list[tuple[float, float]]] = []
    x, y, fill, stroke = ctypes.c_float(), ctypes.c_float(), ctypes.c_int(), ctypes.c_int()
    for index in range(count):
        segment = pdfium.FPDFPath_GetPathSegment(path, index)
        kind = pdfium.FPDFPathSegment_GetType(segment)
        if kind == pdfium.FPDF_SEGMENT_BEZIERTO:
            return None if count > _ROUNDED_FRAME else []
        if kind == pdfium.FPDF_SEGMENT_MOVETO or not figures:
            figures.append([])
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        figures[-1].append(matrix.on_point(x.value, y.value))
    pdfium.FPDFPath_GetDrawMode(path, fill, stroke)
    pieces = [pair for figure in figures for pair in pairwise(figure)] if stroke else figures
    boxes = (
        Box(min(xs), min(ys), max(xs), max(ys))
        for xs, ys in (zip(*piece, strict=True) for piece in pieces)
    )
    return list(filter(_is_thin, boxes))


def _is_thin(box: Box) -> bool:
    return min(box.right - box.left, box.bottom - box.top) <= _THICKEST_RULE
