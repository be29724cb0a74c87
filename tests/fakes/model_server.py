"""What the loopback model servers share: a port, a delay, queued faults and a log."""

import argparse
import asyncio
import contextlib
import json
from collections import deque

from aiohttp import web
from aiohttp.test_utils import RawTestServer

from grading import Message, Request, Usage, close_models
from tests.fakes.model import ScriptedModel

CHECK_TOKENS = 1
"""What a check for distress is billed, so that its cost can be told from the others."""


class RefusedError(Exception):
    """A request that the real service would answer with an error."""

    def __init__(self, status, message, code=None, headers=None, param=None):
        super().__init__(message)
        self.status, self.code, self.headers, self.param = status, code, headers, param


def require(condition, message):
    if not condition:
        raise RefusedError(400, message)


class ModelServer:
    """Use as ``async with Server() as api``, and put ``api.environment`` in the environment.

    Answers come from ``api.model``, a ScriptedModel, under the keys "extract", "retry", "score"
    and "reply". ``api.requests`` holds each completion request's body. From another process,
    ``POST /_faults`` takes a JSON list for ``fail``, and ``GET /_requests`` returns the log.
    """

    def __init__(self, *, delay=0.0, port=0, model=None):
        self.delay, self.port = delay, port
        self.model = model or ScriptedModel()
        self.requests = []
        self.checks = []
        """Checks for distress. They race the replies, so they take no queued fault."""
        self._faults = deque()

    def fail(self, *faults):
        """Spoil the next completions, one fault each.

        A fault is an HTTP status, "timeout" (no answer), "disconnect", "cut_off", "malformed",
        "refusal", "html", "retired", None for no fault, or one of the server's own.
        """
        self._faults.extend(faults)

    async def __aenter__(self):
        app = web.Application(middlewares=[self._refusals], client_max_size=32 * 2**20)
        app.add_routes(self.routes())
        app.add_routes([web.post("/_faults", self._add_faults), web.get("/_requests", self._log)])
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=2048).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def completion(self, http):
        body = await http.json()
        is_check = "real_distress" in json.dumps(body)
        (self.checks if is_check else self.requests).append(body)
        self.check(http, body)
        fault = self._faults.popleft() if self._faults and not is_check else None
        await asyncio.sleep(self.delay)
        if fault == "timeout":
            await asyncio.Event().wait()
        if fault == "disconnect":
            http.transport.close()
            return web.Response()
        if fault == "html":
            return web.Response(text="<h1>Sign in to the network</h1>", content_type="text/html")
        if fault == "retired":
            raise RefusedError(404, f"model: {body['model']}")
        if isinstance(fault, int):
            wait = {"retry-after": "1"} if fault == 429 else None
            raise RefusedError(fault, f"Scripted fault for {body['messages']}", headers=wait)
        if fault in self.REFUSALS:
            raise RefusedError(*self.REFUSALS[fault])
        reply = await self.model.complete(_request(*self.read(body)))
        text = (
            reply.text[: len(reply.text) // 2] if fault in ("cut_off", "malformed") else reply.text
        )
        stop = {None: reply.stop, "malformed": "finished", "refusal": "refused"}.get(fault, fault)
        usage = Usage(output_tokens=CHECK_TOKENS) if is_check else reply.usage
        return web.json_response(self.write(body, text, stop, usage))

    @web.middleware
    async def _refusals(self, http, handler):
        try:
            return await handler(http)
        except RefusedError as refused:
            headers = {"request-id": "req_loopback", **(refused.headers or {})}
            return web.json_response(self.error(refused), status=refused.status, headers=headers)

    async def _add_faults(self, http):
        self.fail(*await http.json())
        return web.Response()

    async def _log(self, http):
        return web.json_response(self.requests)

    @classmethod
    def main(cls):
        """Serve until interrupted. The first line printed is the base URL."""
        parser = argparse.ArgumentParser(description=cls.__doc__)
        parser.add_argument("--port", type=int, default=0)
        parser.add_argument("--delay", type=float, default=0.0, help="seconds for each reply")

        async def serve():
            async with cls(**vars(parser.parse_args())) as server:
                print(server.url, flush=True)  # noqa: T201
                await asyncio.Event().wait()

        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(serve())


@contextlib.asynccontextmanager
async def answering(status, body, method="GET"):
    """Yield the address of a gateway with one answer to this method, and no route for others."""

    async def answer(http):
        if http.method != method:
            raise web.HTTPNotFound
        return web.json_response(body, status=status)

    async with RawTestServer(answer) as server:
        yield str(server.make_url("/"))
        await close_models()


def text_of(content):
    return content if isinstance(content, str) else "".join(block["text"] for block in content)


def _request(system, messages, schema):
    messages = tuple(Message(each["role"], text_of(each["content"])) for each in messages)
    fields = (schema or {}).get("properties", {})
    key = "extract" if "evidence" in fields else "score" if "scores" in fields else "reply"
    key = "check" if "real_distress" in fields else key
    if key == "extract" and "\nEnd of transcript. Code rejected" in messages[-1].text:
        key = "retry"
    return Request(key=key, system=system, messages=messages, max_tokens=0, schema=schema)
