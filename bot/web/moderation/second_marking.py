"""Moderating an assignment: drawing a sample, marking it blind, and the agreement."""

from typing import Literal

from bot.classroom.access import Caller
from bot.classroom.moderation.agreement import ENOUGH_ATTEMPTS
from bot.classroom.moderation.blind import blind_attempt, give_second_mark
from bot.classroom.moderation.overview import moderation_of
from bot.classroom.moderation.sample import MAX_SAMPLE, draw_sample, take_back_sample
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page
from bot.web.marking.form import level_keys


@page("/assignments/{assignment_id}/moderation")
async def moderation(caller: Caller, assignment_id: str, page: int = 0) -> Page:
    """Show the sample's progress, the agreement so far, and the disagreements."""
    shown = await moderation_of(caller, assignment_id, page)
    return Page(
        "moderation.html",
        classroom=shown.classroom,
        assignment=shown.assignment,
        moderation=shown,
        me=caller.actor.id,
        enough=ENOUGH_ATTEMPTS,
        most=MAX_SAMPLE,
    )


@action("/assignments/{assignment_id}/moderation/draw", again=moderation)
async def draw(caller: Caller, assignment_id: str, marker_id: str, size: int) -> Redirect:
    """Send a random sample to a second marker."""
    count = await draw_sample(caller, assignment_id, marker_id, size)
    phrase = "drawn_for_you" if marker_id == caller.actor.id else "drawn"
    news = caller.t(f"moderation.{phrase}", count=count)
    return Redirect(f"/assignments/{assignment_id}/moderation", news)


@action("/assignments/{assignment_id}/moderation/take-back", again=moderation)
async def take_back(caller: Caller, assignment_id: str, marker_id: str) -> Redirect:
    """Take back what a second marker has not marked."""
    await take_back_sample(caller, assignment_id, marker_id)
    return Redirect(f"/assignments/{assignment_id}/moderation", caller.t("moderation.taken_back"))


@page("/assignments/{assignment_id}/moderation/mark")
async def blind(caller: Caller, assignment_id: str, sample_id: str = "") -> Page | Redirect:
    """Show the next attempt of the caller's sample."""
    if (attempt := await blind_attempt(caller, assignment_id, sample_id)) is None:
        return Redirect(f"/assignments/{assignment_id}/moderation", caller.t("moderation.all_done"))
    return Page(
        "second_mark.html",
        classroom=attempt.classroom,
        assignment=attempt.assignment,
        attempt=attempt,
        level_keys=level_keys,
        # A refused form's answers must not be offered for another student's attempt.
        is_same=attempt.sample_id == sample_id,
    )


@action("/assignments/{assignment_id}/moderation/mark", again=blind)
async def second_mark(
    caller: Caller,
    assignment_id: str,
    sample_id: str,
    seen: str,
    level: dict[str, float | Literal["none"]],
    note: str = "",
) -> Redirect:
    """Save a second mark, and go on to the next attempt."""
    levels = {name: None if isinstance(each, str) else each for name, each in level.items()}
    await give_second_mark(caller, assignment_id, sample_id, seen, levels, note)
    return Redirect(f"/assignments/{assignment_id}/moderation/mark", caller.t("moderation.saved"))
