"""A transcript's file, in the forms that its readers look at."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple

from bot.errors import RefusalError
from bot.library.archives import is_archive
from bot.library.extraction.blocks import Block
from bot.library.extraction.reading import read_document
from bot.library.files import read_text
from bot.library.transcripts.conversation import too_long
from bot.library.transcripts.document_text import running_text
from grading.transcript import MAX_TRANSCRIPT_CHARACTERS, MAX_TURN_CHARACTERS

# Captions spend several times as much on timings and names as on speech, and these leave room.
_MAX_FILE_CHARACTERS = 10 * MAX_TRANSCRIPT_CHARACTERS
_MAX_FILLED_LINES = 75_000

# Text copied from a terminal.
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_RULE = re.compile(r"[-=_*#~]{3,}")


class TextLine(NamedTuple):
    """A line that is not blank, stripped."""

    number: int
    text: str
    after_gap: bool
    indented: bool = False


@dataclass(frozen=True)
class Source:
    """A file. Each form of it is worked out once, however many readers look."""

    name: str
    data: bytes

    @property
    def suffix(self) -> str:
        """Return the end of the name, such as ``.vtt``."""
        return PurePath(self.name).suffix.lower()

    @cached_property
    def blocks(self) -> Sequence[Block] | None:
        """Return the lines and tables of a Word or PDF file. Other files have None."""
        return read_document(self.name, self.data)

    @cached_property
    def text(self) -> str:
        """Return the whole text, which a workbook or another archive does not have."""
        if self.blocks is not None:
            return running_text(self.blocks)
        return "" if is_archive(self.data) else read_text(self.name, self.data)

    @cached_property
    def lines(self) -> list[TextLine]:
        """Return the lines, refusing a file that is far too long to be one conversation."""
        return _split_lines(self.name, self.text)


def _split_lines(name: str, text: str) -> list[TextLine]:
    if len(text) > _MAX_FILE_CHARACTERS:
        raise too_long(name)
    lines: list[TextLine] = []
    after_gap = True
    # Web pages and macOS write the same words with other spaces, and with separate accents.
    text = unicodedata.normalize("NFC", text.replace("\xa0", " ").replace("\u202f", " "))
    for number, raw in enumerate(text.split("\n"), start=1):
        stripped = _COLOUR.sub("", raw).strip().strip("\ufeff\u200b\u200e")
        if len(stripped) > 2 * MAX_TURN_CHARACTERS:
            raise RefusalError(
                "library.transcript.long_line", name=name, line=number, limit=MAX_TURN_CHARACTERS
            )
        blank = not stripped or bool(_RULE.fullmatch(stripped))
        if not blank:
            lines.append(TextLine(number, stripped, after_gap, raw[0].isspace()))
        if len(lines) > _MAX_FILLED_LINES:
            raise too_long(name)
        after_gap = blank
    return lines
