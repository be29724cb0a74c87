"""An assignment's Start button."""

from bot.chat.cards import Card
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.commands.practice.start import way_to_room, where_we_were
from bot.practice.start import Unfinished, begin_attempt


@control("attempt")
async def attempt(call: Call, assignment_id: str) -> Card:
    """Begin an attempt, or lead back to the session that is still open."""
    begun = await begin_attempt(call, assignment_id)
    return where_we_were(call, begun) if isinstance(begun, Unfinished) else way_to_room(call, begun)
