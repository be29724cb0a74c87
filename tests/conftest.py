"""Fixtures for every suite: a fresh store, and a guard against faults that only reach the log."""

import asyncio
import gc
import logging
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event
from sqlalchemy.util import LRUCache

from bot.store.address import postgres_url, sqlite_url
from bot.store.database import Database
from bot.store.schema import migrate
from tests.fakes.application import Clock
from tests.fakes.postgres import scratch_database


def pytest_configure():
    # At its default pace, the garbage collector takes a tenth of the suite's time.
    gc.set_threshold(50_000, 10, 10)


def pytest_collection_finish():
    # What has been imported lives to the end, so the collector need not look at it again.
    gc.freeze()


def migrated(url):
    """Migrate a database, and return it closed."""

    async def create():
        database = Database(url)
        await migrate(database)
        await database.close()
        return database

    # In a thread, because a test's event loop may be running in this one.
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, create()).result()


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


@pytest.fixture(scope="session")
def share_compiled_sql(tmp_path_factory):
    """Spare each test's SQLite engine from compiling the same statements again."""
    # SQLAlchemy files a compiled statement under its dialect object, so that is shared too.
    dialect = migrated(sqlite_url(tmp_path_factory.mktemp("dialect") / "db")).engine.dialect
    compiled = LRUCache(2_000)

    def share(engine):
        engine.dialect = dialect
        engine.update_execution_options(compiled_cache=compiled)

    return share


@pytest.fixture
async def database(store_url, share_compiled_sql):
    store = Database(store_url, Clock())
    if store.is_sqlite:
        share_compiled_sql(store.engine.sync_engine)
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
