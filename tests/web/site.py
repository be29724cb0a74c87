"""The console on a loopback port, over the use-cases' stage, and people who visit it."""

import socket
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from aiohttp import ClientSession, CookieJar, web
from bs4 import BeautifulSoup

from bot.chat.events import Place
from bot.classroom.assignments.manage import set_assignment
from bot.classroom.console.sign_in import console_link
from bot.web.server import make_application
from tests.use_cases.stage import SCHOOL, TERMS, Stage

GENERAL = Place(SCHOOL, "general")


@dataclass
class Seen:
    status: int
    path: str
    headers: dict
    body: bytes

    @cached_property
    def soup(self):
        return BeautifulSoup(self.body, "html.parser")

    @property
    def text(self):
        return " ".join(self.soup.main.get_text(" ").split())


class Visitor:
    """A browser with no script. ``page`` is what it last saw."""

    def __init__(self, http, address):
        self.http, self.address, self.page = http, address, None

    async def get(self, path):
        return await self._see(self.http.get(self.address + path))

    async def post(self, path, data):
        origin = {"Origin": self.address}
        return await self._see(self.http.post(self.address + path, data=data, headers=origin))

    async def press(self, label, page=None, **typed):
        """Send the form that has this button, as it stands but for ``typed``."""
        buttons = (page or self.page).soup("button")
        button = next(each for each in buttons if each.get_text(" ", strip=True).startswith(label))
        form = button.find_parent("form")
        fields = [each for each in _fields(form, button) if each[0] not in typed]
        for name, value in typed.items():
            fields += [(name, str(each)) for each in (value if type(value) is list else [value])]
        return await self.post(button.get("formaction", form["action"]), fields)

    async def csrf(self):
        if not (kept := [e.value for e in self.http.cookie_jar if e.key.endswith("csrf")]):
            await self.get("/sign-in")
            return await self.csrf()
        return kept[0]

    async def sign_in(self, link):
        await self.get("/sign-in")
        return await self.press("Open the console", token=link.partition("#")[2])

    async def _see(self, request):
        async with request as answer:
            self.page = Seen(answer.status, answer.url.path_qs, answer.headers, await answer.read())
        return self.page


@asynccontextmanager
async def visiting(link):
    """Yield a browser that has opened a link to a console in another process."""
    async with ClientSession(cookie_jar=CookieJar(unsafe=True)) as http:
        visitor = Visitor(http, link.partition("/sign-in")[0])
        await visitor.sign_in(link)
        yield visitor


def _fields(form, button):
    for each in form.select("input[name], textarea[name], select[name]"):
        if each.name == "select":
            yield each["name"], (each.find("option", selected=True) or each.option)["value"]
        elif each.name == "textarea":
            yield each["name"], each.get_text().removeprefix("\n")
        elif each.get("type") not in ("checkbox", "radio") or each.has_attr("checked"):
            yield each["name"], each.get("value", "")
    if button.get("name"):
        yield button["name"], button.get("value", "")


class Site(Stage):
    """Tess teaches ``classroom``, in which ``assignment`` is set."""

    def __init__(self, database, home, address, speech=None):
        super().__init__(database, home)
        self.address, self._clients = address, []
        self.bot = replace(self.bot, public_url=address, speech=speech)
        self.console = replace(self.console, public_url=address, speech=speech)

    async def set_up(self):
        self.tess, self.classroom = await self.teacher_with_class("Tess", GENERAL, "review")
        self.assignment, _ = await set_assignment(self.tess, None, TERMS)

    def student(self, name):
        return replace(self.join(GENERAL, name, self.bot), here=self.classroom)

    async def visitor(self, teacher=None):
        """Return a stranger's browser, or one in which a teacher has signed in."""
        self._clients.append(ClientSession(cookie_jar=CookieJar(unsafe=True)))
        visitor = Visitor(self._clients[-1], self.address)
        if teacher:
            await visitor.sign_in(await console_link(teacher))
        return visitor


@asynccontextmanager
async def open_site(database, home, *, is_empty=False, speech=None):
    with socket.create_server(("127.0.0.1", 0)) as listening:
        site = Site(database, home, f"http://127.0.0.1:{listening.getsockname()[1]}", speech)
        if not is_empty:
            await site.set_up()
        runner = web.AppRunner(make_application(site.bot), shutdown_timeout=0.1)
        await runner.setup()
        await web.SockSite(runner, listening).start()
        try:
            yield site
        finally:
            for each in site._clients:
                await each.close()
            await runner.cleanup()
