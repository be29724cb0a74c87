"""``/regrade``: replay a grade, grade again, compare, and choose the current one."""

import asyncio
from typing import Annotated

from bot.chat.cards import Card, note, notice, text
from bot.classroom.review.regrades import compare_grade, request_regrade
from bot.classroom.review.search import names_assignment
from bot.commands.core.call import Call
from bot.commands.core.command import Typed, command, control
from bot.commands.review.batch import regrade_assignment
from bot.commands.review.session_search import session_choices, session_or_menu
from bot.practice.regrade import make_grade_current
from bot.reports.regrades import regrade_card, replay_phrase


@command("regrade", standalone=True, in_message_menu=True, for_teachers=True)
async def regrade(
    call: Call,
    session_id: Annotated[str | None, Typed(suggest=session_choices)] = None,
    latest: Annotated[bool, Typed("flag")] = False,
    message: str = "",
) -> Card:
    """Say whether the stored grade reproduces, and ask for a new one.

    Run from a message's menu, it is given all of that ``message``.
    """
    if session_id and await names_assignment(call, session_id):
        return await regrade_assignment(call, session_id, latest)
    found = await session_or_menu(
        call, session_id, "regrade", message=message, latest=latest or None
    )
    if isinstance(found, Card):
        return found
    (session, replayed), t = await request_regrade(call, found, latest=latest), call.t
    blocks = []
    if replayed:
        blocks += [text(replay_phrase(replayed.reproduces, t)), *map(note, replayed.differences)]
    begun = t("regrade.begun_latest") if latest else t("regrade.begun", model=session.model)
    return Card((*blocks, text(begun), note(t("regrade.where", session=session.id))))


@control("compare", for_teachers=True)
async def compare(call: Call, grade_id: str) -> Card:
    """Show one of a session's other grades beside the current one."""
    return await asyncio.to_thread(regrade_card, await compare_grade(call, grade_id), call.t)


@control("adopt", for_teachers=True)
async def adopt_grade(call: Call, grade_id: str, version: int = 0) -> Card:
    """Make a grade the current one."""
    is_told = await make_grade_current(call, grade_id, version)
    return notice(call.t("regrade.adopted" if is_told else "regrade.adopted_held"))
