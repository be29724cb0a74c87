"""A rate limit after a restart, and a persona that takes too long."""

import asyncio

import pytest

from bot.chat.platform import PlatformBusyError
from bot.intake import catch_up
from bot.practice import reply
from tests.journeys.school import LINES, SCENARIO


@pytest.mark.only_on("slack")
async def test_finish_waits_for_messages_that_a_rate_limit_holds_back(school, monkeypatch):
    ana = await school.person("Ana")
    await ana.command("practice", scenario=SCENARIO)
    await ana.converse(LINES[:3])
    await school.surface.disconnect()
    await ana._person.say(LINES[3])
    slack = school.services.platforms["slack"] = await school.surface.connect(school.router)

    async def limited(*_):
        raise PlatformBusyError("slack.busy")

    monkeypatch.setattr(catch_up, "PAUSE_SECONDS", 0.02)
    slack.history = limited
    catching_up = asyncio.create_task(school.router.catch_up("slack"))
    await ana.press("Finish")
    assert "It will then finish your session" in ana.last.text
    assert (await school.session_of(ana)).state == "open"

    del slack.history
    await catching_up
    await school.run_jobs()
    assert len(ana.reports()) == 1
    assert LINES[3] in school.model.asked("extract")[0].messages[-1].text


@pytest.mark.only_on("terminal")
async def test_a_persona_that_misses_its_deadline_is_asked_again(school, monkeypatch):
    monkeypatch.setattr(reply, "_DEADLINE_SECONDS", 0.02)
    school.model.queue("reply", lambda _: asyncio.Event().wait())
    ana = await school.person("Ana")
    await ana.command("practice", scenario=SCENARIO)
    await ana.say(LINES[0])
    assert "Scripted line 1." in ana.last.text
    assert len(school.model.asked("reply")) == 2
