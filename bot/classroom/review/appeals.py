"""A student's appeal against one criterion of a grade."""

from collections.abc import Iterable

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.review.notices import tell_of_appeal
from bot.classroom.review.reports import CriterionRef, current_report, has_teacher, is_appealable
from bot.entities import Session
from bot.errors import RefusalError
from bot.reports.report import Report
from bot.store.review import AppealRow
from bot.store.sessions import add_history, lock_session
from grading.rubric import Criterion


async def appealable_report(caller: Caller, session_id: str) -> tuple[Session, Report]:
    """Return a report to its student, if they can appeal against it."""
    session = await access.released_session(caller, session_id)
    if not is_appealable(session):
        raise RefusalError("appeal.not_counted" if has_teacher(session) else "appeal.no_teacher")
    async with caller.database.read() as tx:
        return session.frozen(), await current_report(tx, session)


async def appealable_criterion(caller: Caller, ref: CriterionRef) -> tuple[Criterion, Report]:
    """Return a criterion and its report to a student who has yet to appeal against it."""
    session, report = await appealable_report(caller, ref.session)
    criterion = ref.find(session, report)
    async with caller.database.read() as tx:
        if await tx.get(AppealRow, (session.id, criterion.id)):
            raise RefusalError("appeal.once_only")
    return criterion, report


async def lodge_appeal(
    caller: Caller, ref: CriterionRef, note: str, missed_turns: Iterable[int]
) -> Criterion:
    """Record an appeal, and tell the class's teachers."""
    session, report = await appealable_report(caller, ref.session)
    criterion, turns = ref.find(session, report), sorted(set(missed_turns))
    if strays := [each for each in turns if each not in report.transcript.graded_turns]:
        raise RefusalError("appeal.not_your_turn", turn=strays[0])
    named = {"session_id": session.id, "criterion": criterion.id}
    async with caller.database.write() as tx:
        if (locked := await lock_session(tx, session.id)) is None:
            raise RefusalError("rights.not_your_session")
        if not await tx.add_once(AppealRow, **named, note=note, turns=turns, at=tx.now):
            raise RefusalError("appeal.once_only")
        add_history(tx, locked, "appealed", caller.actor, criterion.id)
        await tell_of_appeal(tx, locked)
    return criterion
