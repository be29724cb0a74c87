import random
from itertools import combinations
from statistics import mean

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import cohen_kappa_score

from grading import Rubric
from grading.agreement import disagreements, measure_agreement

LEVELS = (0, 1, 2, 5, 20)
RUBRIC = Rubric(
    id="r",
    title="R",
    criteria=[{"id": each, "title": each, "levels": dict.fromkeys(LEVELS, "x")} for each in "ab"],
)


def scorers(count, transcripts=25, blanks=0.15):
    rng = random.Random(1)
    truth = {(f"t{n}", c): rng.randrange(5) for n in range(transcripts) for c in "ab"}
    everyone = [{} for _ in range(count)]
    for ratings in everyone:
        for (name, criterion), rank in truth.items():
            scores = ratings.setdefault(name, {})
            if rng.random() >= blanks:
                scores[criterion] = LEVELS[min(4, max(0, rank + rng.choice([-2, -1, 0, 0, 1])))]
    return everyone


def sklearn_kappa(one, other, criterion):
    both = [each for each in one if criterion in one[each] and criterion in other[each]]
    sides = ([side[each][criterion] for each in both] for side in (one, other))
    return cohen_kappa_score(*sides, labels=LEVELS, weights="quadratic")


def on_a(*given):
    return {f"t{n}": {} if each is None else {"a": each} for n, each in enumerate(given)}


def test_kappas_match_scikit_learn_with_blanks_and_uneven_levels():
    grader, *people = scorers(4)
    result = measure_agreement(RUBRIC, grader, dict(zip("xyz", people, strict=True)))
    by_criterion = {c: mean(sklearn_kappa(grader, each, c) for each in people) for c in "ab"}
    among = [sklearn_kappa(*pair, c) for pair in combinations(people, 2) for c in "ab"]
    assert {c: each.kappa for c, each in result.criteria.items()} == pytest.approx(by_criterion)
    assert result.overall.kappa == pytest.approx(mean(by_criterion.values()))
    assert result.overall.human_kappa == pytest.approx(mean(among))


def test_the_interval_matches_scipys_bootstrap():
    grader, person = scorers(2, transcripts=40, blanks=0)
    ranks = [[LEVELS.index(each["a"]) for each in side.values()] for side in (grader, person)]

    def kappa(x, y, axis):
        chance = x.var(axis) + y.var(axis) + (x.mean(axis) - y.mean(axis)) ** 2
        return 1 - ((x - y) ** 2).mean(axis) / chance

    rng = np.random.default_rng(1)
    expected = stats.bootstrap(ranks, kappa, paired=True, method="percentile", rng=rng)
    interval = measure_agreement(RUBRIC, grader, {"x": person}).criteria["a"].interval
    assert interval == pytest.approx(tuple(expected.confidence_interval), abs=0.02)


def test_a_blank_costs_coverage_and_nothing_else():
    result = measure_agreement(RUBRIC, on_a(0, 5, 20, 2, None), {"x": on_a(0, 2, 1, 2, 20)})
    figures = result.overall
    assert (figures.exact, figures.within_one, figures.bias) == (0.5, 0.75, 1)
    assert (figures.coverage, figures.pairs, figures.human_kappa) == (0.8, 4, None)
    assert list(result.criteria) == ["a"]


@pytest.mark.parametrize(
    ("grader", "person", "kappa"),
    [
        (on_a(2, 2), on_a(2, 2), None),
        (on_a(2), on_a(5), None),
        (on_a(None, None), on_a(1, 2), None),
        (on_a(2, 2, 2), on_a(0, 2, 20), 0),
        (on_a(0, 20), on_a(20, 0), -1),
    ],
)
def test_kappa_at_its_edges(grader, person, kappa):
    assert measure_agreement(RUBRIC, grader, {"x": person}).overall.kappa == kappa


def test_disagreements_are_ranked_by_levels_from_the_raters_mean():
    raters = {"x": on_a(5, 5, 2, 0), "y": on_a(5, 20, 5, 0)}
    found = disagreements(RUBRIC, on_a(20, 0, 2, None), raters)
    assert [(each.transcript, each.gap) for each in found] == [("t1", -3.5), ("t0", 1)]


def test_a_grader_gains_nothing_in_the_headline_by_leaving_hard_cases_blank():
    people = {name: {"a": score} for name, score in zip("abcde", (0, 1, 2, 2, 2), strict=True)}
    graded = people | {"d": {}, "e": {}}
    figures = measure_agreement(RUBRIC, graded, {"Ann": people}).overall
    expected = cohen_kappa_score([0, 1, 2, 0, 0], [0, 1, 2, 2, 2], weights="quadratic")
    assert (figures.kappa, figures.blanks) == (1, 2)
    assert figures.kappa_with_blanks == pytest.approx(expected)
