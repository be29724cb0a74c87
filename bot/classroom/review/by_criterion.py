"""One criterion across an assignment's attempts, so that like work gets a like level."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.results import student_results
from bot.classroom.moderation.sample import waiting_for
from bot.classroom.review.conflicts import VERSION
from bot.classroom.review.masks import masks_of
from bot.classroom.review.names import IS_ANONYMOUS, SHOWN_NAME
from bot.classroom.review.reports import CriterionRef
from bot.entities import Assignment, Classroom
from bot.library.words import fold
from bot.reports.cohorts import Attempt
from bot.reports.results import Result, group_by
from bot.store.assignments import AttemptRow
from bot.store.pins import pinned_content
from bot.store.review import AppealRow
from bot.store.sessions import SessionRow
from grading.marks import Settlement
from grading.rubric import Criterion, Rubric

ANSWERS = 48
"""On one page."""


class Answer(NamedTuple):
    """What one attempt shows for the criterion."""

    ref: CriterionRef
    student: str
    result: Result
    is_released: bool
    is_appealed: bool


class Level(NamedTuple):
    """A level, or a kind of blank. A level that a newer rubric words differently is another."""

    score: float | None
    settlement: Settlement | None
    descriptor: str


_BLANK = Level(None, None, "")


class Group(NamedTuple):
    """The attempts at one level."""

    level: Level
    size: int
    first: str | None
    answers: tuple[Answer, ...]
    """Those on this page."""


@dataclass(frozen=True)
class AcrossClass:
    """A page of attempts, from the best level down to the blanks."""

    classroom: Classroom
    assignment: Assignment
    criteria: tuple[Criterion, ...]
    criterion: Criterion
    groups: tuple[Group, ...]
    skipped: int
    size: int
    previous: str | None
    next: str | None
    """The attempts that those pages begin with. A page number would shift as levels change."""
    kept_blind: int
    """How many are left out until the caller has second-marked them."""


async def across_class(
    caller: Caller, assignment_id: str, criterion_id: str, start: str
) -> AcrossClass:
    """Show a criterion, by default the first, from the attempt ``start`` or from "blank"."""
    assignment, classroom = await access.taught_assignment(caller, assignment_id)
    is_blind = waiting_for(caller.actor.id).label("is_blind")
    theirs = AttemptRow.assignment_id == assignment.id
    facts = VERSION.label("version"), SHOWN_NAME.label("name"), is_blind
    query = select(SessionRow.id, SessionRow.current_grade_id, *facts)
    query = query.join_from(AttemptRow, SessionRow).where(theirs, SessionRow.state == "graded")
    appeals = select(AppealRow.session_id, AppealRow.criterion).filter_by(settled_at=None)
    appeals = appeals.join(AttemptRow, AttemptRow.session_id == AppealRow.session_id).where(theirs)
    async with caller.database.read() as tx:
        # First, so that a version is never newer than what is shown.
        rows = (await tx.execute(query.where(~access.own_attempts(caller)))).all()
        appealed = {(row[0], row[1]) for row in await tx.execute(appeals)}
        students = await student_results(tx, assignment)
        rubric = await pinned_content(tx, Rubric, assignment.rubric)
        masks = await masks_of(tx, SessionRow.id.in_([row.id for row in rows]) & IS_ANONYMOUS)
    sessions = {row.id: row for row in rows if not row.is_blind}
    attempts = [
        each
        for student in students
        for each in student.attempts
        if each.session.id in sessions and each.counts is not False
    ]
    rubrics = {each.pins.rubric: each.rubric for each in attempts}.values() or [rubric]
    criteria = {each.id: each for rubric in rubrics for each in rubric.criteria}
    criterion = criteria.get(criterion_id) or next(iter(criteria.values()))

    def arranged() -> AcrossClass:
        by_level = _by_level(attempts, sessions, criterion)
        ids = [each.session.id for group in by_level.values() for each in group]
        blanks = by_level.get(_BLANK, []) if start == "blank" else []
        skipped = ids.index(start) if start in ids else len(ids) - len(blanks) if blanks else 0
        shown = set(ids[skipped : skipped + ANSWERS])
        groups = (
            Group(
                level,
                len(group),
                group[0].session.id if group else None,
                tuple(
                    masks[each.session.id].over(
                        _answer(each, sessions[each.session.id], criterion.id, appealed)
                    )
                    for each in group
                    if each.session.id in shown
                ),
            )
            for level, group in by_level.items()
        )
        return AcrossClass(
            classroom.frozen(),
            assignment.frozen(),
            tuple(criteria.values()),
            criterion,
            tuple(groups),
            skipped,
            size=len(ids),
            previous=ids[max(skipped - ANSWERS, 0)] if skipped else None,
            next=next(iter(ids[skipped + ANSWERS :]), None),
            kept_blind=len(rows) - len(sessions),
        )

    return await asyncio.to_thread(arranged)


def _by_level(
    attempts: Iterable[Attempt], sessions: Mapping[str, Any], criterion: Criterion
) -> dict[Level, list[Attempt]]:
    """Group the attempts whose rubric has the criterion, under every level, used or not."""
    having = (e for e in attempts if any(c.id == criterion.id for c in e.rubric.criteria))
    # By the name that is shown, since the order of the hidden ones would give them away.
    ordered = sorted(having, key=lambda e: (fold(sessions[e.session.id].name), e.session.id))
    groups: dict[Level, list[Attempt]] = {
        Level(score, None, words): [] for score, words in criterion.levels.items()
    }
    groups |= group_by(ordered, lambda each: _level_of(each, criterion.id))
    return {level: groups[level] for level in sorted(groups, key=_best_first)}


def _level_of(attempt: Attempt, criterion_id: str) -> Level:
    scores = attempt.grade.scores_with({key: e.score for key, e in attempt.decisions.items()})
    if (score := scores.get(criterion_id)) is None:
        return Level(None, attempt.marking.settled.get(criterion_id), "")
    return Level(score, None, attempt.rubric.criterion(criterion_id).levels.get(score, ""))


def _best_first(level: Level) -> tuple[bool, float, int]:
    kinds = ("not_done", "excused", None)
    return level.score is None, -(level.score or 0), kinds.index(level.settlement)


def _answer(
    attempt: Attempt, session: Any, criterion_id: str, appealed: set[tuple[str, str]]
) -> Answer:
    place = [each.id for each in attempt.rubric.criteria].index(criterion_id)
    ref = CriterionRef(
        session=session.id, grade=session.current_grade_id, criterion=place, version=session.version
    )
    is_released = attempt.session.released_at is not None
    is_appealed = (session.id, criterion_id) in appealed
    return Answer(ref, session.name, attempt.results[place], is_released, is_appealed)
