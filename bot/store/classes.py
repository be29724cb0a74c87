"""Classes and who teaches them. Their students are the channel's members, and are not stored."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import BigInteger, ColumnElement, UniqueConstraint, or_, select
from sqlalchemy.orm import Mapped, mapped_column

from bot.chat.events import Place, Workspace
from bot.entities import Classroom, Feedback
from bot.i18n import Translator
from bot.store.columns import Row, child_of, new_id
from bot.store.database import Transaction

DAILY_SESSIONS = 10
DAILY_TURNS = 200
"""Each student's caps, outside a class and until a teacher sets others."""


class ClassRow(Row):
    """A channel that is a class."""

    __tablename__ = "classes"
    __table_args__ = (UniqueConstraint("workspace", "channel"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    workspace: Mapped[str]
    channel: Mapped[str]
    name: Mapped[str]
    language: Mapped[str]
    time_zone: Mapped[str]
    feedback: Mapped[Feedback]
    help_contact: Mapped[str] = mapped_column(default="")
    daily_sessions: Mapped[int] = mapped_column(default=DAILY_SESSIONS)
    daily_turns: Mapped[int] = mapped_column(default=DAILY_TURNS)
    monthly_tokens: Mapped[int | None] = mapped_column(BigInteger)
    retention_days: Mapped[int | None]
    created_at: Mapped[datetime]

    @property
    def place(self) -> Place:
        """Return the class's channel."""
        return Place(Workspace.from_key(self.workspace), self.channel, name=self.name)

    @property
    def translator(self) -> Translator:
        """Return the language of what is said to the whole class."""
        return Translator(self.language)

    def frozen(self) -> Classroom:
        """Return it as a use-case hands it out."""
        return self.copy_as(Classroom)


class TeacherRow(Row):
    """A person who teaches a class, or a Discord role whose holders do."""

    __tablename__ = "teachers"

    class_id: Mapped[str] = child_of("classes", primary_key=True)
    kind: Mapped[Literal["user", "role"]] = mapped_column(primary_key=True)
    platform_id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]


async def class_at(tx: Transaction, place: Place) -> ClassRow | None:
    """Return the class whose channel, or one of whose threads, this is."""
    query = select(ClassRow).filter_by(workspace=place.workspace.key, channel=place.channel)
    return await tx.scalar(query)


async def classes_in(tx: Transaction, workspace: Workspace) -> list[ClassRow]:
    """Return a workspace's classes, by name."""
    query = select(ClassRow).filter_by(workspace=workspace.key).order_by(ClassRow.name)
    return list(await tx.scalars(query))


async def classes_on(tx: Transaction, platform: str) -> list[ClassRow]:
    """Return the classes in all of a platform's workspaces, by name."""
    theirs = ClassRow.workspace.startswith(Workspace(platform, "").key)
    return list(await tx.scalars(select(ClassRow).where(theirs).order_by(ClassRow.name)))


def on_platforms(platforms: Sequence[str]) -> ColumnElement[bool]:
    """Pick out the classes whose work a process does."""
    return or_(*(ClassRow.workspace.startswith(Workspace(each, "").key) for each in platforms))


async def teachers_of(tx: Transaction, class_id: str) -> list[TeacherRow]:
    """Return a class's teachers, by name."""
    query = select(TeacherRow).filter_by(class_id=class_id).order_by(TeacherRow.name)
    return list(await tx.scalars(query))


async def lock_class(tx: Transaction, class_id: str) -> None:
    """Keep others from changing a class's teachers or material until the transaction ends."""
    await tx.get(ClassRow, class_id, with_for_update={"key_share": True})
