"""Failures to order, for each kind of request."""

import asyncio
from collections import defaultdict, deque

from aiohttp import web

KINDS = {
    "score", "token", "members", "results", "jwks", "line_items", "line_item", "configuration",
    "registration",
}  # fmt: skip


class Faults:
    """A fault is an async function of the proper answer, which it may call for or not."""

    def __init__(self):
        self.next_page = None
        self._coming, self._lasting = defaultdict(deque), {}
        self._healed = asyncio.Event()

    def fail_next(self, kind, status=None, times=1, retry_after=1, after_applying=False):
        """Spoil the coming requests. The status is 429, or 500 after applying the request."""
        status = status or (500 if after_applying else 429)
        waits = status in (429, 503) and retry_after is not None

        async def fault(answer):
            if after_applying:
                await answer()
            headers = {"Retry-After": str(retry_after)} if waits else {}
            text = "<h1>Trouble</h1>"
            return web.Response(status=status, headers=headers, text=text, content_type="text/html")

        self._coming[_known(kind)].extend([fault] * times)

    def stall(self, kind):
        """Leave requests unanswered and unapplied until ``heal``, which ends them with a 504."""

        async def fault(_):
            await self._healed.wait()
            return web.Response(status=504)

        self._lasting[_known(kind)] = fault

    def oversize(self, kind, size=32 * 2**20):
        """Pad answers until ``heal``. They stay valid JSON, and do not declare their length."""

        async def fault(answer):
            response = await answer()
            response.body = b" " * size + (response.body or b"{}")
            response.enable_chunked_encoding()
            return response

        self._lasting[_known(kind)] = fault

    def redirect(self, kind, to_url):
        """Answer with a 307 until ``heal``."""

        async def fault(_):
            return web.Response(status=307, headers={"Location": to_url})

        self._lasting[_known(kind)] = fault

    def next_page_at(self, url):
        """Give every list this address as its next page, until ``heal``."""
        self.next_page = url

    def heal(self):
        self._healed.set()
        self.__init__()

    async def apply(self, kind, answer):
        fault = self._coming[kind].popleft() if self._coming[kind] else self._lasting.get(kind)
        return await (fault(answer) if fault else answer())


def _known(kind):
    assert kind in KINDS, f"Choose one of {sorted(KINDS)}."
    return kind
