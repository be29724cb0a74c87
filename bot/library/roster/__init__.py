"""A roster from an LMS's export, a registry's list or a plain one."""

import re
import unicodedata
from dataclasses import astuple, dataclass, replace

from bot.errors import RefusalError
from bot.library.headings import unused_headings
from bot.library.problems import Note
from bot.library.roster.columns import POINTS_ROW, choose_columns, find_header
from bot.library.tables import TableRow, read_tables
from bot.library.words import as_key, excerpt, fold, vocabulary

MAX_STUDENTS = 5_000
MAX_CELL_CHARACTERS = 254
"""The longest email address."""

# Google Classroom and Canvas put these under the header, in the column of names.
_LABELS = POINTS_ROW | vocabulary(
    "date, due date, points, class average, fecha, puntos, media de la clase, promedio de la clase"
)
# The students whom Canvas and Brightspace make up for a teacher's preview.
_TEST_STUDENTS = [
    set(name.split())
    for name in ("test student", "estudiante de prueba", "alumno de prueba", "zzdemo zzstudent")
]
_NO_VALUE = ("n/a", "#n/a", "#ref!", "#value!", "null")
# An apostrophe, ="…" and Brightspace's # each make a spreadsheet keep leading zeros.
_KEPT_AS_TEXT = re.compile(r"['#](.*)|=\"(.*)\"")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_WHOLE_WITH_POINT = re.compile(r"(\d+)[.,]0")
# Points stay, since some national ids are written with them.
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)
# What a spreadsheet would run has to be escaped on export, and would then match nobody.
_RUNNABLE = re.compile(r"""^["\s]*[=+\-@＝＋－＠]|;""")
_MOST_NAMED = 10
_MOST_COLUMNS_NAMED = 25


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


def read_roster(name: str, data: bytes) -> Roster:
    """Read a CSV or xlsx file. An id that two people share refuses the whole file."""
    lists = [(each, header) for each in read_tables(name, data) if (header := find_header(each))]
    if not lists:
        raise RefusalError("roster.file.no_header", name=name)
    (table, header), *others = lists
    if len(header.rows) > MAX_STUDENTS:
        raise RefusalError("roster.file.too_long", name=name, limit=MAX_STUDENTS)
    columns, notes = choose_columns(table, header)
    students: dict[int, Enrolment] = {}
    notes += _unused(header.row, columns)
    notes += [Note("roster.file.other_sheet", sheet=excerpt(each.sheet)) for each, _ in others]
    for row in header.rows:
        row.check_width(len(header.row.cells))
        student = _enrolment(row, columns)
        if _is_nobody(student):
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


def _unused(header: TableRow, columns: dict[str, int]) -> list[Note]:
    names = unused_headings(header, columns.values())
    shown = ", ".join(names[:_MOST_COLUMNS_NAMED]) + ("…" if names[_MOST_COLUMNS_NAMED:] else "")
    return [Note("roster.file.unused", count=len(names), names=shown)] if names else []


def _is_nobody(student: Enrolment) -> bool:
    name = fold(student.name)
    return (
        (name in _LABELS and not student.keys)
        or set(name.split()) in _TEST_STUDENTS
        or student.login.endswith("_previewuser")  # Blackboard's.
    )


def _enrolment(row: TableRow, columns: dict[str, int]) -> Enrolment:
    def cell(column: str) -> str:
        text = row.cell(columns.get(column))
        if len(text) > MAX_CELL_CHARACTERS:
            raise row.refusal("roster.file.long_cell", limit=MAX_CELL_CHARACTERS)
        return unicodedata.normalize("NFC", " ".join(text.split()))

    def names(*fields: str) -> str:
        # Someone with one name has a dash, a dot or an underscore for the other.
        return " ".join(name for name in map(cell, fields) if fold(name))

    parts = names("last", "second_last"), names("first", "second_first")
    student = Enrolment(
        cell("whole") or ", ".join(filter(None, parts)),
        section=cell("section"),
        **{key: _identifier(row, cell(key)) for key in ("number", "email", "login", "canvas_id")},
    )
    return replace(student, email=student.email or (student.login if "@" in student.login else ""))


def _identifier(row: TableRow, cell: str) -> str:
    value = _INVISIBLE.sub("", cell).strip()
    if value.casefold() in _NO_VALUE:
        return ""
    if kept := _KEPT_AS_TEXT.fullmatch(value):
        value = (kept[1] or kept[2] or "").strip()
    if whole := _WHOLE_WITH_POINT.fullmatch(value):
        return whole[1]
    if _IN_THOUSANDS.fullmatch(value):
        return value.replace(",", "")
    if _ROUNDED.fullmatch(value):
        raise row.refusal("roster.file.rounded", value=value)
    if not re.search(r"\w", value):
        return ""
    if _RUNNABLE.search(value):
        raise row.refusal("roster.file.formula", value=value)
    return value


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
