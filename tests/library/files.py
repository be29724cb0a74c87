import io
import zipfile
from pathlib import Path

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


def refusal(read, *arguments):
    with pytest.raises(RefusalError) as caught:
        read(*arguments)
    assert caught.value.explain(Translator("es")) != caught.value.explain(Translator())
    return caught.value.explain(Translator())
