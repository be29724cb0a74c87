import pytest

from tests.journeys.authoring import upload
from tests.library.files import sheets


@pytest.mark.only_on("terminal")
async def test_a_teacher_says_which_end_is_best_and_that_is_what_is_added(school):
    tess = await school.teacher_with_class()
    trees = [["Skill", "Oak", "Elm"], ["Asks", "Waits", "Probes"]]
    tiers = [["Skill", "Tier 1", "Tier 2"], ["Sums", "Recaps", "Skips"]]
    await upload(tess, "mine.xlsx", sheets(Trees=trees, Tiers=tiers))
    assert "“Oak: Waits”, or the last, “Elm: Probes”?" in tess.last.text

    await tess.press("“Elm” is best")
    await tess.press("“Tier 1” is best")
    assert "from 1 for “Tier 2” to 2 for “Tier 1”" in tess.text
    await tess.press("Yes, add it")
    await tess.choose("Rubric: Trees")
    assert "2 – Probes" in tess.last.text
