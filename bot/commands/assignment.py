"""Following an assignment: who has finished, changing its terms, and exceptions for one student."""

import re
from typing import Annotated, Literal, get_args
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator
from pydantic import Field as Bounds
from sqlalchemy import select

from bot.chat.cards import (
    Block,
    Button,
    Card,
    Choice,
    Field,
    Form,
    action,
    heading,
    note,
    notice,
    text,
)
from bot.chat.language import RefusalError, Voice
from bot.classroom.assignments import allowance_of, announcement, start_button, terms
from bot.classroom.batches import latest_batch
from bot.classroom.blanks import open_blanks
from bot.classroom.due_dates import read_due_date
from bot.classroom.rights import students_of
from bot.classroom.standings import Standing, Status, standings
from bot.commands.assign import AssignmentOptions, Attempts, common_fields
from bot.commands.call import Call
from bot.commands.command import control
from bot.commands.settle import settle_button
from bot.store.assignments import AssignmentRow, AttemptRow, GrantRow, has_been_attempted
from bot.store.classes import ClassRow
from bot.store.outbox import send, send_direct
from grading.graders import default_grader

_STATUSES = (*get_args(Status), "erased", "not_begun")

_Percent = Annotated[
    int, BeforeValidator(lambda typed: re.sub(r"\s*%$", "", typed)), Bounds(ge=0, le=100)
]


class TermsOptions(AssignmentOptions):
    """The answers of the form that changes an assignment."""

    due: str
    attempts: Attempts
    counts: Literal["best", "last"]
    min_turns: Annotated[int, Bounds(ge=1, le=1_000)]
    min_coverage: _Percent


class GrantOptions(AssignmentOptions):
    """The answers of the form that makes an exception."""

    student: str
    due: str | None = None
    extra_attempts: Annotated[int, Bounds(ge=0, le=99)] = 0


@control("assignment", for_teachers=True)
async def show_assignment(call: Call, options: AssignmentOptions) -> Card:
    """Show who has finished and who has not."""
    assignment, classroom = await call.taught_assignment(options.assignment)
    say, models = call.say, call.services.models
    async with call.database.read() as tx:
        students = await standings(tx, assignment)
        is_regraded = await latest_batch(tx, assignment.id) is not None
        is_begun = await has_been_attempted(tx, assignment)
    blocks = (
        heading(assignment.title),
        text(terms(assignment, classroom, say)),
        *await _roll(call, assignment, classroom, students),
        note(say("assignment.foot", id=assignment.id)),
    )
    this = {"assignment": assignment.id}
    buttons = [
        Button(say("overview.button"), action("class-page", **this)),
        Button(say("export.button"), action("export", **this)),
        Button(say("digest.button"), action("digest", **this)),
        Button(say("assignment.grant"), action("grant", **this)),
        Button(say("assignment.change"), action("terms", **this)),
        Button(say("assignment.regrade_all"), action("regrade-all", **this)),
    ]
    if open_blanks(students):
        buttons.insert(0, settle_button(assignment.id, say))
    if any(attempt.decisions for each in students for attempt in each.attempts):
        buttons.append(Button(say("calibrate.button"), action("calibrate", **this)))
    if not is_begun:
        buttons.append(Button(say("assignment.withdraw"), action("unassign", **this), "danger"))
    if is_regraded:
        buttons.append(Button(say("assignment.last_regrade"), action("regraded", **this)))
    if (assignment.model, assignment.persona_model) != (models.grading, models.persona):
        buttons.append(
            Button(say("assignment.repin", model=models.grading), action("repin", **this))
        )
    return Card(blocks, tuple(buttons))


@control("terms", for_teachers=True)
async def edit_terms(call: Call, options: AssignmentOptions) -> Form:
    """Open the form with the assignment's present terms."""
    assignment, classroom = await call.taught_assignment(options.assignment)
    say, due = call.say, _as_typed(assignment, classroom)
    percent = f"{assignment.min_coverage:.0%}"
    rules = tuple(Choice(say(f"assignment.form.{each}"), each) for each in ("best", "last"))
    fields = (
        *common_fields(classroom, say, due, assignment.attempts),
        Field(
            "counts",
            say("assignment.form.counts"),
            "choice",
            initial=assignment.counts,
            choices=rules,
        ),
        Field("min_turns", say("assignment.form.min_turns"), initial=str(assignment.min_turns)),
        Field("min_coverage", say("assignment.form.min_coverage"), initial=percent),
    )
    return Form(say("assignment.change"), action("terms-save", assignment=assignment.id), fields)


@control("terms-save", for_teachers=True)
async def save_terms(call: Call, options: TermsOptions) -> Card:
    """Change the terms, and tell the class."""
    taught, classroom = await call.taught_assignment(options.assignment)
    async with call.database.write() as tx:
        assignment = await tx.get_one(AssignmentRow, taught.id)
        if options.due != _as_typed(assignment, classroom):
            assignment.due_at = read_due_date(options.due, classroom.time_zone, tx.now)
        assignment.attempts, assignment.counts = options.attempts, options.counts
        assignment.min_turns = options.min_turns
        assignment.min_coverage = options.min_coverage / 100
        card = announcement(assignment, classroom, "assignment.changed")
        await send(tx, classroom.place, card, recipient=call.actor.id)
    return notice(call.say("assignment.terms_saved"))


@control("unassign", for_teachers=True)
async def withdraw(call: Call, options: AssignmentOptions) -> Card:
    """Take back an assignment that nobody has attempted, and tell the class."""
    taught, classroom = await call.taught_assignment(options.assignment)
    async with call.database.write() as tx:
        # Locked, so that no attempt can begin between the question and the deletion.
        if assignment := await tx.get(AssignmentRow, taught.id, with_for_update=True):
            if await has_been_attempted(tx, assignment):
                raise RefusalError("assignment.too_late_to_withdraw")
            await tx.delete(assignment)
            card = notice(classroom.voice("assignment.withdrawn", title=taught.title))
            await send(tx, classroom.place, card, recipient=call.actor.id)
    return notice(call.say("assignment.withdrawal_posted"))


@control("grant", for_teachers=True)
async def grant(call: Call, options: AssignmentOptions) -> Form:
    """Ask who gets more time or another attempt."""
    assignment, classroom = await call.taught_assignment(options.assignment)
    say = call.say
    due_hint = say("assignment.form.due_hint", time_zone=classroom.time_zone)
    fields = (
        Field("student", say("assignment.form.student"), "user"),
        Field("due", say("assignment.form.own_due"), hint=due_hint, required=False),
        Field("extra_attempts", say("assignment.form.extra_attempts"), required=False),
    )
    return Form(say("assignment.grant"), action("grant-save", assignment=assignment.id), fields)


@control("grant-save", for_teachers=True)
async def save_grant(call: Call, options: GrantOptions) -> Card:
    """Make the exception, and tell the student alone."""
    assignment, classroom = await call.taught_assignment(options.assignment)
    student = await call.platform.member(classroom.place, options.student)
    if student is None:
        raise RefusalError("assignment.not_in_class")
    if not (options.due or options.extra_attempts):
        raise RefusalError("assignment.nothing_granted")
    async with call.database.write() as tx:
        await tx.add_once(GrantRow, assignment_id=assignment.id, student_id=student.id)
        granted = await tx.get_one(GrantRow, (assignment.id, student.id))
        granted.extra_attempts += options.extra_attempts
        if options.due:
            granted.due_at = read_due_date(options.due, classroom.time_zone, tx.now)
        allowance = await allowance_of(tx, assignment, student.id)
        if allowance.due_at < tx.now:
            raise RefusalError("assignment.grant_needs_date")
        left = max(allowance.attempts - allowance.used, 0)

        def news(say: Voice) -> str:
            due = say.moment(allowance.due_at, classroom.time_zone)
            title = assignment.title
            return say("assignment.granted", title=title, student=student.name, due=due, left=left)

        start = [start_button(assignment, classroom.voice)] if left else []
        card = notice(news(classroom.voice), *start)
        await send_direct(tx, classroom.place.workspace, student.id, card)
    return notice(news(call.say))


@control("repin", for_teachers=True)
async def repin(call: Call, options: AssignmentOptions) -> Card:
    """Move attempts from now on to today's models. Persona, scenario and rubric stay."""
    taught, _ = await call.taught_assignment(options.assignment)
    models = call.services.models
    async with call.database.write() as tx:
        assignment = await tx.get_one(AssignmentRow, taught.id)
        assignment.model, assignment.persona_model = models.grading, models.persona
        assignment.grader = default_grader(models.grading)
    again = action("regrade-all", assignment=assignment.id, latest=True, same_rubric=True)
    button = Button(call.say("assignment.regrade_alike"), again)
    return notice(call.say("assignment.repinned", model=models.grading), button)


async def _roll(
    call: Call, assignment: AssignmentRow, classroom: ClassRow, students: list[Standing]
) -> list[Block]:
    say = call.say
    groups: dict[str, list[str]] = {status: [] for status in _STATUSES}
    for student in students:
        groups[student.status].append(student.name)
    members, caveats = [], []
    try:
        members = await students_of(call.services, classroom)
    except RefusalError as refusal:
        caveats.append(note(f"{say('assignment.members_unknown')} {refusal.explain(say)}"))
    spent = select(AttemptRow.student_id).filter_by(assignment_id=assignment.id, used=True)
    async with call.database.read() as tx:
        attempted = set(await tx.scalars(spent))
    listed = {student.student_id for student in students}
    for member in sorted(members, key=lambda each: each.name.casefold()):
        if member.id not in listed:
            groups["erased" if member.id in attempted else "not_begun"].append(member.name)
    blocks = []
    for status, names in groups.items():
        if names:
            blocks += [
                heading(f"{say(f'assignment.status.{status}')}: {len(names)}"),
                text(", ".join(names)),
            ]
    return blocks + caveats


def _as_typed(assignment: AssignmentRow, classroom: ClassRow) -> str:
    return f"{assignment.due_at.astimezone(ZoneInfo(classroom.time_zone)):%Y-%m-%d %H:%M}"


COMMANDS = (show_assignment, edit_terms, save_terms, withdraw, grant, save_grant, repin)
