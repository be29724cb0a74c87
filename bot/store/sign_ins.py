"""Links into the web console, and the sign-ins that they become. Only a token's hash is kept."""

from datetime import datetime
from typing import Literal

from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Row, child_of

TokenKind = Literal["link", "browser", "probe"]


class SignInRow(Row):
    """Who holds a token. It grants nothing: their rights are looked up at each request."""

    __tablename__ = "sign_ins"

    token_hash: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[TokenKind]
    workspace: Mapped[str]
    user_id: Mapped[str]
    language: Mapped[str]
    class_id: Mapped[str | None] = child_of("classes")
    """The class through which the platform is asked about them. The terminal needs none."""
    member_id: Mapped[str | None] = child_of("lms_members")
    """Who they are in the course that launched them. They then reach that class and no other."""
    expires_at: Mapped[datetime]
