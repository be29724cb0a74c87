"""One session as its teacher sees it: the answer to "why did I get this grade?"."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.marks import decision_of
from bot.classroom.review.conflicts import ON_A_CRITERION, version_of
from bot.classroom.review.masks import mask_if_anonymous
from bot.classroom.review.names import full_name
from bot.classroom.review.queue import Case, case_of
from bot.classroom.review.reports import CriterionRef, comment_remarks, current_report, gap_remarks
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.reports.report import Decision, Report
from bot.store.assignments import attempt_of
from bot.store.database import Transaction
from bot.store.grades import UNUSED, DecisionRow, GradeRow, record_of
from bot.store.review import AppealRow
from bot.store.sessions import HistoryRow, SessionRow
from grading.record import Record
from grading.rubric import Criterion


class Event(NamedTuple):
    """A grade, an appeal, a decision or a release. Without a name, Saywell did it."""

    at: datetime
    kind: str
    who: str | None
    subject: str
    decision: Decision | None


@dataclass(frozen=True)
class SessionDetail:
    """All that is known of a session's grade."""

    case: Case
    report: Report
    record: Record
    history: tuple[Event, ...]
    time_zone: str
    other_grades: tuple[tuple[str, str, datetime], ...]
    """The id, the purpose and the time of each."""
    assignment_id: str | None
    is_discounted: bool
    version: int
    is_own_attempt: bool
    is_masked: bool
    """A name is hidden, so the record is only to be shown: it would not verify."""


@dataclass(frozen=True)
class Appeal:
    """A student's objection, with the turns that they think the grader missed."""

    note: str
    turns: tuple[int, ...]
    is_settled: bool


class CriterionDetail(NamedTuple):
    """One criterion of a session's current grade, with all that a teacher needs to decide it."""

    ref: CriterionRef
    """At the version that is shown here."""
    criterion: Criterion
    report: Report
    record: Record
    appeal: Appeal | None


async def session_detail(caller: Caller, session_id: str) -> SessionDetail | None:
    """Show a teacher a graded session. Return nothing if its grading failed."""
    session = await access.taught_session(caller, session_id)
    if session.state == "failed":
        return None
    if session.state != "graded":
        raise RefusalError(f"review.not_graded.{session.state}")
    classroom = await access.class_in_reach(caller, session.class_id)
    others = select(GradeRow).filter_by(session_id=session.id).order_by(GradeRow.requested_at)
    others = others.where(GradeRow.purpose.not_in(UNUSED), GradeRow.id != session.current_grade_id)
    async with caller.database.read() as tx:
        version = await version_of(tx, session.id)
        session = await tx.get(SessionRow, session.id) or session
        report, record = await _teachers_copy(tx, session, caller.t)
        attempt, grades = await attempt_of(tx, session), await tx.scalars(others)
        return SessionDetail(
            await case_of(tx, session),
            report,
            record,
            await events_of(tx, session.id),
            classroom.time_zone if classroom else "UTC",
            tuple((each.id, each.purpose, each.graded_at) for each in grades if each.graded_at),
            attempt.assignment_id if attempt else None,
            is_discounted=attempt is not None and attempt.ruling is False,
            version=version,
            is_own_attempt=access.is_own_attempt(caller, session),
            is_masked=bool((await mask_if_anonymous(tx, session)).names),
        )


async def criterion_detail(caller: Caller, ref: CriterionRef) -> CriterionDetail:
    """Show one criterion to a teacher who may decide it."""
    session = await access.graded_session(caller, ref.session)
    access.check_not_own_attempt(caller, session)
    async with caller.database.read() as tx:
        version = await version_of(tx, session.id)
        report, record = await _teachers_copy(tx, session, caller.t)
        criterion = ref.find(session, report)
        row = await tx.get(AppealRow, (session.id, criterion.id))
        mask = await mask_if_anonymous(tx, session)
    appeal = (
        Appeal(mask.text(row.note), tuple(row.turns), row.settled_at is not None) if row else None
    )
    shown = CriterionRef(
        session=ref.session, grade=ref.grade, criterion=ref.criterion, version=version
    )
    return CriterionDetail(shown, criterion, report, record, appeal)


async def _teachers_copy(
    tx: Transaction, session: SessionRow, t: Translator
) -> tuple[Report, Record]:
    record = await record_of(tx, session.current_grade_id)
    report = await current_report(tx, session, record)
    remarks = (*await comment_remarks(tx, session, t), *await gap_remarks(tx, session, t))
    report = replace(report, student=await full_name(tx, session), remarks=remarks)
    return (await mask_if_anonymous(tx, session)).over((report, record))


async def events_of(tx: Transaction, session_id: str) -> tuple[Event, ...]:
    """Return a session's history, oldest first."""
    entries = select(HistoryRow).filter_by(session_id=session_id).order_by(HistoryRow.id)
    decided = select(DecisionRow).filter_by(session_id=session_id, is_for_strikes=False)
    decided = decided.order_by(DecisionRow.id)
    # In this order, so that a decision made between the two reads leaves no entry without its own.
    rows, decisions = await tx.scalars(entries), map(decision_of, await tx.scalars(decided))
    events = []
    for row in rows:
        decision = next(decisions) if row.event in ON_A_CRITERION else None
        events.append(Event(row.at, row.event, row.actor_name, row.subject or "", decision))
    return tuple(events)
