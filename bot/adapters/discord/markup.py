"""Discord's markdown: written so that text stays literal, and read so that no id comes through."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime

from bot.chat.cards import Block
from bot.chat.platform import Reference
from bot.i18n import Translator

# discord.utils.escape_markdown lets masked links, mentions, lists and indented headings through.
_SPECIAL = re.compile(
    r"""[\\*_~`|<>\[\]#@]
      | :(?=\S)                          # an address or an emoji's name
      | (?<=\.gg)/ | (?<=/invite)/       # an invitation unfolds even without https://""",
    re.VERBOSE | re.IGNORECASE,
)
_LIST_MARKER = re.compile(r"^(\s*\d*)([-+.)])")
_PREFIXES = {"heading": "### ", "text": "", "quote": "> ", "note": "-# "}
_APART = {("text", "text"), ("quote", "quote"), ("quote", "text"), ("note", "text")}

_LINK = r"https://(?:\w+\.)?discord(?:app)?\.com/channels/(?:\d+|@me)/\d+"
_REFERENCE = re.compile(rf"<@!?(?P<user>\d+)>|<?{_LINK}/(?P<message>\d+)/?>?")
_TOKEN = re.compile(
    rf"""(?P<user><@!?\d+>) | (?P<role><@&\d+>) | (?P<channel><\#\d+>) | (?P<link>{_LINK}(?:/\d+)?)
      | <a?(?P<emoji>:\w+:)\d+> | <(?P<command>/[\w -]+):\d+> | <t:(?P<time>\d{{1,10}})(?::\w)?>""",
    re.VERBOSE,
)


def escape(line: str) -> str:
    """Make one line show exactly as it is written."""
    return _LIST_MARKER.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", line))


def markdown(blocks: Sequence[Block]) -> str:
    """Write blocks as the content of one message."""
    written, previous = "", ""
    for block in blocks:
        if not block.text.strip():
            continue
        if previous:
            written += "\n\n" if (previous, block.style) in _APART else "\n"
        written += "\n".join(_line(block, line) for line in block.text.strip().splitlines())
        previous = block.style
    return written


def plain(content: str, t: Translator) -> str:
    """Turn the tokens in a person's message into words that identify nobody."""

    def words(token: re.Match[str]) -> str:
        match token.lastgroup:
            case "emoji" | "command":
                return token[token.lastgroup]
            case "time":
                return t.moment(datetime.fromtimestamp(int(token["time"]), UTC))
            case kind:
                return t(f"discord.mention.{kind}")

    return _TOKEN.sub(words, content)


def read_reference(typed: str) -> Reference:
    """Recognise a mention of a person, or a link to a message."""
    found = _REFERENCE.fullmatch(typed.strip())
    return Reference(found["user"], found["message"]) if found else Reference()


def _line(block: Block, line: str) -> str:
    # An empty heading or note would show its prefix, but a quote needs it to stay in one piece.
    if not line.strip() and block.style != "quote":
        return ""
    return _PREFIXES[block.style] + escape(line)
