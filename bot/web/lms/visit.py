"""The page that a launch opens, and its buttons. Each form carries the launch's ticket."""

import asyncio
from contextlib import suppress

from bot.classroom.assignments.notices import threshold
from bot.classroom.lms.deep_links import assignments_to_pick
from bot.classroom.lms.landing import Landing, landing, launched_report
from bot.classroom.lms.links import answer_link
from bot.classroom.lms.unlinking import undo_link
from bot.classroom.lms.visits import Visitor, launched_teacher, sign_in_from_launch
from bot.errors import RefusalError
from bot.reports.page import report_page
from bot.web.core.answers import Document, Page, Redirect
from bot.web.core.browser import SIGN_IN
from bot.web.core.routes import Framed, action


def visitor(framed: Framed, ticket: str) -> Visitor:
    """Return the holder of a ticket."""
    return Visitor(framed.services, ticket, framed.t)


async def first_page(framed: Framed, ticket: str) -> Page | Redirect:
    """Open the console for a teacher who has a whole tab, and else the visit's page."""
    found = await landing(visitor(framed, ticket))
    has_more_to_say = found.is_picking or found.has_no_assignment or found.is_second_activity
    if framed.is_in_frame is False and found.is_teacher and not has_more_to_say:
        with suppress(RefusalError):
            return await _console(framed, ticket, found.assignment_id)
    return await _page_of(framed, ticket, found)


async def visit_page(framed: Framed, ticket: str, after: str = "") -> Page:
    """Show whichever comes next: a code, a task, a choice of assignments, or the console.

    ``after`` is the step that was just taken, if it needs an answer.
    """
    return await _page_of(framed, ticket, await landing(visitor(framed, ticket)), after)


async def _page_of(framed: Framed, ticket: str, found: Landing, after: str = "") -> Page:
    values = {"t": framed.t, "ticket": ticket, "landing": found, "after": after}
    if not found.is_teacher:
        return Page("lms/student.html", threshold=threshold, **values).inside(found.origins)
    bar, picks = "", None
    if found.classroom and found.linked_as is not None:
        try:
            caller = await launched_teacher(visitor(framed, ticket))
            picks = await assignments_to_pick(caller, found.classroom.id)
        except RefusalError as refusal:
            bar = refusal.explain(framed.t)
    return Page("lms/teacher.html", bar=bar, picks=picks, **values).inside(found.origins)


show = action("/lti/visit")(visit_page)


@action("/lti/visit/link", again=show)
async def confirm(framed: Framed, ticket: str, code: str, mine: bool = False) -> Page:
    """Say whether the chat account that typed the code is one's own."""
    await answer_link(visitor(framed, ticket), code, is_mine=mine)
    return await visit_page(framed, ticket, after="confirming")


@action("/lti/visit/unlink", again=show)
async def unlink(framed: Framed, ticket: str) -> Page:
    """Undo one's link."""
    await undo_link(visitor(framed, ticket))
    return await visit_page(framed, ticket)


@action("/lti/visit/report")
async def report(framed: Framed, ticket: str, session_id: str) -> Document:
    """Show a released report, in a tab of its own."""
    found = await launched_report(visitor(framed, ticket), session_id)
    return Document(await asyncio.to_thread(report_page, found, framed.t))


@action("/lti/visit/console")
async def console(framed: Framed, ticket: str) -> Redirect:
    """Sign in to the console, in a tab of its own."""
    return await _console(framed, ticket, (await landing(visitor(framed, ticket))).assignment_id)


async def _console(framed: Framed, ticket: str, assignment_id: str | None) -> Redirect:
    token, class_id = await sign_in_from_launch(visitor(framed, ticket))
    path = f"/assignments/{assignment_id}" if assignment_id else f"/classes/{class_id}"
    return Redirect(path, cookies={SIGN_IN: token})
