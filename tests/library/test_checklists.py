import csv

import pytest

from bot.authoring.uploads import readings_of
from bot.library.documents import dump_content, read_content
from bot.library.rubrics import read_rubrics
from tests.library.files import brought, refusal, workbook
from tests.library.test_rubrics import read

ITEMS = ["Gives a name", "Asks about pain"]
DONE_OR_NOT = {0: "Not done", 1: "Done"}


def sheet(header, row="{}"):
    return "\n".join([header, *(row.format(item, n) for n, item in enumerate(ITEMS, start=1))])


def each(text, field):
    return [getattr(criterion, field) for criterion in read(text)[0].criteria]


@pytest.mark.parametrize(
    ("name", "levels", "weights"),
    [
        ("osce-checklist", {0: "Not done", 3: "Partially done", 5: "Well done"}, [1, 1, 1]),
        ("osce-tick-boxes", {0: "Not done", 1: "Partially done", 2: "Done"}, [1, 1, 1]),
        ("not-done-first", None, [1, 1, 1]),
        ("full-partial-zero", None, [5, 10, 5]),
    ],
)
def test_the_samples_read_alike_as_csv_and_xlsx_and_survive_saving(name, levels, weights):
    data = brought(f"{name}.csv")
    [imported] = read_rubrics("a.csv", data)
    rubric = imported.rubric
    described = {
        0: "Gives no greeting.",
        1: "Greets and gives a name.",
        2: "Also agrees an agenda.",
    }
    assert rubric.criteria[0].levels == (levels or described)
    assert [(c.weight, c.checklist) for c in rubric.criteria] == [
        (w, bool(levels)) for w in weights
    ]
    rows = csv.reader(data.decode().splitlines())
    assert read_rubrics("a.xlsx", workbook(rows))[0].rubric == rubric
    assert read_content("a.yaml", dump_content(rubric)) == [rubric]


@pytest.mark.parametrize(
    ("header", "row", "levels"),
    [
        ("Item,Done,Not done", "{}", DONE_OR_NOT),
        ("Item,Not done,Done,N/A,Comments", "{},[ ],[ ],[ ]", DONE_OR_NOT),
        ("Did the student…,Done,Not done", "{},x", DONE_OR_NOT),
        (",Not done,Done", "{},FALSE,FALSE", DONE_OR_NOT),
        ("No.,Step,Yes,No", "{1},{0}", {0: "No", 1: "Yes"}),
        ("Item,Description,Y,N", "{1},{0}", {0: "N", 1: "Y"}),
        ("Task,Yes,No,Partly", "{1}. {0}", {0: "No", 1: "Partly", 2: "Yes"}),
        ("Task,Yes,No,Not observed", "{1}) {0}", {0: "No", 1: "Yes"}),
        ("Task,Observed,Not observed", "{}", {0: "Not observed", 1: "Observed"}),
        ("Ítem;Sí;Parcialmente;No", "{};;;", {0: "No", 1: "Parcialmente", 2: "Sí"}),
        ("Nº;Ítem;No realizado;Realizado", "{1};{0};☐;☐", {0: "No realizado", 1: "Realizado"}),
        ("Item,Satisfactory,Unsatisfactory", "{}", {0: "Unsatisfactory", 1: "Satisfactory"}),
        ("Item,Done,Partial,Not done", "{},1,0.5,0", DONE_OR_NOT | {0.5: "Partial"}),
        ("Item,Done (1),Partial (½),Not done", "{}", DONE_OR_NOT | {0.5: "Partial"}),
        ("Item,Not done,Partial,Done", "{},0,-,1", DONE_OR_NOT),
        ("Item,Not done,Partial,Done", "{},☐ 0,,☐ 1", DONE_OR_NOT),
        ("Item,Not done,Done", "{},,3", {0: "Not done", 3: "Done"}),
        ("Item,Done,Not done\n,2,0", "{}", {0: "Not done", 2: "Done"}),
        ("Item,Performance,,Comments\n,Done,Not done", "{}", DONE_OR_NOT),
        ("Item,0 = Not done,1 = Done", "{}", DONE_OR_NOT),
        ("Item,2,1,0", "{}", {0: "Not done", 1: "Partly done", 2: "Done"}),
        ("Item,Yes,No", "{},Yes,No", {0: "No", 1: "Yes"}),
        ("Station,Chest pain\nItem,Done", "{},☐", DONE_OR_NOT),
        ("Item,✗,✓", "{}", DONE_OR_NOT),
        ("Key: 0 = omitted; 2 = done\nItem,Score,Comments", "{},,", {0: "omitted", 2: "done"}),
        ('Item,"Score (0 = no, 1 = partly, 2 = yes)"', "{},", {0: "no", 1: "partly", 2: "yes"}),
        ("Item,Score (0-2)", "{},", {0: "Not done", 1: "Partly done", 2: "Done"}),
        ("Item,Done?", "{},", DONE_OR_NOT),
        ("Item,Yes/No", "{},Y / N", DONE_OR_NOT),
        ("Item,Done (Y/N),Comments", "{}", DONE_OR_NOT),
        ("✓,Item", "☐,{}", DONE_OR_NOT),
        ("Item,", "{},☐", DONE_OR_NOT),
        ("", "{},☐", DONE_OR_NOT),
        ("Item,Marks", "{},", DONE_OR_NOT),
    ],
)
def test_steps_are_read_in_any_order_whatever_the_cells_hold(header, row, levels):
    criteria = read(sheet(header, row))[0].criteria
    found = [(c.title, c.levels, c.checklist) for c in criteria]
    assert found == [(item, levels, True) for item in ITEMS]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Item,Marks", "{},{}"),
        ("Item,Marks,Curriculum", "{},{},Year two"),
        ("Item,Mark", "{},{} marks"),
        ("#,Item,Max marks,Marks awarded,Comments", "{1},{0},{1}"),
        ("Item,Score", "{},/{}"),
        ("Item,Tick", "{} ({} marks),"),
        ("Item,Not done,Done,Marks", "{},,,{}"),
        ("Item,Not done,Done", "{},0,{}"),
    ],
)
def test_an_item_counts_by_its_marks(header, row):
    text = sheet(header, row)
    assert (each(text, "title"), each(text, "weight")) == (ITEMS, [1, 2])


def test_a_spanish_list_gets_spanish_steps():
    rubric, _ = read("Ítem;Puntos\nSe presenta;0,5\nPregunta por alergias;1")
    assert (rubric.language, rubric.criteria[0].levels) == ("es", {0: "No hecho", 1: "Hecho"})


@pytest.mark.parametrize(
    ("header", "heading", "item"),
    [
        ("Item,No,Yes", "{}", "{}"),
        ("Item,No,Yes", "{}:", "{}"),
        ("Item,No,Yes", "{}", "{},☐,☐"),
        ("Item,No,Yes", "{},No,Yes", "{}"),
        ("Item,No,Yes", "{}", "7. {}"),
        ("Item,No,Yes", "7. {}", "{}"),
        ("Item,No,Yes", "7. {}", "7.1 {}"),
        ("#,Item,No,Yes", "{}", "7,{}"),
        ("#,Item,No,Yes", "A,{}", "7,{}"),
        (",Item,No,Yes", "{}", ",{}"),
        ("Item,Marks", "{}", "{},1"),
        ("Item,Marks", "{},2", "{},1"),
        ("Item,Marks", "{} (2 marks)", "{},1"),
        ("Section,Item,No,Yes", "{}", ",{}"),
        ("Criterion,Not done,Done", "{}", "{},Says nothing,Says it all"),
        ("Criterion,Poor,Good", "{}", "{},Says nothing,Says it all"),
    ],
)
def test_heading_rows_are_headings_and_each_is_noted(header, heading, item):
    rows = [heading.format("Opening"), *map(item.format, ITEMS), heading.format("Closing")]
    rubric, notes = read("\n".join([header, *rows, *map(item.format, ["Sums up", "Says bye"])]))
    assert [c.heading for c in rubric.criteria] == ["Opening"] * 2 + ["Closing"] * 2
    assert [c.title for c in rubric.criteria[:2]] == ITEMS
    assert notes.count("read as a heading") == 2


@pytest.mark.parametrize(
    "text",
    [
        "Section,Item,Done\nStart,Gives a name\n,Asks why\nEnd,Sums up",
        "Domain,Item,No,Yes\nStart,Gives a name\nStart,Asks why\nEnd,Sums up",
        "Section,Item,Poor,Good\nStart,Names,Not,Does\n,Asks,Not,Does\nEnd,Sums,Not,Does",
        "Start,No,Yes\nGives a name\nAsks why\nEnd,No,Yes\nSums it up",
        "Title\nStart\nItem,No,Yes\nGives a name,☐,☐\nAsks,☐,☐\nEnd\nItem,No,Yes\nSums,☐,☐",
    ],
    ids=range(5),
)
def test_a_section_column_or_a_header_for_each_section_gives_headings(text):
    assert each(text, "heading") == ["Start", "Start", "End"]


def test_items_that_sound_like_sections_stay_items():
    titles = ["Gives a name", "Social history", "Allergies", "12-lead ECG is offered"]
    assert each("\n".join(["Item,No,Yes", *titles]), "title") == titles


@pytest.mark.parametrize(
    "text",
    [
        "Item,Critical,No,Yes\nGives a name,No\nAsks about pain,Yes",
        "Item,Marks,Essential?\nGives a name,1\nAsks about pain,1,✓",
        "Ítem,Sí,No,Crítico\nGives a name\nAsks about pain,,,X",
        "Item,No,Yes\nGives a name\nAsks about pain (critical)",
        "Item,No,Yes\nGives a name\nCRITICAL: Asks about pain",
        "Item,No,Yes\nGives a name\nAsks about pain [ítem crítico]",
        "Item,No,Yes\nGives a name\nAsks about pain*\n* = critical item",
        "Items marked * are essential\nItem,No,Yes\nGives a name\n*Asks about pain",
        "Item,No,Yes\nGives a name\nAsks about pain *\n*Critical: fails if not done",
        "Item (* = critical),No,Yes\nGives a name\nAsks about pain*",
        "Skill,Poor,Good,Critical\nGives a name,Not,Does,no\nAsks about pain,Not,Does,yes",
    ],
    ids=range(11),
)
def test_critical_items_are_found_and_lose_their_marker(text):
    assert (each(text, "title"), each(text, "critical")) == (ITEMS, [False, True])


@pytest.mark.parametrize("legend", ["", "* optional", "* = not critical", "** = critical"])
def test_an_asterisk_that_no_legend_calls_critical_is_only_noted(legend):
    rubric, notes = read(f"Item,No,Yes\nAsks (critical thinking)\nSums up*\n{legend}")
    assert [c.critical for c in rubric.criteria] == [False, False]
    assert "“Sums up*” has an asterisk" in notes


@pytest.mark.parametrize(
    ("line", "mark"),
    [
        ("Pass mark: 60%", 60),
        ("Pass mark,60", 60),
        ("Pass mark,12", 60),
        ("Passing score,13 marks", 65),
        ("Pass mark: 2/3 (67%)", 66.66),
        ("Total,20,Pass mark,12 out of 20", 60),
        ("Nota de corte: 5 sobre 10", 50),
        ("Pass mark: ____", None),
    ],
)
def test_a_pass_mark_is_read_out_of_100_above_or_below_the_items(line, mark):
    items = sheet("Item,Marks", "{},10")
    for text in (f"{items}\n{line}", f"{line}\n{items}"):
        rubric, notes = read(text)
        assert (rubric.pass_mark, len(rubric.criteria)) == (mark, 2)
        assert "pass mark" in notes


@pytest.mark.parametrize(
    "rating",
    [
        "Global rating,Fail,Borderline,Pass",
        "Global rating,Pass (3),Borderline (2),Fail (1)",
        "Global rating,☐ Fail ☐ Borderline ☐ Pass",
        "Global rating\n,Fail,Borderline,Pass\n,☐,☐,☐",
        "Global rating\nFail,Borderline,Pass",
        "Global rating\nFail,☐\nBorderline,☐\nPass,☐",
    ],
)
@pytest.mark.parametrize("items", [sheet("Item,Done,Not done"), sheet("Item,Marks", "{},2")])
def test_a_global_rating_keeps_its_own_scale_and_counts_as_an_item(items, rating):
    rubric, notes = read(f"{items}\n{rating}")
    first, _, last = rubric.criteria
    assert (last.levels, last.checklist) == ({1: "Fail", 2: "Borderline", 3: "Pass"}, False)
    assert last.weight == first.weight
    assert "“Global rating” was given a weight" in notes


@pytest.mark.parametrize(
    "rating", ["Global rating (1-5)", "Global rating,1/2/3", "Overall impression,Oak,Elm,Ash"]
)
def test_a_global_rating_without_a_clear_scale_is_left_out_by_name(rating):
    rubric, notes = read(f"{sheet('Item,No,Yes')}\n{rating}")
    assert len(rubric.criteria) == 2
    assert "no clear scale of its own" in notes


def test_a_rating_with_points_counts_by_them_beside_items_with_points():
    text = sheet("#,Item,No (0),Yes (1)", "{1},{0}") + "\nValoración global,Mal (1),Bien (4)"
    assert each(text, "weight") == [1, 1, 4]


def test_described_rows_stay_ordinary_criteria_among_items():
    text = sheet("Item,Not done,Done") + "\nEmpathy,Ignores feelings,Names feelings"
    assert each(text, "checklist") == [True, True, False]
    assert each(text, "levels")[2] == {0: "Ignores feelings", 1: "Names feelings"}


def test_a_grid_of_descriptors_keeps_its_rows_and_gains_no_items():
    more = "Manner\nTime,Is prompt.,Is late.,Is absent.,5\nLate work loses marks"
    rubric, notes = read(brought("full-partial-zero.csv").decode() + more)
    assert [c.heading for c in rubric.criteria] == ["", "", "", "Manner"]
    assert "Line 7" in notes


def test_the_title_is_kept_and_the_rest_of_a_form_is_noted():
    top = "Candidate name: ____\nChest pain (pass mark 50%)\nItem,No,Yes,Comments"
    rubric, notes = read(sheet(top) + "\nTotal,,/2\nExaminer's signature:")
    assert (rubric.title, rubric.pass_mark, len(rubric.criteria)) == ("Chest pain", 50, 2)
    assert all(words in notes for words in ("Line 1 ", "Line 6 ", "Line 7 ", "“Comments”"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (sheet("Item,Not done (1),Done (0)"), "line 1: it is unclear which end"),
        (sheet("Item,Yes,No", "{},0,1"), "line 2: “Gives a name” gives more marks for a worse"),
        (sheet("Item,1,2,3,4,5"), "line 1: the levels have points but no words"),
        (sheet("Item,Done,Critical", "{},,maybe"), "line 2: “maybe” does not say whether"),
        (sheet("Item,No,Yes") + "\nManner,Poor,Good\nIs kind", "line 4: a second grid"),
        (sheet("Item,Marks", "{},40") + "\nPass mark,50", "line 4: the pass mark in"),
        (sheet("Item,No,Yes") + "\nPass mark: 2", "line 4: the pass mark in"),
        (sheet("Pass mark: 50%\nItem,No,Yes") + "\nPass mark: 60%", "line 5: the pass mark in"),
        (sheet("Item,Marks", "{},1") + "\nSums up,", "line 4: “Sums up” has no weight"),
        ("Item,No,Yes" + "".join(f"\nAsks {n}" for n in range(101)), "limit of 100 criteria"),
    ],
    ids=range(10),
)
def test_what_is_unclear_is_refused_by_name(text, words):
    assert words in refusal(read, text)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Email,Done\nAna Ruiz,a@example.edu,\nBen Cole,b@example.edu,",
        "Student,Marks\nAna Ruiz,5\nBen Cole,4",
        "Attendee,Yes,No\nAna Ruiz,☐,☐\nBen Cole,☐,☐",
        "Student,Item,Marks\nAna,Gives a name,1\nAna,Asks about pain,2",
        "id,criterion,points\ntalk-1,validates,3\ntalk-1,invites,2",
        "Criterion,Score\nGives a name,3\nAsks about pain,2",
        "Criterion,Max,Ana,Ben\nGives a name,5,3,4\nAsks about pain,5,2,1",
        "id,Gives a name,Asks about pain\nthe first talk,Yes,No\nthe second talk,,",
        "Speaker,Text,Points\nAna,How are you today?,1\nBen,Not too bad,0",
        "Speaker,Text,Done\nAna,How are you today?\nBen,Yes,No\nAna,And your sleep?",
    ],
    ids=range(10),
)
def test_a_roster_a_score_sheet_or_a_transcript_is_no_checklist(text):
    assert "No rubric was found" in refusal(read, text)


def test_an_uploaded_checklist_is_content_alone():
    assert readings_of("a.csv", brought("osce-tick-boxes.csv")) == ["content"]


def test_a_hundred_items_survive_saving():
    rubric, _ = read("Item,No,Yes" + "".join(f"\nAsks {n}" for n in range(100)))
    assert read_content("a.yaml", dump_content(rubric)) == [rubric]


def test_a_rubric_too_large_to_read_back_is_refused():
    rows = "".join(f"\nAsks {n},{'a' * 6_000},{'b' * 6_000}" for n in range(100))
    assert "limit of 1,000,000 characters" in refusal(read, "Skill,Good,Poor" + rows)


@pytest.mark.parametrize("fence", ["```\n{}\n```", "```csv\n{}\n```\n", "~~~ text\n{}\n~~~"])
@pytest.mark.parametrize(
    "text", [sheet("Item,Done,Not done"), sheet("| Item | Done | Not done |", "| {} | | |")]
)
def test_a_markdown_fence_is_neither_an_item_nor_the_title(fence, text):
    assert read(fence.format(text)) == read(f"\n{text}")
    assert each(fence.format(text), "title") == ITEMS
