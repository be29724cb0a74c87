"""Practising aloud. Here a recording is its own words: ``tests/speech`` has the real models."""

import asyncio
import json

import pytest

from bot.errors import RefusalError
from bot.jobs.process import Process, run_jobs
from bot.practice.delays import tell_of_delays
from bot.store.clips import ClipRow
from bot.store.jobs import JobRow
from bot.store.messages import MessageRow
from bot.store.sessions import HistoryRow
from grading.errors import ModelAccessError, ModelBusyError
from tests.fakes.speech import BROKEN, ENDLESS, FATAL, SILENT, ScriptedSpeech
from tests.journeys.school import LINES, SCENARIO

MISHEARD = "That sounds really pain full, and no wonder you are upset."
CRY = "I have the pills next to me and I want to kill myself"
CORRECT = "Correct the words"
BUT_THE_WAIT = ("hear", "deliver", "reply", "check", "speak", "grade")


@pytest.fixture
async def speech(school):
    await school.restart(speech=(speech := ScriptedSpeech()))
    school.model.distressing.add(CRY)
    return speech


@pytest.fixture
async def ana(school, speech):
    ana = await school.person("Ana")
    await ana.command("practice", scenario=SCENARIO)
    return ana


def graded(school):
    return school.model.asked("extract")[-1].messages[-1].text


def everything(person):
    return "\n".join([person.text, *(data.decode() for data in person.files.values())])


async def test_a_clip_is_shown_answered_aloud_corrected_and_graded_as_corrected(school, ana):
    assert "Type or send voice messages." in ana.text
    await ana.speak(MISHEARD.encode())
    shown, reply = ana.seen()[-2:]
    assert MISHEARD in shown.text
    assert "never your accent" in shown.text
    assert reply.text == "Scripted line 1."
    assert ana.heard() == [b"en female: Scripted line 1."]

    await ana.press(CORRECT)
    assert ana.form == {"words": MISHEARD}
    await ana.submit(words=LINES[0])
    assert LINES[0] in ana.last.text
    await ana.converse(LINES[1:3])
    assert len(ana.heard()) == 1
    await ana.speak(LINES[3].encode())
    await ana.finish()

    assert LINES[0] in graded(school)
    assert "pain full" not in graded(school)
    assert "Turns 2, 8 were spoken" in ana.text
    assert "Turn 2 was corrected" in ana.text
    (page,) = (data.decode() for data in ana.files.values())
    assert page.count("· spoken") == 2
    assert MISHEARD in page
    assert "Heard by local:scripted" in page
    await ana.press(CORRECT)
    assert "can no longer be corrected" in ana.last.text
    assert not await school.rows(ClipRow)


async def test_a_typed_message_waits_for_the_clip_before_it_through_a_restart(school, ana, speech):
    school.runs_jobs = False
    await ana.speak(LINES[0].encode())
    await ana.say(LINES[1])
    await school.run_jobs(kinds=("reply", "deliver"))
    assert not school.model.asked("reply")
    school.runs_jobs = True
    await school.restart(speech=(newer := ScriptedSpeech("local:newer")))
    (asked,) = school.model.asked("reply")
    assert f"{LINES[0]}\n{LINES[1]}" in asked.messages[-1].text
    assert newer.heard == [("local:scripted", "en")]


@pytest.mark.only_on("discord", "slack")
async def test_a_clip_sent_while_the_bot_is_away_is_heard_once(school, ana, speech):
    await school.surface.disconnect()
    await ana.speak(LINES[0].encode())
    await school.start(speech=speech)
    await school.restart(speech=speech)
    assert ana.text.count(LINES[0]) == len(speech.heard) == 1
    assert ana.last.text == "Scripted line 1."


@pytest.mark.parametrize("ending", ["presses", "walks away"])
async def test_finish_waits_for_a_clip_and_leaves_time_to_correct_it(school, ana, ending):
    await ana.converse(LINES[1:4])
    school.runs_jobs = False
    await ana.speak(MISHEARD.encode())
    await ana.command("finish")
    await school.run_jobs(kinds=("grade", "deliver"))
    assert "Grading waits until" in ana.last.text
    await school.run_jobs(kinds=BUT_THE_WAIT)
    assert MISHEARD in ana.seen()[-2].text
    assert "Grading waits for 3 minutes" in ana.last.text
    await ana.press(CORRECT)
    await ana.submit(words=LINES[0])
    await school.run_jobs(wait=False)
    await ana.say("Is it graded yet?")
    await school.run_jobs(wait=False)
    assert "Grade it now" in ana.last.buttons
    assert not school.model.asked("extract")

    if ending == "presses":
        await ana.press("Grade it now")
    else:
        school.clock.advance(minutes=3)
    await school.run_jobs(wait=False)
    assert len(ana.reports()) == 1
    assert LINES[0] in graded(school)
    await school.run_jobs()
    assert len(school.model.asked("extract")) == 1
    assert not await school.rows(HistoryRow, event="amended")


@pytest.mark.only_on("terminal")
async def test_a_conversation_that_ends_by_itself_speaks_its_last_line_and_waits(school, ana):
    await ana.speak(LINES[0].encode())
    marker = school.model.asked("reply")[-1].system.partition("[[END")[2].partition("]]")[0]
    school.model.queue("reply", f"Goodbye. [[END{marker}]]")
    school.runs_jobs = False
    await ana.speak(MISHEARD.encode())
    await school.run_jobs(wait=False)
    assert "Grading waits for 3 minutes" in ana.last.text
    assert ana.heard()[-1] == b"en female: Goodbye."
    await ana.command("finish")
    await school.run_jobs(wait=False)
    assert MISHEARD in graded(school)


@pytest.mark.only_on("terminal")
async def test_with_only_a_clip_on_its_way_finish_and_cancel_ask_first(school, ana):
    school.runs_jobs = False
    await ana.speak(LINES[0].encode())
    await ana.command("finish")
    assert "still listening" in ana.last.text
    await ana.command("cancel")
    await ana.press("Yes, cancel it")
    await school.run_jobs()
    assert LINES[0] not in ana.text
    assert (await school.session_of(ana)).state == "cancelled"
    assert [each.text for each in await school.rows(MessageRow, speaker="student")] == [""]


async def test_a_clip_with_no_words_is_refused_and_the_conversation_goes_on(school, ana):
    for clip, why in ((SILENT, "no words"), (BROKEN, "damaged"), (ENDLESS, "at most 5 minutes")):
        await ana.speak(clip)
        assert why in ana.last.text
    assert not school.model.asked("reply")
    school.runs_jobs = False
    await ana.say(LINES[0])
    await ana.speak(SILENT)
    await school.run_jobs()
    assert ana.last.text == "Scripted line 1."
    await ana.speak(SILENT)
    await ana.finish()
    await school.run_jobs()
    assert "graded without it" in ana.text
    assert len(ana.reports()) == 1


@pytest.mark.only_on("discord", "slack")
async def test_a_clip_that_is_known_to_be_too_long_or_is_deleted_is_not_heard(school, ana, speech):
    await ana.speak(LINES[0].encode(), seconds=310)
    assert "at most 5 minutes" in ana.last.text
    school.runs_jobs = False
    await ana.delete(await ana.speak(LINES[0].encode()))
    await school.run_jobs()
    assert "deleted or changed" in ana.last.text
    assert not speech.heard
    await ana.speak(LINES[1].encode(), caption=LINES[0])
    await school.run_jobs()
    assert f"{LINES[0]}\n{LINES[1]}" in school.model.asked("reply")[-1].messages[-1].text
    assert LINES[0] not in ana.text
    await ana.speak(BROKEN, caption=LINES[2])
    await school.restart(speech=speech)
    await school.run_jobs()
    assert school.model.asked("reply")[-1].messages[-1].text == f"<said>{LINES[2]}</said>"


@pytest.mark.only_on("terminal")
async def test_a_busy_speech_model_is_waited_for_and_a_lasting_failure_is_explained(
    school, ana, speech
):
    school.runs_jobs, speech.hearing_fails = False, ModelBusyError("Busy.")
    await ana.speak(LINES[0].encode())
    await school.run_jobs(wait=False)
    school.clock.advance(seconds=40)
    await tell_of_delays(school.services, ["terminal"])
    speech.hearing_fails = None
    await school.run_jobs()
    assert "recording is taking longer than usual" in ana.text
    assert ana.last.text == "Scripted line 1."

    speech.hearing_fails = ModelAccessError("No key.")
    await ana.speak(LINES[1].encode())
    await ana.say(LINES[2])
    await school.run_jobs()
    assert "not your fault" in ana.text
    assert ana.last.text == "Scripted line 2."


@pytest.mark.only_on("terminal")
async def test_a_long_clip_is_shown_and_corrected_whole(school, ana):
    said = " ".join(f"word{number}" for number in range(900))
    await ana.speak(said.encode())
    await ana.press(CORRECT)
    assert " ".join(ana.form.values()) == said
    await ana.submit(words2=ana.form["words2"].replace("word500", "five hundred"))
    await ana.finish()
    assert said.replace("word500", "five hundred") in graded(school)


async def test_without_the_extra_a_clip_gets_a_helpful_answer(school):
    ana = await school.person("Ana")
    await ana.command("practice", scenario=SCENARIO)
    assert "voice messages" not in ana.text
    await ana.speak(b"Hello")
    assert "Please type" in ana.last.text
    assert "saywell doctor" in ana.last.text


@pytest.mark.only_on("terminal")
async def test_a_spanish_scenario_is_heard_and_said_in_spanish_in_its_personas_voice(
    school, speech
):
    ana = await school.person("Ana")
    await ana.command("language", language="en")
    await ana.command("practice", scenario="comprar-un-billete")
    await ana.speak(b"Un billete, por favor.")
    assert speech.heard == [("local:scripted", "es")]
    assert ana.heard() == [b"es male: Scripted line 1."]


async def test_audio_can_be_turned_off_and_a_failure_costs_only_the_audio(school, ana, speech):
    await ana.speak(LINES[0].encode())
    await ana.press("Audio replies")
    await ana.press("Turn audio off")
    await ana.speak(LINES[1].encode())
    await ana.command("audio", switch="ON")
    speech.speaking_fails = RefusalError("speech.no_voice")
    for line in LINES[2:4]:
        await ana.speak(line.encode())
    assert len(ana.heard()) == 1
    assert ana.text.count("no voice for this language") == 1
    assert "Scripted line 4." in ana.last.text


@pytest.mark.only_on("terminal")
async def test_text_goes_on_without_its_audio_and_stale_audio_is_dropped(school, ana):
    school.runs_jobs = False
    for line in LINES[:2]:
        await ana.speak(line.encode())
        await school.run_jobs(kinds=("hear", "reply", "deliver"))
    assert (ana.last.text, ana.heard()) == ("Scripted line 2.", [])
    await school.run_jobs()
    assert ana.heard() == [b"en female: Scripted line 2."]


@pytest.mark.only_on("slack")
async def test_distress_is_held_back_and_erasing_it_blanks_the_bots_copy(school, ana):
    await ana.speak(CRY.encode())
    assert "Stepping out of the role-play" in ana.last.text
    await ana.press(ana.last.buttons[-1])
    assert "pills" not in ana.text
    (message,) = await school.rows(MessageRow, is_aloud=True)
    assert (message.status, message.text) == ("held", "")


@pytest.mark.only_on("slack")
async def test_distress_in_a_correction_gets_help_and_takes_no_answer_out(school, ana):
    await ana.speak(MISHEARD.encode())
    await ana.speak(LINES[1].encode())
    await ana.command("words")
    await ana.choose("pain full")
    await ana.submit(words=CRY)
    assert "Stepping out of the role-play" in ana.last.text
    assert "not kept that correction" in ana.text
    await ana.finish()
    assert "pills" not in everything(ana)
    assert MISHEARD in graded(school)
    assert not await school.rows(MessageRow, status="held")


@pytest.mark.only_on("terminal")
async def test_a_reply_to_distress_in_a_correction_is_erased_with_it(school, ana):
    school.runs_jobs = False
    await ana.speak(MISHEARD.encode())
    await school.run_jobs(kinds=("hear", "deliver", "check"))
    await ana.press(CORRECT)
    await ana.submit(words=CRY)
    school.model.queue("reply", "Please put the pills away.")
    await school.run_jobs(kinds=("reply", "deliver"))
    await school.run_jobs()
    await ana.finish()
    await school.run_jobs()
    assert "pills" not in graded(school)
    assert "Scripted line 1." in graded(school)


@pytest.mark.only_on("terminal")
async def test_the_same_distress_in_two_corrections_takes_no_answer_out(school, ana):
    await ana.speak(MISHEARD.encode())
    school.model.distressing.add(f"{CRY}!")
    school.runs_jobs = False
    for words in (CRY, f"{CRY}!", CRY):
        await ana.press(CORRECT)
        await ana.submit(words=words)
    await school.run_jobs()
    (message,) = await school.rows(MessageRow, is_aloud=True)
    assert (message.status, message.text) == ("spoken", MISHEARD)


@pytest.mark.only_on("terminal")
async def test_a_late_clip_that_is_held_back_opens_no_graded_answer_to_correction(school, ana):
    await ana.speak(MISHEARD.encode())
    await ana.converse(LINES[1:4])
    school.runs_jobs = False
    await ana.command("finish")
    await school.run_jobs(kinds=("grade",))
    await ana.speak(CRY.encode())
    await school.run_jobs(wait=False)
    await ana.command("words")
    assert "cannot be corrected now" in ana.last.text


@pytest.mark.only_on("discord")
@pytest.mark.parametrize("how", ["deleted", "cancelled"])
async def test_a_clip_that_is_taken_back_once_heard_is_never_shown(school, speech, how):
    await school.teacher_with_class(feedback="open")
    ana = await school.person("Ana")
    await ana.command("practice", scenario=SCENARIO)
    school.runs_jobs = False
    clip = await ana.speak(CRY.encode())
    await school.run_jobs(kinds=("hear",))
    if how == "deleted":
        await ana.delete(clip)
    else:
        await ana.command("cancel")
        await ana.press("Yes, cancel it")
    await school.run_jobs()
    assert "Stepping out of the role-play" in ana.text
    assert "pills" not in ana.text
    assert not await school.rows(MessageRow, speaker="student", status="spoken")


@pytest.mark.only_on("terminal")
async def test_clips_that_wait_together_are_each_tried_by_the_real_runner(school, ana, speech):
    school.runs_jobs = False
    for clip in (FATAL, *(each.encode() for each in LINES[:3])):
        await ana.speak(clip)
    async with run_jobs(school.services, Process("chat", model_calls=3)) as deliver_to:
        deliver_to("terminal")
        while await school.rows(JobRow):
            await asyncio.sleep(0.02)
    assert "\n".join(LINES[:3]) in school.model.asked("reply")[-1].messages[-1].text


@pytest.mark.only_on("terminal")
async def test_a_clip_that_finish_overtakes_holds_the_grade_too(school, ana):
    await ana.converse(LINES[:4])
    school.runs_jobs = False
    await ana.command("finish")
    await ana.speak(LINES[4].encode())
    await school.run_jobs(kinds=("grade", "deliver"))
    assert not school.model.asked("extract")
    await school.run_jobs()
    assert LINES[4] in graded(school)
    assert not await school.rows(HistoryRow, event="amended")
    assert len(ana.reports()) == 1


@pytest.mark.only_on("terminal")
async def test_a_clip_after_the_end_is_only_checked_for_distress(school, ana):
    await ana.command("cancel")
    await ana.speak(CRY.encode())
    assert "Stepping out of the role-play" in ana.last.text
    assert "pills" not in ana.text


@pytest.mark.only_on("discord")
async def test_a_clip_and_its_caption_are_turned_away_in_one_answer(school, ana, monkeypatch):
    monkeypatch.setattr("bot.classroom.classes.limits.DAILY_TURNS", 0)
    await ana.speak(LINES[0].encode(), caption=LINES[1])
    assert ana.text.count("can take no more") == 1
    await ana.command("cancel")
    for times in (1, 2):
        await ana.speak(LINES[0].encode(), caption=LINES[1])
        assert ana.text.count("“Support a colleague” has ended") == times


@pytest.mark.only_on("discord")
async def test_the_class_sees_neither_a_deleted_clip_nor_distress_nor_what_was_misheard(
    school, speech
):
    await school.teacher_with_class(feedback="open")
    ana, ben = await school.person("Ana"), await school.person("Ben")
    await ana.command("practice", scenario=SCENARIO)
    await ana.speak(MISHEARD.encode())
    await ana.press(CORRECT)
    await ana.submit(words=LINES[0])
    assert "correction is saved" in ana.text
    assert "That sounds" not in ben.text
    await school.restart(speech=speech)
    await ana.delete(await ana.speak(b"Your manager is a weasel."))
    await ana.speak(CRY.encode())
    await ana.converse(LINES[1:3])
    await ana.finish()
    assert "weasel" in graded(school)
    assert "weasel" not in everything(ben)
    assert "pills" not in everything(ben)
    published = "".join(data.decode() for data in ben.files.values())
    assert LINES[0] in published
    assert "pain full" not in published


@pytest.mark.only_on("terminal")
async def test_ones_own_data_holds_both_texts_and_erasure_removes_the_choice(school, ana):
    await ana.speak(MISHEARD.encode())
    await ana.press(CORRECT)
    await ana.submit(words=LINES[0])
    await ana.command("audio", switch="off")
    await ana.command("mydata")
    await ana.press(ana.last.buttons[0])
    data = json.loads(next(iter(ana.last.files.values())))
    (spoken,) = data["sessions"][0]["spoken"]
    assert (spoken["earlier_texts"], spoken["text"]) == ([MISHEARD], LINES[0])
    assert data["audio_replies"] is False
