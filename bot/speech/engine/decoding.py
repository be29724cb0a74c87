"""From sound files to mono samples: by their content, in memory, and up to a length."""

import io
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import cast

import av
import numpy as np
from av.container import InputContainer
from numpy.typing import NDArray

from bot.chat.audio import MAX_CLIP_MINUTES, MAX_CLIP_SECONDS
from bot.errors import RefusalError
from bot.speech.engine.truncation import is_truncated

Samples = NDArray[np.float32]

# Other formats, such as playlists, would have FFmpeg open the files and addresses that they name.
_OPTIONS = {
    "format_whitelist": "aac,aiff,amr,asf,caf,flac,matroska,mov,mp3,ogg,wav",
    "protocol_whitelist": "none",
}
_STATE_THEIR_LENGTH = {"flac", "matroska", "mov"}
"""For the others, FFmpeg estimates it or reads it from the end of the file."""
_MISSING_SECONDS = 0.5
_BAD_PACKETS = 3
"""Less than a syllable. A tag at the end of an MP3 file can pass for a packet."""


def decode(files: Sequence[bytes], rate: int) -> list[Samples]:
    """Return each file's samples. Refuse them all if one is broken, or together they are long."""
    room = MAX_CLIP_SECONDS * rate
    sounds = []
    for data in files:
        blocks = []
        for block in _blocks(data, rate):
            if (room := room - len(block)) < 0:
                raise RefusalError("speech.too_long", minutes=MAX_CLIP_MINUTES)
            blocks.append(block)
        if not blocks or is_truncated(data):
            raise RefusalError("speech.broken")
        sounds.append(np.nan_to_num(np.concatenate(blocks), copy=False).clip(-1, 1))
    return sounds


def _blocks(data: bytes, rate: int) -> Iterator[Samples]:
    try:
        with av.open(
            io.BytesIO(data), "r", container_options=_OPTIONS, metadata_errors="ignore"
        ) as file:
            # Files that were joined can change their form midway, and a resampler takes only one.
            for _, frames in groupby(
                _frames(file), lambda each: (each.rate, each.layout.name, each.format.name)
            ):
                resampler = av.AudioResampler("flt", "mono", rate)
                for frame in chain(frames, [None]):
                    for resampled in resampler.resample(frame):
                        yield cast(Samples, resampled.to_ndarray()[0].copy())
    except (av.FFmpegError, OSError, ValueError):
        raise RefusalError("speech.broken") from None


def _frames(file: InputContainer) -> Iterator[av.AudioFrame]:
    """Decode the first sound track, and refuse a file from which a part is missing."""
    if not file.streams.audio or not file.streams.audio[0].codec_context:
        raise RefusalError("speech.broken")
    track, reached, bad = file.streams.audio[0], 0.0, 0
    # Every track counts towards the stated length, and a picture can outlast the sound.
    for packet in file.demux():
        if packet.pts is not None and packet.time_base:
            reached = max(reached, float((packet.pts + (packet.duration or 0)) * packet.time_base))
        if packet.stream is track:
            try:
                yield from track.decode(packet)
            except av.InvalidDataError:
                if (bad := bad + 1) > _BAD_PACKETS:
                    raise
    is_stated = not _STATE_THEIR_LENGTH.isdisjoint(file.format.name.split(","))
    if is_stated and reached < (file.duration or 0) / av.time_base - _MISSING_SECONDS:
        raise RefusalError("speech.broken")
