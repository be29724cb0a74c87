"""Drawing a random sample of an assignment's attempts for a second marker."""

import secrets

from sqlalchemy import ColumnElement, Select, delete, exists, select

from bot.chat.events import Actor
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.moderation.notices import tell_of_sample
from bot.errors import RefusalError
from bot.store.assignments import AttemptRow
from bot.store.classes import ClassRow, TeacherRow, teachers_of
from bot.store.columns import new_id
from bot.store.second_marks import SecondMarkRow
from bot.store.sessions import HistoryRow, SessionRow

MAX_SAMPLE = 100

# Asking for a regrade, as of a whole assignment, is no look at an attempt.
_NO_LOOK = ("regraded", "regrade_failed")


def graded_attempts(assignment_id: str) -> Select[str]:
    """Select the sessions of an assignment's graded attempts, less any that are ruled out."""
    return (
        select(SessionRow.id)
        .join(AttemptRow)
        .where(AttemptRow.assignment_id == assignment_id, AttemptRow.ruling.is_not(False))
        # As an expression, or SQLite would start from its index of every graded session.
        .where(SessionRow.state.concat("") == "graded")
    )


def is_new_to(marker: str | ColumnElement[str]) -> ColumnElement[bool]:
    """Return the condition that a session is not a teacher's own, nor one they have acted on."""
    acted = exists().where(
        HistoryRow.session_id == SessionRow.id,
        HistoryRow.actor_id == marker,
        HistoryRow.event.not_in(_NO_LOOK),
    )
    return (SessionRow.student_id != marker) & ~acted.correlate_except(HistoryRow)


IS_WAITING = SecondMarkRow.rubric.is_(None) & is_new_to(SecondMarkRow.marker_id.expression)
"""An attempt leaves the sample if its second marker opens it or acts on it in the ordinary way."""


def waiting_for(marker_id: str) -> ColumnElement[bool]:
    """Return the condition that a session waits for a teacher's second mark."""
    theirs = select(SecondMarkRow.id).filter_by(marker_id=marker_id, session_id=SessionRow.id)
    return theirs.where(IS_WAITING).exists()


def drawable(assignment_id: str, marker_id: str) -> Select[str]:
    """Select the attempts that could go to a teacher."""
    drawn = exists().where(
        SecondMarkRow.session_id == SessionRow.id,
        SecondMarkRow.marked_at.is_not(None) | IS_WAITING | (SecondMarkRow.marker_id == marker_id),
    )
    unseen = graded_attempts(assignment_id).where(is_new_to(marker_id))
    return unseen.where(~drawn.correlate_except(SecondMarkRow))


async def teachers_in(caller: Caller, classroom: ClassRow) -> list[Actor]:
    """Return a class's teachers, with the holders of any role that teaches it."""
    async with caller.database.read() as tx:
        named = await teachers_of(tx, classroom.id)
    people = {e.platform_id: Actor(e.platform_id, e.name) for e in named if e.kind == "user"}
    if any(each.kind == "role" for each in named):
        directory = caller.services.directory(classroom.place.workspace)
        members = await directory.members(classroom.place)
        people |= {each.id: each for each in members if _is_among(each, named)}
    return sorted(people.values(), key=lambda each: (each.id == caller.actor.id, each.name))


async def draw_sample(caller: Caller, assignment_id: str, marker_id: str, size: int) -> int:
    """Give a teacher up to this many more attempts, and tell them. Return how many they got."""
    assignment, classroom = await access.taught_assignment(caller, assignment_id)
    if not 1 <= size <= MAX_SAMPLE:
        raise RefusalError("moderation.bad_size", limit=MAX_SAMPLE)
    marker = await access.member_of(caller, classroom, marker_id)
    async with caller.database.write() as tx:
        if marker is None or not _is_among(marker, await teachers_of(tx, classroom.id)):
            raise RefusalError("moderation.not_a_teacher")
        # Locked in the order that erasure takes, so that none goes before it is stored.
        locked = drawable(assignment.id, marker.id).order_by(SessionRow.id)
        pool = list(await tx.scalars(locked.with_for_update(key_share=True, of=SessionRow)))
        chosen = secrets.SystemRandom().sample(pool, min(size, len(pool)))
        lapsed = select(SecondMarkRow.id).join(SessionRow).where(~IS_WAITING)
        lapsed = lapsed.where(SessionRow.id.in_(chosen), SecondMarkRow.marked_at.is_(None))
        await tx.execute(delete(SecondMarkRow).where(SecondMarkRow.id.in_(lapsed)))
        who, count = {"marker_id": marker.id, "marker_name": marker.name}, 0
        for session_id in chosen:
            count += await tx.add_once(SecondMarkRow, id=new_id(), session_id=session_id, **who)
        if not count:
            raise RefusalError("moderation.none_to_draw", marker=marker.name)
        if marker.id != caller.actor.id:
            await tell_of_sample(tx, classroom, assignment.title, caller.actor, marker, count)
    return count


async def take_back_sample(caller: Caller, assignment_id: str, marker_id: str) -> None:
    """Relieve a second marker of the attempts that they have yet to mark."""
    assignment, _ = await access.taught_assignment(caller, assignment_id)
    sessions = select(AttemptRow.session_id).filter_by(assignment_id=assignment.id)
    unmarked = delete(SecondMarkRow).filter_by(marker_id=marker_id, rubric=None)
    async with caller.database.write() as tx:
        await tx.execute(unmarked.where(SecondMarkRow.session_id.in_(sessions)))


def _is_among(person: Actor, teachers: list[TeacherRow]) -> bool:
    return any(
        e.platform_id in (person.roles if e.kind == "role" else {person.id}) for e in teachers
    )
