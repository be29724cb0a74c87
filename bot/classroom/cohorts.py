"""Students who were graded alike, and how each criterion went for them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from bot.classroom.standings import Attempt
from bot.reports.results import Result
from grading.rubric import Criterion


class Yardstick(NamedTuple):
    """The pins that can differ within an assignment. Scores from two are never pooled."""

    rubric: str
    grader: str
    model: str

    @classmethod
    def of(cls, attempt: Attempt) -> "Yardstick":
        """Return what the attempt's standing grade was made with."""
        pins = attempt.grade.pins
        return cls(pins.rubric, pins.grader, pins.model)


@dataclass(frozen=True)
class Tally:
    """One criterion over a cohort, less those who were excused from it."""

    criterion: Criterion
    results: tuple[Result, ...]

    @property
    def scores(self) -> list[float]:
        """Return the scores that stand. A blank is counted, and never averaged."""
        return [each.score for each in self.results if each.score is not None]

    @property
    def blanks(self) -> int:
        """Count those with no score, settled as not done or not yet settled."""
        return len(self.results) - len(self.scores)

    @property
    def left_out(self) -> int:
        """Count those who were never seen to do it."""
        return sum(each.is_left_out for each in self.results)

    @property
    def mean(self) -> float:
        """Return the scores' mean."""
        return fmean(self.scores)

    @property
    def median(self) -> float | None:
        """Return the middle student's score, or ``None`` if they left it out and have none."""
        ranked = sorted(self._ranked, key=_place)
        return ranked[(len(ranked) - 1) // 2].score if ranked else None

    @property
    def attainment(self) -> float:
        """Place the class between the lowest level (0) and the top (1), so that scales compare."""
        return round(fmean(max(_place(each), 0) for each in self._ranked), 9) if self._ranked else 1

    @property
    def _ranked(self) -> list[Result]:
        # Leaving a skill out must not make it look easy. A blank restraint says nothing either way.
        return [each for each in self.results if each.score is not None or each.is_left_out]


def cohorts(attempts: Iterable[Attempt]) -> dict[Yardstick, list[Attempt]]:
    """Group attempts by what they were graded with, the largest group first."""
    groups = defaultdict(list)
    for attempt in attempts:
        groups[Yardstick.of(attempt)].append(attempt)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def tallies(cohort: Sequence[Attempt]) -> list[Tally]:
    """Tally each criterion, the hardest first."""
    found = [
        Tally(results[0].criterion, tuple(each for each in results if each.settlement != "excused"))
        for results in zip(*(attempt.results for attempt in cohort), strict=True)
    ]
    return sorted(found, key=lambda each: each.attainment)


def most_left_out(found: Iterable[Tally]) -> list[Tally]:
    """Return the criteria that anyone left out, the most often first."""
    return sorted((each for each in found if each.left_out), key=lambda each: -each.left_out)


def _place(result: Result) -> float:
    return -1 if result.score is None else result.attainment
