"""Deep linking: a teacher picks an assignment for their course, or first makes one."""

from typing import Annotated

from pydantic import Field

from bot.classroom.assignments.manage import DEFAULT_TERMS, NewTerms, find_scenarios
from bot.classroom.gradebook.column import MAX_TITLE_CHARACTERS
from bot.classroom.lms.deep_links import add_to_course, make_assignment
from bot.classroom.lms.landing import landing
from bot.classroom.lms.visits import launched_teacher
from bot.web.core.answers import Page
from bot.web.core.routes import Framed, action
from bot.web.lms.visit import show, visit_page, visitor


@action("/lti/visit/new")
async def new_assignment(framed: Framed, ticket: str) -> Page:
    """Ask for a new assignment's terms."""
    classroom, scenarios = await find_scenarios(
        await launched_teacher(visitor(framed, ticket)), None
    )
    found = await landing(visitor(framed, ticket))
    shown = {"classroom": classroom, "scenarios": scenarios, "defaults": DEFAULT_TERMS}
    return Page("lms/new.html", ticket=ticket, **shown).inside(found.origins)


@action("/lti/visit/make", again=new_assignment)
async def make(framed: Framed, ticket: str, terms: NewTerms) -> Page:
    """Set the assignment. It is then the first to pick from."""
    await make_assignment(visitor(framed, ticket), terms)
    return await visit_page(framed, ticket)


@action("/lti/visit/pick", again=show)
async def pick(
    framed: Framed,
    ticket: str,
    assignment_id: str,
    title: Annotated[str, Field(max_length=MAX_TITLE_CHARACTERS)],
    points: str,
) -> Page:
    """Have the browser take the choice back to the LMS."""
    answer = await add_to_course(visitor(framed, ticket), assignment_id, title, points)
    return Page("lms/picked.html", answer=answer).inside(answer.origins)
