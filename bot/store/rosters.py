"""A class's roster as its teacher uploaded it, and who has claimed each row."""

from datetime import datetime

from sqlalchemy import Select, UniqueConstraint, delete, false, select
from sqlalchemy.orm import Mapped, mapped_column

from bot.chat.events import Workspace
from bot.store.classes import ClassRow
from bot.store.columns import Row, child_of, in_reach, new_id
from bot.store.database import Transaction

_EXPORTED = ("name", "number", "email", "login", "canvas_id", "section")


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
    group_name: Mapped[str] = mapped_column(default="", server_default="")
    """A group that a teacher chose, in the section's place, while nobody held the row."""
    student_id: Mapped[str | None]
    """The platform's id of the student whose claim to the row is confirmed."""
    claimed_as: Mapped[str | None]
    """Their name in the chat at the time."""
    claimed_at: Mapped[datetime | None]
    is_by_name: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Only their chat name confirms it. They chose that, so they may not read or erase the row."""

    is_from_lms: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The class's course listed it, and no file did."""

    def free(self) -> None:
        """Match the row with nobody."""
        self.student_id = self.claimed_as = self.claimed_at = None
        self.is_by_name = False


class ClaimRow(Row):
    """A claim that waits for a teacher. It holds no row, and may name none."""

    __tablename__ = "claims"
    __table_args__ = (UniqueConstraint("class_id", "student_id"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    class_id: Mapped[str] = child_of("classes")
    student_id: Mapped[str]
    key: Mapped[str]
    """An id of the row that is claimed. It may come from the roster, so only teachers see it."""
    typed: Mapped[str]
    """The student's own words, where they were kept."""
    claimed_as: Mapped[str]
    claimed_at: Mapped[datetime]


class ClaimTriesRow(Row):
    """How many tries at a claim someone has used. Erasure gives none back."""

    __tablename__ = "claim_tries"

    class_id: Mapped[str] = child_of("classes", primary_key=True)
    student_id: Mapped[str] = mapped_column(primary_key=True)
    used: Mapped[int]
    is_overruled: Mapped[bool] = mapped_column(default=False, server_default=false())
    """A claim of theirs was found wrong."""


class StudentGroupRow(Row):
    """A group that a teacher chose for a student. It wins over their row of the roster."""

    __tablename__ = "student_groups"

    class_id: Mapped[str] = child_of("classes", primary_key=True)
    student_id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]


async def roster_of(tx: Transaction, class_id: str) -> list[RosterRow]:
    """Return a class's roster, in the order of its file."""
    query = select(RosterRow).filter_by(class_id=class_id)
    return list(await tx.scalars(query.order_by(RosterRow.id)))


async def locked_roster(tx: Transaction, class_id: str) -> list[RosterRow]:
    """Fetch a roster, and keep other writers from it until the transaction ends."""
    await tx.execute(select(ClassRow.id).filter_by(id=class_id).with_for_update(key_share=True))
    return await roster_of(tx, class_id)


async def waiting_claims(tx: Transaction, class_id: str) -> list[ClaimRow]:
    """Return the claims that wait for a class's teachers, oldest first."""
    query = select(ClaimRow).filter_by(class_id=class_id)
    return list(await tx.scalars(query.order_by(ClaimRow.claimed_at, ClaimRow.id)))


async def roster_names(tx: Transaction, class_id: str) -> dict[str, str]:
    """Return the roster's name for each student whose claim is confirmed, by platform id."""
    query = select(RosterRow.student_id, RosterRow.name).filter_by(class_id=class_id)
    return {student: name for student, name in await tx.execute(query) if student and name}


async def roster_data_of(
    tx: Transaction, workspace: Workspace, student_id: str
) -> list[dict[str, str]]:
    """Return a student's claims in a workspace, and the rows proven theirs, ready for JSON."""
    classes = await tx.execute(_classes(workspace).add_columns(ClassRow.name))
    names = {each.id: each.name for each in classes}
    rows: list[RosterRow | ClaimRow] = [
        *await tx.scalars(select(RosterRow).filter_by(student_id=student_id)),
        *await tx.scalars(select(ClaimRow).filter_by(student_id=student_id)),
    ]
    own = [
        {"class": names[row.class_id], **_own_data(row)} for row in rows if row.class_id in names
    ]
    return sorted(own, key=lambda each: each["class"])


async def erase_roster_data(tx: Transaction, workspace: Workspace, student_id: str) -> None:
    """Delete a student's claims and groups in a workspace, and the rows that are proven theirs."""
    for table in (ClaimRow, StudentGroupRow):
        theirs = delete(table).filter_by(student_id=student_id)
        await tx.execute(theirs.where(table.class_id.in_(_classes(workspace))))
    held = select(RosterRow).filter_by(student_id=student_id).with_for_update()
    for row in await tx.scalars(held.where(RosterRow.class_id.in_(_classes(workspace)))):
        if row.is_by_name:
            row.free()
        else:
            await tx.delete(row)


def _own_data(row: RosterRow | ClaimRow) -> dict[str, str]:
    when = row.claimed_at.isoformat() if row.claimed_at else ""
    claim = {"claimed_as": row.claimed_as or "", "claimed_at": when}
    if isinstance(row, ClaimRow):
        return {"state": "waiting", "typed": row.typed, **claim}
    details = {} if row.is_by_name else {column: getattr(row, column) for column in _EXPORTED}
    if details and row.group_name:
        details["group"] = row.group_name
    return {"state": "confirmed", **details, **claim}


def _classes(workspace: Workspace) -> Select[str]:
    return select(ClassRow.id).where(in_reach(ClassRow.workspace, workspace))
