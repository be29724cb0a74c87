"""A student's progress in one scenario, as text."""

from collections.abc import Iterator, Sequence

from babel.dates import format_date

from bot.chat.cards import Block, heading, note, text
from bot.i18n import Translator
from bot.reports.change import describe, since_previous, what_differs
from grading.graders import is_trial
from grading.progress import Point, Series

_LATEST_LISTED = 8


def progress_blocks(
    title: str, history: Sequence[Series], t: Translator, *, held: int = 0
) -> tuple[Block, ...]:
    """List each series with its verdicts, and say what keeps it apart from the one before."""
    blocks = [heading(t("progress.title", title=title))]
    if older := history[-1].points[-1].number - sum(len(each.points) for each in history):
        blocks.append(note(t("progress.older", count=older)))
    for before, series in zip([None, *history], history, strict=False):
        if before:
            blocks.append(heading(t("progress.apart", reasons=what_differs(before, series, t))))
        blocks.append(text("\n".join(_listing(series.points, t))))
        if verdicts := _verdicts(series, t):
            blocks.append(text("\n".join(verdicts)))
    if held:
        blocks.append(text(t("progress.held", count=held)))
    elif len(history[-1].scored) < 2:
        blocks.append(text(t("progress.practise_again")))
    if any(is_trial(each.points[0].performance.pins.grader) for each in history):
        blocks.append(note(t("progress.trial")))
    return (*blocks, note(t("progress.method")))


def _listing(points: Sequence[Point], t: Translator) -> Iterator[str]:
    first, *later = points
    yield point_line(first, t)
    if unlisted := len(later[:-_LATEST_LISTED]):
        yield t("progress.unlisted", count=unlisted)
    yield from (point_line(each, t) for each in later[-_LATEST_LISTED:])


def point_line(point: Point, t: Translator) -> str:
    """Give a session's date, total and coverage."""
    when = format_date(point.at, "d MMM y", t.language)
    if point.total is None:
        return t("progress.no_total", number=point.number, date=when)
    values = {"total": round(point.total, 1), "coverage": t.percent(point.coverage)}
    return t("progress.session", number=point.number, date=when, **values)


def _verdicts(series: Series, t: Translator) -> list[str]:
    lines, change = list(since_previous(series, t)), series.since_first
    if change and len(series.scored) > 2:
        number = series.scored[0].number
        lines.append(t("progress.since_first", number=number, verdict=describe(change, t)))
    if change and change.margin is not None:
        lines.append(t("progress.margin", margin=round(change.margin, 1)))
    return lines


def are_alike(one: Point, other: Point) -> bool:
    """Tell whether two totals are over the same criteria, with no score of a teacher's."""
    same_criteria = one.performance.scores.keys() == other.performance.scores.keys()
    return same_criteria and not (one.performance.overridden or other.performance.overridden)


def is_like_first(point: Point, series: Series) -> bool:
    """Tell whether a dot's height can be compared with the first's."""
    return bool(series.scored) and are_alike(series.scored[0], point)


def caption(series: Series, t: Translator) -> list[str]:
    """Set the latest total against the first and the one before it."""
    if series.since_first is None or series.since_previous is None:
        return [t("progress.chart.alone")]
    verdicts = {series.scored[0].number: series.since_first}
    verdicts[series.scored[-2].number] = series.since_previous.total
    return [
        t("progress.since", number=number, verdict=describe(change, t))
        for number, change in verdicts.items()
    ]
