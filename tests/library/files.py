import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from openpyxl import Workbook

from bot.errors import RefusalError
from bot.i18n import Translator

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_bytes()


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


def refusal(read, *arguments):
    with pytest.raises(RefusalError) as caught:
        read(*arguments)
    assert caught.value.explain(Translator("es")) != caught.value.explain(Translator())
    return caught.value.explain(Translator())
