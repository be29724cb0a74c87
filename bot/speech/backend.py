"""What a speech back end does, and the forms in which sound and languages reach it."""

import io
import wave
from typing import Protocol

RATE = 16_000
"""Samples a second in a piece of speech, as Whisper and Silero need."""


class Backend(Protocol):
    """The embedded models, or a server. A failure is a ``ModelError``."""

    async def transcribe(self, model: str, piece: bytes, language: str) -> str:
        """Return the words in a WAV file of under 30 seconds, given a primary language subtag."""

    async def synthesise(self, model: str, text: str, voice: str) -> bytes:
        """Return a sound file in which the named voice says the text."""


def wav(samples: bytes, rate: int) -> bytes:
    """Make a WAV file of 16-bit mono samples."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes(samples)
    return file.getvalue()


def tag(language: str) -> str:
    """Write ``pt_BR`` as ``pt-br``."""
    return language.strip().lower().replace("_", "-")


def primary(language: str) -> str:
    """Return ``pt`` for ``pt-BR``."""
    return tag(language).partition("-")[0]
