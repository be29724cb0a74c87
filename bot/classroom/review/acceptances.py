"""Accepting many grades at once. Nothing is changed or sent while that can be undone."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, delete, func, select, update

from bot.chat.events import Actor
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.review.conflicts import VERSION, version_of
from bot.classroom.review.flags import settle_flags
from bot.classroom.review.notices import release
from bot.classroom.review.queue import HAS_FLAG, IS_HELD, case_of, entries_of
from bot.classroom.review.reports import current_report
from bot.errors import RefusalError
from bot.services import Services
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.review import AcceptanceRow
from bot.store.sessions import SessionRow, add_history, lock_session

UNDO_TIME = timedelta(minutes=2)

# Any other reason asks a question that only a teacher can answer, such as whether it counts.
_ROUTINE = {
    "held",
    "near_pass",
    "disagreement",
    "doubtful_omission",
    "lost_quotes",
    "required_blank",
    "held_line",
    "amended",
}


class Accepted(NamedTuple):
    """What is left of one batch."""

    id: str
    teacher: str
    due_at: datetime
    size: int


def is_routine(reasons: Collection[str]) -> bool:
    """Tell whether a session waits, and for nothing that needs a decision."""
    return bool(reasons) and _ROUTINE.issuperset(reasons)


async def accept_grades(caller: Caller, class_id: str, seen: Mapping[str, int]) -> int:
    """Accept the routine ones of these sessions that are at the version seen. Return how many."""
    classroom, teacher = await access.taught_class(caller, class_id), caller.actor
    if not seen:
        raise RefusalError("queue.none_ticked")
    mine, batch_id = _decidable(caller, classroom.id), new_id()
    async with caller.database.read() as tx:
        versions = await versions_of(tx, mine)
        routine = [each.id for each in await entries_of(tx, mine) if is_routine(each.reasons)]
    unchanged = [each for each in routine if each in seen and seen[each] == versions.get(each)]
    async with caller.database.write() as tx:
        # Locked, so that none is erased before its row is added.
        still = select(SessionRow.id).where(SessionRow.id.in_(unchanged)).order_by(SessionRow.id)
        ids = (await tx.scalars(still.with_for_update(key_share=True))).all()
        new = sorted({*ids} - await accepted_ids(tx, mine))
        if not (count := len(new)):
            raise RefusalError("queue.none_accepted")
        await tx.execute(delete(AcceptanceRow).where(AcceptanceRow.session_id.in_(new)))
        who = {"teacher_id": teacher.id, "teacher_name": teacher.name}
        batch = {"batch_id": batch_id, "due_at": tx.now + UNDO_TIME, **who}
        for each in new:
            tx.add_at_commit(AcceptanceRow, session_id=each, version=seen[each], **batch)
        _ask_for_job(tx, batch_id, classroom.workspace, UNDO_TIME)
    return count


async def undo_acceptances(caller: Caller, class_id: str, batch_id: str) -> int:
    """Put back in the queue whatever of a batch has not been sent. Return how many."""
    classroom = await access.taught_class(caller, class_id)
    statement = delete(AcceptanceRow).where(_in_batch(caller, classroom.id, batch_id))
    async with caller.database.write() as tx:
        undone = (await tx.scalars(statement.returning(AcceptanceRow.session_id))).all()
    if not undone:
        raise RefusalError("queue.too_late")
    return len(undone)


async def send_acceptances(caller: Caller, class_id: str, batch_id: str) -> None:
    """End a batch's wait."""
    classroom, anew = await access.taught_class(caller, class_id), new_id()
    statement = update(AcceptanceRow).where(_in_batch(caller, classroom.id, batch_id))
    async with caller.database.write() as tx:
        # Under a new id, since a job would wait behind the delayed one with the same target.
        await tx.execute(statement.values(batch_id=anew, due_at=tx.now))
        _ask_for_job(tx, anew, classroom.workspace, None)


async def carry_out_acceptances(services: Services, batch_id: str) -> None:
    """Close each grade's flags and release it, unless it has changed since it was accepted."""
    async with services.database.read() as tx:
        query = select(AcceptanceRow.session_id).filter_by(batch_id=batch_id)
        ids = (await tx.scalars(query)).all()
    for session_id in ids:
        async with services.database.write() as tx:
            if session := await lock_session(tx, session_id):
                await _carry_out(tx, session, batch_id)


async def give_up_acceptances(tx: Transaction, batch_id: str, error: Exception) -> None:
    """Put what is left back in the queue."""
    await tx.execute(delete(AcceptanceRow).filter_by(batch_id=batch_id))


async def versions_of(tx: Transaction, sessions: ColumnElement[bool]) -> dict[str, int]:
    """Return the version of each session that could be accepted. Read it before what is shown."""
    query = select(SessionRow.id, VERSION).where(sessions, IS_HELD | HAS_FLAG)
    return {row[0]: row[1] for row in await tx.execute(query)}


async def accepted_ids(tx: Transaction, sessions: ColumnElement[bool]) -> set[str]:
    """Return the sessions that were accepted as they now stand, and are yet to be sent."""
    return set(await tx.scalars(_standing(sessions)))


async def accepted_batches(tx: Transaction, sessions: ColumnElement[bool]) -> tuple[Accepted, ...]:
    """Return the batches that are not done, the oldest first."""
    named = (AcceptanceRow.batch_id, AcceptanceRow.teacher_name, AcceptanceRow.due_at)
    query = _standing(sessions).with_only_columns(*named, func.count()).group_by(*named)
    return tuple(map(Accepted._make, await tx.execute(query.order_by(AcceptanceRow.due_at))))


async def _carry_out(tx: Transaction, session: SessionRow, batch_id: str) -> None:
    # Whoever deletes the row has it: this job, or an undo.
    taken = delete(AcceptanceRow).filter_by(session_id=session.id, batch_id=batch_id)
    row = await tx.scalar(taken.returning(AcceptanceRow))
    if row is None or row.version != await version_of(tx, session.id):
        return
    case, teacher = await case_of(tx, session), Actor(row.teacher_id, row.teacher_name)
    if not is_routine(case.reasons):
        return
    if case.can_be_accepted:
        await settle_flags(tx, session)
        add_history(tx, session, "reviewed", teacher, in_bulk=True)
    await release(tx, session, await current_report(tx, session), teacher, in_bulk=True)


def _ask_for_job(tx: Transaction, batch_id: str, workspace: str, delay: timedelta | None) -> None:
    # It calls no model, and so must not wait behind a regrade.
    tx.enqueue("accept", batch_id, queue="delivery", workspace=workspace, delay=delay)


def _decidable(caller: Caller, class_id: str) -> ColumnElement[bool]:
    return (SessionRow.class_id == class_id) & ~access.own_attempts(caller)


def _standing(sessions: ColumnElement[bool]) -> Select[str]:
    # Not a join, for which SQLite would walk the class's sessions and not these few rows.
    version = select(VERSION).select_from(SessionRow).where(sessions)
    version = version.where(SessionRow.id == AcceptanceRow.session_id).correlate(AcceptanceRow)
    query = select(AcceptanceRow.session_id)
    return query.where(AcceptanceRow.version == version.scalar_subquery())


def _in_batch(caller: Caller, class_id: str, batch_id: str) -> ColumnElement[bool]:
    standing = _standing(_decidable(caller, class_id)).correlate(None)
    return (AcceptanceRow.batch_id == batch_id) & AcceptanceRow.session_id.in_(standing)
