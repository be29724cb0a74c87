"""The two sides of an adapter: what it offers the application, and what it calls."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.chat.audio import Audio, AudioFormat
from bot.chat.cards import Answer, Card, Choice
from bot.chat.declarations import Declaration
from bot.chat.events import Actor, Event, Invocation, Message, Place, Workspace
from bot.errors import RefusalError
from bot.i18n import Translator


class PlatformBusyError(RefusalError):
    """A rate limit, a server error or a lost connection: the same call may work later."""


class PlaceGoneError(RefusalError):
    """The thread or channel was deleted, or the person accepts no direct messages."""


class MissingRightError(RefusalError):
    """The bot lacks a permission, intent or scope. The phrase names it, with the remedy."""


@dataclass(frozen=True)
class Receipt:
    """Where a card ended up."""

    message_ids: tuple[str, ...]
    position: int
    """Of its first message, on the scale of ``Message.position``."""
    files_refused: RefusalError | None = None
    """Why its files are missing, if the platform took only its words."""


@dataclass(frozen=True)
class Reference:
    """What a typed word points at: a person, or a message by its link."""

    user: str | None = None
    message: str | None = None


@dataclass(frozen=True)
class Check:
    """One finding of ``saywell setup`` or ``saywell doctor``."""

    passed: bool
    finding: str
    remedy: str = ""


class Directory(Protocol):
    """Knows who is in a class."""

    async def member(self, channel: Place, user: str) -> Actor | None:
        """Return the person if they are in the channel now."""

    async def members(self, channel: Place) -> Sequence[Actor]:
        """Return the people in a channel, without bots."""


class Platform(Directory, Protocol):
    """A chat service. Its SDK's failures come out as the three errors above."""

    @property
    def name(self) -> str:
        """Return ``discord``, ``slack`` or ``terminal``."""

    @property
    def is_connected(self) -> bool:
        """Tell whether what people type reaches Saywell now."""

    @property
    def audio_format(self) -> AudioFormat:
        """Return the format that its apps play best."""

    async def open_room(
        self,
        student: Actor,
        origin: Place,
        title: str,
        *,
        watched: bool,
        earlier: Place | None = None,
    ) -> Place:
        """Make the place for a session: private, or a thread that the channel can watch.

        It waits out a rate limit, however long, unless the student's ``earlier`` private room will
        do. A caller that stops waiting can ask again, and no second room is made.
        """

    def link_to(self, room: Place, message_id: str = "") -> str:
        """Return the address that opens a room, or a message in it, if the platform has any."""

    async def close_room(self, room: Place) -> None:
        """Tidy a room away. It stays readable, and can still be posted to."""

    async def direct_place(self, workspace: Workspace, user: str) -> Place:
        """Return where the bot and this person talk alone."""

    async def post(self, place: Place, card: Card, key: str, *, resumed: bool) -> Receipt:
        """Show a card. If ``resumed``, first look for parts already posted under ``key``."""

    async def edit(self, place: Place, message_id: str, card: Card) -> None:
        """Replace a card that fits in one message."""

    async def post_audio(self, room: Place, audio: Audio, key: str) -> None:
        """Post a line's sound, with no words. It never holds up a card, and typing goes on."""

    async def fetch_clip(self, place: Place, message_id: str, clip_id: str) -> bytes:
        """Download a clip into memory. One that has been deleted is a ``PlaceGoneError``."""

    def show_typing(self, room: Place) -> None:
        """Show that a reply is coming, until the next post there. Never waits and never fails."""

    async def history(self, room: Place, after: int) -> Sequence[Message]:
        """Return people's messages after a position, oldest first."""

    async def role_name(self, workspace: Workspace, role: str) -> str | None:
        """Return a role's name, unless it is unknown or everybody holds it."""

    def read_reference(self, typed: str) -> Reference:
        """Recognise a mention or a message link in the text of an option."""


class Connection(Platform, Protocol):
    """A platform that is reached over the network."""

    async def run(self) -> None:
        """Stay connected until cancelled."""

    async def connected(self) -> None:
        """Wait until ``run`` has a connection."""


class Router(Protocol):
    """The application, as an adapter sees it. No call raises, and none waits for a model."""

    @property
    def declarations(self) -> Sequence[Declaration]:
        """Return the commands that people can type."""

    async def invoke(self, invocation: Invocation) -> Answer:
        """Run a command. A card with nothing in it means that there is nothing to add."""

    async def suggest(self, invocation: Invocation, option: str) -> Sequence[Choice]:
        """Complete an option from what has been typed of it so far."""

    async def on_message(self, event: Event) -> None:
        """Take in a message, edit or deletion from anywhere. A repeat changes nothing."""

    async def catch_up(self, platform: str) -> None:
        """Fetch what open sessions missed. Call it after every fresh connection."""

    async def translator(self, actor: Actor, place: Place) -> Translator:
        """Return the language for an adapter's own words to this person."""
