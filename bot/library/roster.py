"""A roster from a Canvas gradebook export, a Moodle export or a plain list."""

import re
import unicodedata
from dataclasses import astuple, dataclass, replace

from bot.errors import RefusalError
from bot.library.problems import Note
from bot.library.tables import Header, Table, TableRow, read_tables
from bot.library.words import excerpt, fold, vocabulary

MAX_STUDENTS = 5_000
MAX_CELL_CHARACTERS = 254
"""The longest email address."""

_HEADINGS = {
    "name": "full name, student name, student, name, nombre completo, nombre y apellidos,"
    " apellidos y nombre, estudiante, alumno, alumna, nombre",
    "first": "first name, firstname, given name, forename, first, nombre, nombres, nombre s, name",
    "last": "last name, lastname, surname, family name, last, apellidos, apellido s, apellido,"
    " primer apellido",
    "sis": "sis user id, id de usuario de sis",
    "number": "id number, idnumber, student id, studentid, student number, student no,"
    " número de id, id de estudiante, número de estudiante, matrícula, id",
    "email": "email address, email, e-mail, e-mail address, student email, mail,"
    " dirección de correo, correo electrónico, dirección email, correo",
    "login": "sis login id, username, login, nombre de usuario",
    "section": "section, sección",
}
_POINTS_ROW = vocabulary("points possible, puntos posibles")
_NOT_STUDENTS = _POINTS_ROW | vocabulary("student test, test student")
_WHOLE_WITH_POINT = re.compile(r"(\d+)[.,]0")
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)
# What a spreadsheet would run has to be escaped on export, and would then match nobody.
_RUNNABLE = re.compile(r"""^["\s]*[=+\-@＝＋－＠]|;""")
_MOST_NAMED = 10


@dataclass(frozen=True)
class Enrolment:
    """One student as the school knows them. Ids are text, so they keep their leading zeros."""

    name: str
    number: str = ""
    email: str = ""
    login: str = ""
    canvas_id: str = ""
    section: str = ""

    @property
    def known_by(self) -> str:
        """Return the id that a teacher would look the student up by."""
        return self.number or self.email or self.login or self.canvas_id

    @property
    def label(self) -> str:
        """Name the row so that namesakes differ."""
        return f"{self.name} ({self.known_by})".strip() if self.known_by else self.name

    @property
    def keys(self) -> frozenset[str]:
        """Return what the row can be claimed by. Canvas's own id is a last resort."""
        known = [each for each in (self.number, self.email, self.login) if each]
        return frozenset(map(as_key, known or [self.canvas_id])) - {""}


@dataclass(frozen=True)
class Roster:
    """The students of a file, and what the teacher should know of its reading."""

    students: tuple[Enrolment, ...]
    notes: tuple[Note, ...]


def as_key(typed: str) -> str:
    """Reduce an id or an email address to the form in which two are compared."""
    return "".join(unicodedata.normalize("NFKC", typed).casefold().split())


def read_roster(name: str, data: bytes) -> Roster:
    """Read a CSV or xlsx file. An id that two people share refuses the whole file."""
    lists = [(each, header) for each in read_tables(name, data) if (header := _find_header(each))]
    if not lists:
        raise RefusalError("roster.file.no_header", name=name)
    (_, header), *others = lists
    if len(header.rows) > MAX_STUDENTS:
        raise RefusalError("roster.file.too_long", name=name, limit=MAX_STUDENTS)
    columns = _columns(header)
    students: dict[int, Enrolment] = {}
    notes = [Note("roster.file.other_sheet", sheet=excerpt(each.sheet)) for each, _ in others]
    for row in header.rows:
        row.check_width(len(header.row.cells))
        student = _enrolment(row, columns)
        if fold(student.name) in _NOT_STUDENTS:
            continue
        if student.keys:
            students[row.line] = student
        elif student.name:
            notes.append(Note("roster.file.no_id", line=row.line, student=excerpt(student.name)))
    if not students:
        raise RefusalError("roster.file.nobody", name=name)
    distinct, repeats = _without_repeats(students)
    _check_ids_differ(name, distinct)
    return Roster(tuple(distinct.values()), (*notes, *repeats))


def _find_header(table: Table) -> Header | None:
    spellings = {column: words.split(", ") for column, words in _HEADINGS.items()}
    candidates = (
        table.find_header({who: spellings[who], key: spellings[key]}, spellings)
        for who in ("name", "last")
        for key in ("number", "email", "sis", "login")
    )
    return next(filter(None, candidates), None)


def _columns(header: Header) -> dict[str, int]:
    columns = dict(header.columns)
    headings = [fold(cell) for cell in header.row.cells]
    has_points = any(fold(row.cell(0)) in _POINTS_ROW for row in header.rows)
    # In Canvas's export, “ID” is Canvas's own number and not the one on the student's card.
    if "id" in headings and (has_points or "sis" in columns or "sis login id" in headings):
        columns["canvas_id"] = headings.index("id")
        columns.pop("number")
    if "sis" in columns:
        columns["number"] = columns.pop("sis")
    if "last" not in columns:
        columns.setdefault("name", columns.get("first", 0))
    elif "first" in columns or "name" not in columns:
        columns.pop("name", None)
    return columns


def _enrolment(row: TableRow, columns: dict[str, int]) -> Enrolment:
    def cell(column: str) -> str:
        text = row.cell(columns.get(column))
        if len(text) > MAX_CELL_CHARACTERS:
            raise row.refusal("roster.file.long_cell", limit=MAX_CELL_CHARACTERS)
        return unicodedata.normalize("NFC", " ".join(text.split()))

    def identifier(column: str) -> str:
        # An apostrophe is how people make a spreadsheet keep leading zeros.
        value = cell(column).removeprefix("'")
        if whole := _WHOLE_WITH_POINT.fullmatch(value):
            return whole[1]
        if _ROUNDED.fullmatch(value):
            raise row.refusal("roster.file.rounded", value=value)
        if not re.search(r"\w", value) or value.casefold() in ("n/a", "#n/a"):
            return ""
        if _RUNNABLE.search(value):
            raise row.refusal("roster.file.formula", value=value)
        return value

    student = Enrolment(
        cell("name") or ", ".join(filter(None, [cell("last"), cell("first")])),
        section=cell("section"),
        **{column: identifier(column) for column in ("number", "email", "login", "canvas_id")},
    )
    return replace(student, email=student.email or (student.login if "@" in student.login else ""))


def _without_repeats(students: dict[int, Enrolment]) -> tuple[dict[int, Enrolment], list[Note]]:
    first_lines: dict[tuple[str, ...], int] = {}
    notes = []
    for line, student in students.items():
        # Someone in two sections is listed twice.
        identity = tuple(map(as_key, astuple(replace(student, section=""))))
        if (first := first_lines.setdefault(identity, line)) != line:
            who = excerpt(student.name)
            notes.append(Note("roster.file.repeat", line=line, first=first, student=who))
    return {line: students[line] for line in first_lines.values()}, notes


def _check_ids_differ(name: str, students: dict[int, Enrolment]) -> None:
    holders: dict[tuple[str, str], list[str]] = {}
    for line, student in students.items():
        ids = [("", key) for key in sorted(student.keys)]
        if student.canvas_id and student.keys != {as_key(student.canvas_id)}:
            ids.append(("canvas", student.canvas_id))
        for each in ids:
            holders.setdefault(each, []).append(f"{excerpt(student.name)} ({line})")
    shared = [
        f"{key}: {', '.join(who[:_MOST_NAMED])}" for (_, key), who in holders.items() if who[1:]
    ]
    if shared:
        raise RefusalError(
            "roster.file.shared", name=name, count=len(shared), ids="\n".join(shared[:_MOST_NAMED])
        )
