"""Setting an assignment, finding it again, changing it for all or for one, and taking it back."""

import hashlib
from dataclasses import asdict, dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from bot.chat.events import Actor
from bot.classroom.access import Caller, member_of, taught_assignment, taught_class
from bot.classroom.assignments.due_dates import read_due_date, write_due_date
from bot.classroom.assignments.free_practice import check_may_hide, check_may_show
from bot.classroom.assignments.notices import announcement, grant_card, withdrawal
from bot.classroom.assignments.rules import Grant, allowance_of
from bot.classroom.classes.catalogue import material_for, pin_material, scenarios_for
from bot.classroom.review.conflicts import ConflictError
from bot.entities import Assignment, BlankRule, Classroom, Difficulty, Feedback
from bot.errors import RefusalError
from bot.library.content import Scenario
from bot.library.words import fold
from bot.store.assignments import (
    MIN_TURNS,
    AssignmentRow,
    GrantRow,
    assignments_of,
    has_been_attempted,
)
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.outbox import send, send_direct
from grading.graders import default_grader, is_trial

Attempts = Annotated[int, Field(ge=1, le=99)]
ExtraAttempts = Annotated[int, Field(ge=0, le=99)]
Percent = Annotated[int, Field(ge=0, le=100)]

_BY_SECRECY: tuple[Feedback, ...] = ("open", "private", "review")


class _Terms(BaseModel, frozen=True, extra="forbid"):
    due: str
    """As a teacher types it, in the class's time zone."""
    attempts: Attempts
    counts: Literal["best", "last"]


class NewTerms(_Terms, frozen=True):
    """What is chosen when an assignment is set."""

    scenario: str
    blanks: BlankRule
    free_practice: bool | Literal["hidden"]
    """``hidden`` closes the scenario, and hides its mark scheme too."""
    difficulty: Difficulty
    feedback: Feedback | None = None
    """By default, the mode that the class has now."""


class ChangedTerms(_Terms, frozen=True):
    """What can be changed afterwards."""

    min_turns: Annotated[int, Field(ge=1, le=1_000)]
    min_coverage: Percent


class Extension(BaseModel, frozen=True, extra="forbid"):
    """A student's id, with their own due date, attempts on top of those they have, or both."""

    student: str
    due: str | None = None
    extra_attempts: ExtraAttempts = 0
    version: int = 0
    """That of the student's earlier exception, once this teacher has been shown it."""


@dataclass(frozen=True)
class EarlierGrant:
    """Another teacher's exception, and the extension that would now be made on top of it."""

    grant: Grant
    extension: Extension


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


async def set_assignment(
    caller: Caller, class_id: str | None, terms: NewTerms
) -> tuple[Assignment, Classroom]:
    """Pin the five things, and post the assignment in the class's channel."""
    classroom = await taught_class(caller, class_id)
    material = await material_for(caller.services, classroom, terms.scenario)
    hides_scheme = terms.free_practice == "hidden"
    async with caller.database.write() as tx:
        check = check_may_hide if hides_scheme else check_may_show
        await check(tx, classroom.id, material.rubric)
        pins = await pin_material(tx, caller.services.models, material, terms.difficulty)
        # The trial model's scores are rough, and a report would give a mark scheme away.
        is_held = is_trial(pins.grader) or hides_scheme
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
            feedback="review" if is_held else terms.feedback or classroom.feedback,
            min_turns=min(MIN_TURNS, material.scenario.turn_limit),
            created_at=tx.now,
            **asdict(pins),
        )
        tx.add(assignment)
        await tx.flush()
        card = announcement(assignment.frozen(), classroom.frozen(), "assignment.new")
        await send(tx, classroom.place, card, recipient=caller.actor.id)
    return assignment.frozen(), classroom.frozen()


def terms_fingerprint(assignment: Assignment) -> str:
    """Name the terms that `change_terms` replaces, so that nobody replaces them unseen."""
    terms = (assignment.due_at.timestamp(), assignment.attempts, assignment.counts)
    threshold = (assignment.min_turns, assignment.min_coverage)
    return hashlib.sha256(repr((terms, threshold)).encode()).hexdigest()[:12]


async def change_terms(caller: Caller, assignment_id: str, terms: ChangedTerms, seen: str) -> None:
    """Change the terms whose fingerprint is ``seen``, and tell the class."""
    taught, classroom = await taught_assignment(caller, assignment_id)
    async with caller.database.write() as tx:
        assignment = await _lock(tx, taught)
        if seen != terms_fingerprint(assignment.frozen()):
            raise ConflictError("assignment.terms_conflict")
        if terms.due != write_due_date(assignment.due_at, classroom.time_zone):
            assignment.due_at = read_due_date(terms.due, classroom.time_zone, tx.now)
        assignment.attempts, assignment.counts = terms.attempts, terms.counts
        assignment.min_turns, assignment.min_coverage = terms.min_turns, terms.min_coverage / 100
        card = announcement(assignment.frozen(), classroom.frozen(), "assignment.changed")
        await send(tx, classroom.place, card, recipient=caller.actor.id)


def stricter_modes(assignment: Assignment) -> tuple[Feedback, ...]:
    """Return the modes that a posted assignment can move to: those that show less."""
    return _BY_SECRECY[_BY_SECRECY.index(assignment.feedback) + 1 :]


async def restrict_feedback(caller: Caller, assignment_id: str, feedback: Feedback) -> None:
    """Give a posted assignment a mode that shows less, and tell the class."""
    taught, classroom = await taught_assignment(caller, assignment_id)
    async with caller.database.write() as tx:
        assignment = await _lock(tx, taught)
        if feedback not in stricter_modes(assignment.frozen()):
            raise RefusalError("assignment.only_stricter")
        assignment.feedback = feedback
        card = announcement(assignment.frozen(), classroom.frozen(), "assignment.changed")
        await send(tx, classroom.place, card, recipient=caller.actor.id)


async def withdraw_assignment(caller: Caller, assignment_id: str) -> None:
    """Take back an assignment that nobody has attempted, and tell the class."""
    taught, classroom = await taught_assignment(caller, assignment_id)
    async with caller.database.write() as tx:
        # Locked, so that no attempt can begin between the question and the deletion.
        if assignment := await tx.get(AssignmentRow, taught.id, with_for_update=True):
            if await has_been_attempted(tx, assignment):
                raise RefusalError("assignment.too_late_to_withdraw")
            await tx.delete(assignment)
            card = withdrawal(taught.title, classroom.translator)
            await send(tx, classroom.place, card, recipient=caller.actor.id)


async def repin_models(caller: Caller, assignment_id: str) -> str:
    """Move later attempts to today's models, and name the grading one. The material stays."""
    taught, _ = await taught_assignment(caller, assignment_id)
    models = caller.services.models
    async with caller.database.write() as tx:
        assignment = await _lock(tx, taught)
        assignment.model, assignment.persona_model = models.grading, models.persona
        assignment.grader = default_grader(models.grading)
        if is_trial(assignment.grader):
            assignment.feedback = "review"
    return models.grading


async def grant_extension(
    caller: Caller, assignment_id: str, extension: Extension
) -> Grant | EarlierGrant:
    """Make the exception and tell the student alone, unless there is one to be shown first."""
    assignment, classroom = await taught_assignment(caller, assignment_id)
    student = await member_of(caller, classroom, extension.student)
    if student is None:
        raise RefusalError("assignment.not_in_class")
    if student.id == caller.actor.id and not caller.teaches_themselves:
        raise RefusalError("rights.own_attempt")
    if not (extension.due or extension.extra_attempts):
        raise RefusalError("assignment.nothing_granted")
    zone = classroom.time_zone
    async with caller.database.write() as tx:
        assignment = await _lock(tx, assignment)
        due_at = read_due_date(extension.due, zone, tx.now) if extension.due else None
        key = {"assignment_id": assignment.id, "student_id": student.id}
        is_first = await tx.add_once(GrantRow, **key)
        row = await tx.get_one(GrantRow, key)
        if not is_first and row.teacher_id != caller.actor.id and row.version != extension.version:
            again = {"version": row.version, "due": due_at and write_due_date(due_at, zone)}
            earlier = await _grant(tx, assignment, classroom, student)
            return EarlierGrant(earlier, extension.model_copy(update=again))
        row.teacher_id, row.version = caller.actor.id, row.version + 1
        row.due_at = due_at or row.due_at
        row.extra_attempts += extension.extra_attempts
        grant = await _grant(tx, assignment, classroom, student)
        if grant.due_at < tx.now:
            raise RefusalError("assignment.grant_needs_date")
        card = grant_card(grant, classroom.translator, can_start=grant.attempts_left > 0)
        await send_direct(tx, classroom.place.workspace, student.id, card)
    return grant


async def _grant(
    tx: Transaction, assignment: AssignmentRow, classroom: ClassRow, student: Actor
) -> Grant:
    allowance = await allowance_of(tx, assignment, student.id)
    left = max(allowance.attempts - allowance.used, 0)
    return Grant(assignment.frozen(), classroom.frozen(), student.name, allowance.due_at, left)


async def _lock(tx: Transaction, taught: AssignmentRow) -> AssignmentRow:
    """Fetch an assignment afresh, and keep other teachers from it, though not its students."""
    if assignment := await tx.get(AssignmentRow, taught.id, with_for_update={"key_share": True}):
        return assignment
    raise RefusalError("assignment.gone")
