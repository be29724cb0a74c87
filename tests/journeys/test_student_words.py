"""What a student is shown: little at the start, and none of the grader's own vocabulary."""

import re

import pytest

from bot.i18n import LANGUAGES, Translator, catalogue
from tests.journeys.school import LINES
from tests.journeys.test_progress import CRITERIA, store_noise

JARGON = re.compile(
    r"\b(?:coverage|noise|pins?|pinned|hash|kappa|median|samples?|dropped|verified|tokens"
    r"|cobertura|ruido|fijad[oa]s?|mediana|descartadas?|verificadas?)\b"
    r"|@[0-9a-f]{16}|\b(?:full|trial)-\d|anthropic:",
    re.IGNORECASE,
)
FOR_STUDENTS = (
    "appeal.", "briefing.", "change.", "coach.", "feedback.", "help.", "mydata.", "opening.",
    "practice.", "progress.", "regrade.told", "report.", "settle.told", "afterwards.", "distress.",
)  # fmt: skip


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_phrase_for_students_has_jargon(language):
    phrases = {
        key: re.sub(r"\{\w+\}", "", phrase)
        for key, phrase in catalogue(language).items()
        if key.startswith(FOR_STUDENTS) and not key.startswith("report.details.")
    }
    assert {key: phrase for key, phrase in phrases.items() if JARGON.search(phrase)} == {}


@pytest.mark.only_on("slack")
@pytest.mark.parametrize(("language", "feedback"), [("en", "open"), ("es", "private")])
async def test_no_card_that_a_student_sees_has_jargon_or_a_hash(school, language, feedback):
    t = Translator(language)
    tess = await school.teacher_with_class(language=language, feedback=feedback)
    ana = await school.person("Ana", locale=language)
    school.model.scores = dict.fromkeys(CRITERIA, 2)
    await store_noise(school, await ana.practise(), reruns=15)
    await tess.assign()
    await ana.press(t("assignment.start"))
    await ana.press(t("opening.briefing"))
    await ana.press(t("opening.rubric"))
    school.model.scores = dict.fromkeys(CRITERIA, 5)
    await ana.converse(LINES[:1])
    await ana.command("finish")
    await ana.press(t("practice.finish_anyway"))
    for command in ("report", "progress", "scenarios", "mydata"):
        await ana.command(command)

    session = await school.session_of(ana)
    assert t("report.foot.session", id=session.id) in ana.reports()[-1].text
    assert "▲" in ana.text
    assert JARGON.findall(ana.text) == []
    await tess.command("review", session=session.id)
    assert session.rubric in tess.text


@pytest.mark.only_on("slack")
async def test_what_the_opening_leaves_out_is_one_press_away_for_its_student_alone(school):
    tess = await school.teacher_with_class(feedback="open")
    ana, ben = await school.person("Ana"), await school.person("Ben")
    await tess.assign("calm-an-angry-customer", attempts="2")
    await ana.press("Start")
    [opening] = [each for each in ana.seen() if "Full briefing" in each.buttons]
    assert "Read the full briefing first. Answering uses attempt 1 of 2." in opening.text
    assert "The whole class can read" in opening.text
    assert "a voucher of up to £50" not in ana.text

    await ana.press("Full briefing")
    for words in ("a voucher of up to £50", "An attempt counts from", "can read it: Tess"):
        assert words in ana.last.text
    await ben.press("Full briefing")
    assert "voucher" not in ben.text

    await ana.command("cancel")
    await ana.command("practice", scenario="job-interview")
    await ana.press("Rubric", on=opening)
    assert "Rubric: Handling a complaint" in ana.text


@pytest.mark.only_on("slack")
async def test_the_rubric_button_keeps_a_hidden_scheme_hidden_after_the_attempt_too(school):
    tess, ana = await school.teacher_with_class(), await school.person("Ana")
    await tess.assign(free_practice="hidden")
    await ana.attempt(LINES[:1])
    await ana.press("Rubric")
    assert "The mark scheme is hidden" in ana.last.text
    assert "Validates feelings" not in ana.text
