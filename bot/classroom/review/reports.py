"""A session's report as it is now."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, NonNegativeInt

from bot.chat.events import TERMINAL
from bot.classroom.assignments.edits import edits_on
from bot.classroom.assignments.marks import attempt_marking, decision_of
from bot.classroom.measurement.progress import report_remarks
from bot.classroom.review.flags import lost_criteria, open_blocking_flags
from bot.entities import COUNTED, Session
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.content import Persona
from bot.reports.report import Decision, Report
from bot.reports.spoken import Spoken
from bot.store.assignments import assignment_of, attempt_of
from bot.store.comments import CommentRow
from bot.store.database import Transaction
from bot.store.grades import decisions_on, record_of
from bot.store.messages import MessageRow, by_turn, gaps_in, messages_of
from bot.store.pins import pinned_content
from bot.store.review import FlagRow
from bot.store.sessions import SessionRow
from grading.record import Record
from grading.rubric import Criterion
from grading.transcript import Turn


class CriterionRef(BaseModel, frozen=True):
    """A criterion by its place in the rubric of the grade that someone was shown."""

    session: str
    grade: str
    criterion: NonNegativeInt
    version: NonNegativeInt = 0
    """The session's, as a teacher was shown it."""

    def find(self, session: Session | SessionRow, report: Report) -> Criterion:
        """Return the criterion, unless another grade has become current since."""
        criteria = report.rubric.criteria
        if self.grade != session.current_grade_id or self.criterion >= len(criteria):
            raise RefusalError("review.grade_changed")
        return criteria[self.criterion]


async def current_report(
    tx: Transaction, session: SessionRow, record: Record | None = None
) -> Report:
    """Gather the current grade, whose record the caller may hold, and the decisions on it."""
    record = record or await record_of(tx, session.current_grade_id)
    return await report_of(
        tx, session, record, *map(decision_of, await decisions_on(tx, session.id))
    )


async def report_of(
    tx: Transaction, session: SessionRow, record: Record, *decisions: Decision
) -> Report:
    """Put the current grade's record in its context, released or not."""
    persona = await pinned_content(tx, Persona, session.persona) if session.persona else None
    marking, edits = None, await edits_on(tx, session.id)
    if assignment := await assignment_of(tx, session):
        mine = FlagRow.session_id == session.id
        may_have_lost = record.failures or edits or decisions
        lost = (await lost_criteria(tx, mine))[session.id] if may_have_lost else ()
        marking = attempt_marking(record.rubric, record.grade, decisions, assignment.blanks, lost)
    return Report(
        session_id=session.id,
        title=session.title,
        rubric=record.rubric,
        transcript=record.transcript,
        grade=record.grade,
        persona=persona.name if persona else "",
        decisions=decisions,
        handed_in=marking,
        edits=edits,
        spoken=spoken_in(
            session, await messages_of(tx, session.id) if session.speech_model else ()
        ),
        speech_model=session.speech_model,
    )


def spoken_in(session: SessionRow, messages: Sequence[MessageRow]) -> tuple[Spoken, ...]:
    """Return those of a conversation's messages that were spoken, each with its corrections."""
    spoken = []
    for number, run in enumerate(by_turn(session, messages), start=1):
        for message in (each for each in run if each.is_aloud):
            texts = (*message.earlier_texts, message.text) if message.earlier_texts else ()
            spoken.append(Spoken(number, tuple(Turn(speaker="student", text=e) for e in texts)))
    return tuple(spoken)


async def with_remarks(
    tx: Transaction, session: SessionRow, report: Report, t: Translator
) -> Report:
    """Add what only its student is told: whether it counts, a comment, and any change."""
    doubts = await counting_remarks(tx, session, report, t)
    gaps = [t("distress.own_gap", turn=turn) for turn in await gaps_in(tx, session)]
    comment, change = await comment_remarks(tx, session, t), await report_remarks(tx, session, t)
    return replace(report, remarks=(*doubts, *comment, *gaps, *change))


async def comment_remarks(tx: Transaction, session: SessionRow, t: Translator) -> tuple[str, ...]:
    """Give a teacher's comment on the whole session, if there is one."""
    row = await tx.get(CommentRow, session.id)
    return (t("marking.comment_from", teacher=row.teacher_name, comment=row.text),) if row else ()


async def gap_remarks(tx: Transaction, session: SessionRow, t: Translator) -> tuple[str, ...]:
    """Tell a teacher where a message is held back."""
    return tuple(t("distress.gap", turn=turn) for turn in await gaps_in(tx, session))


async def counting_remarks(
    tx: Transaction, session: SessionRow, report: Report, t: Translator
) -> tuple[str, ...]:
    """Say why a session does not count, may not, or has gone to a teacher."""
    if session.purpose == "drill":
        return (t("coach.drill_remark", turn=session.first_graded_turn),)
    if is_attempt := session.purpose == "assignment":
        if (attempt := await attempt_of(tx, session)) and attempt.ruling is False:
            return (t("assignment.does_not_count"),)
    elif not (report.grade.to_grader and has_teacher(session)):
        # Every other blocking flag is for attempts alone.
        return ()
    phrase = "assignment.teacher_decides" if is_attempt else "review.teacher_can_look"
    concerns = await open_blocking_flags(tx, session)
    # Matching words prove nothing, so the student is not told that they copied.
    return tuple(
        t("assignment.teacher_looks")
        if each == "coached_line"
        else t(phrase, reason=t(f"review.reason.{each}"))
        for each in concerns
    )


def has_teacher(session: Session | SessionRow) -> bool:
    """Tell whether anyone can review a session. In the terminal its student can."""
    return session.class_id is not None or session.room.workspace == TERMINAL


def is_appealable(session: Session | SessionRow) -> bool:
    """Tell whether a session's grade is one that its student can take to a teacher."""
    return has_teacher(session) and session.purpose in COUNTED
