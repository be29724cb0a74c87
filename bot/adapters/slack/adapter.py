"""Slack as a Platform."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.adapters.room_queue import REUSE_AFTER_SECONDS, RoomQueue
from bot.adapters.slack import clips, markup, messages, render
from bot.adapters.slack.api import PATIENCE_SECONDS, Api, Json, RateLimitedError
from bot.adapters.slack.connection import Connection
from bot.adapters.slack.directory import Directory
from bot.adapters.slack.inbox import Inbox
from bot.adapters.slack.placeholders import Placeholders
from bot.adapters.slack.posting import Posting, upload
from bot.adapters.tasks import Tasks
from bot.chat.audio import Audio, AudioFormat
from bot.chat.cards import Card, File, notice
from bot.chat.events import Actor, Message, Place, Workspace
from bot.chat.platform import (
    MissingRightError,
    PlaceGoneError,
    PlatformBusyError,
    Receipt,
    Reference,
    Router,
)


class SlackAdapter:
    """One Slack app. ``base_url`` replaces ``https://slack.com/api/``, as GovSlack needs."""

    name = "slack"
    audio_format: AudioFormat = "mp3"

    def __init__(
        self, router: Router, bot_token: str, app_token: str, *, base_url: str | None = None
    ) -> None:
        self._router = router
        self._api = Api(bot_token, base_url)
        self._directory = Directory(self._api)
        self._inbox = Inbox(router, self._api, self._directory)
        self._placeholders = Placeholders(self._api)
        self._threads = RoomQueue[Receipt]()
        self._awaiting_upload: dict[str, Posting] = {}
        self._tasks = Tasks()
        self._connection = Connection(self._api, app_token, self._take, self._catch_up)

    async def run(self) -> None:
        """Serve until cancelled, then finish what was acknowledged. A bad token is a refusal."""
        try:
            await self._connection.run()
        finally:
            await self._tasks.drain()
            self._directory.direct_channels.cancel()
            self._threads.cancel()
            self._placeholders.clear_all()
            await self._placeholders.tasks.drain()
            await self._api.close()

    @property
    def is_connected(self) -> bool:
        """Tell whether what people type reaches Saywell now."""
        return self._connection.open.is_set()

    async def connected(self) -> None:
        """Wait until ``run`` has a connection."""
        await self._connection.open.wait()

    async def settled(self) -> None:
        """Wait until everything acknowledged so far has been handled."""
        await self._tasks.settled()

    async def open_room(
        self,
        student: Actor,
        origin: Place,
        title: str,
        *,
        watched: bool,
        earlier: Place | None = None,
    ) -> Place:
        """Return the DM, or start a thread: Slack has no private ones."""
        if not watched or origin.direct:
            return await self._direct_room(origin.workspace, student.id, earlier)
        channel = Place(origin.workspace, origin.channel)
        # A whole class may begin one scenario at once, and each must find their own thread.
        named = notice(f"{title} · {student.name}")

        async def thread_under(parent: Receipt) -> Place:
            return replace(origin, thread=markup.ts_of(parent.message_ids[0]))

        post = partial(self.post, channel, named, secrets.token_hex(8), resumed=False)
        try:
            return await self._threads.open(origin.channel, (student.id, title), post, thread_under)
        except PlaceGoneError as gone:
            # A private channel that the bot was never invited to looks like a deleted one.
            raise MissingRightError(gone.key) from None

    def link_to(self, room: Place, message_id: str = "") -> str:
        """Return the address of a thread or a DM."""
        message = (message_id or room.thread).replace(".", "")
        return f"{self._api.address}archives/{room.channel}{message and f'/p{message}'}"

    async def close_room(self, room: Place) -> None:
        """Stop typing there. Neither a DM nor a thread can be archived."""
        self._placeholders.clear(room)

    async def direct_place(self, workspace: Workspace, user: str) -> Place:
        """Return the person's DM with the app."""
        if channel := await self._directory.direct_channel(user, PATIENCE_SECONDS):
            return Place(workspace, channel, direct=True)
        raise PlatformBusyError("slack.busy")

    async def post(self, place: Place, card: Card, key: str, *, resumed: bool) -> Receipt:
        """Show a card, or if ``resumed`` the parts of it that are not there yet."""
        self._placeholders.clear(place)
        if (posting := self._awaiting_upload.pop(key, None)) is None:
            posting = Posting(self._api, place, key)
            if resumed:
                await posting.recover()
        try:
            return await posting.send(card)
        except RateLimitedError:
            # Nothing is in doubt, and reading the history has a tighter limit than uploading.
            if posting.has_sent_words:
                self._awaiting_upload[key] = posting
            raise

    async def edit(self, place: Place, message_id: str, card: Card) -> None:
        """Replace a card that fits in one message."""
        [page] = render.split(card)
        ts, shown = markup.ts_of(message_id), render.message(page)
        changes = {key: shown[key] for key in ("blocks", "text", "parse")}
        await self._api.call(lambda web: web.chat_update(channel=place.channel, ts=ts, **changes))

    async def post_audio(self, room: Place, audio: Audio, key: str) -> None:
        """Upload a line's sound, which Slack shows with a player. An app cannot send a clip."""
        await upload(self._api, room, [File("reply.mp3", audio.data)])

    async def fetch_clip(self, place: Place, message_id: str, clip_id: str) -> bytes:
        """Download a clip into memory."""
        return await clips.fetch(self._api, clip_id)

    def show_typing(self, room: Place) -> None:
        """Show a placeholder until the next post there."""
        self._placeholders.show(room)

    async def history(self, room: Place, after: int) -> Sequence[Message]:
        """Return people's messages after a position, oldest first."""
        found = await messages.recent(self._api, room, after)
        self._placeholders.sweep(room, found)
        # A reply that was also sent to the conversation is listed twice.
        typed = {
            markup.position(each["ts"]): each
            for each in found
            if messages.is_typed(each, self._api.bot_user)
        }
        missed = [typed[at] for at in sorted(typed) if at > after]
        return [
            await clips.with_clips(self._api, messages.read_message(room, each), each)
            for each in missed
        ]

    async def member(self, channel: Place, user: str) -> Actor | None:
        """Return the person if they are in the channel."""
        return await self._directory.member(channel.channel, user)

    async def members(self, channel: Place) -> Sequence[Actor]:
        """Return the people in a channel, without bots."""
        return await self._directory.members(channel.workspace.id, channel.channel)

    async def role_name(self, workspace: Workspace, role: str) -> str | None:
        """Return nothing: Slack has no roles."""
        return None

    def read_reference(self, typed: str) -> Reference:
        """Recognise a mention or a message link."""
        return markup.read_reference(typed)

    async def _direct_room(self, workspace: Workspace, user: str, earlier: Place | None) -> Place:
        # Slack is asked first, since an app that has been made anew has new DMs.
        if earlier and earlier.channel.startswith("D"):
            asked = await self._directory.direct_channel(user, REUSE_AFTER_SECONDS)
            return Place(workspace, asked or earlier.channel, direct=True)
        return Place(workspace, await self._directory.direct_channels.get(user), direct=True)

    def _take(self, body: Json) -> None:
        self._tasks.start(self._inbox.handle(body))

    def _catch_up(self) -> None:
        self._tasks.start(self._router.catch_up(self.name))
