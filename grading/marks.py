"""Rules 12 and 13: the mark, which is over the whole rubric, and the result."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from grading.rubric import Criterion, Rubric
from grading.total import total

Settlement = Literal["not_done", "excused"]
Verdict = Literal["pass", "fail", "undecided"]


@dataclass(frozen=True)
class Marking:
    """A rubric's scores, with what a teacher made of the blanks among them."""

    rubric: Rubric
    scores: Mapping[str, float]
    settled: Mapping[str, Settlement] = field(default_factory=dict)

    @cached_property
    def blanks(self) -> list[Criterion]:
        """Return the criteria that have no score and are not settled."""
        known = self.scores.keys() | self.settled.keys()
        return [each for each in self.rubric.criteria if each.id not in known]

    @cached_property
    def mark(self) -> float | None:
        """Return the mark out of 100. There is none with a blank, or with everything excused."""
        return None if self.blanks else self.lowest

    @cached_property
    def lowest(self) -> float | None:
        """Return what the mark would be if every blank were not done."""
        return total(self.rubric, self._points | {each.id: no_points(each) for each in self.blanks})

    @cached_property
    def highest(self) -> float | None:
        """Return what the mark would be with full points for every blank."""
        if not self.blanks:
            return self.lowest
        return total(self.rubric, self._points | {each.id: each.top_level for each in self.blanks})

    @cached_property
    def failed_critical(self) -> list[Criterion]:
        """Return the critical criteria that are at their lowest level, or not done."""
        return [
            each
            for each in self.rubric.criteria
            if each.critical and self._points.get(each.id, each.top_level) <= each.lowest_level
        ]

    @cached_property
    def result(self) -> Verdict | None:
        """Return what no settling of the blanks could overturn, if the rubric can be failed."""
        pass_mark = self.rubric.pass_mark
        if pass_mark is None and not any(each.critical for each in self.rubric.criteria):
            return None
        if self.lowest is None or self.highest is None:
            return "undecided"
        if self.failed_critical or (pass_mark is not None and self.highest < pass_mark):
            return "fail"
        if any(each.critical for each in self.blanks):
            return "undecided"
        return "pass" if pass_mark is None or self.lowest >= pass_mark else "undecided"

    @cached_property
    def _points(self) -> dict[str, float]:
        not_done = (e for e in self.rubric.criteria if self.settled.get(e.id) == "not_done")
        return {**self.scores, **{each.id: no_points(each) for each in not_done}}


def no_points(criterion: Criterion) -> float:
    """Return zero or, where a level takes points away, that level: a blank is no escape."""
    return min(0, criterion.lowest_level)
