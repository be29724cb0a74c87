"""An assignment's column in Canvas or Moodle: its name there, and the points that it is worth."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.classroom.access import Caller, taught_assignment
from bot.errors import RefusalError
from bot.reports.spreadsheet import is_escaped
from bot.store.assignments import AssignmentRow, assignments_of

MAX_TITLE_CHARACTERS = 200
_MAX_POINTS = 10_000
# No third decimal, since “1,000” is a thousand to some and one to others.
_POINTS = re.compile(r"[0-9]{1,5}(?:[.,][0-9]{1,2})?")
_MISREAD_BY_CANVAS = re.compile(
    # It drops its own totals, and finds a column by the first heading with that text.
    r"(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade|Status)"
    r"|^(?:Student|ID|SIS User ID|SIS Login ID|Section)$"
    # It takes a number in brackets for an assignment's id, and rewrites what looks like a number.
    r"|\s\(\d+\)$|^-?[0-9.,]+%?$"
)


class Column(NamedTuple):
    """Where marks go in an LMS. Neither Canvas nor Moodle scales what it is given."""

    title: str
    points: float

    def scaled(self, mark: float) -> float:
        """Turn a mark out of 100 into this column's points."""
        return round(mark * self.points / 100, 4)


def column_of(assignment: AssignmentRow) -> Column | None:
    """Return an assignment's column, once a teacher has said what it is."""
    title, points = assignment.lms_title, assignment.lms_points
    return Column(title, points) if title and points else None


async def suggest_column(caller: Caller, assignment_id: str) -> Column:
    """Return the column that was set, or else one for the teacher to check."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    async with caller.database.read() as tx:
        return suggested_column(assignment, await assignments_of(tx, classroom.id))


def suggested_column(assignment: AssignmentRow, newest_first: Sequence[AssignmentRow]) -> Column:
    """Do that for one of a class's assignments. Those with one title are numbered."""
    namesakes = [each.id for each in reversed(newest_first) if each.title == assignment.title]
    place = namesakes.index(assignment.id)
    title = f"{assignment.title} {place + 1}" if place else assignment.title
    return column_of(assignment) or Column(title, 100)


async def set_column(caller: Caller, assignment_id: str, title: str, points: str) -> None:
    """Say what an assignment is called in the LMS, and what it is worth there."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    title, most = " ".join(title.split()), _read_points(points)
    if not title or _MISREAD_BY_CANVAS.search(title) or is_escaped(title):
        raise RefusalError("export.lms.misread", title=title)
    async with caller.database.write() as tx:
        for each in await assignments_of(tx, classroom.id):
            if each.id == assignment.id:
                each.lms_title, each.lms_points = title, most
            elif each.lms_title == title:
                # Canvas matches by title, so one's marks would overwrite the other's.
                raise RefusalError("export.lms.in_use", title=title)


def _read_points(typed: str) -> float:
    if _POINTS.fullmatch(typed) and 1 <= (points := float(typed.replace(",", "."))) <= _MAX_POINTS:
        return points
    raise RefusalError("export.lms.bad_points", limit=str(_MAX_POINTS))
