import io

import pytest
from aiohttp import FormData

from bot.authoring.editing import adapt_scenario, edit_part
from bot.authoring.entries import class_material
from bot.authoring.rubrics.changes import merged
from bot.authoring.rubrics.form import RubricForm
from bot.authoring.rubrics.reading import read_form
from bot.authoring.rubrics.versions import rubric_detail
from bot.classroom.assignments.manage import set_assignment
from bot.errors import RefusalError
from bot.library.catalogue import Catalogue
from bot.library.documents import dump_content
from grading.rubric import Rubric
from tests.use_cases.stage import TERMS
from tests.web.chromium import check_page, signed_in

LISTENING = "supportive-listening"
UNCLEAR = b"Criterion,Red,Blue\nWarns,Speaks of the weather.,Speaks of the news.\n"
ODD = Rubric.model_validate(
    {
        "id": "odd",
        "title": "Two\nlines",
        "language": "pt-BR",
        "pass_mark": 100 / 3,
        "checklist": {"Start": [{"title": "Greets <b>", "partial": "Nods", "required": True}]},
        "criteria": [
            {
                "id": "Warns",
                "title": "Warns",
                "description": "\nFolded.\r\nTwice.\n",
                "weight": 1.125,
                "restraint": True,
                "levels": {-1: "No.", 1.125: "Partly.", 5: "Yes."},
                "anchors": {5: ["I have bad news."]},
                "examples": {"shown": ["Brace yourself."]},
            }
        ],
    }
)


def address(site, rest=""):
    return f"/classes/{site.classroom.id}/material{rest}"


async def upload(site, visitor, name, data):
    form = FormData({"csrf": await visitor.csrf()})
    form.add_field("file", io.BytesIO(data), filename=name)
    return await visitor.post(address(site, "/import"), form)


async def editing(site, rubric_id, query=""):
    visitor = await site.visitor(site.tess)
    await visitor.get(address(site, f"/rubrics/{rubric_id}/edit{query}"))
    return visitor


async def with_odd(site):
    her = await site.visitor(site.tess)
    await upload(site, her, "odd.yaml", dump_content(ODD))
    await her.press("Save")
    await her.get(address(site, "/rubrics/odd/edit"))
    return her


async def latest(site, rubric_id):
    return await rubric_detail(site.tess, site.classroom.id, rubric_id)


async def step(visitor, value, **typed):
    return await visitor.press("Add a criterion", step=value, **typed)


def test_an_untouched_form_gives_its_rubric_back(tmp_path):
    for rubric in (ODD, *Catalogue.load(tmp_path).all(Rubric)[:3]):
        assert read_form(RubricForm.of(rubric, None), ()) == rubric


async def test_an_edit_changes_what_was_typed_and_drops_nothing_else(site):
    her = await with_odd(site)
    assert "Nothing is different" in (await her.press("Preview")).text
    await her.press("Keep editing")
    await step(her, "up 1", points=["0", "0.5", "1", "-1", "1.125", "4"])
    await step(her, "remove_level 1 1")
    await step(her, "add_item")
    seen = await her.press("Preview", titles=["Warns", "Greets <b>", "Keeps eye contact"])
    for words in ("Keeps eye contact · Added", "The order is different", "Worth checking"):
        assert words in seen.text
    assert (await latest(site, "odd")).number == 1

    assert "Saved as version 2" in (await her.press("Save as a new version")).text
    saved, (greets, warns) = (await latest(site, "odd")).shown, ODD.criteria
    moved = {"levels": {-1: "No.", 1.125: "Partly.", 4: "Yes."}, "anchors": {4: warns.anchors[5]}}
    assert saved.criteria[0] == warns.model_copy(update=moved)
    assert saved.criteria[1] == greets.model_copy(update={"levels": {0: "Not done", 1: "Done"}})
    assert (saved.criteria[2].id, saved.criteria[2].checklist) == ("keeps-eye-contact", True)
    assert saved.model_copy(update={"criteria": ODD.criteria}) == ODD
    earlier = await her.get(address(site, "/rubrics/odd/download?version=1"))
    assert earlier.body == dump_content(ODD)


async def test_a_refused_form_marks_every_fault_and_keeps_what_was_typed(site):
    her = await site.visitor(site.tess)
    await her.get(address(site, "/new"))
    typed = {"rubric_title": "Supportive listening", "titles": "Asks", "pass_mark": "lots"}
    levels = {"points": ["1", "1", "x"], "descriptors": ["Never </textarea>", "Once", "Often"]}
    seen = await her.press("Preview", weights="0", **typed, **levels)
    assert (seen.status, len(seen.soup.select("[aria-invalid]"))) == (422, 4)

    await her.press("Preview", weights="1,5", pass_mark="60%", points=["1", "3", "5"])
    assert (await her.press("Save")).path.endswith(f"/{LISTENING}-2")
    saved = (await latest(site, f"{LISTENING}-2")).shown
    assert saved.criteria[0].levels == {1: "Never </textarea>", 3: "Once", 5: "Often"}
    assert (saved.pass_mark, saved.criteria[0].weight) == (60, 1.5)


async def test_two_teachers_at_once_are_told_and_keep_both_their_changes(site):
    her, him = await with_odd(site), await editing(site, "odd")
    await him.press("Preview", weights=["1", "3"], pass_mark="70")
    await her.press("Preview", titles=["Greets", "Warns first"], pass_mark="50")
    await her.press("Save")
    assert "saved while you were editing" in (await him.press("Save")).text
    assert (await latest(site, "odd")).shown.pass_mark == 50

    await him.press("Save")
    detail = await latest(site, "odd")
    saved, in_chat = detail.shown, {"title": "Odd", "pass_mark": "10"}
    with pytest.raises(RefusalError, match="changed_since"):
        await edit_part(site.tess, detail.latest.entry.id, "rubric", in_chat, version=1)
    assert (saved.pass_mark, saved.criteria[1].title, saved.criteria[1].weight) == (
        70,
        "Warns first",
        3,
    )


def test_joining_keeps_each_sides_additions_and_removals():
    greets, warns = ODD.criteria
    ours, yours = (warns.model_copy(update={"id": name}) for name in ("ours", "yours"))
    mine = ODD.model_copy(update={"criteria": (warns, ours)})
    theirs = ODD.model_copy(update={"criteria": (yours, greets, warns)})
    assert merged(ODD, mine, theirs).criteria == (yours, warns, ours)


async def test_a_ready_made_rubric_is_edited_for_the_class_and_old_assignments_keep_theirs(site):
    before = (await latest(site, LISTENING)).shown
    her = await editing(site, LISTENING)
    assert "Nothing is regraded" in (await her.press("Preview", pass_mark="81")).text
    assert "Another version" in (await her.press("Save")).text
    await set_assignment(site.tess, site.classroom.id, TERMS)
    detail = await latest(site, LISTENING)
    assert {each.pin for each in detail.latest.assignments} == {before.pin, detail.shown.pin}

    her = await editing(site, LISTENING, "?apart=true")
    await her.press("Preview")
    assert (await her.press("Save")).path.endswith(f"/{LISTENING}-copy")
    assert (await latest(site, LISTENING)).number == 1


async def test_a_scenario_takes_a_rubric_without_publishing_its_other_edits(site):
    entry = await adapt_scenario(site.tess, site.classroom.id, TERMS.scenario)
    scene = {"title": "Unfinished", "briefing": "To do.", "opening_line": "Hi."}
    await edit_part(site.tess, entry.id, "scene", scene)
    her = await with_odd(site)
    await her.get(address(site, "/rubrics/odd"))
    await her.press("Grade it on this rubric", scenario_id=TERMS.scenario)
    [use] = (await latest(site, "odd")).latest.scenarios
    assert (use.title, use.pin) == (entry.title, ODD.pin)
    entries = (await class_material(site.tess, site.classroom.id)).entries
    [draft] = [each.content for each in entries if each.kind == "scenario"]
    assert (draft.scenario.title, draft.rubric) == ("Unfinished", ODD)


async def test_an_import_asks_on_the_page_and_replaces_nothing_unseen(site):
    her, him = await site.visitor(site.tess), await site.visitor(site.tess)
    assert "No rubric was found" in (await upload(site, her, "talk.txt", b"Ana: Hi\nBo: Hi")).text
    for visitor, end in ((her, "“Red"), (him, "“Blue")):
        assert "Which end" in (await upload(site, visitor, "talk.csv", UNCLEAR)).text
        await visitor.press(end)
    assert (await her.press("Save")).path.endswith("/rubrics/talk")
    assert "another version has been saved" in (await him.press("Save")).text
    assert (await latest(site, "talk")).number == 1

    await him.press("Edit it first")
    await him.press("Preview", pass_mark="40")
    await him.press("Save")
    saved = (await latest(site, "talk")).shown
    [warns] = saved.criteria
    assert (saved.pass_mark, warns.levels[warns.top_level].endswith("news.")) == (40, True)


async def test_the_largest_rubric_fits_in_the_form(site):
    her = await site.visitor(site.tess)
    fields = [("csrf", await her.csrf()), ("rubric_title", "Big"), ("step", "remove 99")]
    for place in range(100):
        fields += [("ids", ""), ("titles", "Asks"), ("descriptions", ""), ("headings", "")]
        fields += [("weights", "1")]
        for points in ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]:
            fields += [("level_of", str(place)), ("points", points)]
            fields += [("descriptors", "Does it."), ("points_before", "")]
    seen = await her.post(address(site, "/edit"), fields)
    assert seen.body.count(b"Does it.") == 99 * 11


@pytest.mark.browser
async def test_a_teacher_imports_edits_and_previews(site):
    async with signed_in(site, site.tess) as page:
        await page.goto(address(site))
        await check_page(page, "list")
        file = {"name": "talk.csv", "mimeType": "text/csv", "buffer": UNCLEAR}
        await page.set_input_files("[name=file]", file)
        await page.click("main .primary")
        await page.click("button[value=first]")
        await page.wait_for_selector(".card")
        await check_page(page, "import")

        await page.goto(address(site, f"/rubrics/{LISTENING}/edit"))
        await page.click("text=Add a checklist item")
        await page.wait_for_selector("[name=titles]:focus")
        await page.keyboard.type("Keeps eye contact")
        await page.fill("[name=weights] >> nth=0", "much")
        await page.keyboard.press("Enter")
        await page.wait_for_selector("[aria-invalid]:focus")
        await check_page(page, "editor")
        await page.fill("[aria-invalid]", "4")
        await page.fill("[name=descriptors] >> nth=0", "Never names a feeling.")
        await page.click("main .primary")
        await page.wait_for_selector(".changes")
        await check_page(page, "preview")
        await page.click("main .primary")
        await page.wait_for_selector("text=Saved as version 1")
        await check_page(page, "rubric")
