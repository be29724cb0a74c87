"""A card as the messages that carry it, and the marks by which they are found again."""

import hashlib
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

import discord

from bot.adapters.discord.controls import MAX_ROWS, batches, rows_of, view_of
from bot.adapters.discord.markup import markdown
from bot.chat.cards import Card, File
from bot.chat.paging import Page, paginate

MAX_CONTENT = 2_000
MAX_FILES = 10
MAX_MESSAGE_BYTES = 10 * 1024 * 1024
"""The lower of the two limits that Discord has published."""

_INVISIBLE = "\u200b\u200c\u2060\u2063"
_MARK_LENGTH = 20
_MARK = re.compile(f"[{_INVISIBLE}]{{{_MARK_LENGTH}}}")


@dataclass(frozen=True)
class Part:
    """One message."""

    content: str
    view: discord.ui.View
    files: Sequence[File]

    def attachments(self) -> list[discord.File]:
        """Open the files for sending."""
        return [discord.File(io.BytesIO(file.data), file.name) for file in self.files]


def parts_of(card: Card) -> list[Part]:
    """Divide a card into messages. Its controls and files begin on the last one that has text."""
    pages = [content for page in paginate(card.blocks, _fits) if (content := markdown(page))]
    rows = batches(rows_of(card), MAX_ROWS)
    closing = zip_longest(pages[-1:], rows, _bundles(card.files))
    return [Part(content, view_of([]), ()) for content in pages[:-1]] + [
        Part(content or "", view_of(controls or []), files or ())
        for content, controls, files in closing
    ]


def nonce(key: str, part: int) -> str:
    """Return what makes Discord drop a repeat of this message, for a few minutes."""
    return _digest(key, part).hex()[:25]


def mark(key: str, part: int) -> str:
    """Return the invisible ending by which this message is known for good.

    A channel's history shows no nonce, and text proves nothing: a persona can say "No." twice.
    """
    return "".join(_INVISIBLE[byte % len(_INVISIBLE)] for byte in _digest(key, part)[:_MARK_LENGTH])


def mark_on(content: str) -> str:
    """Return the mark that a message ends with, if it is one of ours."""
    return content[-_MARK_LENGTH:]


def unmarked(typed: str) -> str:
    """Remove a mark that was copied along with the words before it."""
    return _MARK.sub("", typed)


def _digest(key: str, part: int) -> bytes:
    return hashlib.sha256(f"{part}:{key}".encode()).digest()


def _fits(page: Page) -> bool:
    # In UTF-16 units, the stricter of the two ways to count an emoji.
    units = len(markdown(page).encode("utf-16-le", "surrogatepass")) // 2
    return units + _MARK_LENGTH <= MAX_CONTENT


def _bundles(files: Sequence[File]) -> Iterator[list[File]]:
    bundle: list[File] = []
    for file in files:
        size = sum(len(each.data) for each in (*bundle, file))
        if bundle and (len(bundle) == MAX_FILES or size > MAX_MESSAGE_BYTES):
            yield bundle
            bundle = []
        bundle.append(file)
    if bundle:
        yield bundle
