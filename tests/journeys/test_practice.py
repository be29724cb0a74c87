import pytest

from bot.store.grades import GradeRow, record_of
from bot.store.messages import transcript_of
from grading import Reply, replay
from grading.errors import ModelAccessError, ModelBusyError
from tests.journeys.school import LINES, SCENARIO

chat_only = pytest.mark.only_on("discord", "slack")
logic_only = pytest.mark.only_on("terminal")


async def turns_of(school, student):
    async with school.database.read() as tx:
        transcript = await transcript_of(tx, await school.session_of(student))
    return [(turn.speaker, turn.text) for turn in transcript.turns[1:]]


async def begin(school, name="Ana"):
    student = await school.person(name)
    await student.command("practice", scenario=SCENARIO)
    return student


async def test_from_the_picker_to_a_report_that_replays(school):
    ana = await school.person("Ana")
    await ana.command("practice")
    await ana.choose(ana.last.choices[0])
    session = await school.session_of(ana)
    assert session.scenario_id == SCENARIO
    assert "An AI plays Maya and grades you" in ana.text
    assert "Validates feelings" not in ana.text
    await ana.press("Rubric")
    assert "Validates feelings [critical] (weight 30%)" in ana.text
    await ana.press("Full briefing")
    assert "Anthropic, which does not train on it" in ana.text
    assert "no wonder you're upset" not in ana.text, "a rubric's examples are not shown"

    await ana.converse(LINES[:4])
    assert "Scripted line 4." in ana.text
    await ana.press("Finish")

    assert "Grading, step" in ana.text
    assert f"Session {session.id}" in ana.reports()[0].text
    assert len(ana.reports()) == 1
    assert LINES[0] in ana.text
    assert "Scripted reason" not in ana.text
    [page] = [data for name, data in ana.files.items() if name.endswith(".html")]
    assert LINES[1] in page.decode()
    async with school.database.read() as tx:
        record = await record_of(tx, (await school.session_of(ana)).current_grade_id)
    assert (await replay(record)).reproduces
    assert record.grade.pins.persona == session.persona
    sent = "".join(r.system + "".join(m.text for m in r.messages) for r in school.model.requests)
    assert "Ana" not in sent
    assert all("Validates feelings" not in r.system for r in school.model.asked("reply"))


async def test_a_restart_in_mid_conversation_and_mid_grade_loses_nothing(school):
    ana = await begin(school)
    await ana.say(LINES[0])
    await school.restart()
    await ana.converse(LINES[1:4])
    school.model.queue("score/3", ModelBusyError("overloaded"))
    school.runs_jobs = False
    await ana.press("Finish")
    await school.run_jobs(wait=False)
    assert not ana.reports()

    school.runs_jobs = True
    await school.restart()

    assert len(ana.reports()) == 1
    assert len(await turns_of(school, ana)) == 8
    assert (len(school.model.asked("extract")), len(school.model.asked("score"))) == (1, 4)


async def test_several_quick_messages_get_one_reply(school):
    ana = await begin(school)
    school.runs_jobs = False
    await ana.converse(["Oh no.", "I am sorry.", "What happened?"])
    await school.run_jobs()
    assert await turns_of(school, ana) == [
        ("student", "Oh no.\nI am sorry.\nWhat happened?"),
        ("persona", "Scripted line 1."),
    ]
    assert len(school.model.asked("reply")) == 1


@logic_only
async def test_a_message_typed_while_the_persona_thinks_joins_the_turn(school):
    ana = await begin(school)

    async def interrupted(request):
        await ana._person.say("And another thing.")
        return "An answer to half of it."

    school.model.queue("reply", interrupted)
    await ana.say("One thing.")
    assert await turns_of(school, ana) == [
        ("student", "One thing.\nAnd another thing."),
        ("persona", "Scripted line 1."),
    ]
    assert "half of it" not in ana.text


@logic_only
async def test_finish_discards_a_reply_on_its_way(school):
    ana = await begin(school)
    await ana.converse(LINES[:3])
    school.runs_jobs = False
    await ana.say(LINES[3])
    await school.run_jobs(kinds=["reply"])
    await ana.press("Finish")
    await school.run_jobs()
    assert (await turns_of(school, ana))[-1] == ("student", LINES[3])
    assert "Scripted line 4." not in ana.text


@chat_only
async def test_messages_missed_while_offline_are_caught_up_once(school):
    ana = await begin(school)
    await school.surface.disconnect()
    await ana._person.say("Are you there?")
    await school.start()
    await school.restart()
    await school.restart()
    assert await turns_of(school, ana) == [
        ("student", "Are you there?"),
        ("persona", "Scripted line 1."),
    ]


@chat_only
async def test_edits_deletions_and_pictures_are_explained_and_change_nothing(school):
    ana = await begin(school)
    first, second = await ana.say("Get over it."), await ana.say("Seriously.")
    await ana.edit(first, "That sounds hard.")
    await ana.delete(second)
    assert ana.text.count("graded as you first sent it") == 2
    await ana.send_picture()
    assert "cannot read pictures" in ana.text
    said = [text for speaker, text in await turns_of(school, ana) if speaker == "student"]
    assert said == ["Get over it.", "Seriously."]

    third = await ana.say("Well.")
    await ana.finish()
    before = ana.text
    await ana.edit(third, "Too late.")
    assert ana.text == before


@chat_only
async def test_two_students_at_once_never_meet(school):
    ana, ben = await begin(school), await begin(school, "Ben")
    await ana.say("Only Ana says this.")
    await ben.say("Only Ben says this.")
    await ana.finish()
    assert "Only Ana" not in ben.text
    await ben.command("report", session=(await school.session_of(ana)).id)
    assert "no session with that id" in ben.last.text


async def test_finishing_early_warns_and_saying_nothing_costs_nothing(school):
    ana = await begin(school)
    await ana.press("Finish")
    assert "nothing to grade" in ana.text
    assert school.model.requests == []

    await ana.command("practice", scenario=SCENARIO)
    await ana.say(LINES[0])
    await ana.command("finish")
    assert "only one turn" in ana.last.text
    assert (await school.session_of(ana)).state == "open"
    await ana.press("Finish anyway")
    assert len(ana.reports()) == 1


async def test_an_idle_session_waits_and_cancelling_asks_first(school):
    ana = await begin(school)
    await ana.say(LINES[0])
    school.clock.advance(days=40)
    await ana.command("practice")
    assert "already have a conversation open" in ana.last.text
    assert "Scripted line 1." in ana.last.text
    await ana.press("Cancel")
    await ana.press("Yes, cancel it")
    assert (await school.session_of(ana)).state == "cancelled"
    assert school.model.asked("extract") == []


@logic_only
async def test_editing_the_rubric_never_touches_a_session_that_has_begun(school):
    ana = await begin(school)
    (school.home / "rubrics").mkdir()
    (school.home / "rubrics" / "supportive-listening.yaml").write_text(
        "id: supportive-listening\ntitle: New\ncriteria:\n"
        "- {id: new, title: Brand new, levels: {1: Low., 2: High.}}\n"
    )
    await ana.command("rubric")
    await ana.converse(LINES[:4])
    await ana.finish()
    assert "Brand new" not in ana.text
    await ana.command("rubric", scenario=SCENARIO)
    assert "Brand new" in ana.last.text


async def test_a_refused_reply_leaves_the_session_usable(school):
    ana = await begin(school)
    school.model.queue("reply", *[Reply(text="", stop="refused")] * 2)
    await ana.say(LINES[0])
    assert "No reply could be written" in ana.text
    await ana.press("Try again")
    assert (await turns_of(school, ana))[-1] == ("persona", "Scripted line 1.")


@logic_only
@pytest.mark.parametrize(
    ("errors", "told"),
    [
        ([ModelAccessError("spend limit")], "spending limit"),
        ([ModelBusyError("overloaded", retry_after=1200)] * 2, "as soon as the service is back"),
    ],
)
async def test_a_failed_grade_is_an_error_to_retry_and_never_a_blank(school, errors, told):
    ana = await begin(school)
    school.model.queue("extract", *errors)
    await ana.converse(LINES[:4])
    await ana.finish()
    assert told in ana.last.text
    assert not ana.reports()
    await ana.press("Try again")
    assert len(ana.reports()) == 1
    assert len(await school.rows(GradeRow, purpose="first")) == 1


@logic_only
async def test_the_turn_limit_ends_the_conversation_by_itself(school):
    ana = await begin(school)
    for number in range(30):
        if (await school.session_of(ana)).state == "open":
            await ana.say(f"Tell me more about part {number}.")
    assert "has come to its end" in ana.text
    assert len(ana.reports()) == 1


@logic_only
async def test_a_turn_past_the_limit_is_refused_by_name(school):
    ana = await begin(school)
    await ana.say("word " * 2001)
    assert "at most 10,000 characters" in ana.last.text
    assert await turns_of(school, ana) == []


async def test_everything_is_said_in_the_chosen_language(school):
    ana = await school.person("Ana")
    await ana.command("language", language="Español")
    await ana.command("practice", scenario=SCENARIO, difficulty="Difícil")
    await ana.converse(LINES[:4])
    await ana.press("Terminar")
    session = await school.session_of(ana)
    assert session.difficulty == "hard"
    assert f"Sesión {session.id}" in ana.reports()[0].text


async def test_a_language_is_known_by_its_whole_name_or_code(school):
    ana = await school.person("Ana")
    await ana.command("language", language="Estonian")
    assert "I do not speak “Estonian”" in ana.text
    await ana.command("language", language="es-419")
    assert "Te hablaré en español" in ana.text
    await ana.command("language", language="Inglés")
    assert "I will speak English" in ana.text


async def test_help_and_the_lists_name_what_exists(school):
    ana = await school.person("Ana")
    await ana.command("help")
    assert all(each.usage in ana.text for each in school.router.declarations)
    await ana.command("scenarios")
    assert SCENARIO in ana.text
    await ana.command("practice", scenario="suport-a-colleague")
    assert SCENARIO in ana.last.text
    await ana.command("report")
    assert "no report yet" in ana.last.text


@logic_only
async def test_finish_is_offered_again_once_the_briefing_is_far_above(school):
    ana = await begin(school)
    await ana.converse(LINES[:5])
    assert ana.last.buttons == ()
    await ana.say(LINES[5])
    assert ana.last.buttons == ("Finish",)
    assert (await turns_of(school, ana))[-1] == ("persona", "Scripted line 6.")
    await ana.press("Finish", on=ana.last)
    assert len(ana.reports()) == 1


@pytest.mark.only_on("discord")
async def test_a_direct_message_on_discord_is_offered_a_way_to_begin(school):
    ana = await school.person("Ana")
    await ana.member.user.send_dm("/practice")
    await school.settle()
    assert "/practice" not in ana.last.text
    assert ana.last.buttons == ("Practise",)
