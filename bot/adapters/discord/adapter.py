"""Discord as a Platform."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import replace

import discord

from bot.adapters.discord import markup
from bot.adapters.discord.answers import Answers
from bot.adapters.discord.audio import read_clip, send_audio
from bot.adapters.discord.checks import reads_messages
from bot.adapters.discord.client import Client
from bot.adapters.discord.failures import THREAD_ARCHIVED, require, translated
from bot.adapters.discord.incoming import NAME, actor_of, is_typed, message_of
from bot.adapters.discord.parts import Part, mark, mark_on, nonce, parts_of
from bot.adapters.discord.rooms import Rooms
from bot.chat.audio import Audio, AudioFormat
from bot.chat.cards import Card
from bot.chat.events import Actor, Message, Place, Workspace
from bot.chat.platform import (
    MissingRightError,
    PlaceGoneError,
    PlatformBusyError,
    Receipt,
    Reference,
    Router,
)
from bot.errors import RefusalError, log_fault

log = logging.getLogger(__name__)

FIRST_PAUSE = 5
LONGEST_PAUSE = 600
"""Seconds between logins. Discord resets the token of a bot that logs in 1,000 times a day."""
LOOK_BACK = 2_000
"""How many of a channel's latest messages are searched for the parts of an interrupted card."""
TYPING_RENEWAL = 8.0

_LONGEST_TYPING = 300
_MEMBERS_PER_PAGE = 1_000
_AUTHENTICATION_FAILED = 4004


class DiscordAdapter:
    """Connects a router to every server that the bot has been invited to."""

    name = NAME
    audio_format: AudioFormat = "ogg"

    def __init__(self, router: Router, token: str) -> None:
        self._router = router
        self._token = token
        self._answers = Answers(router)
        self._rooms = Rooms()
        self._typing: dict[Place, asyncio.Task[None]] = {}
        self.client = Client(router, self._answers)

    async def run(self) -> None:
        """Stay connected until cancelled. Only a bad token or a missing intent ends it."""
        pause = FIRST_PAUSE
        while True:
            try:
                await self._connect()
            except PlatformBusyError as refusal:
                log.warning("Discord cannot be reached", extra={"cause": refusal.key})
            except RefusalError:
                raise
            except Exception as error:
                log_fault(error)
            log.warning("connecting to Discord again in %d s", pause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)
            self.client = Client(self._router, self._answers)

    @property
    def is_connected(self) -> bool:
        """Tell whether what people type reaches Saywell now."""
        return self.client.is_listening and not self.client.is_closed()

    async def connected(self) -> None:
        """Wait until ``run`` has a connection."""
        # Each login has a new client, so there is no one event to wait on.
        while not self.client.is_ready():  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def open_room(
        self,
        student: Actor,
        origin: Place,
        title: str,
        *,
        watched: bool,
        earlier: Place | None = None,
    ) -> Place:
        """Open a thread, private unless the channel is to watch."""
        if not origin.workspace.id:
            raise PlaceGoneError("discord.servers_only")
        guild = self._guild(origin.workspace)
        with translated():
            member = await guild.fetch_member(int(student.id))
        channel = guild.get_channel(int(origin.channel))
        return await self._rooms.open(member, channel, title, watched=watched, earlier=earlier)

    def link_to(self, room: Place, message_id: str = "") -> str:
        """Return a thread's address. A phone hides new threads, and the sidebar quiet ones."""
        path = filter(None, (room.workspace.id, room.thread or room.channel, message_id))
        return f"https://discord.com/channels/{'/'.join(path)}"

    async def close_room(self, room: Place) -> None:
        """Have the thread leave the sidebar after a quiet hour."""
        self._stop_typing(room)
        if not room.thread:
            return
        # It is not archived: an archived thread takes no commands, and the report has buttons.
        with self._calling(room):
            thread = await self.client.fetch_channel(int(room.thread))
            if isinstance(thread, discord.Thread) and not thread.archived:
                await thread.edit(auto_archive_duration=60)

    async def direct_place(self, workspace: Workspace, user: str) -> Place:
        """Return the direct messages with this person."""
        self._require_connection()
        with translated():
            channel = await self.client.create_dm(discord.Object(user))
        return Place(workspace, str(channel.id), direct=True)

    async def post(self, place: Place, card: Card, key: str, *, resumed: bool) -> Receipt:
        """Show a card, each of its parts once."""
        self._stop_typing(place)
        ids: list[int] = []
        files_refused = None
        with self._calling(place):
            posted = await self._posted(place, key) if resumed else {}
            for number, part in enumerate(parts_of(card)):
                ending = mark(key, number)
                if ending not in posted:
                    try:
                        posted[ending] = await self._send(place, part, key, number)
                    except MissingRightError as refusal:
                        if not part.files:
                            raise
                        # If this goes through, it was the files that were refused.
                        words = replace(part, files=())
                        posted[ending] = await self._send(place, words, key, number)
                        files_refused = refusal
                ids.append(posted[ending])
        return Receipt(tuple(map(str, ids)), min(ids, default=0), files_refused)

    async def edit(self, place: Place, message_id: str, card: Card) -> None:
        """Replace a card that fits in one message, reopening an archived thread to do so."""
        (part,) = parts_of(card)
        message = self._channel(place).get_partial_message(int(message_id))

        async def rewrite() -> None:
            await message.edit(content=part.content, view=part.view, attachments=part.attachments())

        with self._calling(place, *(["attach_files"] if card.files else [])):
            try:
                await rewrite()
            except discord.HTTPException as error:
                if error.code != THREAD_ARCHIVED:
                    raise
                await self.client.http.edit_channel(place.thread, archived=False)
                await rewrite()

    async def post_audio(self, room: Place, audio: Audio, key: str) -> None:
        """Post a line's sound as a voice message, or failing that as a file."""
        with self._calling(room, "attach_files"):
            await send_audio(self.client, self._channel(room), audio, key)
        # Discord ends the indicator at any message of the bot's.
        if room in self._typing:
            self._stop_typing(room)
            self.show_typing(room)

    async def fetch_clip(self, place: Place, message_id: str, clip_id: str) -> bytes:
        """Download a clip into memory."""
        with self._calling(place, "read_message_history"):
            message = await self._channel(place).fetch_message(int(message_id))
            return await read_clip(message, clip_id)

    def show_typing(self, room: Place) -> None:
        """Show that a reply is coming, until the next post there or for five minutes."""
        if room not in self._typing:
            self._typing[room] = asyncio.create_task(self._keep_typing(room))

    async def history(self, room: Place, after: int) -> Sequence[Message]:
        """Return people's messages after a position, oldest first."""
        with self._calling(room, "read_message_history"):
            # Without the permission Discord would answer that nothing was said.
            if parent := self._parent(room):
                require(parent, "read_message_history")
            found = self._channel(room).history(limit=None, after=discord.Object(after))
            return [await message_of(each, room) async for each in found if is_typed(each)]

    async def member(self, channel: Place, user: str) -> Actor | None:
        """Return the person if they can see the channel."""
        visible = self._guild_channel(channel)
        if user.isdecimal():
            with translated(visible), suppress(discord.NotFound):
                found = await visible.guild.fetch_member(int(user))
                return next(iter(_readers(visible, [found])), None)
        return None

    async def members(self, channel: Place) -> Sequence[Actor]:
        """Return the people who can see the channel. This alone takes the Server Members intent."""
        visible = self._guild_channel(channel)
        # Discord hides who may see a channel that the bot may not.
        require(visible)
        guild = visible.guild
        found: list[discord.Member] = []
        # Guild.fetch_members would have the gateway ask for the intent, and so make it compulsory.
        # Without it, discord.py has no public way to make a Member.
        with translated(visible):
            try:
                while page := await self.client.http.get_members(
                    guild.id, _MEMBERS_PER_PAGE, found[-1].id if found else None
                ):
                    found += [discord.Member(data=m, guild=guild, state=guild._state) for m in page]
            except discord.Forbidden as error:
                raise MissingRightError("discord.no_members_intent") from error
        return _readers(visible, found)

    async def role_name(self, workspace: Workspace, role: str) -> str | None:
        """Return a role's name, unless it is unknown or is the one that everyone has."""
        found = self._guild(workspace).get_role(int(role)) if role.isdecimal() else None
        return found.name if found and not found.is_default() else None

    def read_reference(self, typed: str) -> Reference:
        """Recognise a mention or a message link."""
        return markup.read_reference(typed)

    async def _connect(self) -> None:
        try:
            with translated():
                async with self.client:
                    await self.client.login(self._token)
                    # Asked before the gateway is, so that a supervisor's restarts use up no logins.
                    if not reads_messages(self.client.application_flags):
                        raise MissingRightError("discord.no_content_intent")
                    await self.client.connect()
        except discord.LoginFailure as error:
            raise MissingRightError("discord.bad_token") from error
        except discord.PrivilegedIntentsRequired as error:
            raise MissingRightError("discord.no_content_intent") from error
        except discord.ConnectionClosed as error:
            if error.code == _AUTHENTICATION_FAILED:
                raise MissingRightError("discord.bad_token") from error
            raise PlatformBusyError("discord.busy") from error
        finally:
            for room in list(self._typing):
                self._stop_typing(room)

    async def _send(self, place: Place, part: Part, key: str, number: int) -> int:
        needs = ["send_messages_in_threads" if place.thread else "send_messages"]
        with self._calling(place, *needs, *(["attach_files"] if part.files else [])):
            sent = await self._channel(place).send(
                part.content + mark(key, number),
                view=part.view,
                files=part.attachments(),
                nonce=nonce(key, number),
                suppress_embeds=True,
            )
        return sent.id

    async def _posted(self, place: Place, key: str) -> dict[str, int]:
        """Return the bot's messages by their marks, back to the first part posted under the key."""
        posted: dict[str, int] = {}
        first = mark(key, 0)
        async for message in self._channel(place).history(limit=LOOK_BACK):
            if message.author == self.client.user:
                posted[mark_on(message.content)] = message.id
                if first in posted:
                    break
        return posted

    async def _keep_typing(self, room: Place) -> None:
        with suppress(RefusalError), self._calling(room):
            for _ in range(int(_LONGEST_TYPING / TYPING_RENEWAL)):
                await self._channel(room).typing()
                await asyncio.sleep(TYPING_RENEWAL)
        del self._typing[room]

    def _stop_typing(self, room: Place) -> None:
        if typing := self._typing.pop(room, None):
            typing.cancel()

    def _calling(self, place: Place, *needs: str) -> AbstractContextManager[None]:
        self._require_connection()
        return translated(self._parent(place), needs)

    def _require_connection(self) -> None:
        if not self.client.is_ready():
            raise PlatformBusyError("discord.busy")

    def _channel(self, place: Place) -> discord.PartialMessageable:
        # By id alone, since archived threads and direct messages are not in the cache.
        guild_id = int(place.workspace.id) if place.thread else None
        channel_id = int(place.thread or place.channel)
        return self.client.get_partial_messageable(channel_id, guild_id=guild_id)

    def _parent(self, place: Place) -> discord.abc.GuildChannel | None:
        channel = self.client.get_channel(int(place.channel))
        return channel if isinstance(channel, discord.abc.GuildChannel) else None

    def _guild(self, workspace: Workspace) -> discord.Guild:
        self._require_connection()
        guild = self.client.get_guild(int(workspace.id or 0))
        if guild is None:
            raise PlaceGoneError("discord.gone")
        if guild.unavailable:
            raise PlatformBusyError("discord.busy")
        return guild

    def _guild_channel(self, place: Place) -> discord.abc.GuildChannel:
        channel = self._guild(place.workspace).get_channel(int(place.channel))
        if channel is None:
            raise PlaceGoneError("discord.gone")
        return channel


def _readers(channel: discord.abc.GuildChannel, members: Sequence[discord.Member]) -> list[Actor]:
    return [
        actor_of(member, channel.guild.preferred_locale)
        for member in members
        if not member.bot and channel.permissions_for(member).view_channel
    ]
