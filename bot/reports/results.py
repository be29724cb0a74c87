"""Each criterion's result, and which one is the strength or the next step."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from bot.reports.edits import Edit, TeachersEvidence, edited
from bot.reports.report import Decision, Report
from grading.marks import Settlement
from grading.record import Evidence, Grade
from grading.rubric import Criterion, Rubric

_Item = TypeVar("_Item")
_Key = TypeVar("_Key")


@dataclass(frozen=True)
class Result:
    """One criterion of a report, with its current score."""

    criterion: Criterion
    share: float
    """Of the rubric's whole weight."""
    score: float | None
    graded: float | None
    """The grader's score, before any teacher's decision."""
    evidence: tuple[Evidence, ...]
    """What counts, the grader's and teachers', in the order in which it was said."""
    decision: Decision | None
    settlement: Settlement | None
    """What a blank counts as, by a decision or by an assignment's terms."""
    struck: tuple[TeachersEvidence, ...] = ()

    @property
    def is_blank(self) -> bool:
        """Tell whether it has neither a score nor a settlement."""
        return self.score is None and self.settlement is None

    @property
    def is_left_out(self) -> bool:
        """Tell whether it is a skill that the student was never seen to use."""
        if self.criterion.restraint or self.settlement == "excused":
            return False
        is_shown = any(each.adds for each in self.evidence)
        return self.score is None or (self.score == self.criterion.lowest_level and not is_shown)

    @property
    def descriptor(self) -> str:
        """Return the published words for the score, or nothing for a blank."""
        return "" if self.score is None else self.criterion.levels.get(self.score, "")

    @property
    def next_level(self) -> float | None:
        """Return the level above the score, unless it is blank or the best."""
        if self.score is None:
            return None
        return next((level for level in self.criterion.levels if level > self.score), None)

    @property
    def attainment(self) -> float:
        """Place the score between the lowest level (0) and the top (1). A blank has no place."""
        if self.score is None:
            raise ValueError("a blank criterion has no attainment")
        lowest = self.criterion.lowest_level
        return (self.score - lowest) / (self.criterion.top_level - lowest)


def share(rubric: Rubric, criterion: Criterion) -> float:
    """Return a criterion's share of the rubric's weight."""
    return criterion.weight / sum(each.weight for each in rubric.criteria)


def results(report: Report) -> list[Result]:
    """Return every criterion's result, in the rubric's order."""
    settled = report.marking.settled
    return results_of(report.rubric, report.grade, report.decisions, settled, report.edits)


def results_of(
    rubric: Rubric,
    grade: Grade,
    decided: Iterable[Decision],
    settled: Mapping[str, Settlement],
    edits: Sequence[Edit] = (),
) -> list[Result]:
    """Do the same without a transcript."""
    grades = {each.id: each for each in grade.criteria}
    decisions = {each.criterion: each for each in decided}
    scores = grade.scores_with({key: each.score for key, each in decisions.items()})
    quotes = {key: edited(key, each.evidence, edits) for key, each in grades.items()}
    return [
        Result(
            criterion=each,
            share=share(rubric, each),
            score=scores.get(each.id),
            graded=grades[each.id].score,
            evidence=quotes[each.id][0],
            decision=decisions.get(each.id),
            settlement=settled.get(each.id),
            struck=quotes[each.id][1],
        )
        for each in rubric.criteria
    ]


def by_heading(found: Iterable[Result]) -> list[tuple[str, list[Result]]]:
    """Group neighbouring results under their heading, which may be empty."""
    return [(name, list(run)) for name, run in groupby(found, lambda each: each.criterion.heading)]


def strongest(found: Iterable[Result]) -> Result | None:
    """Return the best criterion that is above its scale's middle and has a quote in favour."""
    scored = (each for each in found if each.score is not None)
    good = [each for each in scored if each.attainment > 0.5 and any(e.adds for e in each.evidence)]
    return max(good, key=lambda each: (each.attainment, each.share), default=None)


def weakest(found: Iterable[Result]) -> Result | None:
    """Return the lowest scored criterion that can still rise. A critical one wins a tie."""
    rising = [each for each in found if each.next_level is not None]
    return min(
        rising,
        key=lambda each: (each.attainment, not each.criterion.critical, -each.share),
        default=None,
    )


def group_by(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    """Group items, neighbours or not, in the order of each key's first appearance."""
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups
