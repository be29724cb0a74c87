"""Models that cannot be used just now."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from bot.entities import Failure
from bot.store.columns import Row


class OutageRow(Row):
    """One model's trouble, from the first failure until it answers again."""

    __tablename__ = "outages"

    platform: Mapped[str] = mapped_column(primary_key=True)
    """The terminal is a process of its own, and may have another key."""
    model: Mapped[str] = mapped_column(primary_key=True)
    cause: Mapped[Failure]
    notice_key: Mapped[str]
    """Each teacher is told once under this. Models that fail together share it."""
    failed_at: Mapped[datetime]
    """When the model last failed."""
