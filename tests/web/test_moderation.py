"""Second marking: the draw, the blind page, and what the figures say."""

import json
from dataclasses import replace

import pytest

from bot.classroom.assignments.overview import progress_of
from bot.classroom.classes.settings import dismiss_teacher, name_teachers
from bot.classroom.moderation.agreement import disputed, pairings
from bot.classroom.moderation.blind import blind_attempt, give_second_mark
from bot.classroom.moderation.levels import Marker, TwiceMarked
from bot.classroom.moderation.overview import moderation_of
from bot.classroom.moderation.sample import draw_sample, take_back_sample
from bot.classroom.privacy.erasure import erase_own_data
from bot.classroom.privacy.export import export_own_data
from bot.classroom.review.acceptances import accept_grades
from bot.classroom.review.decisions import decide
from bot.classroom.review.detail import session_detail
from bot.classroom.review.release import release_held, release_report
from bot.errors import RefusalError
from bot.store.assignments import MIN_TURNS
from bot.store.classes import TeacherRow
from bot.store.second_marks import SecondMarkRow
from grading.agreement import measure_agreement
from grading.rubric import Rubric
from tests.fakes.application import run_jobs
from tests.use_cases.exam import CHANNEL, LINE, Exam
from tests.use_cases.test_two_teachers import look_at
from tests.web.site import GENERAL

SCALE = {1: "Poor.", 3: "Fair.", 5: "Good."}
RUBRIC = Rubric(id="r", title="R", criteria=[{"id": "a", "title": "A", "levels": SCALE}])


async def colleague(site):
    tom = site.join(GENERAL, "Tom", site.bot)
    await name_teachers(replace(site.tess, here=site.classroom), "tom", None)
    return tom


async def mark_next(teacher, assignment, level, note="", **others):
    attempt = await blind_attempt(teacher, assignment.id, "")
    levels = {each.id: level for each in attempt.rubric.criteria} | others
    seen = attempt.rubric.pin
    await give_second_mark(teacher, assignment.id, attempt.sample_id, seen, levels, note)


async def test_a_sample_is_marked_blind_and_then_set_beside_the_other_marks(site):
    here = f"/assignments/{site.assignment.id}/moderation"
    tess = await site.visitor(site.tess)
    assert "No attempt has been graded yet" in (await tess.get(here)).text
    line = "I am Anastasia. <b>That sounds hard.</b>"
    session = await site.attempt(site.student("Anastasia"), site.assignment, [line])
    await decide(site.tess, await look_at(site.tess, session), 5, "Warm enough.")
    assert "add a colleague with /saywell class" in (await tess.get(here)).text
    tom = await site.visitor(await colleague(site))
    before = (await session_detail(site.tess, session.id)).report

    await tess.get(here)
    assert "from 1 to 100" in (await tess.press("Draw the sample", size=0)).text
    assert "Tom: 0 of 1 marked" in (await tess.press("Draw the sample", size=5)).text
    await run_jobs(site.bot)
    assert "Tess asks you to second-mark one attempt" in site.chat.posted["tom"][-1]
    assert "no more attempts" in (await tess.get(f"{here}/mark")).text
    for page in (await tom.get(here), await tom.get(f"{here}/mark")):
        hidden = ("Anastasia", session.id, "Warm enough", "checked", "<mark")
        assert [each for each in hidden if each.encode() in page.body] == []
    blind = tom.page
    assert "I am [name]. <b>That sounds hard.</b>" in blind.text

    levels = {f"level.{each.id}": 3 for each in before.rubric.criteria} | {"level.validates": 1}
    refused = await tom.press("Save", note="Only a stock phrase.", **{"level.validates": 1})
    assert "Choose an answer for" in refused.text
    assert "Only a stock phrase." in refused.text
    assert [each["value"] for each in refused.soup.select("[checked]")] == ["1"]
    assert (await tom.press("Save", **levels | {"level.validates": 7})).status == 422
    result = await tom.press("Save", **levels)

    assert "Tom: 1 of 1 marked" in result.text
    assert "Too few to tell" in result.text
    assert "Validates feelings 4 levels apart 3 / 5 5 / 5 1 / 5" in result.text
    assert result.soup.find("a", href=f"/attempts/{session.id}").text == "Anastasia"
    assert (await session_detail(site.tess, session.id)).report == before
    again = await tom.press("Save", blind, note="Second thoughts now.", **levels)
    assert "no longer waits" in again.text
    assert "Second thoughts now." in again.text


async def test_nobody_second_marks_what_is_theirs_or_what_they_marked(database, home, faults):
    exam = await Exam(database, home).set_up("review")
    tess, tom, assignment = exam.tess, exam.tom, exam.assignment
    _, anas, bens = [await exam.sit(each) for each in (tom, exam.ana, exam.ben)]
    await decide(tom, await look_at(tom, anas), 5, "Good.")
    with pytest.raises(RefusalError, match="not_a_teacher"):
        await draw_sample(tess, assignment.id, "ana", 3)
    assert await draw_sample(tess, assignment.id, "tom", 3) == 1
    with pytest.raises(RefusalError, match="none_to_draw"):
        await draw_sample(tess, assignment.id, "tom", 3)

    opened = await blind_attempt(tom, assignment.id, "")
    form = (assignment.id, opened.sample_id, opened.rubric.pin, {}, "")
    with pytest.raises(RefusalError, match="not_waiting"):
        await give_second_mark(tess, *form)
    await decide(tom, await look_at(tom, bens), 4, "Marked in the queue meanwhile.")
    with pytest.raises(RefusalError, match="not_waiting"):
        await give_second_mark(tom, *form)
    assert await draw_sample(tom, assignment.id, "tess", 3) == 3

    await mark_next(tess, assignment, 3)
    await take_back_sample(tom, assignment.id, "tess")
    [progress] = (await moderation_of(tom, assignment.id, 0)).progress
    assert (progress.name, progress.marked, progress.waiting) == ("Tess", 1, 0)


async def test_a_role_can_make_a_second_marker_and_a_second_mark_is_its_students_data(
    database, home, faults
):
    exam = await Exam(database, home).set_up("review")
    tess, assignment = exam.tess, exam.assignment
    await dismiss_teacher(tess, "tom")
    async with database.write() as tx:
        tx.add(TeacherRow(class_id=exam.classroom.id, kind="role", platform_id="ta", name="TAs"))
    rita = exam.join(CHANNEL, "Rita", exam.bot, roles=frozenset({"ta"}))
    session = await exam.sit(exam.ana)
    teachers = (await moderation_of(tess, assignment.id, 0)).teachers
    assert [each.name for each in teachers] == ["Rita", "Tess"]
    await draw_sample(tess, assignment.id, "rita", 1)
    assert not (await progress_of(tess, assignment.id)).has_decisions
    await mark_next(rita, assignment, None, "She said so little.", validates=2)
    assert (await progress_of(tess, assignment.id)).has_decisions

    assert b"so little" not in (await export_own_data(exam.ana))[1]
    await release_report(tess, session.id, (await look_at(tess, session)).version)
    [exported] = json.loads((await export_own_data(exam.ana))[1])["sessions"][0]["second_marks"]
    assert (exported["levels"], exported["note"]) == ({"validates": 2}, "She said so little.")
    await erase_own_data(exam.ana, is_sure=True)
    assert await exam.rows(SecondMarkRow) == []


async def test_only_what_a_teacher_judged_is_a_first_mark(database, home, faults):
    exam = await Exam(database, home).set_up("review")
    tess, assignment, class_id = exam.tess, exam.assignment, exam.classroom.id
    alone, unread = await exam.sit(exam.ana), await exam.sit(exam.ben)
    ticked = await exam.sit(exam.ana, *[LINE] * MIN_TURNS)
    await release_report(tess, alone.id, (await look_at(tess, alone)).version)
    await decide(tess, await look_at(tess, ticked), 5, "Good.")
    await accept_grades(tess, class_id, {ticked.id: (await look_at(tess, ticked)).version})
    exam.clock.advance(minutes=3)
    await run_jobs(exam.bot)
    assert await release_held(tess, class_id, exam.clock()) == 1
    for _ in range(await draw_sample(tess, assignment.id, "tom", 3)):
        await mark_next(exam.tom, assignment, 3, validates=1)
    exam.clock.advance(minutes=3)
    await decide(tess, await look_at(tess, alone), 1, "Tom is right.")

    shown = await moderation_of(tess, assignment.id, 0)
    attempts = {each.attempt.session_id: each.attempt for each in shown.disputed}
    assert attempts[alone.id].first.levels == attempts[alone.id].grader
    assert attempts[alone.id].decided_since == {"validates": 1}
    assert attempts[ticked.id].first.levels == {"validates": 5}
    assert (attempts[unread.id].first, shown.without_first) == (None, 1)
    counted = [(each.between, each.attempts) for each in shown.pairings]
    assert counted == [("markers", 2), ("second", 3), ("first", 2)]


def sample(*triples):
    """Make attempts from the grader's, the first marker's and the second marker's levels."""
    return [
        TwiceMarked(
            f"s{number:02}",
            "Ana",
            {"a": grader} if grader else {},
            Marker("tess", "Tess", {"a": first}),
            Marker("tom", "Tom", {"a": second}),
        )
        for number, (grader, first, second) in enumerate(triples)
    ]


@pytest.mark.parametrize(
    ("triples", "verdicts"),
    [
        ([(1, 1, 1), (5, 5, 5), (3, 3, 3)] * 3, ["too_few"] * 3),
        ([(3, 3, 3)] * 10, ["no_spread"] * 3),
        ([(1, 5, 5), (5, 1, 1)] * 5, ["good", "poor", "poor"]),
        ([(1, 1, 1), (5, 5, 5), (3, 3, 5), (3, 3, 1), (5, 5, 1)] * 2, ["unsure", "unsure", "good"]),
    ],
)
def test_the_words_claim_no_more_than_the_interval(triples, verdicts):
    assert [each.verdict for each in pairings(RUBRIC, sample(*triples))] == verdicts


def test_the_figures_are_those_of_saywell_agreement_and_the_widest_gap_comes_first():
    attempts = sample(*[(1, 1, 1), (3, 5, 5), (None, 5, 5), (5, 5, 5)] * 3)
    graded = {each.session_id: each.grader for each in attempts}
    toms = {each.session_id: each.second.levels for each in attempts}
    figures = measure_agreement(RUBRIC, graded, {"tom": toms}).overall
    _, second, _ = pairings(RUBRIC, attempts)
    assert second.kappa == (figures.kappa_with_blanks, *figures.interval_with_blanks)
    assert [each.differences[0].gap for each in disputed(RUBRIC, attempts)] == [2] * 3 + [1] * 3
