import pytest

from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.ratings import read_ratings
from grading import Rubric
from tests.library.files import sheets

LEVELS = {1: "Low.", 3: "Middling.", 5: "High."}
RUBRIC = Rubric(
    id="r",
    title="R",
    criteria=[
        {"id": "asks", "title": "Asks openly", "levels": LEVELS},
        {"id": "sums_up", "title": "Summarises", "levels": LEVELS},
    ],
)


def read(text):
    return read_ratings("scores.csv", text.encode(), RUBRIC, ["one", "two"])


@pytest.mark.parametrize(
    "text",
    [
        "id,rater,asks,sums_up\none,Ann,1,3\ntwo,Ann,5,\n",
        "\ufeffTerm 1\r\n\r\nID;Rater;Asks openly;Sums up\r\n"
        "ONE;Ann;1,0;3\r\n;;;\r\ntwo;ann ;5;N/A\r\n",
        "sums_up\tasks\trater\tid\n3\t1\tAnn\tone\n3\t1\tAnn\tone\n-\t5\tAnn\ttwo\n",
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(text):
    assert read(text).raters == {"Ann": {"one": {"asks": 1, "sums_up": 3}, "two": {"asks": 5}}}


def test_what_is_passed_over_is_named():
    sheet = read("id,asks,sumz_up\none,1,3\nthree,5,5\n")
    assert sheet.raters == {"": {"one": {"asks": 1}}}
    assert (sheet.unknown_ids, sheet.unknown_columns) == (("three",), ("sumz_up",))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,asks\none,1", "needs a header row"),
        ("id,other\none,1", "criteria: asks, sums_up"),
        ("id,asks\none,2", "line 2: “2” is not a level of asks (1, 3, 5)"),
        ("id,asks\none,good", "line 2"),
        ("id,asks,sums_up\none,1,5,3", "line 2"),
        ("id,asks\none,?", "line 2"),
        ("id,asks\none,1\none,3", "line 3: “one” already has other scores"),
        ("id,rater,asks\none,Ann,1\ntwo,,3", "line 3: there are scores but no rater"),
        ("id,asks\n,1", "no id"),
        ("id,asks,Asks\none,1,3", "fits twice"),
        ("id,asks\nthree,1", "such as “one”"),
    ],
)
def test_a_faulty_sheet_is_refused_with_the_cause(text, cause):
    with pytest.raises(RefusalError) as refusal:
        read(text)
    assert cause in refusal.value.explain(Translator())


def test_every_sheet_with_scores_is_read():
    data = sheets(
        Help=[["Score each from 1 to 5"]],
        Ann=[["id", "rater", "asks"], ["one", "Ann", 1]],
        Ben=[["id", "marker", "Asks openly (1-5)"], ["one", "Ben", 3]],
    )
    raters = read_ratings("scores.xlsx", data, RUBRIC, ["one"]).raters
    assert raters == {"Ann": {"one": {"asks": 1}}, "Ben": {"one": {"asks": 3}}}
