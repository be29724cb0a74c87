import json
import re

import pytest

from bot.store.grades import GradeRow, record_of
from grading import Record, replay
from tests.fakes.model import ScriptedModel, evidence, item
from tests.journeys.school import LINES

chat_only = pytest.mark.only_on("discord", "slack")
logic_only = pytest.mark.only_on("terminal")

NEW_RUBRIC = """\
id: supportive-listening
title: Supportive listening
criteria:
  - {id: validates, title: Validates feelings, levels: {1: Rewritten low., 2: Rewritten high.}}
"""


def rewrite_rubric(school):
    (school.home / "rubrics").mkdir(exist_ok=True)
    (school.home / "rubrics" / "supportive-listening.yaml").write_text(NEW_RUBRIC)


@pytest.fixture
async def graded(school):
    tess = await school.teacher_with_class()
    ana = await school.person("Ana")
    return tess, ana, await ana.practise()


async def test_a_regrade_uses_the_old_pins_and_stands_only_when_chosen(school, graded):
    tess, ana, session = graded
    rewrite_rubric(school)
    school.models["anthropic:newer"] = newer = ScriptedModel("anthropic:newer")
    await school.restart()
    school.model.scores["validates"] = 5
    school.model.queue("extract", evidence(item("validates", 4, LINES[1])))

    await tess.command("regrade", session=session.id.upper())

    assert "reproduces exactly" in tess.text
    assert "Original 3 · regrade 5" in tess.text
    assert f"Only in the regrade:\n+ turn 4: “{LINES[1]}”" in tess.text
    assert "Only in the original:" in tess.text
    assert "Keep the original" in tess.text
    assert "Never acknowledges a feeling." in school.model.asked("score")[-1].system
    assert newer.requests == []
    assert (await school.session_of(ana)).current_grade_id == session.current_grade_id

    await tess.press("Make this the standing grade")
    assert "graded again, and this is now your grade" in ana.text
    grades = await school.rows(GradeRow, session_id=session.id)
    by_purpose = {grade.purpose: grade for grade in grades}
    assert (await school.session_of(ana)).current_grade_id == by_purpose["regrade"].id
    assert by_purpose["first"].grade.scores["validates"] == 3


@chat_only
async def test_every_way_of_naming_a_session(school, graded):
    tess, ana, session = graded
    await ana.press("Share with the class")
    [shared] = tess.reports()

    await tess.use_message_menu(shared)
    await tess.command("regrade", session=shared.link)
    await tess.command("regrade", session=ana.mention)
    await tess.choose("Ana")
    await tess.command("regrade")
    await tess.choose("Ana")

    assert len(await school.rows(GradeRow, session_id=session.id, purpose="regrade")) == 4


@pytest.mark.only_on("discord")
async def test_bare_in_a_sessions_thread_it_means_that_session(school):
    tess = await school.teacher_with_class()
    session = await tess.practise(LINES[:1])
    await tess.command("regrade", channel="room")
    assert len(await school.rows(GradeRow, session_id=session.id, purpose="regrade")) == 1


@logic_only
async def test_a_retired_model_is_not_replaced_unless_latest_is_asked_for(school, graded):
    tess, _, session = graded
    rewrite_rubric(school)
    school.models.clear()
    school.models["anthropic:newer"] = newer = ScriptedModel("anthropic:newer")
    await school.restart()

    await tess.command("regrade", session=session.id)
    assert "anthropic:scripted is no longer available" in tess.last.text
    assert newer.requests == []

    await tess.press("Regrade with today’s pins")
    assert "Not comparable" in tess.last.text
    assert "Rewritten high." in newer.asked("score")[0].system


@logic_only
async def test_an_altered_record_is_said_not_to_reproduce(school, graded):
    tess, _, session = graded
    async with school.database.write() as tx:
        record = await record_of(tx, session.current_grade_id)
        row = await tx.get_one(GradeRow, session.current_grade_id)
        raised = record.grade.model_copy(update={"total": 100.0})
        row.record = record.model_copy(update={"grade": raised})
    await tess.command("regrade", session=session.id)
    assert "does NOT reproduce" in tess.text


async def test_an_appeal_is_decided_by_a_person_and_no_regrade_displaces_it(school, graded):
    tess, ana, session = graded
    await ana.press("Appeal")
    await ana.choose("Validates feelings")
    await ana.submit(note="I named her feelings twice.", turns="4,6")
    assert "Ana has appealed" in tess.text

    await tess.press("Look at it")
    await tess.choose("Validates feelings")
    for beside in ("I named her feelings twice.", f"Turn 6: {LINES[2]}", "Scripted reason"):
        assert beside in tess.last.text
    await tess.press("Override")
    await tess.submit(score="5", reason="Turn 6 shows it.")
    assert "looked at “Validates feelings” and changed the score" in ana.text
    assert "Turn 6 shows it." in ana.text
    assert re.search(r"\b72\b.*100", ana.text), "(3 × 5 + 7 × 3) ÷ (10 × 5)"
    await tess.command("review")
    assert "Nothing is waiting" in tess.last.text

    school.model.scores = dict.fromkeys(["validates", "invites"], 1)
    await tess.command("regrade", session=session.id)
    await tess.press("Make this the standing grade")
    await tess.command("review", session=session.id)
    assert re.search(r"\b64\b.*100", tess.text), "the override stays, and only “invites” falls"
    for event in ("Ana appealed", "Tess overrode “Validates feelings” (5)", "Tess made grade"):
        assert event.split(maxsplit=1)[1] in tess.text
    record = Record.model_validate(json.loads(tess.files[f"record-{session.id}.json"]))
    assert (await replay(record)).reproduces

    rewrite_rubric(school)
    await tess.command("regrade", session=session.id, latest=True)
    await tess.press("Make this the standing grade")
    assert "cannot stand" in tess.last.text


@logic_only
async def test_doubtful_grades_and_held_reports_queue_up_until_released(school):
    tess = await school.teacher_with_class(feedback="review")
    found = evidence(item("validates", 2, LINES[0]), item("invites", 4, "Never said."))
    school.model.queue("extract", found)
    school.model.queue("score", *({"scores": [mark(score)]} for score in (1, 3, 5)))
    doubtful = await tess.practise()
    await tess.practise()

    await tess.command("review")
    for line in ("differed widely: 1", "dropped or struck: 1", "Held for release: 2"):
        assert line in tess.last.text
    await tess.choose("Tess")
    assert doubtful.id in tess.last.text
    await tess.choose("Invites them")
    await tess.press("Override")
    await tess.submit(score="4", reason="Turn 4 is an open question.")
    assert "when you release the report" in tess.last.text

    await tess.command("review")
    await tess.press("Release all")
    assert "all 2 held reports" in tess.last.text
    await tess.press("Yes, release them")
    assert "Turn 4 is an open question." in tess.reports()[-2].text
    await tess.command("review", session=doubtful.id)
    assert "Tess released the report" in tess.last.text
    await tess.press("Accept as it stands")
    await tess.command("review")
    assert "Nothing is waiting" in tess.last.text


def mark(score):
    return {"criterion": "validates", "reason": "Because.", "score": score}
