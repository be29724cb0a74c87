"""Every request to Slack, with its failures put into the application's terms."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit
from urllib.request import proxy_bypass
from weakref import WeakValueDictionary

import aiohttp
from slack_sdk.errors import SlackApiError, SlackRequestError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bot.chat.cards import MAX_UPLOAD_BYTES, File
from bot.chat.events import Workspace
from bot.chat.platform import MissingRightError, PlaceGoneError, PlatformBusyError
from bot.errors import RefusalError

Json = dict[str, Any]
Request = Callable[[AsyncWebClient], Awaitable[AsyncSlackResponse]]

PATIENCE_SECONDS = 15.0
"""How long one call waits out a rate limit before it is left to its caller to try again."""
WINDOW_SECONDS = 65.0
"""Enough patience for a limit that is counted by the minute."""
POST_GAP_SECONDS = 1.0
"""Slack takes about one post a second in a channel, its threads included, after a short burst."""

_CROWDED_SECONDS = 10.0
_FILE_HOSTS = {
    ("https", "files.slack.com"),
    ("https", "files-origin.slack.com"),
    ("https", "files.slack-gov.com"),
}
_BAD_TOKEN = {
    "account_inactive", "invalid_auth", "not_allowed_token_type", "not_authed", "token_expired",
    "token_revoked",
}  # fmt: skip
_GONE = {
    "cannot_dm_bot", "cannot_reply_to_message", "is_archived", "message_not_found",
    "thread_not_found", "user_disabled", "user_not_found", "user_not_visible",
}  # fmt: skip
_NO_UPLOADS = {
    "file_type_not_allowed", "file_upload_size_restricted", "file_uploads_disabled",
    "file_uploads_except_images_disabled", "storage_limit_reached",
}  # fmt: skip
_RESTRICTED = ("restricted_action", "access_denied", "ekm_access_denied", "no_permission")
# The last three mean that the workspace is being moved into an Enterprise organisation.
_BUSY = {
    "fatal_error", "internal_error", "request_timeout", "service_unavailable",
    "migration_in_progress", "org_login_required", "team_added_to_org",
}  # fmt: skip


class RateLimitedError(PlatformBusyError):
    """Slack did nothing, and asks for a pause."""

    def __init__(self, seconds: float) -> None:
        super().__init__("slack.busy")
        self.seconds = seconds


class RejectedError(MissingRightError):
    """Slack refused for a reason that has no phrase of its own."""

    def __init__(self, code: str) -> None:
        super().__init__("slack.rejected", code=code)
        self.code = code


class BadTokenError(MissingRightError):
    """A token is mistyped, revoked or of the wrong kind."""


def silent_logger() -> logging.Logger:
    """Make a logger for the SDKs, whose lines quote whole payloads at every level."""
    logger = logging.Logger("slack", logging.CRITICAL + 1)
    logger.disabled = True
    return logger


class Api:
    """The Web API, response addresses and files, on one pool of connections."""

    def __init__(self, bot_token: str, base_url: str | None = None) -> None:
        # The SDK's own retry repeats a request whose answer was lost, and so doubles a post.
        self._client = AsyncWebClient(
            bot_token,
            base_url or AsyncWebClient.BASE_URL,
            logger=silent_logger(),
            retry_handlers=[],
        )
        # The SDK reads HTTPS_PROXY, but not NO_PROXY.
        if self._client.proxy and proxy_bypass(urlsplit(self._client.base_url).netloc):
            self._client.proxy = None
        self.workspace = Workspace("slack", "")
        """Where the app is installed. Known once ``identify`` has returned."""
        self.address = ""
        """The workspace's address on the web, likewise."""
        self.bot_user = ""
        """The id under which the app posts, likewise."""
        self._posting: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._crowded: dict[str, float] = {}
        """The time of the latest post in each channel that has met its limit."""

    @property
    def client(self) -> AsyncWebClient:
        """Return the SDK's client, with the pool open."""
        self._client.session = self._session()
        return self._client

    async def close(self) -> None:
        """Release the pool. A later call opens another."""
        if self._client.session:
            await self._client.session.close()

    async def call(self, request: Request, *, patience: float = PATIENCE_SECONDS) -> Json:
        """Make a request. Only a rate limit is retried: after it, nothing can have been done."""
        while True:
            try:
                with translated():
                    response = await request(self.client)
            except RateLimitedError as limit:
                patience -= max(limit.seconds, 1)
                if patience < 0:
                    raise
                await asyncio.sleep(limit.seconds)
            else:
                return response.data if isinstance(response.data, dict) else {}

    async def identify(self) -> None:
        """Learn the token's workspace, which every payload belongs to, whatever team it names.

        A shared channel names the other side's team, and Enterprise Grid a sister workspace.
        """
        identity = await self.call(lambda web: web.auth_test())
        self.workspace, self.address = Workspace("slack", identity["team_id"]), identity["url"]
        self.bot_user = identity["user_id"]

    async def post(self, channel: str, request: Request) -> Json:
        """Post in a channel, in turn, and no faster than it allows once it has refused a post."""
        async with self._posting.setdefault(channel, asyncio.Lock()):
            latest = self._crowded.pop(channel, None)
            if latest and time.monotonic() - latest < _CROWDED_SECONDS:
                await asyncio.sleep(latest + POST_GAP_SECONDS - time.monotonic())
            else:
                try:
                    return await self.call(request, patience=0)
                except RateLimitedError as limit:
                    await asyncio.sleep(limit.seconds)
            self._crowded[channel] = time.monotonic()
            return await self.call(request, patience=WINDOW_SECONDS)

    async def pages(
        self, method: str, field: str, **arguments: object
    ) -> AsyncGenerator[list[Any], None]:
        """Yield a listing one page at a time."""
        params = {"limit": 200, **arguments}
        while True:
            page = await self.call(lambda web: web.api_call(method, http_verb="GET", params=params))
            yield page[field]
            params["cursor"] = page.get("response_metadata", {}).get("next_cursor")
            if not params["cursor"]:
                return

    async def respond(self, url: str, message: Json) -> None:
        """Send a message to an interaction's ``response_url``."""
        with translated():
            async with self._session().post(url, json=message, proxy=self._client.proxy) as reply:
                if not reply.ok:
                    raise PlatformBusyError("slack.busy")

    async def download(self, upload: Json) -> File:
        """Fetch a file that somebody sent, or handed to a form."""
        name, url = upload.get("name", ""), upload.get("url_private_download", "")
        if upload.get("size", 0) > MAX_UPLOAD_BYTES:
            raise RefusalError("chat.upload_too_large", name=name)
        if urlsplit(url)[:2] not in {*_FILE_HOSTS, urlsplit(self._client.base_url)[:2]}:
            raise RefusalError("slack.foreign_file", name=name)
        data = bytearray()
        with translated():
            reply = await self._fetch(url)
            # Enterprise Grid passes the request to a second host, which wants the token too.
            if urlsplit(onward := reply.headers.get("Location", ""))[:2] in _FILE_HOSTS:
                reply.release()
                reply = await self._fetch(onward)
            async with reply:
                _check_download(reply.status, name)
                async for chunk in reply.content.iter_any():
                    data += chunk
                    if len(data) > MAX_UPLOAD_BYTES:
                        raise RefusalError("chat.upload_too_large", name=name)
        return File(name, bytes(data))

    async def _fetch(self, url: str) -> aiohttp.ClientResponse:
        headers = {"Authorization": f"Bearer {self._client.token}"}
        return await self._session().get(
            url, headers=headers, allow_redirects=False, proxy=self._client.proxy
        )

    def _session(self) -> aiohttp.ClientSession:
        if self._client.session is None or self._client.session.closed:
            timeout = aiohttp.ClientTimeout(total=120, sock_connect=15, sock_read=30)
            self._client.session = aiohttp.ClientSession(timeout=timeout)
        return self._client.session


@contextmanager
def translated() -> Iterator[None]:
    """Turn the SDK's exceptions into refusals, without the originals, which quote the request."""
    try:
        yield
    except SlackApiError as error:
        raise _refusal(error.response) from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise PlatformBusyError("chat.bad_certificate", host=error.host) from None
    except (SlackRequestError, aiohttp.ClientError, OSError):
        raise PlatformBusyError("slack.unreachable") from None


def _refusal(response: object) -> RefusalError:
    if not isinstance(response, AsyncSlackResponse):
        return PlatformBusyError("slack.busy")
    body = response.data if isinstance(response.data, dict) else {}
    code = body.get("error", "")
    if response.status_code == 429 or code in ("ratelimited", "rate_limited"):
        pause = str(response.headers.get("Retry-After", ""))
        return RateLimitedError(int(pause) if pause.isdecimal() else 1)
    if response.status_code >= 500 or not code or code in _BUSY:
        return PlatformBusyError("slack.busy")
    return _lasting_refusal(code, body.get("needed", "?"))


def _lasting_refusal(code: str, scope: str) -> RefusalError:
    if code in _BAD_TOKEN:
        return BadTokenError("slack.bad_bot_token")
    if code == "missing_scope":
        return MissingRightError("slack.missing_scope", scope=scope)
    if code == "not_in_channel":
        return MissingRightError("slack.not_in_channel")
    if code == "messages_tab_disabled":
        return MissingRightError("slack.messages_tab")
    if code in _NO_UPLOADS:
        return MissingRightError("slack.no_uploads", code=code)
    if code.startswith(_RESTRICTED):
        return MissingRightError("slack.restricted")
    if code == "channel_not_found":
        return PlaceGoneError("slack.channel_not_found")
    return PlaceGoneError("slack.gone") if code in _GONE else RejectedError(code)


def _check_download(status: int, name: str) -> None:
    if status == 429 or status >= 500:
        raise PlatformBusyError("slack.busy")
    if status == 404:
        raise PlaceGoneError("slack.foreign_file", name=name)
    if status != 200:
        # A token without the scope is redirected to the sign-in page.
        raise MissingRightError("slack.missing_scope", scope="files:read")
