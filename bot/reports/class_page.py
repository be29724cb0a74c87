"""An assignment as one HTML page: students by criteria, each cell leading to its quotes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial

from bot.entities import Assignment, Classroom
from bot.i18n import Translator
from bot.reports import phrases
from bot.reports.change import describe
from bot.reports.cohorts import (
    Attempt,
    GradingPins,
    StudentResult,
    Tally,
    cohorts,
    most_left_out,
    tallies,
)
from bot.reports.templating import render
from grading.change import Performance, compare
from grading.graders import is_trial
from grading.noise import Noise

_LISTED = 5

Roll = Mapping[str, tuple[str, ...]]
"""A class's names, by status."""


@dataclass(frozen=True)
class Section:
    """The students who were graded alike."""

    students: tuple[StudentResult, ...]
    tallies: tuple[Tally, ...]

    @property
    def left_out(self) -> list[Tally]:
        """Return the criteria that were left out most often."""
        return most_left_out(self.tallies)[:_LISTED]

    @property
    def weakest(self) -> list[StudentResult]:
        """List everyone who failed, then the lowest of the rest, taking blanks as not done."""
        failed, others = (
            sorted(
                (each for each in self.students if (each.shown.marking.result == "fail") is fails),
                key=lambda each: each.shown.marking.lowest or 0,
            )
            for fails in (True, False)
        )
        below_full = [each for each in others if each.shown.marking.mark != 100]
        return [*failed, *below_full[:_LISTED]]


@dataclass(frozen=True)
class Overview:
    """Everything that the page is made from."""

    assignment: Assignment
    classroom: Classroom
    now: datetime
    students: tuple[StudentResult, ...]
    """Those with a graded attempt."""
    roster_names: Mapping[str, str]
    noises: Mapping[GradingPins, Noise | None]
    roll: Roll
    knows_members: bool


def class_page(overview: Overview, t: Translator) -> str:
    """Write the page. A large class takes seconds, so call it in a thread."""
    return render(
        "class.html",
        t,
        **vars(overview),
        sections=list(_sections(overview.students)),
        is_trial=any(is_trial(pins.grader) for pins in overview.noises),
        # A few phrases and numbers are written thousands of times, and Babel is slow.
        phrase=cache(t),
        number=cache(t.number),
        moment=partial(t.moment, time_zone=overview.classroom.time_zone),
        outcome=partial(_outcome, t=t),
        # Not a macro, which makes a cycle: the whole class would wait for the garbage collector.
        pins=lambda used: " · ".join(
            t(f"report.details.{name}", pin=pin) for name, pin in used._asdict().items()
        ),
        changes=partial(_changes, noises=overview.noises, t=t),
    )


def _sections(students: Sequence[StudentResult]) -> Iterator[Section]:
    for pins, cohort in cohorts(each.shown for each in students).items():
        alike = tuple(each for each in students if each.shown.pins == pins)
        yield Section(alike, tuple(tallies([each for each in cohort if each.counts is not False])))


def _outcome(attempt: Attempt, t: Translator) -> str:
    marking = attempt.marking
    parts = [phrases.mark_line(marking, t), *phrases.result_lines(marking, t)]
    if blanks := sum(each.is_blank for each in attempt.results):
        parts.append(t("settle.blanks", count=blanks))
    return " · ".join(parts)


def _changes(
    previous: Attempt, attempt: Attempt, noises: Mapping[GradingPins, Noise | None], t: Translator
) -> Iterator[str]:
    comparison = compare(_performance(previous), _performance(attempt), noises[attempt.pins])
    if set(comparison.obstacles) - {"criteria"}:
        verdict = t("overview.other_pins")
    elif len(comparison.criteria) < len(attempt.rubric.criteria):
        verdict = t("overview.not_whole")
    else:
        verdict = describe(comparison.total, t)
    yield t("overview.since_previous", verdict=verdict)
    for key, change in comparison.moved.items():
        yield f"{attempt.rubric.criterion(key).title}: {describe(change, t, of_total=False)}."


def _performance(attempt: Attempt) -> Performance:
    overridden = {key: each.score for key, each in attempt.decisions.items() if not each.upheld}
    return Performance.of(attempt.grade, attempt.session.difficulty, overridden)
