"""The weighted total and its coverage, computed exactly."""

from collections.abc import Container, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache

from grading.rubric import Rubric


def total(rubric: Rubric, scores: Mapping[str, float]) -> float | None:
    """Return the total out of 100 over the scored criteria, or ``None`` if there are none."""
    scored = [each for each in rubric.criteria if each.id in scores]
    if not scored:
        return None
    earned, parts = _sum(_earned(each.weight, scores[each.id], each.top_level) for each in scored)
    weight, weight_parts = _sum(_exact(each.weight) for each in scored)
    return 100 * earned * weight_parts / (parts * weight)


def coverage(rubric: Rubric, scores: Container[str]) -> float:
    """Return the scored share of the rubric's weight."""
    scored = sum(_exact(each.weight) for each in rubric.criteria if each.id in scores)
    return float(scored / sum(_exact(each.weight) for each in rubric.criteria))


def _sum(fractions: Iterable[Fraction]) -> tuple[int, int]:
    # Adding fractions reduces each step, which is most of the time that a class's marks take.
    above, below = 0, 1
    for top, bottom in map(Fraction.as_integer_ratio, fractions):
        above, below = above * bottom + top * below, below * bottom
    return above, below


@lru_cache(maxsize=1024, typed=True)
def _earned(weight: float, score: float, top_level: float) -> Fraction:
    return _exact(weight) * _exact(score) / _exact(top_level)


@lru_cache(maxsize=1024, typed=True)
def _exact(number: float) -> Fraction:
    # Through text, so that a weight of 0.1 is one tenth and not its binary neighbour.
    return Fraction(str(number))
