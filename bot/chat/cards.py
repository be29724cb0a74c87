"""What the bot shows. All text is literal: each renderer owns its escaping and size limits."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal
from urllib.parse import parse_qsl

from pydantic import ConfigDict, with_config

MAX_ACTION_LENGTH = 100
"""Discord's limit on a component's id, the tightest of the platforms."""
MAX_LABEL_CHARACTERS = 75
"""What every platform shows of a choice's label."""
MAX_FORM_FIELDS = 5
MAX_FIELD_CHARACTERS = 3_000
MAX_UPLOAD_BYTES = 20 * 1024 * 1024

# Only what a query string needs: encoding an accented id in full would triple its length.
_ESCAPES = str.maketrans({mark: f"%{ord(mark):02X}" for mark in "%&+#|"})

Action = str
"""A command and its options, as text. A control holds its whole state, so it outlives a restart."""


def action(command: str, /, **options: object) -> Action:
    """Encode what a control does. Options that are ``None`` are left out."""
    given = {name: str(value) for name, value in options.items() if value is not None}
    query = "&".join(f"{name}={value.translate(_ESCAPES)}" for name, value in given.items())
    encoded = f"{command}?{query}"
    if len(encoded) > MAX_ACTION_LENGTH:
        raise ValueError(f"the action for {command!r} is over {MAX_ACTION_LENGTH} characters")
    return encoded


def read_action(encoded: Action) -> tuple[str, dict[str, str]]:
    """Decode an action into its command and options."""
    command, _, query = encoded.partition("?")
    return command, dict(parse_qsl(query))


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass(frozen=True)
class File:
    """An attachment or an upload."""

    name: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Block:
    """A piece of a card, of any length. A long card is split at a heading where possible."""

    style: Literal["heading", "text", "quote", "note"]
    text: str


def heading(words: str) -> Block:
    """Start a section."""
    return Block("heading", words)


def text(words: str) -> Block:
    """Make a paragraph."""
    return Block("text", words)


def quote(words: str) -> Block:
    """Set somebody's own words apart."""
    return Block("quote", words)


def note(words: str) -> Block:
    """Make small print."""
    return Block("note", words)


@dataclass(frozen=True)
class Button:
    """Runs its action. Renderers may shorten a long label, here and in a choice."""

    label: str
    action: Action
    style: Literal["plain", "primary", "danger"] = "plain"


@dataclass(frozen=True)
class Choice:
    """One entry of a menu. Its value has at most 75 characters and no comma."""

    label: str
    value: str
    description: str = ""


@dataclass(frozen=True)
class Menu:
    """Runs its action with the chosen value as ``option``. A long list becomes several menus."""

    prompt: str
    action: Action
    option: str
    choices: tuple[Choice, ...]
    """Those whose labels would look the same are numbered."""

    def __post_init__(self) -> None:
        shown = [each.label[:MAX_LABEL_CHARACTERS] for each in self.choices]
        alike, so_far, choices = Counter(shown), Counter[str](), []
        for label, choice in zip(shown, self.choices, strict=True):
            so_far[label] += 1
            number = f" ({so_far[label]})"
            numbered = label[: MAX_LABEL_CHARACTERS - len(number)] + number
            choices.append(replace(choice, label=numbered) if alike[label] > 1 else choice)
        object.__setattr__(self, "choices", tuple(choices))


@dataclass(frozen=True)
class Link:
    """Leads to another place on the same platform, or to the console."""

    label: str
    url: str


@dataclass(frozen=True)
class Card:
    """One thing that the bot says. It may take several messages; controls and files come last."""

    blocks: tuple[Block, ...]
    buttons: tuple[Button, ...] = ()
    menus: tuple[Menu, ...] = ()
    files: tuple[File, ...] = ()
    link: Link | None = None
    refresh: Action = ""
    """In an answer about a wait: the adapter runs this now and then, and shows what it says."""
    report_of: str = ""
    """The session, if this is a student's own report. Delivery may swap its file for a link."""


def notice(words: str, *buttons: Button) -> Card:
    """Make a card of one paragraph."""
    return Card((text(words),), buttons)


@dataclass(frozen=True)
class Field:
    """One question of a form. Several ``choices`` come back joined by commas."""

    name: str
    label: str
    kind: Literal["line", "paragraph", "choice", "choices", "user", "file"] = "line"
    hint: str = ""
    initial: str = ""
    required: bool = True
    choices: tuple[Choice, ...] = ()
    """At most 25."""


@dataclass(frozen=True)
class Form:
    """Questions whose answers join the action's options. Empty answers are left out."""

    title: str
    action: Action
    fields: tuple[Field, ...]

    def __post_init__(self) -> None:
        if not 1 <= len(self.fields) <= MAX_FORM_FIELDS:
            raise ValueError(f"a form has from 1 to {MAX_FORM_FIELDS} fields")


Answer = Card | Form
"""What a command returns. Only the person who asked sees it."""
