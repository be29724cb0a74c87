"""The database goes away, or its disk fills, while Slack goes on acknowledging."""

import asyncio
import resource
from contextlib import asynccontextmanager

import pytest

from tests.faults.outages import with_crashing_server, with_filling_disk
from tests.faults.site import Hold, assert_unharmed, told, until
from tests.faults.tally import SURPLUS
from tests.journeys.school import LINES

pytestmark = pytest.mark.faults

# Long enough that the records of a failure cannot be written either.
_LINGERS_SECONDS = 2


@pytest.fixture(params=["full disk", pytest.param("restart", marks=pytest.mark.postgres)])
async def stage(request, home):
    """Yield a running site, and a context in which its database cannot be used."""
    if request.param == "full disk" and not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux, to limit a running process's files")
    staged = with_filling_disk if request.param == "full disk" else with_crashing_server
    async with staged(home, SAYWELL_TAKEOVER_SECONDS=6) as (site, outage):

        @asynccontextmanager
        async def lingering_outage():
            async with outage():
                yield
                await asyncio.sleep(_LINGERS_SECONDS)

        yield site, lingering_outage
        assert site.unfit_log_lines() == []
        assert [each.child.returncode for each in site.processes] == [None] * len(site.processes)


async def test_what_students_do_during_an_outage_is_seen_through_afterwards(stage):
    site, outage = stage
    ana, ben = await site.seat("Ana", LINES[:3]), await site.seat("Ben", LINES[:3])
    cleo = site.student("Cleo")
    # A line that crossed Ben's Finish would be seen but, rightly, not graded.
    replies = Hold(site, "reply", 3)
    async with outage():
        assert await ana.say(LINES[3])
        await ben.say(LINES[3])
        await ben.say(LINES[4])
        await ben.press("Finish")
        await cleo.command("/practice support-a-colleague")
        await until(lambda: told(ben, "will be finished as soon as the database is back"))
        await until(lambda: told(cleo, "Try again in a few minutes"))

    await until(lambda: ben.reports)
    replies.release()
    await until(lambda: len(ana.lines) == 4)
    await site.until_idle()
    await ana.finish()
    tally = await assert_unharmed(site, but=SURPLUS)
    assert tally.sessions == 2


async def test_a_reply_a_grade_and_a_report_under_way_outlast_an_outage(stage):
    site, outage = stage
    ana, ben = await site.seat("Ana"), await site.seat("Ben")
    cleo = await site.seat("Cleo", LINES[:3])
    site.slack.fail("files.completeUploadExternal", posting := asyncio.Event())
    await ana.press("Finish")
    await until(lambda: site.slack.calls["files.completeUploadExternal"])
    samples = Hold(site, "score", 3)
    await ben.press("Finish")
    await samples.reached()
    reply = Hold(site, "reply")
    await cleo.say(LINES[3])
    await reply.reached()

    def failed_kinds():
        return {line["kind"] for each in site.processes for line in each.said("an attempt failed")}

    async with outage():
        posting.set()
        samples.release()
        reply.release()
        await until(lambda: failed_kinds() >= {"deliver", "grade", "reply"})

    await until(lambda: ben.reports and len(cleo.lines) == 4)
    await site.until_idle()
    await cleo.finish()
    assert (await assert_unharmed(site)).unstored_calls == 4


async def test_a_reconnection_during_an_outage_still_catches_up(stage):
    site, outage = stage
    ana = await site.seat(lines=LINES[:3])
    async with outage():
        site.slack.drop_sockets()
        await ana.say(LINES[3])
        await site.slack.online()
        await ana.command("/practice support-a-colleague")
        await until(lambda: told(ana, "cannot use its database") or told(ana, "already have"))

    await until(lambda: len(ana.lines) == 4)
    await site.until_idle()
    await ana.finish()
    await assert_unharmed(site)
