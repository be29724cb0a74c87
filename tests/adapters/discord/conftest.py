from dataclasses import dataclass

import pytest

from bot.chat.cards import notice
from bot.chat.declarations import Declaration, Option
from bot.chat.events import Actor, Place, Workspace
from bot.i18n import Translator
from tests.journeys.drivers.discord import open_surface


@dataclass(frozen=True)
class Described(Declaration):
    def describe(self, t, option=None):
        return f"{t.language}: {option.name if option else self.name}"


class RecordingRouter:
    """Keeps what it is told, and answers with ``answer`` or with what that function returns."""

    declarations = (
        Described("practice", (Option("scenario", suggests=True),), standalone=True),
        Described(
            "regrade",
            (Option("session"), Option("latest", "flag")),
            standalone=True,
            in_message_menu=True,
        ),
        Described("add", (Option("file", "file"), Option("title", suggests=True))),
        Described("class", (Option("teacher", "user"), Option("role", "role"))),
        Described("help"),
    )

    def __init__(self):
        self.answer = notice("Done.")
        self.suggestions = []
        self.invocations, self.events, self.catch_ups = [], [], []

    @property
    def last(self):
        return self.invocations[-1].command, dict(self.invocations[-1].options)

    async def invoke(self, invocation):
        self.invocations.append(invocation)
        return await self.answer(invocation) if callable(self.answer) else self.answer

    async def suggest(self, invocation, option):
        self.invocations.append(invocation)
        return await self.suggestions(option) if callable(self.suggestions) else self.suggestions

    async def on_message(self, event):
        self.events.append(event)

    async def catch_up(self, platform):
        self.catch_ups.append(platform)

    async def translator(self, actor, place):
        return Translator.of(actor.locale)


@pytest.fixture
def router():
    return RecordingRouter()


@pytest.fixture
async def surface():
    async with open_surface() as surface:
        yield surface


@pytest.fixture
async def adapter(surface, router):
    return await surface.connect(router)


@pytest.fixture
async def ana(surface, adapter):
    return await surface.person("ana")


@pytest.fixture
def general(surface, ana):
    channel = surface.channel("school", "general")
    return Place(Workspace("discord", str(channel.guild.id)), str(channel.id))


@pytest.fixture
async def room(adapter, ana, general):
    return await adapter.open_room(Actor(ana.id, "ana"), general, "A hard talk", watched=False)
