import pytest

from bot.adapters.terminal.screen import HERE
from bot.chat.events import Actor, Invocation
from bot.library.content import Persona, Scenario
from bot.library.documents import read_content
from bot.store.assignments import AssignmentRow
from bot.store.classes import ClassRow
from bot.store.jobs import JobRow
from bot.store.material import EntryRow
from bot.store.replies import ReplyRow, SpendRow
from bot.store.uploads import DescriptionRow, UploadRow
from grading import Reply, Rubric
from grading.errors import ModelAccessError, ModelBusyError
from tests.fakes.model import ScriptedModel, evidence, item
from tests.journeys.authoring import (
    CASE,
    DESCRIPTION,
    GRID,
    RUBRIC,
    add_file,
    describe,
    draft,
    edit,
    offered,
    run_as,
    upload,
)
from tests.journeys.school import LINES, SCENARIO

logic_only = pytest.mark.only_on("terminal")

TITLE = CASE["title"]
BLUNT = "The leg is broken, so we operate."
BETTER = "I am afraid that I have some difficult news."


@pytest.fixture
async def tess(school):
    return await school.teacher_with_class()


async def test_a_teachers_grid_and_case_become_a_students_coached_practice(school, tess):
    ana = await school.person("Ana")
    await upload(tess, "my grid.csv", GRID)
    assert "Says that bad news is coming." in tess.text
    assert "No quote could show “eye contact”" in tess.text
    assert await school.rows(EntryRow) == []
    await tess.press("Yes, add it")
    assert await school.rows(UploadRow) == []

    school.model.queue("draft/case", CASE)
    await tess.press("Draft a scenario for it")
    await tess.submit(description=DESCRIPTION)
    assert "You cannot pay. (Earned by: A question about worries.)" in tess.text
    assert [each.key for each in school.model.requests] == ["draft/case/1"]
    await edit(tess, "Briefing and opening line", opening_line="Well? How is he?")
    assert TITLE not in await offered(ana)
    await tess.press("Publish")
    assert not [each for each in tess.seen() if each.channel and "cannot pay" in each.text]

    assert (await offered(ana))[0] == TITLE
    await ana.choose(TITLE)
    assert ana.last.text == "Well? How is he?"
    school.model.scores = {"gives-a-warning": 1}
    school.model.queue("extract", evidence(item("gives-a-warning", 4, BLUNT, "against")))
    await ana.converse([LINES[0], BLUNT, *LINES[2:4]])
    await ana.finish()
    first = await school.session_of(ana)
    assert first.rubric.startswith("difficult-news@")
    assert "Blurts it out." in ana.reports()[-1].text

    school.model.queue("coach", BETTER)
    await ana.press("Coach me")
    assert BETTER in ana.last.text
    await ana.press("Try again from here")
    await ana.say("I have some hard news about Biscuit.")
    await ana.finish()
    drill = await school.session_of(ana)
    assert (drill.purpose, drill.state, drill.first_graded_turn) == ("drill", "graded", 4)
    assert drill.pins == first.pins


@pytest.mark.only_on("discord", "slack")
async def test_a_draft_is_tried_in_private_downloaded_and_uploaded_again(school):
    tess = await school.teacher_with_class(feedback="open")
    await draft(school, tess)
    await tess.press("Try it")
    await tess.converse(LINES[:4])
    await tess.finish()

    session = await school.session_of(tess)
    assert (session.purpose, session.feedback, session.state) == ("tryout", "private", "graded")
    assert "it counts for nothing" in tess.text
    assert "Share with the class" not in tess.last.buttons
    assert "cannot be posted" in await run_as(school, tess.id, f"share?session={session.id}")
    assert not [each for each in tess.seen() if each.channel and TITLE in each.text]

    await tess.press("Edit or publish")
    await tess.press("Download")
    data = tess.files["bad-news-at-the-vet-v1.yaml"]
    pieces = read_content("it.yaml", data)
    assert [type(each) for each in pieces] == [Scenario, Persona, Rubric]
    assert [each.pin for each in pieces] == [session.scenario, session.persona, session.rubric]

    await upload(tess, "it.yaml", data.replace(b"Brisk", b"Slow"))
    assert "This becomes its next version" in tess.text
    await tess.press("Yes, add it")
    [entry] = await school.rows(EntryRow)
    assert (entry.latest, entry.published) == (2, None)


@logic_only
async def test_students_keep_the_published_version_and_sessions_their_pins(school, tess):
    await draft(school, tess)
    await tess.command("practice", scenario="bad-news-at-the-vet")
    assert "There is no scenario" in tess.last.text
    await tess.press("Publish")
    seen_at_first = tess.seen()[-3]
    await tess.command("assign")
    assert tess.last.choices[0] == TITLE
    typing = Invocation("typing", Actor("ana", "Ana"), HERE, "practice")
    assert (await school.router.suggest(typing, "scenario"))[0].label == TITLE
    assignment = await tess.assign("bad-news-at-the-vet")

    await edit(tess, "Criterion: Warns", levels="0: Silent.\n2: Warns them.", weight="3")
    assert "Students have version 1 until you publish" in tess.last.text
    await tess.command("rubric", scenario="bad-news-at-the-vet")
    assert "Warns them." not in tess.last.text
    await tess.press("Publish", on=seen_at_first)
    assert "Nothing was published" in tess.last.text
    await tess.press("Publish")
    await tess.command("rubric", scenario="BAD-news-at-the-vet")
    assert "Warns them." in tess.last.text

    await tess.press("More")
    await tess.press("Withdraw")
    assert TITLE not in await offered(tess)
    await tess.press("More")
    await tess.choose("Version 1")
    assert "Version 3, a draft" in tess.last.text
    assert "Warns them." not in tess.last.text
    await tess.press("More")
    await tess.press("Delete")
    await tess.press("Yes, delete it")
    assert await school.rows(EntryRow) == []
    attempt = await tess.attempt()
    assert (attempt.pins, attempt.state) == (assignment.pins, "graded")
    assert len(await school.rows(AssignmentRow)) == 1


@logic_only
async def test_an_added_rubric_replaces_a_ready_made_scenarios_and_later_uploads_follow(tess):
    await add_file(tess, "grid.csv", GRID)
    await tess.press("Use it for a scenario")
    await tess.choose("Support a colleague")
    await tess.press("Publish")
    assert (await offered(tess)).count("Support a colleague") == 1

    await add_file(tess, "grid.csv", GRID.replace("Blurts it out", "Says it cold"))
    assert "“Support a colleague” uses it, and so has a new draft" in tess.last.text
    await tess.command("rubric", scenario=SCENARIO)
    assert "Blurts it out." in tess.last.text

    await tess.command("add")
    await tess.choose("Scenario: Support a colleague")
    await edit(tess, "Criterion: Presence", use="remove")
    await tess.press("Publish")
    await add_file(tess, "grid.csv", GRID)
    assert "new draft" not in tess.last.text, "an edited copy no longer follows"
    await tess.command("rubric", scenario=SCENARIO)
    assert "Says it cold." in tess.last.text
    assert "Presence" not in tess.last.text


@logic_only
async def test_a_classs_rubric_and_persona_win_by_id_until_withdrawn(school, tess):
    own = (
        "id: Supportive-Listening\ntitle: Ours\n"
        "criteria: [{id: kind, title: Kindness, levels: {1: Cold., 2: Warm.}}]\n"
        "---\nid: maya-okafor\nname: Mia\nbackground: You are tired.\n"
    )
    await upload(tess, "message.txt", own)
    assert tess.last.text.count("it will take the place of the ready-made") == 2
    await tess.press("Yes, add it")
    session = await tess.practise()
    assert session.rubric.startswith("Supportive-Listening@")
    assert "An AI plays Mia" in tess.text

    await tess.choose("Rubric: Ours")
    await tess.press("More")
    await tess.press("Withdraw")
    await tess.command("rubric", scenario=SCENARIO)
    assert "Validates feelings" in tess.last.text


@logic_only
async def test_a_mistake_in_a_form_hands_back_what_was_typed(school, tess):
    await tess.command("add")
    await tess.press("Adapt a scenario")
    await tess.choose("Support a colleague")
    await edit(tess, "Secrets and reactions", secrets="She has a new job lined up.")
    assert "does not say how it is earned" in tess.last.text
    assert "She has a new job lined up." in tess.last.text
    await tess.press("Open the form again")
    await tess.submit()
    assert "Nothing was changed." in tess.last.text
    assert [each.latest for each in await school.rows(EntryRow)] == [1]


@logic_only
@pytest.mark.parametrize(
    ("failures", "cause"),
    [
        (["not JSON", CASE | {"briefing": " "}, Reply(text="", stop="refused")], "three attempts"),
        ([ModelAccessError("bad key")], "saywell doctor"),
    ],
)
async def test_a_failed_draft_says_why_and_keeps_the_description(school, tess, failures, cause):
    school.model.queue("draft/case", *failures)
    await describe(tess, rubric="supportive-listening")
    assert cause in tess.last.text
    assert DESCRIPTION in tess.last.text

    school.model.queue("draft/case", CASE)
    await tess.press("Open the form again")
    assert tess.form == {"description": DESCRIPTION, "rubric": "supportive-listening"}
    await tess.submit()
    assert "Here is your draft" in tess.last.text
    assert await school.rows(DescriptionRow) == await school.rows(ReplyRow) == []


@logic_only
async def test_drafting_waits_in_no_students_queue_and_buys_nothing_twice(school, tess):
    school.runs_jobs = False
    school.model.queue("draft/rubric", ModelBusyError("overloaded"))
    await draft(school, tess)
    assert [job.queue for job in await school.rows(JobRow)] == ["grades"]
    assert school.model.requests == []
    await school.run_jobs()
    assert len(school.model.asked("draft/case")) == 1
    assert len(await school.rows(SpendRow, class_id=(await school.rows(EntryRow))[0].class_id)) == 2

    school.runs_jobs = True
    await draft(school, tess)
    ids = {each.content_id for each in await school.rows(EntryRow)}
    assert ids == {"bad-news-at-the-vet", "bad-news-at-the-vet-2"}


@logic_only
async def test_a_spent_budget_stops_new_model_work_and_loses_nothing(school, tess):
    await draft(school, tess)
    await upload(tess, "talk.txt", "Student: Hello there.\nAlex: Hi.")
    await tess.command("add")
    await tess.press("Describe a situation")
    async with school.database.write() as tx:
        [entry] = await school.rows(EntryRow)
        (await tx.get_one(ClassRow, entry.class_id)).monthly_tokens = 1
    asked = len(school.model.requests)

    await tess.submit(description=DESCRIPTION)
    assert DESCRIPTION in tess.last.text
    await tess.press("Try it")
    await tess.choose("At the vet")
    assert [each.text for each in tess.seen()[-3:] if "budget" not in each.text] == []
    assert len(school.model.requests) == asked
    assert len(await school.rows(UploadRow)) == 1


@logic_only
async def test_the_embedded_model_is_asked_little_and_the_teacher_is_warned(school):
    school.models["local:small"] = model = ScriptedModel("local:small")
    await school.restart()
    tess = await school.teacher_with_class()
    roles = {"student_plays": "a vet", "other_person": "an owner", "task": "Tell her."}
    model.queue("draft/roles", roles | {"title": "far too long " * 3})
    await describe(tess, rubric="breaking-bad-news")
    assert [each.key for each in model.requests] == ["draft/roles/1", "draft/person/1"]
    assert f"this is what you wrote: {DESCRIPTION}" in tess.last.text
    assert "Scenario: A conversation with" in tess.last.text


@logic_only
async def test_the_draft_is_in_the_classs_language(school):
    tess = await school.teacher_with_class(language="es")
    school.model.queue("draft/case", CASE)
    school.model.queue("draft/rubric", RUBRIC)
    await tess.command("add")
    await tess.press("Describir una situación")
    await tess.submit(description=DESCRIPTION)
    await tess.press("Descargar")
    assert all("Language: Spanish" in each.messages[0].text for each in school.model.requests)
    [data] = tess.files.values()
    assert {each.language for each in read_content("it.yaml", data)} == {"es"}


@pytest.mark.only_on("discord", "slack")
async def test_material_stays_in_its_class_and_is_copied_only_where_one_teaches(school):
    tess = await school.person("Tess", channels=("general", "evening", "lobby"), admin=True)
    for channel in ("general", "evening"):
        await tess.command("class", channel=channel)
        await tess.submit(name=f"{channel} class", time_zone="UTC")
    omar = await school.teacher_with_class("Omar", "other")
    await draft(school, tess)
    await tess.press("Publish")
    assert TITLE not in await offered(tess, channel="evening")
    assert TITLE not in await offered(omar)

    await tess.press("More")
    assert tess.last.choices == ("evening class",)
    [entry] = await school.rows(EntryRow)
    [theirs] = await school.rows(ClassRow, name="other class")
    refused = await run_as(school, tess.id, f"copy?entry={entry.id}&to={theirs.id}")
    assert "Only a teacher" in refused
    await tess.choose("evening class")
    assert TITLE not in await offered(tess, channel="evening")
    await tess.press("Publish")
    assert (await offered(tess, channel="evening"))[0] == TITLE


@pytest.mark.only_on("discord")
async def test_a_file_sent_outside_any_class_waits_while_the_teacher_picks_one(school):
    tess = await school.person("Tess", channels=("general", "evening", "lobby"), admin=True)
    for channel in ("general", "evening"):
        await tess.command("class", channel=channel)
        await tess.submit(name=f"{channel} class", time_zone="UTC")
    await upload(tess, "grid.csv", GRID, channel="lobby")
    await tess.choose("evening class")
    await tess.press("Yes, add it")
    assert "Added to “evening class”" in tess.last.text


@logic_only
async def test_every_control_refuses_whoever_does_not_teach_the_class(school, tess):
    await draft(school, tess)
    await upload(tess, "grid.csv", GRID)
    [entry], [waiting] = await school.rows(EntryRow), await school.rows(UploadRow)
    of_class = ["add?", "add-file?", "describe?", "adapt?", f"draft?description={DESCRIPTION}"]
    of_entry = ["material?", "try?", "download?", "manage?", "withdraw?", "pair?", "delete?sure=1"]
    of_entry += ["publish?version=1", "restore?version=1", f"copy?to={entry.class_id}"]
    of_entry += ["edit?part=scene", "edited?part=scene&title=Mine"]
    of_upload = ["add-read?", "add-confirm?", "add-discard?", "speaker?speaker=0"]
    of_upload += ["whose?picked=0&doubts=y", "grade?rubric=x&picked=0"]

    for action in of_class:
        assert "Only a teacher" in await run_as(school, "ana", action), action
    for action in of_entry:
        assert "Only a teacher" in await run_as(school, "ana", action, entry=entry.id), action
    for action in of_upload:
        assert "no longer waiting" in await run_as(school, "ana", action, upload=waiting.id), action
    assert [(each.latest, each.published) for each in await school.rows(EntryRow)] == [(1, None)]
    assert len(await school.rows(UploadRow)) == 1


@logic_only
async def test_a_terminal_that_is_no_class_yet_is_shown_the_way(school):
    you = await school.person("You")
    await you.command("add")
    await you.press("Make a class")
    assert "time_zone" in you.form
