import csv

import pytest

from bot.i18n import Translator
from bot.library.rubrics import read_rubrics
from tests.library.files import refusal, sample, sheets, workbook

ROW = "\nAsks,Left words,Middle words,Right words"


def read(text, *best):
    [imported] = read_rubrics("mine.csv", text.encode(), best)
    return imported.rubric, " ".join(note.explain(Translator()) for note in imported.notes)


@pytest.mark.parametrize("name", ["canvas.csv", "classroom.csv", "grid.csv"])
def test_every_format_gives_the_same_criteria(name):
    [ours] = read_rubrics("rubric.yaml", sample("rubric.yaml"))
    rows = list(csv.reader(sample(name).decode().splitlines()))
    european = "\r\n".join(";".join(row).replace("2.5", "2,5") for row in rows).encode()
    unicode_text = "\r\n".join(map("\t".join, rows)).encode("utf-16")
    for data in (sample(name), european, unicode_text, workbook(rows)):
        [theirs] = read_rubrics(name, data)
        assert theirs.rubric.criteria == ours.rubric.criteria


@pytest.mark.parametrize(
    ("header", "points"),
    [
        ("Criteria,Excellent,Good,Poor", [3, 2, 1]),
        ("Criterio,Insuficiente,Bien,Muy bien", [1, 2, 3]),
        (",Does not meet,Meets,Exceeds", [1, 2, 3]),
        ("Skill,1,3,5", [1, 3, 5]),
        ("Skill,Level 1 (2 pts),Level 2 (5 pts),Level 3 (9 pts)", [2, 5, 9]),
        ("Skill,9-10,5-8,0-4", [10, 8, 4]),
        ("Skill,Excellent - 4,Good - 3,Poor - 1", [4, 3, 1]),
        ("Skill,Gold,Silver,Bronze\nPoints,10,5,0", [10, 5, 0]),
        ("Skill,Levels,,,Notes\n,Excellent,Good,Poor\n,4,2,0", [4, 2, 0]),
        ("Skill,Excellent (90%+),Good (70-89%),Poor (<70%)", [100, 89, 69]),
        ("Skill,No evidence,Some evidence,Clear evidence", [1, 2, 3]),
    ],
)
def test_a_grids_headings_give_the_points(header, points):
    rubric, _ = read(header + ROW)
    texts = ["Left words", "Middle words", "Right words"]
    assert rubric.criteria[0].levels == dict(zip(points, texts, strict=True))


def test_a_title_percentages_and_a_total_row_are_understood():
    rubric, notes = read(
        "Escucha activa\n\nCriterio;Bien;Mal;Peso;Comentarios\n"
        "Pregunta;Hace una pregunta;Nunca pregunta;62,5 %;Ojo\nResume;Lo hace;No;37,5 %\n"
        "Total;;;100 %"
    )
    assert (rubric.id, rubric.language) == ("escucha-activa", "es")
    assert [each.weight for each in rubric.criteria] == [62.5, 37.5]
    assert "“Comentarios” was left out" in notes
    assert "Line 6" in notes


def test_criteria_worth_more_points_weigh_more():
    rubric, _ = read("Skill,Good,Poor\nAsks,Does (10 pts),Not (0 pts)\nSums,Does (5),Not (1)")
    assert [each.weight for each in rubric.criteria] == [10, 5]


@pytest.mark.parametrize(
    "text",
    [
        "Category,Criterion,Excellent,Poor\nTalk,Asks,Does,Not\n,Sums,Does,Not",
        "Category,Criterion,Excellent,Poor\nTalk,Asks,Does,Not\nTalk,Sums,Does,Not",
        "Skill,What we look for,Excellent,Poor\nAsks,Words,Does,Not\nSums,Words,Does,Not",
        "Skill,Outcome,2,1\nAsks,First,Does,Not\nSums,Second,Does,Not",
        "Skill,Good,Fair,Example,N/A\nAsks,Does,Not,Why?,Unseen\nSums,Does,Not,So,Unseen",
        "Skill,Good,Poor\nAsks,Does,Not\nClosing,Good,Poor\nSums,Does,Not\nComments:,Write here",
    ],
    ids=range(6),
)
def test_other_columns_and_rows_are_not_taken_for_levels_or_criteria(text):
    rubric, notes = read(text)
    levels = {1: "Not", 2: "Does"}
    assert {each.title: each.levels for each in rubric.criteria} == {"Asks": levels, "Sums": levels}
    assert "left out" in notes


@pytest.mark.parametrize(
    "name",
    ["{} ({}%)", "{} ({} points)", "{} (Peso: {} %)", "{} - {}x", "{} /{}", "{1}% {0}", "{} x{}"],
)
def test_a_weight_may_stand_beside_the_name(name):
    weights = {"Asks": 30, "Sums": 10}
    rows = [f"{name.format(*each)},Does,Not" for each in weights.items()]
    rubric, _ = read("\n".join(["Skill,Good,Poor", *rows]))
    assert {each.title: each.weight for each in rubric.criteria} == weights


def test_a_column_of_points_gives_the_weights():
    rubric, _ = read("Skill,Points,Good,Poor\nAsks,30,Does,Not\nSums,10,Does,Not")
    assert [each.weight for each in rubric.criteria] == [30, 10]


@pytest.mark.parametrize(
    "rows",
    [
        "Asks,Does,,Not\n,10,,0",
        "Asks,10 pts,,0 pts\n,Does,,Not",
        "Asks,10 - Does,,0 - Not",
        "Asks,Does (9-10 pts),,Not (0 pts)",
    ],
)
def test_a_criterion_may_have_points_of_its_own(rows):
    rubric, _ = read(f"Skill,Good,Fair,Poor\n{rows}\nSums,Does (4),Half (2),Not (0)")
    assert rubric.criteria[0].levels == {0: "Not", 10: "Does"}


@pytest.mark.parametrize("cells", ["5 - 6 questions,1 - 2 questions", "Many (5-6),Few (1-2)"])
def test_a_count_in_a_descriptor_is_not_its_points(cells):
    rubric, _ = read(f"Skill,Good,Poor\nAsks,{cells}")
    assert rubric.criteria[0].levels == dict(zip([2, 1], cells.split(","), strict=True))


def test_canvas_ratings_that_are_all_worth_the_same_step_down():
    data = sample("canvas.csv") + b"Other,Asks,,false,A,Often,1,B,Once,1\n"
    _, other = read_rubrics("canvas.csv", data)
    assert other.rubric.criteria[0].levels == {0: "Once", 1: "Often"}
    assert "step down to 0" in other.notes[0].explain(Translator())


def test_canvas_holds_several_rubrics_and_levels_with_equal_points():
    data = sample("canvas.csv") + b"Other,Asks,,false,A,Often,2,B,Once,1,C,Twice,1\n"
    _, other = read_rubrics("canvas.csv", data)
    assert other.rubric.criteria[0].levels == {1: "Once / Twice", 2: "Often"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Skill,3,2,1" + ROW * 101, "limit of 100 criteria"),
        ("Skill," + ",".join(map(str, range(12))) + "\nAsks" + ",Words" * 12, "limit of 11"),
        ("Skill,Excellent (3),Good,Fair (1)" + ROW, "unclear what each level is worth"),
        ("Skill,Good,Poor,Weight\nAsks,Yes,No,2\nSums,Yes,No,", "line 3: “Sums” has no weight"),
        ('Skill,Good,Poor,Weight\nAsks,Yes,No,"1,250"', "“1,250” is not a number"),
        ("name,email\nAna,ana@example.edu", "No rubric was found"),
        ("Skill,3,2,1" + ROW + "\nSkill,Poor,Fair,Good" + ROW, "line 3: a second grid"),
    ],
    ids=range(7),
)
def test_a_refusal_names_its_cause(text, words):
    assert words in refusal(read, text)


@pytest.mark.parametrize(
    ("header", "labels"),
    [
        (",Asks,Sums", "Excellent,Good,Poor"),
        ("Criteria,Asks,Sums", "4,2,1"),
        ("My rubric\nLevel,Asks,Sums", "Level 3,Level 2,Level 1"),
        ("Score,Asks (70%),Sums (30%)", "Exceeds expectations (3 pts),Meets (2),Not yet (1)"),
        ("Level,Clear questions,Good summary\nWeight,2,1", "Excellent,So-so,Poor"),
        ("Nivel,Criterio 1,Criterio 2", "Muy bien,En proceso,Mal"),
    ],
)
def test_a_sideways_grid_is_turned_upright(header, labels):
    texts = ["Does it throughout", "Does it once", "Never does it"]
    rows = [f"{label},{text},{text}" for label, text in zip(labels.split(","), texts, strict=True)]
    rubric, notes = read("\n".join([header, *rows]))
    assert [list(each.levels.values()) for each in rubric.criteria] == [texts[::-1]] * 2
    assert "levels run down the side" in notes


@pytest.mark.parametrize(
    ("header", "labels"),
    [
        ("Skill,Oak,Elm", "Clear questions,Good summary"),
        ("Skill,Oak,Elm", "Criterion 1,Criterion 2"),
        ("Skill,Good,Poor", "Clear,Strong"),
        (",Skill,Oak,Elm", "1,2"),
    ],
)
def test_criteria_that_sound_like_levels_do_not_make_a_grid_sideways(header, labels):
    name = ",Asks" * header.startswith(",")
    rubric, _ = read(
        "\n".join([header, *(f"{each}{name},Does,Fails" for each in labels.split(","))]), "first"
    )
    assert [each.levels for each in rubric.criteria] == [{1: "Fails", 2: "Does"}] * 2


def test_each_sheet_is_read_the_way_that_it_lies():
    upright = [["Skill", "Good", "Poor"], ["Asks", "Often", "Once"], ["Sums", "Fully", "In part"]]
    up, side = read_rubrics("mine.xlsx", sheets(Up=upright, Side=list(zip(*upright, strict=True))))
    assert (up.rubric.title, side.rubric.title) == ("Up", "Side")
    assert side.rubric.criteria == up.rubric.criteria
