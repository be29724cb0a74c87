"""The buttons of the card that offers help."""

from bot.chat.cards import Card, notice
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.practice.distress.held import erase_message, restore_message
from bot.practice.distress.notices import own_help


@control("help-now")
async def show_help(call: Call, session_id: str, message_id: int | None = None) -> Card:
    """Show the card to a student who was pointed to it from a thread that others watch."""
    return await own_help(call, session_id, message_id)


@control("role-play")
async def carry_on(call: Call, session_id: str, message_id: int) -> Card:
    """Put a held message back into its conversation."""
    session = await restore_message(call, session_id, message_id)
    return notice(session.translator(f"distress.restored.{session.state}"))


@control("unsay")
async def erase_held_message(call: Call, session_id: str, message_id: int) -> Card:
    """Erase a held message."""
    await erase_message(call, session_id, message_id)
    return notice(call.t("distress.erased"))
