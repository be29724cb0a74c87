"""A start that the platform makes wait keeps its place, and loses nothing."""

import asyncio

import pytest
from sqlalchemy import select

from bot.chat.events import Place
from bot.chat.platform import MissingRightError, PlatformBusyError
from bot.classroom.assignments.manage import set_assignment
from bot.classroom.privacy.erasure import erase_own_data
from bot.practice.finish import cancel
from bot.practice.rooms import place_in_line
from bot.practice.start import begin_attempt
from bot.store.assignments import AttemptRow
from bot.store.outbox import OutboxRow
from tests.fakes.application import run_jobs
from tests.use_cases.stage import SCHOOL, TERMS, Stage


class Line:
    """Ana and Ben have pressed Start while the platform gave no rooms, and now it does."""

    async def form(self, stage):
        self.stage, self.posts, self.opened, self.trouble = stage, [], [], None
        general = Place(SCHOOL, "general")
        tess, _ = await stage.teacher_with_class("Tess", general)
        assignment, _ = await set_assignment(tess, None, TERMS)
        await run_jobs(stage.bot)
        self.ana, self.ben = (stage.join(general, name, stage.bot) for name in ("Ana", "Ben"))
        self._open, self._post = stage.chat.open_room, stage.chat.post
        stage.chat.open_room = lambda *_, **__: asyncio.Event().wait()
        self.anas, self.bens = [await begin_attempt(e, assignment.id) for e in (self.ana, self.ben)]
        stage.chat.open_room, stage.chat.post = self.open_room, self.post
        return self

    async def open_room(self, student, *arguments, **how):
        if self.trouble:
            raise self.trouble
        self.opened.append(student.name)
        return await self._open(student, *arguments, **how)

    async def post(self, place, card, key, *, resumed):
        self.posts.append((place, card.blocks[0].text))
        return await self._post(place, card, key, resumed=resumed)

    def said_in(self, place):
        return [words for where, words in self.posts if where == place]


@pytest.fixture
async def line(database, home, faults, monkeypatch):
    monkeypatch.setattr("bot.practice.rooms.PATIENCE_SECONDS", 0)
    return await Line().form(Stage(database, home))


async def test_rooms_open_in_order_with_their_cards_even_after_the_due_date(line, database):
    await run_jobs(line.stage.bot, kinds=["deliver"])
    assert (line.posts, (await place_in_line(line.ben, line.bens.id)).place) == ([], 2)
    database.clock.advance(days=30)
    await run_jobs(line.stage.bot)
    bens = await place_in_line(line.ben, line.bens.id)
    assert (line.opened, bens.state) == (["Ana", "Ben"], "open")
    assert bens.started_at == line.bens.started_at
    assert line.said_in(bens.room)[0] == bens.title
    assert all(place.thread for place, _ in line.posts)


async def test_a_start_that_is_cancelled_or_erased_gets_no_room(line, database):
    await cancel(line.ana, None, sure=False)
    await erase_own_data(line.ben, is_sure=True)
    await run_jobs(line.stage.bot)
    [told] = line.said_in(Place(SCHOOL, "ana"))
    assert (line.opened, told.startswith("Cancelled")) == ([], True)
    async with database.read() as tx:
        assert not await tx.scalar(select(OutboxRow).filter_by(state="held"))


@pytest.mark.parametrize(
    ("trouble", "remedy"),
    [
        (MissingRightError("slack.not_in_channel"), "/invite @Saywell"),
        (PlatformBusyError("discord.too_many_threads"), "close some"),
    ],
)
async def test_a_room_that_never_comes_is_explained_and_costs_no_attempt(
    line, database, trouble, remedy
):
    line.trouble = trouble
    database.clock.advance(minutes=29)
    await run_jobs(line.stage.bot)
    for student in ("ana", "ben"):
        [told] = line.said_in(Place(SCHOOL, student))
        assert remedy in told
    assert (await place_in_line(line.ana, line.anas.id)).state == "cancelled"
    async with database.read() as tx:
        assert list(await tx.scalars(select(AttemptRow.used))) == [False, False]
