"""``/practice``, and looking at what there is to practise."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, get_args

from bot.chat.cards import (
    Button,
    Card,
    Choice,
    Link,
    Menu,
    action,
    heading,
    note,
    notice,
    quote,
    text,
)
from bot.commands.core.call import SILENCE, Call
from bot.commands.core.command import Typed, command, control
from bot.entities import Difficulty, Session
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.content import Scenario
from bot.library.words import fold
from bot.practice.briefing import briefing_card, full_briefing
from bot.practice.controls import finish_and_cancel
from bot.practice.offer import (
    Listing,
    Offer,
    rubric_for,
    rubric_of_session,
    scenarios_here,
    scenarios_offered,
)
from bot.practice.rooms import InLine, place_in_line
from bot.practice.start import Unfinished, begin_practice, unfinished_session
from bot.reports.rubric_card import outline_card, rubric_card

_DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


async def suggest_scenarios(call: Call) -> tuple[Choice, ...]:
    """Offer the scenarios of the class in whose channel the command is typed."""
    return scenario_choices((await scenarios_here(call)).scenarios)


async def suggest_difficulties(call: Call) -> list[Choice]:
    """Offer the three difficulties."""
    return [Choice(call.t(f"practice.difficulty.{each}"), each) for each in _DIFFICULTIES]


def scenario_choices(scenarios: Sequence[Scenario | Listing]) -> tuple[Choice, ...]:
    """Turn scenarios into the entries of a menu."""
    return tuple(Choice(each.title, each.id, each.summary) for each in scenarios)


ScenarioName = Annotated[str | None, Typed(suggest=suggest_scenarios)]
"""A scenario's id or title."""


@command("practice", standalone=True)
async def practice(
    call: Call,
    class_id: str | None = None,
    scenario: ScenarioName = None,
    difficulty: Annotated[str | None, Typed(suggest=suggest_difficulties)] = None,
) -> Card:
    """Begin a session, asking first for whatever is missing."""
    if unfinished := await unfinished_session(call):
        return where_we_were(call, unfinished)
    offer = await scenarios_offered(call, class_id)
    named, level = _read_request(scenario, difficulty, offer.scenarios)
    if not named:
        return _picker(offer, level, call.t)
    session = await begin_practice(call, call.place, offer.class_id, named, level)
    return way_to_room(call, session)


def where_we_were(call: Call, unfinished: Unfinished) -> Card:
    """Show the caller where their open session stopped."""
    session = unfinished.session
    if not session.room.channel:
        return way_to_room(call, session)
    reminder = text(call.t("practice.already_open", title=session.title))
    turns = (quote(turn.text) for turn in unfinished.last_turns)
    return Card((reminder, *turns), finish_and_cancel(session), link=_link(call, session))


def way_to_room(call: Call, session: Session) -> Card:
    """Say where a new session is, unless the student is there already, or that it has to wait."""
    if not session.room.channel:
        return _waiting(session, call.t("practice.waiting.why", title=session.title))
    if session.room == call.place:
        return SILENCE
    where = "thread" if session.room.thread else "direct"
    ready = text(call.t(f"practice.ready.{where}", title=session.title))
    return Card((ready,), link=_link(call, session))


@control("room")
async def room(call: Call, session_id: str) -> Card:
    """Say what has become of a session that had to wait."""
    found = await place_in_line(call, session_id)
    if isinstance(found, InLine):
        how = {"place": found.place, "seconds": int(found.waited.total_seconds())}
        return _waiting(
            found.session, call.t("practice.waiting.still", title=found.session.title, **how)
        )
    if found.state == "cancelled" or not found.room.channel:
        return notice(call.t("practice.elsewhere.cancelled"))
    return way_to_room(call, found)


@command("scenarios")
async def scenarios(call: Call, class_id: str | None = None) -> Card:
    """List what can be practised."""
    offered = (await scenarios_offered(call, class_id)).scenarios
    entries = (text(f"{each.title} ({each.id})\n{each.summary}".strip()) for each in offered)
    return Card((heading(call.t("practice.scenarios")), *entries, note(call.t("practice.pick"))))


@command("briefing")
async def briefing(call: Call, session_id: str | None = None) -> Card:
    """Show all that the opening had no room for."""
    return briefing_card(await full_briefing(call, session_id), call.t)


@command("rubric")
async def rubric(
    call: Call,
    class_id: str | None = None,
    session_id: str | None = None,
    scenario: ScenarioName = None,
) -> Card:
    """Show a scenario's rubric, or the one that a session is pinned to."""
    if found := await (
        rubric_of_session(call, session_id) if session_id else rubric_for(call, class_id, scenario)
    ):
        scheme, is_outline = found
        return (outline_card if is_outline else rubric_card)(scheme, call.t)
    menu = _scenario_menu(await scenarios_offered(call, class_id), call.t, "rubric")
    return Card((text(call.t("practice.which_rubric")),), menus=(menu,))


def _waiting(session: Session, words: str) -> Card:
    _, cancel = finish_and_cancel(session)
    return Card((text(words),), (cancel,), refresh=action("room", session=session.id))


def _link(call: Call, session: Session) -> Link | None:
    url = "" if session.room == call.place else call.platform.link_to(session.room)
    return Link(call.t("practice.go_to_room"), url) if url else None


def _picker(offer: Offer, difficulty: Difficulty, t: Translator) -> Card:
    again = partial(action, "practice", classroom=offer.class_id)
    levels = (each for each in _DIFFICULTIES if each != difficulty)
    others = tuple(Button(t(f"practice.make_it.{each}"), again(difficulty=each)) for each in levels)
    level = note(t("practice.at_difficulty", name=t(f"practice.difficulty.{difficulty}")))
    menu = _scenario_menu(offer, t, "practice", difficulty=difficulty)
    return Card((heading(t("practice.what_to_practise")), level), others, (menu,))


def _scenario_menu(offer: Offer, t: Translator, then: str, **kept: str) -> Menu:
    resume = action(then, classroom=offer.class_id, **kept)
    return Menu(t("practice.pick_scenario"), resume, "scenario", scenario_choices(offer.scenarios))


def _read_request(
    scenario: str | None, typed: str | None, offered: Sequence[Listing]
) -> tuple[str, Difficulty]:
    """Part a scenario from a difficulty. Typed on one line, a title runs over both options."""
    whole = f"{scenario or ''} {typed or ''}".strip()
    if any(fold(whole) in (fold(each.id), fold(each.title)) for each in offered):
        return whole, "normal"
    rest, _, last = whole.rpartition(" ")
    for difficulty in _DIFFICULTIES:
        if fold(last) in (difficulty, fold(Translator("es")(f"practice.difficulty.{difficulty}"))):
            return rest, difficulty
    if typed and scenario in (None, *(each.id for each in offered)):
        raise RefusalError("practice.unknown_difficulty", typed=typed)
    return whole, "normal"
