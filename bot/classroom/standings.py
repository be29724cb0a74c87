"""Where each student stands on an assignment."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from sqlalchemy import Text, select, type_coerce

from bot.classroom.flags import lost_criteria
from bot.classroom.marks import attempt_marking, decision_of
from bot.reports.report import Decision
from bot.reports.results import Result, results_of
from bot.store.assignments import AssignmentRow, AttemptRow, BlankRule
from bot.store.database import Transaction
from bot.store.grades import DecisionRow, GradeRow
from bot.store.pins import pinned_content
from bot.store.review import GATES, AppealRow, FlagRow
from bot.store.sessions import SessionRow
from grading.marks import Marking
from grading.record import Grade
from grading.rubric import Rubric


@dataclass(frozen=True)
class Attempt:
    """A graded attempt, with teachers' decisions applied."""

    session: SessionRow
    rubric: Rubric
    grade: Grade
    decisions: dict[str, Decision]
    counts: bool | None
    """``None`` while a teacher has yet to say."""
    is_appealed: bool
    blanks: BlankRule
    lost: Collection[str]
    """The criteria that are blank because their quotes were dropped."""

    @cached_property
    def marking(self) -> Marking:
        """Return what it hands in."""
        decisions = self.decisions.values()
        return attempt_marking(self.rubric, self.grade, decisions, self.blanks, self.lost)

    @cached_property
    def results(self) -> list[Result]:
        """Return each criterion's score, evidence and decision, in the rubric's order."""
        return results_of(self.rubric, self.grade, self.decisions.values(), self.marking.settled)


Status = Literal["final", "appealed", "held", "unsettled", "waiting", "under_way", "none"]
NEEDS_TEACHER: tuple[Status, ...] = ("appealed", "held", "unsettled", "waiting")


@dataclass
class Standing:
    """One student's attempts, oldest first."""

    student_id: str
    name: str
    rule: Literal["best", "last"]
    attempts: list[Attempt] = field(default_factory=list)
    is_under_way: bool = False

    @property
    def counted(self) -> Attempt | None:
        """Return the attempt that is the student's grade or, if it has blanks, may come to be."""
        return self._pick(each for each in self.attempts if each.counts)

    @property
    def representative(self) -> Attempt | None:
        """Return the attempt that stands for the student in a summary, be it too thin to count."""
        return self.counted or self._pick(self._in_question)

    @property
    def unsettled(self) -> Attempt | None:
        """Return the attempt whose blanks hold the student's mark back."""
        candidates = (self.counted, self._pick(self._in_question))
        return next((each for each in candidates if each and each.marking.blanks), None)

    @property
    def status(self) -> Status:
        """Say whether the mark can be handed in, or what could still change it."""
        relevant, counted = self._in_question, self.counted
        if any(each.is_appealed for each in relevant):
            return "appealed"
        if any(each.session.released_at is None for each in relevant):
            return "held"
        if self.unsettled:
            return "unsettled"
        if any(each.counts is None for each in relevant):
            return "waiting"
        if counted:
            return "final"
        return "under_way" if self.is_under_way else "none"

    @property
    def _in_question(self) -> list[Attempt]:
        first = (
            self.attempts.index(counted) if self.rule == "last" and (counted := self.counted) else 0
        )
        return [each for each in self.attempts[first:] if each.counts is not False]

    def _pick(self, attempts: Iterable[Attempt]) -> Attempt | None:
        # An attempt in which everything was excused can have no mark.
        valid = [each for each in attempts if each.marking.highest is not None]
        if self.rule == "best":
            valid.sort(key=_promise)
        return valid[-1] if valid else None


def _promise(attempt: Attempt) -> tuple[bool, float | None, bool]:
    """Rank a pass over any fail, then by the best mark that settling its blanks could give."""
    marking = attempt.marking
    return marking.result != "fail", marking.highest, not marking.blanks


async def standings(tx: Transaction, assignment: AssignmentRow) -> list[Standing]:
    """Return everyone who has begun the assignment, by name, in a fixed number of queries."""
    attempted = select(AttemptRow.session_id).filter_by(assignment_id=assignment.id)
    decisions: dict[str, dict[str, Decision]] = defaultdict(dict)
    decided = select(DecisionRow).where(DecisionRow.session_id.in_(attempted))
    for decision in await tx.scalars(decided.order_by(DecisionRow.id)):
        decisions[decision.session_id][decision.criterion] = decision_of(decision)
    appeals = select(AppealRow.session_id).filter_by(settled_at=None)
    appealed = set(await tx.scalars(appeals.where(AppealRow.session_id.in_(attempted))))
    flags = select(FlagRow.session_id).filter_by(settled_at=None).where(FlagRow.concern.in_(GATES))
    gated = set(await tx.scalars(flags.where(FlagRow.session_id.in_(attempted))))
    lost = await lost_criteria(tx, FlagRow.session_id.in_(attempted))

    rows = await tx.execute(
        select(AttemptRow.ruling, SessionRow, type_coerce(GradeRow.grade, Text))
        .join(SessionRow, SessionRow.id == AttemptRow.session_id)
        .outerjoin(GradeRow, GradeRow.id == SessionRow.standing_grade_id)
        .where(AttemptRow.assignment_id == assignment.id)
        .order_by(AttemptRow.id)
    )
    students: dict[str, Standing] = {}
    rubrics: dict[str, Rubric] = {}
    for ruling, session, grade in await asyncio.to_thread(_with_grades, rows.all()):
        blank = Standing(session.student_id, session.student_name, assignment.counts)
        standing = students.setdefault(session.student_id, blank)
        standing.name = session.student_name
        if grade is None:
            standing.is_under_way |= session.state != "cancelled"
            continue
        pin = grade.pins.rubric
        rubrics[pin] = rubrics.get(pin) or await pinned_content(tx, Rubric, pin)
        counts = ruling if ruling is not None or session.id in gated else True
        standing.attempts.append(
            Attempt(
                session,
                rubrics[pin],
                grade,
                decisions[session.id],
                counts,
                session.id in appealed,
                assignment.blanks,
                lost[session.id],
            )
        )
    return sorted(students.values(), key=lambda each: each.name.casefold())


def _with_grades(rows: Iterable[Any]) -> list[tuple[bool | None, SessionRow, Grade | None]]:
    # Parsing a thousand grades on the event loop would hold up every conversation.
    return [
        (ruling, session, Grade.model_validate_json(stored) if stored else None)
        for ruling, session, stored in rows
    ]
