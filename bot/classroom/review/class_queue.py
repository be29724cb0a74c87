"""A class's queue as the console shows it: a filtered page, with counts and the work under way."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, get_args

from sqlalchemy import ColumnElement, func, select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.marks import attempt_marking, decision_of
from bot.classroom.paging import page_of
from bot.classroom.review.acceptances import Accepted, accepted_batches, is_routine, versions_of
from bot.classroom.review.flags import lost_criteria
from bot.classroom.review.queue import NEEDS, Entry, cases_of
from bot.classroom.review.queue_filter import (
    QueueFilter,
    QueueState,
    found_entries,
    in_state,
    narrowed,
    needs_of,
    with_need,
)
from bot.entities import Assignment, Classroom, Session
from bot.store.assignments import AttemptRow, assignments_of
from bot.store.database import Transaction
from bot.store.grades import DecisionRow, GradeRow
from bot.store.pins import pinned_content
from bot.store.review import FlagRow
from bot.store.sessions import SessionRow
from grading.marks import Marking
from grading.rubric import Rubric

ROWS = 50


class Line(NamedTuple):
    """One row of the page."""

    entry: Entry
    session: Session
    marking: Marking | None
    is_discounted: bool

    @property
    def why(self) -> dict[str, list[str]]:
        """Return each reason why it waits, with the titles of the criteria concerned."""
        criteria = self.marking.rubric.criteria if self.marking else ()
        titles = {each.id: each.title for each in criteria}
        why: dict[str, list[str]] = defaultdict(list)
        for reason, criterion in self.entry.matters:
            why[reason] += [titles.get(criterion, criterion)] if criterion else []
        if self.marking and "unsettled" in why and "trial_scores" not in why:
            why["unsettled"] = [each.title for each in self.marking.blanks]
        return dict(why)


class Grading(NamedTuple):
    """The sessions that are being graded, and those that have been since the first began."""

    left: int
    done: int


@dataclass(frozen=True)
class ClassQueue:
    """A page of the queue, and all that stands around it."""

    classroom: Classroom
    assignments: tuple[Assignment, ...]
    lines: tuple[Line, ...]
    page: int
    pages: int
    size: int
    first: str | None
    """The grade to begin with."""
    by_state: Mapping[str, int]
    by_need: Mapping[str, int]
    acceptable: Mapping[str, int]
    """The version of each that can be accepted with others, on any of the pages."""
    flagged: int
    """How many of those have a flag."""
    under_way: int
    grading: Grading
    accepted: tuple[Accepted, ...]
    at: datetime


async def class_queue(caller: Caller, class_id: str, chosen: QueueFilter, page: int) -> ClassQueue:
    """Show a teacher the part of a class's queue that they chose."""
    classroom = await access.taught_class(caller, class_id)
    mine = (SessionRow.class_id == classroom.id) & ~access.own_attempts(caller)
    async with caller.database.read() as tx:
        # Before the entries, so that a grade which arrives in between is not missed by both.
        grading, accepted = await _grading(tx, mine), await accepted_batches(tx, mine)
        sought = await narrowed(tx, mine, chosen)
        versions, found = await versions_of(tx, sought), await found_entries(tx, sought)
        in_this_state = in_state(found, chosen.state)
        listed = with_need(in_this_state, chosen.need)
        shown, page, pages = page_of(listed, page, ROWS)
        assignments = tuple(each.frozen() for each in await assignments_of(tx, classroom.id))
        lines = await _lines(tx, shown, assignments)
    needs: Counter[str] = Counter()
    for reasons, count in Counter(each.reasons for each in in_this_state).items():
        needs.update(dict.fromkeys(needs_of(reasons), count))
    routine = [each for each in listed if each.id in versions and is_routine(each.reasons)]
    return ClassQueue(
        classroom.frozen(),
        assignments,
        lines,
        page,
        pages,
        size=len(listed),
        first=next((each.id for each in listed if each.state == "graded"), None),
        by_state={each: len(in_state(found, each)) for each in get_args(QueueState)},
        by_need={each: needs[each] for each in NEEDS if needs[each] or each == chosen.need},
        acceptable={each.id: versions[each.id] for each in routine},
        flagged=sum(each.reasons != ("held",) for each in routine),
        under_way=sum(each.state == "open" and not each.matters for each in found),
        grading=grading,
        accepted=accepted,
        at=tx.now,
    )


async def _grading(tx: Transaction, sessions: ColumnElement[bool]) -> Grading:
    waiting = select(func.count(), func.min(SessionRow.ended_at))
    left, since = (await tx.execute(waiting.where(sessions, SessionRow.state == "grading"))).one()
    if not left:
        return Grading(0, 0)
    done = select(func.count()).join_from(SessionRow, GradeRow).where(sessions)
    done = done.where(GradeRow.purpose == "first", GradeRow.graded_at >= since)
    return Grading(left, await tx.scalar(done) or 0)


async def _lines(
    tx: Transaction, entries: Sequence[Entry], assignments: Sequence[Assignment]
) -> tuple[Line, ...]:
    ids, rules = [each.id for each in entries], {each.id: each.blanks for each in assignments}
    sessions = {each.session.id: each.session for each in await cases_of(tx, entries)}
    decisions = defaultdict(list)
    decided = select(DecisionRow).where(DecisionRow.session_id.in_(ids)).order_by(DecisionRow.id)
    for row in await tx.scalars(decided):
        decisions[row.session_id].append(decision_of(row))
    lost = await lost_criteria(tx, FlagRow.session_id.in_(ids))
    ruled_out = select(AttemptRow.session_id).filter_by(ruling=False)
    discounted = set(await tx.scalars(ruled_out.where(AttemptRow.session_id.in_(ids))))
    current = GradeRow.id.in_([each.current_grade_id for each in sessions.values()])
    grades = {each.session_id: each for each in await tx.scalars(select(GradeRow).where(current))}
    lines = []
    for each in (each for each in entries if each.id in sessions):
        marking = None
        if (graded := grades.get(each.id)) and graded.grade:
            rubric = await pinned_content(tx, Rubric, graded.rubric)
            rule = rules.get(each.assignment_id or "", "wait")
            marking = attempt_marking(rubric, graded.grade, decisions[each.id], rule, lost[each.id])
        lines.append(Line(each, sessions[each.id], marking, each.id in discounted))
    return tuple(lines)
