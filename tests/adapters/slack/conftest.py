import asyncio
from contextlib import suppress

import pytest

from bot.adapters.slack import SlackAdapter
from bot.chat.cards import notice
from bot.chat.declarations import Declaration, Option
from bot.chat.events import Place, Workspace
from bot.i18n import Translator
from tests.fakes.slack import APP_TOKEN, BOT_TOKEN, FakeSlack, SlackUser


class RecordingRouter:
    declarations = (
        Declaration("practice", (Option("scenario"),), standalone=True),
        Declaration("regrade", (Option("session"), Option("latest", "flag")), True, True),
        Declaration("class", (Option("teacher", "user"), Option("role", "role"))),
        Declaration("add", (Option("file", "file"),)),
        Declaration("help"),
    )

    def __init__(self):
        self.received = []
        self.answers = []
        self.catch_ups = asyncio.Queue()
        self.gate = asyncio.Event()
        self.gate.set()

    async def invoke(self, invocation):
        self.received.append(invocation)
        return self.answers.pop(0) if self.answers else notice("Done.")

    async def on_message(self, event):
        await self.gate.wait()
        self.received.append(event)

    async def catch_up(self, platform):
        self.catch_ups.put_nowait(platform)

    async def translator(self, actor, place):
        return Translator.of(actor.locale)


class App:
    """The adapter, running against the loopback Slack."""

    def __init__(self, slack, router):
        self.slack, self.router = slack, router

    async def start(self):
        self.adapter = SlackAdapter(self.router, BOT_TOKEN, APP_TOKEN, base_url=self.slack.base_url)
        self.running = asyncio.create_task(self.adapter.run())
        await asyncio.wait_for(self.adapter.connected(), 20)

    async def stop(self):
        self.running.cancel()
        with suppress(asyncio.CancelledError):
            await self.running

    async def restart(self):
        await self.stop()
        await self.start()

    async def do(self, act):
        result = await act
        await self.adapter.settled()
        return result

    def place(self, channel, thread=""):
        return Place(Workspace("slack", channel.team), channel.id, thread)

    async def post(self, channel, card, key="key", *, resumed=False):
        return await self.adapter.post(self.place(channel), card, key, resumed=resumed)


@pytest.fixture
async def slack():
    async with FakeSlack() as slack:
        yield slack


@pytest.fixture
def router():
    return RecordingRouter()


@pytest.fixture
async def app(slack, router):
    app = App(slack, router)
    await app.start()
    yield app
    if not app.running.done():
        await app.stop()


@pytest.fixture
def general(slack):
    return slack.channel("general")


@pytest.fixture
async def ana(slack, general):
    ana = SlackUser(slack, "Ana Ruiz")
    await ana.join(general)
    return ana
