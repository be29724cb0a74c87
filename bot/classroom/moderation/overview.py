"""An assignment's moderation: who has marked how much of their sample, and what it shows."""

import asyncio
from dataclasses import dataclass

from sqlalchemy import func, select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.moderation.agreement import Disputed, Pairing, disputed, pairings
from bot.classroom.moderation.levels import twice_marked
from bot.classroom.moderation.sample import IS_WAITING, drawable, graded_attempts, teachers_in
from bot.classroom.paging import page_of
from bot.entities import Assignment, Classroom
from bot.store.database import Transaction
from bot.store.second_marks import SecondMarkRow

_PAGE_SIZE = 10


@dataclass(frozen=True)
class Candidate:
    """A teacher who could be asked."""

    id: str
    name: str
    attempts: int
    """How many could still go to them."""


@dataclass(frozen=True)
class Progress:
    """How far a second marker has come."""

    id: str
    name: str
    marked: int
    waiting: int


@dataclass(frozen=True)
class Moderation:
    """All that the page of an assignment's moderation shows."""

    classroom: Classroom
    assignment: Assignment
    graded: int
    teachers: tuple[Candidate, ...]
    """The caller comes last."""
    progress: tuple[Progress, ...]
    without_first: int
    """How many of those with a second mark have no first mark to compare it with."""
    pairings: tuple[Pairing, ...]
    disputed: tuple[Disputed, ...]
    page: int
    pages: int


async def moderation_of(caller: Caller, assignment_id: str, page: int) -> Moderation:
    """Show a teacher an assignment's sample. It shows nothing of an attempt that still waits."""
    assignment, classroom = await access.taught_assignment(caller, assignment_id)
    teachers = await teachers_in(caller, classroom)
    async with caller.database.read() as tx:
        pools = [graded_attempts(assignment.id), *(drawable(assignment.id, e.id) for e in teachers)]
        counts = (each.with_only_columns(func.count()).scalar_subquery() for each in pools)
        graded, *free = (await tx.execute(select(*counts))).one()
        progress = await _progress(tx, assignment.id)
        rubric, attempts = await twice_marked(tx, assignment)
    figures, found = await asyncio.to_thread(
        lambda: (tuple(pairings(rubric, attempts)), disputed(rubric, attempts))
    )
    shown, page, pages = page_of(found, page, _PAGE_SIZE)
    return Moderation(
        classroom.frozen(),
        assignment.frozen(),
        graded,
        tuple(Candidate(e.id, e.name, count) for e, count in zip(teachers, free, strict=True)),
        progress,
        sum(each.first is None for each in attempts),
        figures,
        shown,
        page,
        pages,
    )


async def _progress(tx: Transaction, assignment_id: str) -> tuple[Progress, ...]:
    name = func.max(SecondMarkRow.marker_name)
    counts = (func.count(SecondMarkRow.marked_at), func.count().filter(IS_WAITING))
    drawn = graded_attempts(assignment_id).join(SecondMarkRow)
    query = drawn.with_only_columns(SecondMarkRow.marker_id, name, *counts)
    rows = await tx.execute(query.group_by(SecondMarkRow.marker_id).order_by(name))
    return tuple(Progress(*row) for row in rows if any(row[2:]))
