import io

import pytest
from openpyxl import Workbook

from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.roster import Enrolment, read_roster
from tests.library.files import sheets

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (78)
,,,,,Manual Posting
    Points Possible,,,,,10
"Núñez, Ana",501,00123,ana@example.edu,CIS 545,9
"Student, Test",999,,0b1c2d,CIS 545,
"""
ANA = Enrolment("Núñez, Ana", "00123", "ana@example.edu")


def read(text):
    return read_roster("roster.csv", text.encode())


def test_canvas_own_id_is_kept_apart_and_claims_nothing():
    [ana] = read(CANVAS).students
    assert ana == Enrolment("Núñez, Ana", "00123", ANA.email, ANA.email, "501", "CIS 545")
    assert ana.keys == {"00123", "ana@example.edu"}


def test_canvas_own_id_claims_a_row_that_has_no_other():
    [ana] = read("Student,ID,Section,Quiz\nPoints Possible,,,10\nAna,501.0,A,9").students
    assert (ana.canvas_id, ana.number, ana.keys) == ("501", "", {"501"})


@pytest.mark.parametrize(
    "text",
    [
        '"First name","Last name","ID number",Institution,"Email address"\n'
        "Ana,Núñez,00123,,ana@example.edu",
        "Nombre;Apellido(s);Número de ID;Dirección de correo\nAna;Núñez;00123;ana@example.edu",
        'Spring term\n\nEMAIL,NAME,ID\n\nana@example.edu,"Núñez, Ana",\'00123\n',
    ],
)
def test_moodle_exports_and_plain_lists_give_the_same_student(text):
    assert read(text).students == (ANA,)


def test_a_workbook_keeps_zeros_that_are_only_in_the_cells_format():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Name", "Student ID", "Email"])
    book.active.append([ANA.name, 123, ANA.email])
    book.active["B2"].number_format = "00000"
    book.save(file)
    assert read_roster("roster.xlsx", file.getvalue()).students == (ANA,)


def test_repeats_and_rows_without_an_id_are_named_and_namesakes_are_kept():
    roster = read("Name,ID,Section\nAna,1,A\nAna,1,B\nBen,-,A\nAna,2,A")
    assert [each.number for each in roster.students] == ["1", "2"]
    assert [each.explain(Translator()) for each in roster.notes] == [
        "Line 4 is left out: Ben has no id or email.",
        "Line 3 repeats Ana from line 2, who is listed once.",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,Email\nAna,a@x.edu\nBen,A@X.edu", "a@x.edu: Ana (2), Ben (3)"),
        ("Name,ID\nAna,2.02401E+11", "line 2: a spreadsheet has rounded"),
        ("Name,ID\nAna,=1+1", "line 2: “=1+1” cannot be an id"),
        ("Name,ID\nNúñez,Ana,123", "line 2: the row has more cells"),
        ("Name,Mark\nAna,3", "It needs a header row"),
        ("Name,ID\nAna,", "no student with an id"),
        ("Name,ID\n" + "Ana,1\n" * 5_001, "more than 5,000 rows"),
    ],
    ids=lambda each: each[:25],
)
def test_a_doubtful_file_is_refused_with_its_cause(text, words):
    with pytest.raises(RefusalError) as refusal:
        read(text)
    assert words in refusal.value.explain(Translator())


def test_a_list_on_another_sheet_is_named():
    data = sheets(Monday=[["Name", "ID"], ["Ana", 1]], Friday=[["Name", "ID"], ["Bo", 2]])
    roster = read_roster("roster.xlsx", data)
    assert roster.students == (Enrolment("Ana", "1"),)
    assert "“Friday” was left out" in roster.notes[0].explain(Translator())
