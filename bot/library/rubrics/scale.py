"""What the headings of a grid's levels are worth, and which end is the best."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.library.problems import Note
from bot.library.rubrics.steps import NOT_DONE, step
from bot.library.tables import read_number
from bot.library.words import excerpt, fold, vocabulary

# Matched whole and only from its start, or a long run of digits would take seconds.
NUMBER = r"(?<!\d)\d++(?:[.,]\d++)?"
_POINTS = re.compile(rf"((?:(?<![\w\s])-)?{NUMBER})(?:\s?%?\s?(?:[-–—]|to|a)\s?({NUMBER}))?")
UNIT = r"(?:points?|pts?|marks?|puntos?|ptos?)\b\.?"
_STATED = re.compile(rf"({NUMBER})\s?{UNIT}", re.IGNORECASE)
_RANGE = rf"({NUMBER})(?:\s?[-–]\s?({NUMBER}))?"
# A range needs its unit, or “Few questions (1-2)” and “1 - 2 questions” would be points.
_WORTH = rf"(?:[(\[]({NUMBER})[)\]]|[(\[]{_RANGE}\s?{UNIT}[)\]]|{_RANGE}\s?{UNIT})"
_LEADING = rf"{_WORTH}[\s:–-]*|({NUMBER})\s?[:=–-]\s+(?![\s\d])"
_CELL_POINTS = re.compile(rf"^(?:{_LEADING})|{_WORTH}$", re.IGNORECASE)
_AND_ABOVE = re.compile(rf"%\s?\+|\+\s?%|% (?:or|and|o) (?:more|above|más)|[>≥]=?\s?{NUMBER}\s?%")

# Worst first. Names in one group are too close to order.
_RANKS = tuple(
    map(
        vocabulary,
        (
            """poor, weak, fail, unsatisfactory, unacceptable, inadequate, insufficient, missing,
            absent, no, not, none, never, low, beginning, beginner, novice, deficiente, suspenso,
            insuficiente, insatisfactorio, mal, malo, bajo, nunca, inicial, inicio""",
            """fair, developing, emerging, approaching, approaches, below, needs, partial,
            partially, partly, basic, limited, marginal, rarely, regular, mejorable, básico,
            borderline, proceso, desarrollo, necesita, parcialmente, límite, dudoso""",
            """satisfactory, adequate, acceptable, average, pass, sometimes, some, medium,
            suficiente, aceptable, aprobado, satisfactorio, medio, veces, apto""",
            """good, proficient, competent, meets, met, accomplished, merit, often, usually, yes,
            bien, bueno, competente, logrado, cumple, sí""",
            "very good, strong, great, high, above, clear, muy bien, muy bueno, notable, alto",
            """excellent, exemplary, outstanding, exceptional, exceeds, advanced, expert, mastery,
            distinguished, distinction, always, excelente, sobresaliente, destacado, avanzado,
            experto, siempre""",
        ),
    )
)
_RANK_OF_STEP = (0, 1, 3, 4)
_BESIDE_A_RANK = vocabulary(
    """level, band, point, points, pt, pts, mark, marks, very, does, meet, yet, work, improvement,
    expectations, standard, standards, nivel, punto, puntos, muy, en, a, mejorar"""
)


@dataclass(frozen=True)
class Scale:
    """Each heading's points, what they were taken from, and what had to be assumed."""

    points: list[float]
    basis: Literal["points", "names", "guess"]
    notes: list[Note]


def is_level(heading: str) -> bool:
    """Tell whether a heading is like ``4 points`` or ``Excellent``."""
    short = len(heading) < 80
    return short and (_points(heading) is not None or _rank(heading) is not None)


def is_only_a_level(heading: str) -> bool:
    """Tell ``Good (3 pts)`` from ``Good questions`` or ``Asks (30%)``, which may be criteria."""
    words = {word for word in fold(heading).split() if not word.isdigit()}
    plain = step(heading) is not None or not words.difference(_BESIDE_A_RANK, *_RANKS)
    return plain and is_level(heading)


def level_name(heading: str) -> str:
    """Reduce ``Not done (0 marks)`` or ``0 = Not done`` to its words."""
    name = re.sub(rf"-?(?:{NUMBER}|½)(?:\s?(?:%|{UNIT}))?", "", heading[:200], flags=re.IGNORECASE)
    return re.sub(r"[(（\[][\s–-]*[)）\]]", "", name).strip(" \n\xa0:=.–—-")


def level_span(headings: Sequence[str]) -> slice:
    """Leave out unknown headings that stand beyond an end of the scale, as before “Excellent”."""
    known = [index for index, each in enumerate(headings) if is_level(each)]
    if len(known) < 2:
        return slice(None)
    numbered = all(_points(headings[index]) is not None for index in known)
    first, last = (
        numbered or _rank(headings[index]) in (0, len(_RANKS) - 1)
        for index in (known[0], known[-1])
    )
    return slice(known[0] if first else None, known[-1] + 1 if last else None)


def read_scale(headings: Sequence[str]) -> Scale | None:
    """Work out what each heading is worth, or return None if the headings conflict."""
    stated = [_points(each) for each in headings]
    order = _worst_first(headings)
    from_zero = bool(order) and (step(headings[order[0]]) == NOT_DONE or stated[order[0]] == 0)
    if from_zero and stated[order[0]] is None:
        stated[order[0]] = 0
    points = [each for each in stated if each is not None]
    if not points or (from_zero and points == [0]):
        return _numbered(headings, order, 0 if from_zero else 1)
    if len(set(points)) < len(headings) or (order and points[order[0]] > points[order[-1]]):
        return None
    ranges = any((found := _POINTS.search(each)) and found[2] for each in headings)
    notes = [Note("library.assumed.best", best=excerpt(headings[points.index(max(points))]))]
    return Scale(points, "points", notes + [Note("library.assumed.ranges")] * ranges)


def _numbered(headings: Sequence[str], order: list[int], low: int) -> Scale:
    rising = order or list(reversed(range(len(headings))))
    points = [float(low + rising.index(position)) for position in range(len(headings))]
    key = "library.assumed.numbered" if order else "library.assumed.direction_unknown"
    worst, best = excerpt(headings[rising[0]]), excerpt(headings[rising[-1]])
    note = Note(key, best=best, worst=worst, low=low, top=max(points))
    return Scale(points, "names" if order else "guess", [note])


def _worst_first(headings: Sequence[str]) -> list[int]:
    """Return the headings' positions in the order that their names give, if they give one."""
    positions = list(range(len(headings)))
    steps = [found for each in headings if (found := step(each)) is not None]
    if len(set(steps)) == len(headings):
        # Steps come in any order, as in “Yes, No, Partly”.
        return sorted(positions, key=steps.__getitem__)
    ranks = [rank for each in headings if (rank := _rank(each)) is not None]
    direction = _direction(steps if len(steps) == len(headings) else ranks)
    return positions[::direction] if direction else []


def split_points(cell: str) -> tuple[float | None, str]:
    """Take the points from a descriptor such as ``Asks twice (3 pts)``."""
    if not (match := _CELL_POINTS.search(cell) if len(cell) < 2_000 else None):
        return None, cell
    text = (cell[: match.start()] + cell[match.end() :]).strip()
    return _highest(match), text or cell


def _points(heading: str) -> float | None:
    heading = re.sub(r"(?<!\d)½", "0.5", heading[:200]).replace("½", ".5")
    if _AND_ABOVE.search(heading) and not _STATED.search(heading):
        return 100
    found = list(_POINTS.finditer(heading))
    # In “Level 1 (10 points)”, the last number is what it is worth.
    if len(found) > 1 and (stated := _STATED.search(heading)):
        return read_number(stated[1])
    return _highest(found[-1]) if found else None


def _highest(points: re.Match[str]) -> float | None:
    ends = [read_number(end) for end in points.groups() if end]
    return max((end for end in ends if end is not None), default=None)


def _rank(heading: str) -> int | None:
    name = re.sub(r" ?\d.*", "", fold(heading)) or fold(heading)
    if name in _RANKS[4]:
        return 4
    # The lowest word decides, as in “not satisfactory”.
    words = name.split()
    ranks = [rank for rank, names in enumerate(_RANKS) if not names.isdisjoint(words)]
    if not ranks and (found := step(heading)) is not None:
        return _RANK_OF_STEP[found]
    return min(ranks, default=None)


def _direction(ranks: Sequence[float]) -> int:
    """Return 1 if the ranks rise, -1 if they fall, and 0 if they do not say."""
    if len(set(ranks)) < 2:
        return 0
    return (list(ranks) == sorted(ranks)) - (list(ranks) == sorted(ranks, reverse=True))
