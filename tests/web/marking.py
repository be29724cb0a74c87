"""Attempts to mark, for the tests of the marking screen."""

from sqlalchemy import select, update

from bot.classroom.review.appeals import lodge_appeal
from bot.classroom.review.detail import session_detail
from bot.classroom.review.reports import CriterionRef
from bot.store.assignments import AssignmentRow
from bot.store.pins import pinned_content
from grading.rubric import Rubric
from tests.fakes.model import evidence, item

LINE = "That sounds really painful, and no wonder you are upset."


async def set_terms(site, **values):
    async with site.bot.database.write() as tx:
        await tx.execute(update(AssignmentRow).values(**values))


async def criteria_of(site):
    async with site.bot.database.read() as tx:
        pin = await tx.scalar(select(AssignmentRow.rubric).filter_by(id=site.assignment.id))
        return (await pinned_content(tx, Rubric, pin)).criteria


async def hand_in(site, student, *lines, blanks=0):
    """Have an attempt graded, with its last criteria left blank. Return its id."""
    await set_terms(site, min_turns=1)
    if blanks:
        found = (await criteria_of(site))[:-blanks]
        site.model.queue("extract", evidence(*(item(e.id, 2, (lines or [LINE])[0]) for e in found)))
    return (await site.attempt(student, site.assignment, lines or [LINE])).id


async def appeal(site, student, session_id, note):
    """Appeal the first criterion, naming the student's first turn."""
    grade = (await session_detail(site.tess, session_id)).case.session.current_grade_id
    await lodge_appeal(
        student, CriterionRef(session=session_id, grade=grade, criterion=0), note, [2]
    )


async def is_released(site, session_id):
    return (await session_detail(site.tess, session_id)).case.session.released_at is not None


async def decisions(site, session_id):
    report = (await session_detail(site.tess, session_id)).report
    return {e.criterion: (e.settlement or e.score, e.reason) for e in report.decisions}
