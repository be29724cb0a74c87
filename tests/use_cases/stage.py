"""The application with no door: callers made by hand, and the least that they need of a chat."""

from collections import defaultdict
from dataclasses import replace
from itertools import count

from bot.chat.events import Actor, Message, Place, Workspace
from bot.chat.platform import Receipt
from bot.classroom.access import Caller
from bot.classroom.assignments.manage import NewTerms
from bot.classroom.classes.settings import Settings, save_settings
from bot.jobs.kinds import KINDS
from bot.practice.finish import finish
from bot.practice.messages import on_message
from bot.practice.start import begin_attempt
from tests.fakes.application import run_jobs, services_on
from tests.fakes.model import ScriptedModel

SCHOOL = Workspace("slack", "school")
TERMS = NewTerms(
    scenario="support-a-colleague",
    due="2027-01-15 17:00",
    attempts=2,
    counts="best",
    blanks="wait",
    free_practice=True,
    difficulty="normal",
)


class Directory:
    """All that a process with no chat connection knows of a platform."""

    def __init__(self, people):
        self.people = people

    async def member(self, channel, user):
        return next((each for each in self.people[channel] if each.id == user), None)

    async def members(self, channel):
        return self.people[channel]


class Chat(Directory):
    """A platform that opens rooms, and takes whatever is posted."""

    def __init__(self, people):
        super().__init__(people)
        self.is_connected = True
        self.positions = count(1)
        self.posted = defaultdict(list)

    async def open_room(self, student, origin, title, *, watched, earlier):
        return replace(origin, thread=str(next(self.positions)))

    def link_to(self, room, message_id=""):
        return f"https://chat.example/{room.channel}/{room.thread}/{message_id}"

    async def close_room(self, room):
        pass

    async def direct_place(self, workspace, user):
        return Place(workspace, user, direct=True)

    async def post(self, place, card, key, *, resumed):
        self.posted[place.channel].append("\n".join(each.text for each in card.blocks))
        position = next(self.positions)
        return Receipt((str(position),), position)

    async def edit(self, place, message_id, card):
        pass

    async def fetch_clip(self, place, message_id, clip_id):
        return clip_id.encode()

    def show_typing(self, room):
        pass


class Stage:
    """Two processes on one store: ``bot`` is connected to the chat, and ``console`` is not."""

    def __init__(self, database, home):
        self.model = ScriptedModel("anthropic:scripted")
        self.people = defaultdict(list)
        self.chat = Chat(self.people)
        services = services_on(database, home, {self.model.id: self.model})
        self.bot = replace(services, platforms={"slack": self.chat})
        self.console = replace(services, platforms={"slack": Directory(self.people)})

    def join(self, channel, name, services, **details):
        """Put a person in a channel, and return them as they call on one of the processes."""
        self.people[channel].append(actor := Actor(name.lower(), name, **details))
        return Caller(services, actor, channel.workspace)

    async def teacher_with_class(self, name, channel, feedback="private"):
        teacher = self.join(channel, name, self.console, is_admin=True)
        settings = Settings(name=channel.channel, language="en", time_zone="UTC", feedback=feedback)
        return teacher, (await save_settings(teacher, channel, settings)).classroom

    async def attempt(self, student, assignment, lines):
        """Go from the start of an attempt to its grade, and return the session."""
        session = await begin_attempt(student, assignment.id)
        await run_jobs(self.bot)
        for line in lines:
            position = next(self.chat.positions)
            message = Message(session.room, str(position), student.actor.id, line, position)
            await on_message(self.bot, message)
            await run_jobs(self.bot)
        await finish(student, session.id, sure=True)
        await run_jobs(self.bot)
        return session

    async def run_console_jobs(self):
        await run_jobs(self.console, kinds=KINDS.keys() - {"deliver"})
