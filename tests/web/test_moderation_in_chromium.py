"""From a sample to adopted anchors, and what it all cost, as a teacher sees it."""

import pytest

from bot.classroom.classes.limits import set_budget
from bot.classroom.moderation.blind import blind_attempt
from bot.classroom.review.release import release_report
from bot.store.second_marks import SecondMarkRow
from tests.fakes.application import run_jobs
from tests.fakes.model import anchors
from tests.use_cases.test_two_teachers import look_at
from tests.web.chromium import check_page, signed_in
from tests.web.test_moderation import colleague, mark_next

pytestmark = pytest.mark.browser

NAMES = ["Ana", "Ben", "Cleo", "Dov", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jun"]
LINES = [
    "That sounds exhausting, and no wonder you feel let down after all that work.",
    "What was the hardest part of the meeting for you?",
]


async def press(page, label):
    async with page.expect_navigation():
        await page.get_by_text(label).last.click()


async def test_a_sample_is_marked_by_keyboard_and_leads_on_to_calibration(site):
    tom, here = await colleague(site), f"/assignments/{site.assignment.id}/moderation"
    for number, name in enumerate(NAMES):
        site.model.scores = {"validates": 1 + number % 5}
        session = await site.attempt(site.student(name), site.assignment, LINES)
        await release_report(site.tess, session.id, (await look_at(site.tess, session)).version)

    async with signed_in(site, tom) as page:
        await page.goto(here)
        await check_page(page, "moderation-draw")
        await press(page, "Draw the sample")
        async with page.expect_navigation():
            await page.keyboard.press("m")
        attempt = await blind_attempt(tom, site.assignment.id, "")
        first, second, *rest = (each.id for each in attempt.rubric.criteria)
        for key in ("2", "Backspace", "5", "x", *"3" * len(rest)):
            await page.keyboard.press(key)
        await check_page(page, "second-mark")
        async with page.expect_navigation():
            await page.keyboard.press("Enter")
        assert "9 to go" in await page.inner_text("main")
        async with site.bot.database.read() as tx:
            saved = await tx.get(SecondMarkRow, attempt.sample_id)
        assert saved.levels == {first: 5} | dict.fromkeys(rest, 3)

        for number in range(9):
            note = "" if number else "Warm, but never asks what she wants."
            await mark_next(tom, site.assignment, 3, note, **{second: 2 + number % 3})
        await page.goto(here)
        await check_page(page, "moderation")

        await press(page, "Calibrate the grader")
        await check_page(page, "calibration")
        await press(page, "See what it costs")
        await press(page, "Yes, propose examples")
        await check_page(page, "calibration-working")
        texts = ("Names one feeling, then moves on.", "Returns to the feeling twice, in new words.")
        site.model.queue("anchors", anchors(*texts), anchors())
        await run_jobs(site.bot)
        await page.get_by_text(texts[0]).wait_for()
        await check_page(page, "calibration-proposal")
        await press(page, "Accept these anchors")
        assert "in a new version of the rubric" in await page.inner_text("main")

        await set_budget(tom, site.classroom.id, 500_000)
        await page.goto(f"/classes/{site.classroom.id}/usage")
        await check_page(page, "usage")
