"""What an attempt hands in: its grade, with its teachers' decisions and its assignment's terms."""

from collections.abc import Collection, Iterable

from bot.entities import BlankRule
from bot.reports.report import Decision
from bot.store.grades import DecisionRow
from grading.graders import is_trial
from grading.marks import Marking, Settlement
from grading.record import Grade
from grading.rubric import Criterion, Rubric


def decision_of(row: DecisionRow) -> Decision:
    """Return a stored decision as a report shows it."""
    return Decision(
        row.criterion, row.score, row.teacher_name, row.reason, row.upheld, row.settlement
    )


def attempt_marking(
    rubric: Rubric,
    grade: Grade,
    decisions: Iterable[Decision],
    blanks: BlankRule,
    lost: Collection[str],
) -> Marking:
    """Mark an attempt. ``lost`` names the criteria that are blank because quotes were dropped."""
    decided = {each.criterion: each for each in decisions}
    scores = grade.scores_with({name: each.score for name, each in decided.items()})
    settled: dict[str, Settlement] = {n: e.settlement for n, e in decided.items() if e.settlement}
    if is_trial(grade.pins.grader):
        # Neither the trial model's scores nor its blanks are anybody's mark.
        scores = {name: score for name, score in scores.items() if name in decided}
    elif blanks == "not_done":
        for each in rubric.criteria:
            if each.id not in scores and not needs_a_look(each, lost):
                settled.setdefault(each.id, "not_done")
    return Marking(rubric, scores, settled)


def needs_a_look(blank: Criterion, lost: Collection[str]) -> bool:
    """Tell whether a blank is one that no rule for all blanks may settle."""
    return blank.required or blank.id in lost
