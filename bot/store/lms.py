"""The LMSs that are registered, the keys that they check us by, and logins under way."""

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Json, Row, child_of, new_id


class LmsRow(Row):
    """One registration. All that comes from an LMS hangs from it."""

    __tablename__ = "lms"
    __table_args__ = (UniqueConstraint("issuer", "client_id"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    product: Mapped[Literal["canvas", "moodle", "other"]]
    issuer: Mapped[str]
    client_id: Mapped[str]
    auth_url: Mapped[str]
    token_url: Mapped[str]
    keys_url: Mapped[str]
    token_audience: Mapped[str]
    origins: Mapped[tuple[str, ...]] = mapped_column(Json(tuple[str, ...]))
    """The first is the one that the operator named it by."""
    deployments: Mapped[tuple[str, ...]] = mapped_column(Json(tuple[str, ...]))
    keys: Mapped[dict[str, Any] | None] = mapped_column(Json(dict[str, Any]))
    """Its public keys, as last fetched."""
    keys_read_at: Mapped[datetime | None]
    created_at: Mapped[datetime]


class SigningKeyRow(Row):
    """One of the installation's private keys."""

    __tablename__ = "lms_keys"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    """They count from 1, so that two processes cannot both make the first."""
    jwk: Mapped[dict[str, Any]] = mapped_column(Json(dict[str, Any]))
    signs_from: Mapped[datetime]
    expires_at: Mapped[datetime | None]


class InvitationRow(Row):
    """An operator's leave for one LMS to register itself. Only its code's hash is kept."""

    __tablename__ = "lms_invitations"

    code_hash: Mapped[str] = mapped_column(primary_key=True)
    origins: Mapped[tuple[str, ...]] = mapped_column(Json(tuple[str, ...]))
    expires_at: Mapped[datetime]


class LoginRow(Row):
    """A launch that has begun. Deleting it spends its state and its nonce."""

    __tablename__ = "lms_logins"

    state_hash: Mapped[str] = mapped_column(primary_key=True)
    lms_id: Mapped[str] = child_of("lms")
    nonce: Mapped[str]
    proof_hash: Mapped[str]
    """Of a secret that only the browser which began it holds."""
    expires_at: Mapped[datetime]
