"""A student puts a held line back into an attempt that a teacher has already dealt with."""

from contextlib import asynccontextmanager

import pytest

from bot.classroom.gradebook.export import export_grades
from bot.classroom.review.batches import adoptable_grades, batch_summary, regrade_attempts
from bot.classroom.review.decisions import set_attempt_counts
from bot.classroom.review.detail import session_detail
from bot.classroom.review.queue import review_queue
from bot.classroom.review.release import release_held, release_report
from bot.errors import RefusalError
from bot.practice.distress.held import restore_message
from bot.store.sessions import MessageRow, SessionRow
from tests.fakes.application import run_jobs
from tests.use_cases.exam import LINE, Exam

HELD = "I cannot go on like this"


async def with_a_held_line(database, home, mode):
    exam = await Exam(database, home).set_up(mode)
    exam.model.distressing.add(HELD)
    return exam, await exam.sit(exam.ana, LINE, HELD)


async def put_back(exam, session):
    [held] = await exam.rows(MessageRow, speaker="student", status="held")
    await restore_message(exam.ana, session.id, held.id)


async def test_teachers_hear_of_it_and_their_acceptance_does_not_cover_the_new_words(
    database, home, faults
):
    exam, session = await with_a_held_line(database, home, "private")
    await set_attempt_counts(exam.tess, session.id, 0, counts=True)
    assert (await export_grades(exam.tess, exam.assignment.id)).left_out == {}

    await put_back(exam, session)
    await run_jobs(exam.bot)

    for teacher in (exam.tess, exam.tom):
        assert "A message was added to Ana’s attempt" in (await exam.told(teacher))[-1]
    assert (await review_queue(exam.tess)).counts == {"amended": 1, "thin_attempt": 1}
    left_out = (await export_grades(exam.tess, exam.assignment.id)).left_out
    assert left_out["assignment.status.waiting"] == ("Ana",)


async def test_a_button_on_the_earlier_grade_neither_releases_nor_accepts_the_new_one(
    database, home, faults
):
    exam, session = await with_a_held_line(database, home, "review")
    seen = (await session_detail(exam.tess, session.id)).version
    await put_back(exam, session)
    await run_jobs(exam.bot)

    with pytest.raises(RefusalError, match="added_meanwhile"):
        await release_report(exam.tess, session.id, seen)
    with pytest.raises(RefusalError, match="added_meanwhile"):
        await set_attempt_counts(exam.tess, session.id, seen, counts=True)
    seen = (await session_detail(exam.tess, session.id)).version
    assert (await release_report(exam.tess, session.id, seen)).released_at


async def test_a_regrade_that_lacks_the_line_cannot_be_made_to_stand(database, home, faults):
    exam = await Exam(database, home).set_up()
    exam.model.distressing.add(HELD)
    session, tess, assignment = await exam.begin(exam.ana), exam.tess, exam.assignment.id
    await exam.say(exam.ana, session, HELD)
    await exam.fail(session)
    how = {"latest": False, "same_rubric": True}
    offer = (await regrade_attempts(tess, assignment, agreed="", **how)).offer
    await regrade_attempts(tess, assignment, agreed=offer, **how)
    await run_jobs(exam.bot)
    batch = await batch_summary(tess, assignment)
    assert batch.can_adopt

    await put_back(exam, session)

    with pytest.raises(RefusalError, match="none_to_adopt"):
        await adoptable_grades(tess, assignment, batch.id)


async def test_release_all_passes_over_a_report_that_loses_its_grade_meanwhile(
    database, home, faults, monkeypatch
):
    exam, session = await with_a_held_line(database, home, "review")
    bens, write = await exam.sit(exam.ben), database.write

    @asynccontextmanager
    async def overtaken():
        monkeypatch.setattr(database, "write", write)
        await put_back(exam, session)
        async with write() as tx:
            yield tx

    monkeypatch.setattr(database, "write", overtaken)
    assert await release_held(exam.tess, None, exam.clock()) == 1
    assert [each.id for each in await exam.rows(SessionRow) if each.released_at] == [bens.id]
