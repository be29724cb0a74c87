"""A class's roster as its teacher uploaded it, and who has claimed each row."""

from datetime import datetime

from sqlalchemy import Select, UniqueConstraint, delete, select
from sqlalchemy.orm import Mapped, mapped_column

from bot.chat.events import Workspace
from bot.store.classes import ClassRow
from bot.store.columns import Row, child_of
from bot.store.database import Transaction

_EXPORTED = ("name", "number", "email", "login", "canvas_id", "section", "claimed_as")


class RosterRow(Row):
    """One student as the school knows them. What the file did not say is empty."""

    __tablename__ = "roster"
    __table_args__ = (UniqueConstraint("class_id", "student_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    class_id: Mapped[str] = child_of("classes")
    name: Mapped[str]
    number: Mapped[str]
    email: Mapped[str]
    login: Mapped[str]
    canvas_id: Mapped[str]
    section: Mapped[str]
    student_id: Mapped[str | None]
    """The platform's id of whoever claimed the row."""
    claimed_as: Mapped[str | None]
    """Their name in the chat at the time."""
    claimed_at: Mapped[datetime | None]


class ClaimTriesRow(Row):
    """How many tries at a claim someone has used. Erasure gives none back."""

    __tablename__ = "claim_tries"

    class_id: Mapped[str] = child_of("classes", primary_key=True)
    student_id: Mapped[str] = mapped_column(primary_key=True)
    used: Mapped[int]


async def roster_of(tx: Transaction, class_id: str) -> list[RosterRow]:
    """Return a class's roster, in the order of its file."""
    query = select(RosterRow).filter_by(class_id=class_id)
    return list(await tx.scalars(query.order_by(RosterRow.id)))


async def roster_names(tx: Transaction, class_id: str) -> dict[str, str]:
    """Return the roster's name for each student whose claim is confirmed, by platform id."""
    query = select(RosterRow.student_id, RosterRow.name).filter_by(class_id=class_id)
    return {student: name for student, name in await tx.execute(query) if student and name}


async def roster_data_of(
    tx: Transaction, workspace: Workspace, student_id: str
) -> list[dict[str, str]]:
    """Return the rows that a student has claimed in a workspace, ready for JSON."""
    query = select(RosterRow, ClassRow.name).join(ClassRow).order_by(ClassRow.name)
    return [
        {
            "class": class_name,
            **{column: getattr(row, column) for column in _EXPORTED},
            "claimed_at": row.claimed_at.isoformat() if row.claimed_at else "",
        }
        for row, class_name in await tx.execute(
            query.where(RosterRow.id.in_(_claimed(workspace, student_id)))
        )
    ]


async def erase_roster_data(tx: Transaction, workspace: Workspace, student_id: str) -> None:
    """Delete a student's claims in a workspace, with the rows that they claimed."""
    await tx.execute(delete(RosterRow).where(RosterRow.id.in_(_claimed(workspace, student_id))))


def _claimed(workspace: Workspace, student_id: str) -> Select[int]:
    # A direct message on Discord has no server, and reaches the student's data in all of them.
    column, key = ClassRow.workspace, workspace.key
    in_reach = column == key if workspace.id else column.startswith(key)
    return select(RosterRow.id).filter_by(student_id=student_id).join(ClassRow).where(in_reach)
