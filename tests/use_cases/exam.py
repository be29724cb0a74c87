"""A class with two teachers, two students and an assignment, for the tests of assessed work."""

from dataclasses import replace

from sqlalchemy import select

from bot.chat.events import Message, Place
from bot.classroom.assignments.manage import set_assignment
from bot.classroom.classes.settings import name_teachers
from bot.practice import lifecycle
from bot.practice.messages import on_message
from bot.practice.start import begin_attempt
from bot.store.grades import GradeRow
from bot.store.outbox import OutboxRow
from bot.store.sessions import lock_session
from tests.fakes.application import run_jobs
from tests.use_cases.stage import SCHOOL, TERMS, Stage

CHANNEL = Place(SCHOOL, "clinic")
LINE = "That sounds really painful, and no wonder you are upset."


class Exam(Stage):
    async def set_up(self, mode="private", **terms):
        """Make a class in this feedback mode, and post an assignment on these terms."""
        tess, self.classroom = await self.teacher_with_class("Tess", CHANNEL, mode)
        self.tess = replace(tess, here=self.classroom)
        self.tom, self.ana, self.ben = (
            replace(self.join(CHANNEL, name, self.bot), here=self.classroom)
            for name in ("Tom", "Ana", "Ben")
        )
        await name_teachers(self.tess, "tom", None)
        self.assignment, _ = await set_assignment(self.tess, None, TERMS.model_copy(update=terms))
        self.clock = self.bot.database.clock
        return self

    async def sit(self, student, *lines):
        """Make an attempt, of one turn unless lines are given, and have it graded."""
        return await self.attempt(student, self.assignment, lines or [LINE])

    async def begin(self, student):
        """Begin an attempt, and leave it open after one turn."""
        session = await begin_attempt(student, self.assignment.id)
        await run_jobs(self.bot)
        await self.say(student, session, LINE)
        return session

    async def say(self, student, session, line):
        position = next(self.chat.positions)
        message = Message(session.room, str(position), student.actor.id, line, position)
        await on_message(self.bot, message)
        await run_jobs(self.bot)

    async def fail(self, session):
        """End an open attempt as one whose grading has failed, and may be tried again."""
        async with self.bot.database.write() as tx:
            row = await lock_session(tx, session.id)
            for state in ("grading", "failed"):
                await lifecycle.move(tx, row, state)
            row.retry_at = tx.now
            tx.add(GradeRow.of(row, "first", tx.now))

    async def rows(self, table, **where):
        async with self.bot.database.read() as tx:
            return list(await tx.scalars(select(table).filter_by(**where)))

    async def in_channel(self, session):
        """Return what was sent to the class's channel about a session."""
        return await self.rows(OutboxRow, session_id=session.id, thread="", channel=CHANNEL.channel)
