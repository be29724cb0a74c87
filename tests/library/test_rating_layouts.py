"""Score sheets as Canvas, forms and people lay them out."""

import random
import unicodedata

import pytest

from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.ratings import read_ratings
from bot.reports.spreadsheet import spreadsheet
from grading import Rubric
from tests.library.files import sheets

LEVELS = {1: "Poor: never does.", 3: "Fair: once.", 5: "Good: throughout."}
TITLES = {"asks": "Asks", "waits": "Asks - and waits", "sums_up": "Síntesis"}


def rubric_of(titles):
    criteria = [{"id": key, "title": title, "levels": LEVELS} for key, title in titles.items()]
    return Rubric(id="r", title="R", criteria=criteria)


RUBRIC = rubric_of(TITLES)


def read(text, ids=("501", "502"), rubric=RUBRIC):
    return read_ratings("scores.csv", text.encode(), rubric, ids)


SHEETS = {
    "canvas": (
        "Student Id,Student Name,Asks - Rating,Asks - Points,Asks - Comments,"
        "Asks - and waits - Rating,Asks - and waits - Points,Asks - and waits - Comments\n"
        "501,Ana,Fine,3.0,5,Full Marks,5.0,\n502,Ben,No details,,Absent,,,",
        "",
    ),
    "canvas with points hidden": (
        "Student Id,Asks - Rating,Asks - and waits - Rating\n501,Fair,Good: throughout.",
        "",
    ),
    "weighted points": (
        "Student Id,Asks - Rating,Asks - Points,waits - Rating,waits - Points\n"
        "501,Fair: once.,1,Good: throughout.,8.33",
        "",
    ),
    "our sheet of a folder": (
        "file,id,total,Asks (/5),Asks - and waits (/5),rubric,grader,model\n"
        "all.jsonl,501,80,3,5,r@1,full-2,m",
        "",
    ),
    "google forms": (
        "Timestamp,Email Address,Which transcript is this?,Rate the student [Asks],"
        "Rate the student [Asks - and waits],Any comments? [Asks]\n"
        "5/1/2026 9:00,ann@x.edu,501.txt,3 - Fair,Good (5),Brief",
        "ann@x.edu",
    ),
    "a form with an id of its own": (
        "ID,Your name,Transcript,asks,waits\n502,Ann,501,3/5,Level 5",
        "Ann",
    ),
    "spanish": (
        "Marca temporal;Nombre del evaluador;Nº de transcripción;Puntuación: Asks (de 1 a 5);"
        "Asks - and waits - Puntos\n1/5/2026;Ann;501;3,0;5 puntos",
        "Ann",
    ),
    "a row for each score": (
        "transcript_id,rater_id,criterion_id,score,max score,comment\n"
        "501,Ann,asks,3,5,\n501,Ann,2. Asks - and waits,5,5,Good\n501,Ann,sums_up,,5,",
        "Ann",
    ),
    "a row for each score, in Spanish": (
        "Alumno;Evaluadora;Criterio;Nota\n501;Ann;Asks;3\n501;Ann;waits;5",
        "Ann",
    ),
    "a row of averages": ("id,asks,waits\n501,3,5\nAverage,3.5,4.2", ""),
}


@pytest.mark.parametrize(("text", "rater"), SHEETS.values(), ids=SHEETS)
def test_each_layout_gives_the_same_scores(text, rater):
    assert read(text).raters == {rater: {"501": {"asks": 3, "waits": 5}}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,Asks - Rating\n501,Excellent", "“Excellent” has no points, and names no level"),
        ("id,Asks (/10)\n501,5", "“Asks (/10)” gives another scale"),
        ("id,Asks (0-3)\n501,3", "another scale"),
        ("id,Asks\n501,3/10", "“3/10” is not a level"),
        ("id,Asks\n501,3-5", "is not a level"),
        ("id,Asks 1,Asks 2\n501,3,5", "fits twice"),
        ("id,Asks - Rating,Asks - Points\n501,Good,5\n502,Good,3", "line 3: the ratings and"),
        ("id,Asks - Rating,Asks - Points\n501,Good,1.5\n502,,1", "line 3: the ratings and"),
        ("id,criterion,score\n501,asks,3\n501,Asks,5", "line 3: “501” already has"),
        ("id,criterion,score\n501,Empathy,3", "In place of “Empathy”"),
        ("id,Asks - Comments\n501,3", "needs a header row"),
    ],
)
def test_a_doubtful_sheet_is_refused_with_the_cause(text, cause):
    with pytest.raises(RefusalError) as refusal:
        read(text)
    assert cause in refusal.value.explain(Translator())


def test_columns_criteria_and_sheets_that_were_not_used_are_named():
    rows = [["id", "Date", "criterion", "score"], [501, "May", "asks", 3], [501, "May", "Tact", 1]]
    sheet = read_ratings("s.xlsx", sheets(Ann=rows, Help=[["Read me"]]), RUBRIC, ["501"])
    assert sheet.unknown_columns == ("Date",)
    assert (sheet.unknown_criteria, sheet.unread_sheets) == (("Tact",), ("Help",))


def test_a_checklist_takes_yes_and_no_and_equal_titles_in_order():
    rubric = Rubric(id="r", title="R", checklist=["Washes hands", "Greets", "Washes hands"])
    sheet = read("id,Washes hands,Greets,Washes hands\n501,Sí,not done,FALSE", rubric=rubric)
    assert sheet.raters[""]["501"] == dict(
        zip((each.id for each in rubric.criteria), (1, 0, 0), strict=True)
    )


@pytest.mark.parametrize(("typed", "on_disk"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_an_id_or_a_rater_in_two_unicode_forms_is_one(typed, on_disk):
    name = unicodedata.normalize(on_disk, "Núñez")
    text = unicodedata.normalize(typed, "id,rater,asks,Síntesis\nnúñez.docx,José,3,\n")
    text += unicodedata.normalize(on_disk, "Núñez,JOSÉ,,5\n7,José,1,")
    assert read(text, [name, "007"]).raters == {
        "José": {name: {"asks": 3, "sums_up": 5}, "007": {"asks": 1}}
    }


def test_each_score_reaches_its_own_criterion_however_the_headings_are_dressed():
    titles = ["Asks", "Asks - and waits", "Item 1", "Item 11", "Key points", "Pain score 0-10"]
    titles += ["Feedback", "Interview close", "Empatía", "Explains " * 30 + "why"]
    before = ["", "{n}. ", "Q{n}: ", "{n}) ", "Criterio {n} - ", "1.{n} ", "Score for "]
    after = ["", " (1-5)", " (/5)", " [5 pts]", " - Points", " (out of 5)", "_score", " (20%)"]
    styles = [str, str.upper, lambda title: title.title().replace(" ", "")]
    rubric = rubric_of({f"k{letter}": e for letter, e in zip("abcdefghij", titles, strict=True)})
    for seed in range(60):
        dice = random.Random(seed)
        scores = {each.id: dice.choice([*LEVELS]) for each in rubric.criteria}
        columns = [("Transcript", "501"), ("Total", 9)]
        for n, each in enumerate(rubric.criteria, start=1):
            name = dice.choice(styles)(each.title)
            heading = dice.choice(before).format(n=n) + name + dice.choice(after)
            columns += [(heading, scores[each.id]), (f"{name} - Comments", "1")]
        dice.shuffle(columns)
        sheet = read_ratings("s.csv", spreadsheet(zip(*columns, strict=True)), rubric, ["501"])
        assert sheet.raters == {"": {"501": scores}}, columns
        assert len(sheet.unknown_columns) == len(titles) + 1


def test_the_criteria_may_go_down_the_side():
    sheet = read("Week 3\nCriterion,501,502\nAsks,3,1\nwaits,5,")
    assert sheet.raters == {"": {"501": {"asks": 3, "waits": 5}, "502": {"asks": 1}}}
