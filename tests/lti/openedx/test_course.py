"""From registering to an override: Open edX's code, ``saywell serve``, Slack and Chromium."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from bot.store.sessions import SessionRow
from tests.fakes.browser import open_chromium
from tests.faults.site import PATIENCE_SECONDS, Site, act, converse, until
from tests.journeys.school import LINES
from tests.lti.openedx.harness import OpenEdx
from tests.lti.school import cli, give_address, make_class, type_code

pytestmark = pytest.mark.openedx


async def launch(page, url):
    await page.goto(url)
    tool = page.frame_locator("iframe[name=tool]")
    await tool.locator("h1", has_not_text="Opening").wait_for()
    return tool


async def link(tool, person, channel):
    await type_code(person, channel, await tool.locator("main").inner_text())
    await press(tool, "Yes, link it")
    await tool.get_by_text("Linked to the chat account").wait_for()


async def press(page, name):
    # By key: just after a frame loads, Chromium can send a click to its parent.
    await page.get_by_role("button", name=name).first.press("Enter")


async def in_new_tab(page, step):
    async with page.context.expect_page() as opened:
        await step
    tab = await opened.value
    await tab.locator("main").wait_for()
    return tab


async def until_gradebook_has(edx, student, mark):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while [(e.user, e.earned) for e in await edx.gradebook()] != [(student.sub, mark)]:
            await asyncio.sleep(0.2)


@pytest.mark.parametrize(
    ("ags_mode", "share_names"), [("programmatic", True), ("declarative", False)]
)
async def test_a_mark_reaches_the_platform_and_an_override_changes_it(
    home, tmp_path, ags_mode, share_names
):
    async with Site(home) as site, open_chromium() as chromium:
        address, options = give_address(site), {"ags_mode": ags_mode, "share_names": share_names}
        async with OpenEdx.running(tmp_path / "edx", address, **options) as edx:
            await cli(
                site,
                *("lti", "add", "other", edx.issuer, "--issuer", edx.issuer),
                *("--client-id", edx.client_id, "--deployment", edx.deployment_id),
                *("--auth-url", edx.auth_url, "--token-url", edx.token_url),
                *("--keys-url", edx.jwks_url),
            )
            await site.serve()
            assert "allows rosters, columns and marks" in await cli(site, "doctor")
            tess, channel = await make_class(site)
            hers, his = await chromium.new_page(), await chromium.new_page()

            # The teacher connects the course, and makes an assignment by deep linking.
            tool = await launch(hers, edx.page_url(edx.teacher, deep_link=True))
            await link(tool, tess, channel)
            await press(tool, "Make a new assignment")
            await tool.locator("[name=scenario]").select_option("support-a-colleague")
            due = datetime.now(UTC) + timedelta(days=7)
            await tool.locator("[name=due]").fill(f"{due:%Y-%m-%dT%H:%M}")
            await press(tool, "Set")
            await tool.get_by_label("Points").fill("20")
            await press(tool, "Add to the course")
            await tool.get_by_text("successfully saved").wait_for()
            [item] = await edx.content_items()
            assignment = item["custom"]["saywell_assignment"]

            # Her launch opens the console, where the roster arrives.
            tool = await launch(hers, edx.page_url(edx.teacher))
            console = await in_new_tab(hers, press(tool, "Open the console"))
            assert console.url == f"{address}/assignments/{assignment}"
            await console.get_by_role("link", name="Students").click()
            await console.get_by_role("link", name="LMS").click()
            await console.locator(".figures", has_text="60").wait_for()
            student = edx.students[-1]
            assert (student.name in await console.inner_text("main")) == share_names

            # A student links their account, and practises.
            ana = site.student("Ana")
            await ana.join(channel)
            tool = await launch(his, edx.page_url(student))
            await link(tool, ana, channel)
            way_in = await tool.get_by_role("link", name="Go to the assign").get_attribute("href")
            assert f"/archives/{channel.id}/p" in way_in
            await until(lambda: ana.cards == 1)
            await ana.press("Start")
            await until(lambda: ana.cards >= 3)
            await converse(ana, LINES)
            await act(ana, ana.press("Finish"), "teacher")
            await site.until_count(SessionRow, 1, state="graded")
            await site.until_idle()
            assert await edx.scores() == []

            # The teacher releases, and later overrides.
            await console.get_by_role("link", name="Marking").click()
            await console.locator("tbody th a").click()
            await console.wait_for_url("**/attempts/**")
            attempt = console.url
            # The page ignores a press that comes too soon for anyone to have looked.
            await console.wait_for_timeout(1_500)
            await press(console, "Release")
            await until_gradebook_has(edx, student, 60)
            await console.goto(attempt)
            await console.locator("[name='level.validates'][value='5.0']").click()
            await console.locator("[name='comment.validates']").fill("You named the feeling.")
            await press(console, "Save")
            await until_gradebook_has(edx, student, 72)

            await console.goto(f"{address}/assignments/{assignment}/lms")
            await console.locator("tbody .tag", has_text="Sent").wait_for()
            tool = await launch(his, edx.page_url(student))
            report = await in_new_tab(his, press(tool, "Read your report"))
            assert "You named the feeling." in await report.inner_text("main")
            [column] = [e for e in await edx.line_items() if e.component == 0]
            assert ags_mode == "declarative" or column.maximum == 20
    assert site.unfit_log_lines() == []
