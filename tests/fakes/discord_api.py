"""Discord's login on loopback, over real HTTP and a real websocket, which simcord replaces."""

import json
from contextlib import ExitStack
from unittest.mock import patch

import discord
from aiohttp import web
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

TOKEN = "MTIz.loopback.token"
BOT = {"id": "123", "username": "Saywell", "discriminator": "0", "avatar": None, "bot": True}
INVITED = sum(1 << bit for bit in (10, 11, 15, 16, 35, 36, 38, 46))


def redirections(host):
    """Return the patches that send discord.py to another host. It has no setting for that."""
    return (
        patch.object(Route, "BASE", f"http://{host}/api"),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", URL(f"ws://{host}/")),
    )


class DiscordApi:
    """While it is open, discord.py talks to it and to nothing else."""

    def __init__(self):
        self.flags = discord.ApplicationFlags(gateway_message_content_limited=True)
        self.servers = [{"id": "1", "name": "School", "permissions": str(INVITED)}]
        self.endpoint = None
        self.public = True
        self.outages = 0
        self.close_codes = []
        """How the gateway ends each connection, once the bot has identified itself."""
        self.identified = []
        self.on_listing = None

    async def __aenter__(self):
        app = web.Application()
        app.router.add_route("*", "/api/{path:.*}", self._rest)
        app.router.add_get("/", self._gateway)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.host = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self._patches = ExitStack()
        for each in redirections(self.host):
            self._patches.enter_context(each)
        return self

    async def __aexit__(self, *_):
        self._patches.close()
        await self._runner.cleanup()

    async def _rest(self, request):
        if self.outages:
            self.outages -= 1
            return json_reply({"message": "Service Unavailable", "code": 0}, 503)
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return json_reply({"message": "401: Unauthorized", "code": 0}, 401)
        path = request.match_info["path"]
        response = json_reply(
            {
                "users/@me": BOT,
                "users/@me/guilds": self.servers,
                "oauth2/applications/@me": self._application(),
                "applications/123/commands": [],
            }[path]
        )
        if path == "users/@me/guilds" and self.on_listing:
            self.on_listing()
        return response

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        while (frame := await socket.receive_json())["op"] != 2:
            pass
        self.identified.append(frame["d"])
        await socket.close(code=self.close_codes.pop(0))
        return socket

    def _application(self):
        return {
            "id": "123",
            "name": "Saywell",
            "description": "",
            "icon": None,
            "bot_public": self.public,
            "bot_require_code_grant": False,
            "owner": BOT,
            "verify_key": "0",
            "flags": self.flags.value,
            "interactions_endpoint_url": self.endpoint,
        }


def json_reply(body, status=200, headers=None):
    # discord.py reads JSON only where the type has no charset.
    return web.Response(
        body=json.dumps(body).encode(),
        status=status,
        content_type="application/json",
        headers=headers,
    )
