"""The child that reads and writes sound files. It holds no large model, so it answers at once."""

import gc
import io
from collections.abc import Sequence

import av
import numpy as np

from bot.chat.audio import Audio, AudioFormat
from bot.speech.backend import RATE, wav
from bot.speech.engine.decoding import Samples, decode
from bot.speech.engine.pieces import speech_pieces

_POSTED_RATE = 48_000
_CODECS = {"ogg": ("libopus", 32_000), "mp3": ("libmp3lame", 64_000)}
_POINTS = 256


def speech_in(recordings: Sequence[bytes]) -> list[bytes]:
    """Return what is spoken in the recordings, as WAV files of under 30 seconds."""
    return [
        wav((piece * 32767).astype(np.int16).tobytes(), RATE)
        for sound in decode(recordings, RATE)
        for piece in speech_pieces(sound)
    ]


def encode(files: Sequence[bytes], audio_format: AudioFormat) -> Audio:
    """Join sound files into one that a chat can play."""
    # PyAV's encoders lie in reference cycles, and their buffers never prompt a collection.
    gc.collect()
    sound = np.concatenate(decode(files, _POSTED_RATE))
    frame = av.AudioFrame.from_ndarray(sound[np.newaxis], format="flt", layout="mono")
    frame.sample_rate, frame.pts = _POSTED_RATE, 0
    codec, bit_rate = _CODECS[audio_format]
    data = io.BytesIO()
    with av.open(data, "w", format=audio_format) as file:
        track = file.add_stream(codec, _POSTED_RATE, layout="mono", bit_rate=bit_rate)
        assert isinstance(track, av.AudioStream)
        file.mux([*track.encode(frame), *track.encode(None)])
    return Audio(data.getvalue(), audio_format, len(sound) / _POSTED_RATE, _waveform(sound))


def _waveform(sound: Samples) -> bytes:
    """Measure loudness at most ten times a second, as Discord's own clients do."""
    points = min(_POINTS, max(1, len(sound) * 10 // _POSTED_RATE))
    loudness = np.array([part.std() for part in np.array_split(sound, points)])
    return bytes(round(255 * each / (loudness.max() or 1)) for each in loudness)
