"""Processes that come and go: upgrades, changed identities, SIGTERM and false alarms."""

import asyncio
import signal
from dataclasses import replace
from unittest.mock import patch

import pytest

from tests.faults.site import Hold, Site, assert_unharmed, until
from tests.faults.tally import SURPLUS
from tests.faults.traps import Trap, arm, has_sprung
from tests.journeys.school import LINES

pytestmark = pytest.mark.faults


def upgrade():
    """Become a later release, with a step added in front of grading."""
    from bot.jobs.kinds import KINDS

    old = KINDS["grade"]

    async def grade_session(services, grade_id):
        (services.home / "new-step").touch()
        await old.run(services, grade_id)

    KINDS["grade"] = replace(old, run=grade_session)


def only_connect():
    """Have ``serve`` only deliver, so that a test knows which process has a job."""
    patch("bot.jobs.process.queue_limits", lambda _: {}).start()


def soon_abandoned():
    patch("bot.store.database._ABANDONED_AFTER", "5s").start()


def freeze_while_recording():
    soon_abandoned()
    Trap("after", "bot.practice.grade:announce_grade", how=signal.SIGSTOP)()


async def grade_under_way(site):
    """Return a student whose evidence is stored, and the hold on their three samples."""
    ana = await site.seat()
    samples = Hold(site, "score", 3)
    await ana.press("Finish")
    await samples.reached()
    return ana, samples


async def serve_and_worker(site, prepare=soon_abandoned):
    """Start both, and return the worker, which is the one to have every job."""
    site.prepare = only_connect
    await site.serve()
    site.prepare = prepare
    return await site.worker()


async def test_a_later_release_finishes_the_grade_of_a_killed_one(site):
    old = await site.serve()
    ana, _ = await grade_under_way(site)
    await old.kill()

    site.prepare = upgrade
    await site.serve()
    await until(lambda: ana.reports)
    assert (await assert_unharmed(site)).unstored_calls == 3
    assert (site.home / "new-step").exists()


async def test_sigterm_delivers_the_reply_under_way_and_keeps_what_is_typed_meanwhile(site):
    old = await site.serve()
    ana, ben = await site.seat("Ana", LINES[:3]), await site.seat("Ben", LINES[:3])
    reply = Hold(site, "reply")
    await ana.say(LINES[3])
    await reply.reached()
    ending = asyncio.create_task(old.end())
    await old.until_said("draining")
    await ben.say(LINES[3])
    reply.release()
    assert await ending == 0
    assert len(ana.lines) == 4

    await site.serve()
    await until(lambda: len(ben.lines) == 4)
    await site.until_idle()
    await asyncio.gather(ana.finish(), ben.finish())
    await assert_unharmed(site)


async def test_a_second_sigterm_ends_the_drain_and_loses_nothing(site):
    old = await site.serve()
    ana, _ = await grade_under_way(site)
    old.child.send_signal(signal.SIGTERM)
    await old.until_said("draining")
    assert await old.end() == -signal.SIGTERM

    await site.serve()
    await until(lambda: ana.reports)
    assert (await assert_unharmed(site)).unstored_calls == 3


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
async def test_a_second_serve_on_sqlite_is_refused_and_takes_nothing_over(site):
    await site.serve()
    ana, samples = await grade_under_way(site)
    second = await site.start("serve")
    assert await second.child.wait() == 1
    await second.end()
    assert "already running" in second.log.pop()

    samples.release()
    await until(lambda: ana.reports)
    assert (await assert_unharmed(site)).unstored_calls == 0


@pytest.mark.postgres
async def test_a_new_worker_leaves_a_living_workers_job_alone(home, postgres):
    async with Site(home, DATABASE_URL=postgres, SAYWELL_TAKEOVER_SECONDS=3) as site:
        await serve_and_worker(site)
        ana, samples = await grade_under_way(site)
        await site.worker()
        # Twice the time after which a silent worker would lose it.
        await asyncio.sleep(6)
        samples.release()
        await until(lambda: ana.reports)
        assert (await assert_unharmed(site)).unstored_calls == 0


@pytest.mark.postgres
async def test_a_killed_workers_grade_is_taken_over_by_a_living_one(home, postgres):
    async with Site(home, DATABASE_URL=postgres, SAYWELL_TAKEOVER_SECONDS=6) as site:
        doomed = await serve_and_worker(site)
        ana, _ = await grade_under_way(site)
        await site.worker()
        await doomed.kill()

        await until(lambda: ana.reports)
        assert (await assert_unharmed(site)).unstored_calls == 3


@pytest.mark.postgres
async def test_a_frozen_worker_that_wakes_after_the_takeover_doubles_no_grade(home, postgres):
    async with Site(home, DATABASE_URL=postgres, SAYWELL_TAKEOVER_SECONDS=6) as site:
        sleeper = await serve_and_worker(site)
        ana, samples = await grade_under_way(site)
        sleeper.child.send_signal(signal.SIGSTOP)
        await site.worker()
        await until(lambda: ana.reports)

        samples.release()
        sleeper.child.send_signal(signal.SIGCONT)
        assert await sleeper.end() == 0
        tally = await assert_unharmed(site, but=SURPLUS)
        assert tally.calls == 4 + 1 + 3 + 3


@pytest.mark.postgres
async def test_a_worker_that_freezes_in_a_transaction_does_not_keep_its_locks(home, postgres):
    async with Site(home, DATABASE_URL=postgres, SAYWELL_TAKEOVER_SECONDS=6) as site:
        await serve_and_worker(site, freeze_while_recording)
        ana = await site.seat()
        arm(site)
        await ana.press("Finish")
        await until(lambda: has_sprung(site))

        await site.worker()
        await until(lambda: ana.reports)
        assert (await assert_unharmed(site)).unstored_calls == 0
