"""Getting back to an upload that waits for its teacher's next answer."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import update

from bot.classroom import access
from bot.classroom.access import Caller
from bot.errors import RefusalError
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.uploads import LIFETIME, UploadRow, take_upload


async def own_upload(
    caller: Caller, upload_id: str, class_id: str | None = None
) -> tuple[UploadRow, ClassRow]:
    """Return an upload to the person who sent it, for as long as they teach its class."""
    async with caller.database.read() as tx:
        upload = await tx.get(UploadRow, upload_id)
    if (
        upload is None
        or upload.user_id != caller.actor.id
        or not caller.workspace.reaches(upload.workspace)
        or upload.at < tx.now - LIFETIME
    ):
        raise RefusalError("add.gone")
    return upload, await access.taught_class(caller, upload.class_id or class_id)


async def remember(caller: Caller, upload: UploadRow, **answers: str) -> None:
    """Keep answers with their upload: a control has no room to carry them all."""
    async with caller.database.write() as tx:
        await tx.execute(update(UploadRow).filter_by(id=upload.id).values(answers))
    for name, answer in answers.items():
        setattr(upload, name, answer)


@asynccontextmanager
async def using_up(caller: Caller, upload: UploadRow) -> AsyncIterator[Transaction]:
    """Open the transaction in which an upload is used, and deleted."""
    async with caller.database.write() as tx:
        if not await take_upload(tx, upload.id):
            raise RefusalError("add.gone")
        yield tx


@asynccontextmanager
async def dropped_if_refused(caller: Caller, upload: UploadRow) -> AsyncIterator[None]:
    """Delete an upload that turns out to be unreadable, since nothing leads back to it."""
    try:
        yield
    except RefusalError:
        async with caller.database.write() as tx:
            await take_upload(tx, upload.id)
        raise
