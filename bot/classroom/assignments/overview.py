"""An assignment as a whole: who has finished, how each criterion went, and the class's digest."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from sqlalchemy import func, select

from bot.chat.events import Actor
from bot.classroom.access import Caller, students_of, taught_assignment
from bot.classroom.assignments.free_practice import check_may_show
from bot.classroom.assignments.outside_terms import is_overdue
from bot.classroom.assignments.results import attempters, student_results
from bot.classroom.measurement.noise import measured_noise
from bot.classroom.privacy.kept_marks import KeptMark, kept_marks
from bot.classroom.review.batches import latest_batch
from bot.classroom.review.blanks import open_blanks
from bot.classroom.review.names import IS_ANONYMOUS, shown_names
from bot.entities import Assignment, Classroom
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.words import fold
from bot.reports.class_page import Overview, Roll
from bot.reports.cohorts import (
    Attempt,
    Status,
    StudentResult,
    Tally,
    cohorts,
    most_left_out,
    tallies,
)
from bot.reports.digest import MIN_STUDENTS, Digest, digest_card
from bot.store.assignments import AssignmentRow, AttemptRow, has_been_attempted
from bot.store.classes import ClassRow
from bot.store.outbox import send
from bot.store.pins import pinned_content
from bot.store.rosters import roster_names
from bot.store.second_marks import SecondMarkRow
from bot.store.sessions import IS_PAUSED, SessionRow
from grading.graders import is_trial
from grading.rubric import Rubric

_MOST_AIMS = 3


@dataclass(frozen=True)
class Progress:
    """Who has finished an assignment, and what its teacher can do next."""

    assignment: Assignment
    classroom: Classroom
    roll: Roll
    members_unknown: RefusalError | None
    """Why those who have not begun could not be listed."""
    paused: int
    """Attempts whose grading resumes by itself."""
    failed: int
    """Attempts whose grading waits for somebody to ask again."""
    overdue: int
    """Attempts that are still open, though their time is up."""
    kept: tuple[KeptMark, ...]
    has_blanks: bool
    has_decisions: bool
    """Or second marks: something to calibrate on."""
    is_begun: bool
    is_regraded: bool
    newer_model: str | None
    """Today's grading model, if the assignment's models are no longer today's."""


async def progress_of(caller: Caller, assignment_id: str) -> Progress:
    """Say who has finished and who has not."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    students, roll, unknown = await _call_roll(caller, assignment, classroom)
    async with caller.database.read() as tx:
        ungraded = select(func.count().filter(IS_PAUSED), func.count().filter(~IS_PAUSED))
        ungraded = ungraded.join_from(SessionRow, AttemptRow).filter_by(assignment_id=assignment.id)
        ungraded = ungraded.where(AttemptRow.ruling.is_not(False))
        paused, failed = (await tx.execute(ungraded.where(SessionRow.state == "failed"))).one()
        attempts = select(func.count()).join_from(SessionRow, AttemptRow)
        overdue = await tx.scalar(
            attempts.filter_by(assignment_id=assignment.id).where(is_overdue(tx.now))
        )
        second_marks = select(SecondMarkRow.id).where(SecondMarkRow.marked_at.is_not(None))
        second_marks = second_marks.join(SessionRow).join(AttemptRow)
        second_mark = await tx.scalar(second_marks.filter_by(assignment_id=assignment.id).limit(1))
        is_begun = await has_been_attempted(tx, assignment)
        is_regraded = await latest_batch(tx, assignment.id) is not None
    models = caller.services.models
    is_current = (assignment.model, assignment.persona_model) == (models.grading, models.persona)
    return Progress(
        assignment.frozen(),
        classroom.frozen(),
        roll,
        unknown,
        paused=paused,
        failed=failed,
        overdue=overdue or 0,
        kept=await kept_marks(caller, assignment, classroom),
        has_blanks=bool(await asyncio.to_thread(open_blanks, students)),
        has_decisions=bool(second_mark)
        or any(attempt.decisions for each in students for attempt in each.attempts),
        is_begun=is_begun,
        is_regraded=is_regraded,
        newer_model=None if is_current else models.grading,
    )


async def overview_of(caller: Caller, assignment_id: str) -> Overview:
    """Gather every student's attempts, and the noise to judge their changes by."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    students, roll, unknown = await _call_roll(caller, assignment, classroom)
    pins = {attempt.pins for each in students for attempt in each.attempts}
    async with caller.database.read() as tx:
        noises = {each: await measured_noise(tx, *each) for each in pins}
        names = await roster_names(tx, classroom.id)
        attempts = select(AttemptRow.session_id).filter_by(assignment_id=assignment.id)
        labels = await shown_names(tx, SessionRow.id.in_(attempts) & IS_ANONYMOUS)
    shown = (_under_label(each, labels) for each in students if each.attempts)
    graded = tuple(sorted(shown, key=lambda each: fold(each.name)))
    return Overview(
        assignment.frozen(), classroom.frozen(), tx.now, graded, names, noises, roll, not unknown
    )


async def offer_digest(caller: Caller, assignment_id: str, agreed: str | None = None) -> Digest:
    """Sum up the released grades that were made alike, or refuse if they are too few.

    If the digest's fingerprint is the one agreed to, post it to the class.
    """
    assignment, classroom = await taught_assignment(caller, assignment_id)
    async with caller.database.read() as tx:
        await check_may_show(tx, classroom.id, await pinned_content(tx, Rubric, assignment.rubric))
        students = await student_results(tx, assignment)
    digest = await asyncio.to_thread(_sum_up, assignment.title, students, classroom.translator)
    if digest.fingerprint == agreed:
        async with caller.database.write() as tx:
            key = f"digest/{assignment.id}/{agreed}"
            await send(tx, classroom.place, digest_card(digest), key=key, recipient=caller.actor.id)
    return digest


async def _call_roll(
    caller: Caller, assignment: AssignmentRow, classroom: ClassRow
) -> tuple[list[StudentResult], Roll, RefusalError | None]:
    try:
        members, unknown = await students_of(caller, classroom), None
    except RefusalError as refusal:
        members, unknown = [], refusal
    async with caller.database.read() as tx:
        students, spent = await student_results(tx, assignment), await attempters(tx, assignment)
    return students, await asyncio.to_thread(_roll, students, members, spent), unknown


def _under_label(student: StudentResult, labels: Mapping[str, str]) -> StudentResult:
    """Keep only a student's anonymous attempts, if they have any, and nothing that names them."""
    if not (hidden := tuple(each for each in student.attempts if each.session.id in labels)):
        return student
    nameless = replace(student, student_id="", attempts=hidden, ungraded=())
    return replace(nameless, name=labels[nameless.shown.session.id])


def _roll(students: list[StudentResult], members: list[Actor], spent: set[str]) -> Roll:
    roll: dict[str, list[str]] = {each: [] for each in (*get_args(Status), "erased", "not_begun")}
    for student in students:
        roll[student.status].append(student.name)
    begun = {each.student_id for each in students}
    for member in sorted(members, key=lambda each: fold(each.name)):
        if member.id not in begun:
            roll["erased" if member.id in spent else "not_begun"].append(member.name)
    return {status: tuple(names) for status, names in roll.items()}


def _sum_up(title: str, students: Sequence[StudentResult], t: Translator) -> Digest:
    released = list(filter(None, map(_released_grade, students)))
    cohort = next(iter(cohorts(released).values()), [])
    every = tallies(cohort)
    shown = [each for each in every if len(each.results) >= MIN_STUDENTS]
    if not shown:
        phrase = "digest.too_few" if len(released) < MIN_STUDENTS else "digest.too_few_alike"
        raise RefusalError(phrase, limit=MIN_STUDENTS, released=len(released))
    lowest, highest = shown[0].attainment, shown[-1].attainment
    return Digest(
        title,
        t,
        students=len(cohort),
        left_out=tuple((e.criterion, _band(e)) for e in most_left_out(shown) if e.left_out > 1),
        medians=tuple((each.criterion, each.median) for each in shown),
        aims=tuple(e.criterion for e in shown[:_MOST_AIMS] if e.attainment == lowest < highest),
        withheld=tuple(each.criterion for each in every if len(each.results) < MIN_STUDENTS),
        omits_other_pins=len(cohort) < len(released),
        is_trial=is_trial(cohort[0].pins.grader),
    )


def _released_grade(student: StudentResult) -> Attempt | None:
    released = tuple(each for each in student.attempts if each.session.released_at)
    return replace(student, attempts=released).representative


def _band(tally: Tally) -> str:
    share = tally.left_out / len(tally.results)
    return "most" if share > 1 / 2 else "many" if share > 1 / 4 else "some"
