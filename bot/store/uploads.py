"""Files and descriptions that wait to be used. They hold people's words, so they go in a day."""

from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, LargeBinary, delete, select
from sqlalchemy.orm import Mapped, mapped_column

from bot.chat.events import Workspace, storable
from bot.store.columns import Row, child_of, new_id
from bot.store.database import Transaction
from bot.store.replies import ReplyRow

LIFETIME = timedelta(days=1)

_MOST_WAITING = 5


class _Waiting:
    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    workspace: Mapped[str]
    user_id: Mapped[str]
    at: Mapped[datetime]


class UploadRow(_Waiting, Row):
    """A teacher's file, with their answers about it so far."""

    __tablename__ = "uploads"

    name: Mapped[str]
    data: Mapped[bytes] = mapped_column(LargeBinary)
    class_id: Mapped[str | None] = child_of("classes")
    student: Mapped[str | None]
    """The speaker to grade."""


class DescriptionRow(_Waiting, Row):
    """A situation that a teacher wants drafted."""

    __tablename__ = "descriptions"

    class_id: Mapped[str] = child_of("classes")
    text: Mapped[str]
    rubric: Mapped[str | None]
    """The pin of the rubric that the teacher chose."""
    model: Mapped[str]
    language: Mapped[str]
    """Of what the teacher is told. The draft is in the class's."""
    failed: Mapped[bool] = mapped_column(default=False)


async def keep_upload(
    tx: Transaction, workspace: Workspace, user: str, name: str, data: bytes
) -> UploadRow:
    """Hold a file, in place of its sender's oldest if several are waiting."""
    await expire_uploads(tx)
    owner = {"workspace": workspace.key, "user_id": user}
    newest = select(UploadRow.id).filter_by(**owner).order_by(UploadRow.at.desc())
    await tx.execute(delete(UploadRow).where(UploadRow.id.in_(newest.offset(_MOST_WAITING - 1))))
    upload = UploadRow(id=new_id(), name=storable(name), data=data, at=tx.now, **owner)
    tx.add(upload)
    return upload


async def take_upload(tx: Transaction, upload_id: str) -> bool:
    """Delete an upload, and tell whether it was still there: it can be used only once."""
    statement = delete(UploadRow).filter_by(id=upload_id).returning(UploadRow.id)
    return await tx.scalar(statement) is not None


async def expire_uploads(tx: Transaction) -> None:
    """Delete the files and descriptions that have waited for a day."""
    await _delete(tx, lambda table: table.at < tx.now - LIFETIME)


async def erase_uploads(tx: Transaction, workspace: Workspace, user: str) -> None:
    """Delete a person's waiting files and descriptions."""
    await _delete(tx, lambda table: (table.workspace == workspace.key) & (table.user_id == user))


async def waiting_uploads(tx: Transaction, workspace: Workspace, user: str) -> dict[str, list[str]]:
    """Return the names of a person's waiting files, and their descriptions."""
    owner = {"workspace": workspace.key, "user_id": user}
    return {
        "files": list(await tx.scalars(select(UploadRow.name).filter_by(**owner))),
        "descriptions": list(await tx.scalars(select(DescriptionRow.text).filter_by(**owner))),
    }


async def _delete(tx: Transaction, which: Callable[[type[_Waiting]], ColumnElement[bool]]) -> None:
    descriptions = select(DescriptionRow.id).where(which(DescriptionRow))
    await tx.execute(delete(ReplyRow).where(ReplyRow.scope.in_(descriptions)))
    for table in (UploadRow, DescriptionRow):
        await tx.execute(delete(table).where(which(table)))
