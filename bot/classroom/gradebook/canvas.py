"""The files that Canvas imports: marks for its gradebook, a rubric, and points on that rubric."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from bot.classroom.gradebook.column import Column
from bot.classroom.gradebook.sheets import (
    Rows,
    Submission,
    Table,
    add_column,
    comment,
    passes,
    points_earned,
)
from bot.i18n import Translator
from bot.reports.phrases import letter
from bot.reports.results import group_by, share
from grading.rubric import Rubric


def canvas_tables(column: Column, final: Sequence[Submission], t: Translator) -> Iterator[Table]:
    """Lay out the gradebook's file and, if Canvas's own ids are known, the two for a rubric."""
    yield Table("canvas", lambda: _gradebook(column, final, t), final)
    known = [each for each in final if each.student.canvas_id]
    if not known:
        return
    # A Canvas assignment has one rubric, and counts nothing for a criterion that it lacks.
    rubrics = {each.attempt.pins.rubric: each.attempt.rubric for each in known}
    titles = {pin: tuple(_titles(rubric)) for pin, rubric in rubrics.items()}
    groups = group_by(known, lambda each: titles[each.attempt.pins.rubric]).values()
    alike, *others = sorted(groups, key=len, reverse=True)
    left_out = {
        "export.no_canvas_id": [each for each in final if not each.student.canvas_id],
        "export.other_criteria": [each for group in others for each in group],
    }
    rubric = alike[0].attempt.rubric
    yield Table("canvas_criteria", lambda: _definition(column, rubric), ())
    yield Table("canvas_rubric", lambda: _assessments(column, rubric, alike, t), alike, left_out)


def _gradebook(column: Column, final: Sequence[Submission], t: Translator) -> Rows:
    rows: Rows = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", column.title],
        ["    Points Possible", None, None, None, None, column.points],
    ]
    for who, _, mark in final:
        ids = [who.canvas_id, who.number, who.login or who.email]
        # Where no id fits, Canvas takes the first student of that name. The label makes it ask.
        rows.append([who.label, *ids, who.section, column.scaled(mark)])
    if passed := passes(final):
        add_column(rows, [t("export.column.passed", title=column.title), 1, *passed])
    return rows


def _definition(column: Column, rubric: Rubric) -> Rows:
    # Canvas cannot find a heading behind the byte order mark, so the first is one that it can lack.
    rows: Rows = [["Criteria Enable Range", "Rubric Name", "Criteria Name", "Criteria Description"]]
    most_levels = max(len(each.levels) for each in rubric.criteria)
    rows[0] += ["Rating Name", "Rating Description", "Rating Points"] * most_levels
    parts = zip(rubric.criteria, _titles(rubric), _tops(column, rubric), strict=True)
    for criterion, title, top in parts:
        rows.append(["false", column.title, title, criterion.description])
        for level, descriptor in reversed(criterion.levels.items()):
            rows[-1] += [descriptor, None, round(top * level / criterion.top_level, 2)]
    return rows


def _assessments(
    column: Column, rubric: Rubric, alike: Sequence[Submission], t: Translator
) -> Rows:
    # “Student Id” is not first, because of the byte order mark.
    rows: Rows = [["Student Name", "Student Id"]]
    for title in _titles(rubric):
        rows[0] += [f"{title} - {part}" for part in ("Rating", "Points", "Comments")]
    for each in alike:
        rows.append([each.student.name, each.student.canvas_id])
        for result, points in zip(each.attempt.results, _points(column, each), strict=True):
            rows[-1] += [result.descriptor, points, comment(result, t)]
    return rows


def _titles(rubric: Rubric) -> list[str]:
    """Name the criteria so that Canvas, which goes by name alone, finds each."""
    # Before “ - Points”, a semicolon would be escaped as the start of a formula.
    titles = [" ".join(each.title.split()).rstrip("; ") for each in rubric.criteria]
    uses = Counter(titles)
    return [
        title if title and uses[title] == 1 else f"{title} [{letter(place)}]".strip()
        for place, title in enumerate(titles)
    ]


def _tops(column: Column, rubric: Rubric) -> list[float]:
    """Share the column's points among the criteria by weight, in hundredths that add up."""
    running = accumulate(column.points * share(rubric, each) for each in rubric.criteria)
    return [round(round(to, 2) - round(since, 2), 2) for since, to in pairwise([0, *running])]


def _points(column: Column, submission: Submission) -> list[float | None]:
    """Give each criterion its part of the mark, since Canvas's grade is the plain sum of them."""
    results = submission.attempt.results
    unexcused = sum(each.share for each in results if each.settlement != "excused")
    parts = {
        place: round(top * earned / result.criterion.top_level / unexcused, 2)
        for place, (result, top) in enumerate(
            zip(results, _tops(column, submission.attempt.rubric), strict=True)
        )
        if (earned := points_earned(result)) is not None
    }
    largest = max(parts, key=lambda place: abs(parts[place]))
    lost_in_rounding = column.scaled(submission.mark) - sum(parts.values())
    parts[largest] = round(parts[largest] + lost_in_rounding, 4)
    return [parts.get(place) for place in range(len(results))]
