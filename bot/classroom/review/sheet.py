"""All that a teacher needs on one screen, to mark a session."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.review.comments import OVERALL, ReusableComment, comment_on, reusable_comments
from bot.classroom.review.decisions import Outcome, check_outcome
from bot.classroom.review.detail import Appeal, SessionDetail, session_detail
from bot.classroom.review.flags import open_blocking_flags
from bot.classroom.review.masks import mask_if_anonymous
from bot.classroom.review.names import is_anonymous
from bot.classroom.review.reports import current_report, gap_remarks, report_of
from bot.entities import Classroom
from bot.errors import RefusalError
from bot.reports.report import Decision, Report
from bot.store.grades import record_of
from bot.store.review import AppealRow


@dataclass(frozen=True)
class MarkingSheet:
    """A graded session, with its appeals and comments."""

    detail: SessionDetail
    classroom: Classroom | None
    appeals: Mapping[str, Appeal]
    comments: Mapping[str, str]
    """By criterion, and under `OVERALL`. One that is under appeal has yet to be answered."""
    reusable: tuple[ReusableComment, ...]
    gaps: tuple[str, ...]
    is_anonymous: bool
    is_blocked: bool
    """It does not count until a teacher accepts it."""


async def marking_sheet(caller: Caller, session_id: str) -> MarkingSheet:
    """Show a teacher a graded session, to mark it."""
    session = await access.graded_session(caller, session_id)
    if (detail := await session_detail(caller, session.id)) is None:
        raise RefusalError("review.not_graded.failed")
    classroom, report = await access.class_in_reach(caller, session.class_id), detail.report
    decided = (each for each in report.decisions if each.criterion not in detail.case.appealed)
    async with caller.database.read() as tx:
        appeals = await tx.scalars(select(AppealRow).filter_by(session_id=session.id))
        mask = await mask_if_anonymous(tx, session)
        return MarkingSheet(
            detail,
            classroom.frozen() if classroom else None,
            {
                e.criterion: Appeal(mask.text(e.note), tuple(e.turns), bool(e.settled_at))
                for e in appeals
            },
            {e.criterion: e.reason for e in decided} | {OVERALL: await comment_on(tx, session.id)},
            await reusable_comments(tx, session.class_id, report.rubric.id),
            await gap_remarks(tx, session, caller.t),
            await is_anonymous(tx, session),
            bool(detail.assignment_id and await open_blocking_flags(tx, session)),
        )


async def report_if_saved(
    caller: Caller, session_id: str, outcomes: Mapping[str, Outcome]
) -> Report:
    """Return the report that these outcomes would make. Nothing is stored."""
    session = await access.graded_session(caller, session_id)
    async with caller.database.read() as tx:
        record = await record_of(tx, session.current_grade_id)
        decisions = {e.criterion: e for e in (await current_report(tx, session, record)).decisions}
        for each in (each for each in record.rubric.criteria if each.id in outcomes):
            check_outcome(each, outcome := outcomes[each.id])
            score, settlement = (None, outcome) if isinstance(outcome, str) else (outcome, None)
            decisions[each.id] = Decision(each.id, score, caller.actor.name, "", False, settlement)
        return await report_of(tx, session, record, *decisions.values())
