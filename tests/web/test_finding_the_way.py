"""What must be the same from page to page: keys, words, and the Back button."""

import re

import pytest

from bot.classroom.assignments.manage import set_assignment
from bot.classroom.moderation.sample import draw_sample
from bot.i18n import Translator
from bot.web import ROUTES
from bot.web.marking.form import level_keys
from grading.rubric import Criterion
from tests.use_cases.stage import TERMS
from tests.web.chromium import signed_in
from tests.web.marking import hand_in
from tests.web.test_marking_in_chromium import look


@pytest.mark.parametrize(
    "keys",
    [
        {1: "1", 3: "3", 5: "5"},
        {10: "1", 20: "2", 30: "3"},
        {0: "0", 0.5: "2", 1: "1"},
        {2: "2", 4: "4", 10: "1"},
        {level: str(level) for level in range(1, 10)} | {10: ""},
    ],
)
def test_a_levels_own_digit_never_chooses_another_level(keys):
    levels = {level: f"Earns {level}." for level in keys}
    assert level_keys(Criterion(id="asks", title="Asks", levels=levels)) == keys


async def test_a_checklist_has_the_same_keys_for_both_markers(site):
    terms = TERMS.model_copy(update={"scenario": "allergy-check-station"})
    site.assignment, _ = await set_assignment(site.tess, None, terms)
    hers, tess = await hand_in(site, site.student("Ana")), await site.visitor(site.tess)
    first = (await tess.get(f"/attempts/{hers}")).soup.select("#criterion-A label:has(kbd)")
    assert "Partly done: Gives only one of the two." in tess.page.text
    await draw_sample(site.tess, site.assignment.id, site.tess.actor.id, 1)
    blind = await tess.get(f"/assignments/{site.assignment.id}/moderation/mark")
    for labels in (first, blind.soup.fieldset.select("label")):
        shown = [(float(e.input["value"]), *(k.text for k in e.select("kbd"))) for e in labels[:3]]
        assert shown == [(0, "0"), (0.5, "1"), (1, "2")]


async def test_accommodations_keeps_the_tabs_that_lead_to_it(site):
    tess = await site.visitor(site.tess)
    page = await tess.get(f"/classes/{site.classroom.id}/accommodations")
    current = [each.text for each in page.soup.select("[aria-current]")]
    assert current == ["Students", "Accommodations"]


def test_spanish_tells_a_held_report_from_missing_work():
    t = Translator("es")
    assert t("marking.held") == t("term.standing.held") == "Informe retenido"
    assert t("term.standing.missing") == t("assignments.not_handed_in") == "Sin presentar"


def test_a_forms_address_holds_all_that_its_pages_does():
    for route in (each for each in ROUTES if each.again):
        assert all(e in route.path for e in re.findall(r"{\w+}", route.again.path)), route.path


@pytest.mark.browser
async def test_back_returns_to_a_refused_form_and_to_an_unsaved_rubric(site):
    hers = await hand_in(site, site.student("Ana"), blanks=1)
    async with signed_in(site, site.tess) as page:

        async def press(what):
            async with page.expect_navigation(wait_until="load"):
                await page.click(what)

        await page.goto(f"/attempts/{hers}?search=an")
        await look(page)
        await press("#accept")
        await page.wait_for_selector("[role=alert]")
        await page.click("text=History")
        await page.wait_for_url("**/history?search=an")
        await page.go_back()
        assert await page.inner_text("h1") == "Ana"

        asked = []
        page.on("dialog", lambda dialog: asked.append(dialog.type) or dialog.accept())
        await page.goto(f"/classes/{site.classroom.id}/material/new")
        await press("text=Add a level")
        await page.fill("[name=rubric_title]", "Handover")
        await press("main .primary")
        assert asked == []
        await page.go_back()
        assert await page.input_value("[name=rubric_title]") == "Handover"
        await page.fill("[name=titles]", "Names the patient")
        asked.clear()
        await press("text=Sign out")
        assert asked == ["beforeunload"]
        with pytest.raises(Exception, match="ERR_CACHE_MISS"):
            await page.go_back()
