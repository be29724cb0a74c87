"""Buttons, menus and forms. Each holds its whole state, so discord.py need remember none."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import discord
from discord import ui

from bot.chat.cards import MAX_FIELD_CHARACTERS, Action, Button, Card, Choice, Field, Form, Menu
from bot.chat.paging import shorten

ControlRow = Sequence[ui.Button[Any] | ui.Select[Any]]

MAX_CHOICES = 25
MAX_ROWS = 5
BUTTONS_IN_A_ROW = 5

# An id must be unique in its message, and an action can fill it. So what tells two uses apart
# stands in the place of the action's "?": ② for the second, ③ for the third, and so on.
_FIRST_USE = ord("①")
HELD_FORM = "⓪"
"""In the place of the "?", marks a button that opens a form which is waiting in memory."""
_STAND_IN = re.compile("[①-⓪]")

_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "danger": discord.ButtonStyle.danger,
}

_T = TypeVar("_T")
_View = TypeVar("_View", ui.View, ui.Modal)


def action_of(custom_id: str) -> Action:
    """Recover the action from a control's id."""
    return _STAND_IN.sub("?", custom_id, count=1)


def rows_of(card: Card) -> list[ControlRow]:
    """Lay out a card's menus, then its buttons."""
    menus: list[ControlRow] = [[select] for menu in card.menus for select in _selects(menu)]
    buttons = [_button(each) for each in card.buttons]
    if card.link:
        buttons.insert(0, ui.Button(label=card.link.label, url=card.link.url))
    return menus + list(batches(buttons, BUTTONS_IN_A_ROW))


def view_of(rows: Sequence[ControlRow]) -> ui.View:
    """Gather the rows of one message."""
    view = ui.View(timeout=None)
    uses: Counter[str] = Counter()
    for number, row in enumerate(rows):
        for control in row:
            if action := control.custom_id:
                if uses[action]:
                    command, _, query = action.partition("?")
                    control.custom_id = command + chr(_FIRST_USE + uses[action]) + query
                uses[action] += 1
            control.row = number
            view.add_item(control)
    return _forgotten(view)


def modal_of(form: Form) -> ui.Modal:
    """Turn a form into a dialog."""
    modal = ui.Modal(title=shorten(form.title, 45), custom_id=form.action)
    for field in form.fields:
        label, hint = shorten(field.label, 45), shorten(field.hint, 100)
        modal.add_item(ui.Label(text=label, description=hint or None, component=_input(field)))
    return _forgotten(modal)


def batches(items: Sequence[_T], size: int) -> Iterator[Sequence[_T]]:
    """Yield consecutive runs of at most ``size`` items."""
    return (items[start : start + size] for start in range(0, len(items), size))


def _forgotten(view: _View) -> _View:
    # discord.py keeps every running view in memory for as long as the process lives.
    view.stop()
    return view


def _button(button: Button) -> ui.Button[Any]:
    label = shorten(button.label, 80) or "…"
    return ui.Button(label=label, custom_id=button.action, style=_STYLES[button.style])


def _selects(menu: Menu) -> Iterator[ui.Select[Any]]:
    runs = list(batches(menu.choices, MAX_CHOICES))
    for number, choices in enumerate(runs, 1):
        which = f" ({number}/{len(runs)})" if len(runs) > 1 else ""
        yield ui.Select(
            custom_id=menu.action,
            placeholder=shorten(menu.prompt, 150 - len(which)) + which,
            # The id may be full, so the option's name travels with each value.
            options=[_option(each, f"{menu.option}={each.value}") for each in choices],
        )


def _option(choice: Choice, value: str, *, chosen: bool = False) -> discord.SelectOption:
    return discord.SelectOption(
        label=shorten(choice.label, 100) or "…",
        value=value,
        description=shorten(choice.description, 100) or None,
        default=chosen,
    )


def _input(field: Field) -> ui.Item[Any]:
    shared: dict[str, Any] = {"custom_id": field.name, "required": field.required}
    least = int(field.required)
    match field.kind:
        case "line" | "paragraph":
            return ui.TextInput(
                style=discord.TextStyle.short if field.kind == "line" else discord.TextStyle.long,
                default=field.initial or None,
                max_length=MAX_FIELD_CHARACTERS,
                **shared,
            )
        case "choice" | "choices":
            initial = field.initial.split(",")
            return ui.Select(
                options=[_option(c, c.value, chosen=c.value in initial) for c in field.choices],
                min_values=least,
                max_values=len(field.choices) if field.kind == "choices" else 1,
                **shared,
            )
        case "user":
            people = [discord.Object(field.initial)] if field.initial.isdecimal() else []
            return ui.UserSelect(default_values=people, min_values=least, **shared)
        case "file":
            return ui.FileUpload(min_values=least, max_values=1, **shared)
