"""DiscordChatExporter's plain text, which has ``[date] name`` above each message."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from bot.library.transcripts.chats.discord_exports import account_of, posted
from bot.library.transcripts.chats.layout import Heading, is_laid_out, lines_in, split, top_of
from bot.library.transcripts.chats.messages import NOBODY, ChatMessage, conversation_of
from bot.library.transcripts.conversation import Conversation
from bot.library.transcripts.source import Source, TextLine

_HEADING = re.compile(r"\[(?P<date>[^\[\]]{6,60})\] (?P<name>.{1,90}?)(?: \(pinned\))?")
_USERNAME = re.compile(r"[a-z\d_.]{2,32}|.{2,32}#\d{4}")
_NUMBER = re.compile(r"\d+")
_SECTION = re.compile(r"\{(?:Attachments|Embed|Stickers|Reactions|Components|Forwarded Message)\}")
_FOOTER = re.compile(r"Exported [\d,. ']{1,12} message\(s\)")
_RULE = re.compile("={30,}")
_BANNER = re.compile(r"^\s?Guild: .{1,200}\n\s{0,9}Channel: ", re.MULTILINE)


def recognises(source: Source) -> bool:
    """Look for the banner, or for the headings of a part that was copied out without it."""
    top = top_of(source)
    headings = _headings(top)
    if _BANNER.search(source.text[:2_000]):
        return bool(headings) or any(_FOOTER.fullmatch(line.text) for line in top)
    names = {each.author.name for each in headings if each.author != NOBODY}
    return all(map(_USERNAME.fullmatch, names)) and is_laid_out(top, headings)


def read(source: Source) -> list[Conversation]:
    """Read each message's content, which ends where its attachments or reactions begin."""
    lines = lines_in(source)
    messages = [
        ChatMessage(heading.author, "\n".join(_content(body)), lines[heading.start].number)
        for heading, body in split(lines, _headings(lines))
    ]
    return [conversation_of(source.name, posted(messages))]


def _content(body: Sequence[TextLine]) -> Iterator[str]:
    texts = (line.text for line in body)
    for text in takewhile(lambda text: not _SECTION.fullmatch(text), texts):
        if _FOOTER.fullmatch(text):
            return
        if not _RULE.fullmatch(text):
            yield text


def _headings(lines: Sequence[TextLine]) -> list[Heading]:
    # The date is in any locale's format, or the user's own.
    found = {
        index: match["name"]
        for index, line in enumerate(lines)
        if (match := _HEADING.fullmatch(line.text)) and len(_NUMBER.findall(match["date"])) > 2
    }
    apart = Counter(name for index, name in found.items() if lines[index].after_gap)
    has_gaps = 2 * apart.total() > len(found)
    first, headings = min(found, default=0), []
    for index, name in found.items():
        if lines[index].after_gap or not has_gaps or index == first:
            headings.append(Heading(index, index + 1, account_of(name, name)))
        elif name in apart:
            # Pasted into a message, and nothing shows where the pasted words end.
            headings.append(Heading(index, index + 1, NOBODY))
    return headings
