"""The weighted total and its coverage, computed exactly."""

from collections.abc import Container, Mapping
from fractions import Fraction
from functools import lru_cache

from grading.rubric import Rubric


def total(rubric: Rubric, scores: Mapping[str, float]) -> float | None:
    """Return the total out of 100 over the scored criteria, or ``None`` if there are none."""
    scored = [each for each in rubric.criteria if each.id in scores]
    if not scored:
        return None
    earned = sum(
        _exact(each.weight) * _exact(scores[each.id]) / _exact(each.top_level) for each in scored
    )
    return float(100 * earned / sum(_exact(each.weight) for each in scored))


def coverage(rubric: Rubric, scores: Container[str]) -> float:
    """Return the scored share of the rubric's weight."""
    scored = sum(_exact(each.weight) for each in rubric.criteria if each.id in scores)
    return float(scored / sum(_exact(each.weight) for each in rubric.criteria))


@lru_cache(maxsize=1024, typed=True)
def _exact(number: float) -> Fraction:
    # Through text, so that a weight of 0.1 is one tenth and not its binary neighbour.
    return Fraction(str(number))
