"""Every table, and bringing a database up to date with them."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.errors import RefusalError
from bot.store import (  # noqa: F401 (each adds its tables to the metadata)
    assignments,
    calibrations,
    classes,
    clips,
    coaching,
    comments,
    courses,
    evidence,
    grades,
    jobs,
    lms,
    marks,
    material,
    measures,
    messages,
    outages,
    outbox,
    people,
    pins,
    replies,
    report_links,
    review,
    rooms,
    rosters,
    scrubbing,
    second_marks,
    sessions,
    sign_ins,
    unchecked,
    uploads,
)
from bot.store.columns import Row
from bot.store.database import Database

metadata = Row.metadata

_MIGRATION_LOCK = 0x5A19E11


async def migrate(database: Database) -> None:
    """Apply the migrations that are missing, all or none. Processes may race to call it."""
    async with database.engine.connect() as connection:
        try:
            if database.is_sqlite:
                # Altering a table drops and refills it, which would cascade to its children.
                await connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            await connection.run_sync(_upgrade)
            await connection.commit()
        finally:
            # With its foreign keys off, this connection must not return to the pool.
            await connection.invalidate()


def alembic_config(connection: Connection) -> Config:
    """Point Alembic at our migrations and at an open connection."""
    config = Config(attributes={"connection": connection, "metadata": metadata})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def _upgrade(connection: Connection) -> None:
    config = alembic_config(connection)
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    if current == known[0]:
        return
    if current is not None and current not in known:
        raise RefusalError("store.from_newer_release")
    command.upgrade(config, "head")
    is_sqlite = connection.dialect.name == "sqlite"
    if is_sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise RefusalError("store.broken_references")
