"""Cases and rubrics that come as Word and PDF files."""

import pytest

from bot.store.uploads import DescriptionRow
from grading.errors import ModelAccessError
from tests.journeys.authoring import CASE, GRID, RUBRIC, upload
from tests.library.files import docx

GRID_ROWS = [line.split(",") for line in GRID.splitlines()[1:]]
SHEET = [
    "Station 4",
    [["Name", "Joan Hale"], ["Age", "71"], ["Task", "Tell her that her dog needs surgery."]],
    *(f"Her worry number {n} is one that she mentions only if she is asked." for n in range(90)),
    "She cannot pay for the operation.",
]


@pytest.fixture
async def tess(school):
    return await school.teacher_with_class()


def asked_of(model):
    return model.requests[-1].messages[0].text


@pytest.mark.only_on("slack")
async def test_a_document_of_several_pages_gives_a_rubric_and_then_its_case(school, tess):
    await upload(tess, "station.docx", docx(*SHEET, "Difficult news", GRID_ROWS))
    assert "both a rubric and a case" in tess.last.text
    await tess.press("It is a rubric")
    await tess.press("Yes, add it")
    school.model.queue("draft/case", CASE)
    await tess.press("Draft a scenario for it")
    await tess.submit()
    assert "Here is your draft" in tess.text
    for words in ("Joan Hale", "She cannot pay", 'Skill to call for: "Gives a warning"'):
        assert words in asked_of(school.model)
    assert await school.rows(DescriptionRow) == []


@pytest.mark.only_on("terminal")
async def test_a_long_case_is_kept_whole_when_its_draft_fails(school, tess):
    await upload(tess, "station.docx", docx(*SHEET))
    school.model.queue("draft/case", ModelAccessError("no"), CASE)
    school.model.queue("draft/rubric", RUBRIC)
    await tess.press("Draft a scenario")
    await tess.submit()
    await tess.press("Open the form again")
    await tess.submit()
    assert "Here is your draft" in tess.text
    assert "She cannot pay" in asked_of(school.model)
