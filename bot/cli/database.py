"""``saywell migrate`` and ``saywell move``: looking after the database."""

import asyncio

import typer


def migrate() -> None:
    """Create or upgrade the database's tables, as a deploy's release phase does."""
    typer.echo(asyncio.run(_migrate()))


def move() -> None:
    """Copy the SQLite installation in SAYWELL_HOME to the empty database at DATABASE_URL."""
    typer.echo(asyncio.run(_move()))


async def _migrate() -> str:
    from bot.cli.application import open_database
    from bot.cli.settings import Settings
    from bot.i18n import Translator

    async with open_database(Settings()):
        return Translator()("database.up_to_date")


async def _move() -> str:
    from bot.cli.application import open_database, sqlite_file
    from bot.cli.settings import Settings
    from bot.errors import RefusalError
    from bot.i18n import Translator
    from bot.jobs.process import run_alone
    from bot.store.move import copy_store

    t, settings = Translator(), Settings()
    home, file = settings.saywell_home, sqlite_file(settings)
    if not settings.database_url:
        raise RefusalError("move.no_target")
    if not file.is_file():
        raise RefusalError("move.no_source", file=file)
    before = settings.model_copy(update={"database_url": None, "saywell_disk_is_kept": True})
    # A process that is still running would go on writing to the old file.
    with run_alone(home, "serve"), run_alone(home, "chat"):
        async with open_database(before) as source, open_database(settings) as target:
            counts = await copy_store(source, target)
    return t("move.done", sessions=counts["sessions"], rows=sum(counts.values()), file=file)
