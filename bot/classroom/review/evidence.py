"""A teacher adds the student's words as evidence, strikes one of the grader's quotes, or undoes."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from pydantic import BaseModel, NonNegativeInt

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.rules import flag_short_attempt
from bot.classroom.review.conflicts import lock_to_decide
from bot.classroom.review.masks import Mask, mask_if_anonymous
from bot.classroom.review.notices import tell_of_change, tell_of_evidence
from bot.classroom.review.reports import CriterionRef, current_report
from bot.classroom.review.strikes import blank_if_all_struck
from bot.errors import RefusalError
from bot.reports.edits import Action, Edit, TeachersEvidence, name_of, verified
from bot.reports.results import Result, results
from bot.store.coaching import SuggestionRow
from bot.store.database import Transaction
from bot.store.evidence import EvidenceEditRow
from bot.store.grades import record_of
from bot.store.sessions import SessionRow, add_history
from grading.grader import Item
from grading.record import Evidence, Record

Change = Literal["struck", "removed", "restored"]
_Choose = Callable[[Record, Result, list[Edit], Mask], list[Evidence]]


class Selection(BaseModel, frozen=True):
    """Words that a teacher has picked out of a turn."""

    turn: int
    words: str
    kind: Literal["shown", "against"]
    start: NonNegativeInt = 0
    """In code points. It only tells apart the places in a turn that repeats the words."""


class Edited(NamedTuple):
    """A criterion before and after its evidence was changed."""

    before: Result
    after: Result
    is_told: bool


async def add_evidence(caller: Caller, ref: CriterionRef, selection: Selection) -> Edited:
    """Make some of the student's words evidence for a criterion, if they verify."""

    def choose(record: Record, result: Result, _edits: list[Edit], mask: Mask) -> list[Evidence]:
        if selection.turn not in record.transcript.graded_turns:
            raise RefusalError("evidence.not_the_students")
        said = record.transcript.graded_turns[selection.turn].text
        words = mask.as_said(selection.words, said, selection.start)
        item = Item(result.criterion.id, selection.kind, selection.turn, words)
        if (new := verified(record, item, selection.start)) is None:
            raise RefusalError("evidence.not_word_for_word", turn=str(selection.turn))
        if any(e.kind == new.kind and e.overlaps(new) for e in result.evidence):
            raise RefusalError("evidence.quoted_already", criterion=result.criterion.title)
        return [new]

    return await _edit(caller, ref, "added", choose)


async def change_evidence(caller: Caller, ref: CriterionRef, change: Change, item: str) -> Edited:
    """Strike or restore one of the grader's quotes, or remove a teacher's, given by its name."""

    def choose(_record: Record, result: Result, edits: list[Edit], _mask: Mask) -> list[Evidence]:
        if change == "struck":
            graders = (e for e in result.evidence if not isinstance(e, TeachersEvidence))
            return [_named(item, graders).model_copy(update={"cue": None})]
        if change == "removed":
            return [_named(item, (each.evidence for each in edits if each.action == "added"))]
        struck = _named(item, result.struck)
        causes = [each for each in edits if each.strikes(struck)]
        if any(each.action == "added" for each in causes):
            raise RefusalError("evidence.shown_after_all")
        return [each.evidence for each in causes]

    return await _edit(caller, ref, change, choose)


def _named(item: str, among: Iterable[Evidence]) -> Evidence:
    if found := next((each for each in among if name_of(each) == item), None):
        return found
    raise RefusalError("evidence.changed_already")


async def _edit(caller: Caller, ref: CriterionRef, action: Action, choose: _Choose) -> Edited:
    taught, teacher = await access.graded_session(caller, ref.session), caller.actor
    async with caller.database.write() as tx:
        session = await lock_to_decide(tx, caller, taught.id)
        if session.current_grade_id != ref.grade:
            raise RefusalError("review.grade_changed")
        record = await record_of(tx, ref.grade)
        report = await current_report(tx, session, record)
        criterion, before = ref.find(session, report), results(report)[ref.criterion]
        edits = [each for each in report.edits if each.criterion == criterion.id]
        who = {"teacher_id": teacher.id, "teacher_name": teacher.name, "at": tx.now}
        for evidence in choose(record, before, edits, await mask_if_anonymous(tx, session)):
            what = {"criterion": criterion.id, "action": action, "evidence": evidence}
            tx.add(EvidenceEditRow(session_id=session.id, **what, **who))
            add_history(tx, session, f"quote_{action}", teacher, criterion.id)
        [graded] = (each for each in record.grade.criteria if each.id == criterion.id)
        await blank_if_all_struck(tx, session, graded)
        report = await current_report(tx, session, record)
        after = results(report)[ref.criterion]
        await flag_short_attempt(tx, session, report)
        await _drop_baseless_suggestion(tx, session, after)
        news = session.translator(
            f"review.event.quote_{action}", who=teacher.name, subject=criterion.title
        )
        tell = tell_of_evidence if before.score == after.score else tell_of_change
        await tell(tx, session, f"{news}.")
    return Edited(before, after, is_told=session.released_at is not None)


async def _drop_baseless_suggestion(tx: Transaction, session: SessionRow, result: Result) -> None:
    """Forget the coach's better line for words that no longer count against the student."""
    line = await tx.get(SuggestionRow, session.current_grade_id)
    faults = {(each.turn, each.quote) for each in result.evidence if not each.adds}
    if line and line.criterion == result.criterion.id and (line.turn, line.quote) not in faults:
        await tx.delete(line)
