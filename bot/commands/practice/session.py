"""Steering a session once it has begun."""

from bot.chat.cards import Button, Card, action, notice
from bot.classroom.assignments.notices import threshold
from bot.commands.core.call import SILENCE, Call
from bot.commands.core.command import command, control
from bot.entities import Session
from bot.practice.finish import cancel, finish, retry


# A grade must not be made without the messages that were missed.
@command("finish", after_messages=True)
async def finish_session(call: Call, session_id: str | None = None, sure: bool = False) -> Card:
    """End the conversation and have it graded, warning first if it is very short."""
    outcome = await finish(call, session_id, sure=sure)
    if isinstance(outcome, Session):
        return _unless_in_room(call, outcome)
    t, anyway = outcome.session.translator, action("finish", session=outcome.session.id, sure=True)
    warnings = [t("practice.too_short", count=outcome.turns)]
    warnings += [threshold(outcome.assignment, t)] if outcome.assignment else []
    return notice(" ".join(warnings), Button(t("practice.finish_anyway"), anyway))


@command("cancel")
async def cancel_session(call: Call, session_id: str | None = None, sure: bool = False) -> Card:
    """End the conversation without a grade, asking first if the student has said anything."""
    outcome = await cancel(call, session_id, sure=sure)
    if isinstance(outcome, Session):
        return _unless_in_room(call, outcome)
    t, anyway = outcome.session.translator, action("cancel", session=outcome.session.id, sure=True)
    question = t(f"practice.really_cancel.{'attempt' if outcome.is_attempt_used else 'practice'}")
    return notice(question, Button(t("practice.cancel_anyway"), anyway, "danger"))


@control("retry")
async def try_again(call: Call, session_id: str) -> Card:
    """Ask anew for a reply or a grade that was given up."""
    session = await retry(call, session_id)
    if session.state != "open":
        return _unless_in_room(call, session)
    call.platform.show_typing(session.room)
    return SILENCE


def _unless_in_room(call: Call, session: Session) -> Card:
    if session.room == call.place:
        return SILENCE
    return notice(call.t(f"practice.elsewhere.{session.state}"))
