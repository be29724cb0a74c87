"""Launches in a real frame, with and without cookies, and how the pages look."""

from contextlib import asynccontextmanager

import pytest

from bot.classroom.lms.links import ask_to_link
from bot.classroom.lms.registrations import invite
from tests.fakes.browser import open_chromium
from tests.lti.campus import KINDS
from tests.web.chromium import LAPTOP, check_page

pytestmark = [pytest.mark.browser, pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)]

NO_STORAGE = """
if (self !== top) Object.defineProperty(window, "sessionStorage", {get() { throw new Error(); }});
"""


@asynccontextmanager
async def open_tab(*scripts):
    """Fail on an error in a script, or on anything that the security policy stops."""
    complaints = []
    # Playwright turns off the partitioning that gives a frame storage of its own.
    async with open_chromium("--disable-features=") as browser:
        context = await browser.new_context(viewport=LAPTOP)
        context.set_default_timeout(15_000)
        for each in scripts:
            await context.add_init_script(each)
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        context.on(
            "console", lambda said: "Security Policy" in said.text and complaints.append(said.text)
        )
        yield await context.new_page()
    assert not complaints, complaints


@pytest.fixture
def frames_keep_no_cookie(monkeypatch):
    """As in Safari, which Chromium cannot be made to imitate: it keeps partitioned cookies."""
    from bot.web.core.browser import Browser

    set_cookies = Browser.set_cookies
    monkeypatch.setattr(
        Browser, "set_cookies", lambda self, answer: self.is_in_frame or set_cookies(self, answer)
    )


# Buttons are pressed by key: just after a frame loads, Chromium can send a click to its parent.
async def in_new_tab(page, control):
    async with page.context.expect_page() as opened:
        await control.press("Enter")
    return await opened.value


async def link_in(frame, caller):
    code = (await frame.locator("code").inner_text()).partition(":")[2]
    await ask_to_link(caller, code, None, sure=True)
    # The page moves on by itself.
    await frame.get_by_role("button", name="Yes, link it").press("Enter")


@pytest.mark.parametrize("kind", KINDS)
async def test_all_works_in_a_frame_that_has_no_cookies(campus, frames_keep_no_cookie):
    lms, course = campus.lms, campus.course
    code = await invite(campus.database, [lms.origin])
    async with open_tab() as page:
        tool = page.frame_locator("#tool")
        await page.goto(lms.registration_page_url(f"{campus.site.address}/lti/register/{code}"))
        await tool.get_by_role("button", name="Register Saywell").press("Enter")
        await page.wait_for_selector("#closed")

        await page.goto(lms.page_url(campus.teacher, course, deep_link=True))
        await link_in(tool, campus.tess)
        await tool.get_by_role("button", name="Add to the course").press("Enter")
        await tool.locator("#added").wait_for()

        await page.goto(lms.page_url(campus.teacher, course, course.activities[-1]))
        console = await in_new_tab(page, tool.get_by_role("button", name="Open the console"))
        await console.wait_for_url(f"**/assignments/{campus.assignment.id}")

        await page.goto(lms.page_url(course.enrol("Ana"), course, course.activities[-1]))
        await link_in(tool, campus.in_chat("Ana"))
        await tool.get_by_role("link", name="Go to the assignment").wait_for()


async def test_a_frame_with_no_storage_goes_by_its_partitioned_cookie(campus):
    await campus.connect()
    async with open_tab(NO_STORAGE) as page:
        await page.goto(campus.lms.page_url(campus.teacher, campus.course, campus.activity))
        await page.frame_locator("#tool").get_by_role("button", name="Open the console").wait_for()


async def test_a_frame_that_keeps_nothing_offers_a_tab(campus, frames_keep_no_cookie):
    await campus.connect()
    async with open_tab(NO_STORAGE) as page:
        await page.goto(campus.lms.page_url(campus.teacher, campus.course, campus.activity))
        tab = await in_new_tab(
            page, page.frame_locator("#tool").get_by_role("link", name="new tab")
        )
        await tab.wait_for_url(f"**/assignments/{campus.assignment.id}")


async def test_a_frame_in_a_site_that_is_not_registered_offers_a_tab(campus):
    await campus.connect()
    url = campus.lms.page_url(campus.teacher, campus.course, campus.activity)
    async with open_tab() as page:
        await page.goto(url.replace("localhost", "127.0.0.1"))
        await page.frame_locator("#tool").get_by_role("link", name="new tab").wait_for()


async def test_the_pages_are_accessible_and_fit_a_phone(campus):
    await campus.connect()
    lms, course = campus.lms, campus.course
    (ana, caller), ben = await campus.student("Ana Ruiz"), course.enrol("Ben Cole")
    _, other = await campus.student("Cy Dent")
    await campus.hand_in(caller)
    await campus.run_jobs()
    campus.activity.published = False
    await campus.hand_in(other)
    await campus.run_jobs()
    async with open_tab() as page:

        async def launch(person, name, **how):
            await page.goto(lms.page_url(person, course, campus.activity, frame=False, **how))
            await page.wait_for_url(f"{campus.site.address}/**")
            await check_page(page, f"lms-{name}")

        await launch(ben, "unlinked")
        await launch(ana, "student")
        await launch(course.enrol("Olga", "observer"), "refused")
        await launch(campus.teacher, "picking", deep_link=True)
        await page.get_by_role("button", name="Make a new").press("Enter")
        await page.wait_for_selector("[name=scenario]")
        await check_page(page, "lms-new")
        await launch(campus.teacher, "console")
        for path in (f"assignments/{campus.assignment.id}", f"classes/{campus.classroom.id}"):
            await page.goto(f"{campus.site.address}/{path}/lms")
            await check_page(page, f"lms-{path.partition('/')[0]}")
