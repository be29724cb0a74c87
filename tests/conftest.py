"""Fixtures for every suite: a fresh store, and a guard against faults that only reach the log."""

import asyncio
import logging
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event

from bot.store.address import postgres_url, sqlite_url
from bot.store.database import Database
from bot.store.schema import migrate
from tests.fakes.application import Clock
from tests.fakes.postgres import scratch_database


def migrated(url):
    async def create():
        database = Database(url)
        await migrate(database)
        await database.close()

    # In a thread, because a test's event loop may be running in this one.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, create()).result()


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    file = tmp_path_factory.mktemp("store") / "saywell.sqlite"
    migrated(sqlite_url(file))
    return file


@pytest.fixture(scope="session")
def postgres_template():
    with scratch_database() as url:
        migrated(postgres_url(url))
        yield url


@pytest.fixture
def postgres(postgres_template):
    """The DATABASE_URL of a migrated, empty database."""
    with scratch_database(like=postgres_template) as url:
        yield url


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def store_url(request, empty_store, home):
    if request.param == "postgres":
        return postgres_url(request.getfixturevalue("postgres"))
    return sqlite_url(shutil.copy(empty_store, home))


@pytest.fixture
def home(tmp_path):
    (folder := tmp_path / "home").mkdir()
    return folder


def skip_syncing(connection, _record):
    """No test cuts the power, and waiting for the disk would slow every commit."""
    connection.cursor().execute("PRAGMA synchronous=OFF")


@pytest.fixture
async def database(store_url):
    store = Database(store_url, Clock())
    if store.is_sqlite:
        event.listen(store.engine.sync_engine, "connect", skip_syncing)
    yield store
    await store.close()


@pytest.fixture
def faults():
    """Unexpected errors are caught and logged. A test that provokes one clears this list."""
    logged = []
    handler = logging.Handler()
    handler.emit = lambda record: logged.append(record.getMessage())
    logger = logging.getLogger("bot.errors")
    logger.addHandler(handler)
    yield logged
    logger.removeHandler(handler)
    assert not logged
