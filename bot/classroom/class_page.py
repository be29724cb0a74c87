"""An assignment as one HTML page: students by criteria, each cell leading to its quotes."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import pairwise
from typing import get_args

from bot.chat.language import Voice
from bot.classroom.cohorts import Tally, Yardstick, cohorts, most_left_out, tallies
from bot.classroom.noise import measured_noise
from bot.classroom.standings import Attempt, Standing, Status, standings
from bot.reports.change import describe
from bot.reports.page import letter
from bot.reports.phrases import (
    criterion_title,
    decision_in_words,
    mark_line,
    result_lines,
    sign,
    standing_in_words,
    symbol,
)
from bot.reports.templating import render
from bot.store.assignments import AssignmentRow
from bot.store.classes import ClassRow
from bot.store.database import Database
from bot.store.rosters import roster_of
from grading.change import Performance, compare
from grading.graders import is_trial
from grading.noise import Noise
from grading.rubric import Rubric

_LISTED = 5

_Noises = Mapping[Yardstick, Noise | None]


@dataclass(frozen=True)
class _Student:
    standing: Standing
    roster_name: str
    counted: Attempt | None
    changes: dict[str, list[str]]
    """By session, how an attempt stands against the one before it."""

    @cached_property
    def shown(self) -> Attempt:
        return self.standing.representative or self.standing.attempts[-1]


@dataclass(frozen=True)
class _Section:
    yardstick: Yardstick
    rubric: Rubric
    students: list[_Student]
    tallies: list[Tally]

    @property
    def left_out(self) -> list[Tally]:
        return most_left_out(self.tallies)[:_LISTED]

    @property
    def weakest(self) -> list[_Student]:
        """Everyone who failed, then the lowest of the rest, taking blanks as not done."""
        failed, others = (
            sorted(
                (each for each in self.students if (each.shown.marking.result == "fail") is fails),
                key=lambda each: each.shown.marking.lowest or 0,
            )
            for fails in (True, False)
        )
        below_full = [each for each in others if each.shown.marking.mark != 100]
        return [*failed, *below_full[:_LISTED]]


async def class_page(
    database: Database,
    assignment: AssignmentRow,
    classroom: ClassRow,
    members: Mapping[str, str] | None,
    say: Voice,
) -> str:
    """Build the page. ``members`` holds the students' names by id, where they can be listed."""
    async with database.read() as tx:
        everyone = await standings(tx, assignment)
        yardsticks = {Yardstick.of(attempt) for each in everyone for attempt in each.attempts}
        noises = {each: await measured_noise(tx, *each) for each in yardsticks}
        roster = {row.student_id: row.name for row in await roster_of(tx, classroom.id)}

    def write() -> str:
        students = [
            _Student(
                each, roster.get(each.student_id, ""), each.counted, _changes(each, noises, say)
            )
            for each in everyone
            if each.attempts
        ]
        return render(
            "class.html",
            say,
            assignment=assignment,
            classroom=classroom,
            now=tx.now,
            students=students,
            sections=list(_sections(students)),
            roll=_roll(everyone, members),
            knows_members=members is not None,
            is_trial=any(is_trial(each.grader) for each in yardsticks),
            yardstick=Yardstick.of,
            # A few phrases and numbers are written thousands of times, and Babel is slow.
            phrase=cache(say),
            number=cache(say.number),
            moment=partial(say.moment, time_zone=classroom.time_zone),
            letter=letter,
            sign=sign,
            symbol=symbol,
            title=partial(criterion_title, say=say),
            standing=partial(standing_in_words, say=say),
            decision=partial(decision_in_words, say=say),
            outcome=partial(_outcome, say=say),
        )

    return await asyncio.to_thread(write)


def _sections(students: Sequence[_Student]) -> Iterator[_Section]:
    for yardstick, attempts in cohorts(each.shown for each in students).items():
        alike = [each for each in students if Yardstick.of(each.shown) == yardstick]
        summed = [each.shown for each in alike if each.shown.counts is not False]
        yield _Section(yardstick, attempts[0].rubric, alike, tallies(summed))


def _outcome(attempt: Attempt, say: Voice) -> str:
    marking = attempt.marking
    parts = [mark_line(marking, say), *result_lines(marking, say)]
    if blanks := sum(each.is_blank for each in attempt.results):
        parts.append(say("settle.blanks", count=blanks))
    return " · ".join(parts)


def _roll(everyone: list[Standing], members: Mapping[str, str] | None) -> dict[str, list[str]]:
    roll: dict[str, list[str]] = {status: [] for status in get_args(Status)}
    for student in everyone:
        roll[student.status].append(student.name)
    begun = {each.student_id for each in everyone}
    absent = (name for member, name in (members or {}).items() if member not in begun)
    return roll | {"not_begun": sorted(absent, key=str.casefold)}


def _changes(student: Standing, noises: _Noises, say: Voice) -> dict[str, list[str]]:
    changes = {}
    for before, after in pairwise(student.attempts):
        comparison = compare(_performance(before), _performance(after), noises[Yardstick.of(after)])
        if set(comparison.obstacles) - {"criteria"}:
            verdict = say("overview.other_pins")
        elif len(comparison.criteria) < len(after.rubric.criteria):
            verdict = say("overview.not_whole")
        else:
            verdict = describe(comparison.total, say)
        changes[after.session.id] = [
            say("overview.since_previous", verdict=verdict),
            *(
                f"{after.rubric.criterion(key).title}: {describe(change, say, of_total=False)}."
                for key, change in comparison.moved.items()
            ),
        ]
    return changes


def _performance(attempt: Attempt) -> Performance:
    overridden = {key: each.score for key, each in attempt.decisions.items() if not each.upheld}
    return Performance.of(attempt.grade, attempt.session.difficulty, overridden)
