"""What teachers have added to a class: each entry, and every version of it."""

from datetime import datetime
from typing import Literal

from sqlalchemy import UniqueConstraint, select
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Row, child_of, new_id
from bot.store.database import Transaction

EntryKind = Literal["scenario", "rubric", "persona"]


class EntryRow(Row):
    """A class's own scenario, rubric or persona."""

    __tablename__ = "entries"
    __table_args__ = (UniqueConstraint("class_id", "kind", "content_id"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    class_id: Mapped[str] = child_of("classes")
    kind: Mapped[EntryKind]
    content_id: Mapped[str]
    """Case-folded, as ids are compared."""
    title: Mapped[str]
    latest: Mapped[int]
    published: Mapped[int | None]
    """The version that students get. Without one, they see nothing of the entry."""
    changed_at: Mapped[datetime]


class VersionRow(Row):
    """The pins of one version. A scenario has all three, so no other edit can reach into it."""

    __tablename__ = "versions"

    entry_id: Mapped[str] = child_of("entries", primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    scenario: Mapped[str | None]
    persona: Mapped[str | None]
    rubric: Mapped[str | None]
    at: Mapped[datetime]


async def entry_named(
    tx: Transaction, class_id: str | None, kind: EntryKind, content_id: str
) -> EntryRow | None:
    """Return the entry that holds this id."""
    name = {"class_id": class_id, "kind": kind, "content_id": content_id.casefold()}
    return await tx.scalar(select(EntryRow).filter_by(**name))
