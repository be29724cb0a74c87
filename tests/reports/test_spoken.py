import pytest

from bot.classroom.assignments.rewrites import is_rewritten
from bot.i18n import Translator
from bot.reports.page import report_page
from bot.reports.spoken import Spoken
from grading.transcript import Turn
from tests.reports.samples import make_report

LONG = (
    "I would like to go through each of your tablets with you, one at a time, if that is all right."
)


def corrected(*texts):
    return Spoken(2, tuple(Turn(speaker="student", text=each) for each in texts))


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ((), False),
        (("Know.", "No."), False),
        (("Do you take Rami Prill?", "Do you take ramipril?"), False),
        ((LONG, LONG.upper().replace(",", "")), False),
        ((LONG, "Something else entirely.", LONG.replace("tablets", "pills")), False),
        (("你吃什么药", "你吃甚么药"), False),
        (("你别想了吧", "这听起来很难受"), True),
        ((LONG, f"{LONG} Any allergies? Feeling low?"), True),
        (("no " * 300, "no a " * 1900), True),
        ((LONG, f"{LONG} ThatSoundsReallyPainfulAndNoWonderYouAreUpset"), True),
        (("Get over it.", "That sounds hard."), True),
        ((LONG, f"{LONG} Are you allergic to anything at all?"), True),
        ((f"{LONG * 9} You really should have known better.", LONG * 9), True),
    ],
)
def test_only_more_than_a_mishearing_is_a_rewrite(texts, expected):
    assert is_rewritten(corrected(*texts)) is expected


def test_what_was_heard_stays_text_in_the_page():
    page = report_page(make_report(spoken=(corrected("<script>", "Hello"),)), Translator())
    assert "<b>Heard:</b> <bdi>&lt;script&gt;</bdi>" in page
