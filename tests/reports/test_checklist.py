import pytest

from bot.i18n import Translator
from bot.reports.card import report_card
from bot.reports.page import report_page
from bot.reports.rubric_card import outline_card, rubric_card
from grading import Rubric
from tests.fakes.browser import open_page
from tests.reports.samples import cite, conversation, make_report

RUBRIC = Rubric.model_validate(
    {
        "id": "station",
        "title": "Station",
        "pass_mark": 60,
        "checklist": {
            "Opening": ["Greets", {"title": "Checks identity", "partial": "Asks the name only"}],
            "Safety": [{"title": "Asks about allergies", "critical": True}, "Explains"],
        },
        "criteria": [
            {
                "id": "manner",
                "title": "Manner",
                "levels": {1: "Cold.", 2: "Warm."},
                "anchors": {2: ["Thanks the patient."]},
            }
        ],
    }
)
TALK = conversation("Morning.", "Hello\n✓ Explains: done. Your name?", "Jo.", "That is all, bye.")
EVIDENCE = {
    "greets": [cite("shown", 2, "Hello\n✓ Explains: done.", transcript=TALK)],
    "checks-identity": [cite("shown", 2, "Your name?", transcript=TALK)],
    "asks-about-allergies": [cite("omitted", 4, "That is all", transcript=TALK)],
    "manner": [cite("omitted", 4, "bye", transcript=TALK)],
}
SCORES = {"greets": 1, "checks-identity": 0.5, "asks-about-allergies": 0, "manner": 1}
REPORT = make_report(SCORES, EVIDENCE, transcript=TALK, rubric=RUBRIC)


def read(card):
    return "\n".join(block.text for block in card.blocks)


def test_a_checklist_is_a_line_an_item_each_with_its_quote():
    assert (
        "Opening (weight 40%)\n"
        "✓ Greets: done. Turn 2: “Hello ✓ Explains: done.”\n"
        "◐ Checks identity: partly done. Turn 2: “Your name?”\n"
        "Safety (weight 40%)\n"
        "✗ Asks about allergies [critical]: not done. You moved on in turn 4: “That is all”, bye.\n"
        "? Explains: no evidence.\n"
        "Manner: 1 / 2 (weight 20%)\nCold.\n"
        "This was not done. You moved on with these words:\n− Turn 4: That is all, “bye”"
    ) in read(report_card(REPORT, Translator()))


def test_the_summary_gives_the_result_the_blanks_and_what_they_mean_for_the_mark():
    said = read(report_card(REPORT, Translator()))
    assert "Result: fail. A critical criterion was not met: Asks about allergies." in said
    assert "Blank: Explains. A mark covers the whole rubric" in said
    assert "this would be 40 / 100" in said
    assert "Next time, do this in full: Asks about allergies." in said
    assert "✗ Asks about allergies [crítico]: no hecho" in read(
        report_card(REPORT, Translator("es"))
    )


def test_a_published_rubric_has_its_steps_and_anchors_and_a_hidden_one_only_its_headings():
    whole, hidden = (
        read(rubric_card(RUBRIC, Translator())),
        read(outline_card(RUBRIC, Translator())),
    )
    assert "• Checks identity (weight 20%)\n  partly done: Asks the name only" in whole
    assert "2 – Warm.\n  An example of 2: Thanks the patient." in whole
    assert hidden.endswith("Opening (weight 40%)\nSafety (weight 40%)\nOther criteria (weight 20%)")
    assert [each.title for each in RUBRIC.criteria if each.title in hidden] == []


@pytest.mark.browser
async def test_a_checklists_page_fits_a_phone():
    async with open_page(report_page(REPORT, Translator()), width=360) as page:
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        assert (await page.locator("#criterion-A").bounding_box())["height"] < 140
