"""What one turn of a conversation asks of the database, with the real runner."""

import asyncio
from datetime import UTC, datetime
from functools import partial

import pytest
from sqlalchemy import event

from bot.jobs.process import Process, run_jobs
from tests.journeys.drivers.terminal import open_surface
from tests.journeys.school import LINES, SCENARIO, School


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("purpose", ["practice", "assignment"])
async def test_a_turn_and_its_check_take_at_most_35_statements_and_5_commits(
    database, home, faults, purpose, monkeypatch
):
    # Polling and acknowledging go by the clock, not by the turn.
    monkeypatch.setattr("bot.jobs.sqlite._POLL_SECONDS", 3600)
    monkeypatch.setattr("bot.jobs.sqlite._BATCH_SECONDS", 3600)
    async with open_surface() as surface:
        school = School(surface, database, home)
        await school.start()
        ana = await school.teacher_with_class()
        if purpose == "assignment":
            await ana.assign()
            await ana.press("Start")
        else:
            await ana.command("practice", scenario=SCENARIO)
        await ana.say(LINES[0])
        school.runs_jobs, database.clock = False, partial(datetime.now, UTC)
        log, engine = [], database.engine.sync_engine
        event.listen(engine, "before_cursor_execute", lambda *call: log.append(call[2]))
        event.listen(engine, "commit", lambda _: log.append("COMMIT"))

        async def until_quiet():
            seen = None
            while seen != len(log):
                seen = len(log)
                await asyncio.sleep(0.4)

        async with run_jobs(school.services, Process("chat", model_calls=8)) as deliver_to:
            deliver_to("terminal")
            await until_quiet()
            log.clear()
            await ana.say(LINES[1])
            await until_quiet()
            turn = list(log)
        assert "Scripted line 2." in ana.last.text
    assert turn.count("COMMIT") <= 5
    assert len(turn) - turn.count("COMMIT") <= 35, "\n".join(turn)
