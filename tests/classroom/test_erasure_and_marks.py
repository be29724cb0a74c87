"""Neither an erasure nor retention removes a mark in silence, or gives anything back."""

import json
from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.chat.events import Actor, Message, Place
from bot.classroom.assignments.extensions import (
    Extension,
    grant_extension,
)
from bot.classroom.assignments.manage import set_assignment
from bot.classroom.assignments.overview import progress_of
from bot.classroom.classes.limits import Limits, set_limits, set_retention
from bot.classroom.gradebook.claims import claim_row, match_row
from bot.classroom.gradebook.export import export_grades
from bot.classroom.gradebook.roster import upload_roster
from bot.classroom.privacy import erasure
from bot.classroom.privacy.erasure import erase_own_data
from bot.classroom.privacy.export import export_own_data
from bot.classroom.privacy.retention import apply_retention, erase_unexported
from bot.classroom.review.decisions import decide
from bot.classroom.review.detail import session_detail
from bot.classroom.review.reports import CriterionRef
from bot.classroom.term.table import class_term
from bot.commands.assignments.overview import show_assignment
from bot.errors import RefusalError
from bot.practice.finish import cancel
from bot.practice.messages import on_message
from bot.practice.start import begin_attempt, begin_practice
from bot.store.assignments import AssignmentRow
from bot.store.marks import ExportedMarkRow, KeptMarkRow
from bot.store.messages import MessageRow
from bot.store.people import ErasedUseRow
from bot.store.sessions import SessionRow
from tests.fakes.application import run_jobs
from tests.journeys.school import LINES
from tests.use_cases.stage import SCHOOL, TERMS, Stage
from tests.use_cases.test_a_term import column

CHANNEL = Place(SCHOOL, "listening")


class Term(Stage):
    """Tess's class, with Ana in it and an assignment that one turn is enough for."""

    async def open(self, feedback="private", **terms):
        self.told = self.chat.posted["tess"]
        self.tess, self.classroom = await self.teacher_with_class("Tess", CHANNEL, feedback)
        self.ana = self.join(CHANNEL, "Ana", self.bot)
        terms = TERMS.model_copy(update={"attempts": 1, "due": "2027-02-15 17:00", **terms})
        self.assignment, _ = await set_assignment(self.tess, self.classroom.id, terms)
        async with self.bot.database.write() as tx:
            (await tx.get_one(AssignmentRow, self.assignment.id)).min_turns = 1
        return self

    async def ana_attempts(self):
        return await self.attempt(self.ana, self.assignment, LINES[:1])

    async def say(self, session, line):
        await run_jobs(self.bot)
        position = next(self.chat.positions)
        await on_message(self.bot, Message(session.room, str(position), "ana", line, position))
        await run_jobs(self.bot)

    async def raise_mark(self, session):
        grade = (await session_detail(self.tess, session.id)).case.session.current_grade_id
        await decide(
            self.tess, CriterionRef(session=session.id, grade=grade, criterion=1), 5, "Open."
        )

    async def erase(self):
        erased = await erase_own_data(self.ana, is_sure=True)
        await run_jobs(self.bot)
        return erased

    async def keep_for(self, days):
        await set_retention(self.tess, self.classroom.id, days, None)

    async def export(self):
        return await export_grades(self.tess, self.assignment.id)

    async def sessions_after(self, days=0):
        """Let time pass and do the housekeeping. Return how many sessions are left."""
        self.bot.database.clock.advance(days=days)
        await apply_retention(self.bot)
        await run_jobs(self.bot)
        return len(await self.rows(SessionRow))

    async def term_mark(self):
        [line] = (await class_term(self.tess, self.classroom.id)).lines
        return line.total.mark

    async def rows(self, table):
        async with self.bot.database.read() as tx:
            return list(await tx.scalars(select(table)))


@pytest.fixture
def term(database, home, faults):
    return Term(database, home)


async def test_a_held_mark_outlives_retention_until_a_teacher_agrees_to_lose_it(term):
    await term.open("review")
    await term.ana_attempts()
    await term.sessions_after(days=10)

    asked = await set_retention(term.tess, term.classroom.id, 7, None)
    assert asked.classroom.retention_days is None
    assert asked.to_confirm.unexported == (("Support a colleague", 1),)
    assert (await set_retention(term.tess, term.classroom.id, 7, "0")).classroom.retention_days == 7

    # The export has a row for her, but hands in no mark that is held.
    await term.export()
    assert await term.sessions_after() == await term.sessions_after(days=1) == 1
    assert len([each for each in term.told if "has not been exported" in each]) == 1

    for agreed, left in ((None, 1), ("2", 1), ("1", 0)):
        await erase_unexported(term.tess, term.assignment.id, agreed)
        assert len(await term.rows(SessionRow)) == left
    with pytest.raises(RefusalError, match="none_waiting"):
        await erase_unexported(term.tess, term.assignment.id, "1")


async def test_a_mark_that_changed_since_its_export_waits_for_another(term):
    await term.open()
    await term.keep_for(7)
    session = await term.ana_attempts()
    await term.export()
    await term.raise_mark(session)
    assert await term.sessions_after(days=8) == 1

    await term.export()

    assert await term.sessions_after() == 0
    assert await term.rows(ExportedMarkRow) == []


async def test_retention_takes_the_words_and_leaves_the_term_mark_for_a_year(term):
    await term.open()
    await term.keep_for(7)
    await term.raise_mark(await term.ana_attempts())
    await term.export()
    assert await term.sessions_after(days=8) == await term.sessions_after(days=364) == 0
    assert await term.term_mark() == 68
    assert (await progress_of(term.tess, term.assignment.id)).kept == ()
    [own] = json.loads((await export_own_data(term.ana))[1])["kept_marks"]
    assert own["mark"] == 68
    await term.sessions_after(days=2)
    assert await term.rows(KeptMarkRow) == []


@pytest.mark.parametrize("by_student", [True, False])
async def test_an_erased_attempt_that_was_cancelled_is_still_a_zero(term, by_student):
    await term.open()
    await term.keep_for(7)
    await term.say(await begin_attempt(term.ana, term.assignment.id), LINES[0])
    await cancel(term.ana, None, sure=True)
    if by_student:
        await term.erase()
    assert await term.sessions_after(days=60) == 0
    assert await term.term_mark() == 0


async def test_a_mark_that_the_files_for_the_lms_left_out_is_not_exported(term):
    await term.open()
    await term.keep_for(7)
    await upload_roster(term.tess, term.classroom.id, "r.csv", b"Name,Student ID\nBen Baker,1002\n")
    await term.ana_attempts()
    await term.export()
    assert await term.sessions_after(days=8) == 1


async def test_retention_never_lets_a_worse_attempt_take_the_place_of_the_best(term):
    await term.open(attempts=2, counts="best")
    await term.keep_for(7)
    await term.ana_attempts()
    await term.export()
    assert await term.sessions_after(days=8) == 1

    term.model.scores = {"validates": 1}
    await term.ana_attempts()
    assert await term.sessions_after(days=1) == 2
    assert await term.sessions_after(days=7) == 0
    assert not [each for each in term.told if "not been exported" in each]


async def test_an_unfinished_attempt_is_not_erased_unseen(term):
    await term.open()
    await term.keep_for(7)
    await term.say(await begin_attempt(term.ana, term.assignment.id), LINES[0])
    assert await term.sessions_after(days=60) == 1
    assert "I have not erased them" in term.told[-1]


async def test_an_erasure_keeps_the_mark_and_tells_the_teacher(term):
    await term.open()
    await term.keep_for(7)
    await term.ana_attempts()

    erased = await term.erase()

    assert (erased.sessions, erased.assignments) == (1, ("Support a colleague",))
    assert await term.rows(MessageRow) == []
    assert "Ana has erased their data" in term.told[-1]
    assert "60 / 100 is kept. Result: pass. It had not been exported" in term.told[-1]
    [own] = json.loads((await export_own_data(term.ana))[1])["kept_marks"]
    assert own["mark"] == 60

    await term.sessions_after(days=8)
    [kept] = (await progress_of(term.tess, term.assignment.id)).kept
    assert (kept.name, kept.mark, kept.is_exported) == ("Ana", 60, False)
    card = await show_assignment.handler(term.tess, term.assignment.id)
    assert "Ana: The mark of 60 / 100 is kept. Result: pass." in [each.text for each in card.blocks]

    export = await term.export()
    assert export.kept == (kept,)
    assert column(export.sheets[0], "Name in chat", "Mark") == {"Ana": "60.0"}
    await term.sessions_after()
    assert await term.term_mark() == 60
    await term.sessions_after(days=358)
    assert await term.rows(KeptMarkRow) == []


async def test_a_mark_that_changes_as_the_erasure_begins_is_kept_as_changed(term, monkeypatch):
    await term.open()
    session, read = await term.ana_attempts(), erasure.marks_to_keep

    async def raise_meanwhile(*arguments):
        monkeypatch.undo()
        marks = await read(*arguments)
        await term.raise_mark(session)
        return marks

    monkeypatch.setattr(erasure, "marks_to_keep", raise_meanwhile)
    await term.erase()
    assert "68 / 100 is kept" in term.told[-1]


async def test_the_teacher_is_told_of_a_roster_row_that_is_erased(term):
    await term.open()
    await upload_roster(term.tess, term.classroom.id, "r.csv", b"Name,Student ID\nA. Alonso,1001\n")
    await match_row(term.tess, term.classroom.id, "1001", "ana")
    assert (await term.erase()).classes_told == ("listening",)
    assert "A. Alonso has erased their data in listening.\nTheir row is gone" in term.told[-1]


async def test_the_teacher_is_told_that_an_erased_mark_had_been_exported(term):
    await term.open()
    await term.keep_for(7)
    await term.ana_attempts()
    await term.export()
    await term.erase()
    assert "It had already been exported" in term.told[-1]
    await term.sessions_after(days=366)
    assert await term.rows(KeptMarkRow) == await term.rows(ExportedMarkRow) == []


async def test_erasing_is_no_way_to_see_a_held_mark(term):
    await term.open("review")
    await term.ana_attempts()
    await term.erase()
    assert "60 / 100 is kept, but was not final yet" in term.told[-1]
    assert json.loads((await export_own_data(term.ana))[1])["kept_marks"] == []


async def test_erasing_in_mid_attempt_uses_it_up_but_a_look_at_the_briefing_does_not(term):
    await term.open()
    await begin_attempt(term.ana, term.assignment.id)
    assert (await term.erase()).classes_told == ()

    await term.say(await begin_attempt(term.ana, term.assignment.id), LINES[0])
    await term.erase()

    assert "There was no mark yet" in term.told[-1]
    with pytest.raises(RefusalError, match="no_attempts_left"):
        await begin_attempt(term.ana, term.assignment.id)
    await grant_extension(term.tess, term.assignment.id, Extension(student="ana", extra_attempts=1))
    await begin_attempt(term.ana, term.assignment.id)


@pytest.mark.parametrize(("sessions", "turns", "cap"), [(2, 99, "sessions"), (99, 2, "turns")])
async def test_erasing_gives_none_of_the_days_practice_back(term, sessions, turns, cap):
    await term.open()
    limits = Limits(daily_sessions=sessions, daily_turns=turns)
    await set_limits(term.tess, term.classroom.id, limits)

    def practise():
        return begin_practice(term.ana, CHANNEL, term.classroom.id, TERMS.scenario, "normal")

    for _ in range(2):
        await term.say(await practise(), LINES[0])
        await term.erase()

    with pytest.raises(RefusalError, match=f"limits.{cap}"):
        await practise()
    term.bot.database.clock.advance(hours=16)
    await practise()
    await term.sessions_after(days=1)
    assert await term.rows(ErasedUseRow) == []


async def test_a_row_held_by_name_alone_does_not_hide_whose_mark_is_kept(term):
    await term.open()
    await upload_roster(term.tess, term.classroom.id, "r.csv", b"Name,Student ID\nBen Baker,1002\n")
    await term.ana_attempts()
    await claim_row(replace(term.ana, actor=Actor("ana", "Ben Baker")), term.classroom.id, "1002")
    await term.erase()
    assert "Ben Baker (Ana) has erased their data" in term.told[-1]
