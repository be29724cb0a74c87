"""Slash commands, controls, shortcuts and modals, read into one shape."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.adapters.slack import forms, render
from bot.adapters.slack.api import Json
from bot.adapters.slack.markup import message_link, plain_arguments, read_reference
from bot.adapters.slack.messages import thread_of
from bot.chat.cards import read_action
from bot.chat.declarations import GROUP, Declaration
from bot.chat.events import Place, Workspace
from bot.errors import RefusalError

KINDS = {"block_actions", "message_action", "view_submission"}

Options = dict[str, str | Json]
"""Each is text, or Slack's description of an uploaded file."""


@dataclass(frozen=True)
class Interaction:
    """Who asked, where, and the ways to answer them."""

    id: str
    user: str
    handle: str
    place: Place
    response_url: str
    trigger: str = ""
    """Opens one modal within three seconds. Empty for the submission of a modal."""

    @classmethod
    def of(cls, workspace: Workspace, body: Json) -> "Interaction":
        """Read any interactive payload."""
        if "command" in body:
            place = _place(workspace, body["channel_id"], body.get("channel_name", ""))
            user, handle, trigger = body["user_id"], body.get("user_name", ""), body["trigger_id"]
            return cls(trigger, user, handle, place, body["response_url"], trigger)
        user, handle = body["user"]["id"], body["user"].get("username", "")
        if body["type"] == "view_submission":
            _, origin = forms.read_state(body["view"])
            place = _place(workspace, *origin["place"][1:])
            return cls(body["view"]["id"], user, handle, place, origin["url"])
        # An ephemeral message is not sent back, so its thread is known only from its container.
        thread = thread_of(body.get("message") or body.get("container", {}))
        place = _place(workspace, body["channel"]["id"], body["channel"].get("name", ""), thread)
        trigger = body["trigger_id"]
        return cls(trigger, user, handle, place, body["response_url"], trigger)

    def origin(self) -> Json:
        """Return what a modal must remember, since its submission names no channel."""
        place = self.place
        name = "directmessage" if place.direct else place.name
        where = [place.workspace.id, place.channel, name, place.thread]
        return {"place": where, "url": self.response_url}


def read_request(body: Json, declarations: Sequence[Declaration]) -> tuple[str, Options]:
    """Return the command that a payload asks for, and its options."""
    if "command" in body:
        return _read_command(body["command"], body.get("text", ""), declarations)
    if body["type"] == "message_action":
        declaration = _declared(body["callback_id"], declarations)
        domain = (body.get("team") or {}).get("domain", "app")
        link = message_link(domain, body["channel"]["id"], body["message"]["ts"])
        return declaration.name, {**declaration.on_message(link, body["message"])}
    answers: Options = {}
    if body["type"] == "view_submission":
        action, _ = forms.read_state(body["view"])
        answers.update(forms.read_answers(body["view"]))
    else:
        action, chosen = render.read_control(body["actions"][0])
        answers.update(chosen)
    command, options = read_action(action)
    return command, {**options, **answers}


def _read_command(slash: str, text: str, declared: Sequence[Declaration]) -> tuple[str, Options]:
    name, typed = slash.removeprefix("/").lower(), plain_arguments(text)
    if name == GROUP:
        name, typed = [*(typed.split(maxsplit=1) or ["help"]), ""][:2]
    declaration = _declared(name, declared)
    typable = tuple(option for option in declaration.options if option.kind != "file")
    given = replace(declaration, options=typable).parse(typed)
    for option in typable:
        if option.name in given and option.kind == "user":
            given[option.name] = _user_id(given[option.name])
        elif option.name in given and option.kind == "role":
            raise RefusalError("slack.no_roles")
    return declaration.name, {**given}


def _declared(name: str, declarations: Sequence[Declaration]) -> Declaration:
    for declaration in declarations:
        if declaration.name == name.lower():
            return declaration
    raise RefusalError("chat.unknown_command", name=name)


def _user_id(typed: str) -> str:
    if user := read_reference(typed).user:
        return user
    raise RefusalError("slack.not_a_mention", typed=typed)


def _place(workspace: Workspace, channel: str, name: str, thread: str = "") -> Place:
    if channel.startswith("D") or name == "directmessage" or name.startswith("mpdm-"):
        return Place(workspace, channel, direct=True)
    return Place(workspace, channel, thread, "" if name == "privategroup" else name)
