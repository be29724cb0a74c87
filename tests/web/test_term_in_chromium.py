"""A teacher's jobs over the term, in Chromium."""

import pytest

from bot.classroom.gradebook.claims import claim_row
from tests.web.chromium import check_page, signed_in
from tests.web.term_class import TermClass, rows_of

pytestmark = pytest.mark.browser


async def downloaded(page, control):
    async with page.expect_download() as download:
        await control.click()
    return rows_of((await (await download.value).path()).read_bytes())


async def test_from_a_roster_to_the_terms_export(site):
    term = await TermClass(site).clear()
    async with signed_in(site, site.tess) as page:
        await page.goto(f"{term.path}/term")
        await page.get_by_role("link", name="Upload a roster").click()
        roster = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"Name,Email\nAl,al@x.example"}
        await page.get_by_label("Roster (CSV").set_input_files(roster)
        await page.get_by_role("button", name="Read the file").click()
        await check_page(page, "roster-preview")
        await page.get_by_role("button", name="Use this roster").click()
        await page.get_by_text("on its way to the channel").wait_for()

        names, assignments = await term.fill(8, 3)
        await claim_row(site.student("Dee"), term.id, "20403")
        await page.goto(f"{term.path}/roster")
        await check_page(page, "roster")
        await page.get_by_role("link", name=f"Match : {names[3]}").click()
        await check_page(page, "roster-row")

        await page.get_by_role("link", name="Weights").click()
        await page.get_by_label("Break bad news").fill("4")
        await check_page(page, "weights")
        await page.get_by_role("button", name="Save").click()
        await page.get_by_text("The weights are saved").wait_for()
        await check_page(page, "term")
        await page.get_by_label(f"Tick {names[0]}").check()
        await page.get_by_label("Group for the ticked").fill("Evening")
        await page.get_by_role("button", name="Set the group").click()
        await page.get_by_role("search").get_by_role("combobox").select_option("Evening")
        await page.get_by_role("button", name="Show").click()
        [row] = await downloaded(page, page.get_by_role("link", name="Export one student"))
        assert (row["Name on roster"], row["Group"]) == (names[0], "Evening")

        await page.get_by_role("link", name=names[0]).click()
        await page.get_by_role("button", name="Excuse").first.click()
        await page.get_by_text("by Tess").wait_for()
        await check_page(page, "student")

        await page.goto(f"/assignments/{assignments[0].id}/misses")
        await check_page(page, "misses")
        await page.get_by_role("link", name="Export").click()
        await page.get_by_role("button", name="Save").click()
        moodle = await downloaded(page, page.get_by_role("button", name="Download Moodle"))
        assert set(names) > {each["Full name"] for each in moodle} > set()
        await check_page(page, "export")
