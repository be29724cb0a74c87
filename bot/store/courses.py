"""An LMS's courses: their members, the chat accounts linked to them, and their columns."""

from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import Double, Index, UniqueConstraint, select
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.assignments import AttemptRow
from bot.store.classes import ClassRow
from bot.store.columns import Json, Row, child_of, new_id
from bot.store.database import Transaction
from bot.store.jobs import JobRow
from bot.store.sessions import SessionRow

Role = Literal["teacher", "student", "other"]
Problem = tuple[str, str]
"""A reason that has a phrase, and the LMS's own words."""

# Changes come in runs, as when a class is released, and one job serves all of a run.
_GATHERING = timedelta(seconds=3)
_TIME_TO_COMMIT = timedelta(seconds=2)


class CourseRow(Row):
    """A course. A class has one at most, so that no two courses share students."""

    __tablename__ = "lms_courses"
    __table_args__ = (UniqueConstraint("lms_id", "deployment", "context_id"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    lms_id: Mapped[str] = child_of("lms")
    deployment: Mapped[str]
    context_id: Mapped[str]
    title: Mapped[str] = mapped_column(default="")
    class_id: Mapped[str | None] = child_of("classes", unique=True)
    members_url: Mapped[str] = mapped_column(default="")
    columns_url: Mapped[str] = mapped_column(default="")
    roster_asked_at: Mapped[datetime | None]
    roster_read_at: Mapped[datetime | None]
    roster_problem: Mapped[Problem | None] = mapped_column(Json(Problem))

    def name_beside(self, classroom: ClassRow) -> str:
        """Return its title or, since an LMS need send none, its class's name."""
        return self.title or classroom.name


class MemberRow(Row):
    """Someone in a course, as its LMS knows them. What it keeps back is empty."""

    __tablename__ = "lms_members"
    __table_args__ = (UniqueConstraint("course_id", "sub"), Index(None, "user_id"))

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    course_id: Mapped[str] = child_of("lms_courses")
    sub: Mapped[str]
    role: Mapped[Role]
    listed_as: Mapped[Role | None]
    """Their role on the course's roster. Some who can launch, such as a test student, have none."""
    has_left: Mapped[bool] = mapped_column(default=False)
    name: Mapped[str] = mapped_column(default="")
    email: Mapped[str] = mapped_column(default="")
    number: Mapped[str] = mapped_column(default="")
    user_id: Mapped[str | None]
    """The chat account that is linked."""
    user_name: Mapped[str | None]
    linked_at: Mapped[datetime | None]
    needs_confirming: Mapped[bool] = mapped_column(default=False)
    """The link follows one that was undone, and no mark is sent until a teacher confirms it."""

    @property
    def is_teacher(self) -> bool:
        """Tell whether they teach the course now."""
        return self.role == "teacher" and not self.has_left

    @property
    def is_student(self) -> bool:
        """Tell whether they take the course now."""
        return self.role == "student" and not self.has_left

    def unlink(self) -> None:
        """Link no account."""
        self.user_id = self.user_name = self.linked_at = None
        self.needs_confirming = False


class LinkRequestRow(Row):
    """A code that a member was shown and, once it is typed in chat, who typed it."""

    __tablename__ = "lms_link_requests"

    member_id: Mapped[str] = child_of("lms_members", primary_key=True)
    code: Mapped[str] = mapped_column(unique=True)
    class_id: Mapped[str | None] = child_of("classes")
    user_id: Mapped[str | None]
    user_name: Mapped[str | None]
    expires_at: Mapped[datetime]


class UndoneLinkRow(Row):
    """One side of a link that was undone after an attempt. It does not say who the other was."""

    __tablename__ = "lms_undone_links"

    course_id: Mapped[str] = child_of("lms_courses", primary_key=True)
    side: Mapped[Literal["lms", "chat"]] = mapped_column(primary_key=True)
    account: Mapped[str] = mapped_column(primary_key=True)


class VisitRow(Row):
    """What a launch leads to. Its pages carry the ticket in their forms, and need no cookie."""

    __tablename__ = "lms_visits"

    ticket_hash: Mapped[str] = mapped_column(primary_key=True)
    member_id: Mapped[str] = child_of("lms_members", index=True)
    assignment_id: Mapped[str]
    """As its activity names it. A copied course's activities name another class's."""
    column_url: Mapped[str]
    return_url: Mapped[str]
    """Empty unless a teacher is choosing what to add to the course."""
    return_data: Mapped[str | None] = mapped_column(Json(str))
    made: Mapped[str] = mapped_column(default="")
    """The fingerprint of the assignment that they last made, so that a reload makes no other."""
    expires_at: Mapped[datetime]


class ColumnRow(Row):
    """Where an assignment's marks go."""

    __tablename__ = "lms_columns"

    assignment_id: Mapped[str] = child_of("assignments", primary_key=True)
    course_id: Mapped[str] = child_of("lms_courses", index=True)
    url: Mapped[str] = mapped_column(default="")
    """Empty until the column is found."""
    activity_id: Mapped[str] = mapped_column(default="")
    columns_url: Mapped[str] = mapped_column(default="")
    """These two are from a launch of its activity. Open edX lists each one's columns apart."""
    is_to_check: Mapped[bool] = mapped_column(default=False)
    """A teacher has asked what the LMS holds."""
    due_at: Mapped[datetime]
    """As the LMS was last told."""
    problem: Mapped[Problem | None] = mapped_column(Json(Problem))

    @property
    def is_lost(self) -> bool:
        """Tell whether it is yet to be found, or has been deleted from its course."""
        return not self.url or (self.problem is not None and self.problem[0] == "gone")


class SentMarkRow(Row):
    """The latest mark for one member in one column, and what became of it."""

    __tablename__ = "lms_marks"

    assignment_id: Mapped[str] = child_of("assignments", primary_key=True)
    member_id: Mapped[str] = child_of("lms_members", primary_key=True, index=True)
    mark: Mapped[float] = mapped_column(Double)
    has_failed: Mapped[bool]
    state: Mapped[Literal["to_send", "sending", "sent", "refused"]]
    """While it is sending, it may or may not have arrived."""
    stamped_at: Mapped[datetime]
    """The timestamp that goes with it."""
    problem: Mapped[Problem | None] = mapped_column(Json(Problem))
    has_arrived: Mapped[bool] = mapped_column(default=False)
    """This mark did, or an earlier one."""
    has_comment: Mapped[bool] = mapped_column(default=False)
    """This mark's comment has arrived."""
    held: Mapped[float | None] = mapped_column(Double)
    """What the LMS was last seen to hold, out of 100."""
    replaceable: Mapped[float | None] = mapped_column(Double)
    """The grade that may be overwritten: our own last, or one that a teacher has given up."""
    tries: Mapped[int] = mapped_column(default=0)
    """Those that have ended without an answer."""


async def course_of(tx: Transaction, class_id: str) -> CourseRow | None:
    """Return the course that a class is connected to."""
    return await tx.scalar(select(CourseRow).filter_by(class_id=class_id))


async def members_of(tx: Transaction, course_id: str) -> list[MemberRow]:
    """Return everyone who is, or was, in a course."""
    return list(await tx.scalars(select(MemberRow).filter_by(course_id=course_id)))


async def course_awaiting_link(tx: Transaction, assignment_id: str, user: str) -> CourseRow | None:
    """Return the course that an assignment is in, if this account is linked to nobody there."""
    is_linked = select(MemberRow.id).filter_by(course_id=CourseRow.id, user_id=user).exists()
    query = select(CourseRow, ColumnRow).join_from(CourseRow, ColumnRow)
    query = query.where(ColumnRow.assignment_id == assignment_id, ~is_linked)
    course, column = (await tx.execute(query)).first() or (None, None)
    return course if column and not column.is_lost else None


async def request_marks(tx: Transaction, assignment_id: str) -> None:
    """Have an assignment's column, if it has one, brought up to date with this transaction."""
    connected = select(ClassRow.workspace).join(CourseRow).join(ColumnRow)
    if workspace := await tx.scalar(connected.filter_by(assignment_id=assignment_id)):
        coming = select(JobRow.id).filter_by(kind="lms_marks", target=assignment_id, attempts=0)
        coming = coming.where(JobRow.due_at > tx.now + _TIME_TO_COMMIT)
        if await tx.scalar(coming.limit(1)) is None:
            tx.enqueue(
                "lms_marks", assignment_id, queue="lms", workspace=workspace, delay=_GATHERING
            )


async def request_mark_of(tx: Transaction, session: SessionRow) -> None:
    """Do that for the assignment that a session is an attempt at."""
    if session.purpose == "assignment":
        attempted = select(AttemptRow.assignment_id).filter_by(session_id=session.id)
        if assignment_id := await tx.scalar(attempted):
            await request_marks(tx, assignment_id)


async def request_roster(tx: Transaction, class_id: str) -> None:
    """Have a class's roster read from its course, if it has one."""
    if course := await course_of(tx, class_id):
        course.roster_asked_at = tx.now if course.members_url else None
        classroom = await tx.get_one(ClassRow, class_id)
        tx.enqueue("lms_roster", course.id, queue="lms", workspace=classroom.workspace)
