"""``/practice``, and looking at what there is to practise."""

from collections.abc import Sequence
from typing import Annotated, get_args

from bot.chat.cards import Button, Card, Choice, Menu, action, heading, note, notice, quote, text
from bot.chat.events import Workspace
from bot.chat.language import RefusalError, Voice
from bot.classroom.limits import check_may_begin
from bot.classroom.reserved import check_not_reserved, is_scheme_hidden
from bot.classroom.shelf import material_for, pin_material, pinned_material, scenarios_for
from bot.commands.call import SILENCE, Call
from bot.commands.command import Options, Typed, command
from bot.library.content import Difficulty, Scenario
from bot.library.words import fold
from bot.practice.controls import finish_and_cancel
from bot.practice.start import Plan, start_session
from bot.reports.rubric_card import outline_card, rubric_card
from bot.store.assignments import assignment_of
from bot.store.classes import ClassRow
from bot.store.sessions import SessionRow, open_session_of, transcript_of

_DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


async def suggest_scenarios(call: Call) -> list[Choice]:
    """Offer the scenarios of the class in whose channel the command is typed."""
    scenarios = await scenarios_for(call.services, call.here, call.say.language)
    return list(scenario_choices(scenarios))


async def suggest_difficulties(call: Call) -> list[Choice]:
    """Offer the three difficulties."""
    return [Choice(call.say(f"practice.difficulty.{each}"), each) for each in _DIFFICULTIES]


def scenario_choices(scenarios: Sequence[Scenario]) -> tuple[Choice, ...]:
    """Turn scenarios into the entries of a menu."""
    return tuple(Choice(each.title, each.id, each.summary) for each in scenarios)


class ClassOptions(Options):
    """The class that was picked from a menu, where the channel does not say."""

    classroom: str | None = None


class ScenarioOptions(ClassOptions):
    """A scenario, by id or title."""

    scenario: Annotated[str | None, Typed(suggest=suggest_scenarios)] = None


class PracticeOptions(ScenarioOptions):
    """What to practise, and how hard the persona makes it."""

    difficulty: Annotated[str | None, Typed(suggest=suggest_difficulties)] = None


@command("practice", standalone=True)
async def practice(call: Call, options: PracticeOptions) -> Card:
    """Begin a session, asking first for whatever is missing."""
    if reminder := await where_we_were(call, call.workspace):
        return reminder
    classroom = await call.attended_class(options.classroom)
    offered = await scenarios_for(call.services, classroom, call.say.language)
    named, difficulty = _read_request(options, offered)
    if not named:
        return await _picker(call, classroom, difficulty)
    material = await material_for(call.services, classroom, named)
    await check_not_reserved(call.services, call.actor, call.workspace, classroom, material)
    async with call.database.write() as tx:
        await check_may_begin(tx, call.workspace, classroom, call.actor.id)
        pins = await pin_material(tx, call.services.models, material, difficulty)
    origin, feedback = (
        (classroom.place, classroom.feedback) if classroom else (call.place, "private")
    )
    plan = Plan(call.actor, origin, classroom, pins, feedback)
    return way_to_room(call, await start_session(call.services, plan))


async def where_we_were(call: Call, workspace: Workspace) -> Card | None:
    """Show the caller where their open session stopped, if they have one."""
    async with call.database.read() as tx:
        session = await open_session_of(tx, workspace, call.actor.id)
        if session is None:
            return None
        turns = (await transcript_of(tx, session)).turns
    blocks = (
        text(call.say("practice.already_open", title=session.title)),
        *(quote(turn.text) for turn in turns[-2:]),
    )
    return Card(blocks, finish_and_cancel(session))


def way_to_room(call: Call, session: SessionRow) -> Card:
    """Say where a new session is, unless the student is there already."""
    if session.room == call.place:
        return SILENCE
    where = "thread" if session.thread else "direct"
    return notice(call.say(f"practice.ready.{where}", title=session.title))


@command("scenarios")
async def scenarios(call: Call, options: ClassOptions) -> Card:
    """List what can be practised."""
    classroom = await call.attended_class(options.classroom)
    offered = await scenarios_for(call.services, classroom, call.say.language)
    entries = (text(f"{each.title} ({each.id})\n{each.summary}".strip()) for each in offered)
    return Card(
        (heading(call.say("practice.scenarios")), *entries, note(call.say("practice.pick")))
    )


@command("rubric")
async def rubric(call: Call, options: ScenarioOptions) -> Card:
    """Show a scenario's rubric, or the one that the open session is pinned to."""
    async with call.database.read() as tx:
        session = await open_session_of(tx, call.workspace, call.actor.id)
        named = fold(options.scenario or "")
        if session and named in ("", fold(session.scenario_id), fold(session.title)):
            assignment = await assignment_of(tx, session)
            show = outline_card if assignment and assignment.hides_scheme else rubric_card
            return show((await pinned_material(tx, session.pins)).rubric, call.say)
    classroom = await call.attended_class(options.classroom)
    if options.scenario:
        material = await material_for(call.services, classroom, options.scenario)
        is_hidden = await is_scheme_hidden(call.services, call.actor, call.workspace, material)
        return (outline_card if is_hidden else rubric_card)(material.rubric, call.say)
    menu = await _scenario_menu(call, classroom, "rubric")
    return Card((text(call.say("practice.which_rubric")),), menus=(menu,))


async def _picker(call: Call, classroom: ClassRow | None, difficulty: Difficulty) -> Card:
    say, class_id = call.say, classroom.id if classroom else None
    others = tuple(
        Button(
            say(f"practice.make_it.{each}"), action("practice", classroom=class_id, difficulty=each)
        )
        for each in _DIFFICULTIES
        if each != difficulty
    )
    level = note(say("practice.at_difficulty", name=say(f"practice.difficulty.{difficulty}")))
    menu = await _scenario_menu(call, classroom, "practice", difficulty=difficulty)
    return Card((heading(say("practice.what_to_practise")), level), others, (menu,))


async def _scenario_menu(call: Call, classroom: ClassRow | None, then: str, **kept: str) -> Menu:
    offered = await scenarios_for(call.services, classroom, call.say.language)
    resume = action(then, classroom=classroom.id if classroom else None, **kept)
    return Menu(call.say("practice.pick_scenario"), resume, "scenario", scenario_choices(offered))


def _read_request(options: PracticeOptions, offered: Sequence[Scenario]) -> tuple[str, Difficulty]:
    """Part a scenario from a difficulty. Typed on one line, a title runs over both options."""
    whole = f"{options.scenario or ''} {options.difficulty or ''}".strip()
    if any(fold(whole) in (fold(each.id), fold(each.title)) for each in offered):
        return whole, "normal"
    rest, _, last = whole.rpartition(" ")
    for difficulty in _DIFFICULTIES:
        if fold(last) in (difficulty, fold(Voice("es")(f"practice.difficulty.{difficulty}"))):
            return rest, difficulty
    if options.difficulty and options.scenario in (None, *(each.id for each in offered)):
        raise RefusalError("practice.unknown_difficulty", typed=options.difficulty)
    return whole, "normal"


COMMANDS = (practice, scenarios, rubric)
