"""An attempt's clock. It starts at the persona's first line, and stops while Saywell is at fault.

Every change is made with the session locked.
"""

from datetime import datetime, timedelta
from math import ceil

from bot.chat.cards import notice
from bot.classroom.classes.notices import tell_student
from bot.store.assignments import TimerRow
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.sessions import SessionRow

ORDINARY_WAIT = timedelta(seconds=10)
"""A reply may take this long on the student's time, as a person's would."""
LONGEST_GAP = timedelta(seconds=30)
"""If no process has checked a clock for longer than this, Saywell was away."""
_LONG_ABSENCE = timedelta(minutes=10)
"""Nobody can be expected to sit through one, so the clock then waits for its student."""
_WORTH_TELLING = timedelta(minutes=1)


def add_timer(tx: Transaction, session: SessionRow, minutes: int) -> None:
    """Give a new attempt its clock, which is stopped until the conversation can be seen."""
    now = dict.fromkeys(("stopped_at", "restored_to", "checked_at"), tx.now)
    ends_at = tx.now + timedelta(minutes=minutes)
    session.is_timed = True
    tx.add(TimerRow(session_id=session.id, minutes=minutes, ends_at=ends_at, **now))


async def timer_of(tx: Transaction, session: SessionRow) -> TimerRow | None:
    """Return a session's clock, if it has a time limit."""
    return await tx.get(TimerRow, session.id) if session.is_timed else None


def is_stopped(timer: TimerRow) -> bool:
    """Tell whether a clock stops, or has stopped, with time still on it."""
    return timer.stopped_at is not None and timer.stopped_at < timer.ends_at


def has_run_out(timer: TimerRow, moment: datetime) -> bool:
    """Tell whether a moment is past the end."""
    return moment > timer.ends_at and not is_stopped(timer)


async def restore_lost_time(tx: Transaction, session: SessionRow, timer: TimerRow) -> None:
    """Move an open attempt's end by the time spent waiting for a reply, or with Saywell away."""
    gap, stopped_at = tx.now - timer.checked_at, timer.stopped_at
    lost_from = min(stopped_at or tx.now, timer.checked_at if gap > LONGEST_GAP else tx.now)
    timer.checked_at = tx.now
    if lost_from >= min(tx.now, timer.ends_at):
        return
    timer.ends_at, timer.restored_to = timer.ends_at + (tx.now - lost_from), tx.now
    timer.stopped_at = stopped_at and tx.now
    if gap > _LONG_ABSENCE and stopped_at is None:
        timer.stopped_at = tx.now
        words = session.translator("timer.stopped", count=minutes_left(timer, tx.now))
        await tell_student(tx, session, notice(words))


def await_reply(timer: TimerRow, sent_at: datetime) -> None:
    """Stop the clock unless the reply to a message comes in good time."""
    timer.stopped_at = max(sent_at + ORDINARY_WAIT, timer.restored_to)


async def stop(tx: Transaction, session: SessionRow) -> None:
    """Stop the clock until the student has spoken again and been answered."""
    if timer := await timer_of(tx, session):
        await restore_lost_time(tx, session, timer)
        timer.stopped_at = tx.now


async def resume(tx: Transaction, session: SessionRow) -> None:
    """Let the clock run, since it is the student's turn."""
    if timer := await timer_of(tx, session):
        await restore_lost_time(tx, session, timer)
        timer.stopped_at = None
        await tell_if_moved(tx, session, timer)


async def tell_if_moved(tx: Transaction, session: SessionRow, timer: TimerRow) -> None:
    """Say when time ends: at the start, and whenever that has moved by a minute."""
    if timer.told_end is None:
        await tell_end(tx, session, timer, "timer.started")
    elif timer.ends_at - timer.told_end >= _WORTH_TELLING:
        await tell_end(tx, session, timer, "timer.moved")


async def tell_end(tx: Transaction, session: SessionRow, timer: TimerRow, phrase: str) -> None:
    """Tell the student alone, since the time that they have may be an accommodation."""
    t, classroom = session.translator, await tx.get_one(ClassRow, session.class_id)
    end = t.moment(timer.ends_at, classroom.time_zone)
    timer.told_end = timer.ends_at
    await tell_student(tx, session, notice(t(phrase, end=end, count=minutes_left(timer, tx.now))))


def minutes_left(timer: TimerRow, now: datetime) -> int:
    """Return the time left, rounded up."""
    return ceil((timer.ends_at - now) / timedelta(minutes=1))
