"""A student's sessions in one scenario, sorted into series that can be compared."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from grading.change import Change, Comparison, Performance, compare
from grading.noise import Noise


@dataclass(frozen=True)
class Point:
    """One session, with the total and coverage that its report shows."""

    number: int
    at: datetime
    performance: Performance
    total: float | None
    coverage: float


@dataclass(frozen=True)
class Series:
    """Sessions held under the same conditions, oldest first.

    Only the latest is judged, and only twice. Judging every pair would in the end show any
    student a change.
    """

    points: tuple[Point, ...]
    noise: Noise | None = None

    @cached_property
    def scored(self) -> list[Point]:
        """Return the sessions that the grader scored anything in."""
        return [each for each in self.points if each.performance.scores]

    @cached_property
    def since_previous(self) -> Comparison | None:
        """Set the latest scored session against the one before it."""
        if len(self.scored) < 2:
            return None
        return compare(self.scored[-2].performance, self.scored[-1].performance, self.noise)

    @cached_property
    def since_first(self) -> Change | None:
        """Set its total against the first, where small steps have had time to add up."""
        if len(self.scored) < 2:
            return None
        return compare(self.scored[0].performance, self.scored[-1].performance, self.noise).total


def into_series(points: Iterable[Point]) -> list[Series]:
    """Group sessions by their conditions. The series that was added to last comes last."""
    groups = defaultdict(list)
    for point in sorted(points, key=lambda each: each.number):
        groups[tuple(point.performance.conditions.values())].append(point)
    return [Series(tuple(each)) for each in sorted(groups.values(), key=lambda g: g[-1].number)]
