"""Keeping an assigned scenario closed, and its mark scheme hidden, at every door."""

from sqlalchemy import select

from bot.chat.events import Actor, Workspace
from bot.chat.language import RefusalError
from bot.classroom.assignments import allowance_of
from bot.classroom.rights import is_member, teaches
from bot.classroom.shelf import pinned_material
from bot.library.content import Material
from bot.services import Services
from bot.store.assignments import AssignmentRow, AttemptRow, GrantRow
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.sessions import SessionRow


async def check_not_reserved(
    services: Services,
    student: Actor,
    workspace: Workspace,
    practising_in: ClassRow | None,
    material: Material,
) -> None:
    """Refuse a scenario that any of the student's classes has closed, or whose rubric it hides."""
    for classroom, is_hidden in await _closed_by(services, student, workspace, material):
        is_this_one = practising_in is not None and practising_in.id == classroom.id
        if is_this_one or await _studies_in(services, student, workspace, classroom):
            phrase = "assignment.reserved_hidden" if is_hidden else "assignment.reserved"
            raise RefusalError(phrase, title=material.scenario.title, name=classroom.name)


async def is_scheme_hidden(
    services: Services, student: Actor, workspace: Workspace, material: Material
) -> bool:
    """Tell whether any of the student's classes hides this rubric from them."""
    for classroom, is_hidden in await _closed_by(services, student, workspace, material):
        if is_hidden and await _studies_in(services, student, workspace, classroom):
            return True
    return False


async def check_may_publish(tx: Transaction, assignment: AssignmentRow | None) -> None:
    """Refuse to show the class a hidden mark scheme while anyone has yet to be marked by it."""
    if assignment and assignment.hides_scheme:
        extended = select(GrantRow).filter_by(assignment_id=assignment.id)
        has_time = await tx.scalar(select(extended.where(GrantRow.due_at >= tx.now).exists()))
        if tx.now <= assignment.due_at or has_time or await _any_held(tx, assignment):
            raise RefusalError("assignment.still_hidden")


async def _closed_by(
    services: Services, student: Actor, workspace: Workspace, material: Material
) -> list[tuple[ClassRow, bool]]:
    """Return the classes that close this material now, and whether each hides its rubric."""
    closed = select(AssignmentRow, ClassRow).filter_by(free_practice=False).join(ClassRow)
    # A direct message on Discord has no server, and is a door to all of them.
    closed = closed.where(ClassRow.workspace.startswith(workspace.key, autoescape=True))
    found = []
    async with services.database.read() as tx:
        for assignment, classroom in (await tx.execute(closed)).all():
            assigned = await pinned_material(tx, assignment.pins)
            is_same = not assigned.scenario.names.isdisjoint(material.scenario.names)
            shares_rubric = assigned.rubric.id.casefold() == material.rubric.id.casefold()
            reveals = assignment.hides_scheme and (is_same or shares_rubric)
            if not workspace.reaches(classroom.workspace) or not (is_same or reveals):
                continue
            is_due = tx.now > (await allowance_of(tx, assignment, student.id)).due_at
            is_hidden = reveals and not await _is_released(tx, assignment, student.id, is_due)
            if is_hidden or (is_same and not is_due):
                found.append((classroom, is_hidden))
    return found


async def _is_released(
    tx: Transaction, assignment: AssignmentRow, student_id: str, is_due: bool
) -> bool:
    """A scheme opens with the student's own report or, if they have none, with everyone's."""
    theirs = select(SessionRow).filter_by(student_id=student_id).join(AttemptRow)
    sessions = list(await tx.scalars(theirs.filter_by(assignment_id=assignment.id)))
    if any(each.released_at for each in sessions):
        return True
    is_sitting = any(each.state == "open" for each in sessions)
    return is_due and not is_sitting and not await _any_held(tx, assignment)


async def _any_held(tx: Transaction, assignment: AssignmentRow) -> bool:
    held = select(SessionRow).filter_by(released_at=None)
    held = held.where(SessionRow.state.in_(("grading", "graded")))
    held = held.join(AttemptRow).filter_by(assignment_id=assignment.id)
    return bool(await tx.scalar(select(held.exists())))


async def _studies_in(
    services: Services, student: Actor, workspace: Workspace, classroom: ClassRow
) -> bool:
    if await teaches(services, student, workspace, classroom):
        return False
    # Anyone can step out of a channel for an hour, so earlier work in the class counts too.
    sessions = select(SessionRow).filter_by(class_id=classroom.id, student_id=student.id)
    attempts = select(AttemptRow).filter_by(student_id=student.id).join(AssignmentRow)
    attempts = attempts.filter_by(class_id=classroom.id)
    async with services.database.read() as tx:
        has_worked = await tx.scalar(select(sessions.exists() | attempts.exists()))
    return bool(has_worked) or await is_member(services, classroom, student.id)
