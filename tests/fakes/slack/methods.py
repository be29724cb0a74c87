"""The Web API: each method with its scope and its calls a minute."""

import json
import time
from decimal import Decimal

from tests.fakes.slack.limits import SlackError, check_message, check_view, require
from tests.fakes.slack.world import BOT_ID, BOT_USER, is_reply

METHODS = {}
FAMILY = {"channel": "channels", "group": "groups", "im": "im"}
TRIGGER_SECONDS = 3


def method(name, scope=None, per_minute=100):
    def register(function):
        METHODS[name] = (function, scope, per_minute)
        return function

    return register


def flag(args, name):
    return str(args.get(name)).lower() in ("1", "true")


def find_channel(slack, channel_id, *, scope=None, joined=True):
    channel = slack.channels.get(channel_id)
    if channel is None or (channel.kind != "channel" and BOT_USER not in channel.members):
        raise SlackError("channel_not_found")
    if scope:
        slack.require_scope(f"{FAMILY[channel.kind]}:{scope}")
    if joined and BOT_USER not in channel.members:
        raise SlackError("not_in_channel")
    return channel


def page(slack, args, field, items):
    start = int(args.get("cursor") or 0)
    end = start + min(int(args.get("limit", 100)), slack.page_size)
    more = end < len(items)
    cursor = {"next_cursor": str(end) if more else ""}
    return {field: items[start:end], "has_more": more, "response_metadata": cursor}


def listed(slack, args, messages):
    result = page(slack, args, "messages", messages)
    if not flag(args, "include_all_metadata"):
        kept = [{k: v for k, v in each.items() if k != "metadata"} for each in result["messages"]]
        result["messages"] = kept
    return result


def newer(args, messages):
    oldest = Decimal(args.get("oldest", 0))
    return [each for each in messages if Decimal(each["ts"]) > oldest]


def profile(slack, user, args):
    if "users:read.email" not in slack.scopes and "profile" in user:
        user = user | {"profile": {k: v for k, v in user["profile"].items() if k != "email"}}
    return {k: v for k, v in user.items() if k != "locale" or flag(args, "include_locale")}


def publish(slack, args, channel_id, content):
    channel, thread = find_channel(slack, channel_id), args.get("thread_ts")
    require(not channel.archived, "archived", "is_archived")
    require(not thread or thread in channel.messages, "no parent", "thread_not_found")
    message = slack.store(channel, {"user": BOT_USER, "bot_id": BOT_ID, **content}, thread)
    slack.echo(channel, message)
    if thread:
        parent = channel.messages[thread]
        slack.echo(channel, slack.change(parent, parent))
    return message


def own_message(slack, args, refusal):
    channel = find_channel(slack, args["channel"])
    require(args["ts"] in channel.messages, "no such message", "message_not_found")
    require(channel.messages[args["ts"]].get("bot_id") == BOT_ID, "not the bot's", refusal)
    return channel, channel.messages[args["ts"]]


@method("auth.test", per_minute=600)
def auth_test(slack, args):
    identity = {"user": "saywell", "user_id": BOT_USER, "bot_id": BOT_ID}
    home = {
        "team_id": slack.team(slack.installed_in),
        "url": f"https://{slack.installed_in}.slack.com/",
    }
    return {"team": "School", **home, **identity}


@method("apps.connections.open", per_minute=20)
def connections_open(slack, args):
    slack.tickets.add(ticket := slack.new_id("ticket"))
    return {"url": f"{slack.origin.replace('http', 'ws')}/socket/{ticket}"}


@method("chat.postMessage", "chat:write", per_minute=600)
def post_message(slack, args):
    check_message(args, slack.blocks_total)
    content = {k: v for k, v in args.items() if k not in ("channel", "thread_ts")}
    content["text"] = content.get("text", "")[:40_000]
    message = publish(slack, args, args["channel"], content)
    return {"channel": args["channel"], "ts": message["ts"]}


@method("chat.postEphemeral", "chat:write")
def post_ephemeral(slack, args):
    check_message(args, slack.blocks_total)
    channel = find_channel(slack, args["channel"])
    require(args["user"] in channel.members, "an outsider", "user_not_in_channel")
    shown = {**args, "ts": slack.new_ts(), "user": BOT_USER, "ephemeral": True}
    slack.ephemeral[args["user"]].append((channel, shown))
    return {"message_ts": shown["ts"]}


@method("chat.update", "chat:write", per_minute=50)
def update(slack, args):
    channel, message = own_message(slack, args, "cant_update_message")
    require(len(args.get("text", "")) <= 4000, "text", "msg_too_long")
    check_message(args, slack.blocks_total)
    before = dict(message)
    message.update({name: args[name] for name in args.keys() & {"text", "blocks", "metadata"}})
    slack.echo(channel, slack.change(before, message))
    return {"channel": channel.id, "ts": message["ts"]}


@method("chat.delete", "chat:write", per_minute=50)
def delete(slack, args):
    channel, message = own_message(slack, args, "cant_delete_message")
    slack.echo(channel, slack.removal(channel.messages.pop(message["ts"])))
    return {}


@method("conversations.open", "im:write", per_minute=50)
def open_direct(slack, args):
    require(args["users"] in slack.users, "no such user", "user_not_found")
    require(not slack.users[args["users"]].get("deleted"), "closed account", "user_disabled")
    return {"channel": {"id": slack.direct(args["users"]).id}}


@method("conversations.history", per_minute=50)
def history(slack, args):
    messages = reversed(find_channel(slack, args["channel"], scope="history").messages.values())
    shown = [m for m in messages if not is_reply(m) or m.get("subtype") == "thread_broadcast"]
    return listed(slack, args, newer(args, shown))


@method("conversations.replies", per_minute=50)
def replies(slack, args):
    messages = find_channel(slack, args["channel"], scope="history").messages
    require(args["ts"] in messages, "no parent", "thread_not_found")
    thread = [m for m in messages.values() if is_reply(m) and m["thread_ts"] == args["ts"]]
    return listed(slack, args, [messages[args["ts"]], *newer(args, thread)])


@method("conversations.members")
def members(slack, args):
    channel = find_channel(slack, args["channel"], scope="read", joined=False)
    return page(slack, args, "members", sorted(channel.members))


@method("conversations.info", per_minute=50)
def channel_info(slack, args):
    channel = find_channel(slack, args["channel"], scope="read", joined=False)
    return {"channel": {"id": channel.id, "name": channel.name}}


@method("users.info", "users:read")
def user_info(slack, args):
    require(args["user"] in slack.users, "no such user", "user_not_found")
    return {"user": profile(slack, slack.users[args["user"]], args)}


@method("users.list", "users:read", per_minute=20)
def user_list(slack, args):
    team = args.get("team_id", slack.team("school"))
    users = [
        profile(slack, u, args) for u in slack.users.values() if u.get("team_id", team) == team
    ]
    return page(slack, args, "members", users)


@method("views.open")
def open_view(slack, args):
    require(args["trigger_id"] in slack.triggers, "unknown", "invalid_trigger_id")
    trigger = slack.triggers[args["trigger_id"]]
    require(not trigger["used"], "used", "exchanged_trigger_id")
    require(time.monotonic() - trigger["at"] < TRIGGER_SECONDS, "late", "expired_trigger_id")
    check_view(args["view"])
    if any(b.get("element", {}).get("type") == "file_input" for b in args["view"]["blocks"]):
        slack.require_scope("files:read")
    trigger["used"] = True
    slack.views[trigger["user"]] = view = {**args["view"], "id": slack.new_id("V")}
    return {"view": view}


@method("files.info", "files:read")
def file_info(slack, args):
    require(args["file"] in slack.files, "no such file", "file_not_found")
    require(args["file"] not in slack.deleted_files, "deleted", "file_deleted")
    return {"file": slack.files[args["file"]][0]}


@method("files.getUploadURLExternal", "files:write")
def upload_url(slack, args):
    require(not slack.upload_refusal, "the workspace's settings", slack.upload_refusal)
    require(int(args["length"]) > 0, "empty file", "invalid_arguments")
    file = slack.add_file(args["filename"], b"", size=int(args["length"]))
    return {"file_id": file["id"], "upload_url": f"{slack.origin}/upload/{file['id']}"}


@method("files.completeUploadExternal", "files:write")
def complete_upload(slack, args):
    uploads = [slack.files[each["id"]] for each in json.loads(args["files"])]
    require(all(len(data) == file["size"] for file, data in uploads), "bytes", "file_not_found")
    files = [file for file, _ in uploads]
    publish(slack, args, args["channel_id"], {"text": "", "files": files})
    return {"files": files}
