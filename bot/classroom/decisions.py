"""Teachers have the last word: on a criterion, on a blank, and on whether an attempt counts."""

from collections.abc import Mapping

from sqlalchemy import update

from bot.chat.cards import heading, notice, quote, text
from bot.chat.events import Actor
from bot.chat.language import RefusalError
from bot.classroom.assignments import judge_substance
from bot.classroom.feedback import send_again, standing_report
from bot.classroom.flags import open_gates, settle_flags
from bot.classroom.notices import tell_student
from bot.classroom.review import case_of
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


def outcome_of(report: Report, criterion: str) -> Outcome:
    """Return what a criterion stands at."""
    return report.marking.settled.get(criterion) or report.scores.get(criterion)


async def decide(
    tx: Transaction,
    session: SessionRow,
    teacher: Actor,
    criterion: Criterion,
    outcome: Outcome,
    reason: str,
) -> None:
    """Fix a criterion where no regrade can move it, and tell the student why."""
    if isinstance(outcome, int | float) and outcome not in criterion.levels:
        raise RefusalError("chat.bad_option", name="score")
    before = await standing_report(tx, session)
    await _record(tx, session, teacher, before, {criterion.id: outcome}, reason)
    if session.released_at:
        say, is_kept = session.voice, outcome == outcome_of(before, criterion.id)
        phrase = "appeal.told_upheld" if is_kept else "appeal.told_overridden"
        news = say(phrase, teacher=teacher.name, criterion=criterion.title)
        await send_again(tx, session, heading(say("appeal.decided")), text(news), quote(reason))


async def settle(
    tx: Transaction,
    session: SessionRow,
    teacher: Actor,
    blanks: Mapping[str, Settlement],
    reason: str,
) -> int:
    """Settle those of these criteria that are still blank and not appealed. Return how many."""
    before = await standing_report(tx, session)
    appealed = {each.criterion for each in (await case_of(tx, session.id)).appeals}
    still = {each.id for each in before.unsettled} - appealed
    if not (outcomes := {name: each for name, each in blanks.items() if name in still}):
        return 0
    await _record(tx, session, teacher, before, outcomes, reason)
    if session.released_at:
        news = session.voice("settle.told", teacher=teacher.name, count=len(outcomes))
        await send_again(tx, session, text(news))
    return len(outcomes)


async def rule_on(tx: Transaction, session: SessionRow, teacher: Actor, *, counts: bool) -> None:
    """Take a grade's flags out of the queue and, for an attempt, say whether it counts.

    To accept a trial grade is to uphold each of its scores.
    """
    attempt = await attempt_of(tx, session)
    is_gated = bool(await open_gates(tx, session))
    is_news = attempt is not None and (is_gated or counts != (attempt.ruling is not False))
    if not is_news and not (await case_of(tx, session.id)).can_be_accepted:
        raise RefusalError("review.settled_already")
    await settle_flags(tx, session)
    add_history(tx, session, "reviewed" if counts else "discounted", teacher)
    if attempt is None:
        return
    attempt.ruling = counts
    report = await standing_report(tx, session)
    upheld = {each.id: report.scores[each.id] for each in report.unconfirmed if counts}
    await _record(tx, session, teacher, report, upheld, reason="")
    # A ruling says something of a held report, so it waits and comes with it.
    if session.released_at and (is_news or upheld):
        phrase = "assignment.accepted" if counts else "assignment.discounted"
        news = session.voice(phrase, teacher=teacher.name, title=session.title)
        await (
            send_again(tx, session, text(news))
            if upheld
            else tell_student(tx, session, notice(news))
        )


async def _record(
    tx: Transaction,
    session: SessionRow,
    teacher: Actor,
    before: Report,
    outcomes: Mapping[str, Outcome],
    reason: str,
) -> None:
    who = {"teacher_id": teacher.id, "teacher_name": teacher.name, "at": tx.now}
    for criterion, outcome in outcomes.items():
        named = {"session_id": session.id, "criterion": criterion}
        fixed = {"settlement" if isinstance(outcome, str) else "score": outcome}
        # A report sets a decision beside the grader's score, which may not be the one that stood.
        upheld = outcome == before.grade.scores.get(criterion)
        tx.add(DecisionRow(**named, **who, **fixed, upheld=upheld, reason=reason))
        stood = outcome_of(before, criterion)
        event = "upheld" if outcome == stood else "settled" if stood is None else "overrode"
        add_history(tx, session, event, teacher, criterion)
        await settle_flags(tx, session, criterion)
        appeal = update(AppealRow).filter_by(**named, settled_at=None)
        await tx.execute(appeal.values(settled_at=tx.now))
    await judge_substance(tx, session, await standing_report(tx, session))
