"""From the speech settings to a ``Speech``. A back end is imported and started on first use."""

import re
import textwrap
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import TYPE_CHECKING, get_args

from bot.chat.audio import Audio, AudioFormat
from bot.entities import SpokenVoice
from bot.errors import RefusalError
from bot.speech import is_remote
from bot.speech.backend import RATE, Backend, primary, wav
from bot.speech.children import child
from bot.speech.embedded import DEFAULT, Embedded, is_downloaded, resolve
from bot.speech.voices import Voices
from bot.speech.words import heard_words, words_to_say
from grading.backends.wire import is_address
from grading.errors import ModelAccessError, ModelBusyError, ModelError

if TYPE_CHECKING:
    from bot.speech.server import Server

_PACKAGES = ("av", "ctranslate2", "faster_whisper", "piper")
_HEARING = re.compile(r"(local|openai):.+", re.IGNORECASE)
_SPEAKING = re.compile(r"local|openai:.+", re.IGNORECASE)
_TRIAL_LINE = "1, 2, 3."
_LONGEST_TEXT = 4096
"""The most characters that OpenAI's protocol takes at once."""


@dataclass(frozen=True)
class SpeechSettings:
    """SAYWELL_HEARING, _SPEAKING, _SPEECH_URL, _SPEECH_KEY and _VOICES, as they were written."""

    hearing: str | None = None
    speaking: str | None = None
    url: str = ""
    key: str = field(default="", repr=False)
    voices: str = ""

    @property
    def is_off(self) -> bool:
        """Tell whether the operator has switched voice messages off."""
        return (self.hearing or "").strip().lower() == "off"


def is_installed() -> bool:
    """Tell whether the voice extra is there, without importing it."""
    return all(find_spec(name) for name in _PACKAGES)


@asynccontextmanager
async def open_speech(settings: SpeechSettings) -> AsyncIterator["SpeechService | None"]:
    """Check the settings and pin the model. Yield nothing if hearing is off or not installed."""
    if settings.is_off or not is_installed():
        yield None
        return
    named = (settings.hearing or "").strip()
    hearing = DEFAULT if named.lower() in ("", "local") else named
    backend, name = _parse(hearing, _HEARING, "SAYWELL_HEARING to local:HUB_ID_OR_FOLDER")
    speaking = _speaking(settings.speaking)
    voices = Voices.parse(settings.voices, is_piper=speaking == ("local", ""))
    if backend == "openai" or (speaking and speaking[0] == "openai"):
        _check_server(settings)
    pin = await resolve(name) if backend == "local" else f"openai:{name}"
    async with AsyncExitStack() as closing:
        yield SpeechService(pin, speaking, voices, settings, closing)


@dataclass
class SpeechService:
    """Decodes, detects speech and encodes here, and leaves the rest to a back end."""

    pin: str
    _speaking: tuple[str, str] | None
    """The back end and its model, unless speaking is off."""
    _voices: Voices
    _settings: SpeechSettings
    _closing: AsyncExitStack
    _server: "Server | None" = None

    @property
    def speaks(self) -> bool:
        """Tell whether speaking is switched on."""
        return self._speaking is not None

    @property
    def is_downloaded(self) -> bool:
        """Tell, without the network, whether a clip can be heard with no download."""
        return is_remote(self.pin) or is_downloaded(self.pin)

    async def hear(self, pin: str, recordings: Sequence[bytes], language: str) -> str:
        """Return all the words in one message's recordings, or nothing if nobody speaks."""
        pieces: list[bytes] = await child("sound").call("speech_in", list(recordings))
        # One at a time, so that another student's short clip gets a turn in between.
        texts = [await self._transcribe(pin, piece, language) for piece in pieces]
        return " ".join(filter(None, texts))

    async def say(
        self, text: str, language: str, voice: SpokenVoice, audio_format: AudioFormat
    ) -> Audio | None:
        """Say a line. Return nothing if speaking is switched off, or the line has no words."""
        if not self._speaking or not (words := words_to_say(text)):
            return None
        backend, model = self._speaking
        name = self._voices.choose(language, voice)
        sounds = [
            await self._backend(backend).synthesise(model, part, name)
            for part in textwrap.wrap(words, _LONGEST_TEXT)
        ]
        try:
            audio: Audio = await child("sound").call("encode", sounds, audio_format)
        except RefusalError:
            raise ModelBusyError(
                "The voice gave no usable sound. If this goes on, check SAYWELL_SPEAKING."
            ) from None
        return audio

    async def warm_up(self) -> None:
        """Load an embedded model that has been downloaded. A failure is left to the first clip."""
        if not is_remote(self.pin) and self.is_downloaded:
            with suppress(ModelError):
                await self.try_hearing("en")

    async def try_hearing(self, language: str) -> None:
        """Give a second of silence to the decoder and to the model, and raise if either fails."""
        silence = wav(bytes(2 * RATE), RATE)
        await child("sound").call("speech_in", [silence])
        await self._transcribe(self.pin, silence, language)

    async def try_server_voices(self, language: str) -> None:
        """Have a server that speaks say a line in each voice, and raise if it cannot."""
        if self._speaking and self._speaking[0] == "openai":
            for voice in get_args(SpokenVoice):
                await self.say(_TRIAL_LINE, language, voice, "ogg")

    async def prepare(self, languages: Iterable[str]) -> dict[str, ModelError | RefusalError]:
        """Download, load and try all that these languages need, so that nobody waits later.

        Raise if hearing fails. Otherwise return what cannot be had: a language that cannot be
        heard under a key such as ``xx``, and a voice under one such as ``es/female``.
        """
        failures: dict[str, ModelError | RefusalError] = {}
        for language in dict.fromkeys(languages):
            try:
                await self.try_hearing(language)
            except RefusalError as refusal:
                failures[language] = refusal
            for voice in get_args(SpokenVoice):
                try:
                    await self.say(_TRIAL_LINE, language, voice, "ogg")
                except (ModelError, RefusalError) as error:
                    failures[f"{language}/{voice}"] = error
        return failures

    async def _transcribe(self, pin: str, piece: bytes, language: str) -> str:
        backend, _, model = pin.partition(":")
        return heard_words(await self._backend(backend).transcribe(model, piece, primary(language)))

    def _backend(self, name: str) -> Backend:
        if name == "local":
            return Embedded()
        if not self._server:
            from bot.speech.server import Server

            # A session's pin can name a server that the settings no longer do.
            _check_server(self._settings)
            self._server = Server(self._settings.url.strip(), self._settings.key.strip())
            self._closing.push_async_callback(self._server.close)
        return self._server


def _parse(setting: str, form: re.Pattern[str], advice: str) -> tuple[str, str]:
    if not form.fullmatch(setting):
        # The setting is not repeated, in case a key was pasted in its place.
        raise ModelAccessError(f"Set {advice}, openai:NAME or off, or leave it unset.")
    backend, _, name = setting.partition(":")
    return backend.lower(), name.strip()


def _speaking(setting: str | None) -> tuple[str, str] | None:
    setting = (setting or "").strip() or "local"
    if setting.lower() == "off":
        return None
    return _parse(setting, _SPEAKING, "SAYWELL_SPEAKING to local")


def _check_server(settings: SpeechSettings) -> None:
    # Left to itself, the SDK would send students' voices to OpenAI's cloud.
    if not is_address(settings.url.strip()):
        raise ModelAccessError(
            "An openai: speech model needs its server's address. "
            "Set SAYWELL_SPEECH_URL, such as http://localhost:8000/v1."
        )
    if not (settings.key.isascii() and settings.key.strip().isprintable()):
        raise ModelAccessError("SAYWELL_SPEECH_KEY has a character that no key has. Copy it again.")
