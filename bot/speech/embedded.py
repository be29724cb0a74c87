"""The embedded back end, as the parent process sees it: Whisper hears, and Piper speaks."""

from bot.speech.children import child
from grading.backends.local.source import Source
from grading.errors import ModelAccessError

DEFAULT = "local:openai/whisper-small@973afd24965f72e36ca33b3055d56a652f456b4d:int8"
QUANTISATION = "int8"
SUFFIX = ".whisper"


class Embedded:
    """Each model is downloaded and loaded when it is first needed."""

    async def transcribe(self, model: str, piece: bytes, language: str) -> str:
        """Have the pinned Whisper hear a piece."""
        text: str = await child("hearing").call("transcribe", Source.parse(model), piece, language)
        return text

    async def synthesise(self, model: str, text: str, voice: str) -> bytes:
        """Have Piper say a text. Each of its voices is a model of its own."""
        sound: bytes = await child("speaking").call("synthesise", text, voice)
        return sound


async def resolve(name: str) -> str:
    """Return the pin of ``HUB_ID_OR_FOLDER[@REVISION]``. A pin is its own."""
    source = Source.parse(name)
    if source.quantisation not in ("", QUANTISATION):
        raise ModelAccessError(
            f"Whisper runs only as {QUANTISATION}. Take the quantisation off SAYWELL_HEARING."
        )
    source = Source(source.place, source.revision, QUANTISATION)
    if not source.is_pinned:
        source = await child("hearing").call("resolve", source)
    return source.pin


def is_downloaded(pin: str) -> bool:
    """Tell whether a pinned Whisper is ready on this machine."""
    # Only here, since the Hub's client is slow to import.
    from grading.backends.local.hub import converted_path

    source = Source.parse(pin)
    return source.is_on_disk or converted_path(source, SUFFIX).exists()
