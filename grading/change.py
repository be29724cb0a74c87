"""The one place that decides whether a change between two grades is shown."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from grading.noise import Noise, Scores
from grading.record import Grade, Pins
from grading.total import total

NOMINAL_RISK = 0.025
"""An unchanged student must see a change at most 5% of the time. Whole levels have heavier tails
than the t distribution allows for, so the tests are set to half of that."""

Verdict = Literal["not_comparable", "noise_not_measured", "no_measurable_change", "up", "down"]
Obstacle = Literal["scenario", "persona", "difficulty", "rubric", "grader", "model", "criteria"]
"""What differs between two grades. ``criteria`` means those that were scored."""


@dataclass(frozen=True)
class Performance:
    """What the grader made of a session, and the conditions under which it did."""

    pins: Pins
    scores: Scores
    difficulty: str = ""
    overridden: frozenset[str] = frozenset()
    """The criteria that are in its total with a teacher's score."""

    @classmethod
    def of(
        cls,
        grade: Grade,
        difficulty: str = "",
        overridden: Mapping[str, float | None] | None = None,
    ) -> "Performance":
        """Leave out what a teacher overrode, since the grader's noise says nothing of that."""
        theirs = overridden or {}
        scores = {each: score for each, score in grade.scores.items() if each not in theirs}
        given = frozenset(each for each, score in theirs.items() if score is not None)
        return cls(grade.pins, scores, difficulty, given)

    @property
    def covered(self) -> frozenset[str]:
        """Return the criteria that its total is over."""
        return self.overridden.union(self.scores)

    @property
    def conditions(self) -> dict[Obstacle, str | None]:
        """Return all that must be the same for two performances to be compared."""
        return {
            "scenario": self.pins.scenario,
            "persona": self.pins.persona,
            "difficulty": self.difficulty,
            "rubric": self.pins.rubric,
            "grader": self.pins.grader,
            "model": self.pins.model,
        }


@dataclass(frozen=True)
class Change:
    """The verdict on one number. A difference inside the noise is not kept, so none is drawn."""

    verdict: Verdict
    delta: float | None = None
    """Only for ``up`` and ``down``."""
    margin: float | None = None
    """What a difference has to exceed, where the noise has been measured."""


@dataclass(frozen=True)
class Comparison:
    """The total, if both grades cover the same criteria, and each criterion scored in both."""

    total: Change
    criteria: Mapping[str, Change] = field(default_factory=dict)
    obstacles: tuple[Obstacle, ...] = ()
    """Why the verdict is ``not_comparable``."""

    @property
    def moved(self) -> dict[str, Change]:
        """Return the criteria that went up or down."""
        return {each: change for each, change in self.criteria.items() if change.delta is not None}

    @property
    def shows_change(self) -> bool:
        """Tell whether the total or any criterion moved by more than the noise."""
        return self.total.delta is not None or bool(self.moved)


def compare(before: Performance, after: Performance, noise: Noise | None) -> Comparison:
    """Say what changed by more than the grader's noise. Noise for other pins counts as none."""
    then = before.conditions
    if obstacles := tuple(name for name, now in after.conditions.items() if now != then[name]):
        return Comparison(Change("not_comparable"), obstacles=obstacles)
    shared = [each for each in after.scores if each in before.scores]
    comparison = _compare(before, after, shared, noise) if shared else None
    if comparison and before.covered == after.covered:
        return comparison
    # A total rises when a weak criterion goes blank, so only the criteria can be compared.
    return Comparison(
        Change("not_comparable"), comparison.criteria if comparison else {}, ("criteria",)
    )


def _compare(
    before: Performance, after: Performance, shared: Sequence[str], noise: Noise | None
) -> Comparison:
    if noise is None or noise.pins != (after.pins.rubric, after.pins.grader, after.pins.model):
        unmeasured = Change("noise_not_measured")
        return Comparison(unmeasured, dict.fromkeys(shared, unmeasured))

    risk = risk_per_test(len(shared))
    deltas = {each: after.scores[each] - before.scores[each] for each in shared}
    # The total is linear in the scores, so the total of the differences is its difference.
    in_total = total(noise.rubric, deltas) or 0.0
    return Comparison(
        _judge(in_total, noise.total_margin(shared, risk), noise.is_settled(shared)),
        {
            each: _judge(delta, noise.margin(each, risk), noise.is_settled([each]))
            for each, delta in deltas.items()
        },
    )


def risk_per_test(criteria: int) -> float:
    """Share the risk among the criteria, their total, and the total against a first session."""
    return NOMINAL_RISK / (criteria + 2)


def _judge(delta: float, margin: float | None, is_settled: bool) -> Change:
    if margin is None:
        return Change("noise_not_measured")
    if abs(delta) > margin and not math.isclose(abs(delta), margin):
        return Change("up" if delta > 0 else "down", delta, margin)
    if is_settled:
        return Change("no_measurable_change", margin=margin)
    # A few reruns give a margin so wide that a real gain fits inside it.
    return Change("noise_not_measured" if delta else "no_measurable_change")
