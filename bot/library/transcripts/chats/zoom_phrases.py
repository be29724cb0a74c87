"""What Zoom itself writes into a chat: reactions, and the start of the message that one answers."""

import re
from collections.abc import Collection, Sequence
from itertools import takewhile

from bot.library.transcripts.chats.copies import without_reactions

_QUOTED = r'["“«](?s:.{0,300})["”»]'
_EMOJI = r"[^\sA-Za-z]{1,24}"
_REACTED = r"(?:Reacted to|(?:Se ha|Ha|He) reaccionado a|(?:Se r|R)eaccionó a)"
_REMOVED = r"(?:Removed|Se ha (?:eliminado|quitado)|(?:Se e|E)liminó|(?:Se q|Q)uitó)"
_REACTION = re.compile(
    rf'{_REACTED} (?:{_QUOTED} (?:with|con) {_EMOJI}|(?s:.{{1,60}}) (?:with|con) "{_EMOJI}")'
    rf"|{_REMOVED} (?:an?|una?|la) (?:reacción (?:de )?)?{_EMOJI} (?:reaction |reacción )?"
    rf"(?:from|de|a) {_QUOTED}"
)
# The excerpt may hold quotation marks and line breaks, and the reply may follow on its line.
_REPLY = re.compile(
    r'(?:Replying to|Respondiendo a|Respuesta a|En respuesta a|Responder a) ["“«]'
    r'(?:.{0,200}?(?:\.\.\.|…)["”»]|(?s:.{0,200}?)["”»](?=:?$)|.{0,200}?["”»]):?',
    re.MULTILINE,
)
_CUT_EXCERPT = re.compile(
    r'[^"“«\n]{0,50}["“«„]\s?(.{17,50})(?:\.\.\.|…)\s?["”»“][^\n]{0,30}$', re.M
)
_REACTIONS = re.compile(r"(.+):[^\w\s\x00-\x7f][^\sA-Za-z]{0,23}")
_COMPOSER = re.compile(
    r"(?:Who can see your messages\?|¿Quién puede ver [st]us mensajes\?).{0,40}"
    r"|(?:Type message here|Escrib[ae] (?:su|tu|el) mensaje aquí) ?(?:\.\.\.|…)"
)


class Excerpts:
    """The starts of earlier messages, at the lengths to which Zoom cuts them."""

    def __init__(self) -> None:
        self._starts: set[str] = set()

    def add(self, text: str) -> None:
        """Note a message."""
        self._starts.update(text[:length] for length in (17, 20, 50) if len(text) > length)

    def __contains__(self, excerpt: str) -> bool:
        return excerpt in self._starts


def quotes(text: str) -> bool:
    """Tell whether a message is a reaction or a reply."""
    return bool(_REACTION.fullmatch(text) or _REPLY.match(text))


def typed_text(text: str, excerpts: Excerpts) -> str:
    """Return what the sender typed of a message."""
    if _REACTION.fullmatch(text):
        return ""
    if reply := _REPLY.match(text):
        return text[reply.end() :].strip()
    # Zoom words these in the sender's language, whichever that is, but always cuts alike.
    cut = _CUT_EXCERPT.match(text)
    return text[cut.end() :].strip() if cut and cut[1] in excerpts else text


def without_window(lines: Sequence[str], sender: str) -> list[str]:
    """Leave out what a copy takes along: initials, reactions, and the box to type in."""
    kept = without_reactions(list(takewhile(lambda line: not _COMPOSER.fullmatch(line), lines)))
    initials = "".join(word[0] for word in sender.upper().split())
    has_initials = len(kept) > 1 and kept[0] in (initials[:2], initials[:1] + initials[-1:])
    return kept[has_initials:]


def is_reactions(line: str, people: Collection[str] | None) -> bool:
    """Spot ``Ana, Bo:👍`` under a message: by its shape, or else by one of these people's names."""
    found = _REACTIONS.fullmatch(line)
    if not found or people is None:
        return bool(found)
    return any(name in people for name in (found[1], *found[1].split(", ")))
