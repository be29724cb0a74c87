"""Telling this installation's console from any other: only it knows a token in this database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from sqlalchemy import delete

from bot.classroom.console.sign_in import hash_token, issue_token
from bot.store.database import Database
from bot.store.sign_ins import SignInRow

_LIFETIME = timedelta(minutes=1)


@asynccontextmanager
async def stored_probe(database: Database) -> AsyncIterator[str]:
    """Keep a token that belongs to nobody, and signs nobody in, until the block ends."""
    nobody = SignInRow(workspace="", user_id="", language="")
    async with database.write() as tx:
        token = issue_token(tx, nobody, "probe", _LIFETIME)
    try:
        yield token
    finally:
        async with database.write() as tx:
            await tx.execute(delete(SignInRow).filter_by(token_hash=hash_token(token)))


async def knows_probe(database: Database, token: str) -> bool:
    """Tell whether a token is a probe of this database's."""
    async with database.read() as tx:
        row = await tx.get(SignInRow, hash_token(token))
    return row is not None and row.kind == "probe"
