"""How a session's regrades stand, and a teacher's choice to keep the grade that they have."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.edits import edits_on
from bot.classroom.review.conflicts import check_unchanged, lock_to_decide, version_of
from bot.classroom.review.masks import mask_if_anonymous
from bot.classroom.review.names import with_shown_names
from bot.classroom.review.regrades import IS_TURNED_DOWN, regrade_of, taught_grade
from bot.entities import Classroom, Session
from bot.errors import RefusalError
from bot.reports.edits import Edit
from bot.reports.regrades import Regrade
from bot.store.assignments import attempt_of
from bot.store.grades import UNUSED, GradeRow
from bot.store.review import RegradeRow
from bot.store.sessions import SessionRow, add_history


class GradeEntry(NamedTuple):
    """One of the grades that a teacher can choose among."""

    id: str
    purpose: str
    at: datetime
    is_turned_down: bool


@dataclass(frozen=True)
class RegradeStatus:
    """A session's grades, with one of them beside its rival."""

    session: Session
    classroom: Classroom | None
    assignment_id: str | None
    is_own_attempt: bool
    is_waiting: bool
    failed_model: str | None
    """The model that could not give the newest regrade."""
    grades: tuple[GradeEntry, ...]
    shown: Regrade | None
    edits: tuple[Edit, ...]


async def regrade_status(caller: Caller, session_id: str, shown: str | None) -> RegradeStatus:
    """Show a teacher one of a session's grades, by default its newest regrade."""
    session = await access.taught_session(caller, session_id)
    classroom = await access.class_in_reach(caller, session.class_id)
    query = select(GradeRow, RegradeRow.state, IS_TURNED_DOWN).outerjoin(RegradeRow)
    query = query.where(GradeRow.session_id == session.id, GradeRow.purpose.not_in(UNUSED))
    async with caller.database.read() as tx:
        version = await version_of(tx, session.id)
        session = await tx.get(SessionRow, session.id) or session
        rows = (await tx.execute(query.order_by(GradeRow.requested_at))).all()
        regrades = {grade.id: grade for grade, state, _ in rows if state == "done"}
        chosen = next((e for e, _, _ in rows if e.id == shown and e.graded_at), None)
        chosen = chosen or next(reversed(regrades.values()), None)
        [named], attempt = await with_shown_names(tx, [session]), await attempt_of(tx, session)
        return RegradeStatus(
            named,
            classroom.frozen() if classroom else None,
            attempt.assignment_id if attempt else None,
            is_own_attempt=access.is_own_attempt(caller, session),
            is_waiting=any(state == "waiting" for _, state, _ in rows),
            failed_model=rows[-1][0].model if rows and rows[-1][1] == "failed" else None,
            grades=tuple(
                GradeEntry(grade.id, grade.purpose, grade.graded_at, is_turned_down)
                for grade, _, is_turned_down in rows
                if grade.graded_at
            ),
            shown=await regrade_of(tx, session, chosen, version) if chosen else None,
            edits=(await mask_if_anonymous(tx, session)).over(await edits_on(tx, session.id)),
        )


async def turn_down_grade(caller: Caller, grade_id: str, version: int) -> None:
    """Keep the current grade over this one, which adopting a whole regrade then passes by."""
    taught, grade = await taught_grade(caller, grade_id)
    async with caller.database.write() as tx:
        session = await lock_to_decide(tx, caller, taught.id)
        await check_unchanged(tx, caller, session, version, events=("adopted",))
        if session.current_grade_id == grade.id:
            raise RefusalError("regrade.stands_already")
        if not await tx.scalar(select(IS_TURNED_DOWN).where(GradeRow.id == grade.id)):
            add_history(tx, session, "kept", caller.actor, grade.id)
