"""A verdict on a change, in words. Whether there is one is for ``grading.change`` alone."""

from collections.abc import Sequence

from babel.lists import format_list

from bot.i18n import Translator
from grading.change import Change, compare
from grading.progress import Series


def describe(change: Change, t: Translator, *, of_total: bool = True) -> str:
    """Word one verdict. Only a change beyond the noise gets a number or an arrow."""
    if change.delta is None:
        return t(f"change.{change.verdict}")
    if of_total:
        return t(f"change.total.{change.verdict}", size=round(abs(change.delta), 1))
    return t(f"change.score.{change.verdict}", size=abs(change.delta))


def change_remarks(history: Sequence[Series], t: Translator) -> tuple[str, ...]:
    """Compare the latest session, which ends the last series, with the one before."""
    series = history[-1]
    if not series.points[-1].performance.scores:
        return ()
    if series.since_previous:
        return since_previous(series, t)
    if len(history) > 1:
        return (t("change.new_series", reasons=what_differs(history[-2], series, t)),)
    return (t("change.first_session"),)


def since_previous(series: Series, t: Translator) -> tuple[str, ...]:
    """Give the verdict on the total, then each criterion that moved."""
    comparison, noise = series.since_previous, series.noise
    if comparison is None:
        return ()
    lines = [t("change.since_previous", verdict=describe(comparison.total, t))]
    shared = len(comparison.criteria)
    if comparison.total.verdict == "noise_not_measured":
        lines[0] += " " + t("change.still_measuring")
    elif noise and not comparison.obstacles and shared < len(noise.rubric.criteria):
        lines[0] += " " + t("change.shared_only", count=shared)
    for criterion in noise.rubric.criteria if noise else ():
        if change := comparison.moved.get(criterion.id):
            lines.append(f"{criterion.title}: {describe(change, t, of_total=False)}.")
    return tuple(lines)


def what_differs(before: Series, after: Series, t: Translator) -> str:
    """Name what keeps two series apart."""
    obstacles = compare(before.points[0].performance, after.points[0].performance, None).obstacles
    return format_list([t(f"change.differs.{each}") for each in obstacles], locale=t.language)
