"""Progress as a picture. Sessions are dots, and only a change beyond the noise joins two."""

import io
import textwrap
import threading
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from bot.i18n import Translator
from bot.reports.change import what_differs
from bot.reports.progress import are_alike, caption, is_like_first
from grading.change import Change
from grading.progress import Point, Series

_INK, _MUTED, _BAND = "#3d3d3d", "#666666", "#e4e4e4"
_COLOURS = {"up": "#17663c", "down": "#a3340f"}
_MOST_TICKS = 12
_LINE_CHARACTERS = 76
# matplotlib is not thread-safe, even between figures.
_DRAWING = threading.Lock()


def progress_chart(history: Sequence[Series], t: Translator) -> bytes:
    """Draw the chart as a PNG. It takes a while, so call it off the event loop."""
    with _DRAWING:
        image = io.BytesIO()
        progress_figure(history, t).savefig(image, format="png", dpi=150)
    return image.getvalue()


def progress_figure(history: Sequence[Series], t: Translator) -> Figure:
    """Give each series a panel of its own, so that the eye cannot run from one to the next."""
    figure = Figure(figsize=(7.2, 4.4), layout="constrained")
    widths = [min(len(each.points), 6) + 5 for each in history]
    [panels] = figure.subplots(1, len(history), sharey=True, squeeze=False, width_ratios=widths)
    for index, (axes, series) in enumerate(zip(panels, history, strict=True)):
        share = widths[index] / sum(widths)
        _frame(axes, series, share)
        _draw(axes, series)
        lines = caption(series, t)
        if index:
            reasons = what_differs(history[index - 1], series, t)
            lines.insert(0, t("progress.apart", reasons=reasons))
        wrapped = (textwrap.fill(each, round(_LINE_CHARACTERS * share)) for each in lines)
        axes.set_title("\n".join(wrapped), loc="left", fontsize=10, color=_INK)
        axes.set_xlabel(t("progress.chart.session"), color=_MUTED)
    # The whole scale, always: a cropped axis makes any wobble look like a climb.
    lowest = min(point.total or 0 for series in history for point in series.points)
    panels[0].set_ylim(min(lowest, 0) - 4, 104)
    panels[0].set_ylabel(t("progress.chart.total"), color=_MUTED)
    if key := _key(history, t):
        figure.legend(handles=key, loc="outside lower left", frameon=False, fontsize=9)
    return figure


def _frame(axes: Axes, series: Series, share: float) -> None:
    count = len(series.points)
    places = range(0, count, 1 + int(count / (_MOST_TICKS * share + 1)))
    axes.set_xticks(places, [str(series.points[each].number) for each in places])
    room = 0.6 + count / 30
    axes.set_xlim(-room, count - 1 + room)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(_MUTED)
    axes.tick_params(colors=_MUTED)


def _draw(axes: Axes, series: Series) -> None:
    for fill, alike in ((_INK, True), ("white", False)):
        dots = [
            (place, point.total)
            for place, point in enumerate(series.points)
            if point.total is not None and is_like_first(point, series) == alike
        ]
        if dots:
            places, totals = zip(*dots, strict=True)
            axes.scatter(places, totals, s=55, facecolor=fill, edgecolor=_INK, zorder=3)
    change, latest = series.since_first, series.since_previous
    if change is None or latest is None:
        return
    first = series.scored[0]
    if change.margin is not None and first.total is not None:
        axes.axhspan(first.total - change.margin, first.total + change.margin, color=_BAND)
    _mark(axes, series, first, change)
    if len(series.scored) > 2:
        _mark(axes, series, series.scored[-2], latest.total)


def _mark(axes: Axes, series: Series, start: Point, change: Change) -> None:
    end = series.scored[-1]
    # The verdict leaves out a teacher's scores. If a dot holds any, the slope between the dots
    # is not the change that was found, and the caption has to do alone.
    if (
        change.delta is None
        or start.total is None
        or end.total is None
        or not are_alike(start, end)
    ):
        return
    arrow = {"arrowstyle": "-|>", "color": _COLOURS[change.verdict], "linewidth": 2}
    axes.annotate(
        "",
        xy=(series.points.index(end), end.total),
        xytext=(series.points.index(start), start.total),
        arrowprops={**arrow, "shrinkA": 6, "shrinkB": 6, "mutation_scale": 18},
    )


def _key(history: Sequence[Series], t: Translator) -> list[Patch | Line2D]:
    key: list[Patch | Line2D] = []
    if any(each.since_first and each.since_first.margin is not None for each in history):
        key.append(Patch(color=_BAND, label=t("progress.chart.band")))
    dots = [(point, each) for each in history for point in each.points if point.total is not None]
    if not all(is_like_first(*each) for each in dots):
        label = t("progress.chart.hollow")
        key.append(Line2D([], [], ls="", marker="o", mfc="white", mec=_INK, label=label))
    return key
