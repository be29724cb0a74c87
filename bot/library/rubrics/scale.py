"""What each level is worth: from its points, else from its name, else from the teacher."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.library.problems import Note
from bot.library.rubrics.direction import Answers
from bot.library.rubrics.leaning import leaning, names_a_fault
from bot.library.rubrics.names import (
    TOP,
    are_shuffled,
    grades,
    is_frequency,
    is_only_a_name,
    rank,
    worst_first,
)
from bot.library.rubrics.points import Band, band_in, label_in, read_band, worth
from bot.library.rubrics.steps import NOT_DONE, are_steps, step
from bot.library.tables import TableRow
from bot.library.words import excerpt, fold

Descriptors = Sequence[Sequence[str]]
"""Each criterion's descriptors, in the order of the headings."""

_USUALLY_RISES = re.compile(r"\b(?:level|nivel)", re.IGNORECASE)


@dataclass(frozen=True)
class Scale:
    """Each heading's points, and what had to be assumed."""

    points: list[float]
    stated: bool
    """Whether the points are the sheet's own, and not our numbering."""
    notes: list[Note]


def is_level(heading: str) -> bool:
    """Tell whether a heading is like ``4 points``, ``Tier 2`` or ``Excellent``."""
    signs = (band_in, label_in, rank)
    return len(heading) < 80 and any(sign(heading) is not None for sign in signs)


def is_only_a_level(heading: str) -> bool:
    """Tell ``Good (3 pts)`` from ``Good questions`` or ``Asks (30%)``, which may be criteria."""
    # Excel calls a column that has no heading “Column1”.
    is_label = len(heading.split()) <= 2 and label_in(heading) and "colum" not in fold(heading)
    return bool(is_label or read_band(heading)) or (is_only_a_name(heading) and is_level(heading))


def level_span(headings: Sequence[str]) -> slice:
    """Leave out unknown headings that stand beyond an end of the scale, as before “Excellent”."""
    known = [index for index, each in enumerate(headings) if is_level(each)]
    if len(known) < 2 or grades(headings):
        return slice(None)
    numbered = all(re.search(r"\d", headings[index]) for index in known)
    ranks = (rank(headings[index]) for index in (known[0], known[-1]))
    first, last = (numbered or (each is not None and not 0 < each < TOP) for each in ranks)
    return slice(known[0] if first else None, known[-1] + 1 if last else None)


def read_scale(
    row: TableRow, headings: Sequence[str], answers: Answers, descriptors: Descriptors = ()
) -> Scale:
    """Work out what the levels that a row names are worth."""
    order, bands = worst_first(headings), [band_in(each) for each in headings]
    if grades(headings) and None in bands:
        # The degree class “2.1” is a name.
        bands = [None] * len(bands)
    if not any(band and band.high for band in bands):
        return _numbered(row, headings, order, answers, descriptors)
    # “Fail” needs no number where it stands below the lowest.
    rising = _direction([band.low for band in bands if band])
    for end, direction in ((0, 1), (-1, -1)):
        if bands[end] is None and rank(headings[end]) == 0 and rising in (0, direction):
            bands[end] = Band("0", 0, 0)
    stated = [band for band in bands if band]
    points = worth(stated)
    if len(set(points)) < len(headings):
        raise row.refusal("library.rubric.scale")
    # Bare numbers from 1 may be places, with 1 for the best.
    places = min(points) == 1 and all(each.strip(".) ").isdigit() for each in headings)
    doubted = places and leaning(descriptors) == -_direction(points) != 0
    if doubted or _contradicts(order, points):
        return _asked(row, headings, points, answers, descriptors)
    best = Note("library.assumed.best", best=excerpt(headings[points.index(max(points))]))
    return Scale(points, True, [best, *_band_notes(stated, points)])


def own_scale(
    row: TableRow, headings: Sequence[str], bands: Sequence[Band], answers: Answers
) -> Scale:
    """Take a criterion's own points, unless the names of its levels run against them."""
    points = worth(bands)
    if _contradicts(worst_first(headings), points):
        return _asked(row, headings, points, answers, ())
    return Scale(points, True, _band_notes(bands, points))


def points_for(
    title: str, row: TableRow, headings: Sequence[str], scale: Scale, answers: Answers
) -> list[float]:
    """Return a criterion's points on a shared scale, on which “Always interrupts” is no praise."""
    if scale.stated or not names_a_fault(title):
        return scale.points
    if not (any(map(is_frequency, headings)) or are_steps(headings)):
        return scale.points
    # “Yes, No, Partly” is in no order, so the question goes by the points.
    named = [f"{each}: {title}" for _, each in sorted(zip(scale.points, headings, strict=True))]
    return scale.points if answers.best(row, named, ()) == "last" else _turned(scale.points)


def _numbered(
    row: TableRow,
    headings: Sequence[str],
    order: list[int],
    answers: Answers,
    descriptors: Descriptors,
) -> Scale:
    """Give points to levels that have none."""
    positions = list(range(len(headings)))
    labels = [float(label) for each in headings if (label := label_in(each)) is not None]
    counted = _direction(labels) if len(set(labels)) == len(headings) else 0
    # “Tier 1” is often the best, and “Level 1” now and then, so a label settles nothing alone.
    if counted and not order and _USUALLY_RISES.search(headings[0]):
        order = positions[::counted] if leaning(descriptors) == counted else []
    if not order and are_shuffled(headings):
        raise row.refusal("library.rubric.scale")
    if not order or (counted and _contradicts(order, labels)):
        best = answers.best(row, headings, next(iter(descriptors), ()))
        order = positions if best == "last" else positions[::-1]
    worst = headings[order[0]]
    if counted and order == positions[::counted]:
        points = labels
    else:
        low = 0 if step(worst) == NOT_DONE or band_in(worst) else 1
        points = [float(low + order.index(position)) for position in positions]
    ends = {"worst": excerpt(worst), "best": excerpt(headings[order[-1]])}
    note = Note("library.assumed.numbered", **ends, low=min(points), top=max(points))
    return Scale(points, False, [note] if worst else [])


def _asked(
    row: TableRow,
    headings: Sequence[str],
    points: list[float],
    answers: Answers,
    descriptors: Descriptors,
) -> Scale:
    """Ask about numbers that may give the best level the least, and turn them round if they do."""
    if not (direction := _direction(points)):
        raise row.refusal("library.rubric.scale")
    is_last = answers.best(row, headings, next(iter(descriptors), ())) == "last"
    best = excerpt(headings[-1 if is_last else 0])
    if is_last == (direction > 0):
        return Scale(points, True, [Note("library.assumed.best", best=best)])
    return Scale(_turned(points), True, [Note("library.assumed.turned", best=best)])


def _turned(points: Sequence[float]) -> list[float]:
    return [round(min(points) + max(points) - each, 6) for each in points]


def _band_notes(bands: Sequence[Band], points: Sequence[float]) -> list[Note]:
    notes = [Note("library.assumed.ranges")] * any(band.is_range for band in bands)
    top = bands[points.index(max(points))]
    if top.open == "above":
        notes.append(Note("library.assumed.open_top", low=top.low, top=max(points)))
    return notes


def _contradicts(order: Sequence[int], numbers: Sequence[float]) -> bool:
    return bool(order) and numbers[order[0]] > numbers[order[-1]]


def _direction(numbers: Sequence[float]) -> int:
    """Return 1 if the numbers rise, -1 if they fall, and 0 if they do neither."""
    return (list(numbers) == sorted(numbers)) - (list(numbers) == sorted(numbers, reverse=True))
