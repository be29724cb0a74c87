"""Nobody decides their own attempt, or decides over a colleague unseen."""

import asyncio

import pytest

from bot.classroom.assignments import manage
from bot.classroom.assignments.extensions import (
    EarlierGrant,
    Extension,
    grant_extension,
)
from bot.classroom.review.appeals import lodge_appeal
from bot.classroom.review.batches import adoptable_grades, batch_summary, regrade_attempts
from bot.classroom.review.blanks import assignment_blanks
from bot.classroom.review.conflicts import ConflictError
from bot.classroom.review.decisions import decide, set_attempt_counts
from bot.classroom.review.detail import criterion_detail, session_detail
from bot.classroom.review.queue import review_queue
from bot.classroom.review.regrades import request_regrade
from bot.classroom.review.release import release_held, release_report
from bot.classroom.review.reports import CriterionRef
from bot.errors import RefusalError
from bot.practice.regrade import make_grade_current
from tests.fakes.model import evidence, item
from tests.use_cases.exam import LINE, Exam


async def look_at(teacher, session, criterion=0):
    grade = (await session_detail(teacher, session.id)).case.session.current_grade_id
    ref = CriterionRef(session=session.id, grade=grade, criterion=criterion)
    return (await criterion_detail(teacher, ref)).ref


async def test_nobody_decides_their_own_attempt_by_any_route(database, home, faults):
    exam = await Exam(database, home).set_up("review")
    tess, tom, assignment = exam.tess, exam.tom, exam.assignment.id
    exam.model.queue("extract", evidence(item("validates", 2, LINE)))
    his, anas = await exam.sit(tom), await exam.sit(exam.ana)
    how = {"latest": True, "same_rubric": True}
    assert (await regrade_attempts(tom, assignment, agreed="", **how)).size == 1
    offer = (await regrade_attempts(tess, assignment, agreed="", **how)).offer
    await regrade_attempts(tess, assignment, agreed=offer, **how)
    await exam.run_console_jobs()
    ref, before = await look_at(tess, his), await session_detail(tess, his.id)

    for request in (
        decide(tom, ref, 5, "I deserve it."),
        set_attempt_counts(tom, his.id, ref.version, counts=True),
        set_attempt_counts(tom, his.id, ref.version, counts=False),
        release_report(tom, his.id, ref.version),
        request_regrade(tom, his.id, latest=False),
        make_grade_current(tom, before.other_grades[0][0], ref.version),
        grant_extension(tom, assignment, Extension(student="tom", extra_attempts=1)),
    ):
        with pytest.raises(RefusalError, match="own_attempt"):
            await request
    batch = await batch_summary(tom, assignment)
    assert [each[0] for each in await adoptable_grades(tom, assignment, batch.id)] == [anas.id]
    assert (await assignment_blanks(tess, assignment)).routine
    assert not (await assignment_blanks(tom, assignment)).routine
    assert [each.session.id for each in (await review_queue(tom)).cases] == [anas.id]
    assert await release_held(tom, None, exam.clock()) == 1
    assert await session_detail(tess, his.id) == before

    await release_report(tess, his.id, ref.version)
    await lodge_appeal(tom, ref, "Too low.", ())
    with pytest.raises(RefusalError, match="own_attempt"):
        await decide(tom, await look_at(tess, his), 5, "I agree.")


async def test_of_two_decisions_on_one_criterion_the_second_waits_to_be_shown_the_first(
    database, home, faults
):
    exam = await Exam(database, home).set_up()
    tess, tom, session = exam.tess, exam.tom, await exam.sit(exam.ana)
    ref, other = await look_at(tess, session), await look_at(tom, session, 1)

    both = (decide(tess, ref, 5, "Warm."), decide(tom, ref, 1, "Cold."))
    outcomes = await asyncio.gather(*both, return_exceptions=True)

    assert sorted(isinstance(each, ConflictError) for each in outcomes) == [False, True]
    [standing] = (await session_detail(tess, session.id)).report.decisions
    loser = tom if standing.teacher == "Tess" else tess
    await decide(loser, await look_at(loser, session), 2, "I have read the other reason.")
    await lodge_appeal(exam.ana, await look_at(tom, session, 2), "Look again.", ())
    await decide(tom, other, 4, "Nobody has touched this one.")
    with pytest.raises(ConflictError):
        await decide(tom, other.model_copy(update={"criterion": 2}), 4, "What appeal?")


async def test_no_ruling_release_or_choice_of_grade_is_made_over_an_unseen_one(
    database, home, faults
):
    exam = await Exam(database, home).set_up("review")
    tess, tom, session = exam.tess, exam.tom, await exam.sit(exam.ana)
    for _ in range(2):
        await request_regrade(tess, session.id, latest=False)
        await exam.run_console_jobs()
    seen = await session_detail(tom, session.id)
    second, third = (each[0] for each in seen.other_grades)

    await set_attempt_counts(tess, session.id, seen.version, counts=False)
    for request in (
        set_attempt_counts(tom, session.id, seen.version, counts=True),
        release_report(tom, session.id, seen.version),
    ):
        with pytest.raises(ConflictError):
            await request
    await make_grade_current(tess, second, seen.version)
    with pytest.raises(ConflictError):
        await make_grade_current(tom, third, seen.version)

    now = await session_detail(tom, session.id)
    assert now.is_discounted
    assert (now.case.session.current_grade_id, now.case.session.released_at) == (second, None)
    await make_grade_current(tom, third, now.version)


async def test_terms_and_exceptions_are_not_replaced_unseen(database, home, faults):
    exam = await Exam(database, home).set_up()
    teachers, assignment = (exam.tess, exam.tom), exam.assignment.id
    seen = manage.terms_fingerprint(exam.assignment)
    terms = {"due": "2027-01-20", "attempts": 1, "counts": "best", "min_coverage": 80}
    changes = (
        manage.change_terms(each, assignment, manage.ChangedTerms(**terms, min_turns=turns), seen)
        for turns, each in enumerate(teachers, start=2)
    )
    outcomes = await asyncio.gather(*changes, return_exceptions=True)
    assert sorted(isinstance(each, ConflictError) for each in outcomes) == [False, True]

    one_more = Extension(student="ana", extra_attempts=1)
    grants = await asyncio.gather(*(grant_extension(e, assignment, one_more) for e in teachers))
    [(teacher, asked)] = [
        pair for pair in zip(teachers, grants, strict=True) if isinstance(pair[1], EarlierGrant)
    ]
    assert asked.grant.attempts_left == 2
    assert (await grant_extension(teacher, assignment, asked.extension)).attempts_left == 3
