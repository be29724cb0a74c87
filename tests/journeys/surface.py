"""What a journey needs from a platform: people who type, click and read, through the real SDK.

Each platform has a driver, ``tests/journeys/drivers/<platform>.py``, with an async context
manager ``open_surface()`` that yields a Surface. Every action returns once the adapter has
finished handling the event. Running the jobs that follow is the journey's business.
"""

from dataclasses import dataclass, field
from typing import Protocol


@dataclass(frozen=True)
class Seen:
    """One of the bot's messages as a person reads it, with the platform's escaping undone."""

    id: str
    text: str
    buttons: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    files: dict[str, bytes] = field(default_factory=dict)
    link: str = ""
    channel: str = ""
    """The channel's name if it stands in the channel itself for all to read, else empty."""
    urls: tuple[str, ...] = ()
    """Where its links lead."""
    is_previewed: bool = False
    """The platform is left free to fetch them."""


class Person(Protocol):
    id: str
    name: str
    mention: str
    form: dict[str, str] | None
    """The open form's fields and their initial values."""

    async def command(self, name, *, channel=None, **options):
        """Type a command in the named channel, else in the person's first channel.

        Values are strings, booleans, a Person, or a ``File``. ``channel="room"`` types it in the
        newest room, or as near to it as the platform allows.
        """

    async def say(self, text, *, room_of=None) -> str:
        """Type in the newest room opened for this person (or for another). Return the id."""

    async def speak(
        self,
        data: bytes,
        *,
        seconds: float | None = None,
        caption: str = "",
        name: str | None = None,
    ) -> str:
        """Record a clip in the room, or with a name or a caption attach a file. Return the id.

        The terminal knows no length, and takes a caption as a line of its own before the path.
        """

    async def send_picture(self):
        """Send a message with no text to the room."""

    async def edit(self, message_id, text): ...

    async def delete(self, message_id): ...

    async def press(self, label, *, on: Seen | None = None):
        """Press the button with this label, on the newest message that has one."""

    async def choose(self, label):
        """Pick, from the newest menu that has one, the choice whose label contains this."""

    async def submit(self, **answers):
        """Submit the open form. Choices go by value; other fields keep their initial values."""

    async def use_message_menu(self, message: Seen):
        """Pin the message, then run the command in its menu."""

    def seen(self) -> list[Seen]:
        """Every message of the bot's that this person can read now, oldest first."""

    def heard(self) -> list[bytes]:
        """The audio that the bot has posted for this person, oldest first. None of it is seen."""


class Surface(Protocol):
    name: str

    async def connect(self, router):
        """Start the adapter on this router and return it, a Platform. The caller catches up."""

    async def disconnect(self):
        """Stop the adapter. People can still ``say`` things, which it does not hear."""

    async def person(
        self, name, *, channels=("general",), admin=False, locale="en-US", workspace="school"
    ) -> Person:
        """Add someone. Workspaces and channels are made on first mention, with the bot in them."""
