"""Due dates as teachers type them, in English or Spanish."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from babel.dates import get_day_names, get_month_names
from dateutil import parser
from dateutil.relativedelta import relativedelta

from bot.errors import RefusalError

_SPANISH_FILLER = ("a", "la", "las", "de", "del", "el")
_YEAR_FIRST = re.compile(r"\b\d{4}[-/.]\d")


def read_due_date(typed: str, time_zone: str, now: datetime, *, opens: bool = False) -> datetime:
    """Read a moment in the class's zone. A day alone ends at 23:59, and ``opens`` at 00:00."""
    zone = ZoneInfo(time_zone)
    today = now.astimezone(zone).replace(hour=0, minute=0, second=0, microsecond=0, tzinfo=None)
    try:
        readings = {_read(typed, today, day_first, opens=opens) for day_first in (False, True)}
    except (ValueError, OverflowError):
        raise RefusalError("assignment.unreadable_date", typed=typed) from None
    if len(readings) > 1:
        raise RefusalError("assignment.ambiguous_date", typed=typed)
    due = readings.pop().replace(tzinfo=zone)
    if due <= now:
        raise RefusalError("assignment.date_has_passed", typed=typed)
    if due > now + relativedelta(years=2):
        raise RefusalError("assignment.unreadable_date", typed=typed)
    return due


def write_due_date(due_at: datetime, time_zone: str) -> str:
    """Write a moment as a teacher could have typed it."""
    return f"{due_at.astimezone(ZoneInfo(time_zone)):%Y-%m-%d %H:%M}"


def is_written_as(moment: datetime, typed: str, time_zone: str) -> bool:
    """Tell whether a teacher has left a date as it was. A browser puts a T before the time."""
    return typed.replace("T", " ") == write_due_date(moment, time_zone)


def days_later(moment: datetime, days: int, time_zone: str) -> datetime:
    """Return the same time on the class's clocks some days on, across daylight saving too."""
    return (moment.astimezone(ZoneInfo(time_zone)) + timedelta(days=days)).astimezone(UTC)


def _read(typed: str, today: datetime, day_first: bool, *, opens: bool) -> datetime:
    def parse(default: datetime) -> datetime:
        return parser.parse(
            _in_english(typed),
            dayfirst=day_first and not _YEAR_FIRST.search(typed),
            default=default,
            tzinfos=_no_other_zone,
        )

    # What was left out shows as whatever follows the default.
    moment = parse(today)
    if moment < today and (next_year := parse(today + relativedelta(years=1))) != moment:
        moment = next_year if next_year < today + relativedelta(months=6) else moment
    has_time = parse(today.replace(hour=1)).hour == moment.hour
    return moment if has_time or opens else moment.replace(hour=23, minute=59)


def _in_english(typed: str) -> str:
    words = dict.fromkeys(_SPANISH_FILLER, "")
    for names in (get_day_names, get_month_names):
        english = names("wide", locale="en")
        for number, spanish in names("wide", locale="es").items():
            words[spanish] = words[spanish[:3]] = english[number]
    return re.sub(r"[^\W\d]+", lambda word: words.get(word[0].lower(), word[0]), typed)


def _no_other_zone(name: str | None, offset: int | None) -> None:
    if name or offset is not None:
        raise ValueError("a due date is in the class's own time zone")
