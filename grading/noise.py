"""How far a grade moves when nothing has changed, from whole regradings of the same transcripts."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import combinations, pairwise

from grading.rubric import Rubric
from grading.student_t import critical_value

ENOUGH_TRANSCRIPTS = 30
"""Past this many regraded transcripts, more of them hardly narrow a margin."""
MIN_FREEDOM = 2
SETTLED_FREEDOM = 15
"""Below this, a margin is wide mostly because so little has been measured."""

Scores = Mapping[str, float]
"""One grading's scores, by criterion. A blank is left out."""


class Noise:
    """The noise of one rubric, grader and model.

    Each entry of ``regradings`` holds independent gradings of one transcript, through both passes.
    """

    def __init__(
        self, rubric: Rubric, grader: str, model: str, regradings: Iterable[Sequence[Scores]]
    ) -> None:
        self.rubric = rubric
        self.grader = grader
        self.model = model
        self._groups = [group for group in regradings if len(group) > 1]
        self._criteria = {each.id: each for each in rubric.criteria}
        self._moments: dict[tuple[str, str], tuple[float, int]] = {}

    @cached_property
    def pins(self) -> tuple[str, str, str]:
        """Return the rubric, grader and model that this was measured for."""
        return self.rubric.pin, self.grader, self.model

    @property
    def transcripts(self) -> int:
        """Return how many transcripts were graded more than once."""
        return len(self._groups)

    @property
    def gradings(self) -> int:
        """Return how many gradings they had in all."""
        return sum(map(len, self._groups))

    def freedom(self, criteria: Collection[str]) -> int:
        """Return the degrees of freedom of the least measured of these criteria."""
        return min((self._covariance(each, each)[1] for each in criteria), default=0)

    def is_settled(self, criteria: Collection[str]) -> bool:
        """Tell whether enough has been measured to put a difference down to noise."""
        return self.freedom(criteria) >= SETTLED_FREEDOM

    def deviation(self, criterion: str) -> float | None:
        """Return a criterion's pooled standard deviation as observed, in its own levels."""
        variance, freedom = self._covariance(criterion, criterion)
        return math.sqrt(variance) if freedom else None

    def total_deviation(self, criteria: Collection[str]) -> float | None:
        """Return the standard deviation that is allowed for in a total over these criteria."""
        return math.sqrt(self._variance(self._points(criteria))) if self.freedom(criteria) else None

    def flip_rate(self, criterion: str) -> float | None:
        """Return how often, of two gradings, one scores the criterion and one leaves it blank."""
        flips = pairs = 0
        for group in self._groups:
            scored = sum(criterion in scores for scores in group)
            flips += scored * (len(group) - scored)
            pairs += math.comb(len(group), 2)
        return flips / pairs if pairs else None

    def margin(self, criterion: str, risk: float) -> float | None:
        """Return the change in a score that noise alone exceeds with probability ``risk``."""
        return self._margin({criterion: 1.0}, risk)

    def total_margin(self, criteria: Collection[str], risk: float) -> float | None:
        """Return the same for the total over these criteria, in points out of 100."""
        return self._margin(self._points(criteria), risk)

    def _margin(self, weights: Mapping[str, float], risk: float) -> float | None:
        freedom = self.freedom(weights)
        if freedom < MIN_FREEDOM:
            return None
        detectable = critical_value(risk, freedom) * math.sqrt(2 * self._variance(weights))
        # However quiet the grader, a performance on the line between two levels gets either.
        return max(detectable, *(weight * self._step(each) for each, weight in weights.items()))

    def _variance(self, weights: Mapping[str, float]) -> float:
        # A few reruns that agree do not show that noise is zero: rounding alone gives step²/12.
        apart = sum(
            weight**2 * max(self._covariance(each, each)[0], self._step(each) ** 2 / 12)
            for each, weight in weights.items()
        )
        together = sum(
            2 * weights[one] * weights[other] * self._covariance(one, other)[0]
            for one, other in combinations(weights, 2)
        )
        # In a small sample errors can seem to cancel, and that must never narrow a margin.
        return apart + max(together, 0.0)

    def _covariance(self, one: str, other: str) -> tuple[float, int]:
        """Pool, over transcripts, the gradings that scored both. Give its freedom too."""
        if (one, other) not in self._moments:
            products, freedom = 0.0, 0
            for group in self._groups:
                pairs = [
                    (each[one], each[other]) for each in group if one in each and other in each
                ]
                if len(pairs) > 1:
                    mean_x, mean_y = (sum(side) / len(pairs) for side in zip(*pairs, strict=True))
                    products += sum((x - mean_x) * (y - mean_y) for x, y in pairs)
                    freedom += len(pairs) - 1
            self._moments[one, other] = (products / freedom if freedom else 0.0, freedom)
        return self._moments[one, other]

    def _points(self, criteria: Collection[str]) -> dict[str, float]:
        """Return what one level of each criterion is worth in the total over them."""
        chosen = [each for each in self.rubric.criteria if each.id in criteria]
        weight = sum(each.weight for each in chosen)
        return {each.id: 100 * each.weight / weight / each.top_level for each in chosen}

    def _step(self, criterion: str) -> float:
        return max(high - low for low, high in pairwise(self._criteria[criterion].levels))
