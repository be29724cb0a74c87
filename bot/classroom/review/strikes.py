"""What follows from striking: the grader's level stands only while one of its own quotes does.

The blank is stored as a decision, so that every mark and list takes it into account. It is deleted
when its cause goes.
"""

from sqlalchemy import delete

from bot.classroom.assignments.edits import edit_of, edit_rows
from bot.classroom.review.flags import raise_flag
from bot.reports.edits import standing
from bot.store.database import Transaction
from bot.store.evidence import EvidenceEditRow
from bot.store.grades import DecisionRow, decisions_on
from bot.store.review import FlagRow
from bot.store.sessions import SessionRow, add_history
from grading.record import CriterionGrade, Record
from grading.transcript import Transcript


async def blank_if_all_struck(tx: Transaction, session: SessionRow, graded: CriterionGrade) -> None:
    """Blank a level that has lost its last quote, or give back one that has regained a quote."""
    decision = next(
        (e for e in await decisions_on(tx, session.id) if e.criterion == graded.id), None
    )
    if decision and not decision.is_for_strikes:
        return
    rows = [each for each in await edit_rows(tx, [session.id]) if each.criterion == graded.id]
    edits = standing(map(edit_of, rows))
    is_bare = bool(edits) and graded.score is not None
    is_bare &= all(any(edit.strikes(each) for edit in edits) for each in graded.evidence)
    named = {"session_id": session.id, "criterion": graded.id}
    if is_bare and not decision:
        who = {"teacher_id": rows[-1].teacher_id, "teacher_name": rows[-1].teacher_name}
        tx.add(DecisionRow(**named, **who, at=tx.now, upheld=False, reason="", is_for_strikes=True))
        # With this flag no rule for all blanks counts it as not done: a teacher must look.
        await tx.execute(delete(FlagRow).filter_by(**named, concern="lost_quotes"))
        await raise_flag(tx, session, "lost_quotes", graded.id)
        add_history(tx, session, "blanked", subject=graded.id)
    elif decision and not is_bare:
        await tx.delete(decision)
        await tx.execute(delete(FlagRow).filter_by(**named, concern="lost_quotes"))
        add_history(tx, session, "unblanked", subject=graded.id)


async def forget_struck_blanks(tx: Transaction, session: SessionRow) -> None:
    """Drop the blanks that were about the former grade's quotes."""
    await tx.execute(delete(DecisionRow).filter_by(session_id=session.id, is_for_strikes=True))


async def carry_edits_over(tx: Transaction, session: SessionRow, record: Record) -> None:
    """Apply a session's edits to the grade that has just become its current one."""
    rows = await edit_rows(tx, [session.id])
    for row in rows:
        _follow_words(row, record.transcript)
    edited = {each.criterion for each in rows}
    for graded in (each for each in record.grade.criteria if each.id in edited):
        await blank_if_all_struck(tx, session, graded)


def _follow_words(row: EvidenceEditRow, transcript: Transcript) -> None:
    """Move an edit along with its words, which a message added since can only have put later."""
    was = row.evidence
    for number, turn in transcript.graded_turns.items():
        start = turn.text.find(was.quote, was.start if number == was.turn else 0)
        if number >= was.turn and start >= 0:
            place = {"turn": number, "start": start, "end": start + len(was.quote)}
            row.evidence = was.model_copy(update=place)
            return
    # The new message fell in the middle of the quote, which now covers nothing.
    row.evidence = was.model_copy(update={"end": was.start})
