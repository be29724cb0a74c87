"""Telling an incomplete Ogg, WAV or MP3 file, which FFmpeg reads as if it were whole."""

import re

_OGG_HEADER = 27
_NO_SIZE = 2**30
"""A recorder that cannot go back to its header writes a size above this."""
_WAV_SLACK = 64
"""Some recorders count the header wrongly."""
_MP3_SIZE = re.compile(rb"\0{9}(?:Xing|Info)\0\0\0[\x03\x07\x0b\x0f].{4}(.{4})", re.DOTALL)


def is_truncated(data: bytes) -> bool:
    """Tell whether a file ends before its own headers say that it does."""
    if data.startswith(b"OggS"):
        # Not by the mark of a stream's end, which a recorder need not write.
        page = data[data.rfind(b"OggS\0") :]
        count = page[_OGG_HEADER - 1] if len(page) >= _OGG_HEADER else 0
        return len(page) < _OGG_HEADER + count + sum(page[_OGG_HEADER:][:count])
    if data.startswith(b"RIFF"):
        return len(data) + _WAV_SLACK < int.from_bytes(data[4:8], "little") < _NO_SIZE
    stated = _MP3_SIZE.search(data)
    return stated is not None and len(data) < int.from_bytes(stated[1])
