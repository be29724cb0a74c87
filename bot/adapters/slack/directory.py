"""Who people are and where they can be found, remembered briefly to stay inside rate limits."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from bot.adapters.slack.api import WINDOW_SECONDS, Api, Json, RateLimitedError, RejectedError
from bot.chat.events import Actor
from bot.chat.platform import PlaceGoneError
from bot.errors import RefusalError

T = TypeVar("T")

FRESH_SECONDS = 60.0
WAIT_SECONDS = 1.5
"""The longest that a click waits for its person's profile: half the life of its trigger."""
_FEW_PEOPLE = 20


class Memo(Generic[T]):
    """Recent answers by key. Callers who ask at the same moment share one request."""

    def __init__(self, fetch: Callable[[str], Coroutine[Any, Any, T]], seconds: float) -> None:
        self._fetch = fetch
        self._seconds = seconds
        self._known: dict[str, tuple[float, T]] = {}
        self._asking: dict[str, asyncio.Task[T]] = {}

    async def get(self, key: str) -> T:
        """Return a fresh answer. The request goes on even if this caller stops waiting."""
        if self.is_fresh(key):
            return self._known[key][1]
        if key not in self._asking:
            self._asking[key] = asyncio.create_task(self._fetch(key))
            self._asking[key].add_done_callback(lambda task: self._settle(key, task))
        return await asyncio.shield(self._asking[key])

    def is_fresh(self, key: str) -> bool:
        """Tell whether ``get`` would answer without asking."""
        return key in self._known and time.monotonic() - self._known[key][0] < self._seconds

    def last(self, key: str) -> T | None:
        """Return the latest answer, however old."""
        return self._known[key][1] if key in self._known else None

    def put(self, key: str, value: T) -> None:
        """Remember an answer that came another way."""
        self._known[key] = (time.monotonic(), value)

    def forget(self, key: str) -> None:
        """Drop an answer that is out of date, and any that is on its way."""
        self._known.pop(key, None)
        self._asking.pop(key, None)

    def cancel(self) -> None:
        """Stop the requests that are on their way."""
        for task in self._asking.values():
            task.cancel()

    def _settle(self, key: str, task: asyncio.Task[T]) -> None:
        answered = not task.cancelled() and task.exception() is None
        if self._asking.get(key) is task:
            del self._asking[key]
            if answered:
                self.put(key, task.result())


@dataclass(frozen=True)
class _Profile:
    actor: Actor
    is_person: bool

    @classmethod
    def of(cls, user: Json, team: str) -> "_Profile":
        profile = user.get("profile", {})
        name = profile.get("display_name") or profile.get("real_name") or user["name"]
        has_rank = any(user.get(rank) for rank in ("is_admin", "is_owner", "is_primary_owner"))
        # Somebody from across a shared channel may be an admin, but not of this workspace.
        grid = user.get("enterprise_user", {})
        teams = (user.get("team_id"), grid.get("enterprise_id"), *grid.get("teams", ()))
        is_admin = has_rank and team in teams
        is_person = not (user.get("is_bot") or user.get("deleted") or user["id"] == "USLACKBOT")
        email = (profile.get("email") or "") if user.get("is_email_confirmed") else ""
        actor = Actor(user["id"], name, user.get("locale", "en"), is_admin, email=email)
        return cls(actor, is_person)


class Directory:
    """People, their direct conversations with the bot, and the members of channels."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._profiles = Memo(self._fetch_profile, FRESH_SECONDS)
        self._limited_until = 0.0
        self._names = Memo(self._fetch_name, 10 * FRESH_SECONDS)
        self.rosters = Memo(self._fetch_roster, FRESH_SECONDS)
        self.direct_channels = Memo(self._open_direct, float("inf"))
        self._opening = asyncio.Lock()

    async def actor(self, user: str, handle: str = "") -> Actor:
        """Describe a person, soon and without fail. Nobody is an admin on an old profile's word."""
        last = self._profiles.last(user)
        if self._profiles.is_fresh(user) or time.monotonic() >= self._limited_until:
            little_to_learn = last is not None and not last.actor.is_admin
            with suppress(RefusalError, TimeoutError):
                async with asyncio.timeout(WAIT_SECONDS / 6 if little_to_learn else WAIT_SECONDS):
                    return (await self._profiles.get(user)).actor
        return replace(last.actor, is_admin=False) if last else Actor(user, handle or user)

    async def member(self, channel: str, user: str) -> Actor | None:
        """Return the person if they are in the channel."""
        return await self.actor(user) if user in await self.rosters.get(channel) else None

    async def members(self, team: str, channel: str) -> list[Actor]:
        """Return the people in a channel, without bots or closed accounts."""
        roster = await self.rosters.get(channel)
        unknown = {user for user in roster if not self._profiles.is_fresh(user)}
        if len(unknown) > _FEW_PEOPLE:
            # An app that is installed for a whole organisation has no one team to list.
            with suppress(RejectedError):
                await self._list_profiles(team, unknown)
        # People from other organisations are in no listing.
        for user in unknown:
            with suppress(PlaceGoneError):
                await self._profiles.get(user)
        profiles = filter(None, map(self._profiles.last, sorted(roster)))
        return [profile.actor for profile in profiles if profile.is_person]

    async def direct_channel(self, user: str, seconds: float) -> str | None:
        """Return a person's DM with the bot, unless Slack's limit would make that take longer."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return await self.direct_channels.get(user)
        return None

    async def channel_name(self, channel: str) -> str:
        """Return the name of a private channel, which payloads hide, or else nothing."""
        with suppress(RefusalError, TimeoutError):
            async with asyncio.timeout(WAIT_SECONDS / 2):
                return await self._names.get(channel)
        return ""

    async def _fetch_profile(self, user: str) -> _Profile:
        try:
            found = await self._api.call(
                lambda web: web.users_info(user=user, include_locale=True), patience=0
            )
        except RateLimitedError as limit:
            self._limited_until = time.monotonic() + limit.seconds
            raise
        return _Profile.of(found["user"], self._api.workspace.id)

    async def _list_profiles(self, team: str, wanted: set[str]) -> None:
        """Learn many profiles with few requests, taking each out of ``wanted``."""
        listing = self._api.pages(
            "users.list", "members", team_id=team, include_locale=True, limit=999
        )
        async with aclosing(listing):
            async for page in listing:
                for user in page:
                    if user["id"] in wanted:
                        wanted.remove(user["id"])
                        self._profiles.put(user["id"], _Profile.of(user, team))
                if len(wanted) <= _FEW_PEOPLE:
                    return

    async def _fetch_roster(self, channel: str) -> frozenset[str]:
        listing = self._api.pages("conversations.members", "members", channel=channel, limit=999)
        return frozenset([user async for page in listing for user in page])

    async def _fetch_name(self, channel: str) -> str:
        found = await self._api.call(
            lambda web: web.conversations_info(channel=channel), patience=0
        )
        return str(found["channel"].get("name", ""))

    async def _open_direct(self, user: str) -> str:
        # In turn, so that past the limit the first to ask are the first to be served.
        async with self._opening:
            opened = await self._api.call(
                lambda web: web.conversations_open(users=user), patience=WINDOW_SECONDS
            )
        return str(opened["channel"]["id"])
