"""One run of a command."""

from dataclasses import dataclass

from bot.chat.cards import Card, Choice, Menu, action, text
from bot.chat.events import Place
from bot.chat.platform import Platform
from bot.classroom.access import Caller, WhichClassError
from bot.i18n import Translator

SILENCE = Card(())
"""The answer of a command whose effect is already on its way through the outbox."""


@dataclass(frozen=True, kw_only=True)
class Call(Caller):
    """A caller in a chat."""

    place: Place
    platform: Platform


def which_class(doubt: WhichClassError, t: Translator, command: str, kept: dict[str, str]) -> Card:
    """Ask which class is meant, and then run the command again with ``classroom`` set."""
    try:
        resume = action(command, **kept)
    except ValueError:
        # Too long for a control to carry, so the command will ask for them itself.
        resume = action(command)
    choices = tuple(Choice(each.name, each.id) for each in doubt.classes)
    menu = Menu(t("rights.pick_class"), resume, "classroom", choices)
    return Card((text(t("rights.which_class")),), menus=(menu,))
