"""The file that Moodle's gradebook imports."""

from collections.abc import Sequence

from bot.classroom.gradebook.column import Column
from bot.classroom.gradebook.sheets import Rows, Submission, Table, add_column, passes
from bot.i18n import Translator
from bot.reports.phrases import mark_line, result_lines

# The email is first, because every Moodle account has one and an ID number is optional.
_IDENTIFIERS = {"Email address": "email", "ID number": "number", "Username": "login"}


def moodle_table(column: Column, final: Sequence[Submission], t: Translator) -> Table:
    """Lay out the marks of as many students as one identifier covers.

    At a blank identifier Moodle gives up or, in older releases, grades the student above.
    """
    in_range = [each for each in final if each.mark >= 0]
    covered = {
        heading: [each for each in in_range if getattr(each.student, field)]
        for heading, field in _IDENTIFIERS.items()
    }
    identifier = max(covered, key=lambda heading: len(covered[heading]))
    known, field = covered[identifier], _IDENTIFIERS[identifier]
    left_out = {
        "export.below_zero": [each for each in final if each.mark < 0],
        "export.no_moodle_id": [each for each in in_range if not getattr(each.student, field)],
    }
    return Table("moodle", lambda: _rows(column, known, t), known, left_out, identifier)


def _rows(column: Column, known: Sequence[Submission], t: Translator) -> Rows:
    full = {h: f for h, f in _IDENTIFIERS.items() if all(getattr(e.student, f) for e in known)}
    rows: Rows = [["Full name", *full, f"Assignment: {column.title}", f"Feedback: {column.title}"]]
    for who, attempt, mark in known:
        feedback = " ".join([mark_line(attempt.marking, t), *result_lines(attempt.marking, t)])
        ids = [getattr(who, each) for each in full.values()]
        rows.append([who.name, *ids, column.scaled(mark), feedback])
    if passed := passes(known):
        add_column(rows, [f"Assignment: {t('export.column.passed', title=column.title)}", *passed])
    return rows
