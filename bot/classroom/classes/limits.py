"""Daily caps for each student, and a monthly token budget for each class.

Neither ever blocks an assigned attempt, nor the grading of a session that has begun.
"""

from datetime import datetime
from zoneinfo import ZoneInfo

from pydantic import Field
from sqlalchemy import bindparam, func, select

from bot.chat.events import TERMINAL, Workspace
from bot.classroom.access import Caller, taught_class
from bot.entities import CAPPED, Classroom
from bot.errors import RefusalError
from bot.store.classes import DAILY_SESSIONS, DAILY_TURNS, ClassRow
from bot.store.database import Transaction
from bot.store.replies import SpendRow
from bot.store.sessions import MessageRow, SessionRow
from grading.frozen import Frozen

_USED = (
    select(func.count(MessageRow.session_id.distinct()), func.count())
    .join_from(SessionRow, MessageRow)
    .where(
        SessionRow.workspace == bindparam("workspace"),
        SessionRow.student_id == bindparam("student"),
        SessionRow.class_id.is_not_distinct_from(bindparam("class")),
        SessionRow.purpose.in_(CAPPED),
        MessageRow.speaker == "student",
        MessageRow.platform_id.is_not(None),
        MessageRow.status == "spoken",
        MessageRow.at >= bindparam("since"),
    )
)


class Limits(Frozen):
    """What a teacher may set. A class need have no budget, and no retention period."""

    daily_sessions: int = Field(ge=0, le=10_000)
    daily_turns: int = Field(ge=0, le=100_000)
    monthly_tokens: int | None = Field(default=None, ge=0, le=10**15)
    retention_days: int | None = Field(default=None, ge=1, le=36_500)


async def limits_to_edit(caller: Caller, class_id: str | None) -> Classroom:
    """Return a class, with its present limits, to one of its teachers."""
    return (await taught_class(caller, class_id)).frozen()


async def set_limits(caller: Caller, class_id: str | None, limits: Limits) -> tuple[Classroom, int]:
    """Store a class's limits. Return it, with the tokens that it has spent this month."""
    class_id = (await taught_class(caller, class_id)).id
    values = limits.model_dump(include=set(Limits.model_fields))
    async with caller.database.write() as tx:
        classroom = await tx.merge(ClassRow(id=class_id, **values))
        return classroom.frozen(), await spent_this_month(tx, classroom)


async def check_may_begin(
    tx: Transaction, workspace: Workspace, classroom: ClassRow | None, student_id: str
) -> None:
    """Refuse a new practice once the day's caps or the month's budget are used up."""
    await check_budget(tx, classroom)
    if classroom is None and workspace == TERMINAL:
        return
    if classroom and 0 in (classroom.daily_sessions, classroom.daily_turns):
        raise RefusalError("limits.no_practice", name=classroom.name)
    sessions, turns = await _used_today(tx, workspace.key, classroom, student_id)
    if sessions >= (cap := classroom.daily_sessions if classroom else DAILY_SESSIONS):
        raise RefusalError("limits.sessions", count=cap, time_zone=_zone(classroom).key)
    _check_turns(turns, classroom)


async def check_may_speak(tx: Transaction, session: SessionRow) -> None:
    """Refuse another message once the day's turns are used up."""
    if session.purpose not in CAPPED or (
        session.workspace == TERMINAL.key and not session.class_id
    ):
        return
    classroom = await tx.get(ClassRow, session.class_id) if session.class_id else None
    _, turns = await _used_today(tx, session.workspace, classroom, session.student_id)
    _check_turns(turns, classroom)


async def check_budget(tx: Transaction, classroom: ClassRow | None) -> None:
    """Refuse new work for a model once the class has spent its month's tokens."""
    if classroom and await is_over_budget(tx, classroom):
        raise RefusalError("limits.budget", name=classroom.name)


async def is_over_budget(tx: Transaction, classroom: ClassRow) -> bool:
    """Tell whether the class has a budget and has spent it."""
    budget = classroom.monthly_tokens
    return budget is not None and await spent_this_month(tx, classroom) >= budget


async def spent_this_month(tx: Transaction, classroom: ClassRow) -> int:
    """Return the tokens that the class has used since the first of the month."""
    since = _midnight(tx, classroom).replace(day=1)
    query = select(func.sum(SpendRow.tokens)).filter_by(class_id=classroom.id)
    return await tx.scalar(query.where(SpendRow.at >= since)) or 0


def _check_turns(turns: int, classroom: ClassRow | None) -> None:
    if turns >= (cap := classroom.daily_turns if classroom else DAILY_TURNS):
        raise RefusalError("limits.turns", count=cap, time_zone=_zone(classroom).key)


async def _used_today(
    tx: Transaction, workspace: str, classroom: ClassRow | None, student_id: str
) -> tuple[int, int]:
    """Count the sessions spoken in and the messages sent, since each can cost a model call."""
    whose = {"workspace": workspace, "student": student_id, "class": classroom and classroom.id}
    sessions, turns = (await tx.execute(_USED, {**whose, "since": _midnight(tx, classroom)})).one()
    return sessions, turns


def _midnight(tx: Transaction, classroom: ClassRow | None) -> datetime:
    return tx.now.astimezone(_zone(classroom)).replace(hour=0, minute=0, second=0, microsecond=0)


def _zone(classroom: ClassRow | None) -> ZoneInfo:
    return ZoneInfo(classroom.time_zone if classroom else "UTC")
