"""Teachers have the last word: on a criterion, on a blank, and on whether an attempt counts."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from sqlalchemy import update

from bot.chat.events import Actor
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.rules import flag_short_attempt
from bot.classroom.review.conflicts import (
    ON_A_CRITERION,
    ON_A_QUOTE,
    check_unchanged,
    lock_to_decide,
)
from bot.classroom.review.flags import open_blocking_flags, settle_flags
from bot.classroom.review.notices import tell_of_change, tell_of_ruling
from bot.classroom.review.queue import case_of
from bot.classroom.review.reports import CriterionRef, current_report
from bot.entities import Session
from bot.errors import RefusalError
from bot.reports.report import Report
from bot.store.assignments import attempt_of
from bot.store.database import Transaction
from bot.store.grades import DecisionRow
from bot.store.review import AppealRow
from bot.store.sessions import SessionRow, add_history
from grading.marks import Settlement
from grading.rubric import Criterion

Outcome = float | Settlement | None
"""What a criterion can be fixed at: a level, a settlement, or a blank that is still to settle."""


class Ruling(NamedTuple):
    """What a student has to be told of a ruling, if anything."""

    news: str = ""
    changes_report: bool = False


def outcome_of(report: Report, criterion: str) -> Outcome:
    """Return a criterion's current outcome."""
    return report.marking.settled.get(criterion) or report.scores.get(criterion)


async def decide(
    caller: Caller, ref: CriterionRef, outcome: Outcome | Literal["uphold"], reason: str
) -> tuple[Session, Criterion, Outcome]:
    """Fix a criterion where no regrade can move it, and tell the student why."""
    taught = await access.graded_session(caller, ref.session)
    async with caller.database.write() as tx:
        session = await lock_to_decide(tx, caller, taught.id)
        before = await current_report(tx, session)
        criterion = ref.find(session, before)
        # A decision closes the criterion's appeal, so that too must have been seen.
        events = (*ON_A_CRITERION, *ON_A_QUOTE, "appealed")
        await check_unchanged(tx, caller, session, ref.version, events, criterion.id)
        former = outcome_of(before, criterion.id)
        fixed = former if outcome == "uphold" else outcome
        check_outcome(criterion, fixed)
        await record_decisions(tx, session, caller.actor, before, {criterion.id: fixed}, reason)
        phrase = "appeal.told_upheld" if fixed == former else "appeal.told_overridden"
        if not reason:
            phrase = "marking.told.kept" if fixed == former else "marking.told.changed"
        news = session.translator(phrase, teacher=caller.actor.name, criterion=criterion.title)
        await tell_of_change(tx, session, news, reason or None)
    return session.frozen(), criterion, fixed


async def set_attempt_counts(
    caller: Caller, session_id: str, version: int, *, counts: bool
) -> Session:
    """Take a grade's flags out of the queue and, for an attempt, say whether it counts.

    To accept a trial grade is to uphold each of its scores.
    """
    taught, teacher = await access.graded_session(caller, session_id), caller.actor
    async with caller.database.write() as tx:
        session = await lock_to_decide(tx, caller, taught.id)
        await check_unchanged(tx, caller, session, version)
        if (ruling := await record_ruling(tx, session, teacher, counts=counts)) is None:
            raise RefusalError("review.settled_already")
        if ruling.changes_report:
            await tell_of_change(tx, session, ruling.news)
        elif ruling.news:
            await tell_of_ruling(tx, session, ruling.news)
    return session.frozen()


async def record_ruling(
    tx: Transaction, session: SessionRow, teacher: Actor, *, counts: bool
) -> Ruling | None:
    """Accept a locked session's grade, or rule it out. Return nothing if it stands so already."""
    attempt = await attempt_of(tx, session)
    is_blocked = bool(await open_blocking_flags(tx, session))
    is_news = attempt is not None and (is_blocked or counts != (attempt.ruling is not False))
    if not is_news and not (await case_of(tx, session)).can_be_accepted:
        return None
    await settle_flags(tx, session)
    add_history(tx, session, "reviewed" if counts else "discounted", teacher)
    if attempt is None:
        return Ruling()
    report = await current_report(tx, session)
    upheld = {each.id: report.scores[each.id] for each in report.unconfirmed if counts}
    # To dismiss a doubt about a score is no ruling on terms that may yet change.
    if is_news := is_news or bool(upheld):
        attempt.ruling = counts
    await record_decisions(tx, session, teacher, report, upheld, reason="")
    phrase = "assignment.accepted" if counts else "assignment.discounted"
    news = session.translator(phrase, teacher=teacher.name, title=session.title)
    return Ruling(news, bool(upheld)) if is_news else Ruling()


def check_outcome(criterion: Criterion, outcome: Outcome) -> None:
    """Refuse a score that is not one of a criterion's levels."""
    if isinstance(outcome, int | float) and outcome not in criterion.levels:
        raise RefusalError("chat.bad_option", name="score")


async def record_decisions(
    tx: Transaction,
    session: SessionRow,
    teacher: Actor,
    before: Report,
    outcomes: Mapping[str, Outcome],
    reason: str,
) -> None:
    """Store a teacher's word on these criteria, and close their flags and appeals."""
    who = {"teacher_id": teacher.id, "teacher_name": teacher.name, "at": tx.now}
    for criterion, outcome in outcomes.items():
        named = {"session_id": session.id, "criterion": criterion}
        fixed = {"settlement" if isinstance(outcome, str) else "score": outcome}
        # A report sets a decision beside the grader's score, which may not be the current one.
        upheld = outcome == before.grade.scores.get(criterion)
        tx.add(DecisionRow(**named, **who, **fixed, upheld=upheld, reason=reason))
        former = outcome_of(before, criterion)
        event = "upheld" if outcome == former else "settled" if former is None else "overrode"
        add_history(tx, session, event, teacher, criterion)
        await settle_flags(tx, session, criterion)
        appeal = update(AppealRow).filter_by(**named, settled_at=None)
        await tx.execute(appeal.values(settled_at=tx.now))
    await flag_short_attempt(tx, session, await current_report(tx, session))
