"""Adding an assignment to a course, with its column."""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import select

from bot.classroom.access import Caller, taught_class
from bot.classroom.assignments.manage import NewTerms, add_assignment
from bot.classroom.classes.catalogue import material_for
from bot.classroom.gradebook.column import Column, set_column, suggested_column
from bot.classroom.lms.columns import add_column, item_of
from bot.classroom.lms.keys import signing_key
from bot.classroom.lms.visits import Visitor, launched_teacher, visit_of
from bot.entities import Assignment
from bot.errors import RefusalError
from bot.fingerprints import fingerprint
from bot.lti.addresses import Registration
from bot.lti.deep_links import deep_link_response
from bot.lti.names import Tool
from bot.store.assignments import AssignmentRow, assignments_of
from bot.store.classes import lock_class
from bot.store.courses import ColumnRow, request_marks


@dataclass(frozen=True)
class Pick:
    """An assignment that a teacher can add."""

    assignment: Assignment
    column: Column
    is_in_course: bool


class DeepLink(NamedTuple):
    """What the teacher's browser posts to their LMS."""

    url: str
    token: str
    origins: tuple[str, ...]


async def assignments_to_pick(caller: Caller, class_id: str) -> tuple[Pick, ...]:
    """List a class's assignments, newest first."""
    classroom = await taught_class(caller, class_id)
    async with caller.database.read() as tx:
        every = await assignments_of(tx, classroom.id)
        found = select(ColumnRow.assignment_id).where(ColumnRow.url != "").join(AssignmentRow)
        added = set(await tx.scalars(found.filter_by(class_id=classroom.id)))
    return tuple(Pick(e.frozen(), suggested_column(e, every), e.id in added) for e in every)


async def make_assignment(visitor: Visitor, terms: NewTerms) -> None:
    """Set an assignment for the course's class, unless this visit has just set the same."""
    caller = await launched_teacher(visitor)
    classroom = await taught_class(caller)
    material = await material_for(caller.services, classroom, terms.scenario)
    async with caller.database.write() as tx:
        visit, made = await visit_of(tx, visitor, locked=True), fingerprint(terms.model_dump())
        if visit.row.made != made:
            visit.row.made = made
            await lock_class(tx, classroom.id)
            await add_assignment(tx, caller, classroom, material, terms)


async def add_to_course(visitor: Visitor, assignment_id: str, title: str, points: str) -> DeepLink:
    """Name an assignment's column, and sign the answer to the LMS's request."""
    caller = await launched_teacher(visitor)
    async with caller.database.read() as tx:
        if not (await visit_of(tx, visitor)).row.return_url:
            raise RefusalError("lms.visit_over")
    await set_column(caller, assignment_id, title, points)
    async with caller.database.write() as tx:
        row, _, course, lms, _ = await visit_of(tx, visitor, locked=True)
        assignment = await tx.get_one(AssignmentRow, assignment_id.lower())
        column = await add_column(tx, course, assignment)
        # If it was in the course before, it may have been deleted there.
        column.is_to_check = bool(column.url)
        await request_marks(tx, assignment.id)
    token = await asyncio.to_thread(
        deep_link_response,
        lms.copy_as(Registration),
        Tool(caller.services.public_url or ""),
        await signing_key(caller.database),
        course.deployment,
        row.return_data,
        item_of(assignment),
    )
    return DeepLink(row.return_url, token, lms.origins)
