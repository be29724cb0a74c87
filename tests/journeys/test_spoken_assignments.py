"""An assignment that allows, requires or forbids speech, and what its teacher sees."""

import pytest

from bot.practice.time_limits import enforce_time_limits
from bot.store.assignments import TimerRow
from bot.store.review import FlagRow
from grading.errors import ModelAccessError
from tests.fakes.speech import SILENT, ScriptedSpeech
from tests.journeys.school import LINES


@pytest.fixture
async def tess(school):
    await school.restart(speech=ScriptedSpeech())
    return await school.teacher_with_class()


async def start_one_minute(tess):
    await tess.assign()
    await tess.press("Who has finished")
    await tess.press("Timing and reminder")
    await tess.submit(minutes="1")
    await tess.press("Start")
    await tess.press("Start the clock")


async def pass_seconds(school, count):
    for passed in range(0, count, 20):
        school.clock.advance(seconds=min(count - passed, 20))
        await enforce_time_limits(school.services, ["terminal"])


async def concerns(school):
    return {each.concern for each in await school.rows(FlagRow)}


@pytest.mark.only_on("discord")
async def test_required_speech_refuses_typing_until_a_teacher_makes_an_exception(school, tess):
    ana = await school.person("Ana")
    await tess.assign()
    await tess.press("Speech")
    await tess.submit(speech="required")
    assert "Answers must be spoken" in ana.last.text
    await ana.press("Start")
    assert len(ana.heard()) == 1
    await ana.say(LINES[0])
    assert "must be spoken" in ana.last.text
    await ana.speak(LINES[1].encode(), caption="And this is typed.")
    (asked,) = school.model.asked("reply")
    assert asked.messages[-1].text == f"<said>{LINES[1]}</said>"

    await tess.press("Who has finished")
    await tess.press("Make an exception")
    await tess.submit(student=ana, may_speak_or_type="true")
    assert "may be spoken or typed" in ana.last.text
    await ana.say(LINES[0])
    assert ana.last.text == "Scripted line 2."


@pytest.mark.only_on("terminal")
async def test_forbidden_speech_refuses_a_clip_and_required_speech_needs_the_extra(school, tess):
    await tess.assign()
    await tess.press("Speech")
    await tess.submit(speech="required")
    await school.restart()
    await tess.press("Start")
    assert "No attempt has been used" in tess.last.text
    for rule, answer in (("forbidden", "Saved"), ("required", "cannot be required")):
        await tess.press("Speech")
        await tess.submit(speech=rule)
        assert answer in tess.text
    await school.restart(speech=ScriptedSpeech())
    await tess.press("Start")
    await tess.speak(LINES[0].encode())
    assert "must be typed" in tess.last.text
    assert not school.model.asked("reply")


@pytest.mark.only_on("slack")
@pytest.mark.parametrize(
    ("heard", "is_flagged"),
    [("I am Ana, and that sounds pain full.", False), ("I am Ana. Just get over it.", True)],
)
async def test_the_teacher_sees_both_texts_and_only_a_rewrite_waits_for_them(
    school, tess, heard, is_flagged
):
    ana = await school.person("Ana")
    await tess.assign()
    await ana.press("Start")
    await ana.speak(heard.encode())
    await ana.press("Correct the words")
    await ana.submit(words="I am Ana, and that sounds painful.")
    await ana.converse(LINES[1:])
    await ana.finish()
    assert ("rewritten" in await concerns(school)) is is_flagged
    assert ("A correction changed much" in ana.text) is is_flagged
    await tess.command("review", session=(await school.session_of(ana)).id)
    assert f"Heard: {heard}" in tess.text
    assert "Corrected to: I am Ana, and that sounds painful." in tess.text


@pytest.mark.only_on("terminal")
async def test_waiting_to_be_heard_costs_no_time_and_the_limit_leaves_a_last_look(school, tess):
    await start_one_minute(tess)
    (before,) = await school.rows(TimerRow)
    school.runs_jobs = False
    await tess.speak(LINES[0].encode())
    await pass_seconds(school, 100)
    await school.run_jobs()
    (after,) = await school.rows(TimerRow)
    assert round((after.ends_at - before.ends_at).total_seconds()) == 90
    await pass_seconds(school, 60)
    await school.run_jobs(wait=False)
    assert "Grading waits for 3 minutes" in tess.last.text
    await school.run_jobs()
    assert tess.reports()


@pytest.mark.only_on("terminal")
async def test_a_refused_clip_does_not_start_the_clock_while_a_reply_is_awaited(school, tess):
    await start_one_minute(tess)
    school.runs_jobs = False
    await tess.say(LINES[0])
    await school.run_jobs(kinds=("reply",))
    await tess.speak(SILENT)
    await school.run_jobs(kinds=("hear", "check"))
    await pass_seconds(school, 100)
    await school.run_jobs()
    assert "Time is up" not in tess.text
    (timer,) = await school.rows(TimerRow)
    assert timer.stopped_at is None


@pytest.mark.only_on("terminal")
async def test_a_last_clip_that_saywell_fails_to_hear_is_put_before_the_teacher(school, tess):
    await tess.assign()
    await tess.press("Start")
    await tess.converse(LINES[:5])
    school.runs_jobs, school.services.speech.hearing_fails = False, ModelAccessError("No key.")
    await tess.speak(LINES[5].encode())
    await tess.command("finish")
    await school.run_jobs()
    assert tess.reports()
    assert "lost_clip" in await concerns(school)
    assert "failed to hear a student’s voice message" in tess.text


@pytest.mark.only_on("terminal")
@pytest.mark.parametrize("clip", [LINES[0].encode(), SILENT])
async def test_the_time_limit_waits_for_a_first_clip(school, tess, clip):
    await start_one_minute(tess)
    school.runs_jobs = False
    await pass_seconds(school, 55)
    await tess.speak(clip)
    await pass_seconds(school, 10)
    await school.run_jobs()
    assert "nothing to grade" not in tess.text
    assert len(tess.reports()) == 1
