"""A copy of what is stored about one person, without any grade that is still held."""

from typing import Any

from sqlalchemy import select

from bot.chat.events import Workspace
from bot.store.assignments import AssignmentRow, AttemptRow, GrantRow
from bot.store.classes import ClassRow
from bot.store.coaching import SuggestionRow
from bot.store.columns import Row
from bot.store.database import Transaction
from bot.store.grades import DecisionRow, GradeRow
from bot.store.people import PreferenceRow
from bot.store.review import AppealRow
from bot.store.rosters import roster_data_of
from bot.store.sessions import HistoryRow, SessionRow, transcript_of
from bot.store.uploads import waiting_uploads


async def own_data(tx: Transaction, workspace: Workspace, user: str) -> dict[str, Any]:
    """Gather a person's data in a workspace."""
    theirs = select(SessionRow).filter_by(workspace=workspace.key, student_id=user)
    sessions = await tx.scalars(theirs.order_by(SessionRow.started_at))
    preference = await tx.get(PreferenceRow, (workspace.platform, user))
    here = select(AssignmentRow.id).join(ClassRow).filter_by(workspace=workspace.key)
    attempts = (
        select(AttemptRow).filter_by(student_id=user).where(AttemptRow.assignment_id.in_(here))
    )
    grants = select(GrantRow).filter_by(student_id=user).where(GrantRow.assignment_id.in_(here))
    return {
        "workspace": workspace.key,
        "user": user,
        "language": preference.language if preference else None,
        "rosters": await roster_data_of(tx, workspace, user),
        "uploads": await waiting_uploads(tx, workspace, user),
        "sessions": [await _session(tx, each) for each in sessions],
        "attempts": [
            _fields(each, "assignment_id session_id used") for each in await tx.scalars(attempts)
        ],
        "exceptions": [
            _fields(each, "assignment_id due_at extra_attempts")
            for each in await tx.scalars(grants)
        ],
    }


async def _session(tx: Transaction, session: SessionRow) -> dict[str, Any]:
    about = _fields(
        session, "id student_name title class_id purpose state started_at ended_at pins"
    )
    about["turns"] = (await transcript_of(tx, session)).turns
    if session.released_at is None:
        return about
    mine = {"session_id": session.id}
    # Like a report, this shows no rerun and no regrade that a teacher did not choose.
    standing = await tx.get_one(GradeRow, session.standing_grade_id)
    lists: dict[str, tuple[Any, str]] = {
        "decisions": (
            select(DecisionRow),
            "criterion score settlement upheld reason teacher_name at",
        ),
        "appeals": (select(AppealRow), "criterion note turns at settled_at"),
        "history": (select(HistoryRow), "at event actor_name subject"),
        "suggestions": (select(SuggestionRow).join(GradeRow), "criterion turn text"),
    }
    for name, (query, names) in lists.items():
        about[name] = [_fields(row, names) for row in await tx.scalars(query.filter_by(**mine))]
    return about | {"grade": standing.grade}


def _fields(row: Row, names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names.split()}
