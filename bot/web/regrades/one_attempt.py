"""Grading one attempt again, and choosing between its grades."""

from typing import Literal

from bot.classroom.access import Caller
from bot.classroom.review.queue_filter import QueueFilter
from bot.classroom.review.regrade_status import regrade_status, turn_down_grade
from bot.classroom.review.regrades import request_regrade
from bot.practice.regrade import make_grade_current
from bot.reports.comparison import pairs
from bot.reports.excerpts import excerpt
from bot.reports.regrades import advice, total_phrase
from bot.reports.results import results_of
from bot.web.core.answers import Page, Redirect, link
from bot.web.core.routes import action, page


@page("/attempts/{session_id}/regrade")
async def regrades(
    caller: Caller, session_id: str, chosen: QueueFilter, shown: str | None = None
) -> Page:
    """Show a regrade's progress, or two grades side by side."""
    status = await regrade_status(caller, session_id, shown)
    both = status.shown.both if status.shown else None
    only = status.shown.record if status.shown and not both else None
    return Page(
        "regrade/attempt.html",
        **vars(status),
        pairs=pairs(*both, status.edits) if both else [],
        alone=results_of(only.rubric, only.grade, (), {}, status.edits) if only else [],
        query=chosen.query,
        advice=advice(both[2], caller.t) if both else "",
        total=total_phrase,
        excerpt=excerpt,
    )


@action("/attempts/{session_id}/regrade", again=regrades)
async def begin(
    caller: Caller, session_id: str, chosen: QueueFilter, pins: Literal["same", "latest"] = "same"
) -> Redirect:
    """Ask for a new grade."""
    session, _ = await request_regrade(caller, session_id, latest=pins == "latest")
    return Redirect(link(f"/attempts/{session.id}/regrade", **chosen.query))


@action("/attempts/{session_id}/regrade/adopt", again=regrades)
async def adopt(
    caller: Caller, session_id: str, grade_id: str, version: int, chosen: QueueFilter
) -> Redirect:
    """Make a grade the current one."""
    is_told = await make_grade_current(caller, grade_id, version)
    said = caller.t("regrade.adopted" if is_told else "regrade.adopted_held")
    return Redirect(link(f"/attempts/{session_id}/regrade", shown=grade_id, **chosen.query), said)


@action("/attempts/{session_id}/regrade/keep", again=regrades)
async def keep(
    caller: Caller, session_id: str, grade_id: str, version: int, chosen: QueueFilter
) -> Redirect:
    """Leave the current grade standing."""
    await turn_down_grade(caller, grade_id, version)
    said = caller.t("compare.kept")
    return Redirect(link(f"/attempts/{session_id}/regrade", shown=grade_id, **chosen.query), said)
