"""``/saywell health``: how the grader has been doing for a teacher's class."""

import asyncio

from bot.chat.cards import Card
from bot.classroom.measurement.health import class_health
from bot.commands.core.call import Call
from bot.commands.core.command import command
from bot.reports.health import health_card


@command("health", for_teachers=True)
async def health(call: Call, class_id: str | None = None) -> Card:
    """Show failed quotes, blanks, split samples and cost, by grader and model."""
    return await asyncio.to_thread(health_card, await class_health(call, class_id), call.t)
