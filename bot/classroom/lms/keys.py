"""The installation's keys: made on first use, and replaced without a gap."""

import asyncio
from datetime import datetime, timedelta

from sqlalchemy import delete, func, or_, select, update

from bot.lti.keys import Jwk, new_key, public_set
from bot.store.database import Database
from bot.store.lms import SigningKeyRow

NOTICE = timedelta(hours=1)
"""A new key is published for this long before it signs, since an LMS keeps a copy of the set."""


async def signing_key(database: Database) -> Jwk:
    """Return the key that signs now."""
    keys, now = await _keys(database), database.clock()
    return next((each for each in reversed(keys) if each.signs_from <= now), keys[0]).jwk


async def public_keys(database: Database) -> Jwk:
    """Return the key set that is published."""
    return await asyncio.to_thread(public_set, [each.jwk for each in await _keys(database)])


async def rotate_keys(database: Database, *, at_once: bool) -> datetime:
    """Make a new key, and return when it begins to sign. At once, the old ones are withdrawn."""
    jwk = await asyncio.to_thread(new_key)
    async with database.write() as tx:
        last = await tx.scalar(select(func.max(SigningKeyRow.id))) or 0
        signs_from = tx.now if at_once or not last else tx.now + NOTICE
        lasting = update(SigningKeyRow).filter_by(expires_at=None)
        await tx.execute(
            delete(SigningKeyRow) if at_once else lasting.values(expires_at=signs_from + NOTICE)
        )
        tx.add(SigningKeyRow(id=last + 1, jwk=jwk, signs_from=signs_from))
    return signs_from


async def _keys(database: Database) -> list[SigningKeyRow]:
    async with database.read() as tx:
        is_live = or_(SigningKeyRow.expires_at.is_(None), SigningKeyRow.expires_at > tx.now)
        query = select(SigningKeyRow).where(is_live).order_by(SigningKeyRow.id)
        if keys := list(await tx.scalars(query)):
            return keys
    jwk = await asyncio.to_thread(new_key)
    async with database.write() as tx:
        await tx.add_once(SigningKeyRow, id=1, jwk=jwk, signs_from=tx.now)
    return await _keys(database)
