"""Marking one session in a single step: levels, comments, whether it counts, and its release."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.chat.events import Actor
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.review.comments import OVERALL, change_reusable_comments, record_comment
from bot.classroom.review.conflicts import DECISIONS, ConflictError, check_unchanged, lock_to_decide
from bot.classroom.review.decisions import (
    Outcome,
    check_outcome,
    outcome_of,
    record_decisions,
    record_ruling,
)
from bot.classroom.review.notices import release, tell_of_change
from bot.classroom.review.queue import case_of
from bot.classroom.review.reports import current_report
from bot.entities import Session
from bot.errors import RefusalError
from bot.reports.report import Report
from bot.store.assignments import attempt_of
from bot.store.database import Transaction
from bot.store.sessions import SessionRow
from grading.rubric import Criterion

_LONGEST_COMMENT = 3_000
_MUST_HAVE_SEEN = (*DECISIONS, "appealed", "released")


@dataclass(frozen=True)
class Marks:
    """What a teacher changed, by criterion, on the grade and the version that they were shown."""

    grade_id: str
    version: int
    outcomes: Mapping[str, Outcome] = field(default_factory=dict)
    comments: Mapping[str, str] = field(default_factory=dict)
    """`OVERALL` may be among the keys."""
    counts: bool | None = None
    kept: Mapping[str, str] = field(default_factory=dict)
    """Comments to keep for reuse."""
    removed: tuple[str, ...] = ()
    """The ids of reusable comments."""


class Marked(NamedTuple):
    """What came of saving."""

    session: Session
    """Under the name that it was marked by."""
    is_released_now: bool
    is_told_again: bool


async def save_marks(caller: Caller, session_id: str, marks: Marks, *, accept: bool) -> Marked:
    """Store all of a teacher's changes or none, and tell the student once.

    To accept is also to close the session's flags and release it. No appeal or blank may be left.
    """
    taught, teacher = await access.graded_session(caller, session_id), caller.actor
    async with caller.database.write() as tx:
        session = await lock_to_decide(tx, caller, taught.id)
        await _check_seen(tx, caller, session, marks)
        case, before = await case_of(tx, session), await current_report(tx, session)
        _check_marks(before, marks)
        news = await _record(tx, session, teacher, before, marks, case.appealed)
        attempt = await attempt_of(tx, session)
        counted = attempt is None or attempt.ruling is not False
        counts = counted if marks.counts is None or attempt is None else marks.counts
        if accept:
            await _check_complete(tx, session, counts=counts)
        if accept or counts != counted:
            ruling = await record_ruling(tx, session, teacher, counts=counts)
            news += [ruling.news] if ruling and ruling.news else []
        was_held = session.released_at is None
        if news:
            await tell_of_change(tx, session, "\n".join(news))
        if accept:
            await release(tx, session, await current_report(tx, session), teacher)
        if session.class_id and (marks.kept or marks.removed):
            scope = session.class_id, before.rubric.id
            await change_reusable_comments(tx, *scope, marks.kept, marks.removed)
    return Marked(case.session, accept and was_held, bool(news) and not was_held)


async def _check_seen(tx: Transaction, caller: Caller, session: SessionRow, marks: Marks) -> None:
    try:
        await check_unchanged(tx, caller, session, marks.version, _MUST_HAVE_SEEN)
    except RefusalError:
        raise ConflictError("marking.conflict") from None
    if marks.grade_id != session.current_grade_id:
        raise ConflictError("marking.conflict")


def _check_marks(report: Report, marks: Marks) -> None:
    criteria = {each.id: each for each in report.rubric.criteria}
    if (marks.outcomes.keys() | ({*marks.comments, *marks.kept} - {OVERALL})) - criteria.keys():
        raise RefusalError("review.grade_changed")
    for name, outcome in marks.outcomes.items():
        check_outcome(criteria[name], outcome)
    if any(len(e) > _LONGEST_COMMENT for e in (*marks.comments.values(), *marks.kept.values())):
        raise RefusalError("marking.too_long", limit=_LONGEST_COMMENT)


async def _check_complete(tx: Transaction, session: SessionRow, *, counts: bool) -> None:
    report, appealed = await current_report(tx, session), (await case_of(tx, session)).appealed
    for each in report.rubric.criteria:
        if each.id in appealed:
            raise _unanswered(each)
        if counts and report.handed_in and each in report.unsettled:
            raise RefusalError("marking.settle_first", title=each.title)


async def _record(
    tx: Transaction,
    session: SessionRow,
    teacher: Actor,
    before: Report,
    marks: Marks,
    appealed: list[str],
) -> list[str]:
    """Store the decisions and the comment. Return what to say above a report that is sent again."""
    t, news = session.translator, []
    for criterion, outcome, reason in _decisions(before, marks, appealed):
        await record_decisions(tx, session, teacher, before, {criterion.id: outcome}, reason)
        verb = "kept" if outcome == outcome_of(before, criterion.id) else "changed"
        line = t(f"marking.told.{verb}", teacher=teacher.name, criterion=criterion.title)
        news.append(t("report.decision.reason", decision=line, reason=reason) if reason else line)
    comment = marks.comments.get(OVERALL)
    if comment is not None and await record_comment(tx, session, teacher, comment):
        news.append(t("marking.told.comment", teacher=teacher.name))
    return news


def _decisions(
    before: Report, marks: Marks, appealed: list[str]
) -> Iterator[tuple[Criterion, Outcome, str]]:
    """Yield what is really new, so that a form that is sent twice decides once."""
    reasons = {each.criterion: each.reason for each in before.decisions}
    for each in before.rubric.criteria:
        # An appeal needs an answer of its own, whatever was said before it.
        former = (
            outcome_of(before, each.id),
            "" if each.id in appealed else reasons.get(each.id, ""),
        )
        outcome = marks.outcomes.get(each.id, former[0])
        reason = marks.comments.get(each.id, former[1])
        if (outcome, reason) != former:
            if each.id in appealed and not reason:
                raise _unanswered(each)
            yield each, outcome, reason


def _unanswered(criterion: Criterion) -> RefusalError:
    return RefusalError("marking.answer_first", title=criterion.title)
