"""Forms as modals, and as buttons for when a modal cannot be opened."""

import base64
import json
import secrets
import zlib
from collections.abc import Iterator

from pydantic import TypeAdapter

from bot.adapters.slack.api import Json
from bot.adapters.slack.render import option, plain
from bot.chat.cards import MAX_FIELD_CHARACTERS, Action, Button, Card, Field, Form, notice
from bot.errors import RefusalError
from bot.i18n import Translator

FORM_BUTTON = "form:"
"""Begins the value of a button that opens a form. No action can, since a command is one word."""

_MAX_TITLE = 24
_MAX_LABEL = 2_000
_MAX_BUTTON_VALUE = 2_000
_MAX_HELD_FORMS = 500
_ANSWER = "answer"


def modal(form: Form, t: Translator, origin: Json) -> Json:
    """Build the view. It carries its action and ``origin``, and so outlives a restart."""
    blocks = [_input(field) for field in form.fields]
    if len(form.title) > _MAX_TITLE:
        blocks.insert(0, {"type": "section", "text": plain(form.title, _MAX_LABEL)})
    return {
        "type": "modal",
        "title": plain(form.title, _MAX_TITLE),
        "submit": plain(t("slack.submit"), _MAX_TITLE),
        "close": plain(t("slack.close"), _MAX_TITLE),
        "private_metadata": json.dumps({"action": form.action, "origin": origin}),
        "blocks": blocks,
    }


def read_state(view: Json) -> tuple[Action, Json]:
    """Return the action and the origin of a submitted view."""
    state = json.loads(view["private_metadata"])
    return state["action"], state["origin"]


def read_answers(view: Json) -> Iterator[tuple[str, str | Json]]:
    """Yield each answer that is not empty: text, or Slack's description of a file."""
    for name, block in view["state"]["values"].items():
        state = block[_ANSWER]
        chosen = state.get("selected_options") or filter(None, [state.get("selected_option")])
        words = state.get("value") or state.get("selected_user") or ""
        if state.get("files"):
            yield name, state["files"][0]
        elif answer := words.strip() or ",".join(each["value"] for each in chosen):
            yield name, answer


class FormButtons:
    """Packs a form into a button. One too big for that waits in memory instead."""

    def __init__(self) -> None:
        self._forms = TypeAdapter(Form)
        self._held: dict[str, Form] = {}

    def offer(self, form: Form, t: Translator) -> Card:
        """Make the card whose button opens the form."""
        packed = zlib.compress(self._forms.dump_json(form, exclude_defaults=True), 9)
        value = FORM_BUTTON + base64.b64encode(packed).decode()
        if len(value) > _MAX_BUTTON_VALUE:
            value = f"{FORM_BUTTON}#{secrets.token_hex(8)}"
            self._held[value] = form
            if len(self._held) > _MAX_HELD_FORMS:
                del self._held[next(iter(self._held))]
        return notice(form.title, Button(t("chat.open_form"), value, "primary"))

    def form(self, value: str) -> Form:
        """Return the form behind a button."""
        packed = value.removeprefix(FORM_BUTTON)
        if not packed.startswith("#"):
            return self._forms.validate_json(zlib.decompress(base64.b64decode(packed)))
        if value not in self._held:
            raise RefusalError("slack.form_expired")
        return self._held[value]


def _input(field: Field) -> Json:
    block = {
        "type": "input",
        "block_id": field.name,
        "label": plain(field.label, _MAX_LABEL),
        "optional": not field.required,
        # Slack refuses an empty initial value of any kind.
        "element": {"action_id": _ANSWER} | {k: v for k, v in _element(field).items() if v},
    }
    return block | {"hint": plain(field.hint, _MAX_LABEL)} if field.hint else block


def _element(field: Field) -> Json:
    options = [option(choice) for choice in field.choices]
    initial = [each for each in options if each["value"] in field.initial.split(",")]
    match field.kind:
        case "line" | "paragraph":
            return {
                "type": "plain_text_input",
                "multiline": field.kind == "paragraph",
                "max_length": MAX_FIELD_CHARACTERS,
                "initial_value": field.initial,
            }
        case "choice":
            first = next(iter(initial), None)
            return {"type": "static_select", "options": options, "initial_option": first}
        case "choices":
            return {"type": "multi_static_select", "options": options, "initial_options": initial}
        case "user":
            return {"type": "users_select", "initial_user": field.initial}
        case "file":
            return {"type": "file_input", "max_files": 1}
