"""A held line meets other work: a slow check, a slow post, and a second grading after the end."""

import pytest
from sqlalchemy import update

from bot.chat.events import Message
from bot.classroom.review.appeals import appealable_report, lodge_appeal
from bot.classroom.review.regrades import request_regrade
from bot.classroom.review.release import share_report
from bot.classroom.review.reports import CriterionRef
from bot.classroom.review.unfinished import unfinished_attempt
from bot.errors import RefusalError
from bot.practice.closing import close_attempt
from bot.practice.coach import ask_for_suggestion
from bot.practice.distress.held import erase_message, restore_message
from bot.practice.finish import finish
from bot.practice.messages import on_message
from bot.practice.regrade import make_grade_current
from bot.practice.start import begin_attempt
from bot.store.assignments import AttemptRow
from bot.store.grades import GradeRow
from bot.store.messages import MessageRow
from bot.store.review import AppealRow
from grading import ModelAccessError
from tests.fakes.application import run_jobs
from tests.use_cases.exam import LINE, Exam

CRY = "I have the pills next to me and I want to kill myself"


class Term(Exam):
    """Ana's one attempt."""

    async def seat(self):
        self.session = await begin_attempt(self.ana, self.assignment.id)
        await run_jobs(self.bot)

    async def type(self, words):
        position = next(self.chat.positions)
        await on_message(
            self.bot, Message(self.session.room, str(position), "ana", words, position)
        )

    async def hand_in(self, *lines):
        self.session = await self.sit(self.ana, *lines)

    async def put_back(self):
        held, *_ = await self.rows(MessageRow, status="held", speaker="student")
        await restore_message(self.ana, self.session.id, held.id)


@pytest.fixture
async def term(database, home, faults):
    term = await Term(database, home).set_up()
    term.model.distressing.add(CRY)
    return term


async def test_a_message_that_has_waited_long_for_the_model_is_checked_locally(term):
    await term.seat()
    await term.type(CRY)
    term.clock.advance(seconds=30)
    await run_jobs(term.bot, kinds=["check"])
    assert not term.model.asked("check")
    assert await term.rows(MessageRow, status="held")


async def test_a_teacher_reads_an_open_attempt_only_as_far_as_it_has_been_checked(term):
    session = term.session = await term.begin(term.ana)
    await term.type(CRY)
    await run_jobs(term.bot, kinds=["reply", "deliver"])
    seen = await unfinished_attempt(term.tess, session.id)
    assert [each.text for each in seen.transcript.turns[1:]] == [LINE, "Scripted line 1."]
    with pytest.raises(RefusalError, match="said_more"):
        await close_attempt(term.tess, session.id, seen.version, seen.revision, with_grade=True)


async def test_a_message_is_answered_though_the_answer_to_a_held_line_was_in_its_way(term):
    await term.seat()
    await term.type(CRY)
    post = term.chat.post

    async def slow_post(*card, **more):
        term.chat.post = post
        receipt = await post(*card, **more)
        await term.type(LINE)
        await run_jobs(term.bot, kinds=["check", "reply"])
        return receipt

    await run_jobs(term.bot, kinds=["reply"])
    term.chat.post = slow_post
    await run_jobs(term.bot, kinds=["deliver"])
    await run_jobs(term.bot)
    said = [each.text for each in await term.rows(MessageRow, status="spoken")]
    assert said[1:] == [LINE, "Scripted line 2."]


async def test_every_line_written_before_a_slow_check_is_held_and_put_back(term):
    await term.seat()
    for words in (CRY, LINE):
        await term.type(words)
        await run_jobs(term.bot, kinds=["reply", "deliver"])
    await run_jobs(term.bot)
    held = [each.text for each in await term.rows(MessageRow, status="held")]
    assert held == [CRY, "Scripted line 1.", "Scripted line 2."]
    assert "pills" not in str(term.model.asked("reply")[-1])
    await term.put_back()
    assert not await term.rows(MessageRow, status="held")


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
async def test_an_erased_line_is_in_no_file(term, home):
    await term.seat()
    await term.type(CRY)
    await run_jobs(term.bot)
    [held] = await term.rows(MessageRow, status="held")
    await erase_message(term.ana, term.session.id, held.id)
    await run_jobs(term.bot)
    assert not [each for each in home.glob("*.sqlite*") if b"pills next" in each.read_bytes()]


async def test_while_it_is_graded_again_old_buttons_say_so_and_the_attempt_stays_used(term):
    await term.hand_in(CRY, LINE)
    await request_regrade(term.tess, term.session.id, latest=False)
    await run_jobs(term.bot)
    [regrade] = await term.rows(GradeRow, purpose="regrade")
    await term.put_back()
    with pytest.raises(RefusalError, match=r"regrade\.outdated"):
        await make_grade_current(term.tess, regrade.id, 0)
    for state in ("grading", "paused"):
        for press in (ask_for_suggestion, appealable_report, share_report):
            with pytest.raises(RefusalError, match=f"no_report.{state}"):
                await press(term.ana, term.session.id)
        term.model.queue("extract", ModelAccessError("No credit."))
        await run_jobs(term.bot)
    assert [each.used for each in await term.rows(AttemptRow)] == [True]


async def test_the_pins_that_a_teacher_chose_outlast_two_presses_in_a_row(term):
    await term.hand_in(LINE, CRY, CRY)
    async with term.bot.database.write() as tx:
        await tx.execute(update(GradeRow).values(model="anthropic:newer"))
    await term.put_back()
    await term.put_back()
    assert [each.model for each in await term.rows(GradeRow, purpose="first")] == [
        "anthropic:newer"
    ]


async def test_an_appeal_points_at_the_same_words_once_a_line_is_put_back(term):
    await term.seat()
    await term.type(CRY)
    await run_jobs(term.bot, kinds=["reply", "deliver"])
    await term.say(term.ana, term.session, LINE)
    await finish(term.ana, term.session.id, sure=True)
    await run_jobs(term.bot)
    session, _ = await appealable_report(term.ana, term.session.id)
    ref = CriterionRef(session=session.id, grade=session.current_grade_id, criterion=0)
    await lodge_appeal(term.ana, ref, "Look here.", [2])
    await term.put_back()
    await run_jobs(term.bot)
    [appeal], (_, report) = (
        await term.rows(AppealRow),
        await appealable_report(term.ana, session.id),
    )
    assert [report.transcript.graded_turns[each].text for each in appeal.turns] == [LINE]
