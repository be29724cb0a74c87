"""Files named by their path, as typed or as dropped on the terminal."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from bot.chat.audio import Clip, is_audio
from bot.chat.cards import MAX_UPLOAD_BYTES, File
from bot.chat.platform import PlaceGoneError
from bot.errors import RefusalError

_ESCAPED = re.compile(r"""\\([ '"()\[\]&,;!])""")
_ONLY_A_PATH = re.compile(r"""(\\ |\S)+|'[^']+'|"[^"]+"|(~|\.\.?|/[^/\s]+)/.+""")
"""One word, or quoted, or begun with a folder."""


def read_upload(typed: str) -> File:
    """Read the file at a typed path."""
    return read_file(_path_of(typed))


def clip_named(line: str) -> Clip | None:
    """Return the audio file that a line names, or nothing if the line is a sentence."""
    path = _path_of(line)
    # Path.is_file raises on a sentence that is too long to be a file's name.
    exists, has_folder = os.path.isfile(path), len(path.parts) > 1  # noqa: PTH113
    is_named_as_audio = is_audio(path.name) and (exists or _ONLY_A_PATH.fullmatch(line))
    if is_named_as_audio or (exists and has_folder):
        return Clip(str(path.absolute()), len(read_file(path).data))
    return None


def read_file(path: Path) -> File:
    """Read a file that is no larger than an upload may be."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_UPLOAD_BYTES + 1)
    except OSError as error:
        kind = PlaceGoneError if isinstance(error, FileNotFoundError) else RefusalError
        raise kind("chat.file_error", path=path, cause=error.strerror) from None
    if len(data) > MAX_UPLOAD_BYTES:
        raise RefusalError("chat.upload_too_large", name=path.name)
    return File(path.name, data)


def _path_of(typed: str) -> Path:
    # A terminal quotes a dropped path, puts a backslash before each space in it, or gives a URL.
    name = _ESCAPED.sub(r"\1", typed.strip("'\"").replace("'\\''", "'"))
    if name.startswith(("file:///", "file://localhost/")):
        name = url2pathname(urlsplit(name).path)
    # Path.expanduser raises on a line such as "~5 minutes".
    return Path(os.path.expanduser(name.replace("\0", "")))  # noqa: PTH111
