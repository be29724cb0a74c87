"""Marking by keyboard and by mouse, with every action counted."""

import asyncio

import pytest

from bot.classroom.assignments.manage import set_assignment
from bot.classroom.classes.language import choose_language
from bot.classroom.review.release import release_report
from tests.use_cases.stage import TERMS
from tests.web.chromium import check_page, signed_in
from tests.web.marking import appeal, criteria_of, decisions, hand_in, is_released

pytestmark = pytest.mark.browser

LINES = (
    "That sounds really painful. After all those months on the project, no wonder you are upset.",
    "What was the hardest part of hearing it in front of the whole team?",
    "You should just talk to your manager tomorrow and get it over with.",
    "So it is less the promotion itself, and more that nobody thought to tell you first?",
    "I am glad that you told me. What would help most this week?",
)
COUNT_ACTIONS = """
for (const kind of ["keydown", "pointerdown", "beforeinput"])
  addEventListener(kind, (event) => {
    if (event.isTrusted && !["Shift", "Control"].includes(event.key) && !event.defaultPrevented)
      sessionStorage.actions = Number(sessionStorage.actions ?? 0) + 1;
  }, { capture: true });
"""


async def actions(page):
    """Return the presses, clicks and pieces of typing since this was last asked."""
    return await page.evaluate("[Number(sessionStorage.actions), sessionStorage.actions = 0][0]")


async def look(page):
    """Wait as long as a page must have been seen before it can be accepted."""
    await page.wait_for_function("() => !document.getAnimations().length")
    loaded = "performance.getEntriesByType('navigation')[0].loadEventEnd"
    await page.wait_for_function(f"() => {loaded} && performance.now() - {loaded} > 750")


async def test_accepting_is_one_key_and_a_change_with_a_comment_four_actions(site):
    ids = [await hand_in(site, site.student(name)) for name in ("Ana", "Ben", "Cy", "Di")]
    third = (await criteria_of(site))[2].id
    async with signed_in(site, site.tess) as page:
        await page.add_init_script(COUNT_ACTIONS)
        await page.goto(f"/attempts/{ids[0]}")
        await look(page)
        async with page.expect_navigation():
            await page.keyboard.down("a")
        assert await actions(page) == 1
        assert await is_released(site, ids[0])

        # The key is still held, and is then pressed anew on a page that has only just come.
        await look(page)
        await page.keyboard.down("a")
        await page.keyboard.up("a")
        await page.evaluate(
            """dispatchEvent(new Event("pageshow"));
            document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "a", bubbles: true}))"""
        )
        await asyncio.sleep(0.75)
        assert page.url.endswith(ids[1])
        assert not await is_released(site, ids[1])

        await actions(page)
        await page.keyboard.press("Shift+C")
        await page.keyboard.press("5")
        await page.keyboard.insert_text("Well asked.")
        async with page.expect_navigation():
            await page.keyboard.press("Control+Enter")
        assert await actions(page) == 4
        assert await is_released(site, ids[1])
        assert await decisions(site, ids[1]) == {third: (5, "Well asked.")}

        await page.click(f"[name='level.{third}'][value='1.0']")
        await page.click(f"[name='comment.{third}']")
        await page.keyboard.insert_text("Ask, then wait.")
        await look(page)
        async with page.expect_navigation():
            await page.click("#accept")
        assert await actions(page) == 4
        assert await is_released(site, ids[2])
        assert await decisions(site, ids[2]) == {third: (1, "Ask, then wait.")}


async def test_an_appeal_is_answered_and_a_draft_outlasts_leaving(site):
    ana, (first, *_, last) = site.student("Ana Ruiz"), await criteria_of(site)
    hers = await hand_in(site, ana, *LINES, blanks=1)
    await hand_in(site, site.student("Ben"))
    await release_report(site.tess, hers, 1)
    await appeal(site, ana, hers, "I named how she felt in my very first line.")
    async with signed_in(site, site.tess) as page:
        await page.goto(f"/attempts/{hers}")
        await check_page(page, "attempt")
        await page.click("#evidence-B1 .where")
        assert await page.inner_text(".lit") == LINES[0]
        await page.click(".lit")
        assert await page.evaluate("document.activeElement.id") == "evidence-C1"

        await page.keyboard.press(f"Shift+{'ABCDEFGHIJ'[len(await criteria_of(site)) - 1]}")
        await page.keyboard.press("x")
        await page.wait_for_selector("#total:not(:has(.warn)) b")
        await page.keyboard.press("Shift+A")
        await page.keyboard.press("5")
        await page.keyboard.type("You did, and early.")
        await page.check("#criterion-A [name=keep]")
        asked = []
        page.on("dialog", lambda dialog: asked.append(dialog.type) or dialog.accept())
        async with page.expect_navigation():
            await page.keyboard.press("s")
        assert asked == ["beforeunload"]
        await page.goto(f"/attempts/{hers}")
        await page.wait_for_selector("#restored")
        async with page.expect_navigation():
            await page.keyboard.press("Control+s")
        expected = {first.id: (5, "You did, and early."), last.id: ("excused", "")}
        assert await decisions(site, hers) == expected
        assert await page.is_hidden("#restored")

        async with page.expect_navigation():
            await page.keyboard.press("s")
        await page.keyboard.press("Alt+1")
        await page.click(".reusable button")
        assert await page.input_value("#criterion-A textarea") == " ".join(
            2 * [expected[first.id][1]]
        )
        await page.keyboard.press("Escape")
        await page.keyboard.press("?")
        await page.wait_for_selector("#keys")
        await check_page(page, "attempt-keys")


async def test_a_checklists_blanks_are_settled_one_after_another_in_spanish(site):
    terms = TERMS.model_copy(update={"scenario": "allergy-check-station"})
    site.assignment, _ = await set_assignment(site.tess, None, terms)
    hers, (*_, one, other) = (
        await hand_in(site, site.student("Ana"), *LINES, blanks=2),
        await criteria_of(site),
    )
    await choose_language(site.tess, "es")
    async with signed_in(site, site.tess) as page:
        await page.goto(f"/attempts/{hers}")
        await check_page(page, "checklist")
        assert (await page.locator(".actions").bounding_box())["height"] < 60
        assert await page.locator(".current .levels kbd").all_inner_texts() == ["0", "2", "x"]
        await page.keyboard.press("n")
        await page.keyboard.press("x")
        await look(page)
        async with page.expect_navigation():
            await page.keyboard.press("a")
    assert await decisions(site, hers) == {one.id: (0, ""), other.id: ("excused", "")}
    assert await is_released(site, hers)
