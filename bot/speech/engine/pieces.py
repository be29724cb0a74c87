"""Finding the speech in a recording, and cutting it into pieces that Whisper can take whole."""

from collections.abc import Iterator

import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps

from bot.speech.backend import RATE
from bot.speech.engine.decoding import Samples

Spans = list[tuple[float, float]]
"""Starts and ends, in seconds."""

_SHORTEST, _LONGEST = 12 * RATE, 25 * RATE
"""Where a piece may be cut. Whisper's window is 30 seconds."""
_SHORTEST_LAST = 3 * RATE
_STEP = RATE // 50
_PAUSE_STEPS = 15
_MOST_GAIN = 100
# A pause of under two seconds is kept, and with it any word too soft to be detected.
_DETECTION = VadOptions(min_speech_duration_ms=100, min_silence_duration_ms=2000, speech_pad_ms=400)
_WITHOUT_PAUSES = VadOptions(min_silence_duration_ms=100, speech_pad_ms=0)


def speech_pieces(sound: Samples) -> Iterator[Samples]:
    """Yield all that is spoken, without the long pauses. Whisper would invent words for those."""
    sound = _amplified(sound)
    if not (spans := get_speech_timestamps(sound, _DETECTION, RATE)):
        return
    speech = np.concatenate([sound[span["start"] : span["end"]] for span in spans])
    while len(speech) > _LONGEST:
        end = min(_LONGEST, len(speech) - _SHORTEST_LAST)
        cut = _SHORTEST + _quietest(speech[_SHORTEST:end])
        yield speech[:cut]
        speech = speech[cut:]
    yield speech


def speech_spans(sound: Samples) -> Spans:
    """Return when someone speaks, without even the short pauses."""
    spans = get_speech_timestamps(sound, _WITHOUT_PAUSES, RATE)
    return [(each["start"] / RATE, each["end"] / RATE) for each in spans]


def seconds_spoken(spans: Spans, since: float = 0, until: float = float("inf")) -> float:
    """Return for how long someone speaks between two moments."""
    return sum(max(min(end, until) - max(start, since), 0) for start, end in spans)


def halves(sound: Samples) -> tuple[Samples, Samples]:
    """Cut a piece at a pause near its middle."""
    quarter = len(sound) // 4
    cut = quarter + _quietest(sound[quarter:-quarter])
    return sound[:cut], sound[cut:]


def _amplified(sound: Samples) -> Samples:
    """Bring a quiet recording up to a usual level, whatever a click in it may reach."""
    level = float(np.quantile(np.abs(sound), 0.999))
    gain = max(1.0, 0.5 / max(level, 0.5 / _MOST_GAIN))
    return (sound * np.float32(gain)).clip(-1, 1)


def _quietest(sound: Samples) -> int:
    """Return the middle of a pause or, failing that, of the softest stretch."""
    energy = np.square(sound[: len(sound) // _STEP * _STEP]).reshape(-1, _STEP).sum(axis=1)
    stretches = np.convolve(energy, np.hanning(_PAUSE_STEPS), "valid")
    return (int(stretches.argmin()) + _PAUSE_STEPS // 2) * _STEP + _STEP // 2
