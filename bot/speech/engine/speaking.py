"""The child that runs Piper."""

import json
from functools import lru_cache

import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from bot.speech.backend import wav
from grading.backends.local.child import threads
from grading.backends.local.hub import Advice, download
from grading.backends.local.source import Source
from grading.errors import ModelAccessError

_VOICES = Source("rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413")
_ADVICE = Advice(
    setting="SAYWELL_VOICES",
    usable="use voices from rhasspy/piper-voices",
    size="64 MB a voice",
)
_PAUSE_SECONDS = 0.25


def synthesise(text: str, name: str) -> bytes:
    """Return a WAV file in which a voice such as ``es_ES-sharvard-medium:F`` says the text."""
    model, _, speaker = name.partition(":")
    voice = load_voice(model)
    if speaker and speaker not in voice.config.speaker_id_map:
        raise ModelAccessError(f"{model} has no speaker {speaker}. Check SAYWELL_VOICES.")
    # Below full scale, since a lossy codec overshoots.
    options = SynthesisConfig(speaker_id=voice.config.speaker_id_map.get(speaker), volume=0.8)
    rate = voice.config.sample_rate
    pause = bytes(2 * int(rate * _PAUSE_SECONDS))
    sentences = voice.synthesize(text, options)
    return wav(b"".join(each.audio_int16_bytes + pause for each in sentences), rate)


@lru_cache(maxsize=4)
def load_voice(model: str) -> PiperVoice:
    """Load a voice such as ``en_GB-cori-high``, which is downloaded if this is its first use."""
    path = "/".join([model.partition("_")[0], *model.split("-"), model])
    with _ADVICE.explained(Source(f"The voice {model}")):
        config = download(_VOICES, f"{path}.onnx.json")
        weights = download(_VOICES, f"{path}.onnx", called=f"the voice {model}")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads()
    # By default it keeps the memory of its longest sentence, and its idle threads spin.
    options.enable_cpu_mem_arena = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(
        str(weights), options, providers=["CPUExecutionProvider"]
    )
    return PiperVoice(session, PiperConfig.from_dict(json.loads(config.read_bytes())))
