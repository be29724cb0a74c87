"""Serving the console."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from yarl import URL

from bot.classroom.console.probes import knows_probe
from bot.errors import RefusalError, log_errors
from bot.i18n import Translator
from bot.library.files import MAX_FILE_BYTES
from bot.public_url import is_loopback
from bot.services import Services
from bot.web import ROUTES
from bot.web.core.browser import HEADERS, Browser
from bot.web.core.routes import Route
from bot.web.core.visit import Visit
from bot.web.entrance import not_found

_STATIC = Path(__file__).with_name("static")
_ROOM_FOR_FIELDS = 100_000
_MAX_FIELDS = 6_000
"""The editor sends over 5,000 for the largest rubric."""
_HEALTH = "/health"
_HEALTH_SECONDS = 5
# Hosts allow 30 seconds to stop, and the jobs take most of them.
_LAST_REQUESTS_SECONDS = 2


def make_application(
    services: Services, is_ready: Callable[[], bool] = lambda: True
) -> web.Application:
    """Put every route at its address."""
    application = web.Application(
        client_max_size=MAX_FILE_BYTES + _ROOM_FOR_FIELDS, client_max_fields=_MAX_FIELDS
    )
    if is_loopback((address := URL(services.public_url or "")).host):
        application.middlewares.append(_only_by_loopback_names(address))
    application.router.add_get(_HEALTH, partial(_health, services, is_ready))
    application.router.add_get("/static/colours.css", _colours)
    application.router.add_static("/static", _STATIC)
    for route in (*(each for each in ROUTES if each is not not_found), not_found):
        application.router.add_route(route.method, route.path, partial(_visit, services, route))
    application.on_response_prepare.append(_add_headers)
    return application


@asynccontextmanager
async def serve_console(
    services: Services, host: str | None, port: int, is_ready: Callable[[], bool] = lambda: True
) -> AsyncIterator[None]:
    """Listen until the block ends. With no host, listen on every interface."""
    application = make_application(services, is_ready)
    # An address can hold a student's name, so none is logged.
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=_LAST_REQUESTS_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError:
            raise RefusalError("console.port_taken", port=str(port)) from None
        yield
    finally:
        await runner.cleanup()


async def _visit(services: Services, route: Route, request: web.Request) -> web.Response:
    return await Visit(services, Browser(request, URL(services.public_url or "")), route).respond()


async def _health(
    services: Services, is_ready: Callable[[], bool], request: web.Request
) -> web.Response:
    """Tell a proxy whether to send people here, and ``saywell doctor`` whose console this is."""
    with log_errors():
        async with asyncio.timeout(_HEALTH_SECONDS):
            is_known = await knows_probe(services.database, request.query.get("probe", ""))
        said = {"ready": is_ready(), "knows_probe": is_known}
        return web.json_response(said, status=200 if said["ready"] else 503)
    return web.json_response({"ready": False}, status=503)


def _only_by_loopback_names(address: URL) -> Middleware:
    """Keep out a site that points its own name at this machine, to be taken for our origin."""

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            host = URL(f"//{request.host}").host
        except ValueError:
            host = None
        if is_loopback(host) or request.path == _HEALTH:
            return await handler(request)
        return web.Response(status=421, text=Translator()("address.other_host", address=address))

    return check


async def _colours(_request: web.Request) -> web.FileResponse:
    """Serve the reports' colours, so that the console has the same."""
    return web.FileResponse(_STATIC.parents[1] / "reports" / "templates" / "colours.css")


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    # So that a new release's script is fetched with its pages.
    response.headers.setdefault("Cache-Control", "no-cache")
