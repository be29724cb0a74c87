"""Real ``saywell`` processes between the loopback Slack and the loopback Anthropic."""

import asyncio
import json
import os
import signal
import sys
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path

from tests.fakes.anthropic_api import AnthropicApi
from tests.fakes.slack import APP_TOKEN, BOT_TOKEN, FakeSlack, SlackUser
from tests.fakes.slack.world import words

ROOT = Path(__file__).parents[2]
SCENARIO = "support-a-colleague"
_INHERITED = ("PATH", "TMPDIR", "SYSTEMROOT")


class Process:
    """One running command. ``log`` holds what it has written to standard error."""

    def __init__(self, child):
        self.child, self.pid, self.log = child, child.pid, []
        self._news = asyncio.Condition()
        self._reader = asyncio.create_task(self._read())

    def said(self, message):
        """Return the log's entries with this message."""
        entries = [json.loads(line) for line in self.log if line.startswith("{")]
        return [each for each in entries if each["message"].startswith(message)]

    async def until_said(self, message, seconds=60):
        async with asyncio.timeout(seconds), self._news:
            await self._news.wait_for(lambda: self.said(message) or self.child.stderr.at_eof())
        assert self.said(message), "\n".join(self.log)

    async def end(self, how=signal.SIGTERM):
        """Send a signal, and return the exit status."""
        if self.child.returncode is None:
            self.child.send_signal(how)
        await self._reader
        return await self.child.wait()

    async def kill(self):
        await self.end(signal.SIGKILL)

    async def _read(self):
        while not self.child.stderr.at_eof():
            line = await self.child.stderr.readline()
            self.log += line.decode().splitlines()
            async with self._news:
                self._news.notify_all()


class Student(SlackUser):
    """Knows when each of the bot's messages arrived."""

    def __init__(self, slack, name):
        super().__init__(slack, name)
        self.lines = []
        """When each of the persona's replies came."""
        self.reports = []
        """When each report's page came, which is its last part."""
        self.cards = 0
        self._news = asyncio.Event()

    def notice(self, message):
        if message.get("metadata", {}).get("event_type") == "saywell_part":
            self.cards += 1
        if words(message).startswith("Scripted line"):
            self.lines.append(time.monotonic())
        if any(file["name"].endswith(".html") for file in message.get("files", [])):
            self.reports.append(time.monotonic())
        self._news.set()

    async def until(self, condition, seconds=120):
        async with asyncio.timeout(seconds):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def begin(self):
        """Start a session, and wait for the briefing and the opening line."""
        before = self.cards
        await self.command(f"/practice {SCENARIO}")
        await self.until(lambda: self.cards >= before + 2)

    async def take_turn(self, text):
        """Say something, and return the seconds until the reply."""
        before, began = len(self.lines), time.monotonic()
        await self.say(text)
        await self.until(lambda: len(self.lines) > before)
        return self.lines[before] - began

    async def finish(self, seconds=120):
        """Press Finish, and return the seconds until the report."""
        before, began = len(self.reports), time.monotonic()
        await self.press("Finish")
        await self.until(lambda: len(self.reports) > before, seconds)
        return self.reports[before] - began


class Deployment:
    """Use as ``async with Deployment(home) as site``. Keywords are settings, such as DATABASE_URL.

    ``site.slack`` and ``site.api`` are the two peers. Whatever still runs at the end is killed.
    """

    def __init__(self, home, *, delay=0.0, checkout=None, **settings):
        self.home, self.settings = home, settings
        self.checkout = checkout
        """Another version of Saywell to run, with a ``.venv`` of its own."""
        self.slack, self.api = FakeSlack(), AnthropicApi(delay=delay)
        self.preamble = ""
        """Python that each process runs first."""
        self.processes = []
        self._students = defaultdict(list)
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        await self._stack.enter_async_context(self.slack)
        await self._stack.enter_async_context(self.api)
        self.slack.on_post = self._tell
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(each.kill() for each in self.processes))
        await self._stack.aclose()

    @property
    def environment(self):
        return {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            **self.api.environment,
            # So that a check for distress which falls back downloads no encoder.
            "HF_HOME": str(self.home / "hub"),
            "HF_HUB_OFFLINE": "1",
            "PYTHONPATH": str(self.checkout or ROOT),
            "SAYWELL_HOME": str(self.home),
            "SLACK_API_URL": self.slack.base_url,
            "SLACK_BOT_TOKEN": BOT_TOKEN,
            "SLACK_APP_TOKEN": APP_TOKEN,
            **{name: str(value) for name, value in self.settings.items()},
        }

    async def start(self, *arguments, **streams):
        """Start a command without waiting for it. It runs in the home, away from any .env."""
        python = self.checkout / ".venv/bin/python" if self.checkout else sys.executable
        child = await asyncio.create_subprocess_exec(
            *(python, "-c", f"{self.preamble}from bot.cli import main; main()", *arguments),
            cwd=self.home,
            env=self.environment,
            stderr=asyncio.subprocess.PIPE,
            **streams,
        )
        self.processes.append(Process(child))
        return self.processes[-1]

    async def run(self, *arguments, typed=""):
        """Run a command to its end. Return its status, its output and its errors."""
        pipe = asyncio.subprocess.PIPE
        process = await self.start(*arguments, stdin=pipe, stdout=pipe)
        process.child.stdin.write(typed.encode())
        process.child.stdin.close()
        async with asyncio.timeout(60):
            output = await process.child.stdout.read()
            await process.child.wait()
        return await process.end(), output.decode(), "\n".join(process.log)

    async def serve(self):
        process = await self.start("serve")
        await process.until_said("connected")
        return process

    async def worker(self):
        process = await self.start("worker")
        await process.until_said("started")
        return process

    def student(self, name):
        student = Student(self.slack, name)
        self._students[student.dm.id].append(student)
        return student

    def _tell(self, channel, message):
        for student in self._students[channel.id]:
            student.notice(message)
