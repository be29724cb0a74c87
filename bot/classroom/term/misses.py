"""What a class most often misses in an assignment. It names nobody."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from bot.classroom.access import Caller, taught_assignment
from bot.classroom.assignments.results import student_results
from bot.classroom.moderation.sample import graded_attempts, waiting_for
from bot.classroom.review.masks import Mask, masks_of
from bot.classroom.review.names import IS_ANONYMOUS
from bot.entities import Assignment, Classroom
from bot.reports.cohorts import Attempt, GradingPins, StudentResult, Tally, cohorts, tallies
from bot.store.sessions import SessionRow
from grading.graders import is_trial
from grading.record import Evidence

_EXAMPLES = 2

_Masks = Mapping[str, Mask | None]
"""By session. ``None`` keeps one from being quoted, until its second mark is given."""


class Miss(NamedTuple):
    """One criterion, and how it went wrong."""

    tally: Tally
    faulted: int
    """How many students have a quote against them."""
    examples: tuple[tuple[str, Evidence], ...]
    """Such quotes from the lowest scores, each with its session's id."""


class Cohort(NamedTuple):
    """The students who were graded alike, and their criteria, the hardest first."""

    pins: GradingPins
    students: int
    misses: tuple[Miss, ...]


@dataclass(frozen=True)
class Misses:
    """An assignment's cohorts, the largest first."""

    classroom: Classroom
    assignment: Assignment
    cohorts: tuple[Cohort, ...]
    is_trial: bool


async def most_missed(caller: Caller, assignment_id: str) -> Misses:
    """Tally one attempt for each student: the one that counts, or else may come to."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    async with caller.database.read() as tx:
        students = await student_results(tx, assignment)
        graded = graded_attempts(assignment.id)
        to_mark = await tx.scalars(graded.where(waiting_for(caller.actor.id)))
        anonymous = await masks_of(tx, SessionRow.id.in_(graded) & IS_ANONYMOUS)
        masks: dict[str, Mask | None] = {**anonymous, **dict.fromkeys(to_mark)}
    found = await asyncio.to_thread(_cohorts, students, masks)
    has_trial = any(is_trial(each.pins.grader) for each in found)
    return Misses(classroom.frozen(), assignment.frozen(), found, has_trial)


def _cohorts(students: Sequence[StudentResult], masks: _Masks) -> tuple[Cohort, ...]:
    attempts = filter(None, (each.representative for each in students))
    # By id, since the order of names would say whose an anonymous example is.
    by_id = sorted(attempts, key=lambda each: each.session.id)
    return tuple(
        Cohort(pins, len(alike), tuple(_miss(e, alike, masks) for e in tallies(alike) if e.results))
        for pins, alike in cohorts(by_id).items()
    )


def _miss(tally: Tally, alike: Sequence[Attempt], masks: _Masks) -> Miss:
    place = alike[0].rubric.criteria.index(tally.criterion)
    faults = [
        (result.score or 0, attempt.session.id, quote)
        for attempt in alike
        if (result := attempt.results[place]).settlement != "excused"
        and (quote := next((each for each in result.evidence if not each.adds), None))
    ]
    examples = (
        (session_id, mask.over(quote))
        for _, session_id, quote in sorted(faults, key=lambda each: each[0])
        if (mask := masks.get(session_id, Mask()))
    )
    return Miss(tally, len(faults), tuple(islice(examples, _EXAMPLES)))
