import json

import pytest

from bot.classroom.privacy.erasure import erase_student
from bot.classroom.privacy.retention import apply_retention
from bot.store.classes import ClassRow
from bot.store.grades import GradeRow, record_of
from bot.store.sessions import SessionRow
from bot.store.uploads import UploadRow
from grading.errors import ModelAccessError
from tests.journeys.authoring import GRID, add_file, run_as, upload

logic_only = pytest.mark.only_on("terminal")

CAPTIONS = """\
WEBVTT

00:00:01.000 --> 00:00:03.000
<v Hale, Joan>Is it just a sprain?</v>

00:00:03.000 --> 00:00:05.000
<v Ana Ruiz>I am afraid it is more than that.</v>

00:00:05.000 --> 00:00:07.000
<v Ana Ruiz>The leg is broken.</v>

00:00:07.000 --> 00:00:09.000
<v Hale, Joan>Oh no.</v>
"""
TYPED = "Student: How can I help?\nAlex: My order is late.\n"


def conversations(*speakers):
    lines = (
        {"id": f"call-{number}", "turns": [{"speaker": each, "text": "Hello there."}]}
        for number, each in enumerate(speakers, start=1)
    )
    return "\n".join(map(json.dumps, lines))


@pytest.fixture
async def tess(school):
    return await school.teacher_with_class(feedback="open")


async def test_a_recording_is_graded_for_its_teacher_and_can_be_regraded(school, tess):
    await add_file(tess, "grid.csv", GRID)
    await upload(tess, "clinic.vtt", CAPTIONS)
    assert tess.last.choices == ("Hale, Joan", "Ana Ruiz")
    await tess.choose("Ana Ruiz")
    assert tess.last.choices[0] == "Difficult news"
    await tess.choose("Difficult news")

    session = await school.session_of(tess)
    assert (session.purpose, session.persona, session.scenario) == ("recording", None, None)
    async with school.database.read() as tx:
        record = await record_of(tx, session.current_grade_id)
    assert [(turn.speaker, turn.text) for turn in record.transcript.turns] == [
        ("persona", "Is it just a sprain?"),
        ("student", "I am afraid it is more than that. The leg is broken."),
        ("persona", "Oh no."),
    ]
    [report] = tess.reports()
    assert "Recording: clinic" in tess.text
    assert (report.channel, report.buttons) == ("", ())
    assert await school.rows(UploadRow) == []

    await tess.command("regrade", session=session.id)
    assert "reproduces exactly" in tess.text
    await add_file(tess, "grid.csv", GRID.replace("Blurts it out", "Says it cold"))
    await tess.command("regrade", session=session.id, latest=True)
    assert "Says it cold." in school.model.asked("score")[-1].system
    await tess.press("Make this the standing grade")
    [latest] = await school.rows(GradeRow, purpose="latest")
    assert (await school.session_of(tess)).current_grade_id == latest.id


@logic_only
async def test_each_of_a_files_conversations_gets_a_report_once(school, tess):
    await upload(tess, "calls.jsonl", conversations("student", "persona", "student"))
    assert "holds 2 conversations" in tess.last.text
    assert "One more is left out" in tess.last.text
    await tess.choose("Supportive listening")
    await tess.choose("Supportive listening")
    assert "no longer waiting" in tess.last.text
    titles = sorted(each.title for each in await school.rows(SessionRow, state="graded"))
    assert titles == ["Recording: call-1", "Recording: call-3"]
    assert len(tess.reports()) == 2


@logic_only
async def test_the_teacher_sees_the_speakers_and_settles_a_doubt_before_grading(school, tess):
    await upload(tess, "call.txt", "Al: Well?\nBo: Rest.\nIbuprofen: Twice a day.\nAl: Bye.")
    assert "Al (2), Bo (1), Ibuprofen (1)" in tess.last.text
    await tess.choose("Bo")
    assert "line 3: is “Ibuprofen: Twice a day.” more of what the student" in tess.last.text
    await tess.press("Yes, the student’s")
    assert "Graded: “Bo” (1). Not graded: “Al” (2)." in tess.last.text
    await tess.choose("Supportive listening")
    async with school.database.read() as tx:
        record = await record_of(tx, (await school.session_of(tess)).current_grade_id)
    assert record.transcript.turns[1].text == "Rest. Ibuprofen: Twice a day."


@logic_only
async def test_an_older_card_cannot_grade_a_speaker_who_was_picked_since(school, tess):
    await upload(tess, "call.txt", "Al: Well?\nBo: Rest.\nIbuprofen: Twice a day.\nAl: Bye.")
    await tess.choose("Al")
    await tess.choose("Bo")
    await tess.choose("Supportive listening")
    assert "You have since picked “Bo”" in tess.last.text
    assert await school.rows(SessionRow) == []


@logic_only
async def test_a_failed_grade_is_tried_again_without_the_file(school, tess):
    school.model.queue("extract", ModelAccessError("bad key"))
    await upload(tess, "call.txt", TYPED)
    await tess.choose("Supportive listening")
    await tess.press("Try again")
    assert (await school.session_of(tess)).state == "graded"


@logic_only
async def test_a_table_that_could_be_either_is_asked_about(tess):
    either = "Criterion,Name,Text\nGreets,Says hello.,Says nothing.\n"
    await upload(tess, "either.csv", either)
    assert tess.last.buttons == ("It is a rubric", "It is a conversation", "Discard")
    await tess.press("It is a conversation")
    assert "Who is the student" in tess.last.text
    await tess.press("It is a rubric")
    assert "Says hello." in tess.last.text


@logic_only
async def test_a_file_that_cannot_be_used_is_explained_and_not_kept(school, tess):
    for name, content, cause in [
        ("many.jsonl", conversations(*["student"] * 51), "holds 51 conversations"),
        ("silent.jsonl", conversations("persona"), "says nothing"),
        ("broken.json", "{", "not valid JSON"),
        ("case.txt", "A long case.\n" * 3_100, "at most 40,000 characters"),
        ("notes.txt", "Just some notes.", "neither a rubric nor a conversation"),
        (
            "lone.yaml",
            "id: a\ntitle: A\nbriefing: B\nopening_line: C\npersona: x\nrubric: y",
            "“x”",
        ),
    ]:
        await upload(tess, name, content)
        assert cause in tess.last.text
    await upload(tess, "mixed.jsonl", conversations("Ana", "Ben"))
    await tess.choose("Ana")
    assert "does not speak in every conversation" in tess.last.text
    assert await school.rows(UploadRow) == []


async def test_a_case_description_in_a_text_file_is_offered_for_drafting(school, tess):
    case = "Patient: Joan Hale\nBackground: Her dog is limping.\nTask: Tell her that it is cancer."
    await upload(tess, "case.txt", case)
    assert "reads like the description of a case" in tess.last.text
    await tess.press("Draft a scenario")
    assert tess.form["description"] == case


@logic_only
async def test_a_waiting_upload_goes_when_discarded_erased_outnumbered_or_a_day_old(school, tess):
    [classroom] = await school.rows(ClassRow)
    await upload(tess, "call.txt", TYPED)
    await tess.press("Discard")
    assert await school.rows(UploadRow) == []

    for number in range(6):
        await upload(tess, f"{number}.txt", TYPED)
    assert sorted(each.name[0] for each in await school.rows(UploadRow)) == list("12345")
    await erase_student(school.services, classroom.place.workspace, tess.id)
    assert await school.rows(UploadRow) == []

    await upload(tess, "call.txt", TYPED)
    [waiting] = await school.rows(UploadRow)
    school.clock.advance(hours=24, seconds=1)
    assert "no longer waiting" in await run_as(school, tess.id, f"add-read?upload={waiting.id}")
    await apply_retention(school.services)
    assert await school.rows(UploadRow) == []
