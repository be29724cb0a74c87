"""The levels that the grader, a first marker and a second marker gave to a sample."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from sqlalchemy import select

from bot.classroom.moderation.sample import graded_attempts
from bot.classroom.review.names import SHOWN_NAME
from bot.reports.results import group_by
from bot.store.assignments import AssignmentRow
from bot.store.database import Transaction
from bot.store.grades import DecisionRow, GradeRow
from bot.store.pins import pinned_content
from bot.store.second_marks import SecondMarkRow
from bot.store.sessions import HistoryRow, SessionRow
from grading.noise import Scores
from grading.rubric import Rubric

_ACCEPTED = ("reviewed", "released")
_NEW_GRADE = ("graded", "adopted")


@dataclass(frozen=True)
class Marker:
    """A teacher, with the levels that they gave to one attempt."""

    id: str
    name: str
    levels: Scores


@dataclass(frozen=True)
class TwiceMarked:
    """An attempt that has its second mark."""

    session_id: str
    student: str
    grader: Scores
    first: Marker | None
    """Absent until a teacher other than the second marker has judged this very attempt."""
    second: Marker
    note: str = ""
    decided_since: Scores = field(default_factory=dict)


def comparable(levels: Mapping[str, float | None], given_by: Rubric, rubric: Rubric) -> Scores:
    """Keep the levels of criteria that have the same scale in another version of the rubric."""
    scales = {each.id: list(each.levels) for each in rubric.criteria}
    return {
        each.id: level
        for each in given_by.criteria
        if scales.get(each.id) == list(each.levels)
        and (level := levels.get(each.id)) is not None
        and level in each.levels
    }


async def twice_marked(
    tx: Transaction, assignment: AssignmentRow
) -> tuple[Rubric, list[TwiceMarked]]:
    """Return them, with the version of the rubric that most of them are now graded by."""
    marked = graded_attempts(assignment.id).join(SecondMarkRow)
    marked = marked.where(SecondMarkRow.marked_at.is_not(None))
    query = marked.with_only_columns(SecondMarkRow, SHOWN_NAME, GradeRow.rubric, GradeRow.grade)
    query = query.join(GradeRow, GradeRow.id == SessionRow.current_grade_id)
    rows = (await tx.execute(query.order_by(SecondMarkRow.marked_at, SecondMarkRow.id))).all()
    pins = Counter(pin for _, _, pin, _ in rows)
    rubric = await pinned_content(
        tx, Rubric, max(pins, key=pins.__getitem__, default=assignment.rubric)
    )
    ids = [second.session_id for second, *_ in rows]
    acceptances = await _acceptances(tx, ids)
    decided = select(DecisionRow).where(DecisionRow.session_id.in_(ids)).order_by(DecisionRow.id)
    decisions = group_by(await tx.scalars(decided), lambda each: each.session_id)
    attempts = []
    for second, student, pin, grade in rows:
        graded_by, session_id = await pinned_content(tx, Rubric, pin), second.session_id
        scores, its_decisions = grade.scores if grade else {}, decisions.get(session_id, [])
        first, since = _first_mark(
            second, graded_by, scores, its_decisions, acceptances.get(session_id)
        )
        marked_by = await pinned_content(tx, Rubric, second.rubric)
        levels = comparable(second.levels or {}, marked_by, rubric)
        attempts.append(
            TwiceMarked(
                session_id,
                student,
                comparable(scores, graded_by, rubric),
                first and replace(first, levels=comparable(first.levels, graded_by, rubric)),
                Marker(second.marker_id, second.marker_name, levels),
                second.note,
                comparable(since, graded_by, rubric),
            )
        )
    return rubric, attempts


async def _acceptances(tx: Transaction, ids: Sequence[str]) -> dict[str, HistoryRow]:
    """Find where a teacher first accepted each session's present grade, and that one alone."""
    query = select(HistoryRow).where(HistoryRow.session_id.in_(ids))
    query = query.where(HistoryRow.event.in_((*_ACCEPTED, *_NEW_GRADE))).order_by(HistoryRow.id)
    found: dict[str, HistoryRow] = {}
    for each in await tx.scalars(query):
        if each.event in _NEW_GRADE:
            found.pop(each.session_id, None)
        elif each.actor_id and each.in_bulk is False:
            found.setdefault(each.session_id, each)
    return found


def _first_mark(
    second: SecondMarkRow,
    rubric: Rubric,
    scores: Scores,
    decisions: Sequence[DecisionRow],
    accepted: HistoryRow | None,
) -> tuple[Marker | None, Scores]:
    """Return the first mark, and the levels that have been decided since.

    It is the levels that were decided and, if the attempt was accepted, the grader's for the rest.
    Once both marks are in it stays as it was, or settling a disagreement would count as agreeing.
    """
    acts = [(e.at, e.teacher_id, e.teacher_name) for e in decisions if e.score is not None]
    if accepted:
        acts.append((accepted.at, accepted.actor_id or "", accepted.actor_name or ""))
    acts = sorted(each for each in acts if each[1] != second.marker_id)
    acts = [each for each in acts if second.marked_at and each[0] <= second.marked_at] or acts
    if not acts:
        return None, _levels({}, decisions, rubric)
    until, teacher, name = acts[-1]
    theirs = [e for e in decisions if e.at <= until and e.teacher_id != second.marker_id]
    if accepted and accepted.actor_id != second.marker_id and accepted.at <= until:
        levels = _levels(scores, theirs, rubric)
    else:
        levels = _levels({}, [each for each in theirs if not each.settlement], rubric)
    since = [each for each in decisions if each not in theirs]
    return Marker(teacher, name, levels), _levels({}, since, rubric)


def _levels(scores: Scores, decisions: Sequence[DecisionRow], rubric: Rubric) -> Scores:
    """Put decisions over these levels. Not done is the lowest level."""
    lowest = {each.id: each.lowest_level for each in rubric.criteria}
    decided = {
        each.criterion: lowest.get(each.criterion) if each.settlement == "not_done" else each.score
        for each in decisions
    }
    return {name: level for name, level in {**scores, **decided}.items() if level is not None}
