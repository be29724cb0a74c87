"""What the application is given from outside: the store, the models and the platforms."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bot.chat.events import TERMINAL, Workspace
from bot.chat.platform import Directory, Platform
from bot.speech import Speech
from bot.store.database import Database
from grading.backends.local import read_layers
from grading.model import Model


@dataclass(frozen=True)
class Models:
    """The models that a new session pins, and the way to reach any pinned one."""

    grading: str
    persona: str
    open: Callable[[str], Awaitable[Model]]
    read_layers: Callable[[str, Sequence[str]], Awaitable[Any]] = read_layers
    """Runs a sentence encoder on this machine."""


@dataclass(frozen=True)
class Services:
    """Passed to every command and job."""

    database: Database
    models: Models
    home: Path
    named_teachers: frozenset[str] = frozenset()
    """Ids of the people whom the operator lets set up classes."""
    noise_reruns: int = 0
    """Sessions are quietly graded again until their pins have this many regradings."""
    public_url: str | None = None
    """Where people reach the web console, with no slash at the end."""
    is_sample: bool = False
    """Everything stored is the demo's, and is labelled so."""
    speech: Speech | None = None
    """Absent without the voice extra, or if hearing is switched off."""
    platforms: dict[str, Platform] = field(default_factory=dict)
    """Only those whose connection this process holds. A worker has none."""

    @property
    def downloads(self) -> Path:
        """Return the folder in which the terminal saves attachments."""
        return self.home / "downloads"

    @property
    def is_terminal(self) -> bool:
        """Tell whether this process serves the terminal's user, and no chat."""
        return TERMINAL.platform in self.platforms

    @property
    def speaks(self) -> bool:
        """Tell whether personas' lines can be said aloud."""
        return self.speech is not None and self.speech.speaks

    def platform(self, workspace: Workspace) -> Platform:
        """Return the platform that a workspace is on."""
        return self.platforms[workspace.platform]

    def directory(self, workspace: Workspace) -> Directory:
        """Return what knows the members of a workspace's classes."""
        return self.platform(workspace)
