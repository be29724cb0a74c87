"""An assignment's grades as spreadsheets: one for people, and those that Canvas and Moodle read."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.i18n import Translator
from bot.library.roster import Enrolment
from bot.reports.cohorts import Attempt, StudentResult, cohorts
from bot.reports.phrases import mark_line, result_lines, sign
from bot.reports.results import Result
from bot.reports.spreadsheet import Cell
from grading.marks import no_points

Rows = list[list[Cell]]

_ABOUT = ("name", "number", "email", "chat_name", "status", "attempts", "mark", "result", "blanks")
_SOURCE = ("session", "rubric", "grader", "model")


class Submission(NamedTuple):
    """What can be handed in to an LMS: a final mark whose student has claimed a row."""

    student: Enrolment
    attempt: Attempt


def plain_rows(
    students: Sequence[StudentResult], claims: Mapping[str, Enrolment], t: Translator
) -> Rows:
    """Give a row to everyone who has begun, whatever their status, with scores and quotes."""
    counted = {each.student_id: each.unsettled or each.representative for each in students}
    rubrics = {each.pins.rubric: each.rubric for each in counted.values() if each}
    header: list[Cell] = [t(f"export.column.{each}") for each in (*_ABOUT, *_SOURCE)]
    for pin, rubric in rubrics.items():
        for criterion in rubric.criteria:
            title = f"{criterion.title} [{pin}]" if len(rubrics) > 1 else criterion.title
            header += [title, t("export.column.quotes", title=title)]
    rows = [header]
    for student in students:
        known, attempt = claims.get(student.student_id, Enrolment("")), counted[student.student_id]
        status = t(f"assignment.status.{student.status}")
        row: list[Cell] = [known.name, known.number, known.email, student.name, status]
        row.append(len(student.attempts))
        if attempt:
            marking = attempt.marking
            result = marking.result and t(f"report.result.{marking.result}")
            is_theirs = attempt.counts and not student.awaits_another
            row += [_mark(attempt), result] if is_theirs else [None, None]
            row += [len(marking.blanks), attempt.session.id]
            row += attempt.pins
            for pin, rubric in rubrics.items():
                if pin != attempt.pins.rubric:
                    row += [None, None] * len(rubric.criteria)
                    continue
                for each in attempt.results:
                    row += [_score_or_settlement(each, t), _comment(each, t)]
        rows.append(row + [None] * (len(header) - len(row)))
    return rows


def canvas_rows(column: str, final: Sequence[Submission], t: Translator) -> Rows:
    """Lay out Canvas's gradebook import, whose columns have a fixed order."""
    rows: Rows = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", column],
        ["    Points Possible", None, None, None, None, 100],
    ]
    for who, attempt in final:
        ids = [who.canvas_id, who.number, who.login or who.email]
        rows.append([who.name, *ids, who.section, _mark(attempt)])
    if passes := _passes(final):
        _add_column(rows, [t("export.column.passed", title=column), 1, *passes])
    return rows


def canvas_rubric_sheets(final: Sequence[Submission], t: Translator) -> Iterator[Rows]:
    """Lay out Canvas's rubric assessment import, once for each version of the rubric."""
    final = [each for each in final if each.student.canvas_id]
    for pin in dict.fromkeys(each.rubric for each in cohorts(each.attempt for each in final)):
        alike = [each for each in final if each.attempt.pins.rubric == pin]
        # Canvas finds “Student Id” by name, and would not behind the file's byte order mark.
        rows: Rows = [["Student Name", "Student Id"]]
        for criterion in alike[0].attempt.rubric.criteria:
            rows[0] += [f"{criterion.title} - {part}" for part in ("Rating", "Points", "Comments")]
        for who, attempt in alike:
            rows.append([who.name, who.canvas_id])
            for result in attempt.results:
                rows[-1] += [result.descriptor, _points(result), _comment(result, t)]
        yield rows


def moodle_rows(column: str, final: Sequence[Submission], t: Translator) -> Rows:
    """Lay out Moodle's gradebook import, where the teacher maps the columns."""
    identity = ("Full name", "ID number", "Email address", "Username")
    rows: Rows = [[*identity, f"Assignment: {column}", f"Feedback: {column}"]]
    for who, attempt in final:
        feedback = " ".join([mark_line(attempt.marking, t), *result_lines(attempt.marking, t)])
        rows.append([who.name, who.number, who.email, who.login, _mark(attempt), feedback])
    if passes := _passes(final):
        _add_column(rows, [f"Assignment: {t('export.column.passed', title=column)}", *passes])
    return rows


def _passes(final: Sequence[Submission]) -> list[Cell]:
    """Give 1 for each pass and 0 for each fail: a high mark can hide a critical item left out."""
    results = [each.attempt.marking.result for each in final]
    return [int(each != "fail") for each in results] if any(results) else []


def _add_column(rows: Rows, cells: Sequence[Cell]) -> None:
    for row, cell in zip(rows, cells, strict=True):
        row.append(cell)


def _mark(attempt: Attempt) -> float | None:
    mark = attempt.marking.mark
    return None if mark is None else round(mark, 1)


def _points(result: Result) -> float | None:
    if result.settlement == "not_done":
        return no_points(result.criterion)
    # A teacher's 5 comes back from the database as 5.0.
    return next((level for level in result.criterion.levels if level == result.score), result.score)


def _score_or_settlement(result: Result, t: Translator) -> Cell:
    return t(f"report.settlement.{result.settlement}") if result.settlement else _points(result)


def _comment(result: Result, t: Translator) -> str:
    # The turn leads, because a spreadsheet takes a leading sign for a formula.
    lines = [
        t("export.quote", turn=str(each.turn), sign=sign(each), words=each.quote)
        for each in result.evidence
    ]
    if decision := result.decision:
        decided = t("export.decision", teacher=decision.teacher, reason=decision.reason)
        lines.append(decided.removesuffix(": "))
    return "\n".join(lines)
