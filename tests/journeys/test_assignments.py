import re

import pytest

from bot.classroom.assignments.results import student_results
from bot.store.grades import GradeRow
from grading.errors import ModelAccessError
from tests.fakes.model import ScriptedModel
from tests.journeys.school import LINES, SCENARIO

logic_only = pytest.mark.only_on("terminal")


async def standing(school, assignment):
    async with school.database.read() as tx:
        [only] = await student_results(tx, await tx.get_one(type(assignment), assignment.id))
    return only


@pytest.mark.only_on("discord", "slack")
async def test_a_teacher_sees_who_has_finished_and_makes_an_exception(school):
    tess = await school.teacher_with_class(time_zone="America/New_York")
    ana, ben = await school.person("Ana"), await school.person("Ben")
    await tess.assign(attempts="1", difficulty="hard", free_practice="false")
    assert "Due 15 Jan 2027, 17:00 EST" in ben.text
    await ben.command("practice", scenario=SCENARIO)
    assert "closed to free practice" in ben.last.text

    assert (await ana.attempt()).difficulty == "hard"
    await tess.press("Who has finished")
    assert "Finished: 1\nAna" in tess.last.text
    assert re.search(r"Not begun: \d\nBen", tess.last.text)

    school.clock.advance(days=5)
    await ben.press("Start")
    assert "was due 15 Jan 2027" in ben.last.text
    await tess.press("Make an exception")
    await tess.submit(student=ben, due="20 January")
    await ben.press("Start")
    assert (await school.session_of(ben)).purpose == "assignment"
    await ana.press("Start")
    assert "was due" in ana.last.text


@pytest.mark.only_on("discord", "slack")
async def test_an_assignment_can_be_withdrawn_until_someone_has_begun_it(school):
    tess = await school.teacher_with_class()
    ana = await school.person("Ana")
    await tess.assign(free_practice="false")
    await tess.press("Who has finished")
    await ana.press("Start")
    await tess.press("Withdraw")
    assert "cannot be withdrawn" in tess.last.text

    await ana.press("Cancel")
    await tess.press("Withdraw")
    assert "has been withdrawn" in ana.text
    await ana.press("Start")
    assert "no such assignment" in ana.last.text
    assert (await ana.practise()).state == "graded"


@logic_only
async def test_one_perfect_line_does_not_beat_an_honest_conversation(school):
    tess = await school.teacher_with_class()
    assignment = await tess.assign()
    honest = await tess.attempt()
    school.model.scores = dict.fromkeys(["validates", "invites", "understands"], 5)
    perfect = await tess.attempt(LINES[:1])
    assert (await standing(school, assignment)).counted.session.id == honest.id
    assert (await standing(school, assignment)).status == "waiting"

    await tess.command("review", session=perfect.id)
    assert "Too short or too little scored" in tess.last.text
    await tess.press("Accept as it stands")
    assert (await standing(school, assignment)).counted.marking.mark == 88
    await tess.press("Do not count it")
    final = await standing(school, assignment)
    assert (final.status, final.counted.marking.mark) == ("final", 60)


@logic_only
async def test_the_last_attempt_counts_once_the_terms_say_so(school):
    tess = await school.teacher_with_class()
    assignment = await tess.assign()
    await tess.press("Who has finished")
    await tess.press("Change the terms")
    await tess.submit(counts="last", min_turns="none", min_coverage="50 %")
    assert "“Fewest student turns that count” is not one" in tess.last.text
    await tess.press("Correct it")
    await tess.submit(min_turns="1")
    await tess.attempt(LINES[:1])
    school.model.scores["validates"] = 1
    await tess.attempt(LINES[:1])
    assert (await standing(school, assignment)).counted.marking.mark == 48


@logic_only
async def test_cancelling_uses_an_attempt_only_after_a_turn_and_outside_an_outage(school):
    tess = await school.teacher_with_class()
    await tess.assign(attempts="1")
    await tess.press("Start")
    await tess.press("Cancel")

    await tess.press("Start")
    school.model.queue("reply", ModelAccessError("spend limit"))
    await tess.say(LINES[0])
    await tess.press("Cancel")
    await tess.press("Yes, cancel it")

    school.model.queue("extract", ModelAccessError("spend limit"))
    await tess.attempt(LINES[:1])

    await tess.press("Start")
    await tess.say(LINES[0])
    await tess.press("Cancel")
    assert "uses one of your attempts" in tess.last.text
    await tess.press("Yes, cancel it")
    await tess.press("Start")
    assert "used your one attempt" in tess.last.text


@logic_only
async def test_an_attempt_finished_long_after_it_was_due_goes_to_the_teacher(school):
    tess = await school.teacher_with_class()
    await tess.assign()
    await tess.press("Start")
    school.clock.advance(days=9)
    await tess.converse()
    await tess.finish()
    await tess.command("review")
    assert "Finished after it was due: 1" in tess.last.text


@logic_only
async def test_an_assignment_keeps_its_pins_until_the_teacher_pins_it_anew(school):
    tess = await school.teacher_with_class()
    assignment = await tess.assign(attempts="1")
    school.models.clear()
    school.models["anthropic:newer"] = ScriptedModel("anthropic:newer")
    await school.restart()
    await tess.press("Start")
    await tess.say(LINES[0])
    assert "is pinned to is no longer available" in tess.text
    await tess.press("Cancel")
    await tess.press("Yes, cancel it")

    await tess.press("Look at it")
    await tess.press("Pin anew, to anthropic:newer")
    session = await tess.attempt(LINES[:1])
    assert (session.model, session.rubric) == ("anthropic:newer", assignment.rubric)


@logic_only
async def test_the_trial_model_forces_review(school):
    school.models["local:small"] = ScriptedModel("local:small")
    await school.restart()
    tess = await school.teacher_with_class(feedback="open")
    await tess.assign()
    await tess.press("Start")
    assert (await school.session_of(tess)).feedback == "review"


async def test_a_whole_assignment_is_regraded_after_its_size_and_cost_are_stated(school):
    school.models["anthropic:claude-sonnet-5-6"] = ScriptedModel("anthropic:claude-sonnet-5-6")
    await school.restart()
    tess, ana = await school.teacher_with_class(), await school.person("Ana")
    assignment = await tess.assign()
    await ana.attempt(LINES[:1])
    await ana.attempt(LINES[:1])

    await tess.command("regrade", session=assignment.id)
    assert "all 2 finished sessions" in tess.last.text
    assert "an estimated US$" in tess.last.text
    assert await school.rows(GradeRow, purpose="regrade") == []
    await tess.press("Yes, regrade them")
    assert "Regrading: " in tess.text
    assert "The regrade is finished" in tess.last.text
    assert len(await school.rows(GradeRow, purpose="regrade")) == 2
    await tess.choose(tess.last.choices[0])
    assert "Original 3 · regrade 3" in tess.text
