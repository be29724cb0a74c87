import asyncio
from unittest.mock import patch

import pytest

from bot.chat.events import Actor, Workspace
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.settings import dismiss_teacher
from bot.errors import RefusalError
from bot.practice.offer import rubric_for, scenarios_offered
from bot.store.classes import ClassRow, TeacherRow
from bot.store.messages import transcript_of
from tests.journeys.school import LINES, SCENARIO
from tests.journeys.test_marks import STATION

chat_only = pytest.mark.only_on("discord", "slack")


def in_channel(person, channel="general"):
    return "\n".join(each.text for each in person.seen() if each.channel == channel)


async def caller_in_class(school, person, **details):
    [classroom] = await school.rows(ClassRow)
    return await access.caller_at(school.services, Actor(person.id, "", **details), classroom.place)


async def test_the_form_makes_a_class_and_changes_it(school):
    tess = await school.teacher_with_class(language="es", time_zone="mexico city")
    [classroom] = await school.rows(ClassRow)
    assert (classroom.language, classroom.time_zone) == ("es", "America/Mexico_City")
    assert "Este canal es ahora la clase" in tess.text

    await tess.command("class")
    await tess.press("Cambiar ajustes")
    for misleading in ("GMT+2", "EST"):
        await tess.submit(time_zone=misleading, feedback="review")
        assert f"No conozco la zona horaria «{misleading}»" in tess.last.text
        await tess.press("Corregirlo")
    await tess.submit(time_zone="America/Mexico_City")
    [classroom] = await school.rows(ClassRow)
    assert (classroom.feedback, classroom.time_zone) == ("review", "America/Mexico_City")


@chat_only
async def test_admins_and_the_operator_name_teachers_and_nobody_else_does(school):
    ana, omar = await school.person("Ana"), await school.person("Omar", channels=("other",))
    await ana.command("class")
    assert "Only an admin or a teacher" in ana.last.text
    await school.restart(named_teachers=frozenset([omar.id]))
    await omar.command("class")
    assert omar.form is not None

    tess = await school.teacher_with_class()
    await ana.command("class", teacher=ana)
    assert "Only an admin" in ana.last.text
    await tess.command("class", teacher=ana)
    assert "Ana now teaches this class" in in_channel(ana)
    await ana.command("class")
    assert "Teachers: Ana, Tess" in ana.last.text

    await tess.choose("Ana")
    await ana.command("class")
    assert "Only a teacher of the class" in ana.last.text


@pytest.mark.only_on("discord")
async def test_a_role_can_teach(school):
    tess = await school.teacher_with_class()
    sam = await school.person("Sam", roles=("Staff",))
    await tess.command("class", role=school.surface.role_id("Staff"))
    await sam.command("class")
    assert "Teachers: Staff, Tess" in sam.last.text


@chat_only
async def test_a_private_report_reaches_the_channel_only_when_shared(school):
    await school.teacher_with_class()
    ana, ben = await school.person("Ana"), await school.person("Ben")
    await ana.practise()
    assert "Your teachers, and whoever runs Saywell or this chat, can read this" in ana.text
    assert LINES[0] not in ben.text
    await ana.press("Share with the class")
    await ana.press("Share with the class")
    assert LINES[0] in in_channel(ben)
    assert len(ben.reports()) == 1


@chat_only
async def test_an_open_session_is_watched_and_only_the_student_takes_turns(school):
    await school.teacher_with_class(feedback="open")
    ana, ben = await school.person("Ana"), await school.person("Ben")
    await ana.command("practice", scenario=SCENARIO)
    assert "The whole class can read this conversation" in ana.text
    await ben.say("Heckling from the back.", room_of=ana)
    await ana.converse(LINES[:4])
    await ana.press("Finish")
    assert "Scripted line 4." in ben.text
    assert LINES[0] in in_channel(ben)
    async with school.database.read() as tx:
        transcript = await transcript_of(tx, await school.session_of(ana))
    assert [turn.text for turn in transcript.graded_turns.values()] == list(LINES[:4])


async def test_a_report_under_review_is_not_shown(school):
    await school.teacher_with_class(feedback="review")
    ana = await school.person("Ana")
    session = await ana.practise()
    await ana.command("report")
    await ana.command("report", session=session.id)
    assert "waits until a teacher releases it" in ana.last.text
    assert not ana.reports()
    assert not ana.files


@chat_only
async def test_outside_a_class_channel_the_picker_asks_which_class(school):
    await school.teacher_with_class(channel="nursing")
    await school.teacher_with_class("Tom", channel="sales")
    await school.teacher_with_class("Tia", channel="law")
    ana = await school.person("Ana", channels=("lobby", "nursing", "sales"))
    await ana.command("practice", scenario=SCENARIO)
    assert ana.last.choices == ("nursing class", "sales class")
    await ana.choose("sales")
    [sales] = await school.rows(ClassRow, name="sales class")
    assert (await school.session_of(ana)).class_id == sales.id


@pytest.mark.only_on("slack")
async def test_two_admins_at_once_cannot_dismiss_the_last_teacher(school):
    tess, ana = await school.teacher_with_class(), await school.person("Ana")
    await tess.command("class", teacher=ana)
    admin = await caller_in_class(school, tess, is_admin=True)
    both = (dismiss_teacher(admin, each.id) for each in (tess, ana))
    outcomes = await asyncio.gather(*both, return_exceptions=True)
    assert [e.key for e in outcomes if isinstance(e, RefusalError)] == ["class.last_teacher"]
    assert len(await school.rows(TeacherRow)) == 1


@pytest.mark.only_on("slack")
async def test_beginning_a_practice_asks_the_platform_about_each_class_once(school):
    await school.teacher_with_class(channel="nursing")
    await school.teacher_with_class("Tom", channel="sales")
    ana, platform = (
        await school.person("Ana", channels=("lobby",)),
        school.services.platforms["slack"],
    )
    with patch.object(platform, "member", wraps=platform.member) as asked:
        await ana.command("practice", scenario=SCENARIO)
    assert (await school.session_of(ana)).state == "open"
    assert asked.call_count == 2


@pytest.mark.only_on("discord")
async def test_a_direct_message_finds_taught_classes_only_beside_one_that_it_names(school):
    tess = await school.teacher_with_class()
    [classroom] = await school.rows(ClassRow)
    caller = Caller(school.services, Actor(tess.id, "Tess"), Workspace("discord", ""))
    assert await access.classes_taught(caller) == []
    assert [each.id for each in await access.classes_taught(caller, classroom)] == [classroom.id]


@pytest.mark.only_on("slack")
async def test_no_door_is_handed_a_hidden_scheme_a_briefing_or_the_graders_examples(school):
    (school.home / "rubrics").mkdir()
    (school.home / "rubrics/station.yaml").write_text(STATION)
    tess, ana = await school.teacher_with_class(), await school.person("Ana")
    await tess.assign("exam", free_practice="hidden")
    caller = await caller_in_class(school, ana)
    assert "Take the history" not in repr(await scenarios_offered(caller, None))
    published, _ = await rubric_for(caller, None, SCENARIO)
    assert not any(each.examples for each in published.criteria)

    by_name = await rubric_for(caller, None, "exam")
    await ana.press("Start")
    for outline, is_outline in (by_name, await rubric_for(caller, None, None)):
        assert is_outline
        assert [(e.heading, e.weight) for e in outline.criteria] == [("Opening", 2), ("Safety", 2)]
        assert "allergies" not in outline.model_dump_json()
