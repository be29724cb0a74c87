"""Naming students to their teachers: as on the roster, or by a label if marking is anonymous.

A label belongs to one attempt. A page that names a student must therefore neither link to an
attempt of theirs that is anonymous, nor show its words or its scores.
"""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import ColumnElement, Text, case, func, select

from bot.entities import Session
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.database import Transaction
from bot.store.rosters import RosterRow
from bot.store.sessions import SessionRow

IS_ANONYMOUS = SessionRow.released_at.is_(None) & (
    select(AttemptRow.id)
    .join(AssignmentRow)
    .where(AttemptRow.session_id == SessionRow.id, AssignmentRow.anonymous)
    .correlate(SessionRow)
    .exists()
)
"""True of an attempt whose student's name is kept from its markers."""

_LABEL = "Anon " + func.upper(func.substr(SessionRow.id, 1, 6), type_=Text)
ON_ROSTER = (
    select(func.nullif(RosterRow.name, ""))
    .where(RosterRow.class_id == SessionRow.class_id, RosterRow.student_id == SessionRow.student_id)
    .correlate(SessionRow)
    .scalar_subquery()
)
SHOWN_NAME: ColumnElement[str] = case(
    (IS_ANONYMOUS, _LABEL), else_=func.coalesce(ON_ROSTER, SessionRow.student_name)
)
"""What to call a session's student. Select, search and sort by this, never by their own name."""


async def shown_names(tx: Transaction, sessions: ColumnElement[bool]) -> dict[str, str]:
    """Return the name to show for each of these sessions, by its id, in one query."""
    rows = await tx.execute(select(SessionRow.id, SHOWN_NAME).where(sessions))
    return {row[0]: row[1] for row in rows}


async def with_shown_names(tx: Transaction, sessions: Sequence[SessionRow]) -> list[Session]:
    """Return sessions as a teacher's list shows them."""
    names = await shown_names(tx, SessionRow.id.in_([each.id for each in sessions]))
    return [replace(each.frozen(), student_name=names.get(each.id, "")) for each in sessions]


async def is_anonymous(tx: Transaction, session: SessionRow) -> bool:
    """Tell whether a session's markers may not yet know whose it is."""
    return bool(await tx.scalar(select(IS_ANONYMOUS).where(SessionRow.id == session.id)))


async def full_name(tx: Transaction, session: SessionRow) -> str:
    """Give the name to show and, if it is the roster's and they differ, the name in the chat."""
    [named] = await with_shown_names(tx, [session])
    shown, in_chat = named.student_name, session.student_name
    return shown if shown == in_chat or await is_anonymous(tx, session) else f"{shown} ({in_chat})"
