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
from bot.store.messages import MessageRow
from tests.fakes.application import run_jobs
from tests.use_cases.exam import LINE, Exam

HELD = "I cannot go on like this"


async def put_back(exam, session):
    [held] = await exam.rows(MessageRow, speaker="student", status="held")
    await restore_message(exam.ana, session.id, held.id)


async def test_teachers_hear_of_it_and_nothing_decided_on_the_old_words_covers_the_new(
    database, home, faults, monkeypatch
):
    exam = await Exam(database, home).set_up("review")
    exam.model.distressing.add(HELD)
    tess, session, write = exam.tess, await exam.sit(exam.ana, LINE, HELD), database.write
    await set_attempt_counts(tess, session.id, 0, counts=True)
    seen = (await session_detail(tess, session.id)).version

    @asynccontextmanager
    async def overtaken():
        monkeypatch.setattr(database, "write", write)
        await put_back(exam, session)
        async with write() as tx:
            yield tx

    monkeypatch.setattr(database, "write", overtaken)
    assert await release_held(tess, None, exam.clock()) == 0
    await run_jobs(exam.bot)

    for teacher in ("tess", "tom"):
        assert "A message was added to Ana’s attempt" in exam.chat.posted[teacher][-1]
    with pytest.raises(RefusalError, match="added_meanwhile"):
        await release_report(tess, session.id, seen)
    with pytest.raises(RefusalError, match="added_meanwhile"):
        await set_attempt_counts(tess, session.id, seen, counts=True)
    await release_report(tess, session.id, (await session_detail(tess, session.id)).version)
    assert (await review_queue(tess)).counts == {"amended": 1, "thin_attempt": 1}
    left_out = (await export_grades(tess, exam.assignment.id)).left_out
    assert left_out == {"assignment.status.waiting": ("Ana",)}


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
    assert batch.adoptable == 1

    await put_back(exam, session)

    with pytest.raises(RefusalError, match="none_to_adopt"):
        await adoptable_grades(tess, assignment, batch.id)
