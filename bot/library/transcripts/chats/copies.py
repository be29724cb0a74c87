"""What comes along when a message is copied from a window, in Discord as in Slack."""

import re
from collections import deque
from collections.abc import Sequence

from bot.library.transcripts.chats.messages import Account
from bot.library.words import fold

EMOJI = r"(?::[\w+'-]{1,60}:|[\u2190-\u2bff\U0001f000-\U0001faff][\ufe0f\u200d]{0,2}){1,8}"
FILE_NAME = re.compile(
    r"(?:[^\s/]{1,100}|(?:Screen ?[Ss]hot|Captura) .{1,60})"
    r"\.(?i:png|jpe?g|gif|heic|pdf|docx?|xlsx?|pptx?|txt|csv|zip|m4a|mp[34]|mov)|Image from iOS"
)

_EMOJI = re.compile(EMOJI)
_COUNTED = re.compile(rf"(?:{EMOJI} ?\d{{1,4}} {{0,3}}){{1,20}}")
_RULE = re.compile(r"[-=_*#~`]{3,}")
_LINK = re.compile(r"https?://(\S+)")
_QUOTED_WORDS = 4
_REMEMBERED = 40


class RecentLines:
    """What was said last. A copied quotation has lost its ``>``, and only this gives it away."""

    def __init__(self) -> None:
        self._said: deque[tuple[str, str]] = deque(maxlen=_REMEMBERED)

    def add(self, author: Account, lines: Sequence[str]) -> None:
        """Remember a message."""
        self._said.append((author.name, "".join(f"\n{line}" for line in lines)))

    def names(self) -> set[str]:
        """Return the names of those who spoke."""
        return {name for name, _ in self._said}

    def sayers(self, excerpt: str) -> set[str]:
        """Return the names of those who said these words, which may have been cut short."""
        words = excerpt.rstrip(".… ")[:200]
        if len(words.split()) < _QUOTED_WORDS:
            # So few words turn up in anyone's message by chance, unless they begin it.
            return {name for name, text in self._said if words and f"\n{words}" in text}
        return {name for name, text in self._said if words in text.replace("\n", " ")}

    def unquoted(self, author: Account, lines: Sequence[str]) -> list[str]:
        """Leave out the lines that repeat someone else's, above an answer to them."""
        kept: list[str] = []
        for line in lines[:-1]:
            others = self.sayers(line) - {author.name}
            if kept and kept[-1].removeprefix("@") in others:
                kept.pop()
            elif not others or len(line.split()) < _QUOTED_WORDS:
                kept.append(line)
        return [*kept, *lines[-1:]]


def without_reactions(lines: Sequence[str]) -> list[str]:
    """Leave out each emoji with its count, on one line or two, and any rule."""
    kept: list[str] = []
    for line in lines:
        if kept and line.isdigit() and _EMOJI.fullmatch(kept[-1]):
            kept.pop()
        elif not (kept and _COUNTED.fullmatch(line)) and not _RULE.fullmatch(line):
            kept.append(line)
    return kept


def preview_start(lines: Sequence[str]) -> int:
    """Find where a link's preview begins, by the site's name. With none, return the end."""
    sites = ""
    for index, line in enumerate(lines):
        name = fold(line.partition(" | ")[0]).replace(" ", "")
        half = name[: len(name) // 2]
        is_site = len(name) > 2 and (name in sites or (name == 2 * half and len(half) > 2))
        if sites and is_site and not _LINK.search(line):
            return index
        if links := _LINK.findall(line):
            hosts = " ".join(link.partition("/")[0] for link in links)
            sites = fold(hosts.replace("youtu.be", "youtube")).replace(" ", "") + " website"
    return len(lines)


def doubt_start(lines: Sequence[str]) -> int:
    """Find what may be a preview that names no site: a title under a link, and more under that."""
    for index in range(1, len(lines) - 1):
        line = lines[index]
        is_title = line[0].isupper() and line[-1].isalnum() and not _LINK.search(line)
        if is_title and _LINK.search(lines[index - 1]):
            return index
    return len(lines)
