"""What both back ends promise: our runner on SQLite, and Procrastinate on PostgreSQL."""

import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from types import SimpleNamespace

import pytest
from procrastinate import PsycopgConnector
from procrastinate.exceptions import ConnectorException
from psycopg import OperationalError
from sqlalchemy import select, text, update

from bot.chat.events import TERMINAL
from bot.errors import RefusalError
from bot.jobs.kinds import KINDS, JobKind
from bot.jobs.process import Process, run_jobs, until_idle
from bot.store.jobs import JobRow
from grading.errors import ModelAccessError, ModelBusyError
from tests.fakes.application import services_on

ONE_GRADE = Process("chat", model_calls=5)
TWO_GRADES = Process("chat", model_calls=11)


class Probe:
    """A kind of job that notes its runs. ``steps`` holds what each target's next runs do."""

    def __init__(self, services):
        self.services, self.database = services, services.database
        self.runs, self.given_up, self.steps = [], [], defaultdict(list)

    async def run(self, _services, target):
        self.runs.append(target)
        step = self.steps[target].pop(0) if self.steps[target] else None
        if isinstance(step, Exception):
            raise step
        if step:
            await step.wait()

    async def give_up(self, _tx, target, _error):
        self.given_up.append(target)

    def hold(self, target):
        self.steps[target].append(release := asyncio.Event())
        return release

    async def ask(self, *targets, queue="grades", workspace=TERMINAL.key, **more):
        async with self.database.write() as tx:
            for target in targets:
                tx.enqueue("probe", target, queue=queue, workspace=workspace, **more)

    async def waiting(self):
        async with self.database.read() as tx:
            return list(await tx.scalars(select(JobRow.target).order_by(JobRow.id)))

    async def until_run(self, count):
        async with asyncio.timeout(30):
            while len(self.runs) < count:
                await asyncio.sleep(0.01)

    async def until_idle(self):
        await asyncio.wait_for(until_idle(self.services, "terminal"), 30)


@pytest.fixture
def probe(database, home, faults, monkeypatch):
    database.clock = partial(datetime.now, UTC)
    probe = Probe(services_on(database, home, {"anthropic:unused": None}))
    monkeypatch.setitem(KINDS, "probe", JobKind(probe.run, probe.give_up, timedelta(minutes=1)))
    return probe


async def test_a_job_commits_with_its_cause_and_leaves_no_row(probe):
    async with run_jobs(probe.services, TWO_GRADES):
        with suppress(ZeroDivisionError):
            async with probe.database.write() as tx:
                tx.enqueue("probe", "undone", queue="grades", workspace=TERMINAL.key)
                raise ZeroDivisionError
        await probe.ask("done")
        await probe.until_idle()
    assert (probe.runs, await probe.waiting()) == (["done"], [])


async def test_jobs_for_one_target_go_singly_and_one_asked_for_meanwhile_still_runs(probe):
    release = probe.hold("a")
    async with run_jobs(probe.services, TWO_GRADES):
        await probe.ask("a")
        await probe.until_run(1)
        await probe.ask("a", "b")
        await probe.until_run(2)
        assert probe.runs == ["a", "b"]
        release.set()
        await probe.until_idle()
    assert probe.runs == ["a", "b", "a"]


async def test_a_full_queue_holds_up_its_own_jobs_and_no_others(probe):
    release = probe.hold("grade 1")
    async with run_jobs(probe.services, ONE_GRADE):
        await probe.ask("grade 1", "grade 2", "grade 3")
        await probe.until_run(1)
        await probe.ask("reply", queue="replies")
        await probe.until_run(2)
        release.set()
        await probe.until_idle()
    assert probe.runs == ["grade 1", "reply", "grade 2", "grade 3"]


async def test_a_job_that_waits_out_an_overload_frees_its_slot_and_keeps_its_place(probe):
    probe.steps["a"].append(ModelBusyError("busy", retry_after=1))
    async with run_jobs(probe.services, ONE_GRADE):
        await probe.ask("a", "a", "b")
        await probe.until_idle()
    assert probe.runs[:3] == ["a", "b", "a"]
    assert probe.given_up == []


async def test_a_delayed_job_waits_while_later_ones_run(probe):
    async with run_jobs(probe.services, ONE_GRADE):
        await probe.ask("later", delay=timedelta(hours=1))
        await probe.ask("now")
        await probe.until_run(1)
    assert (probe.runs, await probe.waiting()) == (["now"], ["later"])


async def test_a_run_does_not_stand_in_for_a_job_that_is_not_yet_due(probe):
    await probe.ask("a")
    await probe.ask("a", delay=timedelta(hours=1))
    async with run_jobs(probe.services, ONE_GRADE):
        await probe.until_run(1)
        await probe.ask("b")
        await probe.until_run(2)
    assert (probe.runs, await probe.waiting()) == (["a", "b"], ["a"])


async def test_a_hopeless_job_is_given_up_once_with_those_that_wait_behind_it(probe):
    probe.steps["a"] += 3 * [ModelAccessError("no credit")]
    await probe.ask("a", "a", "a")
    async with run_jobs(probe.services, ONE_GRADE):
        await probe.until_idle()
    assert (probe.runs, probe.given_up) == (["a"], ["a"])


async def test_a_job_stays_until_somebody_could_be_told_that_it_failed(probe, faults, monkeypatch):
    failures = [OSError()]

    async def give_up(tx, target, error):
        if failures:
            raise failures.pop()
        await probe.give_up(tx, target, error)

    monkeypatch.setitem(KINDS, "probe", JobKind(probe.run, give_up, timedelta(minutes=1)))
    probe.steps["a"] += 2 * [ModelAccessError("no credit")]
    async with run_jobs(probe.services, ONE_GRADE):
        await probe.ask("a")
        await probe.until_idle()
    assert (probe.runs, probe.given_up, len(faults)) == (["a", "a"], ["a"], 1)
    faults.clear()


async def test_stopping_lets_a_job_finish_and_starts_no_other(probe):
    release = probe.hold("a")
    async with run_jobs(probe.services, Process("chat", model_calls=5, drain_seconds=20)):
        await probe.ask("a", "b")
        await probe.until_run(1)
        asyncio.get_running_loop().call_later(0.3, release.set)
    assert (probe.runs, await probe.waiting()) == (["a"], ["b"])


async def test_a_job_that_a_stop_cuts_short_runs_at_the_next_start(probe):
    probe.hold("a")
    async with run_jobs(probe.services, ONE_GRADE):
        await probe.ask("a")
        await probe.until_run(1)
    async with run_jobs(probe.services, ONE_GRADE):
        await probe.until_idle()
    assert (probe.runs, await probe.waiting()) == (["a", "a"], [])


async def test_a_process_takes_only_its_own_platforms_and_delivers_only_once_connected(probe):
    await probe.ask("slack's", workspace="slack:T1")
    await probe.ask("card", queue="delivery")
    async with run_jobs(probe.services, ONE_GRADE) as deliver_to:
        with pytest.raises(RefusalError, match="already_running"):
            await run_jobs(probe.services, ONE_GRADE).__aenter__()
        await probe.ask("ours")
        await probe.until_run(1)
        deliver_to("terminal")
        await probe.until_idle()
    assert (probe.runs, await probe.waiting()) == (["ours", "card"], ["slack's"])


async def test_a_job_that_keeps_killing_its_process_is_given_up_unrun(probe, faults, monkeypatch):
    monkeypatch.setitem(KINDS, "probe", JobKind(probe.run, probe.give_up, timedelta(0)))
    await probe.ask("a")
    async with probe.database.write() as tx:
        await tx.execute(update(JobRow).values(attempts=21))
    async with run_jobs(probe.services, ONE_GRADE):
        await probe.until_idle()
    assert (probe.runs, probe.given_up, len(faults)) == ([], ["a"], 1)
    faults.clear()


async def test_a_job_asked_for_during_a_hopeless_attempt_still_has_its_own(probe):
    async def fail_late():
        await probe.ask("a")
        raise ModelAccessError("no credit")

    probe.steps["a"].append(SimpleNamespace(wait=fail_late))
    async with run_jobs(probe.services, ONE_GRADE):
        await probe.ask("a")
        await probe.until_run(2)
        await probe.until_idle()
    assert probe.given_up == ["a"]


async def test_starting_and_stopping_costs_a_waiting_job_no_attempt(probe):
    await probe.ask("later", delay=timedelta(hours=1))
    async with run_jobs(probe.services, ONE_GRADE):
        await probe.ask("now")
        await probe.until_run(1)
    async with probe.database.read() as tx:
        assert await tx.scalar(select(JobRow.attempts).filter_by(target="later")) == 0


on_postgres = pytest.mark.parametrize(
    "store_url", [pytest.param("postgres", marks=pytest.mark.postgres)], indirect=True
)


@on_postgres
async def test_a_job_whose_end_could_not_be_recorded_does_not_keep_its_lock(probe):
    release = probe.hold("a")
    cut_off = text("""
        SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database()
        AND query LIKE 'SELECT procrastinate_finish_job%' AND wait_event_type = 'Lock'
    """)
    async with run_jobs(probe.services, ONE_GRADE):
        await probe.ask("a")
        await probe.until_run(1)
        async with probe.database.write() as holding, asyncio.timeout(30):
            await holding.execute(text("SELECT FROM procrastinate_jobs FOR UPDATE"))
            release.set()
            was_cut_off = False
            while not was_cut_off:
                async with probe.database.read() as tx:
                    was_cut_off = await tx.scalar(cut_off)
        await probe.ask("a")
        await probe.until_idle()
    assert probe.runs == ["a", "a"]


@on_postgres
async def test_a_fetch_whose_answer_is_lost_strands_no_job_and_stops_no_other(probe, monkeypatch):
    fetch, losses = PsycopgConnector.execute_query_one_async, ["b"]

    async def lossy(connector, query, **arguments):
        row = await fetch(connector, query, **arguments)
        if (row.get("args") or {}).get("target") in losses:
            losses.clear()
            raise ConnectorException from OperationalError()
        return row

    monkeypatch.setattr(PsycopgConnector, "execute_query_one_async", lossy)
    release = probe.hold("a")
    async with run_jobs(probe.services, TWO_GRADES):
        await probe.ask("a", "b")
        await probe.until_run(2)
        release.set()
        await probe.until_idle()
    assert (probe.runs, losses) == (["a", "b"], [])


@on_postgres
@pytest.mark.parametrize("silenced_by", ["a stall", "draining"])
async def test_a_living_process_is_not_relieved_of_its_job(probe, silenced_by):
    release, worker = probe.hold("a"), Process("worker", 5, timedelta(seconds=1), drain_seconds=20)
    async with AsyncExitStack() as first:
        await first.enter_async_context(run_jobs(probe.services, worker))
        await probe.ask("a", workspace="slack:T1")
        await probe.until_run(1)
        async with run_jobs(probe.services, worker):
            await asyncio.sleep(1.5)
            if silenced_by == "a stall":
                time.sleep(2)
            asyncio.get_running_loop().call_later(3, release.set)
            await (first.aclose() if silenced_by == "draining" else release.wait())
    assert probe.runs == ["a"]
