"""The stage of a journey: the whole application on one platform."""

import inspect
import re

from sqlalchemy import select

from bot.commands import COMMANDS
from bot.commands.core.router import CommandRouter
from bot.store.assignments import AssignmentRow
from bot.store.sessions import SessionRow
from tests.fakes.application import run_jobs, services_on
from tests.fakes.model import ScriptedModel

SCENARIO = "support-a-colleague"
LINES = (
    "That sounds really painful, and no wonder you are upset.",
    "What happened in the meeting?",
    "So you did the work and someone else got the credit.",
    "How has it been affecting you since?",
    "It makes sense that you feel let down.",
    "What would help most right now?",
)


class School:
    def __init__(self, surface, database, home):
        self.surface = surface
        self.database = database
        self.home = home
        self.clock = database.clock
        self.model = ScriptedModel("anthropic:scripted")
        self.models = {self.model.id: self.model}
        self.runs_jobs = True
        """Unless this is cleared, every action is followed by all the jobs that it leads to."""

    async def start(self, **settings):
        self.services = services_on(self.database, self.home, self.models, **settings)
        self.router = CommandRouter(self.services, COMMANDS)
        self.services.platforms[self.surface.name] = await self.surface.connect(self.router)
        await self.router.catch_up(self.surface.name)

    async def restart(self, **settings):
        await self.surface.disconnect()
        await self.start(**settings)
        await self.settle()

    async def settle(self):
        if self.runs_jobs:
            await self.run_jobs()

    async def run_jobs(self, **which):
        await run_jobs(self.services, **which)

    async def person(self, name, **details):
        return Participant(self, await self.surface.person(name, **details))

    async def teacher_with_class(self, name="Tess", channel="general", **settings):
        """Add an admin who makes a channel a class."""
        workspace = settings.pop("workspace", "school")
        teacher = await self.person(name, channels=(channel,), admin=True, workspace=workspace)
        await teacher.command("class")
        await teacher.submit(**{"name": f"{channel} class", "time_zone": "UTC"} | settings)
        return teacher

    async def rows(self, table, **where):
        async with self.database.read() as tx:
            return list(await tx.scalars(select(table).filter_by(**where)))

    async def session_of(self, person):
        sessions = await self.rows(SessionRow, student_id=person.id)
        return max(sessions, key=lambda session: session.started_at)


class Participant:
    """A Person whose every action waits for its consequences."""

    def __init__(self, school, person):
        self._school = school
        self._person = person

    def __getattr__(self, name):
        attribute = getattr(self._person, name)
        if not inspect.iscoroutinefunction(attribute):
            return attribute

        async def act(*arguments, **options):
            plain = {key: getattr(each, "_person", each) for key, each in options.items()}
            result = await attribute(*arguments, **plain)
            await self._school.settle()
            return result

        return act

    @property
    def last(self):
        return self.seen()[-1]

    @property
    def text(self):
        """All that this person can read."""
        return "\n".join(each.text for each in self.seen())

    @property
    def files(self):
        return {name: data for each in self.seen() for name, data in each.files.items()}

    def reports(self):
        """The messages that end a report."""
        foot = re.compile(r"^(Session|Sesión) \w{10}\b", re.MULTILINE)
        return [each for each in self.seen() if foot.search(each.text)]

    async def converse(self, lines=LINES):
        for line in lines:
            await self.say(line)

    async def finish(self):
        await self.command("finish")
        if "Finish anyway" in self.last.buttons:
            await self.press("Finish anyway")

    async def practise(self, lines=LINES[:4], scenario=SCENARIO, **options):
        """Go from /practice to the report, and return the session's row."""
        await self.command("practice", scenario=scenario, **options)
        await self.converse(lines)
        await self.finish()
        return await self._school.session_of(self)

    async def assign(self, scenario=SCENARIO, **terms):
        """Set an assignment, due in four days, and return its row."""
        await self.command("assign", scenario=scenario)
        await self.submit(**{"due": "2027-01-15 17:00"} | terms)
        return max(await self._school.rows(AssignmentRow), key=lambda each: each.created_at)

    async def attempt(self, lines=LINES):
        """Go from an assignment's Start button to Finish, and return the session's row."""
        await self.press("Start")
        await self.converse(lines)
        await self.finish()
        return await self._school.session_of(self)
