"""The queue, a criterion across the class, and the blanks, in a real browser."""

import pytest
from playwright.async_api import expect

from bot.classroom.review.release import release_report
from bot.practice.start import begin_attempt
from tests.fakes.application import run_jobs
from tests.use_cases.exam import Exam
from tests.web.chromium import check_page, signed_in
from tests.web.marking import LINE, appeal, decisions, hand_in, is_released
from tests.web.test_queue import flagged

pytestmark = pytest.mark.browser

CLASS = {
    "Amara Okafor": (5, "No wonder you feel let down, after all the weekends you gave to it."),
    "José Núñez": (3, "That sounds hard."),
    "Mei-Ling Featherstonehaugh": (3, "I am sorry, that must be really frustrating for you."),
    "Priya Raman": (3, "Oh no, that is rough. I would be upset too."),
    "Tomás Ribeiro": (1, "You just need to move on, honestly."),
}


async def test_a_teacher_accepts_undoes_changes_a_level_and_settles_blanks(site):
    ids = []
    for name, (level, line) in CLASS.items():
        site.model.scores = {"validates": level}
        ids.append(await hand_in(site, student := site.student(name), line))
    await release_report(site.tess, ids[-1], 1)
    await appeal(site, student, ids[-1], "I did listen.")
    await flagged(site, "Sam Whitlock", "disagreement", "invites")
    await hand_in(site, site.student("Noor Haddad"), blanks=3)
    unfinished = await begin_attempt(leo := site.student("Leo Marsh"), site.assignment.id)
    await run_jobs(site.bot)
    await Exam.say(site, leo, unfinished, LINE)

    async with signed_in(site, site.tess) as page:
        await expect(page.get_by_role("button", name="Accept ticked")).to_be_disabled()
        await page.get_by_label("Tick all").check()
        await page.get_by_label("Tick Sam").uncheck()
        await page.get_by_role("button", name="Accept ticked (4)").click()
        await page.get_by_role("button", name="Undo").click()
        await page.get_by_label("Tick Amara").check()
        await page.get_by_role("button", name="Accept ticked (1)").click()
        await page.get_by_label("Tick Priya").check()
        await check_page(page, "queue")
        await run_jobs(site.bot)
        await expect(page.get_by_role("button", name="Undo")).to_be_hidden()
        await expect(page.get_by_label("Tick Priya")).to_be_checked()
        assert await is_released(site, ids[0])

        await page.get_by_role("link", name="Mark by criterion").click()
        card = page.locator(f"#answer-{ids[1]}")
        await card.get_by_role("radio", name="2").check()
        await card.get_by_role("textbox").fill("A stock phrase.")
        await check_page(page, "criteria")
        order = await page.locator("h4 a").all_inner_texts()
        await card.get_by_role("button", name="Save").click()
        await expect(card).to_contain_text("The report is still held")
        assert await page.locator("h4 a").all_inner_texts() == order
        assert await decisions(site, ids[1]) == {"validates": (2, "A stock phrase.")}

        await page.get_by_role("link", name="Settle blanks").click()
        await page.get_by_text("Count 3 as not done").click()
        await check_page(page, "blanks")
        await page.get_by_role("button", name="Settle 3 blanks").click()
        await expect(page.get_by_role("progressbar")).to_be_visible()
        await run_jobs(site.bot)
        await expect(page.get_by_text("No blanks to settle")).to_be_visible()

        await page.goto(f"/attempts/{unfinished.id}/unfinished")
        await check_page(page, "unfinished")
