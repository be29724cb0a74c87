"""What happens on a platform, with the platform taken out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from bot.chat.audio import Clip
from bot.chat.cards import File


@dataclass(frozen=True)
class Workspace:
    """A Discord server, a Slack workspace or the terminal. Nothing reaches across two."""

    platform: str
    id: str
    """Empty in a Discord DM, which belongs to no server."""

    @property
    def key(self) -> str:
        """Return the form in which it is stored."""
        return f"{self.platform}:{self.id}"

    def reaches(self, key: str) -> bool:
        """Tell whether an event from here can be about something stored under a workspace."""
        return key == self.key or (not self.id and key.startswith(self.key))

    @classmethod
    def from_key(cls, key: str) -> "Workspace":
        """Read a stored key."""
        platform, _, workspace_id = key.partition(":")
        return cls(platform, workspace_id)


TERMINAL = Workspace("terminal", "local")
"""Its one user is both student and teacher."""


@dataclass(frozen=True)
class Place:
    """Somewhere that messages appear. A Discord thread has its parent as ``channel``."""

    workspace: Workspace
    channel: str
    thread: str = ""
    name: str = field(default="", compare=False)
    direct: bool = field(default=False, compare=False)
    """A private conversation with the bot, which cannot be a class."""


TERMINAL_ROOM = Place(TERMINAL, "terminal", name="terminal")
"""The terminal's only place, and so its only class."""


@dataclass(frozen=True)
class Actor:
    """The person behind an event, as the platform describes them now."""

    id: str
    name: str
    locale: str = "en"
    is_admin: bool = False
    roles: frozenset[str] = frozenset()
    email: str = field(default="", repr=False)
    """An address that the platform has verified to be theirs, if it tells of one."""


@dataclass(frozen=True)
class Invocation:
    """A slash command, a button, a menu choice or a submitted form: all take one path."""

    id: str
    """The same for a repeated delivery of one event."""
    actor: Actor
    place: Place
    command: str
    options: Mapping[str, str | File] = field(default_factory=dict)


@dataclass(frozen=True)
class Message:
    """Something that a person sent. Its text is plain, and empty for a lone picture or clip."""

    place: Place
    id: str
    author: str
    text: str
    position: int
    """Grows with the platform's own order of messages in the place. Fits in 63 bits."""
    sent_at: datetime | None = field(default=None, compare=False)
    """By the platform's clock. It can be long before the message arrives."""
    clips: tuple[Clip, ...] = ()

    @property
    def words(self) -> str:
        """Return its text as it is stored."""
        return storable(self.text).strip()


@dataclass(frozen=True)
class Edit:
    """A message's new text."""

    place: Place
    id: str
    text: str


@dataclass(frozen=True)
class Deletion:
    """A message that was removed."""

    place: Place
    id: str


Event = Message | Edit | Deletion


def storable(text: str) -> str:
    """Remove what a database refuses: NUL characters and lone surrogates."""
    return text.replace("\0", "").encode(errors="replace").decode()
