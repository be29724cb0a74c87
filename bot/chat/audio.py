"""Sound in a chat: a clip that a person sent, and a line that the bot says aloud."""

from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Literal

MAX_CLIP_MINUTES = 5
"""For all the clips of one message together."""
MAX_CLIP_SECONDS = MAX_CLIP_MINUTES * 60 + 1
"""A recorder that stops at five minutes runs a little over."""

AudioFormat = Literal["ogg", "mp3"]

_ENDINGS = {
    ".3gp", ".aac", ".aif", ".aiff", ".amr", ".caf", ".flac", ".m4a", ".mkv", ".mov", ".mp3",
    ".mp4", ".oga", ".ogg", ".opus", ".wav", ".weba", ".webm", ".wma",
}  # fmt: skip


@dataclass(frozen=True)
class Clip:
    """A voice message or an audio file. Its sound stays on the platform until it is heard."""

    id: str
    """What ``Platform.fetch_clip`` finds it by, however much later. Never a signed address."""
    size: int
    seconds: float | None = None
    """If the platform says."""


@dataclass(frozen=True)
class Audio:
    """Speech that is ready to post."""

    data: bytes = field(repr=False)
    format: AudioFormat
    seconds: float
    waveform: bytes = field(repr=False)
    """Its loudness over time, as up to 256 points of one byte."""


def is_audio(name: str, media_type: str | None = None) -> bool:
    """Tell a file that may hold speech. A recording's type is often given as video."""
    return (media_type or "").startswith("audio/") or PurePath(name).suffix.lower() in _ENDINGS
