"""The term as a spreadsheet."""

import asyncio

from bot.classroom.access import Caller
from bot.classroom.term.table import Line, Term, class_term
from bot.i18n import Translator
from bot.library.roster import Enrolment
from bot.reports.spreadsheet import Cell, spreadsheet

_ABOUT = ("name", "number", "email", "chat_name")
_COUNTS = ("marked", "zero", "waiting", "not_due", "excused", "failed")


async def export_term(caller: Caller, class_id: str, search: str = "", group: str = "") -> bytes:
    """Write a row for each student who fits a search and a group."""
    term = await class_term(caller, class_id, search, group, page=None)
    return await asyncio.to_thread(_sheet, term, caller.t)


def _sheet(term: Term, t: Translator) -> bytes:
    header: list[Cell] = [t(f"export.column.{each}") for each in _ABOUT]
    header += [t("term.group.label"), t("term.column.match"), t("term.mark")]
    header += [t(f"term.column.{each}") for each in _COUNTS]
    for assignment, weight, _ in term.assignments:
        title, due = assignment.title, t.day(assignment.due_at, term.classroom.time_zone)
        header.append(t("term.column.assignment", title=title, due=due, weight=weight))
        header.append(t("term.column.status", title=title, due=due))
    return spreadsheet([header, *(_row(each, t) for each in term.lines)])


def _row(line: Line, t: Translator) -> list[Cell]:
    student, total = line.student, line.total
    # Marks never stand beside a school's id that may be somebody else's.
    known = (None if student.id and student.doubt else student.row) or Enrolment("")
    row: list[Cell] = [known.name, known.number, known.email]
    row += [student.chat_name or student.id, student.group]
    row += [student.doubt and t(f"export.{student.doubt}"), total.mark]
    row += [getattr(total, each) if student.id else None for each in _COUNTS]
    for entry in line.entries:
        status = t(f"term.standing.{entry.standing}")
        if entry.has_failed and entry.counts_as == "marked":
            status += f" ({t('report.result.fail')})"
        row += [{"marked": entry.mark, "zero": 0}.get(entry.counts_as), status]
    return row
