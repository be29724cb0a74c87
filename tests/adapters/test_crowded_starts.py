"""Starts that meet a rate limit, through the real SDKs and their own ways of waiting."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.adapters.discord import DiscordAdapter
from bot.adapters.slack import SlackAdapter
from bot.commands import COMMANDS
from bot.commands.core.router import CommandRouter
from bot.jobs.loops import cancel_all
from tests.fakes.application import run_jobs, services_on
from tests.fakes.discord_api import TOKEN
from tests.fakes.discord_server import DiscordServer
from tests.fakes.model import ScriptedModel
from tests.fakes.slack import APP_TOKEN, BOT_TOKEN, FakeSlack, SlackUser
from tests.fakes.slack.world import is_reply, words

START = "/practice support-a-colleague"
WAIT, STILL, READY = "waiting for its turn", "number 1 in line", "is ready"


@pytest.fixture
def services(database, home, faults, monkeypatch):
    monkeypatch.setattr("bot.adapters.updates.POLL_SECONDS", 0.1)
    monkeypatch.setattr("bot.adapters.updates.REMINDER_SECONDS", 0)
    monkeypatch.setattr("bot.adapters.room_queue.REUSE_AFTER_SECONDS", 0.01)
    monkeypatch.setattr("bot.adapters.slack.adapter.REUSE_AFTER_SECONDS", 0.01)
    monkeypatch.setattr("bot.adapters.tasks.DRAIN_SECONDS", 0.01)
    return services_on(database, home, {"anthropic:scripted": ScriptedModel("anthropic:scripted")})


@pytest.fixture
def patience(monkeypatch):
    return lambda seconds: monkeypatch.setattr("bot.practice.rooms.PATIENCE_SECONDS", seconds)


@asynccontextmanager
async def running(services, adapter):
    services.platforms[adapter.name] = adapter
    task = asyncio.create_task(adapter.run())
    try:
        await asyncio.wait_for(adapter.connected(), 20)
        yield
    finally:
        await cancel_all([task])


def on_slack(services, slack):
    router = CommandRouter(services, COMMANDS)
    return running(services, SlackAdapter(router, BOT_TOKEN, APP_TOKEN, base_url=slack.base_url))


def on_discord(services):
    adapter = DiscordAdapter(CommandRouter(services, COMMANDS), TOKEN)
    adapter.client._connection.guild_ready_timeout = 0.1
    return running(services, adapter)


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.01)


async def told(student, phrase):
    await until(lambda: any(phrase in words(message) for _, message in student.seen()))


async def test_slack_says_that_a_dm_must_wait_and_opens_it_after_a_restart(services, patience):
    patience(0.05)
    async with FakeSlack() as slack:
        ana, general = SlackUser(slack, "Ana"), slack.channel("general")
        await ana.join(general)
        async with on_slack(services, slack):
            slack.exhaust("conversations.open", 1)
            await ana.command(START, general)
            await told(ana, WAIT)
            await ana.command("/saywell help", general)
            await told(ana, "For everyone")
            await told(ana, STILL)
            assert not ana.dm.messages
        async with on_slack(services, slack):
            await run_jobs(services)
        assert "Support a colleague" in words(next(iter(ana.dm.messages.values())))


async def test_a_student_with_an_earlier_dm_does_not_wait_for_slack(services):
    async with FakeSlack() as slack:
        ana, general = SlackUser(slack, "Ana"), slack.channel("general")
        async with on_slack(services, slack):
            await ana.command(START, general)
            await ana.command("/saywell cancel", general)
            await told(ana, "has ended")
        slack.ephemeral.clear()
        slack.exhaust("conversations.open", 60)
        async with on_slack(services, slack):
            await ana.command(START, general)
            await told(ana, READY)
        assert f"/archives/{ana.dm.id}" in str(ana.seen())


async def test_a_slack_thread_whose_parent_was_slow_is_begun_once(services, patience):
    async with FakeSlack() as slack, on_slack(services, slack):
        tess, general = SlackUser(slack, "Tess", admin=True), slack.channel("general")
        await tess.join(general)
        await tess.command("/saywell class", general)
        await until(lambda: tess.view)
        await tess.submit(name="Class", time_zone="UTC", feedback="open")
        await services.platforms["slack"].settled()
        await run_jobs(services)
        patience(0.05)
        slack.fail("chat.postMessage", release := asyncio.Event())
        await tess.command(START, general)
        await told(tess, WAIT)
        release.set()
        await run_jobs(services)
        await told(tess, READY)
        _, parent = [each for each in general.messages.values() if not is_reply(each)]
        assert parent["latest_reply"]
        assert f"/archives/{general.id}/p{parent['ts'].replace('.', '')}" in str(tess.seen())


@pytest.mark.faults
@pytest.mark.parametrize("announced", [False, True], ids=["in a 429", "in headers"])
async def test_discord_says_that_a_thread_must_wait_and_then_links_to_it(
    services, patience, announced
):
    async with DiscordServer() as server, on_discord(services):
        server.thread_limit, server.announces_thread_limit = (2, 1), announced
        students = ana, *_, last = [server.student(name) for name in ("ana", "ben", "cat")]
        await ana.command(START)
        await ana.until_told(READY)
        patience(0)
        for each in students[1:]:
            await each.command(START)
            await each.until_told(WAIT)
        await last.command("/saywell help")
        await last.until_told("For everyone")
        await last.until_told("number 2 in line")
        await run_jobs(services)
        for each in students:
            await each.until_told(READY)
            await each.until_told("### Support a colleague")
            assert each.links[-1].endswith(each.threads[0])
        assert [each["thread_metadata"]["invitable"] for each in server.threads.values()] == [
            False
        ] * 3
        await ana.command(START)
        await ana.until_told("already have a conversation")
        assert ana.links == ana.links[:1] * 2


async def test_a_student_with_an_earlier_thread_does_not_wait_for_discord(services):
    async with DiscordServer() as server, on_discord(services):
        server.thread_limit = (1, 300)
        ana, ben = server.student("ana"), server.student("ben")
        await ana.command(START)
        await ana.until_told(READY)
        await ana.command("/saywell cancel")
        await ana.until_told("has ended")
        await ben.command(START)
        await until(lambda: server.limited)
        ana.heard.clear()
        await ana.command(START)
        await ana.until_told(READY)
        assert (len(server.threads), ana.links) == (1, ana.links[:1] * 2)


@pytest.mark.faults
async def test_an_answer_that_is_under_way_at_a_stop_reaches_discord_whole(services, monkeypatch):
    monkeypatch.setattr("bot.adapters.tasks.DRAIN_SECONDS", 20)
    asked, invoke = asyncio.Event(), CommandRouter.invoke

    async def slowly(router, invocation):
        asked.set()
        await asyncio.sleep(0.2)
        return await invoke(router, invocation)

    monkeypatch.setattr(CommandRouter, "invoke", slowly)
    async with DiscordServer() as server:
        ana = server.student("ana")
        async with on_discord(services):
            await ana.command("/saywell help")
            await asked.wait()
        assert "For everyone" in ana.heard[0][1]
        assert len(ana.heard) > 1, "the help is too long for one message"
