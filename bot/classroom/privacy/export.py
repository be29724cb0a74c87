"""A copy of what is stored about one person, without any grade that is still held."""

import asyncio
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Select, select

from bot.chat.events import Workspace
from bot.classroom.access import Caller, check_in_workspace
from bot.store.assignments import AccommodationRow, AssignmentRow, AttemptRow, GrantRow
from bot.store.classes import ClassRow
from bot.store.coaching import SuggestionRow
from bot.store.columns import Row
from bot.store.comments import CommentRow
from bot.store.courses import CourseRow, MemberRow, SentMarkRow
from bot.store.database import Transaction
from bot.store.evidence import EvidenceEditRow
from bot.store.grades import DecisionRow, GradeRow
from bot.store.marks import FINAL, ExcusalRow, ExportedMarkRow, KeptMarkRow
from bot.store.messages import MessageRow, transcript_of
from bot.store.people import ErasedUseRow, PreferenceRow, TextOnlyRow
from bot.store.report_links import ReportLinkRow
from bot.store.review import AppealRow
from bot.store.rosters import StudentGroupRow, roster_data_of
from bot.store.second_marks import SecondMarkRow
from bot.store.sessions import HistoryRow, SessionRow
from bot.store.sign_ins import SignInRow
from bot.store.uploads import waiting_uploads


async def export_own_data(caller: Caller) -> tuple[int, bytes]:
    """Return the number of the caller's sessions in this workspace, and all their data as JSON."""
    check_in_workspace(caller)
    async with caller.database.read() as tx:
        data = await _person(tx, caller.workspace, caller.actor.id)
    return len(data["sessions"]), await asyncio.to_thread(to_json, data, indent=2)


async def _person(tx: Transaction, workspace: Workspace, user: str) -> dict[str, Any]:
    theirs = select(SessionRow).filter_by(workspace=workspace.key, student_id=user)
    sessions = await tx.scalars(theirs.order_by(SessionRow.started_at))
    preference = await tx.get(PreferenceRow, (workspace.platform, user))
    here = select(AssignmentRow.id).join(ClassRow).filter_by(workspace=workspace.key)
    attempts, grants, exported, kept, excusals = (
        select(table).filter_by(student_id=user).where(table.assignment_id.in_(here))
        for table in (AttemptRow, GrantRow, ExportedMarkRow, KeptMarkRow, ExcusalRow)
    )
    # One that was not final may never have been released.
    kept = kept.where(KeptMarkRow.standing.in_(FINAL))
    groups = select(StudentGroupRow).filter_by(student_id=user).join(ClassRow)
    standing = select(AccommodationRow).filter_by(student_id=user).join(ClassRow)
    standing = standing.filter_by(workspace=workspace.key)
    used = select(ErasedUseRow).filter_by(workspace=workspace.key, student_id=user)
    sign_ins = select(SignInRow).filter_by(workspace=workspace.key, user_id=user)
    courses = select(CourseRow.id).join(ClassRow).filter_by(workspace=workspace.key)
    is_linked = (MemberRow.user_id == user) & MemberRow.course_id.in_(courses)
    return {
        "workspace": workspace.key,
        "user": user,
        "language": preference.language if preference else None,
        "audio_replies": await tx.get(TextOnlyRow, (workspace.platform, user)) is None,
        "console_sign_ins": await _rows(tx, sign_ins, "kind expires_at"),
        "rosters": await roster_data_of(tx, workspace, user),
        "lms_links": await _rows(
            tx, select(MemberRow).where(is_linked), "sub role name email number user_name linked_at"
        ),
        "lms_marks": await _rows(
            tx,
            select(SentMarkRow).join(MemberRow).where(is_linked),
            "assignment_id mark state stamped_at",
        ),
        "uploads": await waiting_uploads(tx, workspace, user),
        "sessions": [await _session(tx, each) for each in sessions],
        "attempts": await _rows(tx, attempts, "assignment_id session_id used"),
        "exceptions": await _rows(
            tx, grants, "assignment_id due_at extra_attempts may_speak_or_type"
        ),
        "accommodations": await _rows(
            tx, standing, "class_id extra_time extra_days extra_attempts"
        ),
        "exported_marks": await _rows(tx, exported, "assignment_id mark result"),
        "kept_marks": await _rows(tx, kept, "assignment_id mark result at"),
        "excused_from": await _rows(tx, excusals, "assignment_id teacher_name at"),
        "groups": await _rows(tx, groups.filter_by(workspace=workspace.key), "class_id name"),
        "erased_practice": await _rows(tx, used, "class_id sessions turns at"),
    }


async def _session(tx: Transaction, session: SessionRow) -> dict[str, Any]:
    about = _fields(
        session,
        "id student_name title class_id purpose state started_at ended_at pins speech_model",
    )
    about["turns"] = (await transcript_of(tx, session)).turns
    said = select(MessageRow).filter_by(session_id=session.id).order_by(MessageRow.position)
    about["held_back"] = await _rows(tx, said.filter_by(status="held"), "speaker text at")
    aloud = said.filter_by(is_aloud=True).where(MessageRow.text != "")
    about["spoken"] = await _rows(tx, aloud, "text earlier_texts at")
    links = select(ReportLinkRow).filter_by(session_id=session.id)
    about["report_links"] = await _rows(tx, links, "expires_at")
    if session.released_at is None:
        return about
    # Like a report, this shows no rerun and no regrade that a teacher did not choose.
    current = await tx.get_one(GradeRow, session.current_grade_id)
    lists: dict[str, tuple[Any, str]] = {
        "decisions": (
            select(DecisionRow),
            "criterion score settlement upheld reason teacher_name at",
        ),
        "evidence_edits": (select(EvidenceEditRow), "criterion action evidence teacher_name at"),
        "comments": (select(CommentRow), "text teacher_name at"),
        "appeals": (select(AppealRow), "criterion note turns at settled_at"),
        "second_marks": (
            select(SecondMarkRow).where(SecondMarkRow.marked_at.is_not(None)),
            "levels note marker_name marked_at",
        ),
        "history": (select(HistoryRow), "at event actor_name subject"),
        "suggestions": (select(SuggestionRow).join(GradeRow), "criterion turn text"),
    }
    for name, (query, names) in lists.items():
        about[name] = await _rows(tx, query.filter_by(session_id=session.id), names)
    return about | {"grade": current.grade}


async def _rows(tx: Transaction, query: Select[Any], names: str) -> list[dict[str, Any]]:
    return [_fields(row, names) for row in await tx.scalars(query)]


def _fields(row: Row, names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names.split()}
