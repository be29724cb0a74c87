"""One request: who sent it, its handler, and what to show when that is refused."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace
from urllib.parse import quote

from aiohttp import web
from yarl import URL

from bot.chat.cards import File
from bot.classroom.access import Caller
from bot.classroom.console.sign_in import SignedOutError, signed_in_caller
from bot.errors import RefusalError, log_fault
from bot.i18n import Translator
from bot.lti.errors import LaunchError
from bot.services import Services
from bot.web.core.answers import ANYWHERE, Answer, Away, Data, Document, Page, Redirect
from bot.web.core.browser import SIGN_IN, Browser, document_headers, framed_headers
from bot.web.core.pages import Frame, render
from bot.web.core.routes import FieldError, Fields, Framed, Guest, Route


@dataclass
class Visit:
    """Runs a route for a browser. Nothing that it meets reaches the browser as a traceback."""

    services: Services
    browser: Browser
    route: Route
    caller: Caller | Guest | Framed | None = None
    fields: Fields = field(default_factory=dict)

    @property
    def t(self) -> Translator:
        """Return the teacher's language, once they are known."""
        return self.caller.t if self.caller else self.browser.translator

    async def respond(self) -> web.Response:
        """Answer the request."""
        try:
            response = await self._answer()
        except web.HTTPRequestEntityTooLarge:
            response = await self._problem(self.t("console.too_large"), 413)
        except Exception as error:
            response = await self._problem(self.t("chat.fault", reference=log_fault(error)), 500)
        response.headers.setdefault("Cache-Control", "no-store")
        self.browser.set_cookies(response)
        return response

    async def _answer(self) -> web.Response:
        try:
            self.fields = await self.browser.fields()
            self._check_form()
            self.caller = await self._meet()
            return await self._response(await self.route.run(self.caller, self.fields))
        except RefusalError as refusal:
            return await self._refuse(refusal)

    def _check_form(self) -> None:
        if self.route.method != "POST" or self.route.is_from_lms:
            return
        if not self.route.is_framed:
            self.browser.check_form(self.fields)
        elif not self.browser.is_on_our_page:
            raise RefusalError("lms.visit_over")

    async def _meet(self) -> Caller | Guest | Framed:
        browser, token = self.browser, self.browser.cookie(SIGN_IN)
        if self.route.is_framed:
            framed = Framed(
                self.services,
                browser.translator,
                browser.is_in_frame,
                browser.is_surely_on_our_page,
                browser.cookie,
                browser.launch_cookies.__setitem__,
            )
            return framed.speaking(str(next(iter(self.fields.get("language", ())), "")))
        if self.route.is_public:
            return Guest(self.services, self.browser.translator, token, self.browser.cookie)
        return await signed_in_caller(self.services, token)

    async def _refuse(self, refusal: RefusalError) -> web.Response:
        if isinstance(refusal, LaunchError) and isinstance(self.caller, Framed):
            self.caller = self.caller.speaking(refusal.locale)
        words = refusal.explain(self.t)
        if isinstance(refusal, SignedOutError):
            return await self._problem(words, 401)
        if refusal.key.startswith("rights."):
            return await self._problem(words, 403)
        if self.caller and self.route.again:
            with suppress(RefusalError):
                again = await self.route.again.run(self.caller, self._where())
                if isinstance(again, Page):
                    bad_field = refusal.field if isinstance(refusal, FieldError) else ""
                    frame = replace(self._refused_frame(words), bad_field=bad_field)
                    return await self._page(again, self._at_its_page(frame), 422)
        if isinstance(refusal, LaunchError):
            return await self._problem(words, 400, refusal.reason)
        return await self._problem(words, 422 if self.route.method == "POST" else 404)

    def _where(self) -> Fields:
        """Return the fields of a form's address, which say what its page was showing."""
        if self.route.is_framed:
            return self.fields
        request = self.browser.request
        return {name: [value] for name, value in {**request.query, **request.match_info}.items()}

    async def _response(self, answer: Answer) -> web.Response:
        match answer:
            case Redirect(path, notice, cookies):
                self.browser.cookies.update(cookies)
                if notice:
                    self.browser.leave_notice(notice)
                # Only ever one of our own pages, whatever a form said.
                own = URL("/" + path.lstrip("/\\ \t\r\n"))
                headers = {"Location": str(own)}
                if cookies.get(SIGN_IN) == "":
                    # Whoever has the computer next must not go back to a page that was kept.
                    headers["Clear-Site-Data"] = '"cache"'
                return web.Response(status=303, headers=headers)
            case Away(url):
                return web.Response(status=303, headers={"Location": url})
            case Data(value):
                return web.json_response(value)
            case Document(html):
                headers = document_headers(html)
                return web.Response(text=html, content_type="text/html", headers=headers)
            case File(name, data):
                if self.services.is_sample:
                    name = f"{self.t('demo.label').lower()}-{name}"
                saved_as = {
                    "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, '')}"
                }
                return web.Response(body=data, headers=saved_as)
            case _:
                frame = replace(self._frame(), notice=self.browser.take_notice())
                frame = frame if answer.is_kept else self._at_its_page(frame)
                return await self._page(answer, frame, answer.status)

    async def _problem(self, words: str, status: int, reason: str = "") -> web.Response:
        """Say what is wrong, and keep a refused form so that it can be sent again."""
        page = Page("problem.html", status=status)
        if self.route.is_framed:
            page = Page("lms/refused.html", reason=reason).inside(ANYWHERE)
        return await self._page(page, self._refused_frame(words), status)

    def _frame(self) -> Frame:
        teacher = self.caller.actor.name if isinstance(self.caller, Caller) else ""
        # The answer to a form has no address to come back to.
        is_posted = self.route.method == "POST"
        path = "/" if is_posted else self.browser.request.path_qs
        # A frame cannot read the token that the console's tabs hold, and must not replace it.
        csrf = "" if self.route.is_framed else self.browser.csrf
        return Frame(path, csrf, teacher, self.services.is_sample, is_posted=is_posted)

    def _at_its_page(self, frame: Frame) -> Frame:
        """Give a form's answer the address of the form's page, since its own cannot be opened."""
        if self.route.again is None or self.route.is_framed:
            return frame
        request = self.browser.request
        parts = {name: quote(value, "") for name, value in request.match_info.items()}
        path = URL(self.route.again.path.format_map(parts), encoded=True).with_query(request.query)
        return replace(frame, path=str(path), is_moved=True)

    def _refused_frame(self, problem: str) -> Frame:
        # Another site's form is never offered again, since that would give it our token.
        if self.route.method != "POST" or not (self.browser.is_surely_on_our_page or self.caller):
            return replace(self._frame(), problem=problem)
        path = self.browser.request.path_qs
        return replace(
            self._frame(), path="/", problem=problem, typed=self.fields, refused_path=path
        )

    async def _page(self, page: Page, frame: Frame, status: int) -> web.Response:
        html = await asyncio.to_thread(render, page, self.t, frame)
        headers = {"Cache-Control": "private, no-cache"} if page.is_kept else {}
        headers |= framed_headers(page.hosts) if page.hosts else {}
        return web.Response(text=html, content_type="text/html", status=status, headers=headers)
