"""One connection to Discord: it registers the commands and passes events to the router."""

import asyncio
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any, cast
from weakref import WeakValueDictionary

import discord

from bot.adapters.discord.answers import Answers
from bot.adapters.discord.commands import definitions
from bot.adapters.discord.incoming import NAME, is_typed, message_of, place_of, text_of
from bot.adapters.tasks import Tasks
from bot.chat.events import Deletion, Edit, Place
from bot.chat.platform import Router
from bot.errors import log_fault


class QuietClient(discord.Client):
    """A client that pings nobody, and does not warn that it cannot join a voice call."""

    def __init__(self, intents: discord.Intents) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(intents=intents, allowed_mentions=discord.AllowedMentions.none())


class Client(QuietClient):
    """Hears commands anywhere, but messages only in its own threads and in direct messages."""

    def __init__(self, router: Router, answers: Answers) -> None:
        super().__init__(discord.Intents(guilds=True, messages=True, message_content=True))
        self._router = router
        self._answers = answers
        self._commands = definitions(router.declarations)
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._tasks = Tasks()
        # ``is_ready`` stays true while discord.py reconnects.
        self.is_listening = False

    async def setup_hook(self) -> None:
        # A command tree wants a typed Python function for each command, and ours are data.
        application = cast("int", self.application_id)
        await self.http.bulk_upsert_global_commands(application, self._commands)

    async def close(self) -> None:
        # discord.py would close its HTTP session under the events that are still being answered.
        await self._tasks.drain()
        await super().close()

    def _schedule_event(self, *args: Any, **kwargs: Any) -> asyncio.Task[None]:
        task = super()._schedule_event(*args, **kwargs)
        self._tasks.add(task)
        return task

    async def on_connect(self) -> None:
        self.is_listening = True

    async def on_resumed(self) -> None:
        self.is_listening = True

    async def on_disconnect(self) -> None:
        self.is_listening = False

    async def on_ready(self) -> None:
        # A resumed connection is sent what it missed, and does not come here. A fresh one is not.
        await self._router.catch_up(NAME)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._answers.handle(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if is_typed(message):
            guild_id = message.guild.id if message.guild else None
            async with self._turn(message.channel.id, guild_id) as place:
                if place:
                    await self._router.on_message(await message_of(message, place))

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        message, before = event.message, event.cached_message
        # A link preview or a pin is an update too, but leaves the time of the last edit alone.
        edited = message.edited_at and not (before and before.content == message.content)
        if edited and is_typed(message):
            async with self._turn(event.channel_id, event.guild_id) as place:
                if place:
                    await self._router.on_message(
                        Edit(place, str(message.id), await text_of(message))
                    )

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.guild_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.guild_id, sorted(event.message_ids))

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        # discord.py would log the error's message, which can hold what a student wrote.
        if error := sys.exception():
            log_fault(error)

    async def _deleted(self, channel_id: int, guild_id: int | None, ids: Iterable[int]) -> None:
        async with self._turn(channel_id, guild_id) as place:
            if place:
                for message_id in ids:
                    await self._router.on_message(Deletion(place, str(message_id)))

    @asynccontextmanager
    async def _turn(self, channel_id: int, guild_id: int | None) -> AsyncIterator[Place | None]:
        """Wait for the channel's earlier events, then yield its place if the bot listens there."""
        async with self._queues.setdefault(channel_id, asyncio.Lock()):
            channel: object = self.get_channel(channel_id)
            if guild_id and channel is None:
                # Archived threads are not in the cache.
                with suppress(discord.NotFound, discord.Forbidden):
                    channel = await self.fetch_channel(channel_id)
            ours = isinstance(channel, discord.Thread) and channel.owner_id == channel.guild.me.id
            yield place_of(channel, channel_id, guild_id) if ours or not guild_id else None
