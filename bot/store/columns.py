"""Column types that behave alike on SQLite and PostgreSQL, and the base of every table."""

import re
import secrets
from dataclasses import fields
from datetime import UTC, datetime
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, DateTime, Dialect, ForeignKey, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, Mapped, MappedColumn, mapped_column

from bot.chat.events import Workspace

# No vowels, so no words; no l or 1, so an id can be read aloud and typed.
_ID_ALPHABET = "23456789bcdfghjkmnpqrstvwxz"
_ID_LENGTH = 10

_Frozen = TypeVar("_Frozen")


def new_id() -> str:
    """Make a short id that cannot be guessed from its neighbours."""
    return "".join(secrets.choice(_ID_ALPHABET) for _ in range(_ID_LENGTH))


def ids_in(text: str) -> set[str]:
    """Return the words of a text that could be ids."""
    return set(re.findall(f"(?<![a-z0-9])[{_ID_ALPHABET}]{{{_ID_LENGTH}}}(?![a-z0-9])", text))


def child_of(table: str, **options: Any) -> MappedColumn[Any]:
    """Declare the id of a row in another table, with which this one is deleted."""
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite would return it without a zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC)


class Json(TypeDecorator[Any]):
    """A typed value as JSON text. ``jsonb`` would reorder keys, and a record must not change."""

    impl = Text
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape
        self._adapter = TypeAdapter(shape)

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        return None if value is None else self._adapter.dump_json(value).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return None if value is None else self._adapter.validate_json(value)


class Row(DeclarativeBase):
    """A row of one of Saywell's tables."""

    type_annotation_map = {str: Text, Literal: Text, datetime: Moment}
    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )

    def copy_as(self, kind: type[_Frozen]) -> _Frozen:
        """Fill a dataclass from the attributes of the same names."""
        return kind(*(getattr(self, each.name) for each in fields(kind)))  # type: ignore[arg-type]


def in_reach(column: Mapped[str], workspace: Workspace) -> ColumnElement[bool]:
    """Return ``Workspace.reaches`` as a condition: a Discord DM reaches every server."""
    return column == workspace.key if workspace.id else column.startswith(workspace.key)
