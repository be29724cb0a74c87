"""Reading the quotes that teachers have added and struck."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Select, select

from bot.reports.edits import Edit, standing
from bot.reports.results import group_by
from bot.store.database import Transaction
from bot.store.evidence import EvidenceEditRow


def edit_of(row: EvidenceEditRow) -> Edit:
    """Return a stored edit as a report shows it."""
    return Edit(
        criterion=row.criterion, action=row.action, evidence=row.evidence, teacher=row.teacher_name
    )


async def edit_rows(
    tx: Transaction, sessions: Collection[str] | Select[Any]
) -> list[EvidenceEditRow]:
    """Return every edit to some sessions, undone or not, oldest first."""
    query = select(EvidenceEditRow).where(EvidenceEditRow.session_id.in_(sessions))
    return list(await tx.scalars(query.order_by(EvidenceEditRow.id)))


async def edits_by_session(
    tx: Transaction, sessions: Collection[str] | Select[Any]
) -> dict[str, tuple[Edit, ...]]:
    """Return the edits that stand, for those of these sessions that have any."""
    rows = group_by(await edit_rows(tx, sessions), lambda each: each.session_id)
    return {session_id: standing(map(edit_of, theirs)) for session_id, theirs in rows.items()}


async def edits_on(tx: Transaction, session_id: str) -> tuple[Edit, ...]:
    """Return the edits that stand on one session."""
    return standing(map(edit_of, await edit_rows(tx, [session_id])))
