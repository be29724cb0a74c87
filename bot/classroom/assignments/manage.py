"""Setting an assignment, finding it again, changing it, and taking it back."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from bot.classroom.access import Caller, taught_assignment, taught_class
from bot.classroom.assignments.due_dates import is_written_as, read_due_date
from bot.classroom.assignments.free_practice import check_may_hide, check_may_show
from bot.classroom.assignments.notices import closure, withdrawal
from bot.classroom.assignments.notices import terms as stated_terms
from bot.classroom.assignments.own_terms import accommodate
from bot.classroom.assignments.schedule import Timing, announce, set_timing, tell_own_terms
from bot.classroom.classes.catalogue import material_for, pin_material, scenarios_for
from bot.classroom.review.conflicts import ConflictError
from bot.entities import Assignment, BlankRule, Classroom, Difficulty, Feedback, SpeechRule
from bot.errors import RefusalError
from bot.fingerprints import fingerprint
from bot.library.content import Material, Scenario
from bot.library.words import fold
from bot.store.assignments import (
    MIN_COVERAGE,
    MIN_TURNS,
    AssignmentRow,
    assignments_of,
    has_been_attempted,
)
from bot.store.classes import ClassRow, lock_class
from bot.store.courses import request_marks
from bot.store.database import Transaction
from bot.store.outbox import send
from grading.graders import default_grader, is_trial

Attempts = Annotated[int, Field(ge=1, le=99)]
Turns = Annotated[int, Field(ge=1, le=1_000)]
Percent = Annotated[int, Field(ge=0, le=100)]

_BY_SECRECY: tuple[Feedback, ...] = ("open", "private", "review")


class _Terms(BaseModel, frozen=True, extra="forbid"):
    due: str
    """As a teacher types it, in the class's time zone."""
    attempts: Attempts
    counts: Literal["best", "last"]


class NewTerms(_Terms, Timing, frozen=True):
    """What is chosen when an assignment is set."""

    scenario: str
    blanks: BlankRule
    free_practice: bool | Literal["hidden"]
    """``hidden`` closes the scenario, and hides its mark scheme too."""
    difficulty: Difficulty
    feedback: Feedback | None = None
    """By default, the mode that the class has now."""
    anonymous: bool = False
    speech: SpeechRule = "allowed"
    min_turns: Turns = MIN_TURNS
    min_coverage: Percent = round(MIN_COVERAGE * 100)


DEFAULT_TERMS = {name: field.default for name, field in NewTerms.model_fields.items()}
"""What a form for a new assignment begins with."""


class ChangedTerms(_Terms, frozen=True):
    """What can be changed afterwards."""

    min_turns: Turns
    min_coverage: Percent


class AllTerms(ChangedTerms, Timing, frozen=True):
    """All that can be changed at once, where a form has the room."""

    anonymous: bool = False
    speech: SpeechRule = "allowed"


async def find_scenarios(
    caller: Caller, class_id: str | None, named: str | None = None
) -> tuple[Classroom, tuple[Scenario, ...]]:
    """Return a class with the scenarios that can be set for it, or only the one that is named."""
    classroom, services = await taught_class(caller, class_id), caller.services
    if named is None:
        return classroom.frozen(), (*await scenarios_for(services, classroom, classroom.language),)
    return classroom.frozen(), ((await material_for(services, classroom, named)).scenario,)


async def find_assignments(
    caller: Caller, class_id: str | None = None, named: str = ""
) -> tuple[Classroom, tuple[Assignment, ...]]:
    """Return the assignment with this id, else the class's whose titles hold it, newest first."""
    async with caller.database.read() as tx:
        exact = await tx.get(AssignmentRow, named.lower()) if named else None
    classroom = await taught_class(caller, exact.class_id if exact else class_id)
    async with caller.database.read() as tx:
        every = await assignments_of(tx, classroom.id)
    fitting = [exact] if exact else [each for each in every if fold(named) in fold(each.title)]
    return classroom.frozen(), tuple(each.frozen() for each in fitting)


async def terms_of(caller: Caller, assignment_id: str) -> tuple[Assignment, Classroom]:
    """Return an assignment and its class."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    return assignment.frozen(), classroom.frozen()


async def opening_date(caller: Caller, class_id: str, typed: str) -> datetime:
    """Read an opening date, on the class's clocks."""
    classroom = await taught_class(caller, class_id)
    return read_due_date(typed, classroom.time_zone, caller.database.clock(), opens=True)


async def set_assignment(
    caller: Caller, class_id: str | None, terms: NewTerms
) -> tuple[Assignment, Classroom]:
    """Pin the five things, and post the assignment in the class's channel once it opens."""
    classroom = await taught_class(caller, class_id)
    material = await material_for(caller.services, classroom, terms.scenario)
    async with caller.database.write() as tx:
        await lock_class(tx, classroom.id)
        assignment = await add_assignment(tx, caller, classroom, material, terms)
    return assignment.frozen(), classroom.frozen()


async def add_assignment(
    tx: Transaction, caller: Caller, classroom: ClassRow, material: Material, terms: NewTerms
) -> AssignmentRow:
    """Store an assignment in a locked class."""
    hides_scheme = terms.free_practice == "hidden"
    pins = await pin_material(tx, caller.services.models, material, terms.difficulty)
    # The trial model's scores are rough, and a report would give a mark scheme or a name away.
    is_held = is_trial(pins.grader) or hides_scheme or terms.anonymous
    assignment = AssignmentRow(
        class_id=classroom.id,
        scenario_id=material.scenario.id,
        title=material.scenario.title,
        due_at=read_due_date(terms.due, classroom.time_zone, tx.now),
        attempts=terms.attempts,
        counts=terms.counts,
        blanks=terms.blanks,
        free_practice=terms.free_practice is True,
        hides_scheme=hides_scheme,
        anonymous=terms.anonymous,
        feedback="review" if is_held else terms.feedback or classroom.feedback,
        min_turns=min(terms.min_turns, material.scenario.turn_limit),
        min_coverage=terms.min_coverage / 100,
        created_at=tx.now,
        is_announced=False,
        **asdict(pins),
    )
    set_timing(tx, assignment, classroom, terms)
    _set_speech(caller, assignment, terms.speech)
    _check_dates(assignment)
    check = check_may_hide if hides_scheme else check_may_show
    await check(
        tx, classroom.id, material.rubric, (assignment.opens_at or tx.now, assignment.due_at)
    )
    tx.add(assignment)
    await tx.flush()
    await accommodate(tx, assignment, classroom)
    await announce(tx, assignment, classroom, caller.actor.id)
    return assignment


def terms_fingerprint(assignment: Assignment) -> str:
    """Name the terms that a teacher can replace, so that nobody replaces them unseen."""
    opens_at = assignment.opens_at and assignment.opens_at.timestamp()
    threshold = (assignment.min_turns, assignment.min_coverage)
    others = (assignment.counts, opens_at, assignment.remind_hours, assignment.anonymous)
    return fingerprint((_allowance(assignment), threshold, others))


async def change_terms(caller: Caller, assignment_id: str, terms: ChangedTerms, seen: str) -> None:
    """Change the terms whose fingerprint is ``seen``, and tell the class."""
    async with _changing(caller, assignment_id, seen) as (tx, assignment, classroom):
        if not is_written_as(assignment.due_at, terms.due, classroom.time_zone):
            assignment.due_at = read_due_date(terms.due, classroom.time_zone, tx.now)
        assignment.attempts, assignment.counts = terms.attempts, terms.counts
        assignment.min_turns, assignment.min_coverage = terms.min_turns, terms.min_coverage / 100
        if isinstance(terms, AllTerms):
            set_timing(tx, assignment, classroom, terms)
            _set_speech(caller, assignment, terms.speech)
            assignment.anonymous = terms.anonymous
            assignment.feedback = "review" if terms.anonymous else assignment.feedback


async def change_timing(caller: Caller, assignment_id: str, timing: Timing, seen: str) -> None:
    """Change the opening date, the time limit and the reminder alone."""
    async with _changing(caller, assignment_id, seen) as (tx, assignment, classroom):
        set_timing(tx, assignment, classroom, timing)


async def change_speech(caller: Caller, assignment_id: str, speech: SpeechRule, seen: str) -> None:
    """Change alone whether students may, must or must not speak."""
    async with _changing(caller, assignment_id, seen) as (_, assignment, _):
        _set_speech(caller, assignment, speech)


def _set_speech(caller: Caller, assignment: AssignmentRow, speech: SpeechRule) -> None:
    is_newly_required = speech == "required" and assignment.speech != "required"
    if is_newly_required and caller.services.speech is None:
        raise RefusalError("voice.cannot_require")
    assignment.speech = speech


async def close_assignment(caller: Caller, assignment_id: str, seen: str) -> None:
    """Make an open assignment due now. Students with more time keep it."""
    async with _changing(caller, assignment_id, seen) as (tx, assignment, _):
        if not assignment.is_announced or assignment.due_at <= tx.now:
            raise RefusalError("schedule.not_closable")
        assignment.due_at = tx.now


@asynccontextmanager
async def _changing(
    caller: Caller, assignment_id: str, seen: str
) -> AsyncIterator[tuple[Transaction, AssignmentRow, ClassRow]]:
    """Lock the terms that a teacher saw, and afterwards tell whomever the change concerns."""
    taught, classroom = await taught_assignment(caller, assignment_id)
    async with caller.database.write() as tx:
        assignment = await lock_terms(tx, taught)
        before, t = assignment.frozen(), classroom.translator
        if seen != terms_fingerprint(before):
            raise ConflictError("assignment.terms_conflict")
        yield tx, assignment, classroom
        _check_dates(assignment)
        await accommodate(tx, assignment, classroom)
        await request_marks(tx, assignment.id)
        after = assignment.frozen()
        told, to_tell = (stated_terms(each, classroom.frozen(), t) for each in (before, after))
        # A date that is typed lies ahead, so only closing makes it due this instant.
        if after.due_at == tx.now:
            await send(tx, classroom.place, closure(after.title, t), recipient=caller.actor.id)
        elif told != to_tell:
            await announce(tx, assignment, classroom, caller.actor.id)
        if before.is_announced and _allowance(before) != _allowance(after):
            await tell_own_terms(tx, assignment, classroom)


def _allowance(assignment: Assignment) -> tuple[float, int, int | None, SpeechRule]:
    return assignment.due_at.timestamp(), assignment.attempts, assignment.minutes, assignment.speech


def _check_dates(assignment: AssignmentRow) -> None:
    if assignment.opens_at and assignment.opens_at >= assignment.due_at:
        raise RefusalError("schedule.opens_too_late")


def stricter_modes(assignment: Assignment) -> tuple[Feedback, ...]:
    """Return the modes that a posted assignment can move to: those that show less."""
    return _BY_SECRECY[_BY_SECRECY.index(assignment.feedback) + 1 :]


async def restrict_feedback(caller: Caller, assignment_id: str, feedback: Feedback) -> None:
    """Give a posted assignment a mode that shows less, and tell the class."""
    taught, classroom = await taught_assignment(caller, assignment_id)
    async with caller.database.write() as tx:
        assignment = await lock_terms(tx, taught)
        if feedback not in stricter_modes(assignment.frozen()):
            raise RefusalError("assignment.only_stricter")
        assignment.feedback = feedback
        await announce(tx, assignment, classroom, caller.actor.id)


async def withdraw_assignment(caller: Caller, assignment_id: str) -> None:
    """Take back an assignment that nobody has attempted, and tell the class."""
    taught, classroom = await taught_assignment(caller, assignment_id)
    async with caller.database.write() as tx:
        await lock_class(tx, classroom.id)
        # Locked, so that no attempt can begin between the question and the deletion.
        if assignment := await tx.get(AssignmentRow, taught.id, with_for_update=True):
            if await has_been_attempted(tx, assignment):
                raise RefusalError("assignment.too_late_to_withdraw")
            await tx.delete(assignment)
            if assignment.is_announced:
                card = withdrawal(taught.title, classroom.translator)
                await send(tx, classroom.place, card, recipient=caller.actor.id)


async def repin_models(caller: Caller, assignment_id: str) -> str:
    """Move later attempts to today's models, and name the grading one. The material stays."""
    taught, _ = await taught_assignment(caller, assignment_id)
    models = caller.services.models
    async with caller.database.write() as tx:
        assignment = await lock_terms(tx, taught)
        assignment.model, assignment.persona_model = models.grading, models.persona
        assignment.grader = default_grader(models.grading)
        if is_trial(assignment.grader):
            assignment.feedback = "review"
    return models.grading


async def lock_terms(tx: Transaction, taught: AssignmentRow) -> AssignmentRow:
    """Fetch an assignment afresh, and keep other teachers from it, though not its students."""
    # The class too, so that no accommodation is worked out from a date that is being moved.
    await lock_class(tx, taught.class_id)
    if assignment := await tx.get(AssignmentRow, taught.id, with_for_update={"key_share": True}):
        return assignment
    raise RefusalError("assignment.gone")
