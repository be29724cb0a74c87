from pathlib import Path

import pytest

from tests.cli.grading_desk import TYPED, Desk
from tests.journeys.authoring import GRID
from tests.library.files import docx


@pytest.fixture
def desk(tmp_path, monkeypatch, capsys):
    return Desk(tmp_path, monkeypatch, capsys)


def test_a_rubric_in_word_grades_a_folder_of_documents_and_none_is_passed_over(desk):
    rows = [line.split(",") for line in GRID.splitlines()[1:]]
    Path("grid.docx").write_bytes(docx("Difficult news", rows))
    assert "saywell import grid.docx" in desk.run("grade", "talk.txt", "--rubric", "grid.docx")[2]
    assert desk.run("import", "grid.docx", "--yes")[0] == 0
    Path("class").mkdir()
    Path("class/ana.docx").write_bytes(docx(*TYPED.splitlines()))
    Path("class/~$ana.docx").write_bytes(b"Word's lock")
    Path("class/ben.rtf").write_bytes(b"{\\rtf1 Student: Hello.}")
    desk.run("grade", "class", "--rubric", "difficult-news")
    header, ana, ben = Path("class-grades.csv").read_text("utf-8-sig").splitlines()
    assert "gives-a-warning" in header.lower().replace(" ", "-")
    assert ana.startswith("ana.docx,ana,")
    assert "export it as Word" in ben
