"""Daily caps for each student, and a monthly token budget for each class.

Neither ever blocks an assigned attempt, nor the grading of a session that has begun.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import Field
from sqlalchemy import bindparam, delete, func, select

from bot.chat.events import TERMINAL, Workspace
from bot.classroom.access import Caller, taught_class
from bot.classroom.privacy.expiry import Expiry, expiry_in
from bot.entities import CAPPED, Classroom
from bot.errors import RefusalError
from bot.store.classes import DAILY_SESSIONS, DAILY_TURNS, ClassRow
from bot.store.database import Transaction
from bot.store.messages import MessageRow
from bot.store.people import ErasedUseRow
from bot.store.replies import SpendRow
from bot.store.sessions import SessionRow
from grading.frozen import Frozen

_STORED = (
    select(func.count(MessageRow.session_id.distinct()), func.count())
    .join_from(SessionRow, MessageRow)
    .where(
        SessionRow.workspace == bindparam("workspace"),
        SessionRow.student_id == bindparam("student"),
        SessionRow.class_id.is_not_distinct_from(bindparam("class")),
        SessionRow.purpose.in_(CAPPED),
        MessageRow.speaker == "student",
        MessageRow.platform_id.is_not(None),
        MessageRow.status != "set_aside",
        MessageRow.at >= bindparam("since"),
    )
)
_ERASED = select(ErasedUseRow.sessions, ErasedUseRow.turns).where(
    ErasedUseRow.workspace == bindparam("workspace"),
    ErasedUseRow.student_id == bindparam("student"),
    ErasedUseRow.class_id.is_not_distinct_from(bindparam("class")),
    ErasedUseRow.at >= bindparam("since"),
)
_USED = _STORED.union_all(_ERASED)
_LONGEST_DAY = timedelta(hours=25)

MAX_BUDGET = 10**15
RetentionDays = Annotated[int, Field(ge=1, le=36_500)]


class Limits(Frozen):
    """What a teacher may set. A class need have no budget, and no retention period."""

    daily_sessions: int = Field(ge=0, le=10_000)
    daily_turns: int = Field(ge=0, le=100_000)
    monthly_tokens: int | None = Field(default=None, ge=0, le=MAX_BUDGET)
    retention_days: RetentionDays | None = None


@dataclass(frozen=True)
class SavedLimits:
    """A class's limits as they now are."""

    classroom: Classroom
    spent: int
    """Tokens, this month."""
    to_confirm: Expiry | None
    """What a retention period that is not yet saved would do."""


async def limits_to_edit(caller: Caller, class_id: str | None) -> Classroom:
    """Return a class, with its present limits, to one of its teachers."""
    return (await taught_class(caller, class_id)).frozen()


async def set_limits(caller: Caller, class_id: str | None, limits: Limits) -> SavedLimits:
    """Store a class's limits, but no retention period that needs confirming."""
    class_id = (await taught_class(caller, class_id)).id
    values = limits.model_dump(include=set(Limits.model_fields) - {"retention_days"})
    async with caller.database.write() as tx:
        await tx.merge(ClassRow(id=class_id, **values))
    return await set_retention(caller, class_id, limits.retention_days, agreed=None)


async def set_budget(caller: Caller, class_id: str, tokens: int | None) -> None:
    """Store a class's monthly budget, or that it has none."""
    class_id = (await taught_class(caller, class_id)).id
    async with caller.database.write() as tx:
        await tx.merge(ClassRow(id=class_id, monthly_tokens=tokens))


async def set_retention(
    caller: Caller, class_id: str | None, days: int | None, agreed: str | None
) -> SavedLimits:
    """Store a retention period.

    A new or shorter one that reaches stored sessions is only counted, until the number that it
    would erase is the one agreed to.
    """
    classroom, to_confirm = await taught_class(caller, class_id), None
    if days and (classroom.retention_days is None or days < classroom.retention_days):
        async with caller.database.read() as tx:
            expiry = await expiry_in(tx, classroom.id, days)
        if (expiry.erasable or expiry.unexported) and agreed != str(expiry.erasable):
            to_confirm = expiry
    async with caller.database.write() as tx:
        classroom = await tx.get_one(ClassRow, classroom.id)
        if to_confirm is None:
            classroom.retention_days = days
        return SavedLimits(classroom.frozen(), await spent_this_month(tx, classroom), to_confirm)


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
    query = select(func.sum(SpendRow.tokens)).filter_by(class_id=classroom.id)
    return await tx.scalar(query.where(SpendRow.at >= start_of_month(tx, classroom))) or 0


def start_of_month(tx: Transaction, classroom: ClassRow) -> datetime:
    """Return when the class's budget last began afresh."""
    return _midnight(tx, classroom).replace(day=1)


async def keep_todays_use(tx: Transaction, workspace: Workspace, student_id: str) -> None:
    """Store a student's counts for the day, before the messages that they rest on are erased."""
    theirs = {"workspace": workspace.key, "student_id": student_id}
    for class_id in await tx.scalars(select(SessionRow.class_id).filter_by(**theirs).distinct()):
        classroom = await tx.get(ClassRow, class_id) if class_id else None
        today = _today(tx, workspace.key, classroom, student_id)
        sessions, turns = (await tx.execute(_STORED, today)).one()
        if turns:
            tx.add(
                ErasedUseRow(**theirs, class_id=class_id, sessions=sessions, turns=turns, at=tx.now)
            )


async def forget_earlier_use(tx: Transaction) -> None:
    """Delete the stored counts of days that are over."""
    await tx.execute(delete(ErasedUseRow).where(ErasedUseRow.at < tx.now - _LONGEST_DAY))


def _check_turns(turns: int, classroom: ClassRow | None) -> None:
    if turns >= (cap := classroom.daily_turns if classroom else DAILY_TURNS):
        raise RefusalError("limits.turns", count=cap, time_zone=_zone(classroom).key)


async def _used_today(
    tx: Transaction, workspace: str, classroom: ClassRow | None, student_id: str
) -> tuple[int, int]:
    """Count the sessions spoken in and the messages sent, since each can cost a model call."""
    counts = (await tx.execute(_USED, _today(tx, workspace, classroom, student_id))).all()
    return sum(sessions for sessions, _ in counts), sum(turns for _, turns in counts)


def _today(
    tx: Transaction, workspace: str, classroom: ClassRow | None, student_id: str
) -> dict[str, object]:
    whose = {"workspace": workspace, "student": student_id, "class": classroom and classroom.id}
    return {**whose, "since": _midnight(tx, classroom)}


def _midnight(tx: Transaction, classroom: ClassRow | None) -> datetime:
    return tx.now.astimezone(_zone(classroom)).replace(hour=0, minute=0, second=0, microsecond=0)


def _zone(classroom: ClassRow | None) -> ZoneInfo:
    return ZoneInfo(classroom.time_zone if classroom else "UTC")
