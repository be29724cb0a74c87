"""Progress laid out for a page. Sessions are dots that nothing joins, over a band of noise."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.i18n import Translator
from bot.reports.change import since_previous, what_differs
from bot.reports.progress import caption, is_like_first, point_line
from grading.progress import Series


class Dot(NamedTuple):
    """One session. ``across`` and ``up`` are shares of the plot's width and height."""

    number: int
    across: float
    up: float | None
    """Nothing is drawn for a session with no total."""
    is_comparable: bool
    words: str


class Plot(NamedTuple):
    """One series."""

    dots: tuple[Dot, ...]
    band: tuple[float, float] | None
    """The bottom and top of what could be chance, where the noise is measured."""
    ticks: dict[int, float]
    verdicts: list[str]
    apart: str
    """What keeps it from the series before."""


def plots(history: Sequence[Series], t: Translator) -> list[Plot]:
    """Give each series a plot of its own, so that the eye cannot run from one to the next."""
    # The whole scale, always: a cropped axis makes any wobble look like a climb.
    floor = min([0, *(point.total or 0 for series in history for point in series.points)])
    earlier = [None, *history]
    return [_plot(each, before, floor, t) for each, before in zip(history, earlier, strict=False)]


def _plot(series: Series, before: Series | None, floor: float, t: Translator) -> Plot:
    def height(total: float) -> float:
        return min(max((total - floor) / (100 - floor), 0), 1)

    dots = tuple(
        Dot(
            point.number,
            (place + 0.5) / len(series.points),
            None if point.total is None else height(point.total),
            is_like_first(point, series),
            point_line(point, t),
        )
        for place, point in enumerate(series.points)
    )
    band, margin = None, series.since_first.margin if series.since_first else None
    if margin is not None and (first := series.scored[0].total) is not None:
        band = height(first - margin), height(first + margin)
    ticks = {each: height(each) for each in (0, 50, 100)}
    apart = what_differs(before, series, t) if before else ""
    # The first line is the total's, worded for the student.
    moved = since_previous(series, t)[1:]
    chance = [] if margin is None else [t("progress.margin", margin=round(margin, 1))]
    return Plot(dots, band, ticks, [*caption(series, t), *moved, *chance], apart)
