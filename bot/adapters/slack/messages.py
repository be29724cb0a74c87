"""People's messages, as they arrive and as a conversation's history holds them."""

from collections.abc import Callable
from contextlib import aclosing
from datetime import UTC, datetime

from bot.adapters.slack.api import Api, Json
from bot.adapters.slack.markup import message_id, plain_text, position, ts_at
from bot.chat.events import Deletion, Edit, Event, Message, Place, Workspace

_TYPED_SUBTYPES = {None, "file_share", "me_message", "thread_broadcast"}


def read_event(workspace: Workspace, bot_user: str, event: Json) -> tuple[str, Event] | None:
    """Return the author and the meaning of a ``message`` event, unless it means nothing to us."""
    subtype, before = event.get("subtype"), event.get("previous_message") or {}
    now = event.get("message", {}) if subtype == "message_changed" else event
    # A deleted message that has replies is changed into a tombstone.
    deleted = subtype == "message_deleted" or now.get("subtype") == "tombstone"
    subject = before if deleted else now
    if not is_typed(subject, bot_user):
        return None
    direct = event.get("channel_type") == "im"
    place = Place(workspace, event["channel"], "" if direct else thread_of(subject), direct=direct)
    message = read_message(place, subject)
    if deleted:
        return message.author, Deletion(place, message.id)
    if subtype != "message_changed":
        return message.author, message
    # A link preview or a reply changes a message too, but not its words.
    if now.get("text") == before.get("text"):
        return None
    return message.author, Edit(place, message.id, message.text)


def is_typed(message: Json, bot_user: str) -> bool:
    """Tell a person's message from a bot's, and from a notice such as a join or a pin."""
    # The app's own upload may come without a bot_id.
    by_person = message.get("user") not in (None, "USLACKBOT", bot_user) and not message.get(
        "bot_id"
    )
    return by_person and message.get("subtype") in _TYPED_SUBTYPES


def read_message(place: Place, message: Json) -> Message:
    """Take the platform out of a message."""
    ts = message["ts"]
    named, sent_at = message_id(place.channel, ts), datetime.fromtimestamp(float(ts), UTC)
    return Message(place, named, message["user"], plain_text(message), position(ts), sent_at)


def thread_of(message: Json) -> str:
    """Return the thread that a message is a reply in. A thread's parent stands in the channel."""
    thread: str = message.get("thread_ts", "")
    return "" if thread == message.get("ts") else thread


async def recent(api: Api, room: Place, after: int) -> list[Json]:
    """Fetch everything in a room after a position, and perhaps some from before it."""
    if room.thread:
        return await replies(api, room.channel, room.thread, after)
    # No lower bound is given, since an older message can have new replies.
    found = await latest(api, room.channel, lambda read: position(read[-1]["ts"]) <= after)
    if room.channel.startswith("D"):
        for parent in [each for each in found if position(each.get("latest_reply", "0")) > after]:
            found += await replies(api, room.channel, parent["ts"], after)
    return found


async def latest(api: Api, channel: str, is_enough: Callable[[list[Json]], bool]) -> list[Json]:
    """Read a channel backwards, a page at a time, until what has been read is enough."""
    found: list[Json] = []
    pages = api.pages(
        "conversations.history", "messages", channel=channel, include_all_metadata=True
    )
    async with aclosing(pages):
        async for page in pages:
            found += page
            if found and is_enough(found):
                break
    return found


async def replies(api: Api, channel: str, thread: str, after: int = 0) -> list[Json]:
    """Fetch the replies in a thread after a position."""
    listing = api.pages(
        "conversations.replies",
        "messages",
        channel=channel,
        ts=thread,
        oldest=ts_at(after) if after > 0 else None,
        include_all_metadata=True,
    )
    return [each async for page in listing for each in page if each["ts"] != thread]
