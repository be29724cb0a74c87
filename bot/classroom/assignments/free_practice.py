"""Keeping an assigned scenario closed, and its mark scheme hidden, at every door."""

from datetime import datetime

from sqlalchemy import Select, func, select
from sqlalchemy.orm import aliased

from bot.chat.events import TERMINAL
from bot.classroom.access import Caller, member_of, teaches
from bot.classroom.assignments.outside_terms import GRACE, has_time_left
from bot.classroom.assignments.rules import allowance_of
from bot.classroom.classes.catalogue import pinned_material
from bot.errors import RefusalError
from bot.library.content import Material
from bot.library.words import fold
from bot.store.assignments import AssignmentRow, AttemptRow, GrantRow
from bot.store.classes import ClassRow, TeacherRow
from bot.store.database import Transaction
from bot.store.pins import pinned_content
from bot.store.sessions import SessionRow
from grading.rubric import Rubric

Period = tuple[datetime, datetime]

_EARLIER = aliased(AssignmentRow)
_IS_UNSEEN = ~AssignmentRow.is_announced & ~(
    select(_EARLIER.id)
    .where(_EARLIER.class_id == AssignmentRow.class_id, _EARLIER.is_announced)
    .where(_EARLIER.scenario_id == AssignmentRow.scenario_id)
    .exists()
)
"""It is yet to open, and its class has not been set the same scenario before."""


async def check_not_reserved(
    caller: Caller,
    practising_in: ClassRow | None,
    material: Material,
) -> None:
    """Refuse a scenario that any of the student's classes has closed, or whose rubric it hides."""
    for assignment, classroom in await _closing(caller, material):
        is_this_one = practising_in is not None and practising_in.id == classroom.id
        if is_this_one or await _studies_in(caller, classroom):
            if not assignment.is_announced:
                # It does not say what is going to be set.
                raise RefusalError("schedule.not_on_offer", title=material.scenario.title)
            phrase = "reserved_hidden" if assignment.hides_scheme else "reserved"
            named = {"title": material.scenario.title, "name": classroom.name}
            raise RefusalError(f"assignment.{phrase}", **named)


async def is_scheme_hidden(caller: Caller, material: Material) -> bool:
    """Tell whether a class of the student's hides this rubric, and has released them no report."""
    for assignment, classroom in await _closing(caller, material):
        if assignment.hides_scheme and await _studies_in(caller, classroom):
            theirs = _attempts(assignment).where(SessionRow.student_id == caller.actor.id)
            async with caller.database.read() as tx:
                if not await _any(tx, theirs.where(SessionRow.released_at.is_not(None))):
                    return True
    return False


async def check_may_show(
    tx: Transaction, class_id: str, rubric: Rubric, during: Period | None = None
) -> None:
    """Refuse to show a class a rubric that it hides, while anyone has yet to be marked by it."""
    if await _unfinished(tx, class_id, rubric, during or (tx.now, tx.now), hides_scheme=True):
        raise RefusalError("assignment.still_hidden")


async def check_may_hide(tx: Transaction, class_id: str, rubric: Rubric, during: Period) -> None:
    """Refuse to hide a rubric that another of the class's assignments still shows."""
    if showing := await _unfinished(tx, class_id, rubric, during, hides_scheme=False):
        raise RefusalError("assignment.still_shown", title=showing.title)


async def _unfinished(
    tx: Transaction, class_id: str, rubric: Rubric, during: Period, *, hides_scheme: bool
) -> AssignmentRow | None:
    query = select(AssignmentRow).filter_by(class_id=class_id, hides_scheme=hides_scheme)
    start, end = during
    # A term can be laid out ahead, so long as the two are not open at once.
    query = query.where(AssignmentRow.opens_at.is_(None) | (AssignmentRow.opens_at <= end))
    if start > tx.now:
        query = query.where(AssignmentRow.due_at >= start)
    for assignment in (await tx.scalars(query)).all():
        assigned = await pinned_content(tx, Rubric, assignment.rubric)
        if _is_same_scheme(assigned, rubric) and not await _is_over(tx, assignment):
            return assignment
    return None


def _is_same_scheme(one: Rubric, other: Rubric) -> bool:
    """Recognise a rubric by its id or, since an edited copy gets another, by most of its titles."""
    ours, theirs = ({fold(each.title) for each in rubric.criteria} for rubric in (one, other))
    is_copy = len(ours & theirs) > min(len(ours), len(theirs)) / 2
    return is_copy or one.id.casefold() == other.id.casefold()


async def _closing(caller: Caller, material: Material) -> list[tuple[AssignmentRow, ClassRow]]:
    """Return the assignments that keep this material from free practice now."""
    closed = select(AssignmentRow, ClassRow).join(ClassRow)
    closed = closed.where(~AssignmentRow.free_practice | _IS_UNSEEN)
    # A direct message on Discord has no server, and is a door to all of them.
    closed = closed.where(ClassRow.workspace.startswith(caller.workspace.key, autoescape=True))
    async with caller.database.read() as tx:
        return [
            (assignment, classroom)
            for assignment, classroom in (await tx.execute(closed)).all()
            if caller.workspace.reaches(classroom.workspace)
            and await _closes(tx, assignment, caller, material)
        ]


async def _closes(
    tx: Transaction, assignment: AssignmentRow, caller: Caller, material: Material
) -> bool:
    assigned = await pinned_material(tx, assignment.pins)
    is_same = not assigned.scenario.names.isdisjoint(material.scenario.names)
    if not assignment.hides_scheme:
        return is_same and tx.now <= (await allowance_of(tx, assignment, caller.actor.id)).due_at
    # Closed for everyone alike, since one student's practice can be watched or shared.
    shares_rubric = _is_same_scheme(assigned.rubric, material.rubric)
    return (is_same or shares_rubric) and not await _is_over(tx, assignment)


async def _is_over(tx: Transaction, assignment: AssignmentRow) -> bool:
    """Tell whether everyone's time is up, and every report is released."""
    grants = select(func.max(GrantRow.due_at)).filter_by(assignment_id=assignment.id)
    due_at = max(assignment.due_at, await tx.scalar(grants) or assignment.due_at)
    # One that is still open past its time to finish has been abandoned.
    states = ["grading", "graded", *(["open"] if tx.now <= due_at + GRACE else [])]
    is_on_the_clock = (SessionRow.state == "open") & has_time_left(tx.now)
    pending = _attempts(assignment).where(SessionRow.state.in_(states) | is_on_the_clock)
    # A teacher can read the scheme anyway, and may have no colleague to release their report.
    teachers = select(TeacherRow.platform_id).filter_by(class_id=assignment.class_id)
    pending = pending.where(
        SessionRow.student_id.not_in(teachers) | (SessionRow.workspace == TERMINAL.key)
    )
    return tx.now > due_at and not await _any(tx, pending.where(SessionRow.released_at.is_(None)))


def _attempts(assignment: AssignmentRow) -> Select[SessionRow]:
    return select(SessionRow).join(AttemptRow).filter_by(assignment_id=assignment.id)


async def _any(tx: Transaction, sessions: Select[SessionRow]) -> bool:
    return bool(await tx.scalar(select(sessions.exists())))


async def _studies_in(caller: Caller, classroom: ClassRow) -> bool:
    if await teaches(caller, classroom):
        return False
    # Anyone can step out of a channel for an hour, so earlier work in the class counts too.
    sessions = select(SessionRow).filter_by(class_id=classroom.id, student_id=caller.actor.id)
    attempts = select(AttemptRow).filter_by(student_id=caller.actor.id).join(AssignmentRow)
    attempts = attempts.filter_by(class_id=classroom.id)
    async with caller.database.read() as tx:
        has_worked = await tx.scalar(select(sessions.exists() | attempts.exists()))
    return bool(has_worked) or await member_of(caller, classroom) is not None
