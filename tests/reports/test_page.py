import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.i18n import Translator
from bot.reports.page import Highlight, report_page, runs
from bot.reports.report import Decision
from grading.record import Span
from grading.rubric import Criterion, Rubric
from tests.fakes.browser import open_page
from tests.reports.samples import TALK, cite, conversation, make_report

MARKUP = "\"'></p></title></style><script>document.title='ran'</script><img src=x>{{ 7*7 }}"
FITS = "document.documentElement.scrollWidth <= innerWidth"


def awkward_report():
    """Markup and an unbreakable word in every field that somebody else writes."""
    words = MARKUP + "W" * 200
    criterion = Criterion(id="a", title=words, description=words, levels={0: words, 1: words})
    talk = conversation(words, f"مرحبا 👩‍👩‍👧\n  {words}")
    return make_report(
        {"a": 0},
        {"a": [cite("missed", 2, words, (1, MARKUP), transcript=talk)]},
        rubric=Rubric(id="r", title=words, language=words, criteria=[criterion]),
        transcript=talk,
        decisions=(Decision("a", 0, words, words, upheld=True),),
        remarks=(words,),
        **dict.fromkeys(("title", "student", "persona", "session_id"), words),
    )


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(min_size=1, max_size=20), st.data())
def test_overlapping_highlights_each_cover_exactly_their_own_words(said, data):
    edges = st.sets(st.integers(0, len(said)), min_size=2, max_size=2).map(sorted)
    highlights = [
        Highlight(Span(turn=1, start=a, end=b, quote=said[a:b]), "adds", str(n), "", "", "")
        for n, (a, b) in enumerate(data.draw(st.lists(edges, max_size=5)))
    ]
    cut = runs(said, highlights)
    assert "".join(run.text for run in cut) == said
    for each in highlights:
        assert "".join(run.text for run in cut if each in run.highlights) == each.span.quote
        assert sum(each in run.opening for run in cut) == 1
        assert sum(each in run.closing for run in cut) == 1


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("report", [make_report(), make_report({}), awkward_report()])
def test_the_page_is_self_contained_and_every_link_lands(report, language):
    html = report_page(report, Translator(language))
    ids = re.findall(r' id="([^"]+)"', html)
    assert f'<html lang="{language}">' in html
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="([^"]+)"', html)) <= {"data:,", *(f"#{each}" for each in ids)}
    assert not re.search(r"<script|<img|url\(|@import", html)


@pytest.mark.browser
async def test_markup_stays_text_and_fits_a_phone():
    report = awkward_report()
    async with open_page(report_page(report, Translator("es"))) as page:
        await page.click("summary")
        assert await page.evaluate(FITS)
        assert await page.locator("script, img").count() == 0
        assert MARKUP in await page.title()
        turns = [turn.text for turn in report.transcript.turns]
        assert await page.locator(".said").all_text_contents() == turns
        assert await page.locator(".said:dir(rtl)").count() == 1


@pytest.mark.browser
async def test_the_keyboard_goes_from_a_criterion_to_its_quote_and_back():
    async with open_page(report_page(make_report(), Translator())) as page:
        assert await page.evaluate(FITS)
        for keys, target in [
            ("Tab Tab Enter", "criterion-A"),
            ("Tab Enter", "quote-A1"),
            ("Tab Enter", "evidence-A1"),
        ]:
            for key in keys.split():
                await page.keyboard.press(key)
            await page.wait_for_url(f"**#{target}")
            assert await page.evaluate("document.activeElement.id") == target


@pytest.mark.browser
async def test_highlights_are_exact_and_differ_without_colour_on_screen_and_paper():
    async with open_page(report_page(make_report(), Translator()), color_scheme="dark") as page:

        async def style(selector, name):
            return await page.locator(selector).first.evaluate(f"e => getComputedStyle(e).{name}")

        assert await page.locator(".said").all_text_contents() == [t.text for t in TALK.turns]
        overlapped = await page.locator(".quote-C1").all_text_contents()
        assert overlapped == ["after all the work", " you put in"]
        roles = ("adds", "subtracts", "cue")
        strokes = [await style(f".said mark.{role}", "textDecorationStyle") for role in roles]
        assert strokes == ["solid", "wavy", "dotted"]
        assert await style("html", "backgroundColor") == "rgb(21, 24, 28)"
        await page.emulate_media(media="print")
        assert await style("html", "backgroundColor") == "rgb(255, 255, 255)"
