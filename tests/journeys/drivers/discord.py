"""People on Discord: the real adapter and the real discord.py, on simcord."""

import asyncio
import contextvars
import re
from contextlib import asynccontextmanager
from functools import partial

import discord
import simcord
from simcord import _dpy_internals
from simcord.backend.access import message_accessible
from simcord.backend.models import Overwrite
from simcord.components import walk_components

from bot.adapters.discord import DiscordAdapter
from bot.adapters.discord.client import QuietClient
from bot.adapters.discord.controls import HELD_FORM
from bot.adapters.discord.failures import PERMISSIONS
from bot.adapters.discord.parts import unmarked
from bot.chat.cards import File
from tests.fakes.discord_rules import VOICE_MESSAGE, Rules, reopen, sign_again
from tests.journeys.surface import Seen

BUTTON, MENU, TEXT_INPUT, USER_MENU, FILE_UPLOAD = 2, 3, 4, 5, 19
USER_OPTION, ROLE_OPTION = 6, 8


@asynccontextmanager
async def open_surface():
    surface = DiscordSurface()
    with surface.rules.enforced():
        await surface.env.start()
        surface.release_context()
        try:
            yield surface
        finally:
            surface.stop_typing()
            await surface.env.shutdown()
    surface.env.raise_errors()


def readable(content):
    """Undo the markdown, as Discord's client does."""
    lines = re.sub(r"(?m)^(### |> |-# )", "", unmarked(content))
    return re.sub(r"\\([^0-9A-Za-z\s])", r"\1", lines)


class _CaughtUpByCaller:
    """A router whose ``catch_up`` waits until the journey holds the adapter and calls it."""

    def __init__(self, router):
        self._router = router

    def __getattr__(self, name):
        return getattr(self._router, name)

    async def catch_up(self, platform):
        pass


class DiscordSurface:
    name = "discord"

    def __init__(self):
        self.env = simcord.Env(QuietClient(discord.Intents.none()), settle_timeout=30)
        # simcord looks every 50 ms whether the bot has come to rest, and has no setting for it.
        self.env._settle_internal = partial(self.env._settle_internal, idle=0.002)
        self.backend = self.env.backend
        self.rules = Rules()
        self.adapter = None
        self.servers, self.channels, self.roles, self.users, self.people = {}, {}, {}, {}, {}
        # simcord takes one action at a time.
        self.turn = asyncio.Lock()
        self.backend.subscribers.append(self._set_locale)

    async def connect(self, router, *, catches_up=False):
        self.stop_typing()
        self.adapter = DiscordAdapter(router if catches_up else _CaughtUpByCaller(router), "token")
        # simcord waits for every task that an event starts, and typing goes on until a reply.
        self.adapter.show_typing = partial(contextvars.Context().run, self.adapter.show_typing)
        await self._attach(self.adapter.client)
        return self.adapter

    async def disconnect(self):
        self.stop_typing()
        client = self.env.bot
        await self._attach(QuietClient(discord.Intents.none()))
        client.clear()

    async def person(
        self,
        name,
        *,
        channels=("general",),
        admin=False,
        locale="en-US",
        workspace="school",
        roles=(),
    ):
        async with self.turn:
            server = self.server(workspace)
            if name not in self.users:
                self.users[name] = self.env.create_user(name)
            held = [self.role(each, workspace) for each in roles]
            if admin:
                rights = discord.Permissions(manage_guild=True)
                held.append(server.create_role("admin", permissions=rights))
            member = server.add_member(self.users[name], roles=held)
            for each in channels:
                self.overwrite(self.channel(workspace, each), member, allow=["view_channel"])
            await self.env.settle()
        person = DiscordPerson(self, member, workspace, channels[0], locale)
        self.people[server.id, member.id] = person
        return person

    def role_id(self, name, workspace="school"):
        return str(self.role(name, workspace).id)

    def role(self, name, workspace):
        server = self.server(workspace)
        if name == "@everyone":
            return server.default_role
        if (workspace, name) not in self.roles:
            self.roles[workspace, name] = server.create_role(name)
        return self.roles[workspace, name]

    def server(self, name):
        """Return a server in which the bot has only what its invitation asks for."""
        if name not in self.servers:
            server = self.servers[name] = self.env.create_guild(name)
            invited = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))
            role = next(r for r in self.backend.get_guild(server.id).roles.values() if r.managed)
            self.backend.edit_role(server.id, role.id, {"permissions": invited.value})
        return self.servers[name]

    def channel(self, workspace, name):
        """Return a channel that only the bot and the people put there can see."""
        if (workspace, name) not in self.channels:
            server = self.server(workspace)
            channel = self.channels[workspace, name] = server.create_text_channel(name)
            self.overwrite(channel, server, deny=["view_channel"])
            self.overwrite(channel, self.backend.bot_user, allow=["view_channel"])
        return self.channels[workspace, name]

    def overwrite(self, channel, whom, *, allow=(), deny=()):
        """Set a person's permissions in a channel, or everyone's if ``whom`` is the server."""
        bits = [discord.Permissions(**dict.fromkeys(names, True)).value for names in (allow, deny)]
        new = Overwrite(whom.id, int(not isinstance(whom, simcord.GuildHandle)), *bits)
        kept = [
            o for o in self.backend.get_channel(channel.id).overwrites if o.target_id != whom.id
        ]
        self.backend.edit_channel(channel.id, {}, overwrites=[*kept, new])

    def stop_typing(self):
        for room in list(self.adapter._typing) if self.adapter else ():
            self.adapter._stop_typing(room)

    def release_context(self):
        """Let a fixture and its test, which run in different contexts, both restart the bot."""
        _dpy_internals.reset_webhook_adapter(self.env._adapter_token)
        self.env._adapter_token = None

    async def _attach(self, client):
        async with self.turn:
            await self.env.restart_bot(client)
            self.release_context()

    def _set_locale(self, event, payload):
        if event == "INTERACTION_CREATE":
            user = int(payload.get("member", payload)["user"]["id"])
            payload["locale"] = next(p.locale for (_, i), p in self.people.items() if i == user)


class DiscordPerson:
    def __init__(self, surface, member, workspace, home, locale):
        self.surface, self.backend, self.member = surface, surface.backend, member
        self.workspace, self.home, self.locale = workspace, home, locale
        self.id, self.name, self.mention = str(member.id), member.name, member.mention
        self.form = None
        self.result = None
        self._dialog = None

    @property
    def room(self):
        """The newest thread opened for this person."""
        threads = [
            channel
            for channel in self.backend.channels.values()
            if self.member.id in channel.thread_members and channel.guild_id == self.member.guild.id
        ]
        assert threads, f"no room has been opened for {self.name}"
        return self._handle(threads[-1].id)

    async def command(self, name, *, channel=None, **options):
        where = self.room if channel == "room" else self._channel(channel)
        root = self.backend.find_command(name, self.member.guild.id, type=1)
        group = self.backend.find_command("saywell", self.member.guild.id, type=1)
        declared = root or next(each for each in group["options"] if each["name"] == name)
        kinds = {option["name"]: option["type"] for option in declared.get("options") or ()}
        values = {key: self._option(value, kinds.get(key)) for key, value in options.items()}
        typed = name if root else f"saywell {name}"
        await self._interact(self.member, self.member.slash(where, typed, **values))

    async def say(self, text, *, room_of=None):
        if len(text) > 2_000:
            return await self._send("", [("message.txt", text.encode())], room_of)
        return await self._send(text, [], room_of)

    async def speak(self, data, *, seconds=None, caption="", name=None):
        room, is_recorded = self.room, not (name or caption)
        name = name or ("voice-message.ogg" if is_recorded else "recording.ogg")
        async with self.surface.turn:
            reopen(self.backend, self.backend.get_channel(room.id))
            # simcord's members cannot record.
            (file,) = self.backend.store_attachments(room.id, [(name, data)])
            if is_recorded:
                file |= {"content_type": "audio/ogg", "waveform": "AEB/QAA="}
            if seconds is not None:
                file["duration_secs"] = seconds
            flags = VOICE_MESSAGE if is_recorded else 0
            message = self.backend.create_message(
                room.id, self.member.id, caption, attachments=[file], flags=flags
            )
            await self.surface.env.settle()
        sign_again(self.backend, message.attachments[0])
        return str(message.id)

    async def send_picture(self):
        await self._send("", [("photo.png", b"\x89PNG")], None)

    async def edit(self, message_id, text):
        async with self.surface.turn:
            await self.member.edit(self._message(message_id), text)

    async def delete(self, message_id):
        async with self.surface.turn:
            await self.member.delete(self._message(message_id))

    async def press(self, label, *, on=None):
        for message in reversed(self._messages()):
            for button in _controls(message, BUTTON):
                if button["label"] == label and (on is None or on.id == str(message.id)):
                    actor, shown = self._actor(message), self._message(message.id)
                    await self._interact(actor, actor.click(shown, custom_id=button["custom_id"]))
                    return
        raise AssertionError(f"{self.name} sees no button {label!r} in {self.seen()[-3:]}")

    async def choose(self, label):
        for message in reversed(self._messages()):
            for menu in _controls(message, MENU):
                if values := [o["value"] for o in menu["options"] if label in o["label"]]:
                    actor, shown = self._actor(message), self._message(message.id)
                    choice = actor.select(shown, values[:1], custom_id=menu["custom_id"])
                    await self._interact(actor, choice)
                    return
        raise AssertionError(f"{self.name} sees no choice {label!r} in {self.seen()[-3:]}")

    async def submit(self, **answers):
        assert self.form is not None, f"{self.name} has no open form, but sees {self.seen()[-1:]}"
        actor, dialog = self._dialog
        kinds = {field["custom_id"]: field["type"] for field in _fields(dialog.modal)}
        given = {name: value for name, value in (self.form | answers).items() if value}
        values = {name: self._answer(value, kinds[name]) for name, value in given.items()}
        await self._interact(actor, actor.submit_modal(dialog, values))

    async def use_message_menu(self, message):
        shown = self._message(message.id)
        self.backend.set_pinned(shown.channel_id, shown.id, True, actor_id=self.member.id)
        names = [each["name"] for each in self.backend.commands[None].values() if each["type"] == 3]
        menu = self.member.context_menu(self._handle(shown.channel_id), names[0], shown)
        await self._interact(self.member, menu)

    def seen(self):
        return [self._seen(message) for message in self._messages() if not _is_sound(message)]

    def heard(self):
        sounds = filter(_is_sound, self._messages())
        return [self.backend.cdn.get(message.attachments[0]["url"]) for message in sounds]

    async def _send(self, text, attachments, room_of):
        room = (room_of or self).room
        async with self.surface.turn:
            reopen(self.backend, self.backend.get_channel(room.id))
            return str((await self.member.send(room, text, attachments=attachments)).id)

    async def _interact(self, actor, interaction):
        async with self.surface.turn:
            self.result = result = await interaction
            assert result.acknowledged, "Discord shows: The application did not respond"
            # A form that could not open at once waits behind a button, which anyone would press.
            for button in _controls(result.response, BUTTON) if result.response else ():
                if HELD_FORM in button["custom_id"]:
                    result = await actor.click(result.response, custom_id=button["custom_id"])
        self._dialog = actor, result
        self.form = result.modal and {f["custom_id"]: _initial(f) for f in _fields(result.modal)}

    def _option(self, value, kind):
        if isinstance(value, File):
            return value.name, value.data
        if isinstance(value, DiscordPerson):
            return value.member if kind == USER_OPTION else value.mention
        if kind == ROLE_OPTION:
            roles = (self.member.guild.default_role, *self.surface.roles.values())
            return next(role for role in roles if str(role.id) == value)
        return value

    def _answer(self, value, kind):
        if kind == FILE_UPLOAD:
            return [(value.name, value.data)]
        if kind == USER_MENU:
            return [
                self.surface.people[self.member.guild.id, int(getattr(value, "id", value))].member
            ]
        if kind == MENU:
            return value.split(",") if isinstance(value, str) else list(value)
        return value

    def _channel(self, name):
        return self.surface.channels[self.workspace, name or self.home]

    def _handle(self, channel_id):
        channel = self.backend.get_channel(channel_id)
        return simcord.ChannelHandle(self.surface.env, self.member.guild, channel)

    def _actor(self, message):
        direct = self.backend.get_channel(message.channel_id).guild_id is None
        return self.member.user if direct else self.member

    def _message(self, message_id):
        found = (each.get(int(message_id)) for each in self.backend.messages.values())
        return simcord.ResponseMessage(self.surface.env, next(filter(None, found)))

    def _messages(self):
        backend = self.backend
        readable_here = [
            message
            for channel_id, messages in backend.messages.items()
            if backend.channels[channel_id].guild_id in (None, self.member.guild.id)
            for message in messages.values()
            if message.author_id == backend.bot_user.id
            and message.system_metadata is None
            and message_accessible(backend, channel_id, message, self.member.id)
        ]
        return sorted(readable_here, key=lambda message: message.id)

    def _seen(self, message):
        assert not any((message.mention_everyone, message.ping_user_ids, message.ping_role_ids))
        channel = self.backend.get_channel(message.channel_id)
        public = channel.guild_id and not channel.is_thread and not message.is_ephemeral
        where = f"{channel.guild_id or '@me'}/{channel.id}/{message.id}"
        return Seen(
            id=str(message.id),
            text=readable(message.content),
            buttons=tuple(button["label"] for button in _controls(message, BUTTON)),
            choices=tuple(o["label"] for menu in _controls(message, MENU) for o in menu["options"]),
            files={a["filename"]: self.backend.cdn.get(a["url"]) for a in message.attachments},
            link=f"https://discord.com/channels/{where}",
            channel=channel.name if public else "",
            urls=tuple(e["url"] for e in walk_components(message.components) if e.get("url")),
            is_previewed=not discord.MessageFlags._from_value(message.flags).suppress_embeds,
        )


def _is_sound(message):
    return any(each["filename"].endswith(".ogg") for each in message.attachments)


def _controls(message, kind):
    """Return the controls that run something, which a link does not."""
    found = walk_components(message.components)
    return [each for each in found if each["type"] == kind and each.get("custom_id")]


def _fields(modal):
    return [label["component"] for label in modal["components"]]


def _initial(field):
    chosen = [option["value"] for option in field.get("options", ()) if option.get("default")]
    chosen += [str(person["id"]) for person in field.get("default_values", ())]
    return field.get("value") or ",".join(chosen)
