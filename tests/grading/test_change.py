from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from benchmarks.false_changes import Grader, simulate
from grading.change import Change, Performance, compare
from grading.noise import Noise
from grading.record import Pins
from grading.student_t import critical_value

RUBRIC = Grader(0).rubric
PINS = Pins(scenario="s", persona="p", rubric=RUBRIC.pin, grader="g", model="m")


def scores(digits):
    return {f"c{index}": int(digit) for index, digit in enumerate(digits) if digit != "-"}


def session(digits):
    return Performance(PINS, scores(digits), "normal")


def noise_of(*groups, rubric=RUBRIC):
    return Noise(rubric, "g", "m", [[scores(each) for each in group.split()] for group in groups])


QUIET = noise_of(*30 * ["333333 333333"])


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 9, 30, 501])
def test_critical_values_match_scipy(freedom):
    for risk in (0.05, 0.0006):
        assert critical_value(risk, freedom) == pytest.approx(stats.t.isf(risk / 2, freedom))


def test_a_gain_inside_the_margin_of_a_few_reruns_is_not_called_no_change():
    few = noise_of(*3 * ["333333 333333"])
    gain = compare(session("333333"), session("444444"), few)
    assert {gain.total, *gain.criteria.values()} == {Change("noise_not_measured")}
    assert compare(session("333333"), session("444444"), QUIET).total.verdict == "up"
    assert compare(session("111111"), session("555555"), few).total.verdict == "up"
    same = compare(session("333333"), session("333333"), few)
    assert same.total == Change("no_measurable_change")


def test_deviation_is_pooled_within_transcripts_and_skips_blanks():
    noise = noise_of("1 2 3", "5 5", "- 4", "2")
    assert noise.deviation("c0") == pytest.approx((2 / 3) ** 0.5)
    assert noise.flip_rate("c0") == 1 / 5
    assert (noise.transcripts, noise.gradings, noise.freedom(["c0"])) == (3, 7, 3)
    assert noise.deviation("c1") is None


def test_a_totals_noise_is_that_of_the_totals_themselves_when_criteria_move_together():
    noise = noise_of("11 33 45", "24 45 12")
    totals = np.array([[[1, 1], [3, 3], [4, 5]], [[2, 4], [4, 5], [1, 2]]]) @ [12, 8]
    expected = totals.var(axis=1, ddof=1).mean() ** 0.5
    assert noise.total_deviation(["c0", "c1"]) == pytest.approx(expected)


def test_errors_that_seem_to_cancel_do_not_narrow_the_margin():
    assert noise_of("13 31").total_deviation(["c0", "c1"]) == pytest.approx(416**0.5)


def test_reruns_that_agree_leave_the_noise_of_rounding():
    assert QUIET.deviation("c0") == 0
    assert QUIET.margin("c0", 0.001) == pytest.approx(stats.t.isf(0.0005, 30) / 6**0.5)
    assert not compare(session("3"), session("4"), noise_of(*2000 * ["3 3"])).shows_change


def test_a_change_inside_the_noise_has_no_size():
    comparison = compare(session("333333"), session("433333"), QUIET)
    changes = (comparison.total, *comparison.criteria.values())
    assert {(each.verdict, each.delta) for each in changes} == {("no_measurable_change", None)}


def test_totals_over_different_criteria_are_not_compared_but_shared_criteria_are():
    comparison = compare(session("22-111"), session("445---"), QUIET)
    assert comparison.total == Change("not_comparable")
    assert compare(session("22----"), session("44----"), QUIET).total.delta == 40
    assert {name: each.delta for name, each in comparison.criteria.items()} == {"c0": 2, "c1": 2}
    assert not compare(session("55-111"), session("555---"), QUIET).shows_change
    assert compare(session("1-"), session("-5"), QUIET).obstacles == ("criteria",)


@pytest.mark.parametrize("pin", ["scenario", "persona", "rubric", "grader", "model"])
def test_another_pin_is_not_comparable(pin):
    other = replace(session("555555"), pins=PINS.model_copy(update={pin: "other"}))
    comparison = compare(session("111111"), other, QUIET)
    assert (comparison.total, comparison.obstacles) == (Change("not_comparable"), (pin,))


@pytest.mark.parametrize(
    "noise",
    [None, noise_of("333333 333333"), noise_of(*30 * ["3 3"], rubric=Grader(0, (1,)).rubric)],
)
def test_without_noise_of_its_own_no_change_is_shown(noise):
    comparison = compare(session("111111"), session("555555"), noise)
    assert comparison.total == Change("noise_not_measured")
    assert not comparison.shows_change


DIGITS = st.text("12345-", min_size=6, max_size=6)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(DIGITS, DIGITS, st.lists(st.tuples(DIGITS, DIGITS).map(" ".join), max_size=4))
def test_a_rise_one_way_is_the_same_fall_the_other_and_is_beyond_the_margin(one, other, reruns):
    noise = noise_of(*reruns, *20 * ["333333 333333"])
    there = compare(session(one), session(other), noise).total
    back = compare(session(other), session(one), noise).total
    assert there.delta == (back.delta and -back.delta)
    assert there.delta is None or abs(there.delta) > there.margin


@pytest.mark.parametrize(("deviation", "pairs"), [(0.15, 3), (0.5, 10), (0.8, 30), (0.3, 30)])
def test_in_simulation_false_changes_are_rare_and_a_real_gain_shows(deviation, pairs):
    shown = simulate(Grader(deviation), pairs, classes=15)
    assert shown.unchanged_with_first <= 0.05
    if (deviation, pairs) == (0.3, 30):
        assert shown.gain >= 0.9
