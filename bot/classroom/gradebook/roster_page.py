"""Looking through a roster, and finding who could hold one of its rows."""

from collections import Counter
from typing import NamedTuple

from bot.chat.events import Actor
from bot.classroom.access import Caller, students_of, taught_class
from bot.classroom.gradebook.roster import RosterEntry, class_roster, entries_of
from bot.classroom.paging import page_of
from bot.classroom.term.students import students_in
from bot.entities import Classroom
from bot.errors import RefusalError
from bot.library.words import as_key, fold

PAGE_SIZE = 50


class RosterPage(NamedTuple):
    """Some of a roster's rows, those that nobody holds first."""

    classroom: Classroom
    rows: tuple[RosterEntry, ...]
    page: int
    pages: int
    size: int
    matched: int


class RowToMatch(NamedTuple):
    """A row, and the students who could be given it, by name."""

    classroom: Classroom
    row: RosterEntry
    unmatched: tuple[Actor, ...]
    matched: tuple[Actor, ...]
    namesakes: frozenset[str]
    """The ids of those whom a name does not tell apart."""


async def roster_page(caller: Caller, class_id: str, search: str, page: int) -> RosterPage:
    """Return a page of the rows that fit a search."""
    classroom, roster = await class_roster(caller, class_id)
    found = [each for each in roster if not search or each.fits(search)]
    found.sort(key=lambda each: each.student_id is not None)
    rows, page, pages = page_of(found, page, PAGE_SIZE)
    matched = sum(each.student_id is not None for each in roster)
    return RosterPage(classroom, rows, page, pages, len(roster), matched)


async def row_to_match(caller: Caller, class_id: str, typed: str) -> RowToMatch:
    """Return the row with this id or email, and the class's students."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.read() as tx:
        roster = await entries_of(tx, classroom.id)
    if (row := next((each for each in roster if as_key(typed) in each.keys), None)) is None:
        raise RefusalError("roster.no_such_row", typed=typed)
    try:
        students = await students_of(caller, classroom)
    except RefusalError:
        # Discord lists members only with an intent that is optional.
        students = [Actor(e.id, e.chat_name) for e in await students_in(caller, classroom) if e.id]
    students.sort(key=lambda each: fold(each.name))
    held = {each.student_id for each in roster}
    unmatched = tuple(each for each in students if each.id not in held)
    matched = tuple(each for each in students if each.id in held)
    uses = Counter(each.name for each in students)
    namesakes = frozenset(each.id for each in students if uses[each.name] > 1)
    return RowToMatch(classroom.frozen(), row, unmatched, matched, namesakes)
