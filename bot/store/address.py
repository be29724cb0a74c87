"""Where a database is. No message here repeats an address, which holds a password."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.dialects import registry
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.errors import RefusalError

_DEFAULTS = {"connect_timeout": "10", "application_name": "saywell"}
_CAUSES = {
    "password": "password",
    "pg_hba.conf": "not_allowed",
    "permission denied": "not_allowed",
    "does not exist": "unknown",
    "too many": "full",
    "slots are reserved": "full",
    "invalid": "option",
}


def sqlite_url(file: Path) -> URL:
    """Return the address of a SQLite file."""
    registry.register("sqlite.saywell", "bot.store.sqlite", "Dialect")
    return URL.create("sqlite+saywell", database=str(file))


def postgres_url(setting: str) -> URL:
    """Read ``DATABASE_URL``, in any of the spellings that hosts give it."""
    try:
        url = make_url(setting.strip())
    except (ArgumentError, ValueError):
        raise RefusalError("database.bad_url") from None
    # A bare @ in the password leaves the rest of the password in the host.
    if url.get_backend_name().lower() not in ("postgres", "postgresql") or "@" in (url.host or ""):
        raise RefusalError("database.bad_url")
    return url.set(drivername="postgresql+psycopg", query={**_DEFAULTS, **url.query})


def why_unusable(url: URL, error: DBAPIError) -> RefusalError:
    """Name the reason that a database could not be opened."""
    if url.get_backend_name() == "sqlite":
        return RefusalError("database.bad_file", file=url.database, cause=error.orig)
    message = str(error.orig).lower()
    cause = next((cause for sign, cause in _CAUSES.items() if sign in message), "unreachable")
    return RefusalError(f"database.refused.{cause}")
