"""Building the application from the operator's settings."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from bot.cli.settings import Settings
from bot.errors import RefusalError
from bot.practice.distress.local import prepare_check
from bot.services import Models, Services
from bot.speech.service import open_speech
from bot.store.address import postgres_url, sqlite_url, why_unusable
from bot.store.database import Database
from bot.store.schema import migrate
from grading.backends import close_models, open_model, resolve_model

# Each of these is set by a host that gives every deploy a fresh disk.
_WIPING_HOSTS = ("DYNO", "K_SERVICE", "RENDER", "RAILWAY_ENVIRONMENT_ID", "FLY_APP_NAME")


def sqlite_file(settings: Settings) -> Path:
    """Return where the store is kept when there is no ``DATABASE_URL``."""
    return settings.saywell_home / "saywell.sqlite"


def database_url(settings: Settings) -> URL:
    """Return the store's address, refusing a file that the next deploy would destroy."""
    if settings.database_url:
        return postgres_url(settings.database_url.get_secret_value())
    sign = next((name for name in _WIPING_HOSTS if os.environ.get(name)), None)
    if sign and not settings.saywell_disk_is_kept:
        raise RefusalError("database.wiped_disk", sign=sign)
    return sqlite_url(sqlite_file(settings))


@asynccontextmanager
async def open_database(settings: Settings) -> AsyncIterator[Database]:
    """Open the store, creating or upgrading it as needed."""
    url = database_url(settings)
    settings.saywell_home.mkdir(mode=0o700, parents=True, exist_ok=True)
    database = Database(url)
    try:
        try:
            await migrate(database)
        except DBAPIError as error:
            raise why_unusable(url, error) from None
        yield database
    finally:
        await database.close()


@asynccontextmanager
async def open_services(
    settings: Settings, *, public_url: str | None = None, is_lazy: bool = False
) -> AsyncIterator[Services]:
    """Open the store and pin the models. If lazy, load no embedded one until it is needed."""
    async with open_database(settings) as database, open_speech(settings.speech) as speech:
        try:
            yield Services(
                database,
                await _models(settings, is_lazy=is_lazy),
                settings.saywell_home,
                named_teachers=frozenset(settings.saywell_teachers.replace(",", " ").split()),
                noise_reruns=settings.saywell_noise_reruns,
                public_url=public_url,
                speech=speech,
            )
        finally:
            await close_models()


async def _models(settings: Settings, *, is_lazy: bool) -> Models:
    grading = await resolve_model(settings.saywell_model)
    persona = await resolve_model(settings.saywell_persona_model or grading)
    models = Models(grading, persona, open_model)
    if is_lazy:
        return models
    for pin in {grading, persona}:
        if pin.startswith("local:"):
            from grading.backends.local import prepare

            # Now, with a progress bar, and not while a student waits for the first reply.
            await prepare(pin)
    if persona.startswith("local:"):
        await prepare_check(models)
    return models
