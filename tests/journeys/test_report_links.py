import pytest

from bot.store.report_links import ReportLinkRow
from tests.journeys.school import LINES

ADDRESS = "https://saywell.example"
OPEN = "Open the full report"


async def ana_with_report(school, feedback):
    await school.restart(public_url=ADDRESS)
    await school.teacher_with_class(feedback=feedback)
    ana = await school.person("Ana")
    await ana.practise(LINES[:1])
    return ana


@pytest.mark.only_on("slack")
async def test_a_direct_message_has_the_link_and_a_shared_report_has_none(school):
    ana = await ana_with_report(school, "private")
    assert (OPEN in ana.last.text, ana.files) == (True, {})
    await ana.press("Share with the class")
    assert [list(each.files) != [] for each in ana.reports() if each.channel] == [True]
    assert len(await school.rows(ReportLinkRow)) == 1


@pytest.mark.only_on("discord")
async def test_a_thread_has_a_button_which_gives_the_link_to_its_student_alone(school):
    ana = await ana_with_report(school, "private")
    assert (ana.files, await school.rows(ReportLinkRow)) == ({}, [])
    await ana.press(OPEN)
    assert "works for 7 days" in ana.last.text
    assert len(await school.rows(ReportLinkRow)) == 1
