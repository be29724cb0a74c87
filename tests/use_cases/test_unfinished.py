"""A teacher finds, reads and closes an attempt that never reached Finish."""

import pytest

from bot.classroom.assignments.overview import progress_of
from bot.classroom.gradebook.claims import claim_row
from bot.classroom.gradebook.roster import upload_roster
from bot.classroom.review.conflicts import ConflictError
from bot.classroom.review.queue import review_queue
from bot.classroom.review.search import sessions_taught
from bot.classroom.review.unfinished import unfinished_attempt
from bot.errors import RefusalError
from bot.practice.closing import close_attempt
from bot.practice.finish import cancel
from bot.practice.start import begin_practice, unfinished_session
from tests.fakes.application import run_jobs
from tests.use_cases.exam import CHANNEL, LINE, Exam
from tests.use_cases.stage import TERMS


async def close(teacher, seen, **how):
    return await close_attempt(teacher, seen.case.session.id, seen.version, seen.revision, **how)


async def test_an_abandoned_attempt_is_graded_as_on_time_or_closed(database, home, faults):
    exam = await Exam(database, home).set_up()
    await upload_roster(exam.tess, None, "roster.csv", b"Name,Student ID\nZoe Zamora,1001\n")
    await claim_row(exam.ana, None, "1001")
    tess, anas, bens = exam.tess, await exam.begin(exam.ana), await exam.begin(exam.ben)
    assert (await review_queue(tess)).size == 0
    assert [each.id for each in await sessions_taught(tess, "ana")] == [anas.id]
    exam.clock.advance(days=30)
    assert (await review_queue(tess)).counts == {"unfinished": 2}
    assert (await progress_of(tess, exam.assignment.id)).overdue == 2

    hers, his = await unfinished_attempt(tess, anas.id), await unfinished_attempt(tess, bens.id)
    assert hers.student == "Ana", "a claim that nobody has confirmed names nobody"
    assert hers.transcript.graded_turns[2].text == LINE
    await close(tess, hers, with_grade=True)
    await exam.say(exam.ben, bens, "I am back.")
    with pytest.raises(RefusalError, match="said_more"):
        await close(tess, his, with_grade=False)
    await close(tess, await unfinished_attempt(tess, bens.id), with_grade=False)
    await run_jobs(exam.bot)

    assert (await review_queue(tess)).counts == {"thin_attempt": 1}
    roll = (await progress_of(tess, exam.assignment.id)).roll
    assert (roll["waiting"], roll["none"], roll["under_way"]) == (("Ana",), ("Ben",), ())
    assert await unfinished_session(exam.ben) is None


async def test_a_cancelled_attempt_is_closed_once_and_not_by_its_student(database, home, faults):
    exam = await Exam(database, home).set_up()
    tess, tom, anas = exam.tess, exam.tom, await exam.begin(exam.ana)
    await cancel(exam.ana, anas.id, sure=True)
    assert (await review_queue(tess)).counts == {"cancelled": 1}
    seen = await unfinished_attempt(tom, anas.id)

    await close(tess, seen, with_grade=False)
    assert (await review_queue(tess)).size == 0
    with pytest.raises(ConflictError):
        await close(tom, seen, with_grade=True)
    await close(tom, await unfinished_attempt(tom, anas.id), with_grade=True)
    await run_jobs(exam.bot)
    assert (await review_queue(tess)).counts == {"thin_attempt": 1}

    own = await unfinished_attempt(tom, (await exam.begin(tom)).id)
    for with_grade in (True, False):
        with pytest.raises(RefusalError, match="own_attempt"):
            await close(tom, own, with_grade=with_grade)


async def test_a_practice_that_is_not_finished_stays_its_students(database, home, faults):
    exam = await Exam(database, home).set_up()
    session = await begin_practice(exam.ana, CHANNEL, None, TERMS.scenario, "normal")
    assert await unfinished_attempt(exam.tess, session.id) is None
    with pytest.raises(RefusalError, match="not_one"):
        await close_attempt(exam.tess, session.id, 0, 0, with_grade=False)
