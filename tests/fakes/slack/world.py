"""What Slack stores: people, conversations, messages and files."""

import itertools
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field

BOT_TOKEN = "xoxb-loopback"
APP_TOKEN = "xapp-loopback"
BOT_USER = "USAYWELL"
BOT_ID = "BSAYWELL"


@dataclass
class Channel:
    id: str
    team: str
    name: str
    kind: str = "channel"
    """``channel``, ``group`` (private) or ``im``."""
    members: set[str] = field(default_factory=set)
    messages: dict[str, dict] = field(default_factory=dict)
    """By ts, oldest first, replies included."""
    archived: bool = False


class World:
    """The app is installed in one workspace. The others share channels with it."""

    def __init__(self):
        self.installed_in = "school"
        self.users = {BOT_USER: {"id": BOT_USER, "name": "saywell", "is_bot": True}}
        self.channels = {}
        self.ephemeral = defaultdict(list)
        self.views = {}
        """Each person's open modal."""
        self.files = {}
        self.deleted_files = set()
        self._numbers = itertools.count(1)
        self._clock = 0
        self._named = {}

    def new_id(self, prefix):
        return f"{prefix}{next(self._numbers):08}"

    def new_ts(self):
        self._clock = max(self._clock + 1, time.time_ns() // 1000)
        return "{}.{:06}".format(*divmod(self._clock, 1_000_000))

    def team(self, name):
        return "T" + re.sub(r"\W", "", name).upper()

    def channel(self, name, *, workspace="school", private=False, with_bot=True):
        """Return the channel of this name, made on first mention."""
        key = (self.team(workspace), name)
        if key not in self._named:
            made = Channel(self.new_id("C"), *key, "group" if private else "channel")
            made.members.update([BOT_USER] if with_bot else [])
            self._named[key] = self.channels[made.id] = made
        return self._named[key]

    def direct(self, user, other=BOT_USER):
        key = frozenset((user, other))
        if key not in self._named:
            team = self.users[user]["team_id"]
            made = Channel(self.new_id("D"), team, "directmessage", "im", set(key))
            self._named[key] = self.channels[made.id] = made
        return self._named[key]

    def store(self, channel, message, thread=None):
        message = {"type": "message", "ts": self.new_ts(), **message}
        if thread:
            message["thread_ts"] = thread
            channel.messages[thread].update(thread_ts=thread, latest_reply=message["ts"])
        channel.messages[message["ts"]] = message
        return message


def is_reply(message):
    return message.get("thread_ts", message["ts"]) != message["ts"]


def is_sound(message):
    return any(file.get("mimetype", "").startswith("audio/") for file in message.get("files", []))


def controls(message):
    blocks = message.get("blocks", [])
    return [each for block in blocks if block["type"] == "actions" for each in block["elements"]]


def words(message):
    """Return the text of a message's blocks as a person reads it, a block a line."""
    lines = []
    for block in message.get("blocks", []):
        if block["type"] in ("header", "section"):
            lines.append(block["text"]["text"])
        elif block["type"] == "context":
            lines += [each["text"] for each in block["elements"]]
        elif block["type"] == "rich_text":
            lines += ["".join(run["text"] for run in p["elements"]) for p in block["elements"]]
    return "\n".join(lines)


def pings(message):
    """Tell whether a message would notify somebody that it names."""

    def walk(node):
        if isinstance(node, list):
            return any(map(walk, node))
        if not isinstance(node, dict):
            return False
        if node.get("type") == "mrkdwn":
            bare = not node.get("verbatim") and re.search("@(here|channel|everyone)", node["text"])
            return bool(bare or re.search("<[@!]", node["text"]))
        return node.get("type") in ("user", "broadcast", "usergroup") or walk([*node.values()])

    in_text = re.search("<[@!]", message.get("text", "")) or message.get("link_names")
    return bool(in_text or walk(message.get("blocks", [])))
