from dataclasses import replace
from datetime import UTC, datetime

import pytest
from matplotlib.colors import to_rgb

from bot.i18n import Translator
from bot.reports.chart import progress_figure
from bot.reports.progress import progress_blocks
from grading.progress import Point, into_series
from grading.total import coverage, total
from tests.grading.test_change import QUIET, RUBRIC, scores, session


def history(*sessions, noise=QUIET):
    """Each session is its scores, perhaps followed by a difficulty."""
    points = []
    for number, spec in enumerate(sessions, start=1):
        digits, _, difficulty = spec.partition(" ")
        shown = total(RUBRIC, scores(digits)), coverage(RUBRIC, scores(digits))
        performance = replace(session(digits), difficulty=difficulty)
        points.append(Point(number, datetime(2027, 1, 4, tzinfo=UTC), performance, *shown))
    return [replace(each, noise=noise) for each in into_series(points)]


def words(series, language="en"):
    return "\n".join(each.text for each in progress_blocks("Talk", series, Translator(language)))


def arrows(axes):
    return [(each.xyann, each.xy) for each in axes.texts]


@pytest.mark.parametrize(
    ("sessions", "bands"),
    [(history("333333", "433333", "333322"), 1), (history("111111", "555555", noise=None), 0)],
)
def test_inside_the_noise_nothing_has_an_arrow_a_line_or_a_colour(sessions, bands):
    [axes] = progress_figure(sessions, Translator()).axes
    colours = [to_rgb(each.get_facecolor()[0]) for each in axes.collections]
    assert (arrows(axes), len(axes.lines), len(axes.patches)) == ([], 0, bands)
    assert all(red == green == blue for red, green, blue in colours)
    assert not {"▲", "▼", "+"} & set(words(sessions) + axes.get_title("left"))


def test_a_slow_gain_shows_against_the_first_session_alone():
    sessions = history("222222", "232232", "332332", "343333", "443343")
    [axes] = progress_figure(sessions, Translator()).axes
    assert arrows(axes) == [((0, 40), (4, 72))]
    assert "last comparable session: no measurable change" in words(sessions)
    assert "la primera de estas: ▲ sube 32 puntos" in words(sessions, "es")


def test_no_arrow_crosses_from_one_series_to_another():
    panels = progress_figure(history("111111", "111111", "555555 hard"), Translator()).axes
    assert [arrows(each) for each in panels] == [[], []]
    assert "A fresh start: the difficulty" in panels[1].get_title("left").replace("\n", " ")


def test_totals_on_different_criteria_are_not_joined():
    [axes] = progress_figure(history("555--1", "--1553"), Translator()).axes
    assert "not comparable" in axes.get_title("left")
    assert arrows(axes) == []


def test_a_session_with_nothing_scored_is_listed_and_passed_over():
    text = words(history("222222", "------", "444444"))
    assert "Session 2 · 4 Jan 2027 · no total: nothing could be scored" in text
    assert "▲ up 40 points" in text


def test_what_is_left_out_of_a_long_history_is_counted():
    text = words(history("333333 easy", *20 * ["333333"])[-1:])
    assert "… 11 more sessions …" in text
    assert "One older session is not shown" in text
