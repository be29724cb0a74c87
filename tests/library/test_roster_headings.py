"""Rosters as LMSs and registries write them: each heading is understood by its words."""

import random
import unicodedata

import pytest

from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.roster import Enrolment, read_roster
from bot.reports.spreadsheet import spreadsheet

NAME, EMAIL = "Núñez, Ana", "ana@x.edu"
ANA = Enrolment(NAME, "00123", EMAIL)
WITH_LOGIN = Enrolment(NAME, "00123", EMAIL, "anunez")
BY_EMAIL = Enrolment(NAME, email=EMAIL)


def read(text):
    return read_roster("roster.csv", text.encode())


def notes(roster, language="en"):
    return [each.explain(Translator(language)) for each in roster.notes]


LISTS = {
    "brightspace": (
        "OrgDefinedId,Username,Last Name,First Name,Email,Quiz Points Grade <Numeric MaxPoints:9>,"
        "End-of-Line Indicator\n#00123,#anunez,Núñez,Ana,ana@x.edu,8,#\n"
        "#,#demo,ZZStudent,ZZDemo,,,#",
        WITH_LOGIN,
    ),
    "brightspace, one name": (
        "Org Defined ID,Last Name,First Name\n#7,_,ANA",
        Enrolment("ANA", "7"),
    ),
    "classroom": (
        "Last Name,First Name,Email Address,Essay\nDate,,,4 May\nPoints,,,100\n"
        "Class average,,,80\nNúñez,Ana,ana@x.edu,80",
        BY_EMAIL,
    ),
    "classroom in Spanish": (
        "Apellidos,Nombre,Dirección de correo electrónico,Ensayo\nFecha,,,4 may\nPuntos,,,100\n"
        "Núñez,Ana,ana@x.edu,80",
        BY_EMAIL,
    ),
    "moodle in Spanish": (
        "Nombre,Apellido(s),Nombre de usuario,Número de ID,Institución,Dirección Email\n"
        "Ana,Núñez,anunez,00123,UX,ana@x.edu",
        WITH_LOGIN,
    ),
    "moodle's worksheet": (
        'Identificador,Nombre completo,Dirección de correo\nParticipante 81,"Núñez, Ana",ana@x.edu',
        BY_EMAIL,
    ),
    "canvas in Spanish": (
        "Estudiante;ID;ID de usuario de SIS;ID de inicio de sesión de SIS;Sección\n"
        "Puntos posibles;;;;\nNúñez, Ana;501;00123;anunez;B\nde prueba, Estudiante;9;;0b1c;B",
        Enrolment(NAME, "00123", "", "anunez", "501", "B"),
    ),
    "canvas with split names": (
        "LastName,FirstName,ID,SIS Login ID,Integration ID\nNúñez,Ana,501,anunez,77",
        Enrolment(NAME, login="anunez", canvas_id="501"),
    ),
    "a title that looks like a header": (
        'Name:,Biology,Code:,BIO1\nName,UCL ID,University Email\n"Núñez, Ana",="00123",ana@x.edu',
        ANA,
    ),
    "two given names": (
        "No.,Documento,Primer nombre,Segundo nombre,Paterno,Materno\n1,00123,Ana,Luz,Núñez,Paz",
        Enrolment("Núñez Paz, Ana Luz", "00123"),
    ),
    "short forms": (
        "Nombre,Apellido P,Ap. Mat.,D.N.I.\nAna,Núñez,Paz,9Z",
        Enrolment("Núñez Paz, Ana", "9Z"),
    ),
    "subjects that look like short forms": (
        'Name,AP,Mat,Email\n"Núñez, Ana",yes,7,ana@x.edu',
        BY_EMAIL,
    ),
    "given names in full": ("Apellidos,Nombres completos,Correo\nNúñez,Ana,ana@x.edu", BY_EMAIL),
    "a school's name, and a stranger's": (
        'Name,DOS Email,X Email\n"Núñez, Ana",eva@x.edu,ana@x.edu',
        BY_EMAIL,
    ),
    "an id in thousands": ('Name,ID\nAna,"20,411"', Enrolment("Ana", "20411")),
    "a second name": ("First name,Second name,Email\nAna,Núñez,ana@x.edu", BY_EMAIL),
    "a name that is the surname": ("Name,First name,Email\nNúñez,Ana,ana@x.edu", BY_EMAIL),
    "a name that is whole": ('Name,Surname,Email\n"Núñez, Ana",Núñez,ana@x.edu', BY_EMAIL),
    "a student that is a number": (
        'Alumno,Apellidos y nombre,Correo\n00123,"Núñez, Ana",\u200eana@x.edu',
        ANA,
    ),
    "the school's id and email": (
        'DNI,Personal email,Name,NIA,Email,Correo institucional\n9Z,a@b.c,"Núñez, Ana",00123,'
        "d@e.f,ana@x.edu",
        ANA,
    ),
    "the filled column": ('Name,ID number,ID,Email\n"Núñez, Ana",,00123,ana@x.edu', ANA),
    "a parent's columns first": (
        'Parent,,Student,\nName,Email,Name,Email\nEva,eva@x.org,"Núñez, Ana",ana@x.edu',
        BY_EMAIL,
    ),
    "a contact": (
        'Name,ID,Contact name,Contact email\n"Núñez, Ana",00123,Eva,eva@x.org',
        Enrolment(NAME, "00123"),
    ),
}


@pytest.mark.parametrize(("text", "student"), LISTS.values(), ids=LISTS)
def test_a_list_gives_its_student_and_no_false_alarm(text, student):
    roster = read(text)
    assert roster.students == (student,)
    assert {each.key for each in roster.notes} <= {"roster.file.unused"}


@pytest.mark.parametrize(
    "header",
    [
        ["Last Name", "First Name", "Username", "Student ID", "Last Access"],
        ["Apellidos", "Nombre", "Nombre de usuario", "ID de alumno", "Último acceso"],
    ],
)
def test_blackboards_download_is_text_named_xls(header):
    rows = [header, ["Núñez", "Ana", "anunez", "00123", ""], ["T", "T", "t_previewuser", "", ""]]
    text = "".join("\t".join(f'"{cell}"' for cell in row) + "\r\n" for row in rows)
    roster = read_roster("gc_BIO1_fullgc.xls", text.encode("utf-16"))
    assert roster.students == (Enrolment(NAME, "00123", login="anunez"),)


@pytest.mark.parametrize("heading", ["#", "Nº", "No.", "ID", "Nº alumno", "Roll No", "Nº de lista"])
def test_row_numbers_are_nobodys_id(heading):
    roster = read(f"{heading},Name,Email\n2,Ana,a@x.edu\n1,Ben,b@x.edu\n3,Cy,c@x.edu")
    assert [each.number for each in roster.students] == ["", "", ""]
    assert notes(roster) == [f"Columns not used (1): {heading}"]


def test_a_bare_number_or_code_is_an_id_only_where_it_looks_like_one():
    text = "Código,No.,Name\nBIO1,20411,Ana\nBIO1,20587,Ben"
    assert [each.number for each in read(text).students] == ["20411", "20587"]


@pytest.mark.parametrize("text", ["No.,Name\n1,Ana\n2,Ben", "Name,Parent email\nAna,eva@x.org"])
def test_a_list_with_no_id_of_the_students_own_is_refused(text):
    with pytest.raises(RefusalError) as refusal:
        read(text)
    assert refusal.value.key in ("roster.file.nobody", "roster.file.no_header")


def test_rivals_that_nothing_tells_apart_are_named_in_either_language():
    roster = read("Name,Email,Correo,Age\nAna,a@x.edu,ana@y.org,20")
    assert roster.students[0].email == "a@x.edu"
    assert "“Email” and “Correo”" in notes(roster)[0]
    assert notes(roster, "es")[1] == "Columnas que no he usado (2): Correo, Age"


def test_a_row_in_two_unicode_forms_is_one_student():
    row = "José Núñez,josé@x.edu\n"
    roster = read("Name,Email\n" + unicodedata.normalize("NFD", row) + row)
    assert roster.students == (Enrolment("José Núñez", email="josé@x.edu"),)


ENGLISH = {
    "first": ["first name", "given name", "forename", "legal first name"],
    "last": ["last name", "family name", "surname", "surname 1", "first surname"],
    "second": ["second surname", "surname 2", "second last name"],
    "number": ["id", "id number", "number", "registration no", "matriculation number"],
    "email": ["email", "e mail address", "university email"],
}
SPANISH = {
    "first": ["nombre", "nombres", "nombre de pila"],
    "last": ["primer apellido", "apellido paterno", "apellido 1", "1er apellido", "ap paterno"],
    "second": ["segundo apellido", "apellido materno", "apellido 2", "2º apellido", "2do apellido"],
    "number": ["id", "matrícula", "nº id", "código", "número de expediente", "nº de control"],
    "email": ["correo", "correo electrónico", "dirección de correo", "correo institucional"],
}
CELLS = {"first": "Ana", "last": "Núñez", "second": "Paz", "number": "00123", "email": EMAIL}
LANGUAGES = [
    (
        ENGLISH,
        ["{}", "student {}", "pupil {}"],
        "{who} {what}",
        "parent tutor teacher coach dean principal",
    ),
    (SPANISH, ["{}", "{} alumno", "{} del estudiante"], "{what} del {who}", "padre tutor curso"),
]
STYLES = [
    str.title,
    str.upper,
    lambda words: words.replace(" ", "_"),
    lambda words: words.replace(" ", "."),
    lambda words: words.title().replace(" ", ""),
    lambda words: words.replace(" ", "").replace("email", "e-mail"),
    lambda words: unicodedata.normalize("NFD", f" {words}: "),
]


def test_the_students_columns_are_found_in_any_style_and_order_and_the_rest_are_named():
    for seed in range(200):
        dice = random.Random(seed)
        spellings, forms, theirs, people = dice.choice(LANGUAGES)
        form, style = dice.choice(forms), dice.choice(STYLES)
        own = [(style(form.format(dice.choice(spellings[e]))), CELLS[e]) for e in CELLS]
        others = [
            (style(dice.choice(forms).format(theirs.format(who=who, what=what))), "eva@x.org")
            for who in people.split()
            for what in [dice.choice(spellings[dice.choice([*CELLS])])]
        ]
        columns = dice.sample(own + others, len(own + others))
        roster = read_roster("r.csv", spreadsheet(zip(*columns, strict=True)))
        assert roster.students == (Enrolment("Núñez Paz, Ana", "00123", EMAIL),), columns
        [note] = roster.notes
        assert note.values["names"] == ", ".join(e[0].strip() for e in columns if e in others)
