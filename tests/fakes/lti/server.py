"""The LMS as a test sees it: its addresses, its settings and its HTTP server."""

import asyncio
import itertools
import secrets
from collections import namedtuple
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web
from yarl import URL

from tests.fakes.lti import keys, launch, pages, registration, services
from tests.fakes.lti.courses import Course
from tests.fakes.lti.faults import Faults
from tests.fakes.lti.protocol import CANVAS, SCOPES, RefusalError, require

_CANVAS = "/api/lti/courses/{course}"
_MOODLE = "/mod/lti/services.php/{course}/lineitems"
PATHS = {
    "auth": ("/api/lti/authorize_redirect", "/mod/lti/auth.php"),
    "token": ("/login/oauth2/token", "/mod/lti/token.php"),
    "jwks": ("/api/lti/security/jwks", "/mod/lti/certs.php"),
    "configuration": (
        "/api/lti/security/openid-configuration",
        "/mod/lti/openid-configuration.php",
    ),
    "registration": ("/api/lti/registrations", "/mod/lti/openid-registration.php"),
    "deep_link": ("/deep_linking_response", "/mod/lti/contentitem_return.php"),
    "members": (
        _CANVAS + "/names_and_roles",
        "/mod/lti/services.php/CourseSection/{course}/bindings/1/memberships",
    ),
    "line_items": (_CANVAS + "/line_items", _MOODLE),
    "line_item": (_CANVAS + "/line_items/{column}", _MOODLE + "/{column}/lineitem"),
    "score": (_CANVAS + "/line_items/{column}/scores", _MOODLE + "/{column}/lineitem/scores"),
    "results": (_CANVAS + "/line_items/{column}/results", _MOODLE + "/{column}/lineitem/results"),
    "page": ("/pages/{name}",) * 2,
    "storage": ("/storage",) * 2,
    "closed": ("/closed",) * 2,
}
"""Each endpoint's path in Canvas, and in Moodle."""
ROUTES = [
    ("GET", "auth", launch.authorize),
    ("POST", "auth", launch.authorize),
    ("POST", "deep_link", launch.deep_link_return),
    ("GET", "configuration", registration.configuration),
    ("POST", "registration", registration.register),
    ("GET", "jwks", services.jwks),
    ("POST", "token", services.token),
    ("GET", "members", services.members),
    ("GET", "line_items", services.list_line_items),
    ("POST", "line_items", services.create_line_item),
    ("GET", "line_item", services.get_line_item),
    ("PUT", "line_item", services.put_line_item),
    ("POST", "score", services.score),
    ("GET", "results", services.results),
    ("GET", "page", pages.show),
    ("GET", "storage", pages.storage),
    ("POST", "closed", pages.closed),
]

Request = namedtuple("Request", "method path status")
_schools = itertools.count(1)


class FakeLms:
    """Use as ``async with FakeLms.running("canvas") as lms``, then install one tool."""

    def __init__(self, kind):
        assert kind in ("canvas", "moodle")
        self.kind, self.is_canvas = kind, kind == "canvas"
        self.guid, self.locale = secrets.token_hex(16), "en"
        self.deployment_id = f"1:{secrets.token_hex(20)}" if self.is_canvas else "1"
        self.tool = self.client_id = self.registration = None
        self.privacy = "public"
        self.allowed_scopes = set(SCOPES)
        self.storage_target = pages.STORAGE_FRAME if self.is_canvas else None
        """The frame that offers platform storage: a name, ``"_parent"`` or None."""
        self.finds_results_by_sub = True
        """Canvas documents this, but some versions match ``user_id`` to their own ids alone."""
        self.tamper = None
        """Called once, with the header and the claims of the next id token before it is signed."""
        self.sign_with_unknown_key = False
        """Sign the next id token with a key that the key set lacks."""
        self.on_score = None
        """Awaited after a score is applied and before it is answered."""
        self.requests = []
        self.refusals = []
        """The path and the reason of every error that was not injected."""
        self.registration_closed = asyncio.Event()
        self.courses, self.launches, self.pickers, self.pages = {}, {}, {}, {}
        self.access_tokens, self.registration_tokens = {}, set()
        self.faults = faults = Faults()
        self.fail_next, self.stall, self.oversize = faults.fail_next, faults.stall, faults.oversize
        self.redirect, self.next_page_at = faults.redirect, faults.next_page_at
        self.heal = faults.heal
        self._school, self._rotations = next(_schools), 0
        self._numbers, self._spent = itertools.count(2), set()

    @classmethod
    @asynccontextmanager
    async def running(cls, kind, host="127.0.0.1", *, issuer_is_origin=False):
        """Serve on loopback. ``issuer_is_origin`` makes a Canvas one that a school hosts itself."""
        lms = cls(kind)
        app = web.Application(middlewares=[lms._record])
        for method, name, handler in ROUTES:
            app.router.add_route(method, lms._path(name), partial(lms._handle, name, handler))
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1" if host == "localhost" else host, 0).start()
            lms.origin = f"http://{host}:{runner.addresses[0][1]}"
            lms.issuer = CANVAS if lms.is_canvas and not issuer_is_origin else lms.origin
            lms.auth_url, lms.token_url, lms.jwks_url = map(lms.url, ("auth", "token", "jwks"))
            yield lms
        finally:
            lms.heal()
            await runner.cleanup()

    def install(self, tool_origin):
        """Add the tool by hand, with the present scopes and privacy. Return its client id."""
        login, target, jwks = (f"{tool_origin}/lti/{name}" for name in ("login", "launch", "jwks"))
        tool = registration.Tool(login, target, [target], jwks, navigation=target, picker=target)
        return self.admit(tool, self.allowed_scopes, self.privacy)

    def install_from(self, config):
        """Add the tool from a Canvas key's JSON, or raise ValueError. Return its client id."""
        assert self.is_canvas
        return self.admit(*registration.read_canvas_key(config))

    def registration_url(self, tool_registration_url):
        token, configuration = secrets.token_urlsafe(), self.url("configuration")
        self.registration_tokens.add(token)
        if self.is_canvas:
            configuration += f"?registration_token={token}"
        query = {"openid_configuration": configuration, "registration_token": token}
        return str(URL(tool_registration_url).update_query(query))

    def course(self, title):
        course = Course(self, title)
        self.courses[course.number] = course
        return course

    def login(self, person, course, activity=None, deep_link=False):
        """Begin a launch, which the authorisation endpoint will complete once."""
        return launch.begin(self, person, course, activity, deep_link)

    def page_url(self, person, course, activity=None, deep_link=False, frame=True):
        """Return a page that begins a new launch at each visit, in the frame ``#tool``."""
        login = partial(self.login, person, course, activity, deep_link)
        return self._publish(lambda: pages.launching(self, login(), frame))

    def registration_page_url(self, tool_registration_url):
        """Return a page that frames the registration, and sets ``registration_closed``."""
        url = self.registration_url(tool_registration_url)
        return self._publish(lambda: pages.registering(url))

    def rotate_key(self):
        self._rotations += 1

    def expire_tokens(self):
        self.access_tokens.clear()

    @property
    def kid(self):
        return f"key-{self._rotations}"

    @property
    def key(self):
        # Few keys are made, yet two schools that start one after the other never share one.
        return keys.rsa_key((self._school % 2, self._rotations))

    def admit(self, tool, scopes, privacy):
        number = str(10**13 + self._school)
        tool.client_id = self.client_id = number if self.is_canvas else secrets.token_hex(8)
        self.tool, self.allowed_scopes, self.privacy = tool, set(scopes), privacy
        return self.client_id

    def url(self, name, /, **parts):
        typed = not self.is_canvas and name in ("line_items", "line_item")
        query = f"?type_id={self.deployment_id}" if typed else ""
        return self.origin + self._path(name).format(**parts) + query

    def new_number(self):
        """Count from the same start in every school, so that Moodle's ids clash as real ones do."""
        return str(next(self._numbers))

    def spend(self, name, claims):
        value = claims.get(name)
        require(value and (name, value) not in self._spent, 400, f"{name} is missing or used")
        self._spent.add((name, value))

    def _path(self, name):
        return PATHS[name][not self.is_canvas]

    def _publish(self, render):
        name = secrets.token_hex(8)
        self.pages[name] = render
        return self.url("page", name=name)

    async def _handle(self, kind, handler, request):
        async def answer():
            try:
                return await handler(self, request)
            except RefusalError as error:
                return self._refuse(kind, request, error)

        return await self.faults.apply(kind, answer)

    def _refuse(self, kind, request, error):
        self.refusals.append((request.path, str(error)))
        if kind == "token":
            code = str(error) if " " not in str(error) else "invalid_client"
            return web.json_response({"error": code}, status=error.status)
        if self.is_canvas:
            return web.json_response({"errors": {"message": str(error)}}, status=error.status)
        return web.Response(status=error.status)

    @web.middleware
    async def _record(self, request, handler):
        try:
            response = await handler(request)
        except web.HTTPException as error:
            self.refusals.append((request.path, error.reason))
            response = web.Response(status=error.status)
        self.requests.append(Request(request.method, request.path, response.status))
        return response
