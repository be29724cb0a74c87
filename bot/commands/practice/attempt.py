"""An assignment's Start button."""

from bot.chat.cards import Button, Card, action, notice
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.commands.practice.start import way_to_room, where_we_were
from bot.practice.start import TimeLimit, Unfinished, begin_attempt


@control("attempt")
async def attempt(call: Call, assignment_id: str, sure: bool = False) -> Card:
    """Begin an attempt, or lead back to the session that is still open."""
    begun, t = await begin_attempt(call, assignment_id, sure=sure), call.t
    if isinstance(begun, TimeLimit):
        start = action("attempt", assignment=assignment_id, sure=True)
        words = t("timer.before", title=begun.title, count=begun.minutes)
        return notice(words, Button(t("timer.start"), start, "primary"))
    return where_we_were(call, begun) if isinstance(begun, Unfinished) else way_to_room(call, begun)
