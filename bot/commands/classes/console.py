"""``/saywell console``."""

from bot.chat.cards import Card, Link, text
from bot.classroom.console.sign_in import LINK_LIFETIME, console_link
from bot.commands.core.call import Call
from bot.commands.core.command import command


@command("console", for_teachers=True)
async def console(call: Call) -> Card:
    """Give a teacher their way into the web console."""
    link = Link(call.t("console.open"), await console_link(call))
    return Card((text(call.t("console.link", minutes=LINK_LIFETIME.seconds // 60)),), link=link)
