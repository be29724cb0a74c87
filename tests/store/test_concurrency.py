"""Transactions that overlap, as they do on PostgreSQL."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from bot.chat.cards import notice
from bot.chat.events import Message
from bot.chat.platform import PlaceGoneError
from bot.practice.messages import store_messages
from bot.practice.reply import write_reply
from bot.practice.turns import awaiting_reply, reply_if_due
from bot.store.messages import messages_of
from bot.store.outbox import OutboxRow, send_to_room
from bot.store.sessions import lock_session
from tests.journeys.drivers.terminal import open_surface
from tests.journeys.school import SCENARIO, School


@pytest.fixture
async def begun(database, home, faults):
    async with open_surface() as surface:
        school = School(surface, database, home)
        await school.start()
        ana = await school.person("Ana")
        await ana.command("practice", scenario=SCENARIO)
        yield school, await school.session_of(ana)


async def test_messages_that_race_are_each_stored_once_and_answered_together(begun, database):
    school, session = begun
    async with database.read() as tx:
        [opening] = await messages_of(tx, session.id)
    messages = [
        Message(
            place=session.room,
            id=f"m{n}",
            author=session.student_id,
            text=f"Part {n}.",
            position=opening.position + 1,
        )
        for n in range(4)
    ]
    await asyncio.gather(*(store_messages(school.services, session, [m]) for m in messages * 2))
    async with database.read() as tx:
        stored = sorted(each.text for each in (await messages_of(tx, session.id))[1:])
    assert stored == [each.text for each in messages]
    await school.run_jobs(kinds=["reply"])
    assert len(school.model.requests) == 1


async def test_no_reply_is_bought_in_vain_for_a_message_that_comes_in_mid_read(begun, monkeypatch):
    school, session = begun

    async def say(number):
        message = Message(session.room, f"m{number}", session.student_id, "Hello.", 2**62 + number)
        await store_messages(school.services, session, [message])

    async def overtaken(tx, asked):
        monkeypatch.setattr("bot.practice.reply.awaiting_reply", awaiting_reply)
        await say(2)
        return await awaiting_reply(tx, asked)

    await say(1)
    monkeypatch.setattr("bot.practice.reply.awaiting_reply", overtaken)
    await write_reply(school.services, session.id)
    await write_reply(school.services, session.id)
    [request] = school.model.requests
    assert "Hello.\nHello." in request.messages[-1].text


async def test_writers_that_add_to_a_session_before_locking_it_do_not_deadlock(begun, database):
    _, session = begun

    async def write():
        async with database.write() as tx:
            await send_to_room(tx, session, notice("Hello"))
            await asyncio.sleep(0.02)
            (await lock_session(tx, session.id)).title += "!"

    await asyncio.gather(*(write() for _ in range(4)))
    async with database.write() as tx:
        assert (await lock_session(tx, session.id)).title == f"{session.title}!!!!"


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
async def test_waiting_for_another_process_to_finish_writing_holds_up_no_reader(begun, database):
    _, session = begun
    other = sqlite3.connect(database.engine.url.database)
    other.execute("BEGIN IMMEDIATE")

    async def write():
        async with database.write() as tx:
            await send_to_room(tx, session, notice("Hello"))

    writing = asyncio.create_task(write())
    await asyncio.sleep(0.02)
    async with database.read() as tx:
        assert len(await messages_of(tx, session.id)) == 1
    assert not writing.done()
    other.close()
    await writing


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
async def test_a_writer_that_is_cancelled_in_mid_read_gives_up_the_lock(
    begun, database, monkeypatch
):
    monkeypatch.setattr("bot.store.sqlite._LONGEST_RUN_SECONDS", -1)

    async def write():
        async with database.write() as tx:
            asyncio.current_task().cancel()
            await tx.execute(text("SELECT * FROM outbox"))

    [cancelled] = await asyncio.gather(write(), return_exceptions=True)
    assert isinstance(cancelled, asyncio.CancelledError)
    with closing(sqlite3.connect(database.engine.url.database, timeout=0)) as other:
        other.execute("BEGIN IMMEDIATE")


async def test_a_line_that_the_room_refused_can_be_written_anew(begun, database, monkeypatch):
    school, session = begun
    screen = school.services.platforms["terminal"]

    async def refuse(*_, **__):
        raise PlaceGoneError("delivery.kept_failing")

    message = Message(session.room, "m", session.student_id, "Hello.", 2**62)
    with monkeypatch.context() as patched:
        patched.setattr(screen, "post", refuse)
        await store_messages(school.services, session, [message])
        await school.run_jobs()
    async with database.write() as tx:
        assert await reply_if_due(tx, await lock_session(tx, session.id))
    await school.run_jobs(kinds=["reply"])
    assert len(await school.rows(OutboxRow, role="line", state="pending")) == 1
