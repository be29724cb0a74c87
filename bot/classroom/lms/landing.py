"""What someone sees after a launch: how to link, the task, and their released reports."""

from dataclasses import dataclass, replace
from datetime import datetime
from math import ceil
from typing import NamedTuple

from sqlalchemy import select

from bot.chat.events import Actor, Place
from bot.classroom.access import Caller
from bot.classroom.assignments.rules import Allowance, allowance_of
from bot.classroom.assignments.schedule import announcement_id
from bot.classroom.lms.links import link_request
from bot.classroom.lms.visits import Visit, Visitor, visit_of
from bot.classroom.review.release import own_report
from bot.classroom.term.table import assignments_by_due_date
from bot.entities import Assignment, Classroom
from bot.errors import RefusalError
from bot.library.briefs import brief
from bot.library.content import Scenario
from bot.reports.report import Report
from bot.services import Services
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.classes import ClassRow
from bot.store.courses import ColumnRow, MemberRow
from bot.store.database import Database, Transaction
from bot.store.pins import pinned_content
from bot.store.sessions import SessionRow

_TASK_WORDS = 120


class Code(NamedTuple):
    """A code to type in chat, and who has typed it."""

    code: str
    minutes_left: int
    typed_by: str | None
    class_name: str | None


class Tried(NamedTuple):
    """One of a student's attempts that has reached Finish."""

    session_id: str
    started_at: datetime
    is_released: bool


@dataclass(frozen=True)
class Task:
    """An assignment on a student's own terms."""

    assignment: Assignment
    words: str
    """Empty where reading it would be time to prepare off the clock."""
    own: Allowance
    is_closed: bool
    is_under_way: bool
    chat_url: str
    tried: tuple[Tried, ...]


@dataclass(frozen=True)
class Landing:
    """A visit's page."""

    origins: tuple[str, ...]
    course: str
    classroom: Classroom | None
    channel_url: str
    is_teacher: bool
    is_picking: bool
    linked_as: str | None
    needs_confirming: bool
    code: Code | None
    tasks: tuple[Task, ...] = ()
    """A student's: the activity's own or, for one that names none, all that are open."""
    assignment_id: str | None = None
    opens_at: datetime | None = None
    has_no_assignment: bool = False
    """The activity has no assignment of this class, as after a course is copied."""
    is_second_activity: bool = False


async def landing(visitor: Visitor) -> Landing:
    """Describe a visit as it stands."""
    services = visitor.services
    async with services.database.read() as tx:
        visit = row, member, course, lms, classroom = await visit_of(tx, visitor)
    code = None if member.user_id else await _code(services.database, member)
    page = Landing(
        lms.origins,
        course.title,
        classroom.frozen() if classroom else None,
        _address(services, classroom.place) if classroom else "",
        member.is_teacher,
        is_picking=bool(row.return_url),
        linked_as=member.user_name,
        needs_confirming=member.needs_confirming,
        code=code,
    )
    if classroom is None or page.is_picking:
        return page
    async with services.database.read() as tx:
        return await _with_tasks(tx, services, page, visit, classroom)


async def launched_report(visitor: Visitor, session_id: str) -> Report:
    """Return a released report to the student whose link it hangs from, in this class alone."""
    async with visitor.services.database.read() as tx:
        _, member, _, _, classroom = await visit_of(tx, visitor)
        attempt = select(AssignmentRow.class_id).join(AttemptRow).filter_by(session_id=session_id)
        class_id = await tx.scalar(attempt)
    if classroom and classroom.id == class_id and member.user_id:
        student = Actor(member.user_id, member.user_name or "")
        caller = Caller(visitor.services, student, classroom.place.workspace, visitor.t)
        if report := (await own_report(caller, session_id))[1]:
            return report
    raise RefusalError("rights.not_your_session")


async def _code(database: Database, member: MemberRow) -> Code:
    request = await link_request(database, member)
    async with database.read() as tx:
        classroom = await tx.get(ClassRow, request.class_id) if request.class_id else None
    minutes = ceil((request.expires_at - tx.now).total_seconds() / 60)
    return Code(request.code, minutes, request.user_name, classroom.name if classroom else None)


async def _with_tasks(
    tx: Transaction, services: Services, page: Landing, visit: Visit, classroom: ClassRow
) -> Landing:
    named, launched = visit.row.assignment_id, visit.row.column_url
    shown = [e for e in await assignments_by_due_date(tx, classroom.id) if named in ("", e.id)]
    # An activity with a column and no assignment would never get a mark.
    if (named and not shown) or (launched and not named and page.is_teacher):
        return replace(page, has_no_assignment=True)
    if named:
        column = await tx.get(ColumnRow, named)
        is_second = bool(column and column.url and launched and column.url != launched)
        opens_at = None if shown[0].is_announced else shown[0].opens_at
        page = replace(page, assignment_id=named, opens_at=opens_at, is_second_activity=is_second)
    if page.is_teacher:
        return page
    student_id = visit.member.user_id or ""
    tasks = [await _task(tx, services, e, classroom, student_id) for e in shown if e.is_announced]
    return replace(page, tasks=tuple(tasks))


async def _task(
    tx: Transaction,
    services: Services,
    assignment: AssignmentRow,
    classroom: ClassRow,
    student_id: str,
) -> Task:
    theirs = select(SessionRow).join(AttemptRow).order_by(AttemptRow.id)
    theirs = theirs.filter_by(assignment_id=assignment.id).where(
        AttemptRow.student_id == student_id
    )
    sessions = (await tx.scalars(theirs.where(SessionRow.state != "cancelled"))).all()
    own = await allowance_of(tx, assignment, student_id)
    scenario = await pinned_content(tx, Scenario, assignment.scenario)
    room = next((e.room for e in sessions if e.state == "open" and e.channel), None)
    card = "" if room else await announcement_id(tx, assignment, classroom)
    finished = (each for each in sessions if each.state != "open")
    return Task(
        assignment.frozen(),
        "" if own.minutes else brief(scenario, _TASK_WORDS),
        own,
        is_closed=tx.now > own.due_at,
        is_under_way=room is not None,
        chat_url=_address(services, room or classroom.place, card),
        tried=tuple(Tried(e.id, e.started_at, e.released_at is not None) for e in finished),
    )


def _address(services: Services, place: Place, message_id: str = "") -> str:
    platform = services.platforms.get(place.workspace.platform)
    return platform.link_to(place, message_id) if platform else ""
