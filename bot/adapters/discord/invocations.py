"""Reading an interaction: a command, a completion, a button, a menu or a submitted form."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, cast

import discord

from bot.adapters.discord.controls import action_of
from bot.adapters.discord.failures import translated
from bot.adapters.discord.incoming import actor_of, place_of
from bot.adapters.discord.parts import unmarked
from bot.chat.cards import MAX_UPLOAD_BYTES, File, read_action
from bot.chat.declarations import Declaration
from bot.chat.events import Invocation
from bot.errors import RefusalError

Payload = dict[str, Any]


@dataclass
class Request:
    """What an interaction asks for, read without a network call."""

    command: str
    options: dict[str, str] = field(default_factory=dict)
    uploads: dict[str, Payload] = field(default_factory=dict)
    focused: str = ""
    """The option to complete."""

    def invocation(self, interaction: discord.Interaction) -> Invocation:
        """Address the request to the router, without its files."""
        actor = actor_of(interaction.user, interaction.locale)
        place = place_of(interaction.channel, interaction.channel_id or 0, interaction.guild_id)
        return Invocation(str(interaction.id), actor, place, self.command, self.options)

    async def with_files(self, interaction: discord.Interaction) -> Invocation:
        """Download the uploads, unless one is too large."""
        options: dict[str, str | File] = dict(self.options)
        for name, upload in self.uploads.items():
            if upload["size"] > MAX_UPLOAD_BYTES:
                raise RefusalError("chat.upload_too_large", name=upload["filename"])
            try:
                with translated():
                    data = await interaction.client.http.get_from_cdn(upload["url"])
            except RefusalError as error:
                raise RefusalError("discord.upload_lost", name=upload["filename"]) from error
            options[name] = File(upload["filename"], data)
        return replace(self.invocation(interaction), options=options)


def read_request(interaction: discord.Interaction, declarations: Sequence[Declaration]) -> Request:
    """Read any kind of interaction."""
    data = cast("Payload", interaction.data)
    if interaction.type is discord.InteractionType.modal_submit:
        return _from_form(data)
    if interaction.type is discord.InteractionType.component:
        command, options = read_action(action_of(data["custom_id"]))
        return Request(command, options | dict(v.split("=", 1) for v in data.get("values", ())))
    if "target_id" not in data:
        return _from_slash(data)
    command = data["name"].lower()
    declaration = {each.name: each for each in declarations}.get(command, Declaration(command))
    where = f"{interaction.guild_id}/{interaction.channel_id}/{data['target_id']}"
    link = f"https://discord.com/channels/{where}"
    return Request(command, declaration.on_message(link, data.get("resolved", {}).get("messages")))


def _from_slash(data: Payload) -> Request:
    kinds = discord.AppCommandOptionType
    command = next(
        (o for o in data.get("options", ()) if o["type"] == kinds.subcommand.value), data
    )
    request = Request(command["name"])
    for option in command.get("options", ()):
        name, value = option["name"], option["value"]
        if option.get("focused"):
            request.focused = name
        if option["type"] == kinds.boolean.value:
            request.options[name] = "true" if value else "false"
        elif option["type"] != kinds.attachment.value:
            request.options[name] = unmarked(value)
        # While another option is being completed, a file has not been uploaded yet.
        elif upload := data.get("resolved", {}).get("attachments", {}).get(value):
            request.uploads[name] = upload
    return request


def _from_form(data: Payload) -> Request:
    request = Request(*read_action(data["custom_id"]))
    for label in data["components"]:
        answer = label["component"]
        name, values = answer["custom_id"], answer.get("values") or ()
        if values and answer["type"] == discord.ComponentType.file_upload.value:
            request.uploads[name] = data["resolved"]["attachments"][values[0]]
        elif words := unmarked(answer.get("value") or ",".join(values)).strip():
            request.options[name] = words
    return request
