"""Registering an LMS, by the operator's hand or by their one-time code."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import timedelta

from sqlalchemy import delete, func, select

from bot.classroom.console.sign_in import hash_token
from bot.classroom.gradebook.course_roster import fill_roster
from bot.errors import RefusalError
from bot.lti.addresses import Registration, read_origins
from bot.lti.names import Tool
from bot.lti.registration import register
from bot.store.classes import ClassRow
from bot.store.columns import new_id
from bot.store.courses import CourseRow
from bot.store.database import Database, Transaction
from bot.store.lms import InvitationRow, LmsRow

INVITATION_LIFETIME = timedelta(days=3)


@dataclass(frozen=True)
class Registered:
    """An LMS, as its operator sees it."""

    id: str
    lms: Registration
    courses: int
    """Those that are connected to a class."""


async def invite(database: Database, addresses: Sequence[str]) -> str:
    """Return a code with which the LMS at these addresses can register once."""
    code, origins = secrets.token_urlsafe(24), read_origins(addresses)
    async with database.write() as tx:
        expires_at = tx.now + INVITATION_LIFETIME
        tx.add(InvitationRow(code_hash=hash_token(code), origins=origins, expires_at=expires_at))
    return code


async def invited_origins(database: Database, code: str) -> tuple[str, ...]:
    """Return whom a code was made for, and spend nothing."""
    async with database.read() as tx:
        row = await tx.get(InvitationRow, hash_token(code))
    if row is None or row.expires_at <= tx.now:
        raise RefusalError("lms.register.spent")
    return row.origins


async def accept_invitation(
    database: Database, tool: Tool, code: str, configuration_url: str, token: str
) -> None:
    """Register with the LMS that was invited. Only success spends the code."""
    lms = await register(tool, await invited_origins(database, code), configuration_url, token)
    spent = delete(InvitationRow).filter_by(code_hash=hash_token(code))
    async with database.write() as tx:
        if await tx.scalar(spent.returning(InvitationRow.code_hash)) is None:
            raise RefusalError("lms.register.spent")
        await _store(tx, lms)


async def add_lms(database: Database, lms: Registration) -> str:
    """Register an LMS by hand, and return its id."""
    async with database.write() as tx:
        return await _store(tx, lms)


async def allow(
    database: Database, lms_id: str, addresses: Sequence[str], deployments: Sequence[str]
) -> None:
    """Give a registered LMS further addresses and deployments."""
    async with database.write() as tx:
        row = await _named(tx, lms_id)
        row.origins = tuple(dict.fromkeys((*row.origins, *read_origins(addresses))))
        row.deployments = tuple(dict.fromkeys((*row.deployments, *deployments)))


async def remove_lms(database: Database, lms_id: str) -> None:
    """Forget an LMS, with its courses and its people's links. Classes and their marks stay."""
    async with database.write() as tx:
        row = await _named(tx, lms_id)
        classes = (
            await tx.scalars(select(ClassRow).join(CourseRow).filter_by(lms_id=row.id))
        ).all()
        await tx.delete(row)
        await tx.flush()
        for each in classes:
            await fill_roster(tx, each)


async def registered(database: Database) -> list[Registered]:
    """List the LMSs, oldest first."""
    query = select(LmsRow, func.count(CourseRow.class_id)).outerjoin(CourseRow).group_by(LmsRow.id)
    async with database.read() as tx:
        rows = await tx.execute(query.order_by(LmsRow.created_at))
    return [Registered(row.id, row.copy_as(Registration), courses) for row, courses in rows]


async def one_registered(database: Database, lms_id: str) -> Registered:
    """Return the LMS with this id."""
    async with database.read() as tx:
        row = await _named(tx, lms_id)
    return next(each for each in await registered(database) if each.id == row.id)


async def _store(tx: Transaction, lms: Registration) -> str:
    # Never in another's place: its courses would pass to whoever claimed its issuer.
    if not await tx.add_once(LmsRow, id=(lms_id := new_id()), created_at=tx.now, **asdict(lms)):
        raise RefusalError("lms.register.already", client_id=lms.client_id)
    return lms_id


async def _named(tx: Transaction, lms_id: str) -> LmsRow:
    if row := await tx.get(LmsRow, lms_id.strip().lower(), with_for_update={"key_share": True}):
        return row
    raise RefusalError("lms.cli.unknown", id=lms_id)
