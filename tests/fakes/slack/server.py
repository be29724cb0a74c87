"""The Web API, Socket Mode, response addresses and file hosts, with faults to order."""

import asyncio
import json
import math
import mimetypes
import time
from collections import Counter, defaultdict, deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.fakes.slack.limits import SlackError, check_message
from tests.fakes.slack.methods import METHODS
from tests.fakes.slack.world import APP_TOKEN, BOT_TOKEN, BOT_USER, World

SCOPES = {
    "channels:history", "channels:read", "chat:write", "commands", "files:read", "files:write",
    "groups:history", "groups:read", "im:history", "im:write", "users:read", "users:read.email",
}  # fmt: skip
POSTS_IN_A_BURST = 5


class FakeSlack(World):
    """Use as ``async with FakeSlack() as slack``, and give the adapter ``slack.base_url``."""

    def __init__(self, *, rate_limits=False, echoes=True):
        super().__init__()
        self.rate_limits = rate_limits
        """Apply the tiers in fixed windows, and one post a second in a channel after a burst."""
        self.upload_refusal = None
        """The error for every upload, such as ``file_uploads_disabled``."""
        self.echoes = echoes
        """Send the bot's own posts back to it as events, as Slack does."""
        self.scopes = set(SCOPES)
        self.tokens = {BOT_TOKEN: "bot", APP_TOKEN: "app"}
        self.blocks_total = 11_000
        self.page_size = 1000
        self.file_host = None
        """The origin to which downloads are redirected, as on Enterprise Grid."""
        self.sign_in_page = None
        """What every download gives, with status 200, in place of the file."""
        self.calls = Counter()
        self.limited = Counter()
        """The calls of each method that a rate limit turned away."""
        self.refusals = []
        """The method and the body of every error that was not injected."""
        self.acknowledgements = []
        """Seconds from each envelope to its acknowledgement."""
        self.on_post = None
        """Called with the channel and the message whenever the bot's messages change."""
        self.tickets, self.triggers, self.responses = set(), {}, {}
        self._faults = defaultdict(deque)
        self._windows, self._bursts = {}, {}
        self._sockets = []
        self._online = asyncio.Event()
        self._unacknowledged = {}
        self._background = set()

    async def __aenter__(self):
        app = web.Application(client_max_size=64 * 2**20)
        app.router.add_route("*", "/api/{name}", self._faulty(self._call))
        app.router.add_post("/{name:respond}/{id}", self._faulty(self._respond))
        app.router.add_post("/{name:upload}/{id}", self._faulty(self._upload))
        app.router.add_get("/{name:download}/{id}", self._faulty(self._download))
        app.router.add_get("/{name:socket}/{id}", self._faulty(self._socket))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.origin = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.base_url = f"{self.origin}/api/"
        return self

    async def __aexit__(self, *_):
        self.drop_sockets()
        await self._runner.cleanup()

    def fail(self, name, *faults, after=0):
        """Spoil the coming calls of a method, or of respond, upload, download or socket.

        A fault is an HTTP status, one of Slack's error codes, ``"dropped"`` (the connection breaks
        before the work), ``"lost"`` (it breaks after), or an ``asyncio.Event`` to wait for.
        """
        self._faults[name].extend([*[None] * after, *faults])

    def exhaust(self, name, seconds):
        """Use up a method's window, which then has this long to run."""
        self.rate_limits = True
        self._windows[name] = time.monotonic() + seconds, math.inf

    def drop_sockets(self):
        """Break every Socket Mode connection without a goodbye."""
        for _, transport in self._sockets:
            transport.abort()
        self._sockets.clear()
        self._online.clear()

    async def refresh(self):
        """Ask the app to move to a new connection, as Slack does every few hours."""
        socket, _ = self._sockets.pop()
        self._online.clear()
        await socket.send_json({"type": "disconnect", "reason": "refresh_requested"})

    async def online(self):
        await self._online.wait()

    async def send(self, kind, payload, **envelope):
        """Deliver an envelope and wait for its acknowledgement. Return whether one came."""
        if not self._sockets:
            return False
        socket, _ = self._sockets[-1]
        number = self.new_id("envelope")
        acknowledged = asyncio.get_running_loop().create_future()
        self._unacknowledged[number] = (socket, time.monotonic(), acknowledged)
        with suppress(ConnectionError):
            await socket.send_json(
                {"envelope_id": number, "type": kind, "payload": payload, **envelope}
            )
            return await acknowledged
        return False

    async def send_event(self, channel, event, **envelope):
        if BOT_USER not in channel.members:
            return False
        event = {"type": "message", "channel": channel.id, "channel_type": channel.kind, **event}
        # The team is the author's, and only the authorization names the app's own.
        team = self.users.get(event.get("user"), {}).get("team_id", channel.team)
        payload = {"type": "event_callback", "team_id": team, "event": event}
        payload["authorizations"] = [{"team_id": self.team(self.installed_in), "user_id": BOT_USER}]
        return await self.send("events_api", payload | {"event_id": self.new_id("Ev")}, **envelope)

    def echo(self, channel, event):
        if self.on_post:
            self.on_post(channel, event)
        if self.echoes:
            task = asyncio.create_task(self.send_event(channel, dict(event)))
            self._background.add(task)
            task.add_done_callback(self._background.discard)

    def change(self, before, after):
        event = {"subtype": "message_changed", "ts": self.new_ts(), "hidden": True}
        return event | {"message": dict(after), "previous_message": dict(before)}

    def removal(self, message):
        event = {"subtype": "message_deleted", "ts": self.new_ts(), "hidden": True}
        return event | {"deleted_ts": message["ts"], "previous_message": message}

    def ways_to_answer(self, user, channel):
        """Issue the trigger and the response address of one interaction."""
        trigger, now = self.new_id("trigger"), time.monotonic()
        self.triggers[trigger] = {"user": user, "at": now, "used": False}
        self.responses[trigger] = {"user": user, "at": now, "uses": 0, "channel": channel}
        return {"trigger_id": trigger, "response_url": f"{self.origin}/respond/{trigger}"}

    def add_file(self, name, data, **overrides):
        number = self.new_id("F")
        url = f"{self.origin}/download/{number}"
        file = {"id": number, "name": name, "size": len(data), "url_private_download": url}
        file["mimetype"] = mimetypes.guess_type(name)[0] or "application/octet-stream"
        self.files[number] = (file | overrides, data)
        return self.files[number][0]

    def require_scope(self, scope):
        if scope not in self.scopes:
            raise SlackError("missing_scope", needed=scope)

    def _faulty(self, handler):
        async def handle(request):
            name = request.match_info["name"]
            self.calls[name] += 1
            fault = self._faults[name].popleft() if self._faults[name] else None
            if isinstance(fault, asyncio.Event):
                await request.read()
                await fault.wait()
            elif fault == 429:
                return rate_limited(0)
            elif isinstance(fault, int):
                return web.Response(status=fault, text="<h1>Trouble</h1>", content_type="text/html")
            elif fault in ("dropped", "lost"):
                if fault == "lost":
                    await handler(request)
                request.transport.abort()
                return web.Response()
            elif fault:
                return web.json_response(SlackError(fault).body)
            return await handler(request)

        return handle

    async def _call(self, request):
        name = request.match_info["name"]
        is_json = request.content_type == "application/json" and request.body_exists
        args = {**request.query, **(await request.json() if is_json else await request.post())}
        try:
            if name not in METHODS:
                raise SlackError("unknown_method")
            function, scope, per_minute = METHODS[name]
            self._authorize(request, "app" if name.startswith("apps.") else "bot", scope)
            if self.rate_limits and (pause := self._throttle(name, args, per_minute)):
                self.limited[name] += 1
                return rate_limited(pause)
            body = {"ok": True, **function(self, args)}
        except SlackError as error:
            body = error.body
            self.refusals.append((name, body))
        return web.json_response(body, headers={"X-OAuth-Scopes": ",".join(self.scopes)})

    def _authorize(self, request, kind, scope):
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if token not in self.tokens:
            raise SlackError("invalid_auth")
        if self.tokens[token] != kind:
            raise SlackError("not_allowed_token_type")
        if scope:
            self.require_scope(scope)

    def _throttle(self, name, args, per_minute):
        """Count a call against its limits, or return the seconds to wait."""
        now = time.monotonic()
        ends, used = self._windows.get(name, (now, 0))
        if now >= ends:
            ends, used = now + 60, 0
        if used >= per_minute:
            return math.ceil(ends - now)
        if name == "chat.postMessage":
            level, then = self._bursts.get(args["channel"], (POSTS_IN_A_BURST, now))
            if (level := min(POSTS_IN_A_BURST, level + now - then)) < 1:
                return 1
            self._bursts[args["channel"]] = level - 1, now
        self._windows[name] = ends, used + 1
        return 0

    async def _respond(self, request):
        address, message = self.responses[request.match_info["id"]], await request.json()
        address["uses"] += 1
        if address["uses"] > 5:
            return web.Response(status=404, text="used_url")
        if time.monotonic() - address["at"] > 1800:
            return web.Response(status=404, text="expired_url")
        try:
            check_message(message, self.blocks_total)
        except SlackError as error:
            self.refusals.append(("respond", error.body))
            return web.Response(status=400, text=error.body["error"])
        channel, original = address["channel"], address.get("original")
        if original and message.get("replace_original", True):
            original.update(text=message.get("text", ""), blocks=message.get("blocks", []))
        elif message.get("response_type") == "in_channel":
            self.store(channel, {"user": BOT_USER, "bot_id": "BSAYWELL", **message})
        else:
            message.pop("thread_ts", None)  # Documented for in_channel alone.
            shown = {"ts": self.new_ts(), "user": BOT_USER, "ephemeral": True, **message}
            self.ephemeral[address["user"]].append((channel, shown))
        return web.Response(text="ok")

    async def _upload(self, request):
        file, _ = self.files[request.match_info["id"]]
        self.files[file["id"]] = (file, await request.read())
        return web.Response(text="OK")

    async def _download(self, request):
        try:
            self._authorize(request, "bot", "files:read")
        except SlackError:
            raise web.HTTPFound("/signin") from None
        if self.file_host:
            raise web.HTTPFound(self.file_host + request.path)
        if self.sign_in_page:
            return web.Response(text=self.sign_in_page, content_type="text/html")
        if request.match_info["id"] in self.deleted_files:
            raise web.HTTPNotFound
        return web.Response(body=self.files[request.match_info["id"]][1])

    async def _socket(self, request):
        if request.match_info["id"] not in self.tickets:
            raise web.HTTPForbidden
        self.tickets.remove(request.match_info["id"])
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self._sockets.append((socket, request.transport))
        try:
            await socket.send_json({"type": "hello"})
            self._online.set()
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    self._acknowledge(json.loads(frame.data)["envelope_id"])
        finally:
            self._hang_up(socket)
        return socket

    def _acknowledge(self, number):
        if number in self._unacknowledged:
            _, sent, acknowledged = self._unacknowledged.pop(number)
            self.acknowledgements.append(time.monotonic() - sent)
            if not acknowledged.done():
                acknowledged.set_result(True)

    def _hang_up(self, socket):
        self._sockets = [each for each in self._sockets if each[0] is not socket]
        if not self._sockets:
            self._online.clear()
        for number, (carrier, _, acknowledged) in list(self._unacknowledged.items()):
            if carrier is socket:
                del self._unacknowledged[number]
                if not acknowledged.done():
                    acknowledged.set_result(False)


def rate_limited(seconds):
    body = {"ok": False, "error": "ratelimited"}
    return web.json_response(body, status=429, headers={"Retry-After": str(seconds)})
