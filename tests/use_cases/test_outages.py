"""The model refuses, is slow or is away: who is told what, and what mends itself."""

import logging
from contextlib import asynccontextmanager
from itertools import pairwise

import pytest
from sqlalchemy import select, update

from bot.chat.events import Message, Place
from bot.classroom.assignments.manage import set_assignment
from bot.classroom.assignments.overview import progress_of
from bot.cli import workload
from bot.cli.settings import Settings
from bot.practice import delays
from bot.practice.coach import ask_for_suggestion
from bot.practice.finish import finish
from bot.practice.messages import on_message
from bot.practice.outages import resume_grading
from bot.practice.start import begin_attempt
from bot.store.jobs import JobRow
from bot.store.sessions import SessionRow
from grading import ModelAccessError, ModelBusyError, ModelGoneError, RequestTooLongError
from tests.fakes.application import run_jobs
from tests.fakes.model import evidence, item
from tests.use_cases.stage import SCHOOL, TERMS, Stage

CHANNEL = Place(SCHOOL, "listening")
LINE = "That sounds really painful."
NO_CREDIT = ModelAccessError("No credit.")


class Term(Stage):
    """A class with an assignment, a model that can be taken down, and a record of every card."""

    async def begin(self):
        self.clock, self.cards, self.calls, self.error = self.bot.database.clock, [], 0, None
        post, complete = self.chat.post, self.model.complete

        async def record(place, card, key, **more):
            self.cards.append((place, self.clock.now, " ".join(b.text for b in card.blocks)))
            return await post(place, card, key, **more)

        async def answer(request):
            self.calls += 1
            if self.error:
                raise self.error
            return await complete(request)

        self.chat.post, self.model.complete = record, answer
        self.tess, classroom = await self.teacher_with_class("Tess", CHANNEL)
        self.assignment, _ = await set_assignment(self.tess, classroom.id, TERMS)
        return self

    async def seat(self, name):
        student = self.join(CHANNEL, name, self.bot)
        session = await begin_attempt(student, self.assignment.id)
        await run_jobs(self.bot)
        return student, session

    async def say(self, student, session):
        position = next(self.chat.positions)
        message = Message(session.room, str(position), student.actor.id, LINE, position)
        await on_message(self.bot, message)

    async def hand_in(self, name):
        student, session = await self.seat(name)
        await self.say(student, session)
        await run_jobs(self.bot)
        await finish(student, session.id, sure=True)
        await run_jobs(self.bot)
        return session

    async def minutes_pass(self, count):
        for _ in range(count):
            self.clock.advance(minutes=1)
            await resume_grading(self.bot, ["slack"])
            await run_jobs(self.bot)

    async def seconds_pass(self, count, kinds=None):
        for _ in range(count // delays.INTERVAL_SECONDS):
            self.clock.advance(seconds=delays.INTERVAL_SECONDS)
            await delays.tell_of_delays(self.bot, ["slack"])
            await run_jobs(self.bot, kinds=kinds, wait=False)

    def told(self, session):
        return [words for place, _, words in self.cards if place == session.room]

    def told_tess(self, words):
        return sum(place.channel == "tess" and words in said for place, _, said in self.cards)

    async def state_of(self, session):
        async with self.bot.database.read() as tx:
            return await tx.scalar(select(SessionRow.state).filter_by(id=session.id))

    async def ungraded(self):
        progress = await progress_of(self.tess, self.assignment.id)
        return progress.paused, progress.failed


@pytest.fixture
async def term(database, home, faults):
    return await Term(database, home).begin()


@pytest.fixture
def doctor(database, home, monkeypatch):
    @asynccontextmanager
    async def opened(settings):
        yield database

    async def failures():
        checks = await workload.check_work(Settings(saywell_home=home))
        return " ".join(f"{each.finding} {each.remedy}" for each in checks if not each.passed)

    monkeypatch.setattr(workload, "open_database", opened)
    return failures


async def test_a_spend_limit_is_told_once_and_grading_resumes_by_itself(term, doctor, caplog):
    term.error = NO_CREDIT
    ana, ben = await term.hand_in("Ana"), await term.hand_in("Ben")
    assert "you need do nothing" in term.told(ana)[-1]
    assert await term.ungraded() == (2, 0)
    assert "2 grades are waiting for anthropic:scripted" in await doctor()

    cards, calls = len(term.cards), term.calls
    await term.minutes_pass(3)
    assert (len(term.cards), term.calls) == (cards, calls + 3)
    assert term.told_tess("spending limit") == 1
    assert [each.cause for each in caplog.records if each.levelno >= logging.ERROR] == [
        "No credit."
    ]

    term.error = None
    await term.minutes_pass(2)
    assert [await term.state_of(each) for each in (ana, ben)] == ["graded", "graded"]
    assert (await term.ungraded(), await doctor()) == ((0, 0), "")
    calls = term.calls
    await term.minutes_pass(1)
    assert term.calls == calls

    # The next outage is news again, though it has so far stopped only a reply.
    term.error = NO_CREDIT
    student, session = await term.seat("Cy")
    await term.say(student, session)
    await run_jobs(term.bot)
    assert "spending limit" in term.told(session)[-1]
    assert term.told_tess("spending limit") == 2


async def test_a_long_overload_is_an_outage_too(term):
    term.error = ModelBusyError("Overloaded.", retry_after=3600)
    session = await term.hand_in("Ana")
    assert term.told_tess("overloaded") == 1
    term.error = None
    await term.minutes_pass(1)
    assert await term.state_of(session) == "graded"


async def test_a_grade_that_alone_keeps_failing_is_tried_ever_more_rarely_and_in_silence(term):
    term.model.queue("extract", *[ModelAccessError("Rejected.")] * 20)
    await term.hand_in("Ana")
    cards = len(term.cards)
    await term.minutes_pass(10)
    assert 4 <= len(term.model.asked("extract")) <= 5
    assert len(term.cards) == cards


async def test_a_student_who_was_promised_a_grade_hears_if_none_can_come(term):
    term.error = NO_CREDIT
    session = await term.hand_in("Ana")
    term.error = ModelGoneError("Retired.")
    await term.minutes_pass(2)
    assert sum("no longer available" in each for each in term.told(session)) == 1
    assert await term.ungraded() == (0, 1)


@pytest.mark.parametrize(("error", "state"), [(None, "graded"), (ModelGoneError("."), "failed")])
async def test_a_failure_of_unknown_cause_is_tried_once_more(term, error, state):
    term.error = NO_CREDIT
    session = await term.hand_in("Ana")
    async with term.bot.database.write() as tx:
        await tx.execute(update(SessionRow).values(failure=None))
    term.error, cards = error, len(term.cards)
    await term.minutes_pass(1)
    assert (await term.state_of(session), (await term.ungraded())[0]) == (state, 0)
    assert (len(term.cards) == cards) == (state == "failed")


async def test_a_prompt_that_is_too_long_is_not_blamed_on_the_account(term, doctor):
    term.error = RequestTooLongError("Too long.")
    session = await term.hand_in("Ana")
    assert sum("can read at once" in each for each in term.told(session)) == 2
    assert not any("spending" in words for *_, words in term.cards)
    assert term.told_tess("larger context") == 1
    assert f"Session {session.id} is too long" in await doctor()
    calls = term.calls
    await term.minutes_pass(1)
    assert (term.calls, await term.ungraded()) == (calls, (0, 1))


@pytest.mark.parametrize("retry_after", [None, 4, 20, 60, 1500, 1e300])
async def test_whatever_the_model_asks_a_student_hears_within_45_seconds(term, retry_after):
    student, session = await term.seat("Ana")
    term.error, began = ModelBusyError("Busy.", retry_after), term.clock.now
    await term.say(student, session)
    for _ in range(40):
        if "No reply could be written" not in term.told(session)[-1]:
            await term.seconds_pass(5)
    assert "No reply could be written" in term.told(session)[-1]
    times = [began, *(at for place, at, _ in term.cards if place == session.room and at > began)]
    assert max((b - a).total_seconds() for a, b in pairwise(times)) < 45


async def test_a_reply_that_is_put_off_comes_by_itself_and_holds_up_no_new_message(term):
    student, session = await term.seat("Ana")
    term.model.queue("reply", ModelBusyError("Busy.", 60), None, ModelBusyError("Busy.", 60))
    await term.say(student, session)
    await term.seconds_pass(5)
    assert "is busy" in term.told(session)[-1]
    async with term.bot.database.read() as tx:
        assert "reply" not in list(await tx.scalars(select(JobRow.kind)))
    await term.say(student, session)
    await term.seconds_pass(5)
    assert term.told(session)[-1].startswith("Scripted line")

    await term.say(student, session)
    await run_jobs(term.bot)
    assert sum(each.startswith("Scripted line") for each in term.told(session)) == 2
    assert len(term.model.asked("reply")) == 4


async def test_no_reply_is_promised_once_it_has_been_given_up(term):
    student, session = await term.seat("Ana")
    term.model.queue("reply", ModelBusyError("Busy.", 100), ModelBusyError("Busy.", 1500))
    for seconds in (5, 45):
        await term.say(student, session)
        await term.seconds_pass(seconds)
    assert "No reply could be written" in term.told(session)[-1]


async def test_work_that_waits_for_a_slot_or_a_slow_model_gets_a_word(term):
    student, session = await term.seat("Ana")
    await term.say(student, session)
    await term.seconds_pass(20, kinds=["deliver"])
    await term.say(student, session)
    await term.seconds_pass(20, kinds=["deliver"])
    assert "taking longer" in term.told(session)[-1]
    await term.seconds_pass(180, kinds=["deliver"])
    assert sum("taking longer" in each for each in term.told(session)) >= 5
    await run_jobs(term.bot)

    term.model.queue("extract", evidence(item("validates", 2, LINE, "against")))
    await finish(student, session.id, sure=True)
    await term.seconds_pass(80, kinds=["deliver"])
    assert sum("still going on" in each for each in term.told(session)) == 1
    await run_jobs(term.bot)

    await ask_for_suggestion(student, session.id)
    await term.seconds_pass(40, kinds=["deliver"])
    assert "suggestion is taking longer" in term.told(session)[-1]
