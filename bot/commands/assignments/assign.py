"""``/saywell assign``: setting an assignment."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, StringConstraints

from bot.chat.cards import (
    Action,
    Answer,
    Button,
    Card,
    Choice,
    Field,
    Form,
    Menu,
    action,
    notice,
    text,
)
from bot.classroom.assignments import manage
from bot.classroom.assignments.notices import set_in_words
from bot.classroom.assignments.schedule import Timing
from bot.commands.core.call import Call
from bot.commands.core.command import command, control
from bot.commands.practice.start import ScenarioName, scenario_choices, suggest_difficulties
from bot.entities import Assignment, BlankRule, Classroom, Difficulty, Feedback
from bot.i18n import Translator
from bot.library.content import Scenario
from grading.graders import is_trial

_OPENNESS = rf"^(hidden|(true|false)(\+({'|'.join(get_args(Feedback))}))?)$"


class AssignmentForm(BaseModel, frozen=True):
    """The answers of the assignment form."""

    due: str
    attempts: manage.Attempts
    counts: Literal["best", "last", "best+not_done", "last+not_done"]
    free_practice: Annotated[str, StringConstraints(pattern=_OPENNESS)]
    difficulty: Difficulty


@command("assign", for_teachers=True)
async def assign(call: Call, class_id: str | None = None, scenario: ScenarioName = None) -> Answer:
    """Ask for a new assignment's terms, or offer the scenarios and the assignments so far."""
    classroom, scenarios = await manage.find_scenarios(call, class_id, scenario)
    if scenario is None:
        return await _desk(call, classroom, scenarios)
    then = action("assign-it", classroom=classroom.id, scenario=scenarios[0].id)
    return await terms_form(call, classroom, then)


@control("assign-it", for_teachers=True)
async def post_assignment(
    call: Call, scenario: str, form: AssignmentForm, class_id: str | None = None
) -> Card:
    """Set the assignment."""
    return await post_with_timing(call, class_id, scenario, form, Timing())


async def terms_form(call: Call, classroom: Classroom, then: Action) -> Form:
    """Ask for a new assignment's terms."""
    t = call.t
    # A form holds five fields, so two of them each settle a second question.
    rules = tuple(
        Choice(
            t(f"assignment.form.{blanks}.{counts}"),
            counts if blanks == "wait" else f"{counts}+{blanks}",
        )
        for blanks in get_args(BlankRule)
        for counts in ("best", "last")
    )
    fields = (
        *common_fields(classroom, t),
        choice_field("counts", "best", rules, t),
        choice_field("free_practice", "true", _openness(classroom, t), t),
        choice_field("difficulty", "normal", await suggest_difficulties(call), t),
    )
    return Form(t("assignment.form.title"), then, fields)


async def post_with_timing(
    call: Call, class_id: str | None, scenario: str, form: AssignmentForm, timing: Timing
) -> Card:
    """Set an assignment from the form's answers and a timing."""
    counts, _, blanks = form.counts.partition("+")
    free_practice, _, feedback = form.free_practice.partition("+")
    chosen = form.model_dump(include=set(AssignmentForm.model_fields))
    chosen |= {"counts": counts, "blanks": blanks or "wait"}
    chosen |= {"free_practice": free_practice, "feedback": feedback or None}
    terms = manage.NewTerms.model_validate(chosen | timing.model_dump() | {"scenario": scenario})
    assignment, classroom = await manage.set_assignment(call, class_id, terms)
    t = call.t
    lines = [set_in_words(assignment, classroom, t)]
    lines += [t("assignment.trial_is_held")] if is_trial(assignment.grader) else []
    follow = Button(t("assignment.follow"), action("assignment", assignment=assignment.id))
    speech = Button(t("voice.button"), action("speech", assignment=assignment.id))
    return notice(" ".join(lines), follow, speech)


def common_fields(
    classroom: Classroom, t: Translator, due: str = "", attempts: int = 3
) -> tuple[Field, ...]:
    """Ask when an assignment is due, and how many attempts it allows."""
    due_hint = t("assignment.form.due_hint", time_zone=classroom.time_zone)
    return (
        Field("due", t("assignment.form.due"), hint=due_hint, initial=due),
        Field("attempts", t("assignment.form.attempts"), initial=str(attempts)),
    )


def choice_field(name: str, initial: str, choices: Sequence[Choice], t: Translator) -> Field:
    """Ask for one of an assignment's terms, from a list."""
    label = t(f"assignment.form.{name}")
    return Field(name, label, "choice", initial=initial, choices=tuple(choices))


def assignment_choices(
    classroom: Classroom, assignments: Sequence[Assignment], t: Translator
) -> tuple[Choice, ...]:
    """Turn assignments into the entries of a menu."""
    zone = classroom.time_zone
    return tuple(
        Choice(each.title, each.id, t("assignment.due", due=t.moment(each.due_at, zone)))
        for each in assignments
    )


def _openness(classroom: Classroom, t: Translator) -> list[Choice]:
    """Pair free practice with each feedback mode. The class's own comes first, and is unnamed."""
    modes = sorted(get_args(Feedback), key=lambda mode: mode != classroom.feedback)
    choices = [
        Choice(
            t(f"assignment.form.{phrase}", reports=t(f"assignment.form.reports.{mode}")),
            is_free if mode == classroom.feedback else f"{is_free}+{mode}",
            t(f"class.feedback_means.{mode}"),
        )
        for mode in modes
        for is_free, phrase in (("true", "stays_open"), ("false", "closed"))
    ]
    return [*choices, Choice(t("assignment.form.hidden"), "hidden")]


async def _desk(call: Call, classroom: Classroom, scenarios: Sequence[Scenario]) -> Card:
    t, new = call.t, action("assign", classroom=classroom.id)
    menus = [Menu(t("assignment.pick_scenario"), new, "scenario", scenario_choices(scenarios))]
    if existing := assignment_choices(*await manage.find_assignments(call, classroom.id), t):
        menus.insert(0, Menu(t("assignment.pick"), action("assignment"), "assignment", existing))
    this = {"classroom": classroom.id}
    buttons = (
        Button(t("schedule.plan"), action("plan", **this)),
        Button(t("accommodation.title"), action("accommodations", **this)),
        *([Button(t("copies.all"), action("copy-term", **this))] if existing else []),
    )
    return Card((text(t("assignment.desk", name=classroom.name)),), buttons, tuple(menus))
