"""One Discord server with rate limits, over real HTTP. It knows enough to begin a session.

simcord replaces discord.py's transport, and with it the way that discord.py waits out a limit.
"""

import asyncio
import json
import re
import time
from collections import Counter
from itertools import count

from aiohttp import web
from discord.utils import time_snowflake, utcnow

from tests.fakes.discord_api import BOT, INVITED, DiscordApi, json_reply

SERVER, CHANNEL = "1", "2"
_LONG_AGO = "2026-01-01T00:00:00+00:00"


class DiscordServer(DiscordApi):
    """Use as ``async with DiscordServer() as server``."""

    def __init__(self):
        super().__init__()
        self.thread_limit = (50, 300)
        """So many in so many seconds. Discord publishes no figure: users report such waits."""
        self.announces_thread_limit = False
        """In every answer's headers. Otherwise it shows only in a 429, as users report."""
        self.limited = Counter()
        self.threads, self.students = {}, {}
        self._answers, self._windows = {}, {}
        self._numbers = count(1)
        self._socket = None

    @property
    def preamble(self):
        """Python that sends another process's discord.py here."""
        return (
            "from tests.fakes.discord_api import redirections; "
            f"[each.start() for each in redirections({self.host!r})]; "
        )

    def student(self, name):
        student = DiscordStudent(self, self.new_id(), name)
        self.students[student.id] = student
        return student

    def new_id(self):
        return str(time_snowflake(utcnow()) + next(self._numbers))

    async def interact(self, student, kind, data):
        number = self.new_id()
        self._answers[number] = student
        where = {"guild_id": SERVER, "channel": {"id": CHANNEL, "type": 0}}
        who = {"member": student.member | {"permissions": str(INVITED)}, "locale": "en-US"}
        what = {"id": number, "token": number, "type": kind, "data": data, "version": 1}
        app = {"application_id": BOT["id"], "attachment_size_limit": 10 * 2**20}
        await self._emit("INTERACTION_CREATE", where | who | what | app)

    async def _emit(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._numbers), "d": data})

    async def _gateway(self, request):
        self._socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            if (op := frame.json()["op"]) == 1:
                await socket.send_json({"op": 11})
            elif op == 2:
                session = {"session_id": "s", "resume_gateway_url": f"ws://{self.host}/"}
                guilds = [{"id": SERVER, "unavailable": True}]
                await self._emit("READY", session | {"user": BOT, "guilds": guilds})
                await self._emit("GUILD_CREATE", _guild())
        return socket

    async def _rest(self, request):
        path = request.match_info["path"]
        route = f"{request.method} {re.sub('[0-9]+', '#', path)}"
        handler, limit = {
            "GET guilds/#/members/#": (self._member, None),
            "POST channels/#/threads": (self._create_thread, self.thread_limit),
            "GET channels/#": (self._edit_thread, None),
            "PATCH channels/#": (self._edit_thread, None),
            "GET channels/#/thread-members/#": (self._thread_member, None),
            "PUT channels/#/thread-members/#": (self._add_to_thread, None),
            "GET channels/#/messages": (lambda *_: [], None),
            "POST channels/#/messages": (self._post, (5, 5)),
            "POST interactions/#/#/callback": (self._answer, None),
            "POST webhooks/#/#": (self._add_to_answer, None),
            "PATCH webhooks/#/#/messages/@original": (self._add_to_answer, None),
            "DELETE webhooks/#/#/messages/@original": (lambda *_: {}, None),
        }.get(route, (None, None))
        if handler is None:
            return await super()._rest(request)
        ids, headers = re.findall("[0-9]+", path), {}
        if path.startswith(("guilds", "channels")):
            left, seconds = self._take("global", 50, 1)
            if left < 0:
                return self._refuse("global", seconds)
        if limit:
            left, seconds = self._take((route, ids[0]), *limit)
            if left < 0:
                return self._refuse(route, seconds)
            if handler != self._create_thread or self.announces_thread_limit:
                figures = {"Limit": limit[0], "Remaining": left, "Reset-After": seconds}
                headers = {f"X-RateLimit-{name}": str(each) for name, each in figures.items()}
        try:
            body = await request.json() if request.can_read_body else {}
            return json_reply(handler(body, *ids), headers=headers)
        except PermissionError:
            return json_reply({"message": "Missing Permissions", "code": 50013}, 403)
        except LookupError:
            return json_reply({"message": "Unknown", "code": 10003}, 404)

    def _take(self, bucket, size, seconds):
        """Count a call in a fixed window. Return what is left of the calls and of the time."""
        now = time.monotonic()
        ends, used = self._windows.get(bucket, (now, 0))
        ends, used = (ends, used + 1) if now < ends else (now + seconds, 1)
        self._windows[bucket] = ends, used
        return size - used, ends - now

    def _refuse(self, bucket, seconds):
        self.limited[bucket] += 1
        body = {"message": "Rate limited", "retry_after": seconds, "global": bucket == "global"}
        return json_reply(body, 429, {"Via": "1.1 google"})

    def _member(self, body, server, user):
        return self.students[user].member

    def _create_thread(self, body, channel):
        state = {"archived": False, "archive_timestamp": _LONG_AGO, "locked": False}
        state |= {name: body[name] for name in ("auto_archive_duration", "invitable")}
        thread = {"id": self.new_id(), "guild_id": SERVER, "parent_id": channel}
        thread |= {"owner_id": BOT["id"], "name": body["name"], "type": body["type"]}
        thread |= {"thread_metadata": state, "message_count": 0, "member_count": 1}
        self.threads[thread["id"]] = thread
        return thread

    def _edit_thread(self, body, thread):
        found = self.threads[thread]
        found["name"] = body.pop("name", found["name"])
        found["thread_metadata"].update(body)
        return found

    def _thread_member(self, body, thread, user):
        if thread not in self.students[user].threads:
            raise LookupError
        return {"id": thread, "user_id": user, "join_timestamp": _LONG_AGO, "flags": 0}

    def _add_to_thread(self, body, thread, user):
        if not self.threads[thread]["thread_metadata"]["invitable"]:
            raise PermissionError
        self.students[user].threads.append(thread)
        return {}

    def _post(self, body, thread):
        for student in self.students.values():
            if thread in student.threads:
                student.read(body)
        return self._message(body, thread)

    def _answer(self, body, interaction, token):
        if body["type"] == 4:
            self._answers[token].read(body["data"])
        return {"interaction": {"id": interaction, "type": 2}}

    def _add_to_answer(self, body, application, token):
        self._answers[token].read(body)
        return self._message(body, CHANNEL)

    def _message(self, body, channel):
        empty = {name: [] for name in ("attachments", "embeds", "mentions", "mention_roles")}
        plain = {"type": 0, "tts": False, "pinned": False, "mention_everyone": False}
        message = {"id": self.new_id(), "channel_id": channel, "content": body["content"]}
        return message | empty | plain | {"author": BOT, "edited_timestamp": None}


class DiscordStudent:
    """``heard`` has the time and the text of everything shown to them. "Thinking" is not in it."""

    def __init__(self, server, number, name):
        self.server, self.id = server, number
        self.member = _member(
            {"id": number, "username": name, "discriminator": "0", "avatar": None}
        )
        self.threads, self.heard, self.links = [], [], []
        self._news = asyncio.Event()

    async def command(self, line):
        """Type ``/saywell NAME``, or ``/practice SCENARIO``."""
        name, word = line.removeprefix("/").split()
        option = {"name": "scenario", "type": 3, "value": word}
        options = [option if name == "practice" else {"name": word, "type": 1}]
        await self.server.interact(
            self, 2, {"id": "3", "name": name, "type": 1, "options": options}
        )

    def read(self, message):
        words = re.sub(r"\\(.)", r"\1", message["content"])
        self.heard.append((time.monotonic(), words))
        self.links += re.findall(r'"url": "(.*?)"', json.dumps(message.get("components")))
        self._news.set()

    async def until_told(self, words, seconds=30):
        async with asyncio.timeout(seconds):
            while not any(words in text for _, text in self.heard):
                self._news.clear()
                await self._news.wait()


def _member(user):
    return {"user": user, "roles": [], "joined_at": _LONG_AGO, "flags": 0}


def _guild():
    everyone = {"id": SERVER, "name": "@everyone", "permissions": str(INVITED), "position": 0}
    everyone["colors"] = {"primary_color": 0}
    channel = {"id": CHANNEL, "type": 0, "name": "general", "position": 0}
    return {
        "id": SERVER,
        "name": "School",
        "owner_id": "9",
        "preferred_locale": "en-US",
        "member_count": 1,
        "roles": [everyone],
        "channels": [channel | {"permission_overwrites": []}],
        "members": [_member(BOT)],
    }
