"""Telling a Word or PDF file from others, and having it read once, under a cap."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import PurePath

from bot.errors import RefusalError
from bot.library.archives import paths_in
from bot.library.extraction import child
from bot.library.extraction.blocks import MAX_CHARACTERS, MAX_PAGES, Block, UnreadableError
from bot.library.extraction.word_package import is_word, repack
from bot.library.files import check_size, read_text

_OTHER_SUFFIXES = (".doc", ".odt", ".rtf", ".pages")
DOCUMENT_SUFFIXES = (".docx", ".pdf", *_OTHER_SUFFIXES)
"""Those after the first two are refused, with the way to convert them."""

# So little XML cannot take much time or memory, and a process would cost more than reading it.
_SMALL_PACKAGE = 100_000
_WAIT_SECONDS = 120
_PROCESSES = threading.BoundedSemaphore(2)
_NEEDED_TO_START = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME")
# The container of older Office files, and of newer ones that have a password.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


@dataclass
class _Reading:
    lock: threading.Lock = field(default_factory=threading.Lock)
    blocks: Sequence[Block] | None = None
    fault: tuple[str, int] | None = None


def read_document(name: str, data: bytes) -> Sequence[Block] | None:
    """Return what a Word or PDF file holds, or None for another file. Call it in a thread."""
    check_size(name, len(data))
    if (kind := _kind(name, data)) is None:
        return None
    reading = _reading_of(hashlib.sha256(data).digest())
    with reading.lock:
        if reading.blocks is None and reading.fault is None:
            try:
                reading.blocks = _read(kind, name, data)
            except UnreadableError as error:
                reading.fault = error.key, error.page
    if reading.fault:
        key, page = reading.fault
        limits = {"pages": MAX_PAGES, "characters": MAX_CHARACTERS}
        raise RefusalError(f"library.{key}", name=name, page=page, **limits)
    return reading.blocks


def read_all_text(name: str, data: bytes) -> str:
    """Return every word of a Word, PDF or text file, with those of its tables and text boxes."""
    blocks = read_document(name, data)
    return read_text(name, data) if blocks is None else "\n".join(map(Block.as_text, blocks))


@lru_cache(maxsize=8)
def _reading_of(digest: bytes) -> _Reading:
    """Keep the last few, since an upload is read again for each question about it."""
    return _Reading()


def _kind(name: str, data: bytes) -> str | None:
    suffix = PurePath(name).suffix.lower()
    if data.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        return "pdf"
    if is_word(name, data):
        return "word"
    if data.startswith(_COMPOUND_FILE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise RefusalError("library.file.locked", name=name)
    if other := (suffix if suffix in _OTHER_SUFFIXES else _true_suffix(name, data)):
        raise RefusalError("library.document.other_kind", name=name, suffix=other)
    return None


def _true_suffix(name: str, data: bytes) -> str | None:
    """Know a document that has been renamed. TextEdit's RTF is often called ``.txt``."""
    signs = {
        ".rtf": data.startswith(b"{\\rtf"),
        ".doc": data.startswith(_COMPOUND_FILE) and "WordDocument".encode("utf-16-le") in data,
        ".odt": b"mimetypeapplication/vnd.oasis.opendocument.text" in data[:100],
        ".pages": "Index/Document.iwa" in paths_in(name, data) and not name.endswith(".numbers"),
    }
    return next((suffix for suffix, found in signs.items() if found), None)


def _read(kind: str, name: str, data: bytes) -> list[Block]:
    if kind == "word":
        data = repack(name, data)
    is_small = kind == "word" and len(data) <= _SMALL_PACKAGE
    blocks = child.extract(kind, data) if is_small else _in_a_process(kind, name, data)
    if not any(block.as_text().strip() for block in blocks):
        raise UnreadableError("file.empty")
    return blocks


def _in_a_process(kind: str, name: str, data: bytes) -> list[Block]:
    # A file that took over its reader must find no keys or tokens there.
    environment = {key: os.environ[key] for key in _NEEDED_TO_START if key in os.environ}
    try:
        with _PROCESSES:
            ended = subprocess.run(
                [sys.executable, "-P", "-m", child.__name__, kind],
                input=data,
                capture_output=True,
                timeout=_WAIT_SECONDS,
                env={**environment, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            )
    except (subprocess.TimeoutExpired, OSError):
        raise RefusalError("library.document.busy", name=name) from None
    if ended.returncode:
        is_capped = ended.returncode == child.OVER_THE_CAP
        raise UnreadableError("document.too_complex" if is_capped else "file.damaged")
    answer = json.loads(ended.stdout)
    if "key" in answer:
        raise UnreadableError(answer["key"], answer["page"])
    return [Block(*each) for each in answer["blocks"]]
