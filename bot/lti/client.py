"""An LMS's services: its rosters, its columns and the marks in them."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from http import HTTPStatus
from typing import Any, NamedTuple

from pydantic import Field
from yarl import URL

from bot.lti.addresses import Registration, check_address
from bot.lti.deep_links import Item
from bot.lti.errors import LmsBusyError, LmsError
from bot.lti.http import Http, Reply, open_http
from bot.lti.keys import Jwk, sign
from bot.lti.messages import Dated, LineItem, LmsMessage, Member, Members, Result
from bot.lti.names import CANVAS, SCOPES

MAX_PAGES = 500
_PAGE_SIZE = 50
_LONGEST_LABEL = 100
_A_MINUTE = 60

_MEMBERS = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
_LINE_ITEM = "application/vnd.ims.lis.v2.lineitem+json"
_LINE_ITEMS = "application/vnd.ims.lis.v2.lineitemcontainer+json"
_RESULTS = "application/vnd.ims.lis.v2.resultcontainer+json"
_SCORE = "application/vnd.ims.lis.v1.score+json"


class Score(NamedTuple):
    """A final mark. There is no other kind, since one that is empty or pending clears a grade."""

    sub: str
    mark: float
    """Out of 100. The LMS scales it to its column."""
    timestamp: datetime
    comment: str
    submitted_at: datetime | None
    is_new_attempt: bool


class _Token(LmsMessage):
    access_token: str = Field(pattern=r"^[!-~]+$")
    scope: str | None = None


class Client:
    """Asks for a token for each scope as it is needed, so a scope that is cut costs no other."""

    def __init__(self, http: Http, lms: Registration, key: Jwk) -> None:
        self.lms = lms
        self._http = http
        self._key = key
        self._tokens: dict[str, str] = {}

    async def members(self, url: str) -> list[Member]:
        """Return everyone who is active in a course."""
        pages = [e.read(Members) async for e in self._pages("roster", self._own(url), _MEMBERS)]
        return [each for page in pages for each in page.members if each.status == "Active"]

    async def find_columns(self, url: str, assignment_id: str) -> list[str]:
        """Return the addresses of the columns, among a course's, that bear an assignment's id."""
        asked = self._own(url).update_query(resource_id=assignment_id)
        pages = [e.read(list[LineItem]) async for e in self._pages("columns", asked, _LINE_ITEMS)]
        return [each.url for page in pages for each in page if each.resource_id == assignment_id]

    async def make_column(self, url: str, item: Item, activity_id: str) -> str:
        """Add a column for an activity in a course, and return its address."""
        more = {"resourceLinkId": activity_id, "endDateTime": item.due_at.isoformat()}
        body = item.line_item | more | {"label": item.title[:_LONGEST_LABEL]}
        return (await self._ask("columns", "POST", url, _LINE_ITEM, body)).read(LineItem).url

    async def is_gone(self, column: str) -> bool:
        """Tell whether the LMS says that it has no such column."""
        try:
            await self._ask("columns", "GET", column, _LINE_ITEM)
        except LmsBusyError:
            raise
        except LmsError as error:
            return error.status == HTTPStatus.NOT_FOUND
        return False

    async def move_due_date(self, column: str, due_at: datetime) -> bool:
        """Change a column's due date alone, and tell whether it took. Older Canvases ignore it."""
        held = (await self._ask("columns", "GET", column, _LINE_ITEM)).read(dict[str, Any])
        moved = held | {"endDateTime": due_at.isoformat()}
        taken = (await self._ask("columns", "PUT", column, _LINE_ITEM, moved)).read(Dated).due_at
        return taken is not None and abs(taken.timestamp() - due_at.timestamp()) < _A_MINUTE

    async def results(self, column: str) -> dict[str, Result]:
        """Return a column's grades by their people's ids. Not every LMS can give one alone."""
        url = self._below(column, "results")
        pages = [each.read(list[Result]) async for each in self._pages("results", url, _RESULTS)]
        return {each.sub: each for page in pages for each in page if each.mark is not None}

    async def post_score(self, column: str, score: Score) -> None:
        """Put a mark in a column."""
        body: dict[str, Any] = {
            "userId": score.sub,
            "scoreGiven": score.mark,
            "scoreMaximum": 100,
            "activityProgress": "Completed",
            "gradingProgress": "FullyGraded",
            "timestamp": _moment(score.timestamp),
        }
        if score.comment:
            body["comment"] = score.comment
        if score.submitted_at:
            body["submission"] = {"submittedAt": _moment(score.submitted_at)}
        if self.lms.product == "canvas":
            when = {"submitted_at": _moment(score.submitted_at)} if score.submitted_at else {}
            body[f"{CANVAS}submission"] = {"new_submission": score.is_new_attempt, **when}
        await self._ask("scores", "POST", str(self._below(column, "scores")), _SCORE, body)

    async def token(self, scope: str) -> str:
        """Return an access token for one of `SCOPES`."""
        if scope not in self._tokens:
            granted = await self._new_token(SCOPES[scope])
            # Moodle leaves out a scope that is not allowed, and says nothing.
            if granted is None or (
                granted.scope is not None and SCOPES[scope] not in granted.scope.split()
            ):
                raise LmsError(f"scope_{scope}")
            self._tokens[scope] = granted.access_token
        return self._tokens[scope]

    async def _new_token(self, scope: str) -> _Token | None:
        who = dict.fromkeys(("iss", "sub"), self.lms.client_id)
        claims = {**who, "aud": self.lms.token_audience, "jti": secrets.token_urlsafe()}
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": await asyncio.to_thread(sign, self._key, claims),
            "scope": scope,
        }
        try:
            return (await self._http.ask("POST", self.lms.token_url, data=form)).read(_Token)
        except LmsError as error:
            if isinstance(error, LmsBusyError) or error.status is None:
                raise
            if "scope" in error.detail.lower():
                return None
            raise LmsError("no_token", error.detail) from None

    async def _ask(self, scope: str, method: str, url: str, kind: str, body: Any = None) -> Reply:
        headers = {"Accept": kind} if body is None else {"Content-Type": kind}

        async def ask() -> Reply:
            bearer = {"Authorization": f"Bearer {await self.token(scope)}"}
            data = None if body is None else json.dumps(body)
            return await self._http.ask(method, url, headers=headers | bearer, data=data)

        try:
            return await ask()
        except LmsError as error:
            # Open edX answers 403 to a token that has expired.
            if error.status not in (401, 403):
                raise
        del self._tokens[scope]
        return await ask()

    async def _pages(self, scope: str, first: URL, kind: str) -> AsyncIterator[Reply]:
        # Given a limit, some versions of Moodle write a link to the next page that is not one.
        url = str(first if self.lms.product == "moodle" else first.update_query(limit=_PAGE_SIZE))
        for _ in range(MAX_PAGES):
            yield (page := await self._ask(scope, "GET", url, kind))
            if page.next_page is None:
                return
            url = page.next_page
        raise LmsError("too_large")

    def _own(self, address: str) -> URL:
        return URL(check_address(address, self.lms.origins))

    def _below(self, column: str, name: str) -> URL:
        # Moodle's address for a column has a query, which must stay at the end.
        url = self._own(column)
        return url.with_path(f"{url.raw_path.rstrip('/')}/{name}", encoded=True, keep_query=True)


@asynccontextmanager
async def open_client(lms: Registration, key: Jwk) -> AsyncIterator[Client]:
    """Speak to an LMS until the block ends."""
    async with open_http(lms.origins) as http:
        yield Client(http, lms, key)


def _moment(when: datetime) -> str:
    return when.isoformat(timespec="milliseconds")
