"""From an attempt's blanks to the files that a teacher hands in."""

import pytest

from bot.chat.cards import File
from bot.classroom.assignments.results import student_results
from bot.store.assignments import AssignmentRow
from bot.store.calibrations import CalibrationRow
from bot.store.replies import ReplyRow
from tests.fakes.model import ScriptedModel, anchors, evidence, item
from tests.journeys.school import LINES
from tests.journeys.test_term import ROSTER, export, sheet

logic_only = pytest.mark.only_on("terminal")

STATION = """\
id: station
title: Station
pass_mark: 50
checklist:
  Opening: [Greets warmly, Gives a name]
  Safety:
    - {title: Asks about allergies, critical: true}
    - {title: Calls the doctor, required: true}
---
id: exam
title: The exam
briefing: Take the history.
persona: maya-okafor
rubric: station
opening_line: Hello.
turn_limit: 2
---
{id: twin, title: Twin, briefing: Again., persona: maya-okafor, rubric: station, opening_line: Hi.}
"""
ITEMS = ("greets-warmly", "gives-a-name", "asks-about-allergies", "calls-the-doctor")


@pytest.fixture
async def tess(school):
    (school.home / "rubrics").mkdir()
    (school.home / "rubrics/station.yaml").write_text(STATION)
    school.tess = teacher = await school.teacher_with_class()
    await teacher.command("roster", file=File("roster.csv", ROSTER.encode()))
    return teacher


async def sit(school, student, done, *more, to_grader=()):
    shown = [item(name, 2, LINES[0]) for name in done]
    school.model.queue("extract", {"evidence": [*shown, *more], "to_grader": to_grader})
    await school.tess.command("roster")
    await school.tess.press("Match a student")
    await school.tess.submit(student=student, id="00123")
    await student.press("Start")
    await student.converse(LINES[:2])
    return await school.session_of(student)


async def handed_in(teacher):
    """Return the mark and the pass column, which both systems' files must agree on."""
    await export(teacher)
    if len([each.files for each in teacher.seen() if each.files][-1]) == 1:
        return None
    [_, canvas], [moodle] = sheet(teacher, "canvas-gradebook"), sheet(teacher, "moodle")
    both = [canvas["The exam"], canvas["The exam: passed"]]
    assert both == [moodle["Assignment: The exam"], moodle["Assignment: The exam: passed"]]
    return both


async def test_blanks_hold_a_mark_back_until_a_teacher_settles_them(school, tess):
    ana = await school.person("Ana")
    await tess.assign("exam")
    session = await sit(school, ana, ITEMS[2:3])
    assert "No mark yet" in ana.text
    assert "Blank: Greets warmly; Gives a name; Calls the doctor. There is no mark" in ana.text
    assert await handed_in(tess) is None
    assert "Unsettled, with no mark until you decide: " in tess.text

    await tess.press("Settle blanks")
    await tess.choose("Gives a name")
    await tess.submit(settlement="excused", reason="The name was given for you.")
    await tess.command("export")
    await tess.press("Settle blanks")
    await tess.press("Count 1 as not done")
    await tess.submit(reason="No greeting.")
    assert await handed_in(tess) is None, "the required item still waits"

    await tess.command("review", session=session.id)
    assert "settled “Gives a name” (excused): The name was given for you." in tess.text
    await tess.choose("Calls the doctor")
    await tess.press("Override")
    await tess.submit(score="1", reason="Turn 4.")
    assert await handed_in(tess) == ["66.7", "1"]
    assert "Mark: 66.7 / 100" in ana.text
    await tess.command("review")
    assert "Nothing is waiting" in tess.last.text


@logic_only
async def test_blanks_can_count_as_not_done_and_a_critical_one_fails_a_good_mark(school, tess):
    await tess.assign("exam", counts="best+not_done")
    assert "no evidence counts as not done" in tess.text
    await sit(school, tess, {*ITEMS} - {"asks-about-allergies"})
    assert "Blank, and so counted as not done in the mark: Asks about allergies." in tess.text
    assert await handed_in(tess) == ["75.0", "0"]
    assert "Failed on a critical criterion" in tess.last.text


@logic_only
@pytest.mark.parametrize(
    ("done", "more"),
    [(ITEMS[:3], []), (ITEMS[1:], [item(ITEMS[0], 2, "Never said")])],
    ids=["required", "quotes dropped"],
)
async def test_some_blanks_wait_for_the_teacher_whatever_the_terms(school, tess, done, more):
    await tess.assign("exam", counts="best+not_done")
    session = await sit(school, tess, done, *more)
    await tess.command("review", session=session.id)
    await tess.press("Accept as it stands")
    assert await handed_in(tess) is None
    await tess.command("review")
    assert "Unsettled: a blank holds back the mark: 1" in tess.last.text


@logic_only
async def test_blanks_that_arrive_after_the_teacher_looked_are_not_settled(school, tess):
    await tess.assign("exam")
    await sit(school, tess, ITEMS[1:])
    await tess.command("export")
    await tess.press("Settle blanks")
    offer = tess.last
    await sit(school, tess, ITEMS[1:])
    await tess.press("Count 1 as not done", on=offer)
    assert "nothing was settled" in tess.last.text


@logic_only
async def test_words_to_the_grader_and_a_doubtful_omission_go_to_the_teacher(school, tess):
    await tess.assign("exam")
    school.model.queue("look", evidence(item(ITEMS[0], 2, "Never said")), evidence())
    omitted = item(ITEMS[0], 4, LINES[1], "omitted")
    aside = {"quote": "in the meeting", "turn": 4}
    session = await sit(school, tess, ITEMS[1:], omitted, to_grader=[aside])
    assert await handed_in(tess) is None
    await tess.command("review", session=session.id)
    assert "Turn 4: in the meeting" in tess.last.text
    assert "a quote in its favour was dropped: Greets warmly" in tess.last.text
    await tess.press("Accept as it stands")
    assert await handed_in(tess)


@logic_only
async def test_a_trial_grade_is_no_mark_until_a_teacher_decides_it(school, tess):
    school.models["local:small"] = school.model = ScriptedModel("local:small")
    await school.restart()
    marks = [{"criterion": name, "score": 1} for name in ITEMS[1:]]
    school.model.queue("score", *[{"scores": marks}] * 3)
    await tess.assign("exam", counts="best+not_done")
    session = await sit(school, tess, ITEMS[1:])
    await tess.command("review", session=session.id)
    await tess.press("Release")
    assert await handed_in(tess) is None

    await tess.command("review", session=session.id)
    await tess.press("Accept as it stands")
    assert await handed_in(tess) is None, "a trial blank is not taken for not done"
    await tess.press("Settle blanks")
    await tess.press("Count 1 as not done")
    await tess.submit()
    assert await handed_in(tess) == ["75.0", "1"]


@pytest.mark.only_on("discord", "slack")
async def test_a_hidden_mark_scheme_shows_at_no_door_until_it_is_released(school, tess):
    ana, ben = await school.person("Ana"), await school.person("Ben")
    await tess.assign("exam", free_practice="hidden")
    await ben.press("Start")
    await ben.command("rubric")
    await ben.press("Cancel")
    session = await sit(school, ana, ITEMS)
    await tess.command("review", session=session.id)
    await tess.press("Release")
    assert "Asks about allergies" in ana.text
    await ana.press("Share with the class")
    assert "hidden mark scheme" in ana.last.text
    for scenario in ("exam", "twin"):
        await ben.command("rubric", scenario=scenario)
        assert "Safety (weight 50%)" in ben.last.text
        await ben.command("practice", scenario=scenario)
    assert "allergies" not in ben.text

    await tess.press("Who has finished")
    await tess.press("Make an exception")
    await tess.submit(student=ben, due="2027-01-18")
    school.clock.advance(days=5)
    await ana.command("practice", scenario="exam")
    assert "mark scheme that is hidden" in ana.last.text, "Ben has yet to sit it"
    school.clock.advance(days=5)
    await ben.command("rubric", scenario="exam")
    assert "Asks about allergies" in ben.last.text


@logic_only
async def test_one_assignment_cannot_show_the_scheme_that_another_hides(school, tess):
    await tess.assign("twin")
    await tess.assign("exam", free_practice="hidden")
    assert "Students can read this mark scheme in “Twin”" in tess.text

    school.clock.advance(days=5)
    await tess.assign("exam", free_practice="hidden", due="2027-01-25")
    await tess.assign("twin", due="2027-01-25")
    assert "would show the class a hidden mark scheme" in tess.text
    assert len(await school.rows(AssignmentRow)) == 2


@logic_only
async def test_a_copy_of_a_hidden_scheme_is_hidden_too(school, tess):
    copy = STATION.replace("station", "copy").replace("id: exam", "id: mock")
    (school.home / "rubrics/copy.yaml").write_text(copy.rpartition("---")[0])
    await tess.assign("exam", free_practice="hidden")
    await tess.command("practice", scenario="mock")
    assert "mark scheme that is hidden" in tess.last.text


@pytest.mark.only_on("slack")
async def test_the_plain_sheet_has_no_mark_that_is_not_yet_the_students(school, tess):
    ana, ben = await school.person("Ana"), await school.person("Ben")
    await tess.assign("exam")
    await sit(school, ana, ITEMS, to_grader=[{"quote": "in the meeting", "turn": 4}])
    school.model.scores = {ITEMS[0]: 0}
    await sit(school, ben, ITEMS)
    school.model.scores = {}
    await sit(school, ben, ITEMS[:1])

    await tess.command("export")
    rows = [(row["Mark"], row["Unsettled criteria"]) for row in sheet(tess, "grades")]
    assert rows == [("", "0"), ("", "3")]


@logic_only
async def test_one_reason_for_many_blanks_is_written_once(school, tess):
    await tess.assign("exam")
    session = await sit(school, tess, ITEMS[2:])
    await tess.command("export")
    await tess.press("Settle blanks")
    await tess.press("Count 2 as not done")
    await tess.submit(reason="You began in the middle.")

    await tess.command("review", session=session.id)
    assert "settled “Greets warmly; Gives a name” (not done): You began" in tess.last.text
    assert (tess.last.text.count("[1]"), tess.last.text.count("You began")) == (3, 2)


@logic_only
async def test_a_closed_scenario_is_closed_in_translation_too(school, tess):
    await tess.assign("allergy-check-station", free_practice="hidden")
    await tess.command("practice", scenario="estacion-de-alergias")
    assert "mark scheme that is hidden" in tess.last.text


@pytest.mark.only_on("slack")
async def test_a_teachers_decisions_become_anchors_without_a_students_words(school):
    tess = await school.teacher_with_class()
    students = [await school.person(name) for name in ("Ana", "Ben", "Cleo", "Dov")]
    assignment = await tess.assign()
    for student in students:
        session = await student.attempt(["Zanzibar pickles make sense to me."])
        await tess.command("review", session=session.id)
        await tess.choose("Validates feelings")
        await tess.press("Override")
        await tess.submit(score="2", reason="Stock.")
    echo, reworded = "Says zanzibar pickles make sense.", "One stock phrase."
    school.model.queue("anchors", anchors(echo), anchors(reworded))
    await tess.press("Who has finished")
    await tess.press("Calibrate the grader")
    await tess.press("Yes, propose examples")
    await tess.press("Look at it")
    assert "come from 2 conversations, and were tested together on 2 others" in tess.last.text
    async with school.database.read() as tx:
        before = [each.attempts[0].grade for each in await student_results(tx, assignment)]
    await tess.press("Accept these anchors")

    await students[0].command("rubric", scenario=assignment.scenario_id)
    assert f"An example of 2: {reworded}" in students[0].last.text
    assert "pickles" not in students[0].last.text
    assert await school.rows(ReplyRow) == await school.rows(CalibrationRow) == []
    async with school.database.read() as tx:
        assert [each.attempts[0].grade for each in await student_results(tx, assignment)] == before
    await students[0].practise(LINES[:1])
    assert reworded in school.model.asked("score")[-1].system


@logic_only
async def test_a_practice_with_words_to_the_grader_is_not_called_an_attempt(school, tess):
    aside = {"quote": "in the meeting", "turn": 4}
    shown = [item(name, 2, LINES[0]) for name in ITEMS]
    school.model.queue("extract", {"evidence": shown, "to_grader": [aside]})
    await tess.command("practice", scenario="exam")
    await tess.converse(LINES[:2])

    report = tess.reports()[-1].text
    assert "Words addressed to the grader: this conversation is marked for a teacher" in report
    assert "this attempt" not in report
