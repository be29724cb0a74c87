"""A Word file cut down to its text, and refused if that is too much to parse."""

import io
import zipfile

from bot.library.archives import paths_in, unpack
from bot.library.extraction.blocks import UnreadableError

# Teams spends about 120 tags on a turn and its speaker's picture.
_MAX_TAGS = 600_000
_MAX_ATTRIBUTES = 1_000_000
# "Strict Open XML" differs in its namespaces.
_STRICT = {
    b"purl.oclc.org/ooxml/wordprocessingml/": b"schemas.openxmlformats.org/wordprocessingml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}


def is_word(name: str, data: bytes) -> bool:
    """Tell a Word file from other zip archives by what it holds."""
    return any(path.startswith("word/") for path in paths_in(name, data))


def repack(name: str, data: bytes) -> bytes:
    """Copy the package without compression, and with its pictures and fonts emptied."""
    parts = unpack(name, data, lambda path: path.endswith((".xml", ".rels")))
    tags, attributes = (sum(xml.count(mark) for xml in parts.values()) for mark in (b"<", b"="))
    if tags > _MAX_TAGS or attributes > _MAX_ATTRIBUTES:
        raise UnreadableError("document.too_long")
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as target:
        for path in paths_in(name, data):
            xml = parts.get(path, b"")
            if b"<!ENTITY" in xml:
                raise UnreadableError("document.too_complex")
            for strict, usual in _STRICT.items():
                xml = xml.replace(strict, usual)
            target.writestr(path, xml)
    return copy.getvalue()
