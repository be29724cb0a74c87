"""Sound files made on demand. Only ``recording`` and ``speech`` need a download, of one voice."""

import io
import os
from functools import cache

import av
import numpy as np

# As in the product's child processes.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

RATE = 22_050
VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
NOISES = ("white", "pink", "brown", "hum", "tone", "beeps", "sweep", "clicks", "music", "breath")

# Format, codec, sample rate and bit rate. Discord records "ogg", and Slack "mp4" or "webm".
_CONTAINERS = {
    "ogg": ("ogg", "libopus", 48_000, 32_000),
    "mp4": ("mp4", "aac", 44_100, 64_000),
    "webm": ("webm", "libopus", 48_000, 32_000),
    "mp3": ("mp3", "libmp3lame", 44_100, 64_000),
    "wav": ("wav", "pcm_s16le", RATE, 0),
    "flac": ("flac", "flac", RATE, 0),
}


@cache
def recording(text, container="ogg", voice=VOICES[0]):
    """Return a file in which a synthetic voice says the text, the same way every time."""
    return encoded(speech(text, voice), container)


def silence(seconds, container="ogg"):
    return encoded(np.zeros(int(seconds * RATE)), container)


def noise(seconds, container="ogg", kind="white", level=0.1):
    """Return a file of one of the ``NOISES``, with its peak at ``level``."""
    return encoded(noise_samples(seconds, kind, level), container)


def speech(text, voice=VOICES[0], speed=1.0, pause=0.3):
    """Return samples at ``RATE``, with ``pause`` seconds around each sentence."""
    from piper import SynthesisConfig

    from bot.speech.engine.speaking import load_voice

    options = SynthesisConfig(length_scale=1 / speed, noise_scale=0, noise_w_scale=0, volume=0.7)
    gap = np.zeros(int(pause * RATE))
    sentences = [each.audio_float_array for each in load_voice(voice).synthesize(text, options)]
    return np.concatenate([gap, *(part for each in sentences for part in (each, gap))])


def noise_samples(seconds, kind="white", level=0.1):
    random = np.random.default_rng(0)
    time = np.arange(int(seconds * RATE)) / RATE
    white = random.standard_normal(len(time))

    def coloured(slope):
        spectrum = np.fft.rfft(white)
        return np.fft.irfft(spectrum / np.arange(1, len(spectrum) + 1) ** slope, len(time))

    def note(pitch, harmonics=1):
        return sum(np.sin(2 * np.pi * pitch * n * time) / n for n in range(1, harmonics + 1))

    def music():
        tune = 220 * 2 ** (random.choice([0, 2, 4, 7, 9, 12], int(seconds * 3) + 1) / 12)
        return note(tune[(time * 3).astype(int)], 5) * np.exp(-3 * (time * 3 % 1)) + note(110) / 3

    sound = {
        "white": lambda: white,
        "pink": lambda: coloured(0.5),
        "brown": lambda: coloured(1),
        "hum": lambda: note(50, 8),
        "tone": lambda: note(440),
        "beeps": lambda: note(1000) * (time % 0.8 < 0.2),
        "sweep": lambda: note(100 + 1500 * time / seconds),
        "clicks": lambda: white * np.exp(-300 * (time % 0.23)),
        "music": music,
        "breath": lambda: coloured(0.5) * np.sin(np.pi * time / 1.7) ** 4,
    }[kind]()
    return level * sound / np.abs(sound).max()


def encoded(samples, container="ogg", *, rate=None, layout="mono", video=0, **options):
    """Make a file of samples at ``RATE``, with ``video`` seconds of picture and muxer options."""
    name, codec, usual_rate, bit_rate = _CONTAINERS[container]
    frame = av.AudioFrame.from_ndarray(np.float32([samples]), format="flt", layout="mono")
    frame.sample_rate, frame.pts = RATE, 0
    data = io.BytesIO()
    with av.open(data, "w", format=name, options=options) as file:
        picture = video and file.add_stream("libvpx-vp9", 5, width=32, height=32)
        if len(samples):
            track = file.add_stream(codec, rate or usual_rate, layout=layout, bit_rate=bit_rate)
            file.mux([*track.encode(frame), *track.encode(None)])
        for number in range(video * 5):
            black = av.VideoFrame.from_ndarray(np.zeros((32, 32, 3), np.uint8))
            black.pts = number
            file.mux(picture.encode(black))
        if picture:
            file.mux(picture.encode(None))
    return data.getvalue()
