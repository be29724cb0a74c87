"""Cards as Block Kit messages, in which no text is ever parsed."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from xml.sax.saxutils import escape

from bot.adapters.slack.api import Json
from bot.chat.cards import Action, Block, Button, Card, Choice, Link, Menu
from bot.chat.paging import paginate, shorten

BUDGET = 8_000
"""Characters of JSON in a message's blocks. Slack's undocumented cap was met near 11,300."""
SMALLEST_BUDGET = 1_000

_MAX_BLOCKS = 50
_MAX_HEADER = 150
_MAX_NOTE = 2_000
_MAX_FALLBACK = 3_000
_MAX_BUTTONS_IN_ROW = 25
_MAX_CHOICES = 100
_MAX_LABEL = 75


def split(card: Card, budget: int = BUDGET) -> list[Card]:
    """Divide a card into cards of one message each. Its files are left out."""

    def fits(blocks: Sequence[Block]) -> bool:
        notes_fit = all(len(each.text) <= _MAX_NOTE for each in blocks if each.style == "note")
        return notes_fit and _fits(Card(tuple(blocks)), budget)

    visible = [block for block in card.blocks if block.text.strip()]
    pages = [Card(blocks) for blocks in paginate(visible, fits) if blocks] or [Card(())]
    menus = [part for menu in card.menus for part in _split_menu(menu, budget)]
    controls: list[Button | Menu | Link] = [*filter(None, [card.link]), *menus, *card.buttons]
    for control in controls:
        if _fits(fuller := _with(pages[-1], control), budget):
            pages[-1] = fuller
        else:
            pages.append(_with(Card(()), control))
    return [page for page in pages if _blocks(page)]


def size(page: Card) -> int:
    """Measure a page as ``split`` does."""
    return _length(_blocks(page))


def message(page: Card) -> Json:
    """Return the arguments that show one page."""
    return {
        "blocks": _blocks(page),
        "text": _fallback(page),
        "mrkdwn": False,
        "parse": "none",
        "unfurl_links": False,
        "unfurl_media": False,
    }


def read_control(used: Json) -> tuple[Action, dict[str, str]]:
    """Return the action of a pressed button, or of a menu with the option that was chosen."""
    if used["type"] == "button":
        return used["value"], {}
    _, name, action = used["action_id"].split(" ", 2)
    return action, {name: used["selected_option"]["value"]}


def plain(words: str, limit: int) -> Json:
    """Make a literal text object."""
    return {"type": "plain_text", "text": shorten(words, limit) or "…", "emoji": False}


def option(choice: Choice) -> Json:
    """Make an entry of a select menu."""
    entry = {"text": plain(choice.label, _MAX_LABEL), "value": choice.value}
    if choice.description.strip():
        entry["description"] = plain(choice.description, _MAX_LABEL)
    return entry


def _blocks(page: Card) -> list[Json]:
    # Slack refuses two controls with one action_id, so each carries its number.
    menus = [[_select(number, menu)] for number, menu in enumerate(page.menus)]
    buttons = [_button(number, button) for number, button in enumerate(page.buttons)]
    starts = range(0, len(buttons), _MAX_BUTTONS_IN_ROW)
    rows = menus + [buttons[start : start + _MAX_BUTTONS_IN_ROW] for start in starts]
    words = [_block(block) for block in page.blocks if block.text.strip()]
    if page.link:
        words.append(_rich_text({"type": "link", "url": page.link.url, "text": page.link.label}))
    return words + [{"type": "actions", "elements": row} for row in rows]


def _block(block: Block) -> Json:
    if block.style == "note":
        small_print = {"type": "plain_text", "text": block.text, "emoji": False}
        return {"type": "context", "elements": [small_print]}
    run: Json = {"type": "text", "text": block.text}
    if block.style == "heading":
        if len(block.text) <= _MAX_HEADER and "\n" not in block.text:
            return {"type": "header", "text": plain(block.text, _MAX_HEADER)}
        run["style"] = {"bold": True}
    return _rich_text(run, "rich_text_quote" if block.style == "quote" else "rich_text_section")


def _rich_text(run: Json, kind: str = "rich_text_section") -> Json:
    return {"type": "rich_text", "elements": [{"type": kind, "elements": [run]}]}


def _button(number: int, button: Button) -> Json:
    return {
        "type": "button",
        "action_id": f"button {number}",
        "text": plain(button.label, _MAX_LABEL),
        "value": button.action,
        **({} if button.style == "plain" else {"style": button.style}),
    }


def _select(number: int, menu: Menu) -> Json:
    return {
        "type": "static_select",
        "action_id": f"{number} {menu.option} {menu.action}",
        "placeholder": plain(menu.prompt, _MAX_HEADER),
        "options": [option(choice) for choice in menu.choices],
    }


def _split_menu(menu: Menu, budget: int) -> Iterator[Menu]:
    runs: list[list[Choice]] = []
    room = 0
    for choice in menu.choices:
        length = _length(option(choice)) + 1
        if length > room or len(runs[-1]) == _MAX_CHOICES:
            runs.append([])
            room = budget - 600  # The rest is for the select's own id and placeholder.
        runs[-1].append(choice)
        room -= length
    for number, run in enumerate(runs, 1):
        count = f" ({number}/{len(runs)})" if len(runs) > 1 else ""
        prompt = shorten(menu.prompt, _MAX_HEADER - len(count)) + count
        yield replace(menu, prompt=prompt, choices=tuple(run))


def _with(page: Card, control: Button | Menu | Link) -> Card:
    if isinstance(control, Link):
        return replace(page, link=control)
    if isinstance(control, Menu):
        return replace(page, menus=(*page.menus, control))
    return replace(page, buttons=(*page.buttons, control))


def _fallback(page: Card) -> str:
    """Return the words for notifications and screen readers."""
    lines = [block.text for block in page.blocks] or [
        *(menu.prompt for menu in page.menus),
        *(button.label for button in page.buttons),
    ]
    words, limit = "\n".join(lines), _MAX_FALLBACK
    while len(escaped := escape(shorten(words, limit))) > _MAX_FALLBACK:
        limit //= 2
    return escaped


def _fits(page: Card, budget: int) -> bool:
    blocks = _blocks(page)
    return len(blocks) <= _MAX_BLOCKS and _length(blocks) <= budget


def _length(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")))
