import asyncio
from datetime import UTC, datetime, timedelta
from importlib.resources import files

import pytest
from sqlalchemy import select

from bot.chat.cards import notice
from bot.chat.events import TERMINAL
from bot.cli.settings import Settings
from bot.cli.workload import check_work
from bot.jobs.attempt import Job, next_try
from bot.jobs.housekeeping import prune_outbox
from bot.jobs.process import until_idle
from bot.store.jobs import JobRow
from bot.store.outbox import OutboxRow, send_direct
from grading.errors import ModelAccessError, ModelBusyError
from tests.fakes.application import services_on

NOON = datetime(2027, 1, 11, 12, tzinfo=UTC)


@pytest.fixture
def services(database, home):
    return services_on(database, home, {"anthropic:unused": None})


async def ask_for_a_grade(database, workspace):
    async with database.write() as tx:
        tx.enqueue("grade", "a", queue="grades", workspace=workspace)


@pytest.mark.parametrize(
    ("kind", "attempts", "minutes_later", "error", "is_retried"),
    [
        ("grade", 9, 28, ModelBusyError("busy"), True),
        ("grade", 9, 30, ModelBusyError("busy"), False),
        ("grade", 1, 600, ModelBusyError("busy"), True),
        ("grade", 1, 0, KeyError(), True),
        ("grade", 2, 0, KeyError(), False),
        ("grade", 0, 0, ModelAccessError("no credit"), False),
        ("of a newer release", 99, 600, KeyError(), True),
    ],
)
def test_what_is_worth_another_try(kind, attempts, minutes_later, error, is_retried):
    now = NOON + timedelta(minutes=minutes_later)
    assert (next_try(Job(1, kind, "a", attempts, NOON), error, now) is not None) == is_retried


def test_a_retry_waits_as_long_as_the_model_asks():
    when = next_try(Job(1, "grade", "a", 0, NOON), ModelBusyError("busy", retry_after=7), NOON)
    assert when == NOON + timedelta(seconds=7)


def test_procrastinates_schema_is_the_one_that_our_migration_was_written_for():
    scripts = [each.name for each in (files("procrastinate.sql") / "migrations").iterdir()]
    assert max(each for each in scripts if each.endswith(".sql")).startswith("03.04.00_50")


async def test_the_terminal_stops_waiting_for_a_job_that_keeps_failing(services, database):
    await ask_for_a_grade(database, TERMINAL.key)
    async with database.write() as tx:
        (await tx.scalar(select(JobRow))).attempts = 7
    database.clock.advance(minutes=3)
    assert await asyncio.wait_for(until_idle(services, "terminal"), 10) is None


async def test_doctor_names_a_stuck_job(database, store_url, home):
    database.clock.now = datetime.now(UTC) - timedelta(minutes=11)
    for workspace in ("slack:T1", TERMINAL.key):
        await ask_for_a_grade(database, workspace)
    url = None if database.is_sqlite else store_url.render_as_string(hide_password=False)
    *_, serving, queues, stuck = await check_work(Settings(saywell_home=home, database_url=url))
    assert "serve is not running" in serving.finding
    lengths = "replies 0, checks 0, grades 1, bulk 0, lms 0, hearing 0, speaking 0, delivery 0"
    assert lengths in queues.finding
    assert (stuck.passed, stuck.finding) == (False, "One job is stuck.")
    assert "attempt 1, asked for 11 minutes ago" in stuck.remedy


async def test_pruning_keeps_what_waits_and_the_keys_that_hold_back_repeats(services, database):
    async with database.write() as tx:
        for user, key in {"noise": None, "keyed": "alert/1", "waiting": None}.items():
            await send_direct(tx, TERMINAL, user, notice("Hello"), key=key)
        for row in await tx.scalars(select(OutboxRow).where(OutboxRow.recipient != "waiting")):
            row.state = "sent"
    for days, kept in ((6, {"noise", "keyed", "waiting"}), (2, {"keyed", "waiting"})):
        database.clock.advance(days=days)
        await prune_outbox(services)
        async with database.read() as tx:
            assert set(await tx.scalars(select(OutboxRow.recipient))) == kept
