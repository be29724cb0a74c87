"""Selecting words, striking a quote and regrading, as a teacher does them."""

import pytest

from bot.classroom.review.detail import session_detail
from tests.fakes.model import evidence, item
from tests.web.chromium import PHONE, check_page, signed_in
from tests.web.marking import criteria_of, hand_in

pytestmark = pytest.mark.browser

LINES = (
    "👩🏽‍⚕️ Oh 😀 I will not say it is unfair. 𝒪h, wait: it is unfair, no wonder.",
    "What was the hardest part of hearing it in front of the whole team?",
    "You should just talk to your manager tomorrow and get it over with.",
)
SELECT = """([turn, words]) => {
  const said = document.querySelector(`.said[data-turn="${turn}"]`);
  said.scrollIntoView({ block: "center" });
  const start = said.textContent.lastIndexOf(words);
  const point = (offset) => {
    const walker = document.createTreeWalker(said, NodeFilter.SHOW_TEXT);
    while (walker.nextNode().length < offset) offset -= walker.currentNode.length;
    return [walker.currentNode, offset];
  };
  getSelection().setBaseAndExtent(...point(start), ...point(start + words.length));
}"""


async def edits(site, attempt):
    found = (await session_detail(site.tess, attempt)).report.edits
    return [(e.action, e.evidence.kind, e.evidence.start, e.evidence.quote) for e in found]


async def test_evidence_is_added_by_touch_and_by_keys_and_nothing_typed_is_lost(site):
    attempt = await hand_in(site, site.student("Ana Alonso"), *LINES)
    last = (await criteria_of(site))[-1].id
    comment, level = f"[name='comment.{last}']", f"[name='level.{last}'][value='5.0']"
    async with signed_in(site, site.tess, has_touch=True) as page:
        await page.goto(f"/attempts/{attempt}")
        await page.check(level)
        await page.fill(comment, "Not saved yet.")

        # It begins and ends inside a word, after emoji, at the second of two such places.
        await page.set_viewport_size(PHONE)
        await page.evaluate(SELECT, [2, "t is unfa"])
        await page.tap("#add-selected")
        await page.select_option("[name=place]", "0")
        await check_page(page, "add-evidence")
        async with page.expect_navigation():
            await page.tap("[value=against]")
        added = ("added", "against", LINES[0].rindex("it is unfair"), "it is unfair")
        assert await edits(site, attempt) == [added]

        for key in ("e", "ArrowDown", "Tab"):
            await page.keyboard.press(key)
        await page.keyboard.press("Control+a")
        await page.keyboard.type("the hardest bit")
        for words in ("", "the hardest part"):
            if words:
                await page.fill("[name=words]", words)
            for key in ("Tab", "Tab", "a"):
                await page.keyboard.press(key)
            async with page.expect_navigation():
                await page.keyboard.press("Enter")
            assert await page.is_visible("dialog .notice.bad") == (not words)
        assert (await edits(site, attempt))[1] == ("added", "shown", 9, "the hardest part")

        async with page.expect_navigation():
            await page.click("#criterion-B .change")
        assert await page.is_checked("#criterion-B [type=radio][value=blank]")
        await check_page(page, "struck")
        async with page.expect_navigation():
            await page.click("text=Restore")
        assert await page.is_checked("#criterion-B [type=radio][value='3.0']")
        assert await page.is_checked(level)
        assert await page.input_value(comment) == "Not saved yet."
    assert (await session_detail(site.tess, attempt)).case.session.released_at is None


async def test_a_regrade_shows_its_progress_and_then_both_grades(site):
    attempt = await hand_in(site, site.student("Ana Alonso"), *LINES)
    await hand_in(site, site.student("Ben Okafor"), *LINES[1:])
    first, second, *_ = await criteria_of(site)
    async with signed_in(site, site.tess) as page:
        await page.goto(f"/assignments/{site.assignment.id}/regrade")
        await page.click("main button")
        await page.wait_for_url("**/cost?*")
        await check_page(page, "regrade-cost")
        await page.click("text=Yes, regrade them")
        await page.wait_for_selector("progress")
        site.model.scores[first.id] = 5
        for _ in range(2):
            found = item(first.id, 2, "no wonder"), item(second.id, 4, LINES[1])
            site.model.queue("extract", evidence(*found))
        await site.run_console_jobs()
        await page.wait_for_selector("table")
        await check_page(page, "regrade-results")
        await page.click("text=Ana Alonso")
        await page.wait_for_url(f"**/{attempt}/regrade?*")
        await check_page(page, "regrade-comparison")
        async with page.expect_navigation():
            await page.click("text=Use the regrade")
        async with page.expect_navigation():
            await page.click("main .tabs >> text=History")
        assert "made another grade the standing one" in await page.inner_text("main")
        await check_page(page, "history")
