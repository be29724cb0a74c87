"""A deployment that is made to be broken."""

import asyncio
import json
import signal

from sqlalchemy import func, select

from bot.store.address import postgres_url, sqlite_url
from bot.store.database import Database
from bot.store.jobs import JobRow
from tests.fakes.anthropic_api import KEY
from tests.fakes.deployment import Deployment, Process
from tests.fakes.slack import APP_TOKEN, BOT_TOKEN
from tests.fakes.slack.world import words
from tests.faults.forks import fork
from tests.faults.tally import take_tally
from tests.journeys.school import LINES

PATIENCE_SECONDS = 120
_PRIVATE = (*LINES, "Scripted line", KEY, APP_TOKEN, BOT_TOKEN)


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.02)


def told(student, phrase):
    """Count the bot's messages to a student that hold a phrase."""
    return sum(phrase in words(message) for _, message in student.seen())


async def act(person, step, answer=None):
    """Do something, and wait for a form or for the words that answer it."""
    before = answer and told(person, answer)
    await step
    await until(lambda: told(person, answer) > before if answer else person.view)


async def converse(student, lines=LINES[:4]):
    for line in lines:
        await student.take_turn(line)


class Site(Deployment):
    """Its processes start quickly, and ``site.database`` looks into their store."""

    def __init__(self, home, **settings):
        super().__init__(home, **{"SAYWELL_NOISE_RERUNS": 0} | settings)
        url = self.settings.get("DATABASE_URL")
        self.database = Database(postgres_url(url) if url else sqlite_url(home / "saywell.sqlite"))
        self.prepare = None
        """Run by each new process before its command."""

    async def __aexit__(self, *details):
        await super().__aexit__(*details)
        await self.database.close()

    @property
    def students(self):
        return [student for group in self._students.values() for student in group]

    async def start(self, *arguments, **streams):
        if streams:
            return await super().start(*arguments, **streams)
        child = await fork(arguments, self.home, self.environment, self.prepare)
        self.processes.append(Process(child))
        return self.processes[-1]

    async def seat(self, name="Ana", lines=LINES[:4]):
        """Return a student in mid-conversation, for whom no work is left."""
        student = self.student(name)
        await student.begin()
        await converse(student, lines)
        await self.until_idle()
        return student

    async def count(self, table, *conditions, **where):
        query = select(func.count()).select_from(table).where(*conditions).filter_by(**where)
        async with self.database.read() as tx:
            return await tx.scalar(query)

    async def until_count(self, table, wanted, **where):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while await self.count(table, **where) != wanted:
                await asyncio.sleep(0.05)

    async def until_idle(self):
        """Wait for every job but the bulk ones, which begin late on purpose."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while await self.count(JobRow, JobRow.queue != "bulk"):
                await asyncio.sleep(0.05)

    async def until_killed(self, process):
        """Wait for a process to die of SIGKILL."""
        await until(lambda: process.child.returncode is not None)
        assert await process.end() == -signal.SIGKILL, "\n".join(process.log)

    def unfit_log_lines(self):
        """Return the lines that are not JSON, as a traceback is not, or that tell a secret."""
        lines = [line for process in self.processes for line in process.log]
        return [
            line for line in lines if not _is_json(line) or any(each in line for each in _PRIVATE)
        ]


def _is_json(line):
    try:
        return isinstance(json.loads(line), dict)
    except ValueError:
        return False


class Hold:
    """Keeps the model's next ``count`` answers of one kind back until it is released."""

    def __init__(self, site, kind, count=1):
        self._count, self._held, self._released = count, 0, asyncio.Event()
        site.api.model.queue(kind, *[self._hold] * count)

    async def reached(self):
        await until(lambda: self._held == self._count)

    def release(self):
        self._released.set()

    async def _hold(self, _request):
        self._held += 1
        await self._released.wait()


async def assert_unharmed(site, but=None):
    """Wait for the work to end, check that nothing was lost or doubled, and return the tally."""
    await site.until_idle()
    tally = await take_tally(site)
    assert tally.harm.keys() <= {but}, (tally, site.unfit_log_lines())
    return tally
