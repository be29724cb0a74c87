"""Open edX's LTI platform in a separate process, for tests marked ``openedx``."""

import asyncio
import json
import os
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import aiohttp
import pytest

HERE = Path(__file__).parent
PYTHON = HERE.parents[2] / ".venv-openedx" / "bin" / "python"
START_SECONDS = 120


@dataclass(frozen=True)
class User:
    id: int
    sub: str
    name: str
    email: str


@dataclass(frozen=True)
class LineItem:
    id: int
    component: int
    label: str
    maximum: int
    tag: str
    resource_id: str
    resource_link_id: str | None


@dataclass(frozen=True)
class Score:
    line_item: int
    user: str
    given: float | None
    maximum: float | None
    activity_progress: str
    grading_progress: str
    comment: str | None
    timestamp: datetime


@dataclass(frozen=True)
class GradebookEntry:
    component: int
    user: str
    earned: float
    possible: float


@dataclass(frozen=True)
class OpenEdx:
    """One course with a teacher, sixty students and two LTI components, numbered 0 and 1."""

    issuer: str
    client_id: str
    deployment_id: str
    auth_url: str
    token_url: str
    jwks_url: str
    context_id: str
    resource_link_ids: list[str]
    teacher: User
    students: list[User]

    @classmethod
    @asynccontextmanager
    async def running(cls, folder, tool_origin, *, ags_mode="programmatic", share_names=True):
        """Run the platform on 127.0.0.1, with its database and ``openedx.log`` in the folder.

        Put the tool on ``localhost``, so that a browser sees two sites. In the "declarative" mode,
        which is Open edX's default, the platform makes each component's line item itself.
        """
        if not PYTHON.exists():
            pytest.fail("Open edX is not installed. Run: make test-openedx")
        folder.mkdir(parents=True, exist_ok=True)
        log = folder / "openedx.log"
        arguments = [folder, tool_origin, ags_mode, *(["--share-names"] if share_names else [])]
        async with _lms_process(arguments, log) as process:
            ready = await asyncio.wait_for(process.stdout.readline(), START_SECONDS)
            assert ready, f"Open edX did not start:\n{log.read_text()}"
            facts = json.loads(ready)
            teacher, *students = (User(**person) for person in facts.pop("people"))
            yield cls(**facts, teacher=teacher, students=students)

    def page_url(self, user, deep_link=False, frame=True, *, component=0):
        """Return a page that signs the browser in and launches the tool, in a frame named "tool".

        A browser context holds one sign-in, so give each person a context of their own.
        """
        flags = [name for name, on in (("deep_link", deep_link), ("frame", frame)) if on]
        return f"{self.issuer}/components/{component}/as/{user.id}?{'&'.join(flags)}"

    async def content_items(self):
        """Return what deep linking stored, as dictionaries with LTI's own keys."""
        return await self._records("content_items")

    async def line_items(self):
        return [LineItem(**row) for row in await self._records("line_items")]

    async def scores(self):
        """Return the latest score for each line item and user. Open edX keeps no earlier ones."""
        return [
            Score(**row | {"timestamp": datetime.fromisoformat(row["timestamp"])})
            for row in await self._records("scores")
        ]

    async def gradebook(self):
        """Return the grades that count in the course.

        A score gets here only if it is fully graded and its line item names the resource link.
        """
        return [GradebookEntry(**row) for row in await self._records("gradebook")]

    async def _records(self, kind):
        async with aiohttp.request("GET", f"{self.issuer}/records", raise_for_status=True) as reply:
            return (await reply.json())[kind]


@asynccontextmanager
async def _lms_process(arguments, log):
    with log.open("wb") as stderr:
        process = await asyncio.create_subprocess_exec(
            PYTHON,
            "-I",
            HERE / "lms.py",
            *arguments,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=stderr,
            # It fetches the tool's keys with urllib, which would send loopback to a proxy too.
            env=os.environ | {"no_proxy": "localhost,127.0.0.1"},
        )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()
