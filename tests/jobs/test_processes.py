"""``saywell serve`` and ``saywell worker``, as real processes."""

import asyncio
import json

import pytest

from tests.fakes.deployment import SCENARIO, Deployment
from tests.journeys.school import LINES

pytestmark = pytest.mark.faults


async def ready_to_finish(site, count):
    async def converse(student):
        await student.begin()
        for line in LINES[:4]:
            await student.take_turn(line)
        return student

    return await asyncio.gather(*(converse(site.student(f"S {n}")) for n in range(count)))


class Gate:
    """Holds the model's answers back, and counts how many are held at once."""

    def __init__(self, site, *keys):
        self.opened, self.held, self.most = asyncio.Event(), 0, 0
        for key in keys:
            site.api.model.queue(key, *[self._hold] * 200)

    async def until_holding(self, count):
        async with asyncio.timeout(30):
            while self.held < count:
                await asyncio.sleep(0.02)

    async def _hold(self, _request):
        self.held += 1
        self.most = max(self.most, self.held)
        try:
            await self.opened.wait()
            await asyncio.sleep(0.05)
        finally:
            self.held -= 1


async def test_sigterm_lets_a_grade_finish_and_the_log_holds_nobodys_words(home):
    async with Deployment(home) as site:
        serve = await site.serve()
        [ana] = await ready_to_finish(site, 1)
        status, terminal, errors = await site.run("practice", SCENARIO, typed="\n".join(LINES))
        assert (status, errors, "Total: " in terminal) == (0, "", True)

        gate = Gate(site, "extract")
        await ana.press("Finish")
        await gate.until_holding(1)
        ending = asyncio.create_task(serve.end())
        await serve.until_said("draining")
        gate.opened.set()

        assert await ending == 0
        assert len(ana.reports) == 1
        logged = [json.loads(line)["message"] for line in serve.log]
        assert logged == ["started", "connected", "draining", "stopped"]


@pytest.mark.postgres
async def test_each_process_keeps_to_its_limit_and_waiting_grades_silence_nobody(home, postgres):
    async with Deployment(home, DATABASE_URL=postgres, SAYWELL_MODEL_CALLS=6) as site:
        await asyncio.gather(site.serve(), site.worker(), site.worker())
        talker, *students = await ready_to_finish(site, 9)
        gate = Gate(site, "score")
        finishing = asyncio.gather(*(each.finish() for each in students))
        await gate.until_holding(9)
        await talker.take_turn(LINES[4])
        _, findings, _ = await site.run("doctor")
        gate.opened.set()
        await finishing

        assert gate.most == 9, "one grade of three calls, in each of three processes"
        assert [len(each.reports) for each in students] == [1] * 8
        assert findings.count("saywell worker is running") == 2
        assert "grades 8, bulk 0" in findings


@pytest.mark.postgres
async def test_the_next_deploy_takes_over_from_processes_that_were_killed(home, postgres):
    async with Deployment(home, DATABASE_URL=postgres, SAYWELL_TAKEOVER_SECONDS=3) as site:
        old = await asyncio.gather(site.serve(), site.worker())
        students = await ready_to_finish(site, 4)
        gate = Gate(site, "score")
        finishing = asyncio.gather(*(each.finish() for each in students))
        await gate.until_holding(12)
        await asyncio.gather(*(each.kill() for each in old))
        gate.opened.set()

        assert (await site.run("migrate"))[:2] == (0, "The database is up to date.\n")
        await asyncio.gather(site.serve(), site.worker())
        await finishing

        assert [len(each.reports) for each in students] == [1] * 4
        assert len(site.api.model.asked("extract")) == 4


@pytest.mark.postgres
async def test_two_overlapping_serves_post_nothing_twice_and_either_can_leave(home, postgres):
    async with Deployment(home, DATABASE_URL=postgres) as site:
        old = await site.serve()
        await site.serve()
        [ana] = await ready_to_finish(site, 1)
        assert await old.end() == 0
        await ana.finish()
        assert (len(ana.lines), len(ana.reports)) == (4, 1)
