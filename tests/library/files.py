import io
import textwrap
import zipfile
import zlib
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from openpyxl import Workbook

from bot.errors import RefusalError
from bot.i18n import Translator

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_bytes()


def brought(name):
    return (SAMPLES.parent / "brought" / name).read_bytes()


def workbook(rows, edit=None):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    if edit:
        edit(book.active)
    book.save(file)
    return file.getvalue()


def sheets(**by_title):
    def add(first):
        for title, rows in by_title.items():
            sheet = first.parent.create_sheet(title)
            for row in rows:
                sheet.append(row)

    return workbook([], add)


def archive(files, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as target:
        for path, content in files.items():
            target.writestr(path, content)
    return file.getvalue()


def run(text, properties=""):
    inside = escape(text).replace("\n", "</w:t><w:br/><w:t>").replace("\t", "</w:t><w:tab/><w:t>")
    inside = f"<w:t>{inside}</w:t>".replace("<w:t>", '<w:t xml:space="preserve">')
    return f"<w:r><w:rPr>{properties}</w:rPr>{inside}</w:r>"


class Xml(str):
    """Word's own markup, to go into a document as it is."""


def _block(content):
    if isinstance(content, Xml):
        return content
    if isinstance(content, str):
        return f"<w:p>{run(content)}</w:p>"
    rows = ("".join(f"<w:tc>{_block(cell)}</w:tc>" for cell in row) for row in content)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in rows) + "</w:tbl>"


def docx(*blocks, **parts):
    """Write a Word file. A text is a paragraph, a list of rows a table, and a part is XML."""
    schemas = "http://schemas.openxmlformats.org"
    spaces = (
        f'xmlns:w="{schemas}/wordprocessingml/2006/main" '
        f'xmlns:mc="{schemas}/markup-compatibility/2006" '
        f'xmlns:wp="{schemas}/drawingml/2006/wordprocessingDrawing"'
    )
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml"

    def links(targets):
        listed = "".join(
            f'<Relationship Id="{to}" Type="{schemas}/officeDocument/2006/relationships/{to}" '
            f'Target="/word/{part}.xml"/>'
            for to, part in targets.items()
        )
        return (
            f'<Relationships xmlns="{schemas}/package/2006/relationships">{listed}</Relationships>'
        )

    contents = {"document": f"<w:body>{''.join(map(_block, blocks))}</w:body>", **parts}
    types = "".join(
        f'<Override PartName="/word/{part}.xml" '
        f'ContentType="{kind}.{part.replace("document", "document.main")}+xml"/>'
        for part in contents
    )
    return archive(
        {
            "[Content_Types].xml": f'<Types xmlns="{schemas}/package/2006/content-types">'
            '<Default Extension="rels" '
            f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{types}</Types>',
            "_rels/.rels": links({"officeDocument": "document"}),
            "word/_rels/document.xml.rels": links({part: part for part in parts}),
            **{f"word/{p}.xml": f"<w:{p} {spaces}>{xml}</w:{p}>" for p, xml in contents.items()},
        }
    )


def text_at(x, y, text, size=10):
    """Draw text in a PDF, from the top left. Each letter of Courier is 0.6 of its size wide."""
    return f"BT /F {size} Tf {x} {792 - y} Td <{text.encode('cp1252').hex()}> Tj ET\n"


def lines_at(lines, top=80, left=72):
    return "".join(text_at(left, top + 12 * n, line) for n, line in enumerate(lines) if line)


def table_at(rows, top=80, letters=22):
    """Draw a ruled table in a PDF, wrapping its cells at so many letters."""
    drawn, width = "", 6 * letters + 10
    for row in rows:
        cells = [textwrap.wrap(cell, letters, break_on_hyphens=False) for cell in row]
        height = 12 * max(map(len, cells)) + 8
        for column, lines in enumerate(cells):
            left = 20 + column * width
            drawn += f"{left} {792 - top} {width} {-height} re S\n"
            drawn += lines_at(lines, top + 13, left + 5)
        top += height
    return drawn


def pdf(*pages, font="/BaseFont /Courier /Encoding /WinAnsiEncoding", trailer=""):
    """Write a PDF. A page is a list of lines, or what the functions above have drawn."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] /MediaBox [0 0 612 792] "
        "/Resources << /Font << /F 3 0 R >> >> >>".encode(),
        f"<< /Type /Font /Subtype /Type1 {font} >>".encode(),
    ]
    for page in pages:
        stream = zlib.compress((page if isinstance(page, str) else lines_at(page)).encode(), 1)
        objects.append(b"<< /Type /Page /Parent 2 0 R /Contents %d 0 R >>" % (len(objects) + 2))
        head = b"<< /Filter /FlateDecode /Length %d >>" % len(stream)
        objects.append(head + b"\nstream\n" + stream + b"\nendstream")
    file, index = bytearray(b"%PDF-1.4\n"), f"xref\n0 {len(objects) + 1}\n{0:010} 65535 f \n"
    for number, each in enumerate(objects, start=1):
        index += f"{len(file):010} 00000 n \n"
        file += b"%d 0 obj\n%s\nendobj\n" % (number, each)
    index += f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\n"
    return bytes(file) + f"{index}startxref\n{len(file)}\n%%EOF\n".encode()


def pdf_of(text):
    """Print text to a PDF, wrapped and with a number on each page."""
    lines = [each for line in text.split("\n") for each in textwrap.wrap(line, 78) or [""]]
    pages = [lines[start : start + 52] for start in range(0, len(lines), 52)]
    return pdf(*(lines_at(page) + text_at(300, 760, str(n)) for n, page in enumerate(pages, 1)))


def refusal(read, *arguments):
    with pytest.raises(RefusalError) as caught:
        read(*arguments)
    assert caught.value.explain(Translator("es")) != caught.value.explain(Translator())
    return caught.value.explain(Translator())
