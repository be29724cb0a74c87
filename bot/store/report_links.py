"""Students' links to their own reports. Only a token's hash is kept."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Row, child_of


class ReportLinkRow(Row):
    """One link. It is erased with its session."""

    __tablename__ = "report_links"

    token_hash: Mapped[str] = mapped_column(primary_key=True)
    session_id: Mapped[str] = child_of("sessions", index=True)
    released_at: Mapped[datetime]
    """The release that it belongs to. Once that is taken back, a later one does not revive it."""
    language: Mapped[str]
    expires_at: Mapped[datetime] = mapped_column(index=True)
