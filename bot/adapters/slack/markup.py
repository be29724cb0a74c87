"""Slack's notation for text, mentions, links and message ids."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from xml.sax.saxutils import unescape

from bot.chat.platform import Reference

_BRACKETS = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_MENTION = re.compile(r"<@([UW][A-Z0-9]+)(?:\|[^>]*)?>")
_LINK = re.compile(r"https?://[^/\s]+/archives/([A-Z0-9]+)/p(\d+)(\d{6})\b")
_EMOJI_CODE = re.compile(r":([a-z0-9_+-]+):")
_EMOJI = {
    "+1": "👍", "-1": "👎", "angry": "😠", "blush": "😊", "broken_heart": "💔", "clap": "👏",
    "confused": "😕", "cry": "😢", "disappointed": "😞", "eyes": "👀", "fire": "🔥",
    "grimacing": "😬", "grin": "😁", "grinning": "😀", "handshake": "🤝", "heart": "❤️",
    "hugging_face": "🤗", "joy": "😂", "laughing": "😆", "muscle": "💪", "neutral_face": "😐",
    "ok_hand": "👌", "open_mouth": "😮", "pensive": "😔", "pray": "🙏", "raised_hands": "🙌",
    "relieved": "😌", "shrug": "🤷", "slightly_frowning_face": "🙁", "slightly_smiling_face": "🙂",
    "smile": "😄", "smiley": "😃", "sob": "😭", "sweat_smile": "😅", "tada": "🎉",
    "thinking_face": "🤔", "thumbsdown": "👎", "thumbsup": "👍", "wave": "👋",
    "white_check_mark": "✅", "wink": "😉", "worried": "😟",
    "skin-tone-2": "🏻", "skin-tone-3": "🏼", "skin-tone-4": "🏽", "skin-tone-5": "🏾",
    "skin-tone-6": "🏿",
}  # fmt: skip


def plain_text(message: Mapping[str, Any]) -> str:
    """Return what a person wrote as they saw it, but for the names of those they mentioned."""
    emoji = _EMOJI | dict(_emoji_in(message.get("blocks", [])))
    words = unescape(_BRACKETS.sub(_as_words, message.get("text") or ""))
    return _EMOJI_CODE.sub(lambda code: emoji.get(code[1], code[0]), words)


def plain_arguments(typed: str) -> str:
    """Undo the escaping of a command's arguments, leaving each mention or link as one word."""
    return unescape(_BRACKETS.sub(_as_argument, typed))


def read_reference(typed: str) -> Reference:
    """Recognise a mention or a message link."""
    if mention := _MENTION.search(typed):
        return Reference(user=mention[1])
    if link := _LINK.search(typed):
        return Reference(message=message_id(link[1], f"{link[2]}.{link[3]}"))
    return Reference()


def message_link(domain: str, channel: str, ts: str) -> str:
    """Write the link that ``read_reference`` reads."""
    return f"https://{domain}.slack.com/archives/{channel}/p{ts.replace('.', '')}"


def message_id(channel: str, ts: str) -> str:
    """Name a message. A ``ts`` alone is unique only within its channel."""
    return f"{channel}:{ts}"


def ts_of(message: str) -> str:
    """Return the ``ts`` in a message's id."""
    return message.rpartition(":")[2]


def position(ts: str) -> int:
    """Count a ``ts`` in microseconds, exactly."""
    seconds, _, fraction = ts.partition(".")
    return int(seconds + fraction.ljust(6, "0"))


def ts_at(place_in_order: int) -> str:
    """Return the ``ts`` of a position."""
    return "{}.{:06}".format(*divmod(max(place_in_order, 0), 1_000_000))


def _as_words(bracket: re.Match[str]) -> str:
    target, label = bracket[1], bracket[2]
    if target.startswith("@"):
        return "@someone"
    if target.startswith("#"):
        return f"#{label or 'channel'}"
    if target.startswith("!subteam"):
        return "@group"
    if target.startswith("!"):
        return label or f"@{target[1:]}"
    if not label:
        return target
    # Slack makes a link of a bare domain, address or number, and keeps what was typed as its label.
    return label if target.endswith(label) or target.startswith("tel:") else f"{label} ({target})"


def _as_argument(bracket: re.Match[str]) -> str:
    target, label = bracket[1], bracket[2]
    if target.startswith(("@", "#", "!")):
        return f"<{target}>"
    return label if label and target.endswith(label) else target


def _emoji_in(elements: list[Any]) -> Iterator[tuple[str, str]]:
    for element in elements:
        if element.get("type") == "emoji" and element.get("unicode"):
            # The code of a skin tone follows in the text, so the base emoji stands alone here.
            points = [int(point, 16) for point in element["unicode"].split("-")]
            yield element["name"], "".join(chr(p) for p in points if not 0x1F3FB <= p <= 0x1F3FF)
        yield from _emoji_in(element.get("elements", []))
