"""What is asked of a browser and what it sends: headers, cookies and fields."""

import hashlib
import secrets
from base64 import b64encode
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from aiohttp import web
from aiohttp.http import HttpProcessingError
from yarl import URL

from bot.chat.cards import File
from bot.chat.events import storable
from bot.errors import RefusalError
from bot.i18n import LANGUAGES, Translator
from bot.web.core.answers import ANYWHERE
from bot.web.core.routes import Fields

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action {forms}; base-uri 'none'; frame-ancestors {hosts}"
)
HEADERS = {
    "Content-Security-Policy": _POLICY.format(forms="'self'", hosts="'none'"),
    "X-Robots-Tag": "noindex, nofollow, noarchive",
    "X-Content-Type-Options": "nosniff",
    # With no-referrer, our own forms would send no origin to check.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
SIGN_IN, NOTICE = "sign-in", "notice"

_CSRF = "csrf"
_LONGEST_NOTICE = 400
_LAUNCH_SECONDS = 600


def framed_headers(hosts: Sequence[str]) -> dict[str, str]:
    """Let these sites frame a page. Its forms may post to those that are named."""
    forms = " ".join(("'self'", *(each for each in hosts if each not in ANYWHERE)))
    return {"Content-Security-Policy": _POLICY.format(forms=forms, hosts=" ".join(hosts))}


def document_headers(html: str) -> dict[str, str]:
    """Allow a self-contained page its own style sheet, by hash, and nothing else."""
    style = html.partition("<style>")[2].partition("</style>")[0]
    digest = b64encode(hashlib.sha256(style.encode()).digest()).decode()
    return {
        "Content-Security-Policy": (
            f"default-src 'none'; style-src 'sha256-{digest}'; img-src data:; "
            "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
        ),
        "Referrer-Policy": "no-referrer",
    }


@dataclass
class Browser:
    """The sender of one request."""

    request: web.Request
    address: URL
    """The console's own, from the settings and never from the request."""
    cookies: dict[str, str] = field(default_factory=dict)
    """Those to set in the answer."""
    launch_cookies: dict[str, str] = field(default_factory=dict)

    def cookie(self, name: str) -> str:
        """Return one of our cookies, or nothing."""
        return unquote(self.request.cookies.get(self._full_name(name), ""))

    @property
    def translator(self) -> Translator:
        """Return the first of our languages that the browser asks for."""
        asked = self.request.headers.get("Accept-Language", "").lower().split(",")
        codes = (each.strip()[:2] for each in asked)
        return Translator(next((each for each in codes if each in LANGUAGES), "en"))

    @property
    def csrf(self) -> str:
        """Return the token for forms. It outlasts a sign-in, so that a form can too."""
        return self.cookie(_CSRF) or self.cookies.setdefault(_CSRF, secrets.token_urlsafe(32))

    @property
    def is_on_our_page(self) -> bool:
        """Tell whether a form came from the console, as far as its origin shows."""
        own = str(self.address.origin())
        return self.request.headers.get("Origin", own) == own

    @property
    def is_surely_on_our_page(self) -> bool:
        """Tell the same, but only if the browser has said so."""
        return "Origin" in self.request.headers and self.is_on_our_page

    @property
    def is_in_frame(self) -> bool | None:
        """Tell whether the answer will be shown in a frame, if the browser says."""
        shown_as = self.request.headers.get("Sec-Fetch-Dest")
        return shown_as != "document" if shown_as else None

    def check_form(self, fields: Fields) -> None:
        """Refuse a form that another site may have made."""
        sent, kept = str(next(iter(fields.get(_CSRF, ())), "")), self.cookie(_CSRF)
        is_same = secrets.compare_digest(sent.encode(), storable(kept).encode())
        if not (kept and is_same and self.is_on_our_page):
            raise RefusalError("rights.foreign_form", address=str(self.address))

    async def fields(self) -> Fields:
        """Return the form or else the query, with the path's fields over them."""
        found: dict[str, list[str | File]] = defaultdict(list)
        for name, value in (await self._sent()).items():
            if isinstance(value, web.FileField):
                with value.file as file:
                    found[name].append(File(storable(value.filename), file.read()))
            elif isinstance(value, str):
                found[name].append(storable(value).replace("\r\n", "\n"))
        return found | {name: [storable(each)] for name, each in self.request.match_info.items()}

    async def _sent(self) -> Mapping[str, object]:
        try:
            return (
                await self.request.post() if self.request.method == "POST" else self.request.query
            )
        except (ValueError, LookupError, HttpProcessingError, ConnectionError):
            raise RefusalError("console.broken_form") from None

    def leave_notice(self, words: str) -> None:
        """Have the next page say something."""
        self.cookies[NOTICE] = words[:_LONGEST_NOTICE]

    def take_notice(self) -> str:
        """Return what the last form left to be said, once."""
        if notice := self.cookie(NOTICE):
            self.cookies[NOTICE] = ""
        return notice

    def set_cookies(self, response: web.StreamResponse) -> None:
        """Put the waiting cookies in an answer."""
        for name, value in self.cookies.items():
            response.set_cookie(
                self._full_name(name),
                quote(value),
                max_age=None if value else 0,
                secure=self.address.scheme == "https",
                httponly=True,
                samesite="Lax",
            )
        # By hand, since Python before 3.14 does not know "Partitioned". A script may read it.
        for name, value in self.launch_cookies.items():
            pair, seconds = f"{self._full_name(name)}={value}", _LAUNCH_SECONDS if value else 0
            terms = f"Max-Age={seconds}; Path=/; Secure; SameSite=None; Partitioned"
            response.headers.add("Set-Cookie", f"{pair}; {terms}")

    def _full_name(self, name: str) -> str:
        # The prefix keeps a sibling domain from setting it. Cookies ignore ports, hence the number.
        prefix = "__Host-" if self.address.scheme == "https" else ""
        return f"{prefix}saywell-{self.address.port}-{name}"
