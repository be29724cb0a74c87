"""Journeys on Slack: the real adapter and SDKs against the loopback Slack."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from bot.adapters.slack import SlackAdapter
from bot.adapters.slack.forms import FORM_BUTTON
from bot.adapters.slack.placeholders import TYPING
from bot.chat.cards import File
from tests.fakes.slack import APP_TOKEN, BOT_TOKEN, FakeSlack, SlackUser
from tests.fakes.slack.world import controls, is_reply, pings, words
from tests.journeys.surface import Seen

MALFORMED = {"invalid_arguments", "invalid_blocks", "msg_too_long", "no_text", "unknown_method"}


@asynccontextmanager
async def open_surface():
    async with FakeSlack(echoes=False) as slack:
        surface = SlackSurface(slack)
        try:
            yield surface
        finally:
            await surface.disconnect()
        assert not [each for each in slack.refusals if each[1]["error"] in MALFORMED]


class WithoutCatchUp:
    """A router that leaves catching up to the journey."""

    def __init__(self, router):
        self._router = router

    def __getattr__(self, name):
        return getattr(self._router, name)

    async def catch_up(self, platform):
        pass


class SlackSurface:
    name = "slack"

    def __init__(self, slack):
        self.slack = slack
        self.rooms = {}
        self.router = self.adapter = self._running = None

    async def connect(self, router):
        rooms = self.rooms

        class Adapter(SlackAdapter):
            async def open_room(self, student, origin, title, **how):
                rooms[student.id] = await super().open_room(student, origin, title, **how)
                return rooms[student.id]

        self.router = router
        self.adapter = Adapter(
            WithoutCatchUp(router), BOT_TOKEN, APP_TOKEN, base_url=self.slack.base_url
        )
        self._running = asyncio.create_task(self.adapter.run())
        async with asyncio.timeout(30):
            await self.adapter.connected()
        return self.adapter

    async def disconnect(self):
        if self._running:
            self._running.cancel()
            with suppress(asyncio.CancelledError):
                await self._running
            self._running = None
            self.slack.drop_sockets()

    async def person(
        self, name, *, channels=("general",), admin=False, locale="en-US", workspace="school"
    ):
        user = SlackUser(self.slack, name, workspace=workspace, admin=admin, locale=locale)
        for channel in channels:
            await user.join(self.slack.channel(channel, workspace=workspace))
        await self.settled()
        return SlackPerson(self, user)

    async def settled(self):
        if self._running:
            await self.adapter.settled()


class SlackPerson:
    def __init__(self, surface, user):
        self._surface, self._slack, self._user = surface, surface.slack, user
        self.id, self.name, self.mention = user.id, user.name, f"<@{user.id}>"

    @property
    def form(self):
        return self._user.fields() if self._user.view else None

    async def command(self, name, *, channel=None, **options):
        files = {key: value for key, value in options.items() if isinstance(value, File)}
        typed = [f"{key}:{spell(value)}" for key, value in options.items() if key not in files]
        declared = self._surface.router.declarations
        usage = next((each.usage for each in declared if each.name == name), f"/saywell {name}")
        await self._act(self._user.command(" ".join([usage, *typed]), self._channel(channel)))
        # A slash command takes no file, so it goes into the form that the command offers.
        if files and self.form and files.keys() <= self.form.keys():
            await self.submit(**files)

    async def say(self, text, *, room_of=None):
        channel, thread = self._room(room_of or self)
        message = await self._user.say(text, channel, thread)
        await self._surface.settled()
        return f"{channel.id}:{message['ts']}"

    async def speak(self, data, **how):
        channel, thread = self._room(self)
        message = await self._user.speak(data, channel, thread, **how)
        await self._surface.settled()
        return f"{channel.id}:{message['ts']}"

    async def send_picture(self):
        picture = self._slack.add_file("photo.png", b"\x89PNG")
        await self._act(
            self._user.say("", *self._room(self), subtype="file_share", files=[picture])
        )

    async def edit(self, message_id, text):
        await self._act(self._user.edit(*self._locate(message_id), text))

    async def delete(self, message_id):
        await self._act(self._user.delete(*self._locate(message_id)))

    async def press(self, label, *, on=None):
        if on is None:
            await self._act(self._user.press(label))
        else:
            await self._act(self._user.press(label, on.id.partition(":")[2]))

    async def choose(self, label):
        await self._act(self._user.choose(label))

    async def submit(self, **answers):
        answers = {name: self._answer(value) for name, value in answers.items()}
        await self._act(self._user.submit(**answers), keep_form=True)

    async def use_message_menu(self, message):
        channel, ts = self._locate(message.id)
        channel.messages[ts]["pinned_to"] = [channel.id]
        name = next(each.name for each in self._surface.router.declarations if each.in_message_menu)
        await self._act(self._user.shortcut(name, channel, ts))

    def seen(self):
        """An upload is a message of its own on Slack; here it joins the card that it follows."""
        seen, latest = [], {}
        for channel, message in self._user.seen():
            assert not pings(message)
            where = (channel.id, message["thread_ts"] if is_reply(message) else None)
            if files := message.get("files"):
                card = seen[latest[where]]
                uploads = {file["name"]: self._slack.files[file["id"]][1] for file in files}
                seen[latest[where]] = replace(card, files=card.files | uploads)
            elif message.get("metadata", {}).get("event_type") != TYPING:
                if not message.get("ephemeral"):
                    latest[where] = len(seen)
                seen.append(self._read(channel, message))
        return seen

    def heard(self):
        return self._user.heard()

    async def _act(self, act, *, keep_form=False):
        """Do something, wait for the adapter, and follow a button that stands for a form."""
        if not keep_form:
            self._slack.views.pop(self.id, None)
        began = self._slack.new_ts()
        await act
        await self._surface.settled()
        for _, message in self._user.seen()[-1:]:
            for button in controls(message) if message["ts"] > began else ():
                if button.get("value", "").startswith(FORM_BUTTON):
                    await self._user.press(button["text"]["text"], message["ts"])
                    await self._surface.settled()

    def _read(self, channel, message):
        ts, ephemeral, shown = message["ts"], message.get("ephemeral"), controls(message)
        link = (
            f"https://{self._user.workspace}.slack.com/archives/{channel.id}/p{ts.replace('.', '')}"
        )
        public = channel.kind != "im" and not ephemeral and not is_reply(message)
        return Seen(
            id=f"{channel.id}:{ts}",
            text=words(message),
            buttons=tuple(each["text"]["text"] for each in shown if each["type"] == "button"),
            choices=tuple(o["text"]["text"] for each in shown for o in each.get("options", [])),
            link="" if ephemeral else link,
            channel=channel.name if public else "",
            urls=tuple(re.findall(r"'url': '([^']+)'", str(message.get("blocks")))),
            is_previewed=any(message.get(f"unfurl_{e}", True) for e in ("links", "media")),
        )

    def _answer(self, value):
        if isinstance(value, File):
            return self._slack.add_file(value.name, value.data)
        if isinstance(value, list | tuple):
            return ",".join(map(str, value))
        return value.id if isinstance(value, SlackPerson) else str(value)

    def _channel(self, name):
        if name == "room":
            return self._room(self)[0]
        if name:
            return self._slack.channel(name, workspace=self._user.workspace)
        return next(iter(self._user.channels), self._user.dm)

    def _room(self, person):
        room = self._surface.rooms.get(person.id)
        if room is None or (room.direct and person is not self):
            # Nobody can type in another person's DM.
            return self._user.dm, None
        return self._slack.channels[room.channel], room.thread or None

    def _locate(self, message_id):
        channel, _, ts = message_id.partition(":")
        return self._slack.channels[channel], ts


def spell(value):
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, SlackPerson):
        return value.mention
    return str(value) if len(str(value).split()) == 1 else f'"{value}"'
