from dataclasses import replace

import pytest

from bot.classroom.assignments import manage
from bot.classroom.classes.settings import name_teachers
from tests.fakes.application import run_jobs
from tests.use_cases.exam import LINE
from tests.use_cases.stage import TERMS
from tests.web.chromium import check_page, signed_in


async def test_an_assignment_is_set_followed_closed_and_withdrawn(site):
    ana, _ = site.student("Ana"), site.student("Ben")
    await site.attempt(ana, site.assignment, [LINE])
    tess, listing = await site.visitor(site.tess), f"/classes/{site.classroom.id}/assignments"
    assert "1 of 2 handed in One report to release" in (await tess.get(listing)).text

    await tess.get(f"{listing}/new")
    terms = {"scenario": TERMS.scenario, "due": "2027-02-01T17:00", "anonymous": "true"}
    refused = await tess.press("Set the assignment", **terms, opens="2027-02-02T09:00", minutes=20)
    assert "due before it opens" in refused.text
    assert "Marking is anonymous" in (await tess.press("Set the assignment", opens="")).text
    await run_jobs(site.bot)
    assert "Due 1 Feb 2027, 17:00" in site.chat.posted["general"][-1]
    assert "time limit of 20 minutes" in site.chat.posted["general"][-1]
    assert "has been withdrawn" in (await tess.press("Yes, withdraw it")).text

    assert "Not handed in Ben" in (await tess.get(f"/assignments/{site.assignment.id}")).text
    await tess.get(f"/assignments/{site.assignment.id}/digest")
    assert "The digest is withheld" in tess.page.text
    await tess.get(f"/assignments/{site.assignment.id}")
    assert "Terms Closed" in (await tess.press("Yes, close it")).text
    await run_jobs(site.bot)
    assert "is now closed" in site.chat.posted["general"][-1]


async def test_two_teachers_see_each_others_changes_before_they_replace_them(site):
    site.student("Ana")
    colleague = site.student("Tom")
    await name_teachers(replace(site.tess, here=site.classroom), "tom", None)
    tess, tom = await site.visitor(site.tess), await site.visitor(colleague)
    here = f"/assignments/{site.assignment.id}"
    for each in (tess, tom):
        await each.get(f"{here}/terms")
    await tom.press("Save the terms", minutes=15)
    conflict = await tess.press("Save the terms", attempts=7)
    assert "Nothing was saved" in conflict.text
    assert "time limit of 15 minutes" in conflict.text
    assert "7 attempts" in (await tess.press("Save the terms")).text

    await tom.press("Give the extension", student="ana", extra_attempts=1)
    earlier = await tess.press("Give the extension", student="ana", extra_attempts=2)
    assert "another teacher has already" in earlier.text
    assert "Attempts left: 10" in (await tess.press("Add mine to it")).text

    for each in (tess, tom):
        await each.get(f"/classes/{site.classroom.id}/accommodations")
    await tom.press("Save, and tell", student_id="ana", extra_days=2)
    conflict = await tess.press("Save, and tell", student_id="ana", extra_time=25)
    assert "already has this accommodation: 2 extra days" in conflict.text
    assert "Ana 25% extra time" in (await tess.press("Save, and tell")).text
    assert "No accommodations yet" in (await tess.press("Remove")).text


@pytest.mark.browser
async def test_a_term_is_set_up_in_a_browser(site):
    names = (
        "Ana Díaz",
        "Ben Okafor",
        "Chloé Fontaine",
        "Dmitri Ito",
        "Eun-ji Park",
        "Farah Haddad",
    )
    for student in [site.student(each) for each in names][:2]:
        await site.attempt(student, site.assignment, [LINE])
    later = {"scenario": "apoyar-a-una-colega", "opens": "1 March", "due": "12 March 17:00"}
    await manage.set_assignment(site.tess, None, TERMS.model_copy(update=later))
    listing = f"/classes/{site.classroom.id}/assignments"
    async with signed_in(site, site.tess) as page:
        await page.goto(listing)
        await page.click("a:text-is('Accommodations')")
        await page.select_option("[name=student_id]", label="Chloé Fontaine")
        await page.fill("[name=extra_time]", "25")
        await page.fill("[name=extra_days]", "2")
        await page.click("text=Save, and tell the student")
        await page.click("a:has-text('Change')")
        await page.wait_for_selector("text=Change it for Chloé")
        await check_page(page, "accommodations")

        await page.goto(f"{listing}/new")
        await page.select_option("[name=scenario]", index=2)
        await page.fill("[name=due]", "2027-02-05T17:00")
        await page.fill("[name=minutes]", "20")
        await check_page(page, "new")
        await page.click("text=Set the assignment")
        await page.wait_for_selector("td:text-is('25 min')")
        await page.goto(listing)
        await check_page(page, "list")

        await page.click(f"text={site.assignment.title}")
        await page.click("text=Close it now")
        await check_page(page, "overview")
        await page.click("text=Change the terms")
        await page.fill("[name=minutes]", "30")
        await page.click("text=Save the terms")
        await page.wait_for_selector("text=time limit of 30 minutes")

        await page.goto(f"{listing}/copy")
        await page.fill("[name=first_due]", "2027-09-17")
        await check_page(page, "copy")
        await page.click("text=See the new dates")
        await page.wait_for_selector("text=Nothing is copied yet")
        await check_page(page, "copies")
        await page.click("text=Copy 3 into general")
        await page.wait_for_selector("text=3 assignments are copied")
