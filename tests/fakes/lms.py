"""Canvas's and Moodle's CSV importers, with the rules that decide who gets which grade.

Written from a reading of Canvas's gradebook, rubric and rubric assessment importers and its
upload page, and of Moodle's CSV grade import. They are as lenient as those: where the real one
guesses or stays silent, so does the fake.
"""

import csv
import io
import re
from dataclasses import dataclass, field

CANVAS_TOTALS = re.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)")


class ImportRefusedError(Exception):
    pass


@dataclass
class Item:
    """An assignment or grade item. Its grades are by the student's place in the course."""

    id: int
    title: str
    points: float
    grades: dict = field(default_factory=dict)


def read(data):
    """Canvas leaves the byte order mark on the first heading."""
    return list(csv.reader(io.StringIO(data.decode(), newline="")))


def as_canvas_reads(cell):
    """In whatever looks like a number, the last comma or point is the decimal point."""
    if re.fullmatch(r"-?[0-9.,]+%?", cell):
        *whole, last = re.split("[.,]", cell)
        return f"{''.join(whole)}.{last}" if whole else last
    return cell


class Canvas:
    def __init__(self, students, assignments):
        self.students, self.assignments = students, assignments
        self.asked_about = []
        """The names in rows that the teacher is asked to match."""
        self.rubric = {}

    def import_gradebook(self, data):
        header, *rows = [[as_canvas_reads(cell) for cell in row] for row in read(data)]
        if "Student" not in header[0] or header[1:5] != [
            "ID", "SIS User ID", "SIS Login ID", "Section",
        ]:  # fmt: skip
            raise ImportRefusedError("Invalid header row")
        points = next((row for row in rows if "Points Possible" in row[0]), None)
        columns = {
            header.index(each): each for each in header[5:] if not CANVAS_TOTALS.search(each)
        }
        items = {at: self._assignment(each, points and points[at]) for at, each in columns.items()}
        for row in rows:
            if row is points:
                continue
            if (student := self._student(*row[:4])) is None:
                self.asked_about.append(row[0])
                continue
            for at, item in items.items():
                item.grades[student] = float(row[at]) if row[at] else None

    def import_rubric(self, data):
        """Import a rubric, to be used for grading."""
        header, *rows = read(data)
        if not {"Rubric Name", "Criteria Name"} <= {*header}:
            raise ImportRefusedError("Missing 'Rubric Name' or 'Criteria Name'")
        names = [at for at, each in enumerate(header) if each == "Rating Name"]
        self.rubric = {
            row[header.index("Criteria Name")]: {
                row[at]: round(float(row[at + 2]), 2) for at in names if at < len(row)
            }
            for row in rows
        }

    def import_assessments(self, data, assignment):
        """The grade is the plain sum, and a criterion that is not found by name adds nothing."""
        header, *rows = read(data)
        assignment.points = round(sum(max(each.values()) for each in self.rubric.values()), 2)
        for student, cells in self._assessed(header, rows):
            points = [cells.get(f"{title} - Points") for title in self.rubric]
            assignment.grades[student] = round(sum(map(float, filter(None, points))), 4)

    def unknown_ratings(self, data):
        """Return the ratings that would get no points where a rubric hides them."""
        header, *rows = read(data)
        return [
            rating
            for _, cells in self._assessed(header, rows)
            for title, ratings in self.rubric.items()
            if (rating := cells[f"{title} - Rating"]) and rating not in ratings
        ]

    def _assessed(self, header, rows):
        ids = [each.canvas_id for each in self.students]
        for cells in (dict(zip(header, row, strict=True)) for row in rows):
            if cells.get("Student Id") not in ids:
                raise ImportRefusedError("Student not found")
            yield ids.index(cells["Student Id"]), cells

    def _assignment(self, heading, points):
        """Only a new assignment takes the file's points."""
        numbered = re.fullmatch(r"(.*)\s\((\d+)\)", heading)
        found = [each for each in self.assignments if numbered and each.id == int(numbered[2])]
        found += [each for each in self.assignments if each.title == heading]
        if not found:
            found = [Item(-len(self.assignments), heading, float(points or 0))]
            self.assignments += found
        return found[0]

    def _student(self, name, canvas_id, number, login):
        tried = {"canvas_id": canvas_id, "number": number, "login": login, "name": name}
        for column, value in tried.items():
            for place, student in enumerate(self.students):
                if value and getattr(student, column) == value:
                    return place
        return None


class Moodle:
    FIELDS = {"Email address": "email", "ID number": "number", "Username": "login"}

    def __init__(self, students, *, is_old):
        self.students, self.is_old = students, is_old

    def import_grades(self, data, identifier, column, item):
        """Import all of the rows or none. Nothing is scaled, and an empty cell clears a grade."""
        grades, student = {}, None
        for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")):
            # An old release does not look a blank up, and keeps the student of the row above.
            if row[identifier] or not self.is_old:
                student = self._student(self.FIELDS[identifier], row[identifier])
            if student is None or None in row:
                raise ImportRefusedError("No user, or more cells than headings")
            grades[student] = grade = float(row[column]) if row[column] else None
            if grade is not None and not 0 <= grade <= item.points:
                raise ImportRefusedError("The grade is out of range")
        item.grades |= grades

    def _student(self, column, value):
        found = [at for at, each in enumerate(self.students) if getattr(each, column) == value]
        if len(found) != 1:
            raise ImportRefusedError(f"No single user has the {column} {value!r}")
        return found[0]
