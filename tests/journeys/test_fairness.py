"""Nobody gains or loses by an outage, a back door or an old button."""

import pytest

from bot.chat.platform import PlaceGoneError
from bot.classroom.assignments.results import student_results
from bot.classroom.privacy.erasure import erase_student
from bot.classroom.privacy.retention import apply_retention
from bot.classroom.review import appeals
from bot.classroom.review.queue import case_of
from bot.store.assignments import attempt_of
from bot.store.classes import ClassRow
from bot.store.grades import GradeRow
from bot.store.sessions import SessionRow
from grading.errors import ModelAccessError
from tests.fakes.model import ScriptedModel, evidence, item
from tests.journeys.school import LINES, SCENARIO

logic_only = pytest.mark.only_on("terminal")
ONE = LINES[:1]


async def concerns(school, session):
    async with school.database.read() as tx:
        return (await case_of(tx, session)).reasons


async def decide(teacher, session, how, **answers):
    await teacher.command("review", session=session.id)
    await teacher.choose("Validates")
    await teacher.press(how)
    await teacher.submit(reason="Because.", **answers)


@logic_only
async def test_a_failed_grade_retried_after_the_last_attempt_goes_to_the_teacher(school):
    tess = await school.teacher_with_class()
    await tess.assign(attempts="1")
    school.model.queue("extract", ModelAccessError("spend limit"))
    failed = await tess.attempt(ONE)
    await tess.press("Start")
    await tess.say(LINES[0])
    await tess.press("Start")
    assert "already have a conversation open" in tess.last.text
    await tess.finish()
    second = await school.session_of(tess)

    await tess.press("Try again")

    assert "extra_attempt" in await concerns(school, failed)
    assert "extra_attempt" not in await concerns(school, second)


@logic_only
async def test_a_ruling_on_a_held_report_waits_for_it_and_is_made_once(school):
    tess = await school.teacher_with_class(feedback="review")
    await tess.assign()
    session = await tess.attempt(ONE)
    await tess.command("review", session=session.id)
    await tess.press("Do not count it")
    await tess.press("Do not count it")
    assert "nothing has changed" in tess.last.text
    assert "has ruled" not in tess.text

    await tess.press("Release")
    assert "this attempt does not count" in tess.reports()[-1].text
    await tess.press("Release")
    assert "already been released" in tess.last.text


@logic_only
async def test_a_decision_is_told_truly_and_a_later_suggestion_was_not_copied(school):
    tess = await school.teacher_with_class()
    await tess.assign()
    school.model.queue("extract", evidence(item("validates", 2, "no wonder", "against")))
    session = await tess.attempt(ONE)
    school.model.queue("coach", LINES[0])
    await tess.press("Coach me")

    await decide(tess, session, "Override", score="5")
    await decide(tess, session, "Uphold")

    assert tess.text.count("and changed the score") == tess.text.count("and kept the score") == 1
    assert "coached_line" not in await concerns(school, session)


@logic_only
async def test_after_pinning_anew_everyone_is_regraded_alike_and_paid_for_once(school):
    tess = await school.teacher_with_class()
    assignment = await tess.assign()
    session = await tess.attempt(ONE)
    (school.home / "rubrics").mkdir(exist_ok=True)
    (school.home / "rubrics" / "edited.yaml").write_text(
        "{id: supportive-listening, title: T, criteria: [{id: a, title: A, levels: {1: x, 2: y}}]}"
    )
    school.models["anthropic:newer"] = ScriptedModel("anthropic:newer")
    await school.restart()
    for label in ("Who has finished", "Pin anew, to anthropic:newer"):
        await tess.press(label)
    for label in ("Regrade the earlier attempts", "Yes, regrade them", "Yes, regrade them"):
        await tess.press(label)
    assert len(await school.rows(GradeRow, purpose="latest")) == 1

    for label in ("Who has finished", "The last regrade", "Make the new grades stand"):
        await tess.press(label)
    await tess.press("Yes, make them stand")

    async with school.database.read() as tx:
        [standing] = await student_results(tx, assignment)
    pins = standing.attempts[0].grade.pins
    assert (pins.model, pins.rubric) == ("anthropic:newer", assignment.rubric)
    await tess.command("review", session=session.id)
    await tess.choose("The first grade")
    assert tess.last.buttons == ("Go back to the original",)


@logic_only
async def test_erasure_in_mid_regrade_stops_the_model_and_ends_the_batch(school):
    tess = await school.teacher_with_class()
    assignment = await tess.assign()
    session = await tess.attempt(ONE)

    async def erase_meanwhile(request):
        await erase_student(school.services, session.room.workspace, session.student_id)

    async with school.database.write() as tx:
        (await tx.get_one(SessionRow, session.id)).student_id = session.student_id = "ana"
        (await attempt_of(tx, session)).student_id = "ana"
    school.model.queue("extract", erase_meanwhile)
    await tess.command("regrade", session=assignment.id)
    await tess.press("Yes, regrade them")

    assert "The regrade is finished" in tess.text
    assert school.model.requests[-1].key.startswith("extract")


@logic_only
async def test_retention_spares_a_conversation_that_is_still_going_on(school):
    tess = await school.teacher_with_class()
    await tess.press("Limits and retention")
    await tess.submit(retention_days="1")
    await tess.command("practice", scenario=SCENARIO)
    school.clock.advance(days=2)
    await tess.say(LINES[0])
    await apply_retention(school.services)
    assert len(await school.rows(SessionRow)) == 1


@logic_only
async def test_a_scenario_is_named_by_its_title_with_or_without_a_difficulty(school):
    ana = await school.person("Ana")
    await ana.command("practice", scenario=SCENARIO, difficulty="brutal")
    assert "“brutal” is not a difficulty" in ana.last.text
    await ana.command("rubric", scenario="SUPPORT a colleague")
    assert "Validates feelings" in ana.last.text
    await ana.command("practice", scenario="Support", difficulty="a colleague Dificil")
    session = await school.session_of(ana)
    assert (session.scenario_id, session.difficulty) == (SCENARIO, "hard")


@pytest.mark.only_on("discord")
async def test_a_closed_scenario_stays_closed_elsewhere_and_a_deleted_class_is_no_obstacle(school):
    tess = await school.teacher_with_class()
    await school.teacher_with_class("Tom", channel="sales")
    ana = await school.person("Ana", channels=("sales", "general", "lobby"))
    await tess.assign(free_practice="false")
    await ana.command("practice", scenario=SCENARIO)
    assert "assigned in general class, and closed" in ana.last.text

    [general] = await school.rows(ClassRow, name="general class")
    async with school.database.write() as tx:
        (await tx.get_one(ClassRow, general.id)).channel = "404"
    await ana.command("practice", channel="lobby")
    assert ana.last.choices == ("sales class",)


@pytest.mark.only_on("discord")
async def test_a_regrade_reaches_a_teacher_without_dms_but_not_one_who_was_removed(school):
    tess, tom = await school.teacher_with_class(), await school.person("Tom")
    await tess.command("class", teacher=tom)
    session = await tess.practise(ONE)
    school.runs_jobs = False
    await tom.command("regrade", session=session.id)
    await tess.command("class")
    await tess.choose("Tom")
    await school.run_jobs()
    assert "Regrade: " not in tom.text

    async def closed(workspace, user):
        raise PlaceGoneError("discord.gone")

    school.services.platforms["discord"].direct_place = closed
    await tess.command("regrade", session=session.id)
    await school.run_jobs()
    assert "Tess, I could not send you a direct message" in tess.last.text


@pytest.mark.only_on("slack")
async def test_the_message_menu_traces_the_teachers_copy_and_an_upload(school):
    tess = await school.teacher_with_class()
    session = await tess.practise(ONE)
    await tess.command("review", session=session.id)
    copy = next(each for each in tess.seen() if "teacher’s copy" in each.text)
    channel, upload = next(each for each in tess._user.seen() if each[1].get("files"))

    await tess.use_message_menu(copy)
    await tess.use_message_menu(type(copy)(f"{channel.id}:{upload['ts']}", ""))

    assert len(await school.rows(GradeRow, purpose="regrade")) == 2


@logic_only
async def test_an_appeal_that_crosses_an_erasure_is_refused(school, monkeypatch):
    tess = await school.teacher_with_class()
    await tess.assign()
    session, check = await tess.attempt(ONE), appeals.appealable_report

    async def erase_meanwhile(caller, session_id):
        found = await check(caller, session_id)
        await erase_student(school.services, session.room.workspace, session.student_id)
        return found

    await tess.press("Appeal")
    await tess.choose("Validates")
    monkeypatch.setattr(appeals, "appealable_report", erase_meanwhile)
    await tess.submit(note="Look again.")

    assert session.translator("rights.not_your_session") in tess.text
