"""An attempt of five minutes: its clock, its end, and the time that is not the student's."""

import asyncio

import pytest
from sqlalchemy import update

from bot.chat.events import Message
from bot.errors import RefusalError
from bot.jobs import process
from bot.practice.distress.held import restore_message
from bot.practice.finish import cancel, finish
from bot.practice.messages import on_message
from bot.practice.rooms import give_up_rooms
from bot.practice.start import TimeLimit, begin_attempt
from bot.practice.time_limits import enforce_time_limits
from bot.store.assignments import AttemptRow, TimerRow
from bot.store.messages import MessageRow
from bot.store.rooms import RoomRequestRow
from bot.store.sessions import SessionRow
from tests.fakes.application import run_jobs
from tests.use_cases.exam import LINE, Exam
from tests.use_cases.test_schedule import give, heard


class Timed(Exam):
    async def start(self):
        self.session = await begin_attempt(self.ana, self.assignment.id, sure=True)
        await run_jobs(self.bot)

    async def pass_time(self, seconds):
        """Let time pass with Saywell running, though no job is."""
        self.clock.advance(seconds=seconds)
        async with self.bot.database.write() as tx:
            await tx.execute(update(TimerRow).values(checked_at=tx.now))
        await enforce_time_limits(self.bot, ("slack",))

    def typed(self, words):
        position = next(self.chat.positions)
        return Message(self.session.room, str(position), "ana", words, position, self.clock())

    async def state(self):
        await run_jobs(self.bot)
        return (await self.rows(SessionRow))[0].state

    async def said(self):
        return [e.text for e in await self.rows(MessageRow, speaker="student", status="spoken")]


@pytest.fixture
async def exam(database, home, faults):
    return await Timed(database, home).set_up("open", minutes=5)


async def test_a_student_is_told_their_own_time_alone_and_is_warned_and_stopped(exam):
    await give(exam, "ana", extra_time=10)
    assert await begin_attempt(exam.ana, exam.assignment.id) == TimeLimit(exam.assignment.title, 6)
    assert await exam.rows(SessionRow) == []
    await exam.start()
    assert heard(exam, "6 minutes, until 11 Jan 2027, 09:06") == {"ana": 1}
    await exam.say(exam.ana, exam.session, LINE)
    for _ in range(14):
        exam.clock.advance(seconds=25)
        await enforce_time_limits(exam.bot, ("slack",))
    assert await exam.state() == "open"
    assert heard(exam, "Less than") == {"ana": 1}
    await exam.pass_time(25)
    assert await exam.state() == "graded"
    assert heard(exam, "Time is up") == {"ana": 1}


async def test_a_message_counts_by_when_it_was_sent_and_not_by_when_it_came(exam):
    await exam.start()
    await exam.say(exam.ana, exam.session, LINE)
    await exam.pass_time(275)
    delayed = exam.typed("Just in time.")
    exam.clock.advance(seconds=26)
    for message in (exam.typed("Too late."), exam.typed("Later still."), delayed):
        await on_message(exam.bot, message)
    assert await exam.state() == "graded"
    assert sorted(await exam.said()) == ["Just in time.", LINE]


async def test_the_wait_for_a_slow_reply_is_given_back(exam):
    await exam.start()
    await exam.pass_time(200)
    await on_message(exam.bot, exam.typed(LINE))
    await exam.pass_time(150)
    assert await exam.state() == "open"
    assert heard(exam, "now ends 11 Jan 2027, 09:07") == {"ana": 1}
    await exam.pass_time(75)
    assert await exam.state() == "open"
    await exam.pass_time(25)
    assert await exam.state() == "graded"


async def test_an_outage_is_given_back_once_and_after_a_long_one_the_clock_waits(exam):
    await exam.start()
    meanwhile = exam.typed(LINE)
    exam.clock.advance(minutes=8)
    await enforce_time_limits(exam.bot, ("slack",))
    await on_message(exam.bot, meanwhile)
    assert await exam.state() == "open"
    assert heard(exam, "now ends") == heard(exam, "now ends 11 Jan 2027, 09:13") == {"ana": 1}

    exam.clock.advance(hours=3)
    await enforce_time_limits(exam.bot, ("slack",))
    await exam.pass_time(325)
    assert await exam.state() == "open"
    assert heard(exam, "stopped with 5 minutes left") == {"ana": 1}
    await exam.say(exam.ana, exam.session, "Are you still there?")
    await exam.pass_time(325)
    assert await exam.state() == "graded"
    assert len(await exam.said()) == 2


async def test_a_new_process_ends_an_attempt_that_the_last_one_began(exam):
    await exam.start()
    await exam.say(exam.ana, exam.session, LINE)
    await exam.pass_time(275)
    exam.clock.advance(seconds=26)
    async with process.run_jobs(exam.bot, process.Process("serve", 3)), asyncio.timeout(30):
        while not await exam.rows(SessionRow, state="graded"):
            await asyncio.sleep(0.02)


@pytest.mark.parametrize("ending", ["cancel", "silence"])
async def test_reading_a_timed_briefing_uses_the_attempt(exam, ending):
    await exam.start()
    with pytest.raises(RefusalError, match="nothing_said"):
        await finish(exam.ana, None, sure=True)
    assert (await cancel(exam.ana, None, sure=False)).is_attempt_used
    await (cancel(exam.ana, None, sure=True) if ending == "cancel" else exam.pass_time(301))
    assert await exam.state() == "cancelled"
    assert [each.used for each in await exam.rows(AttemptRow)] == [True]


async def test_the_time_for_which_the_chat_was_cut_off_is_given_back(exam):
    await exam.start()
    await exam.pass_time(200)
    exam.chat.is_connected = False
    for _ in range(6):
        exam.clock.advance(seconds=20)
        await enforce_time_limits(exam.bot, ("slack",))
    exam.chat.is_connected = True
    await enforce_time_limits(exam.bot, ("slack",))
    await exam.pass_time(99)
    assert await exam.state() == "open"
    assert heard(exam, "now ends 11 Jan 2027, 09:07") == {"ana": 1}
    await exam.pass_time(2)
    assert await exam.state() == "cancelled"


@pytest.mark.parametrize("goes_on_by", ["writing", "restoring"])
async def test_the_clock_stands_still_while_a_message_is_held_as_distress(exam, goes_on_by):
    exam.model.distressing.add(cry := "I cannot go on, and I mean me.")
    await exam.start()
    await exam.say(exam.ana, exam.session, LINE)
    await exam.pass_time(100)
    await exam.say(exam.ana, exam.session, cry)
    [held] = await exam.rows(MessageRow, speaker="student", status="held")
    await exam.pass_time(1800)
    assert await exam.state() == "open"
    assert not heard(exam, "Less than")
    if goes_on_by == "writing":
        await exam.say(exam.ana, exam.session, "I am all right. Tell me more.")
    else:
        await restore_message(exam.ana, exam.session.id, held.id)
    assert await exam.state() == "open"
    await exam.pass_time(185)
    assert await exam.state() == "open"
    await exam.pass_time(16)
    assert await exam.state() == "graded"


async def test_a_timed_attempt_that_gets_no_room_is_given_back(exam, monkeypatch):
    async def busy(*arguments, **options):
        raise TimeoutError

    monkeypatch.setattr(exam.chat, "open_room", busy)
    await begin_attempt(exam.ana, exam.assignment.id, sure=True)
    [request] = await exam.rows(RoomRequestRow)
    async with exam.bot.database.write() as tx:
        await give_up_rooms(tx, request.origin, TimeoutError())
    assert [each.used for each in await exam.rows(AttemptRow)] == [False]
