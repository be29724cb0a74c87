"""Hearing a student's clips, and saying a persona's lines. It knows no database."""

from collections.abc import Sequence
from typing import Protocol

from bot.chat.audio import Audio, AudioFormat
from bot.entities import SpokenVoice


class Speech(Protocol):
    """Speech as the application uses it. A back end that fails raises a ``ModelError``."""

    @property
    def pin(self) -> str:
        """Return the model that a new session's clips are heard by."""

    @property
    def speaks(self) -> bool:
        """Tell whether speaking is switched on."""

    async def warm_up(self) -> None:
        """Load what is on this machine already, so that the first clip does not wait for that."""

    async def hear(self, pin: str, recordings: Sequence[bytes], language: str) -> str:
        """Return all the words in one message's recordings, or nothing if nobody speaks.

        Refuse a broken file as ``speech.broken``, and too much sound as ``speech.too_long``.
        """

    async def say(
        self, text: str, language: str, voice: SpokenVoice, audio_format: AudioFormat
    ) -> Audio | None:
        """Say a line. Return nothing if speaking is switched off, or the line has no words.

        Refuse a language that has no voice as ``speech.no_voice``.
        """


def is_remote(pin: str) -> bool:
    """Tell whether a model runs on a server, to which recordings go and which may charge."""
    return not pin.startswith("local:")
