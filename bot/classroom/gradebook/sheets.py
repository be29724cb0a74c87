"""An assignment's grades as rows: the sheet for people, and what the files for an LMS share."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from bot.classroom.privacy.exported_marks import rounded_mark
from bot.classroom.privacy.kept_marks import KeptMark
from bot.i18n import Translator
from bot.library.roster import Enrolment
from bot.reports.cohorts import Attempt, StudentResult
from bot.reports.phrases import added_by, sign, struck_lines
from bot.reports.results import Result
from bot.reports.spreadsheet import Cell
from grading.marks import no_points

Rows = list[list[Cell]]
Kind = Literal["plain", "canvas", "canvas_criteria", "canvas_rubric", "moodle"]

_ABOUT = ("name", "number", "email", "chat_name", "status", "attempts", "mark", "result", "blanks")
_SOURCE = ("session", "rubric", "grader", "model")


class Submission(NamedTuple):
    """What can be handed in to an LMS: a final mark whose student is matched with a row."""

    student: Enrolment
    attempt: Attempt
    mark: float
    """Never missing, since an empty cell would clear the grade in the LMS."""


class Table(NamedTuple):
    """The rows of one file for an LMS, and whose marks they hold."""

    kind: Kind
    rows: Callable[[], Rows]
    """Laid out only for a file that is asked for."""
    held: Sequence[Submission]
    left_out: Mapping[str, Sequence[Submission]] = {}
    """By the key of the phrase that says why."""
    identifier: str = ""
    """The column to match students by, where the teacher has to choose."""


def plain_rows(
    students: Sequence[StudentResult],
    claims: Mapping[str, Enrolment],
    t: Translator,
    kept: Sequence[KeptMark] = (),
    anonymous: Collection[str] = (),
) -> Rows:
    """Give a row to everyone who has begun, with scores and quotes unless those are anonymous."""
    counted = {each.student_id: each.unsettled or each.representative for each in students}
    counted |= dict.fromkeys(anonymous)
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
            row += [rounded_mark(attempt)[0], result] if is_theirs else [None, None]
            row += [len(marking.blanks), attempt.session.id]
            row += attempt.pins
            for pin, rubric in rubrics.items():
                if pin != attempt.pins.rubric:
                    row += [None, None] * len(rubric.criteria)
                    continue
                for each in attempt.results:
                    row += [_score_or_settlement(each, t), comment(each, t)]
        rows.append(row)
    rows += [_kept_row(each, t) for each in kept]
    return [row + [None] * (len(header) - len(row)) for row in rows]


def _kept_row(kept: KeptMark, t: Translator) -> list[Cell]:
    standing = t(f"kept.standing.{kept.standing}", mark=kept.mark)
    row: list[Cell] = [None, None, None, kept.name, f"{t('assignment.status.erased')}. {standing}"]
    if kept.standing == "final":
        row += [None, kept.mark, kept.result and t(f"report.result.{kept.result}")]
    return row


def passes(final: Sequence[Submission]) -> list[Cell]:
    """Give 1 for each pass and 0 for each fail: a high mark can hide a critical item left out."""
    results = [each.attempt.marking.result for each in final]
    return [int(each != "fail") for each in results] if any(results) else []


def add_column(rows: Rows, cells: Sequence[Cell]) -> None:
    """Put one more cell at the end of each row."""
    for row, cell in zip(rows, cells, strict=True):
        row.append(cell)


def points_earned(result: Result) -> float | None:
    """Return the level that counts towards the mark, unless the criterion is blank or excused."""
    if result.settlement == "not_done":
        return no_points(result.criterion)
    # A teacher's 5 comes back from the database as 5.0.
    return next((level for level in result.criterion.levels if level == result.score), result.score)


def _score_or_settlement(result: Result, t: Translator) -> Cell:
    return (
        t(f"report.settlement.{result.settlement}") if result.settlement else points_earned(result)
    )


def comment(result: Result, t: Translator) -> str:
    """Give a criterion's quotes, and any decision on it."""
    # The turn leads, because a spreadsheet takes a leading sign for a formula.
    lines = [
        t("export.quote", turn=str(each.turn), sign=sign(each), words=each.quote)
        + f" {added_by(each, t)}".rstrip()
        for each in result.evidence
    ]
    lines += struck_lines(result, t)
    if decision := result.decision:
        decided = t("export.decision", teacher=decision.teacher, reason=decision.reason)
        lines.append(decided.removesuffix(": "))
    return "\n".join(lines)
