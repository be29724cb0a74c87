import ast
import io
import zipfile
from pathlib import Path

import pytest

import bot.library
from bot.i18n import Translator
from bot.library.files import MAX_FILE_BYTES, read_file
from bot.library.tables import TableRow, read_tables
from tests.library.files import refusal, workbook


@pytest.mark.parametrize("mark", ",;\t|")
def test_the_header_is_found_under_a_title_and_rows_keep_their_lines(mark):
    text = f'Week 3, group A\n\nNÚMERO{mark}Name\n"2,5"{mark}"Ana,\nM."\n{mark}\n3{mark} Bo {mark}'
    [table] = read_tables("a.csv", text.encode())
    header = table.find_header({"number": ["numero"]}, {"name": ["name"], "email": ["email"]})
    assert header.columns == {"number": 0, "name": 1}
    assert [(row.line, row.number(row.cell(0)), row.cell(1)) for row in header.rows] == [
        (4, 2.5, "Ana,\nM."),
        (7, 3, "Bo"),
    ]


def test_an_unclosed_quotation_mark_does_not_swallow_rows():
    assert "line 2" in refusal(read_tables, "a.csv", b'a,b\n1,"x\n2,y\n')


def test_a_workbooks_cells_read_as_they_are_shown():
    data = workbook([[], [0.3, 4.0, "a"]], lambda sheet: setattr(sheet["A2"], "style", "Percent"))
    [row] = read_tables("a.xlsx", data)[0].rows
    assert (row.line, row.cells) == (2, ("30%", "4", "a"))


def test_a_workbook_that_expands_hugely_is_refused():
    file = io.BytesIO(workbook([["a"]]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", b" " * (MAX_FILE_BYTES + 1))
    assert "20 MB unpacked" in refusal(read_tables, "a.xlsx", file.getvalue())


def test_a_damaged_workbook_is_refused():
    assert "cannot be opened" in refusal(read_tables, "a.xlsx", workbook([["a"]])[:500])


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    assert "20 MB" in refusal(read_file, tmp_path / "big")


def test_every_phrase_with_which_a_row_refuses_exists_and_is_given_its_values():
    calls = [
        node
        for path in Path(bot.library.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "refusal"
        if isinstance(node.args[0], ast.Constant) and isinstance(node.args[0].value, str)
    ]
    assert calls
    for call in calls:
        values = {keyword.arg: "" for keyword in call.keywords}
        refused = TableRow("a.csv", 7, ()).refusal(call.args[0].value, **values)
        assert "a.csv" in refused.explain(Translator())
