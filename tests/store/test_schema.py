import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from bot.errors import RefusalError
from bot.store.schema import metadata, migrate


async def test_the_migrations_build_exactly_the_tables_in_the_code(database):
    def is_our_table(_, name, kind, *__):
        is_view = name == "jobs" and not database.is_sqlite
        return kind != "table" or not (is_view or name.startswith("procrastinate_"))

    def compare(connection):
        context = MigrationContext.configure(connection, opts={"include_object": is_our_table})
        return compare_metadata(context, metadata)

    async with database.engine.connect() as connection:
        differences = await connection.run_sync(compare)
    assert differences == []


async def test_a_database_from_a_newer_release_is_left_alone(database):
    async with database.write() as tx:
        await tx.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(RefusalError, match="from_newer_release"):
        await migrate(database)
