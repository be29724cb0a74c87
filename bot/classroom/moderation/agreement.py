"""How far a sample's markers agree with each other and with the grader, and where they do not."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.classroom.moderation.levels import Marker, TwiceMarked
from grading.agreement import Figures, Ratings, overall_agreement
from grading.rubric import Criterion, Rubric

ENOUGH_ATTEMPTS = 10
"""Resampling fewer gives an interval that is too narrow to trust."""

_GOOD, _POOR = 0.6, 0.4

Between = Literal["markers", "second", "first"]
"""The two markers, or one of them and the grader."""
Verdict = Literal["too_few", "no_spread", "good", "unsure", "poor"]


@dataclass(frozen=True)
class Pairing:
    """The agreement of two sides, on the attempts that both marked."""

    between: Between
    names: tuple[str, ...]
    attempts: int
    figures: Figures

    @property
    def kappa(self) -> tuple[float, float, float] | None:
        """Return it with its interval, given enough attempts. Only the grader's blanks count."""
        figures = self.figures
        kappa, interval = (
            (figures.kappa, figures.interval)
            if self.between == "markers"
            else (figures.kappa_with_blanks, figures.interval_with_blanks)
        )
        if kappa is None or interval is None or self.attempts < ENOUGH_ATTEMPTS:
            return None
        return kappa, *interval

    @property
    def verdict(self) -> Verdict:
        """Say no more than the whole interval bears out."""
        if self.kappa is None:
            return "too_few" if self.attempts < ENOUGH_ATTEMPTS else "no_spread"
        _, low, high = self.kappa
        return "good" if low >= _GOOD else "poor" if high < _POOR else "unsure"


@dataclass(frozen=True)
class Difference:
    """A criterion of an attempt to which not everyone gave the same level."""

    criterion: Criterion
    grader: float | None
    first: float | None
    second: float | None
    gap: int
    """In levels, between the highest and the lowest. A blank is as the lowest level."""
    decided_since: float | None


@dataclass(frozen=True)
class Disputed:
    """An attempt with its differences, the widest first."""

    attempt: TwiceMarked
    differences: tuple[Difference, ...]


def pairings(rubric: Rubric, attempts: Sequence[TwiceMarked]) -> Iterator[Pairing]:
    """Compare the first marks with the second, and then each teacher with the grader."""
    if both := [(each.session_id, each.first, each.second) for each in attempts if each.first]:
        names = tuple(sorted({marker.name for _, *markers in both for marker in markers}))
        firsts = {session: first.levels for session, first, _ in both}
        seconds = {session: second.levels for session, _, second in both}
        yield _pairing(rubric, "markers", names, firsts, seconds)
    roles: Mapping[Between, list[Marker | None]] = {
        "second": [each.second for each in attempts],
        "first": [each.first for each in attempts],
    }
    for role, markers in roles.items():
        theirs = defaultdict(list)
        for attempt, marker in zip(attempts, markers, strict=True):
            if marker:
                theirs[marker.id].append((attempt, marker))
        for marked in theirs.values():
            graded = {attempt.session_id: attempt.grader for attempt, _ in marked}
            given = {attempt.session_id: marker.levels for attempt, marker in marked}
            yield _pairing(rubric, role, (marked[-1][1].name,), graded, given)


def disputed(rubric: Rubric, attempts: Sequence[TwiceMarked]) -> list[Disputed]:
    """List the attempts that have a difference or a note, those furthest apart first."""
    found = [
        Disputed(each, tuple(sorted(_differences(rubric, each), key=lambda one: -one.gap)))
        for each in attempts
    ]
    found.sort(key=lambda each: [one.gap for one in each.differences], reverse=True)
    return [each for each in found if each.differences or each.attempt.note]


def _pairing(
    rubric: Rubric, between: Between, names: tuple[str, ...], one: Ratings, other: Ratings
) -> Pairing:
    return Pairing(between, names, len(one), overall_agreement(rubric, one, {"": other}))


def _differences(rubric: Rubric, attempt: TwiceMarked) -> Iterator[Difference]:
    for criterion in rubric.criteria:
        grader, second = attempt.grader.get(criterion.id), attempt.second.levels.get(criterion.id)
        first = attempt.first.levels.get(criterion.id) if attempt.first else None
        given = (grader, second) if first is None else (grader, second, first)
        ranks = [0 if each is None else list(criterion.levels).index(each) for each in given]
        if gap := max(ranks) - min(ranks):
            since = attempt.decided_since.get(criterion.id)
            yield Difference(criterion, grader, first, second, gap, since)
