"""Attempts that were drawn for a second marker, and the levels that they gave."""

from datetime import datetime

from sqlalchemy import select, update
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.columns import Json, Row, child_of, new_id
from bot.store.database import Database
from bot.store.sessions import SessionRow


class SecondMarkRow(Row):
    """One attempt of a sample. It is no decision, and so changes no grade."""

    __tablename__ = "second_marks"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    """Stands in for the session's id, which would lead its marker to the grade."""
    session_id: Mapped[str] = child_of("sessions", unique=True)
    marker_id: Mapped[str]
    marker_name: Mapped[str]
    marked_at: Mapped[datetime | None]
    rubric: Mapped[str | None]
    """The pin of the version that it was marked by or, with no mark, that its marker opened."""
    levels: Mapped[dict[str, float] | None] = mapped_column(Json(dict[str, float]))
    """By criterion, less those that the marker could not judge."""
    note: Mapped[str] = mapped_column(default="")


async def note_opened(database: Database, session: SessionRow, teacher: str) -> None:
    """Take an attempt out of a teacher's sample, since they can no longer mark it blind."""
    theirs = {"session_id": session.id, "marker_id": teacher, "rubric": None}
    async with database.read() as tx:
        is_drawn = await tx.scalar(select(SecondMarkRow.id).filter_by(**theirs))
    if is_drawn:
        async with database.write() as tx:
            await tx.execute(
                update(SecondMarkRow).filter_by(**theirs).values(rubric=session.rubric)
            )
