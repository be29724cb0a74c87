"""Finding a channel that can hold a session's thread, and opening the thread."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Final

import discord

from bot.adapters.discord.failures import lacking, require, translated
from bot.adapters.discord.incoming import place_of
from bot.adapters.room_queue import RoomQueue
from bot.chat.events import Place
from bot.chat.paging import shorten
from bot.chat.platform import MissingRightError
from bot.errors import RefusalError

log = logging.getLogger(__name__)

_TO_TALK = ("view_channel", "send_messages_in_threads", "read_message_history")
_A_WEEK: Final = 10_080
_REOPENING_SECONDS = 5


class Rooms:
    """Discord makes only so many threads, and then asks for a wait of several minutes.

    discord.py sits that wait out. Its ``max_ratelimit_timeout`` is no way round: it also refuses
    requests that a long window still has room for.
    """

    def __init__(self) -> None:
        self._queue = RoomQueue[discord.Thread]()

    async def open(
        self,
        student: discord.Member,
        origin: discord.abc.GuildChannel | None,
        title: str,
        *,
        watched: bool,
        earlier: Place | None,
    ) -> Place:
        """Open a thread for the student, under ``origin`` or as near to it as Discord allows."""
        if isinstance(origin, discord.TextChannel) and not origin.is_news():
            parent = origin
        else:
            # Another channel has other readers, who were never meant to watch.
            parent, watched = _nearest(student, origin), False
        # Asked first, so that nobody holds a whole conversation whose report cannot be attached.
        require(parent, *_bot_needs(watched=watched))
        if missing := lacking(parent.permissions_for(student), _TO_TALK):
            raise MissingRightError(
                "discord.student_lacks", permissions=missing, channel=parent.name
            )
        name, reuse = shorten(title, 100) or "Saywell", None
        if earlier and earlier.thread and earlier.channel == str(parent.id) and not watched:
            reuse = partial(_reopen, student, int(earlier.thread), name)
        create = partial(_create, parent, name, watched=watched)
        with translated(parent, _bot_needs(watched=watched)):
            return await self._queue.open(
                str(parent.id), (student.id, name, watched), create, partial(_admit, student), reuse
            )


async def _create(parent: discord.TextChannel, name: str, *, watched: bool) -> discord.Thread:
    kinds = discord.ChannelType
    return await parent.create_thread(
        name=name,
        type=kinds.public_thread if watched else kinds.private_thread,
        # Sources differ on whether the bot could add anyone to a thread that is not.
        invitable=True,
        auto_archive_duration=_A_WEEK,
    )


async def _admit(student: discord.Member, thread: discord.Thread) -> Place:
    await thread.add_user(student)
    if thread.is_private():
        try:
            with translated():
                await thread.edit(invitable=False)
        except RefusalError as refusal:
            log.warning("a student can invite others to a thread", extra={"cause": refusal.key})
    return place_of(thread, thread.id, thread.guild.id)


async def _reopen(student: discord.Member, thread_id: int, name: str) -> Place | None:
    """Return the student's earlier thread under a new name, if it is still theirs to talk in."""
    # Renaming has a slow limit of its own.
    with suppress(RefusalError), translated():
        async with asyncio.timeout(_REOPENING_SECONDS):
            thread = await student.guild.fetch_channel(thread_id)
            if isinstance(thread, discord.Thread) and thread.is_private() and not thread.locked:
                await thread.fetch_member(student.id)
                await thread.edit(name=name, archived=False, auto_archive_duration=_A_WEEK)
                return place_of(thread, thread.id, thread.guild.id)
    return None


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
