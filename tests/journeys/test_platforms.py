"""Guests, shared channels, and workspaces that refuse files."""

import pytest

from bot.chat.cards import notice
from bot.classroom.classes.notices import practise_button
from bot.i18n import Translator
from bot.store.classes import ClassRow
from bot.store.outbox import send_direct
from tests.journeys.school import LINES

TITLE = "colleague"


@pytest.mark.only_on("slack")
@pytest.mark.parametrize("feedback", ["private", "open"])
async def test_a_guest_from_another_workspace_practises_by_buttons_alone(school, feedback):
    await school.teacher_with_class(feedback=feedback)
    ana = await school.person("Ana", channels=(), workspace="partner")
    await ana._user.join(school.surface.slack.channel("general"))
    await ana.press("Practise")
    await ana.choose(TITLE)
    await ana.converse(LINES[:4])
    await ana.press("Finish")
    [classroom], session = await school.rows(ClassRow), await school.session_of(ana)
    assert (session.class_id, session.workspace) == (classroom.id, classroom.workspace)
    assert len(ana.reports()) == 1
    assert "/saywell finish" not in ana.text


@pytest.mark.only_on("discord", "slack")
async def test_practise_works_from_a_direct_message(school):
    await school.teacher_with_class()
    ana = await school.person("Ana")
    [classroom] = await school.rows(ClassRow)
    async with school.database.write() as tx:
        card = notice("Hello.", practise_button(Translator()))
        await send_direct(tx, classroom.place.workspace, ana.id, card)
    await school.settle()
    await ana.press("Practise", on=ana.last)
    await ana.choose(classroom.name)
    await ana.choose(TITLE)
    session = await school.session_of(ana)
    assert (session.class_id, session.opened_at_position is not None) == (classroom.id, True)


@pytest.mark.only_on("slack")
async def test_a_refused_upload_leaves_one_report_and_one_explanation(school):
    ana = await school.person("Ana")
    school.surface.slack.upload_refusal = "file_uploads_disabled"
    await ana.practise()
    assert (len(ana.reports()), ana.text.count("could not attach"), ana.files) == (1, 1, {})
    await ana.command("report")
    assert (len(ana.reports()), ana.text.count("could not attach")) == (2, 2)
