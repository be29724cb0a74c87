"""``/saywell assign``: setting an assignment, and a student's Start button."""

from dataclasses import asdict
from typing import Annotated, Literal, get_args

from pydantic import Field as Bounds

from bot.chat.cards import Answer, Button, Card, Choice, Field, Form, Menu, action, notice, text
from bot.chat.language import RefusalError, Voice
from bot.classroom.assignments import announcement, check_may_attempt, feedback_for, threshold
from bot.classroom.due_dates import read_due_date
from bot.classroom.reserved import check_may_hide, check_may_show
from bot.classroom.shelf import material_for, pin_material, scenarios_for
from bot.commands.call import Call
from bot.commands.command import Options, command, control
from bot.commands.practice import (
    ClassOptions,
    ScenarioOptions,
    scenario_choices,
    suggest_difficulties,
    way_to_room,
    where_we_were,
)
from bot.library.content import Difficulty
from bot.practice.start import Plan, add_session, greet, open_room
from bot.store.assignments import MIN_TURNS, AssignmentRow, AttemptRow, BlankRule, assignments_of
from bot.store.classes import ClassRow
from bot.store.columns import new_id
from bot.store.outbox import send, send_to_room
from bot.store.pins import pinned_content
from grading.graders import is_trial
from grading.rubric import Rubric

Attempts = Annotated[int, Bounds(ge=1, le=99)]


class AssignmentOptions(Options):
    """An assignment, by id."""

    assignment: str


class NewAssignmentOptions(ClassOptions):
    """The answers of the assignment form."""

    scenario: str
    due: str
    attempts: Attempts
    counts: Literal["best", "last", "best+not_done", "last+not_done"]
    free_practice: bool | Literal["hidden"]
    difficulty: Difficulty


@command("assign", for_teachers=True)
async def assign(call: Call, options: ScenarioOptions) -> Answer:
    """Ask for a new assignment's terms, or offer the scenarios and the assignments so far."""
    classroom, say = await call.taught_class(options.classroom), call.say
    if options.scenario is None:
        return await _desk(call, classroom)
    scenario = (await material_for(call.services, classroom, options.scenario)).scenario
    # A form holds five fields, so two of them each settle a second question.
    rules = tuple(
        Choice(
            say(f"assignment.form.{blanks}.{counts}"),
            counts if blanks == "wait" else f"{counts}+{blanks}",
        )
        for blanks in get_args(BlankRule)
        for counts in ("best", "last")
    )
    openness = (
        Choice(say("assignment.form.stays_open"), "true"),
        Choice(say("assignment.form.closed"), "false"),
        Choice(say("assignment.form.hidden"), "hidden"),
    )
    difficulties = tuple(await suggest_difficulties(call))
    fields = (
        *common_fields(classroom, say),
        Field("counts", say("assignment.form.counts"), "choice", initial="best", choices=rules),
        Field(
            "free_practice",
            say("assignment.form.free_practice"),
            "choice",
            initial="true",
            choices=openness,
        ),
        Field(
            "difficulty",
            say("assignment.form.difficulty"),
            "choice",
            initial="normal",
            choices=difficulties,
        ),
    )
    then = action("assign-it", classroom=classroom.id, scenario=scenario.id)
    return Form(say("assignment.form.title"), then, fields)


@control("assign-it", for_teachers=True)
async def post_assignment(call: Call, options: NewAssignmentOptions) -> Card:
    """Pin the five things, and post the assignment in the class's channel."""
    classroom, say = await call.taught_class(options.classroom), call.say
    material = await material_for(call.services, classroom, options.scenario)
    counts, _, blanks = options.counts.partition("+")
    hides_scheme = options.free_practice == "hidden"
    async with call.database.write() as tx:
        check = check_may_hide if hides_scheme else check_may_show
        await check(tx, classroom.id, material.rubric)
        pins = await pin_material(tx, call.services.models, material, options.difficulty)
        assignment = AssignmentRow(
            id=new_id(),
            class_id=classroom.id,
            scenario_id=material.scenario.id,
            title=material.scenario.title,
            due_at=read_due_date(options.due, classroom.time_zone, tx.now),
            attempts=options.attempts,
            counts=counts,
            blanks=blanks or "wait",
            free_practice=options.free_practice is True,
            hides_scheme=hides_scheme,
            min_turns=min(MIN_TURNS, material.scenario.turn_limit),
            created_at=tx.now,
            **asdict(pins),
        )
        tx.add(assignment)
        await tx.flush()
        card = announcement(assignment, classroom, "assignment.new")
        await send(tx, classroom.place, card, recipient=call.actor.id)
    lines = [say("assignment.posted", due=say.moment(assignment.due_at, classroom.time_zone))]
    lines += [say("assignment.trial_is_held")] if is_trial(assignment.grader) else []
    follow = Button(say("assignment.follow"), action("assignment", assignment=assignment.id))
    return notice(" ".join(lines), follow)


@control("attempt")
async def attempt(call: Call, options: AssignmentOptions) -> Card:
    """Begin an attempt with the assignment's own pins."""
    async with call.database.read() as tx:
        assignment = await tx.get(AssignmentRow, options.assignment)
    if assignment is None:
        raise RefusalError("assignment.gone")
    if (classroom := await call.attended_class(assignment.class_id)) is None:
        raise RefusalError("rights.not_your_class")
    if reminder := await where_we_were(call, classroom.place.workspace):
        return reminder
    async with call.database.read() as tx:
        allowance = await check_may_attempt(tx, assignment, classroom, call.actor.id, call.say)
        if not assignment.hides_scheme:
            rubric = await pinned_content(tx, Rubric, assignment.rubric)
            await check_may_show(tx, classroom.id, rubric)
    feedback = feedback_for(assignment, classroom)
    plan = Plan(
        call.actor,
        classroom.place,
        classroom,
        assignment.pins,
        feedback,
        "assignment",
        assignment.hides_scheme,
    )
    room = await open_room(call.services, plan)
    async with call.database.write() as tx:
        session = await add_session(tx, plan, room)
        tx.add(
            AttemptRow(assignment_id=assignment.id, student_id=call.actor.id, session_id=session.id)
        )
        say = session.voice
        which = say("assignment.this_attempt", number=allowance.used + 1, of=allowance.attempts)
        terms = (which, threshold(assignment, say), say(f"assignment.blanks.{assignment.blanks}"))
        await send_to_room(tx, session, notice(" ".join(terms)))
        await greet(tx, session)
    return way_to_room(call, session)


def common_fields(
    classroom: ClassRow, say: Voice, due: str = "", attempts: int = 3
) -> tuple[Field, ...]:
    """Ask when an assignment is due, and how many attempts it allows."""
    due_hint = say("assignment.form.due_hint", time_zone=classroom.time_zone)
    return (
        Field("due", say("assignment.form.due"), hint=due_hint, initial=due),
        Field("attempts", say("assignment.form.attempts"), initial=str(attempts)),
    )


def assignment_choices(
    assignments: list[AssignmentRow], classroom: ClassRow, say: Voice
) -> tuple[Choice, ...]:
    """Turn assignments into the entries of a menu."""
    return tuple(
        Choice(
            each.title,
            each.id,
            say("assignment.due", due=say.moment(each.due_at, classroom.time_zone)),
        )
        for each in assignments
    )


async def _desk(call: Call, classroom: ClassRow) -> Card:
    say = call.say
    scenarios = scenario_choices(await scenarios_for(call.services, classroom, classroom.language))
    new = action("assign", classroom=classroom.id)
    menus = [Menu(say("assignment.pick_scenario"), new, "scenario", scenarios)]
    async with call.database.read() as tx:
        existing = assignment_choices(await assignments_of(tx, classroom.id), classroom, say)
    if existing:
        menus.insert(0, Menu(say("assignment.pick"), action("assignment"), "assignment", existing))
    return Card((text(say("assignment.desk", name=classroom.name)),), menus=tuple(menus))


COMMANDS = (assign, post_assignment, attempt)
