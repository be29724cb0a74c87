"""A report's two ways forward: a suggested line, and another go from any turn."""

from bot.chat.cards import Button, Card, Menu, action, notice, text
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.commands.practice.start import way_to_room
from bot.commands.review.criteria import turn_choice
from bot.entities import Session
from bot.practice.coach import ask_for_suggestion, suggestion_card
from bot.practice.drill import begin_drill


@control("coach")
async def coach(call: Call, session_id: str) -> Card:
    """Ask for a better line, or show the one already written."""
    t, suggestion = call.t, await ask_for_suggestion(call, session_id)
    if suggestion is None:
        again = Button(t("coach.from_here"), action("drill", session=session_id))
        return notice(t("coach.nothing_against"), again)
    return suggestion_card(suggestion, t) if suggestion.line else notice(t("coach.thinking"))


@control("drill")
async def drill(call: Call, session_id: str, turn: int | None = None) -> Card:
    """Begin again from one of the student's turns, asking which if need be."""
    t, outcome = call.t, await begin_drill(call, session_id, turn)
    if isinstance(outcome, Session):
        return way_to_room(call, outcome)
    choices = tuple(turn_choice(number, words, t) for number, words in outcome.items())
    menu = Menu(t("coach.pick_turn"), action("drill", session=session_id), "turn", choices)
    return Card((text(t("coach.which_turn")),), menus=(menu,))
