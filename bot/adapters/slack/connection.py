"""The Socket Mode connection: acknowledged at once, and replaced whole when it fails."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from slack_bolt import BoltResponse
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult

from bot.adapters.slack.api import (
    Api,
    BadTokenError,
    Json,
    RateLimitedError,
    RejectedError,
    silent_logger,
)
from bot.chat.platform import MissingRightError, PlatformBusyError

log = logging.getLogger(__name__)

WATCH_SECONDS = 1.0
"""Between two looks at the connection, and the first pause before making another."""
_LONGEST_PAUSE_SECONDS = 60.0
_HELLO_SECONDS = 15.0


async def socket_address(api: Api, app_token: str) -> str:
    """Ask for an address to connect to. Each works once."""
    try:
        opened = await api.call(lambda web: web.apps_connections_open(app_token=app_token.strip()))
    except RejectedError:
        raise  # A code that we do not know is no proof against the token.
    except MissingRightError:
        raise BadTokenError("slack.bad_app_token") from None
    return str(opened["url"])


class Connection:
    """Hands each payload to ``take``, in order of arrival. Neither callback may wait."""

    def __init__(
        self, api: Api, app_token: str, take: Callable[[Json], None], greet: Callable[[], None]
    ) -> None:
        self._api = api
        self._app_token = app_token
        self._take = take
        self._greet = greet
        self.open = asyncio.Event()

    async def run(self) -> None:
        """Stay connected until cancelled, or until Slack refuses a token."""
        app = self._app()
        pause = WATCH_SECONDS
        while True:
            try:
                await self._api.identify()
                await self._hold(app, await socket_address(self._api, self._app_token))
                pause = WATCH_SECONDS
            except RateLimitedError as limit:
                pause = limit.seconds
            except (PlatformBusyError, RejectedError, TimeoutError) as error:
                if isinstance(error, RejectedError):
                    log.warning("Slack refused the connection", extra={"cause": error.code})
                pause = min(2 * max(pause, WATCH_SECONDS), _LONGEST_PAUSE_SECONDS)
            log.warning("no connection to Slack; trying again in %g s", pause)
            await asyncio.sleep(pause)

    async def _hold(self, app: AsyncApp, address: str) -> None:
        # The SDK's own recovery retries a spent address for ever, and never reports a revoked
        # token. So it only follows Slack's routine refreshes, and a failed client is thrown away.
        handler = AsyncSocketModeHandler(app, self._app_token.strip(), logger=silent_logger())
        client = handler.client
        client.default_auto_reconnect_enabled = False
        client.wss_uri, client.proxy = address, self._api.client.proxy
        client.message_listeners.append(self._notice_hello)
        try:
            async with asyncio.timeout(_HELLO_SECONDS):
                await client.connect()  # type: ignore[no-untyped-call]
                await self.open.wait()
            misses = 0
            while misses < 2:
                await asyncio.sleep(WATCH_SECONDS)
                misses = 0 if await client.is_connected() else misses + 1
        finally:
            self.open.clear()
            with suppress(OSError):
                await client.close()  # type: ignore[no-untyped-call]

    async def _notice_hello(self, _client: object, message: Json, _raw: str | None) -> None:
        if message.get("type") == "hello":
            self._greet()
            self.open.set()

    def _app(self) -> AsyncApp:
        # Without an ``authorize`` of ours, SLACK_CLIENT_ID and SLACK_CLIENT_SECRET in the
        # environment make Bolt drop the token and look for OAuth installations.
        async def authorize() -> AuthorizeResult:
            return AuthorizeResult(enterprise_id=None, team_id=None)

        # Middleware sees every envelope, where Bolt leaves one with no listener unacknowledged.
        async def acknowledge(body: Json) -> BoltResponse:
            self._take(body)
            return BoltResponse(status=200, body="")

        app = AsyncApp(
            name="saywell",
            client=self._api.client,
            authorize=authorize,
            logger=silent_logger(),
            request_verification_enabled=False,
            ignoring_self_events_enabled=False,
        )
        app.use(acknowledge)
        return app
