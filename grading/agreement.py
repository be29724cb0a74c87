"""How well a grader's scores agree with people's, and theirs with each other's."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from grading.noise import Scores
from grading.rubric import Criterion, Rubric

RESAMPLES = 2_000

Ratings = Mapping[str, Scores]
"""One scorer's scores, by transcript id."""

# A value for each transcript or each resample. NaN is a blank, or a figure that is undefined.
_Column = NDArray[np.float64]
_Pair = tuple[_Column, _Column]


@dataclass(frozen=True)
class Figures:
    """Agreement on one criterion, or overall. A figure that the data cannot give is ``None``."""

    kappa: float | None
    """Quadratic weighted kappa against each rater, averaged over raters and criteria."""
    interval: tuple[float, float] | None
    """Its 95% interval, from resampling whole transcripts."""
    kappa_with_blanks: float | None
    """The same with each blank as the lowest level, so that a grader gains nothing by silence."""
    interval_with_blanks: tuple[float, float] | None
    blanks: int
    exact: float | None
    within_one: float | None
    bias: float | None
    """How many levels higher than people the grader scores, on average."""
    coverage: float
    """The share of criteria that the grader scored. Most figures are on those alone."""
    pairs: int
    human_kappa: float | None
    human_exact: float | None
    human_within_one: float | None


@dataclass(frozen=True)
class Agreement:
    """The figures overall, and for each criterion that somebody rated."""

    overall: Figures
    criteria: Mapping[str, Figures]


@dataclass(frozen=True)
class Disagreement:
    """One criterion of one transcript, on which the grader and the raters differ."""

    transcript: str
    criterion: Criterion
    score: float
    ratings: Mapping[str, float]
    gap: float
    """From the raters' mean, in levels."""


def measure_agreement(rubric: Rubric, graded: Ratings, raters: Mapping[str, Ratings]) -> Agreement:
    """Compare a grader with each rater, on the transcripts in ``graded``."""
    columns, weights = _columns(rubric, graded, raters), _resample(len(graded))
    return Agreement(
        _figures(list(columns.values()), weights),
        {name: _figures([each], weights) for name, each in columns.items()},
    )


def overall_agreement(rubric: Rubric, graded: Ratings, raters: Mapping[str, Ratings]) -> Figures:
    """Give the overall figures alone, in half the time."""
    return _figures(list(_columns(rubric, graded, raters).values()), _resample(len(graded)))


def disagreements(
    rubric: Rubric, graded: Ratings, raters: Mapping[str, Ratings]
) -> list[Disagreement]:
    """List the scores that are a level or more from the raters' mean, the furthest first."""
    found = []
    for transcript, scores in graded.items():
        for criterion in (each for each in rubric.criteria if each.id in scores):
            ratings = {
                rater: rated[transcript][criterion.id]
                for rater, rated in raters.items()
                if criterion.id in rated.get(transcript, {})
            }
            if ratings:
                score, rank = scores[criterion.id], list(criterion.levels).index
                gap = rank(score) - sum(map(rank, ratings.values())) / len(ratings)
                found.append(Disagreement(transcript, criterion, score, ratings, gap))
    return sorted((each for each in found if abs(each.gap) >= 1), key=lambda each: -abs(each.gap))


def _columns(
    rubric: Rubric, graded: Ratings, raters: Mapping[str, Ratings]
) -> dict[str, tuple[_Column, list[_Column]]]:
    ids, columns = sorted(graded), {}
    for criterion in rubric.criteria:
        people = [_column(criterion, each, ids) for each in raters.values()]
        if people := [each for each in people if not np.isnan(each).all()]:
            columns[criterion.id] = (_column(criterion, graded, ids), people)
    return columns


def _column(criterion: Criterion, ratings: Ratings, ids: Sequence[str]) -> _Column:
    # By rank, so that levels of 0, 5 and 20 are one step apart each, as kappa takes them.
    ranks: dict[float | None, int] = {level: rank for rank, level in enumerate(criterion.levels)}
    scores = (ratings.get(each, {}).get(criterion.id) for each in ids)
    return np.array([np.nan if score is None else ranks[score] for score in scores], dtype=float)


@lru_cache(maxsize=4)
def _resample(size: int) -> _Column:
    """Count each transcript once in the first row, and as often as it is drawn in the others."""
    draws = np.random.default_rng(0).multinomial(size, np.full(size, 1 / size), RESAMPLES)
    return np.vstack([np.ones(size), draws])


def _figures(criteria: Sequence[tuple[_Column, list[_Column]]], weights: _Column) -> Figures:
    with_people = [(grader, person) for grader, people in criteria for person in people]
    among_people = [pair for _, people in criteria for pair in combinations(people, 2)]
    kappa, interval = _estimate(with_people, weights)
    filled = [(np.nan_to_num(grader), person) for grader, person in with_people]
    kappa_with_blanks, interval_with_blanks = _estimate(filled, weights)
    is_blank = np.isnan([grader for grader, _ in criteria])
    gaps, human_gaps = _gaps(with_people), _gaps(among_people)
    return Figures(
        kappa=kappa,
        interval=interval,
        kappa_with_blanks=kappa_with_blanks,
        interval_with_blanks=interval_with_blanks,
        blanks=int(is_blank.sum()),
        exact=_mean(gaps == 0),
        within_one=_mean(abs(gaps) <= 1),
        bias=_mean(gaps),
        coverage=_mean(~is_blank) or 0.0,
        pairs=gaps.size,
        human_kappa=_defined(_mean_kappa(among_people, weights[:1])[0]),
        human_exact=_mean(human_gaps == 0),
        human_within_one=_mean(abs(human_gaps) <= 1),
    )


def _estimate(
    pairs: Iterable[_Pair], weights: _Column
) -> tuple[float | None, tuple[float, float] | None]:
    kappas = _mean_kappa(pairs, weights)
    resampled = kappas[1:][~np.isnan(kappas[1:])]
    low, high = np.percentile(resampled, [2.5, 97.5]) if resampled.size else (np.nan, np.nan)
    return _defined(kappas[0]), None if np.isnan(kappas[0] + low) else (float(low), float(high))


def _mean_kappa(pairs: Iterable[_Pair], weights: _Column) -> _Column:
    """Set the squared gaps against those of chance, which pairs every score with every other."""
    terms = [
        np.nan_to_num([both, (one - other) ** 2, one**2 + other**2, one, other]) * both
        for one, other in pairs
        if (both := ~np.isnan(one + other)).sum() > 1
    ]
    # Every sum, for every pair and resample. Not ``@``, whose threads cost more than they save.
    sums = np.einsum("ij,kj->ik", np.reshape(terms, (-1, weights.shape[1])), weights)
    size, gaps, squares, ones, others = (sums[each::5] for each in range(5))
    kappas = 1 - _divide(size * gaps, size * squares - 2 * ones * others)
    return _divide(np.nansum(kappas, axis=0), (~np.isnan(kappas)).sum(axis=0))


def _gaps(pairs: Iterable[_Pair]) -> _Column:
    gaps = np.array([one - other for one, other in pairs], dtype=float).ravel()
    return np.extract(~np.isnan(gaps), gaps)


def _divide(top: _Column, bottom: _Column) -> _Column:
    return top / np.where(bottom == 0, np.nan, bottom)


def _mean(values: _Column | NDArray[np.bool_]) -> float | None:
    return float(values.mean()) if values.size else None


def _defined(value: float) -> float | None:
    return None if np.isnan(value) else float(value)
