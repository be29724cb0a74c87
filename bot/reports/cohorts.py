"""An assignment's attempts: each student's result, and how each criterion went for a cohort."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from statistics import fmean
from typing import Literal, NamedTuple

from bot.entities import Difficulty
from bot.reports.edits import Edit
from bot.reports.report import Decision
from bot.reports.results import Result, group_by, results_of
from grading.marks import Marking
from grading.record import Grade
from grading.rubric import Criterion, Rubric

Status = Literal[
    "final", "appealed", "held", "unsettled", "waiting", "ungraded", "under_way", "none"
]
NEEDS_TEACHER: tuple[Status, ...] = ("appealed", "held", "unsettled", "waiting")


class GradingPins(NamedTuple):
    """The pins that can differ within an assignment. Scores from two are never pooled."""

    rubric: str
    grader: str
    model: str


class SessionSummary(NamedTuple):
    """The little of a session that is worth reading for a whole class."""

    id: str
    student_name: str
    difficulty: Difficulty
    started_at: datetime
    released_at: datetime | None


@dataclass(frozen=True)
class Attempt:
    """A graded attempt, with teachers' decisions applied."""

    session: SessionSummary
    rubric: Rubric
    pins: GradingPins
    """What its current grade was made with."""
    grade_json: str
    decisions: Mapping[str, Decision]
    marking: Marking
    counts: bool | None
    """``None`` while a teacher has yet to say."""
    is_appealed: bool
    lost: Collection[str]
    """The criteria that are blank because their quotes were dropped."""
    edits: tuple[Edit, ...] = ()

    @cached_property
    def grade(self) -> Grade:
        """Return its current grade. The quotes are slow to read, and a mark needs none."""
        return Grade.model_validate_json(self.grade_json)

    @cached_property
    def results(self) -> list[Result]:
        """Return each criterion's score, evidence and decision, in the rubric's order."""
        decided, settled = self.decisions.values(), self.marking.settled
        return results_of(self.rubric, self.grade, decided, settled, self.edits)


class Ungraded(NamedTuple):
    """An attempt that has no grade yet, and may come to count."""

    after: int
    """How many of the student's graded attempts were begun before it."""
    is_finished: bool


@dataclass(frozen=True)
class StudentResult:
    """One student's attempts, oldest first."""

    student_id: str
    name: str
    rule: Literal["best", "last"]
    attempts: tuple[Attempt, ...]
    ungraded: tuple[Ungraded, ...]

    @cached_property
    def counted(self) -> Attempt | None:
        """Return the attempt that is the student's grade or, if it has blanks, may come to be."""
        return self._pick(each for each in self.attempts if each.counts)

    @property
    def representative(self) -> Attempt | None:
        """Return the attempt that stands for the student in a summary, be it too thin to count."""
        return self.counted or self._pick(self._in_question)

    @cached_property
    def shown(self) -> Attempt:
        """Return the attempt in the class page's row, for a student who has any."""
        return self.representative or self.attempts[-1]

    @property
    def unsettled(self) -> Attempt | None:
        """Return the attempt whose blanks hold the student's mark back."""
        candidates = (self.counted, self._pick(self._in_question))
        return next((each for each in candidates if each and each.marking.blanks), None)

    @cached_property
    def status(self) -> Status:
        """Say whether the mark can be handed in, or what could still change it."""
        relevant, counted = self._in_question, self.counted
        if any(each.is_appealed for each in relevant):
            return "appealed"
        if self.is_held:
            return "held"
        if self.unsettled:
            return "unsettled"
        if any(each.counts is None for each in relevant):
            return "waiting"
        if awaited := self._awaited:
            return "ungraded" if any(each.is_finished for each in awaited) else "under_way"
        return "final" if counted else "none"

    @property
    def is_held(self) -> bool:
        """Tell whether an attempt that counts, or may come to, has yet to be released."""
        return any(each.session.released_at is None for each in self._in_question)

    @property
    def awaits_another(self) -> bool:
        """Tell whether an attempt that waits, for a grade or a teacher, may replace the counted."""
        others = (each for each in self._in_question if each is not self.counted)
        return bool(self._awaited) or any(
            each.is_appealed or each.counts is None or each.session.released_at is None
            for each in others
        )

    @property
    def _cut_off(self) -> int:
        """Return the place of the attempt that puts all earlier ones out of question, or -1."""
        return self.attempts.index(self.counted) if self.rule == "last" and self.counted else -1

    @property
    def _in_question(self) -> list[Attempt]:
        return [e for e in self.attempts[max(self._cut_off, 0) :] if e.counts is not False]

    @property
    def _awaited(self) -> list[Ungraded]:
        return [each for each in self.ungraded if each.after > self._cut_off]

    def _pick(self, attempts: Iterable[Attempt]) -> Attempt | None:
        # An attempt in which everything was excused can have no mark.
        valid = [each for each in attempts if each.marking.highest is not None]
        if self.rule == "best":
            valid.sort(key=_promise)
        return valid[-1] if valid else None


@dataclass(frozen=True)
class Tally:
    """One criterion over a cohort, less those who were excused from it."""

    criterion: Criterion
    results: tuple[Result, ...]

    @property
    def scores(self) -> list[float]:
        """Return the scores that stand. A blank is counted, and never averaged."""
        return [each.score for each in self.results if each.score is not None]

    @property
    def blanks(self) -> int:
        """Count those with no score, settled as not done or not yet settled."""
        return len(self.results) - len(self.scores)

    @property
    def left_out(self) -> int:
        """Count those who were never seen to do it."""
        return sum(each.is_left_out for each in self.results)

    @property
    def mean(self) -> float:
        """Return the scores' mean."""
        return fmean(self.scores)

    @property
    def median(self) -> float | None:
        """Return the middle student's score, or ``None`` if they left it out and have none."""
        ranked = sorted(self._ranked, key=_place)
        return ranked[(len(ranked) - 1) // 2].score if ranked else None

    @property
    def attainment(self) -> float:
        """Place the class between the lowest level (0) and the top (1), so that scales compare."""
        return round(fmean(max(_place(each), 0) for each in self._ranked), 9) if self._ranked else 1

    @property
    def _ranked(self) -> list[Result]:
        # Leaving a skill out must not make it look easy. A blank restraint says nothing either way.
        return [each for each in self.results if each.score is not None or each.is_left_out]


def cohorts(attempts: Iterable[Attempt]) -> dict[GradingPins, list[Attempt]]:
    """Group attempts by what they were graded with, the largest group first."""
    groups = group_by(attempts, lambda each: each.pins)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def tallies(cohort: Sequence[Attempt]) -> list[Tally]:
    """Tally each criterion, the hardest first."""
    found = [
        Tally(results[0].criterion, tuple(each for each in results if each.settlement != "excused"))
        for results in zip(*(attempt.results for attempt in cohort), strict=True)
    ]
    return sorted(found, key=lambda each: each.attainment)


def most_left_out(found: Iterable[Tally]) -> list[Tally]:
    """Return the criteria that anyone left out, the most often first."""
    return sorted((each for each in found if each.left_out), key=lambda each: -each.left_out)


def _place(result: Result) -> float:
    return -1 if result.score is None else result.attainment


def _promise(attempt: Attempt) -> tuple[bool, float | None, bool]:
    """Rank a pass over any fail, then by the best mark that settling its blanks could give."""
    marking = attempt.marking
    return marking.result != "fail", marking.highest, not marking.blanks
