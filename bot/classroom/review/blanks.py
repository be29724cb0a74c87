"""An assignment's unsettled blanks, and settling many of them at once."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel, NonNegativeInt

from bot.chat.events import Actor
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.marks import needs_a_look
from bot.classroom.assignments.results import student_results
from bot.classroom.review.decisions import record_decisions
from bot.classroom.review.notices import tell_of_change
from bot.classroom.review.queue import case_of
from bot.classroom.review.reports import current_report
from bot.errors import RefusalError
from bot.fingerprints import fingerprint
from bot.reports.cohorts import StudentResult
from bot.reports.results import group_by
from bot.store.database import Transaction
from bot.store.sessions import lock_session
from grading.marks import Settlement
from grading.rubric import Criterion


@dataclass(frozen=True)
class Blank:
    """One criterion of one attempt, which holds its mark back."""

    session_id: str
    criterion: Criterion
    needs_a_look: bool


class Blanks(NamedTuple):
    """An assignment's open blanks."""

    by_criterion: tuple[tuple[Blank, ...], ...]
    """The commonest first."""
    routine: tuple[Blank, ...]
    """Those that need no look."""
    fingerprint: str
    """Names them all, so that a teacher settles only those that they were shown."""


class BlanksRef(BaseModel, frozen=True):
    """One criterion's blanks, by its place in ``by_criterion``, or else the routine ones."""

    assignment: str
    seen: str
    """The fingerprint of the blanks that the teacher was shown."""
    criterion: NonNegativeInt | None = None


def open_blanks(students: Iterable[StudentResult]) -> list[Blank]:
    """List the blanks of every attempt that is not ruled out. For a class, call it in a thread."""
    return [
        Blank(attempt.session.id, each.criterion, needs_a_look(each.criterion, attempt.lost))
        for student in students
        for attempt in student.attempts
        if attempt.counts is not False and attempt.marking.blanks
        for each in attempt.results
        if each.is_blank
    ]


async def assignment_blanks(caller: Caller, assignment_id: str) -> Blanks:
    """Return an assignment's open blanks to its teacher, less those of their own attempts."""
    assignment, _ = await access.taught_assignment(caller, assignment_id)
    async with caller.database.read() as tx:
        students = await student_results(tx, assignment)
    if not caller.teaches_themselves:
        students = [each for each in students if each.student_id != caller.actor.id]
    return await asyncio.to_thread(_survey, students)


async def chosen_blanks(caller: Caller, ref: BlanksRef) -> tuple[Blank, ...]:
    """Return the blanks that a teacher chose, unless the list has changed since they saw it."""
    groups, routine, fingerprint = await assignment_blanks(caller, ref.assignment)
    if ref.seen != fingerprint or (ref.criterion or 0) >= len(groups):
        raise RefusalError("settle.changed")
    return routine if ref.criterion is None else groups[ref.criterion]


async def settle_blanks(
    caller: Caller, ref: BlanksRef, settlement: Settlement, reason: str
) -> tuple[int, int]:
    """Settle those that are still blank and not appealed. Count them, and those left."""
    blanks, teacher, settled = await chosen_blanks(caller, ref), caller.actor, 0
    for session_id, criteria in by_session(blanks).items():
        async with caller.database.write() as tx:
            settled += await settle_attempt(tx, session_id, criteria, teacher, settlement, reason)
    return settled, len(blanks) - settled


def by_session(blanks: Iterable[Blank]) -> dict[str, list[str]]:
    """Return the ids of each session's blank criteria."""
    groups = group_by(blanks, lambda each: each.session_id)
    return {key: [each.criterion.id for each in theirs] for key, theirs in groups.items()}


async def settle_attempt(
    tx: Transaction,
    session_id: str,
    criteria: Iterable[str],
    teacher: Actor,
    settlement: Settlement,
    reason: str,
) -> int:
    """Settle those of these criteria that are still blank and not appealed. Return how many."""
    session = await lock_session(tx, session_id)
    if session is None or session.state != "graded":
        return 0
    before, case = await current_report(tx, session), await case_of(tx, session)
    still = {each.id for each in before.unsettled} - set(case.appealed)
    if outcomes := {each: settlement for each in criteria if each in still}:
        await record_decisions(tx, session, teacher, before, outcomes, reason)
        news = session.translator("settle.told", teacher=teacher.name, count=len(outcomes))
        await tell_of_change(tx, session, news)
    return len(outcomes)


def _survey(students: Iterable[StudentResult]) -> Blanks:
    blanks = open_blanks(students)
    groups = group_by(blanks, lambda each: each.criterion.id).values()
    listed = [(each.session_id, each.criterion.id) for each in blanks]
    return Blanks(
        tuple(map(tuple, sorted(groups, key=len, reverse=True))),
        tuple(each for each in blanks if not each.needs_a_look),
        fingerprint(listed),
    )
