"""Finding out from an LMS who has come. A login's state and nonce are spent once."""

import secrets
from datetime import timedelta
from typing import NamedTuple

from pydantic import BaseModel, Field
from sqlalchemy import delete, select, update

from bot.classroom.console.sign_in import hash_token
from bot.library.words import excerpt
from bot.lti.addresses import Registration
from bot.lti.errors import LaunchError, LmsError
from bot.lti.launch import authorisation_url, fetch_keys, verify_launch
from bot.lti.messages import Launch
from bot.lti.names import Tool
from bot.store.database import Database
from bot.store.lms import LmsRow, LoginRow

LOGIN_LIFETIME = timedelta(minutes=10)
_KEYS_KEPT = timedelta(hours=1)
_KEYS_KEPT_IN_AN_OUTAGE = timedelta(days=1)


class LoginRequest(BaseModel, frozen=True, str_strip_whitespace=False):
    """What an LMS begins a launch with. Anybody could send it."""

    iss: str = ""
    client_id: str = ""
    login_hint: str = Field("", max_length=4_000)
    lti_message_hint: str | None = Field(None, max_length=4_000)


class Login(NamedTuple):
    """Where to send the browser, and what it must keep until it is back."""

    url: str
    state: str
    proof: str
    origins: tuple[str, ...]


async def begin_login(database: Database, tool: Tool, asked: LoginRequest) -> Login:
    """Begin a launch with the LMS that a request names."""
    if not (asked.iss and asked.login_hint):
        raise LaunchError("incomplete")
    query = select(LmsRow).filter_by(issuer=asked.iss)
    if asked.client_id:
        query = query.filter_by(client_id=asked.client_id)
    async with database.read() as tx:
        fitting = (await tx.scalars(query.limit(2))).all()
    if len(fitting) != 1:
        named = {"issuer": excerpt(asked.iss), "client_id": excerpt(asked.client_id) or "—"}
        raise LaunchError("ambiguous" if fitting else "unregistered", **named)
    [row], (state, nonce, proof) = fitting, (secrets.token_hex(20) for _ in range(3))
    async with database.write() as tx:
        secret = {"state_hash": hash_token(state), "nonce": nonce, "proof_hash": hash_token(proof)}
        tx.add(LoginRow(lms_id=row.id, expires_at=tx.now + LOGIN_LIFETIME, **secret))
    hints = asked.model_dump(include={"login_hint", "lti_message_hint"}, exclude_none=True)
    url = authorisation_url(row.copy_as(Registration), tool, hints, state, nonce)
    return Login(url, state, proof, row.origins)


async def finish_login(
    database: Database, state: str, proof: str, token: str
) -> tuple[LmsRow, Launch]:
    """Spend a login, and return the launch that its LMS has signed."""
    spent = delete(LoginRow).filter_by(state_hash=hash_token(state)).returning(LoginRow)
    async with database.write() as tx:
        login = await tx.scalar(spent)
        row = await tx.get(LmsRow, login.lms_id) if login else None
    if login is None or row is None or login.expires_at <= tx.now:
        raise LaunchError("state")
    if login.proof_hash != hash_token(proof):
        raise LaunchError("browser")
    lms = row.copy_as(Registration)
    age = tx.now - row.keys_read_at if row.keys_read_at else timedelta.max
    if row.keys and age < _KEYS_KEPT:
        try:
            return row, verify_launch(token, lms, row.keys, login.nonce)
        except LaunchError as error:
            # The LMS may have changed its keys since.
            if error.reason not in ("key", "signature"):
                raise
    try:
        keys = await fetch_keys(lms)
    except LmsError:
        if row.keys and age < _KEYS_KEPT_IN_AN_OUTAGE:
            return row, verify_launch(token, lms, row.keys, login.nonce)
        raise LaunchError("no_keys") from None
    async with database.write() as tx:
        await tx.execute(update(LmsRow).filter_by(id=row.id).values(keys=keys, keys_read_at=tx.now))
    return row, verify_launch(token, lms, keys, login.nonce)


async def is_under_way(database: Database, state: str) -> bool:
    """Tell whether a login is still to be spent."""
    async with database.read() as tx:
        login = await tx.get(LoginRow, hash_token(state))
    return login is not None and login.expires_at > tx.now
