"""Messages that are deleted, that Finish overtakes, or that come after the end."""

from dataclasses import replace

import pytest

from bot.chat.events import Message
from bot.practice.messages import on_message
from bot.practice.outages import resume_grading
from bot.store.grades import GradeRow
from bot.store.messages import MessageRow
from grading import ModelAccessError
from tests.journeys.school import LINES, SCENARIO

REGRET = "Honestly your manager is a purple weasel"


def published(person):
    return person.text + "".join(data.decode() for data in person.files.values())


def graded(school):
    return school.model.asked("extract")[-1].messages[-1].text


async def open_class(school):
    await school.teacher_with_class(feedback="open")
    ana, ben = await school.person("Ana"), await school.person("Ben")
    await ana.command("practice", scenario=SCENARIO)
    return ana, ben, await ana.say(REGRET)


@pytest.mark.only_on("discord", "slack")
@pytest.mark.parametrize("when", ["at once", "after Finish", "while the bot is away"])
async def test_a_deleted_message_is_graded_but_reaches_no_channel(school, when):
    ana, ben, regretted = await open_class(school)
    await ana.converse(LINES[:3])
    if when == "while the bot is away":
        await school.surface.disconnect()
        await ana.delete(regretted)
        await school.start()
    elif when == "at once":
        await ana.delete(regretted)
    school.runs_jobs = False
    await ana.command("finish")
    if when == "after Finish":
        await ana.delete(regretted)
    await school.run_jobs()
    assert REGRET in graded(school)
    assert "weasel" not in published(ben)
    assert "[The student deleted or edited this.]" in published(ben)
    assert LINES[0] in published(ben)


@pytest.mark.only_on("slack")
async def test_a_message_deleted_while_the_bot_is_away_and_grading_waits_is_not_published(school):
    ana, ben, regretted = await open_class(school)
    school.model.queue("extract", ModelAccessError("No credit."))
    await ana.finish()
    await ana.say("Where is my grade?")
    assert "will be graded by itself" in ana.last.text
    await school.surface.disconnect()
    await ana.delete(regretted)
    await school.start()
    await resume_grading(school.services, ["slack"])
    await school.run_jobs()
    assert ben.reports()
    assert "weasel" not in published(ben)


@pytest.mark.only_on("slack")
async def test_trying_again_does_not_repost_an_edited_message(school):
    ana, ben, regretted = await open_class(school)
    await ana.edit(regretted, "How are you?")
    await ana.converse(LINES[:3])
    await ana.finish()
    await ana.press("Try again from here")
    await ana.choose(LINES[2][:20])
    await ana.say(LINES[3])
    await ana.finish()
    await ana.press("Share with the class")
    assert len(ben.reports()) == 2
    assert "weasel" not in published(ben)


@pytest.mark.parametrize("done_first", [[], ["deliver"], ["grade", "deliver"]])
@pytest.mark.only_on("slack")
async def test_a_message_that_finish_overtook_is_graded(school, done_first):
    ana = await school.person("Ana")
    await ana.command("practice", scenario=SCENARIO)
    await ana.converse(LINES[:4])
    school.runs_jobs = False
    session = await school.session_of(ana)
    last = max(each.position for each in await school.rows(MessageRow))
    late = Message(session.room, "late", ana.id, LINES[5], last + 1)
    await ana.command("finish")
    for kind in done_first:
        await school.run_jobs(kinds=[kind])
    for _ in range(2):
        await on_message(school.services, late)
    await school.run_jobs()
    assert LINES[5] in graded(school)
    assert len(ana.reports()) == (2 if "grade" in done_first else 1)
    [grade] = await school.rows(GradeRow, purpose="first")
    assert (await school.session_of(ana)).current_grade_id == grade.id
    await on_message(school.services, replace(late, id="later", position=2**62, text="More."))
    await school.run_jobs()
    assert "More." not in graded(school)
    assert "that message is not part of it" in ana.last.text


@pytest.mark.only_on("slack")
@pytest.mark.parametrize(("command", "reports"), [("finish", 1), ("cancel", 0)])
async def test_an_overtaken_first_message_is_graded_unless_it_was_cancelled(
    school, command, reports
):
    ana = await school.person("Ana")
    await ana.command("practice", scenario=SCENARIO)
    [opening] = await school.rows(MessageRow)
    await ana.command(command)
    room = (await school.session_of(ana)).room
    await on_message(school.services, Message(room, "late", ana.id, LINES[0], opening.position + 1))
    await school.run_jobs()
    assert len(ana.reports()) == reports


async def test_a_question_after_the_report_is_answered_with_what_can_be_done(school):
    await school.teacher_with_class()
    ana = await school.person("Ana")
    await ana.practise()
    await ana.say("Why did I get that for listening?")
    assert "has ended" in ana.last.text
    assert {"Show my report", "Appeal", "Practise"} <= set(ana.last.buttons)
    await ana.press("Show my report")
    assert len(ana.reports()) == 2


@pytest.mark.only_on("slack")
async def test_the_answer_says_how_the_session_stands_and_gives_no_held_grade_away(school):
    await school.teacher_with_class(feedback="review")
    ana = await school.person("Ana")
    await ana.command("practice", scenario=SCENARIO)
    await ana.converse(LINES[:4])
    school.runs_jobs = False
    await ana.command("finish")
    await school.run_jobs(kinds=["deliver"])
    await ana.say("How did I do?")
    await school.run_jobs(kinds=["deliver"])
    assert "is being graded" in ana.last.text
    await school.run_jobs()
    await ana.say("And now?")
    await school.run_jobs()
    assert "waits until a teacher releases it" in ana.last.text
    assert ana.last.buttons == ("Practise",)


@pytest.mark.only_on("slack")
async def test_talk_in_a_thread_that_the_class_watches_is_answered_once(school):
    ana, _, _ = await open_class(school)
    await ana.finish()
    await ana.converse(["Thanks for watching!", "Your turn, Ben."])
    assert ana.text.count("has ended") == 1
