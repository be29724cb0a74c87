"""Which voice says a persona's line: SAYWELL_VOICES first, then the back end's own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from bot.entities import SpokenVoice
from bot.errors import RefusalError
from bot.speech.backend import primary, tag
from grading.errors import ModelAccessError

_PIPER_NAME = re.compile(r"[a-z]{2,3}_[A-Z]{2}-\w+-\w+(?::.+)?")
_KEY = re.compile(r"(?:[a-z0-9-]+/)?(?:female|male)")
_PIPER = {
    "en/female": "en_US-ljspeech-medium",
    "en/male": "en_US-norman-medium",
    "es/female": "es_ES-sharvard-medium:F",
    "es/male": "es_ES-davefx-medium",
}
_SERVER = {"female": "nova", "male": "onyx"}


@dataclass(frozen=True)
class Voices:
    """Names of voices, under keys such as ``female`` and ``es/female``."""

    chosen: Mapping[str, str]
    is_piper: bool

    @classmethod
    def parse(cls, setting: str, is_piper: bool) -> Self:
        """Read ``female=nova, male=onyx, es/female=NAME``."""
        chosen = {}
        for entry in filter(str.strip, setting.split(",")):
            key, _, name = map(str.strip, entry.partition("="))
            if not name or not _KEY.fullmatch(tag(key)):
                raise ModelAccessError(
                    "Write SAYWELL_VOICES like this: female=NAME, male=NAME, es/female=NAME."
                )
            if is_piper and not _PIPER_NAME.fullmatch(name):
                raise ModelAccessError(
                    f"In SAYWELL_VOICES, {key} needs a Piper voice such as en_GB-cori-high. "
                    "For a server's voices, set SAYWELL_SPEAKING to openai:NAME."
                )
            chosen[tag(key)] = name
        return cls(chosen, is_piper)

    def choose(self, language: str, kind: SpokenVoice) -> str:
        """Name the voice for a line, or refuse a language that has none."""
        keys = (f"{tag(language)}/{kind}", f"{primary(language)}/{kind}", kind)
        for voices in (self.chosen, _PIPER if self.is_piper else _SERVER):
            for name in filter(None, map(voices.get, keys)):
                # A Piper voice reads every text by the rules of its own language.
                if not self.is_piper or name.startswith(f"{primary(language)}_"):
                    return name
        raise RefusalError("speech.no_voice", language=language)
