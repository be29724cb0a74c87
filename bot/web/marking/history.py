"""All that has happened to an attempt."""

from bot.chat.cards import File
from bot.classroom.access import Caller
from bot.classroom.review.history import record_for_teacher, session_history
from bot.classroom.review.queue_filter import QueueFilter
from bot.reports.records import record_file
from bot.reports.regrades import total_phrase
from bot.web.core.answers import Page
from bot.web.core.routes import page


@page("/attempts/{session_id}/history")
async def history(caller: Caller, session_id: str, chosen: QueueFilter) -> Page:
    """List who did what, and when."""
    found = await session_history(caller, session_id)
    return Page("history.html", **vars(found), query=chosen.query, total=total_phrase)


@page("/attempts/{session_id}/record")
async def record(caller: Caller, session_id: str) -> File:
    """Download what ``saywell verify`` checks."""
    return record_file(session_id, *await record_for_teacher(caller, session_id))
