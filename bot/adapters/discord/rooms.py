"""Finding a channel that can hold a session's thread, and opening the thread."""

import logging

import discord

from bot.adapters.discord.failures import lacking, require, translated
from bot.chat.paging import shorten
from bot.chat.platform import MissingRightError
from bot.errors import RefusalError

log = logging.getLogger(__name__)

_TO_TALK = ("view_channel", "send_messages_in_threads", "read_message_history")


async def open_thread(
    student: discord.Member, origin: discord.abc.GuildChannel | None, title: str, *, watched: bool
) -> discord.Thread:
    """Open a thread for the student, under ``origin`` or as near to it as Discord allows."""
    if isinstance(origin, discord.TextChannel) and not origin.is_news():
        parent = origin
    else:
        # Another channel has other readers, who were never meant to watch.
        parent, watched = _nearest(student, origin), False
    needs = _bot_needs(watched=watched)
    # Asked first, so that nobody holds a whole conversation whose report cannot be attached.
    require(parent, *needs)
    if missing := lacking(parent.permissions_for(student), _TO_TALK):
        raise MissingRightError("discord.student_lacks", permissions=missing, channel=parent.name)
    kinds = discord.ChannelType
    with translated(parent, needs):
        thread = await parent.create_thread(
            name=shorten(title, 100) or "Saywell",
            type=kinds.public_thread if watched else kinds.private_thread,
            # Sources differ on whether the bot could add anyone to a thread that is not.
            invitable=True,
            auto_archive_duration=10_080,
        )
        await thread.add_user(student)
    if not watched:
        try:
            with translated():
                await thread.edit(invitable=False)
        except RefusalError as refusal:
            log.warning("a student can invite others to a thread", extra={"cause": refusal.key})
    return thread


def _bot_needs(*, watched: bool) -> tuple[str, ...]:
    create = "create_public_threads" if watched else "create_private_threads"
    return (create, "send_messages_in_threads", "read_message_history", "attach_files")


def _nearest(
    student: discord.Member, origin: discord.abc.GuildChannel | None
) -> discord.TextChannel:
    """Pick a text channel that both can use, in the same category if there is one."""
    guild = student.guild
    usable = [
        channel
        for channel in guild.text_channels
        if not channel.is_news()
        and not lacking(channel.permissions_for(student), _TO_TALK)
        and not lacking(channel.permissions_for(guild.me), _bot_needs(watched=False))
    ]
    if not usable:
        raise MissingRightError("discord.no_text_channel")
    category = origin.category_id if origin else None
    return min(usable, key=lambda channel: channel.category_id != category)
