import pytest

from bot.store.grades import record_of
from grading import Reply
from tests.fakes.model import evidence, item
from tests.journeys.school import LINES

logic_only = pytest.mark.only_on("terminal")

ADVICE = "You should just get over it."
BETTER = "That must really sting after all that work."


async def fall_short(school, student):
    school.model.scores = {"holds_advice": 2, "takes_seriously": 1, "invites": 1}
    found = evidence(
        item("invites", 4, LINES[1]),
        item("holds_advice", 6, "You should", "against"),
        item("takes_seriously", 6, "just get over it", "against"),
    )
    school.model.queue("extract", found)
    return await student.practise([*LINES[:2], ADVICE, LINES[3]])


async def test_a_student_is_coached_and_tries_again_from_that_turn(school):
    ana = await school.person("Ana")
    first = await fall_short(school, ana)
    school.model.queue("coach", f'"{BETTER}"')

    await ana.press("Coach me")
    assert "Coaching: Does not play feelings down" in ana.last.text
    assert f"just get over it\nA suggestion from the AI, not your words\n{BETTER}" in (
        ana.last.text.replace("\n\n", "\n")
    )
    [asked] = school.model.asked("coach")
    assert "Cheer up" not in asked.messages[0].text, "the rubric's examples stay hidden"

    await ana.press("Try again from here")
    drill = await school.session_of(ana)
    assert (drill.purpose, drill.pins) == ("drill", first.pins)
    assert ana.last.text == "Scripted line 2."
    await ana.say("That sounds unfair.")
    found = evidence(item("validates", 2, LINES[0]), item("validates", 6, "That sounds unfair."))
    school.model.queue("extract", found)
    await ana.finish()

    async with school.database.read() as tx:
        record = await record_of(tx, (await school.session_of(ana)).current_grade_id)
    said = [turn.text for turn in record.transcript.turns if turn.speaker == "student"]
    assert said == [*LINES[:2], "That sounds unfair."]
    assert [each.turn for result in record.grade.criteria for each in result.evidence] == [6]
    assert "A drill: only turns from 6 on" in ana.text


@logic_only
async def test_an_assigned_attempt_that_repeats_a_coached_line_goes_to_the_teacher(school):
    tess = await school.teacher_with_class()
    await fall_short(school, tess)
    school.model.queue("coach", Reply(text="", stop="refused"), BETTER)
    await tess.press("Coach me")
    assert "No suggestion could be written" in tess.last.text
    await tess.press("Coach me")
    await tess.press("Coach me")
    assert len(school.model.asked("coach")) == 2

    await tess.assign()
    await tess.attempt([f"Well. {BETTER.upper()[:-1]}, right?", *LINES[1:]])
    await tess.command("review")
    assert "Has the same words as a coaching suggestion: 1" in tess.last.text


@logic_only
async def test_with_no_quote_against_there_is_no_line_to_improve_but_any_turn_to_retake(school):
    ana = await school.person("Ana")
    await ana.practise()
    await ana.press("Coach me")
    assert "there is none to improve" in ana.last.text
    assert school.model.asked("coach") == []
    await ana.press("Try again from here")
    await ana.choose("Turn 2: That sounds")
    assert (await school.session_of(ana)).first_graded_turn == 2
