"""Warning of an attempt's time limit, and ending the attempt at it.

It all follows from the stored clocks, so a restart loses nothing.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import select, update

from bot.errors import log_errors
from bot.practice import timer as timers
from bot.practice.finish import end_at_time_limit
from bot.services import Services
from bot.store.assignments import TimerRow
from bot.store.classes import ClassRow, on_platforms
from bot.store.database import WITHOUT_ORM
from bot.store.sessions import SessionRow, lock_session

INTERVAL_SECONDS = 5
_LONGEST_WARNING = timedelta(minutes=5)


async def enforce_time_limits(services: Services, platforms: Sequence[str]) -> None:
    """Look at the clock of every open attempt that has one.

    While a chat is cut off its clocks go unchecked, so that time is given back like any outage.
    """
    connected = {name for name, each in services.platforms.items() if each.is_connected}
    if not (platforms := [each for each in platforms if each in connected]):
        return
    running = select(TimerRow).join(SessionRow).where(SessionRow.state == "open")
    async with services.database.read() as tx:
        found = (await tx.scalars(running.join(ClassRow).where(on_platforms(platforms)))).all()
    for timer in found:
        was_away = tx.now - timer.checked_at > timers.LONGEST_GAP
        if was_away or timers.has_run_out(timer, tx.now) or _needs_warning(timer, tx.now):
            # One attempt that cannot be ended must not keep the others open.
            with log_errors():
                await _check(services, timer.session_id)
    if found:
        async with services.database.write() as tx:
            checked = TimerRow.session_id.in_([each.session_id for each in found])
            statement = update(TimerRow).where(checked).values(checked_at=tx.now)
            await tx.execute(statement, execution_options=WITHOUT_ORM)


async def _check(services: Services, session_id: str) -> None:
    async with services.database.write() as tx:
        session = await lock_session(tx, session_id)
        if session is None or session.state != "open":
            return
        timer = await tx.get_one(TimerRow, session_id)
        await timers.restore_lost_time(tx, session, timer)
        if timers.has_run_out(timer, tx.now):
            await end_at_time_limit(tx, session)
        elif _needs_warning(timer, tx.now):
            timer.is_warned = True
            await timers.tell_end(tx, session, timer, "timer.warning")
        elif not timers.is_stopped(timer):
            await timers.tell_if_moved(tx, session, timer)


def _needs_warning(timer: TimerRow, now: datetime) -> bool:
    """Warn with a fifth of the time to go, or five minutes if that is less."""
    notice = min(timedelta(minutes=timer.minutes) / 5, _LONGEST_WARNING)
    return not (timer.is_warned or timers.is_stopped(timer)) and timer.ends_at - now <= notice
