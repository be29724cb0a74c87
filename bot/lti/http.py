"""Every request to an LMS: only to its own addresses, with limits on time and size."""

import json
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple, TypeVar

from aiohttp import ClientError, ClientResponse, ClientSession, ClientTimeout, DummyCookieJar
from pydantic import TypeAdapter, ValidationError
from yarl import URL

from bot.chat.events import storable
from bot.lti.addresses import check_address
from bot.lti.errors import LmsBusyError, LmsError

SECONDS = 20
MAX_BYTES = 10 * 1024 * 1024
_QUOTED_CHARACTERS = 200
_AFTER_SILENCE_SECONDS = 30
"""An LMS that has not answered may still be at work on the request."""

_Shape = TypeVar("_Shape")


class Reply(NamedTuple):
    """A successful answer."""

    body: bytes
    next_page: str | None

    def read(self, shape: type[_Shape]) -> _Shape:
        """Parse it."""
        try:
            return TypeAdapter(shape).validate_json(self.body)
        except ValidationError:
            raise LmsError("unreadable") from None


class Http:
    """Speaks to one LMS."""

    def __init__(self, session: ClientSession, origins: Collection[str]) -> None:
        self._session = session
        self._origins = origins

    async def ask(self, method: str, address: str, **options: Any) -> Reply:
        """Make a request. A redirect is not followed, since it could lead anywhere."""
        url = URL(check_address(address, self._origins))
        try:
            async with self._session.request(
                method, url, allow_redirects=False, **options
            ) as answer:
                body, following = await _body(answer), answer.links.get("next")
        except TimeoutError:
            raise LmsBusyError(str(url.host), _AFTER_SILENCE_SECONDS) from None
        except ClientError as error:
            raise LmsBusyError(f"{url.host}, {type(error).__name__}") from None
        except ValueError:
            # A link that is no address, or a token that is no header.
            raise LmsError("unreadable") from None
        if not 200 <= answer.status < 300:
            raise _failure(answer, body)
        return Reply(body, str(following["url"]) if following else None)


@asynccontextmanager
async def open_http(origins: Collection[str]) -> AsyncIterator[Http]:
    """Keep connections to an LMS until the block ends."""
    async with ClientSession(
        timeout=ClientTimeout(total=SECONDS),
        cookie_jar=DummyCookieJar(),
        # Canvas refuses a request that names no agent.
        headers={"User-Agent": "Saywell"},
    ) as session:
        yield Http(session, origins)


async def _body(answer: ClientResponse) -> bytes:
    body = bytearray()
    async for part in answer.content.iter_any():
        body += part
        if len(body) > MAX_BYTES:
            raise LmsError("too_large")
    return bytes(body)


def _failure(answer: ClientResponse, body: bytes) -> LmsError:
    status, words = answer.status, _explanation(answer, body)
    said = f"{status} {words}".strip()
    # Canvas has long answered 403 past its rate limit.
    status = 429 if status == 403 and "rate limit" in words.lower() else status
    if status in (408, 429) or status >= 500:
        wait = answer.headers.get("Retry-After", "")
        return LmsBusyError(said, int(wait) if wait.isdecimal() and len(wait) < 7 else None, status)
    return LmsError("refused", said, status)


def _explanation(answer: ClientResponse, body: bytes) -> str:
    """Return the LMS's own reason. Moodle gives it in the status line."""
    words = "" if answer.content_type == "text/html" else body.decode(errors="replace")
    with suppress(ValueError, RecursionError):
        words = " ".join(_strings(json.loads(words)))
    return " ".join(storable(words or answer.reason or "").split())[:_QUOTED_CHARACTERS]


def _strings(said: object) -> list[str]:
    if isinstance(said, dict):
        telling = [said[key] for key in ("message", "error_description", "reason") if key in said]
        return _strings(telling or list(said.values()))
    if isinstance(said, list):
        return [words for each in said for words in _strings(each)]
    return [said] if isinstance(said, str) else []
