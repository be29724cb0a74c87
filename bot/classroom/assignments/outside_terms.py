"""Which attempts are outside their assignment's terms, as conditions for a query on sessions.

Nothing here is stored. So changed terms, and a student's exception, apply to all attempts alike.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Select, SQLColumnExpression, func, or_, select

from bot.store.assignments import AssignmentRow, AttemptFactsRow, AttemptRow, GrantRow, TimerRow
from bot.store.review import Breach
from bot.store.sessions import SessionRow

GRACE = timedelta(hours=1)
"""Time to finish a conversation that began before it was due."""

_OWN_GRANT = (GrantRow.assignment_id == AssignmentRow.id) & (
    GrantRow.student_id == AttemptRow.student_id
)
_NOT_RULED_ON = (
    select(AttemptRow.id)
    .join(AssignmentRow)
    .outerjoin(GrantRow, _OWN_GRANT)
    .where(AttemptRow.session_id == SessionRow.id, AttemptRow.ruling.is_(None))
    .correlate(SessionRow)
)
_GRADED: Select[Any] = _NOT_RULED_ON.join(
    AttemptFactsRow, AttemptFactsRow.session_id == AttemptRow.session_id
)


def _due_before(moment: datetime | SQLColumnExpression[datetime]) -> ColumnElement[bool]:
    own = func.coalesce(GrantRow.due_at, AssignmentRow.due_at)
    return (AssignmentRow.due_at < moment) & (own < moment)


_ALLOWED = AssignmentRow.attempts + func.coalesce(GrantRow.extra_attempts, 0)
_TESTS: Mapping[Breach, ColumnElement[bool]] = {
    "thin_attempt": (AttemptFactsRow.turns < AssignmentRow.min_turns)
    | ((AssignmentRow.blanks == "wait") & (AttemptFactsRow.covered < AssignmentRow.min_coverage)),
    "late": _due_before(AttemptFactsRow.needs_due_at),
    "extra_attempt": AttemptFactsRow.number > _ALLOWED,
}

BREACHES = {breach: _GRADED.where(test).exists() for breach, test in _TESTS.items()}
"""Each holds for a graded attempt until a teacher says whether it counts."""
IS_OUTSIDE_TERMS = _GRADED.where(or_(*_TESTS.values())).exists()
IS_GIVEN_UP = (SessionRow.state == "cancelled") & _NOT_RULED_ON.where(AttemptRow.used).exists()
"""It was used up and then cancelled, and no teacher has closed it."""


def with_breaches(sessions: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    """Join each session to its attempt, and add `BREACHES` as columns: for a class, far quicker."""
    return (
        sessions.outerjoin(AttemptRow, AttemptRow.session_id == SessionRow.id)
        .outerjoin(AssignmentRow, AssignmentRow.id == AttemptRow.assignment_id)
        .outerjoin(GrantRow, _OWN_GRANT)
        .outerjoin(AttemptFactsRow, AttemptFactsRow.session_id == SessionRow.id)
        .add_columns(*(AttemptRow.ruling.is_(None) & test for test in _TESTS.values()))
    )


def is_overdue(now: datetime) -> ColumnElement[bool]:
    """Pick out the attempts that are still open when their time to finish has passed."""
    is_past = _NOT_RULED_ON.where(_due_before(now - GRACE)).exists()
    return (SessionRow.state == "open") & is_past & ~has_time_left(now)


def has_time_left(now: datetime) -> ColumnElement[bool]:
    """Pick out the attempts whose own time limit is still to come, and is not being put off."""
    timer = select(TimerRow.session_id).where(TimerRow.session_id == SessionRow.id)
    is_going = TimerRow.stopped_at.is_(None) | (TimerRow.stopped_at > now - GRACE)
    return timer.where(TimerRow.ends_at > now, is_going).correlate(SessionRow).exists()
