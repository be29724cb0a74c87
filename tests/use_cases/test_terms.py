"""What holds an attempt back: today's terms, and a coached line that is no commonplace."""

from itertools import permutations

import pytest

from bot.classroom.assignments import manage
from bot.classroom.assignments.extensions import (
    Extension,
    grant_extension,
)
from bot.classroom.assignments.overview import progress_of
from bot.classroom.review.decisions import set_attempt_counts
from bot.classroom.review.queue import review_queue
from bot.classroom.review.release import own_report
from bot.errors import RefusalError
from bot.practice.coach import ask_for_suggestion
from bot.practice.finish import finish
from bot.practice.start import begin_practice
from tests.fakes.application import run_jobs
from tests.fakes.model import evidence, item
from tests.use_cases.exam import CHANNEL, LINE, Exam
from tests.use_cases.stage import TERMS

LENIENT = {"due": TERMS.due, "attempts": 2, "counts": "best", "min_turns": 1, "min_coverage": 0}


async def change(exam, **terms):
    """Change the terms, and return why each session then waits."""
    assignment, _ = await manage.terms_of(exam.tess, exam.assignment.id)
    seen, changed = manage.terms_fingerprint(assignment), manage.ChangedTerms(**LENIENT | terms)
    await manage.change_terms(exam.tess, assignment.id, changed, seen)
    return await waiting(exam)


async def waiting(exam):
    return {each.session.id: each.reasons for each in (await review_queue(exam.tess)).cases}


async def test_changed_terms_apply_to_earlier_attempts_unless_a_teacher_has_ruled(
    database, home, faults
):
    exam = await Exam(database, home).set_up()
    await change(exam)
    first, second = await exam.sit(exam.ana), await exam.sit(exam.ana)
    exam.model.queue("extract", evidence(item("validates", 2, LINE)))
    bens = await exam.sit(exam.ben)
    as_graded = {bens.id: ["unsettled"]}
    assert await waiting(exam) == as_graded

    assert await change(exam, min_turns=2) == {
        first.id: ["thin_attempt"],
        second.id: ["thin_attempt"],
        bens.id: ["unsettled", "thin_attempt"],
    }
    assert (await progress_of(exam.tess, exam.assignment.id)).roll["waiting"] == ("Ana",)
    assert "a teacher will decide" in (await own_report(exam.ana, first.id))[1].remarks[0]
    assert await change(exam, min_coverage=80) == {bens.id: ["unsettled", "thin_attempt"]}
    assert await change(exam, attempts=1) == as_graded | {second.id: ["extra_attempt"]}
    one_more = Extension(student="ana", extra_attempts=1)
    await grant_extension(exam.tess, exam.assignment.id, one_more)
    assert await waiting(exam) == as_graded
    assert (await progress_of(exam.tess, exam.assignment.id)).roll["final"] == ("Ana",)

    await change(exam, min_turns=2)
    await set_attempt_counts(exam.tess, first.id, 0, counts=True)
    assert (await change(exam, min_turns=3)).keys() == {second.id, bens.id}


@pytest.mark.parametrize(
    ("assigned", "other"), [*permutations([TERMS.scenario, "apoyar-a-una-colega"])]
)
async def test_a_closed_scenario_is_closed_in_its_other_language(database, home, assigned, other):
    exam = await Exam(database, home).set_up(scenario=assigned, free_practice=False)
    with pytest.raises(RefusalError, match=r"assignment\.reserved"):
        await begin_practice(exam.ana, CHANNEL, None, other, "normal")


async def test_more_time_clears_a_late_attempt(database, home, faults):
    exam = await Exam(database, home).set_up()
    await change(exam)
    sessions = {each: await exam.begin(getattr(exam, each)) for each in ("ana", "ben")}
    exam.clock.advance(days=5)
    for name, session in sessions.items():
        await finish(getattr(exam, name), session.id, sure=True)
    await run_jobs(exam.bot)
    assert list((await waiting(exam)).values()) == [["late"], ["late"]]

    later = Extension(student="ana", due="2027-01-20")
    await grant_extension(exam.tess, exam.assignment.id, later)
    assert await waiting(exam) == {sessions["ben"].id: ["late"]}
    assert await change(exam, due="2027-01-18") == {}


async def test_only_a_long_coached_line_flags_another_student_and_nobody_is_accused(
    database, home, faults
):
    exam = await Exam(database, home).set_up()
    await change(exam, attempts=9)
    everyday = ("How are you feeling about it?", "I am so sorry to hear that. How are you feeling?")
    long = (
        "Seeing your own analysis on his slide, with your name gone, must have felt like a theft."
    )
    for line in (*everyday, long):
        exam.model.queue("extract", evidence(item("validates", 2, "no wonder", "against")))
        exam.model.queue("coach", line)
        await ask_for_suggestion(exam.ana, (await exam.sit(exam.ana)).id)
        await run_jobs(exam.bot)

    by_chance, pasted = await exam.sit(exam.ben, " ".join(everyday)), await exam.sit(exam.ben, long)

    reasons = await waiting(exam)
    assert by_chance.id not in reasons
    assert reasons[pasted.id] == ["coached_line"]
    remark = (await own_report(exam.ben, pasted.id))[1].remarks[0]
    assert remark == "A teacher will look at this attempt before it counts."
