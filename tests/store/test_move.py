import asyncio
import shutil
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import select
from typer.testing import CliRunner

from bot.cli import app
from bot.store.address import postgres_url, sqlite_url
from bot.store.database import Database
from bot.store.grades import record_of
from bot.store.jobs import JobRow
from bot.store.schema import metadata
from grading import replay
from tests.fakes.application import Clock
from tests.journeys.drivers.terminal import open_surface
from tests.journeys.school import SCENARIO, School

pytestmark = pytest.mark.postgres


@pytest.fixture
async def before(empty_store, home):
    database = Database(sqlite_url(shutil.copy(empty_store, home)), Clock())
    yield database
    await database.close()


@pytest.fixture
async def after(before, postgres):
    database = Database(postgres_url(postgres), before.clock)
    yield database
    await database.close()


@pytest.fixture
def move(home, postgres, monkeypatch):
    monkeypatch.chdir(home)
    settings = {"SAYWELL_HOME": str(home), "DATABASE_URL": postgres}
    return lambda: asyncio.to_thread(CliRunner().invoke, app, ["move"], env=settings)


@asynccontextmanager
async def school_on(database, home):
    async with open_surface() as surface:
        school = School(surface, database, home)
        await school.start()
        yield school, await school.person("Ana")


async def practise_on(database, home):
    async with school_on(database, home) as (_, ana):
        return await ana.practise()


async def waiting_jobs(database):
    """Return the jobs in their order, without their ids, which PostgreSQL gives anew."""
    columns = [each for each in JobRow.__table__.c if each.name != "id"]
    async with database.read() as tx:
        return (await tx.execute(select(*columns).order_by(JobRow.id))).all()


async def contents(database):
    async with database.read() as tx:
        return {
            table.name: sorted(map(repr, await tx.execute(select(table))))
            for table in metadata.sorted_tables
        }


async def test_an_installation_moves_whole_and_carries_on(before, after, move, home, faults):
    session = await practise_on(before, home)

    assert "Sessions: 1." in (await move()).output
    assert await contents(after) == await contents(before)
    async with after.read() as tx:
        assert (await replay(await record_of(tx, session.current_grade_id))).reproduces
    assert (await move()).exception.key == "move.not_empty"
    assert (await practise_on(after, home)).id != session.id


async def test_waiting_jobs_move_in_their_order_and_are_done_once(
    before, after, move, home, faults
):
    async with school_on(before, home) as (school, ana):
        await ana.command("practice", scenario=SCENARIO)
        await ana.converse()
        school.runs_jobs = False
        await ana.finish()
    waiting = await waiting_jobs(before)
    assert {job.kind for job in waiting} == {"grade", "deliver"}

    assert (await move()).exit_code == 0
    assert await waiting_jobs(after) == waiting
    async with school_on(after, home) as (school, ana):
        await school.run_jobs()
        assert len(ana.reports()) == 1
