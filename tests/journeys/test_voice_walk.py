"""A student who does anything in any order, while the jobs lag behind."""

import random
from itertools import count

import pytest

from bot.practice.time_limits import enforce_time_limits
from bot.store.clips import ClipRow
from bot.store.grades import GradeRow, record_of
from bot.store.messages import MessageRow, transcript_of
from bot.store.unchecked import UncheckedRow
from tests.fakes.speech import FATAL, SILENT, ScriptedSpeech
from tests.journeys.school import SCENARIO
from tests.journeys.test_voice import CRY

KINDS = ("hear", "hear", "deliver", "deliver", "reply", "check", "grade", "last_look", "speak")
BUTTONS = ("That was part of the role-play", "Erase that message", "Grade it now")


class Walk:
    def __init__(self, school, student, seed):
        self.school, self.student, self.random = school, student, random.Random(seed)
        self.numbers, self.clips = count(), []
        self.cries = school.model.distressing
        self.may_have_restored = False

    def words(self):
        """Return words that occur nowhere else. Some are real distress."""
        words = f"This is message {next(self.numbers)} of mine."
        if self.random.random() < 0.2:
            self.cries.add(words := f"{words} {CRY}")
        return words

    async def step(self):
        weights = {self.say: 2, self.speak: 5, self.correct: 3, self.press: 2, self.delete: 1}
        weights |= {self.end: 1, self.wait: 1, self.restart: 0.3, self.work: 16}
        (act,) = self.random.choices(list(weights), list(weights.values()))
        await act()

    async def say(self):
        await self.student.say(self.words())

    async def speak(self):
        data = self.random.choice([SILENT, FATAL, *[self.words().encode()] * 5])
        caption = self.words() if self.random.random() < 0.2 else ""
        self.clips.append(await self.student.speak(data, caption=caption))

    async def correct(self):
        if any("Correct the words" in each.buttons for each in self.student.seen()):
            await self.student.press("Correct the words")
            if self.student.form:
                await self.student.submit(words=self.words())

    async def press(self):
        label = self.random.choice(BUTTONS)
        if any(label in each.buttons for each in self.student.seen()):
            self.may_have_restored |= label == BUTTONS[0]
            await self.student.press(label)

    async def delete(self):
        if self.clips:
            await self.student.delete(self.clips.pop())

    async def end(self):
        if self.random.random() < 0.85:
            await self.student.finish()
            return
        await self.student.command("cancel")
        if "Yes, cancel it" in self.student.last.buttons:
            await self.student.press("Yes, cancel it")

    async def wait(self):
        self.school.clock.advance(seconds=self.random.choice([5, 25, 200]))
        await enforce_time_limits(self.school.services, [self.school.surface.name])

    async def restart(self):
        await self.school.restart(speech=ScriptedSpeech())

    async def work(self):
        await self.school.run_jobs(kinds=(self.random.choice(KINDS),), wait=False)


async def check_outcome(school, walk):
    session = await school.session_of(walk.student)
    async with school.database.read() as tx:
        transcript = await transcript_of(tx, session)
    assert not await school.rows(MessageRow, status="pending")
    assert not await school.rows(ClipRow)
    assert not await school.rows(UncheckedRow)
    assert session.state in ("open", "graded", "cancelled")
    assert session.last_look_until is None

    said = await school.rows(MessageRow, speaker="student", status="spoken")
    assert len({each.text for each in said}) == len(said)
    for each in said:
        first, *corrections = *(each.earlier_texts or ()), each.text
        assert not each.is_aloud or each.text in walk.student.text
        assert walk.may_have_restored or first not in walk.cries
        assert walk.cries.isdisjoint(corrections)
    held = await school.rows(MessageRow, speaker="student", status="held")
    assert all((e.earlier_texts or [e.text])[0] in {"", *walk.cries} for e in held)

    if session.state == "open" and said and not held:
        assert transcript.turns[-1].speaker == "persona"
    if session.state == "graded":
        (grade,) = await school.rows(GradeRow, purpose="first")
        assert grade.id == session.current_grade_id
        async with school.database.read() as tx:
            assert (await record_of(tx, grade.id)).transcript == transcript


@pytest.mark.only_on("terminal")
@pytest.mark.parametrize("seed", range(4))
async def test_nothing_is_stuck_or_graded_unseen(school, seed):
    await school.restart(speech=ScriptedSpeech())
    ana = await school.person("Ana")
    await ana.command("practice", scenario=SCENARIO)
    school.runs_jobs, walk = False, Walk(school, ana, seed)
    for _ in range(40):
        await walk.step()
    await school.run_jobs()
    await check_outcome(school, walk)
