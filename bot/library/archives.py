"""The files in a zip archive, read within bounds on time and memory."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.errors import RefusalError
from bot.library.files import MAX_FILE_BYTES, check_size

MAX_PARTS = 10_000

_ENCRYPTED = 0x1


def is_archive(data: bytes) -> bool:
    """Tell whether a file is a zip archive, as workbooks, Word files and some exports are."""
    return data.startswith(b"PK\x03\x04")


def paths_in(name: str, data: bytes) -> list[str]:
    """List an archive's files without unpacking any. What is no archive has none."""
    if not is_archive(data):
        return []
    with _opened(name, data) as archive:
        return list(_parts(archive))


def unpack(name: str, data: bytes, wanted: Callable[[str], bool]) -> dict[str, bytes]:
    """Return the wanted files by their paths, refusing more than 20 MB of them in all."""
    room, files = MAX_FILE_BYTES, {}
    with _opened(name, data) as archive:
        for path, part in _parts(archive).items():
            if not wanted(path):
                continue
            if part.flag_bits & _ENCRYPTED:
                raise RefusalError("library.file.locked", name=name)
            # With other methods, zipfile unpacks far more than it is asked for.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as file:
                # The size that the archive states may be false.
                files[path] = file.read(room + 1)
            room -= len(files[path])
            if room < 0:
                raise RefusalError("library.archive.too_large", name=name, parts=MAX_PARTS)
    return files


@contextmanager
def _opened(name: str, data: bytes) -> Iterator[zipfile.ZipFile]:
    check_size(name, len(data))
    if data.count(b"PK\x01\x02") > MAX_PARTS:
        raise RefusalError("library.archive.too_large", name=name, parts=MAX_PARTS)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise RefusalError("library.file.damaged", name=name) from None


def _parts(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    # Some Windows tools write backslashes, and macOS adds a "._" twin of each file.
    parts = {part.filename.replace("\\", "/"): part for part in archive.infolist()}
    return {
        path: part
        for path, part in parts.items()
        if not path.endswith("/") and not path.rpartition("/")[2].startswith("._")
    }
