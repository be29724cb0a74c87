"""Reading and closing an attempt that never reached Finish or a grade."""

from bot.classroom.access import Caller
from bot.classroom.review.queue_filter import QueueFilter
from bot.classroom.review.unfinished import unfinished_attempt
from bot.practice.closing import close_attempt
from bot.web.core.answers import Page, Redirect, link
from bot.web.core.routes import action, page


@page("/attempts/{session_id}/unfinished")
async def unfinished_page(caller: Caller, session_id: str, chosen: QueueFilter) -> Page | Redirect:
    """Show the conversation as far as it got, and the ways to end it."""
    if attempt := await unfinished_attempt(caller, session_id):
        return Page("unfinished.html", classroom=attempt.classroom, attempt=attempt, chosen=chosen)
    return Redirect(link(f"/attempts/{session_id}", **chosen.query))


@action("/attempts/{session_id}/close", again=unfinished_page)
async def close(
    caller: Caller,
    session_id: str,
    chosen: QueueFilter,
    version: int,
    revision: int,
    with_grade: bool = False,
) -> Redirect:
    """End the attempt, with a grade to follow or without."""
    session = await close_attempt(caller, session_id, version, revision, with_grade=with_grade)
    notice = caller.t("unfinished.being_graded" if with_grade else "unfinished.closed")
    return Redirect(link(f"/classes/{session.class_id}", **chosen.query), notice)
