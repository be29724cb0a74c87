"""A student's own report: seeing it again, and sharing it."""

import asyncio
from typing import Annotated

from bot.chat.cards import Card, Choice, notice
from bot.classroom.console.notices import with_link
from bot.classroom.console.report_links import own_report_link
from bot.classroom.review.notices import student_card
from bot.classroom.review.release import own_report, share_report
from bot.classroom.review.search import own_sessions
from bot.commands.core.call import Call
from bot.commands.core.command import Typed, command, control
from bot.practice.controls import try_again


async def _suggest_own_sessions(call: Call) -> list[Choice]:
    return [
        Choice(f"{each.title} · {call.t.moment(each.started_at)}", each.id, each.id)
        for each in await own_sessions(call)
    ]


@command("report")
async def report(
    call: Call, session_id: Annotated[str | None, Typed(suggest=_suggest_own_sessions)] = None
) -> Card:
    """Show a report again."""
    return await _report(call, session_id)


@control("report-link")
async def report_link(call: Call, session_id: str) -> Card:
    """Give a student their link where nobody else sees it, or else the file."""
    if address := await own_report_link(call, session_id):
        return with_link(Card(()), address, call.t)
    return await _report(call, session_id)


@control("share")
async def share(call: Call, session_id: str) -> Card:
    """Post one's own report in the class's channel."""
    is_new = await share_report(call, session_id)
    return notice(call.t("feedback.shared" if is_new else "feedback.shared_already"))


async def _report(call: Call, session_id: str | None) -> Card:
    session, found = await own_report(call, session_id)
    if found is None:
        state = "paused" if session.retry_at else "failed"
        return notice(call.t(f"practice.no_report.{state}"), try_again(session))
    card = await asyncio.to_thread(student_card, session, found, call.t)
    address = await own_report_link(call, session.id)
    return with_link(card, address, call.t) if address else card
