"""One rubric in every layout and either direction reads back right, or asks."""

import csv
import io
import os
import random
from itertools import groupby

import pytest

from bot.authoring.uploads import readings_of
from bot.library.rubrics import UnclearDirectionError, read_rubrics
from tests.library.files import brought, docx, refusal
from tests.library.test_rubric_scales import BANDS, RISING_NAMES, UNSETTLED
from tests.library.test_rubrics import read

SEEDS = int(os.environ.get("EXAMPLES", "8"))
FORMATS = [",", ";", "\t", "markdown", "word"]
TITLES = ["Opens the talk", "Clear questions", "Explores worries", "Cierra la consulta"]
TEXTS = [
    "Greets, and gives a name.",
    "Asks 2 open questions",
    "Names a next step.",
    "Good use of silence",
    "Resume lo hablado.",
    "Checks understanding (twice)",
    "Leaves time for an answer",
]


def across(titles, names, points, texts):
    headings = [f"{n} ({p})" if p else n for n, p in zip(names, points, strict=True)]
    return [["Criterion", *headings], *([t, *row] for t, row in zip(titles, texts, strict=True))]


def points_under_header(titles, names, points, texts):
    header, *rows = across(titles, names, [""] * len(names), texts)
    return [header, ["Points", *points], *rows]


def points_at_the_foot(titles, names, points, texts):
    return [*across(titles, names, [""] * len(names), texts), ["Points", *points]]


def points_under_each(titles, names, points, texts):
    header, *rows = across(titles, names, [""] * len(names), texts)
    return [header, *(each for row in rows for each in (row, ["", *points]))]


def points_in_cells(titles, names, points, texts):
    cells = [
        [f"{t} ({p} pts)" if p else t for t, p in zip(row, points, strict=True)] for row in texts
    ]
    return across(titles, names, [""] * len(names), cells)


def points_after(titles, names, points, texts, order=1):
    def row(first, words, numbers):
        return [first, *(c for pair in zip(words, numbers, strict=True) for c in pair[::order])]

    header = row("Criterion", names, ["Points"] * len(names))
    return [header, *(row(t, each, points) for t, each in zip(titles, texts, strict=True))]


def points_before(*rubric):
    return points_after(*rubric, order=-1)


def with_total_and_comments(*rubric):
    header, *rows = across(*rubric)
    return [[*header, "Comments"], *([*row, "Good work"] for row in rows), ["Total", "20 points"]]


def sideways(*rubric):
    (_, *titles), *rows = zip(*across(*rubric), strict=True)
    return [["Level", *titles], *rows]


def sideways_with_points(*rubric):
    (_, *titles), *rows = zip(*points_under_header(*rubric), strict=True)
    return [["Level", *titles], *rows]


def long(titles, names, points, texts):
    rows = [["Criterion", "Level", "Points", "Description"]]
    for title, each in zip(titles, texts, strict=True):
        rows += [[title, *level] for level in zip(names, points, each, strict=True)]
    return rows


def long_under_headings(titles, names, points, texts):
    rows = []
    for title, each in zip(titles, texts, strict=True):
        rows += [
            [title],
            ["Level", "Points", "Description"],
            *zip(names, points, each, strict=True),
        ]
    return rows


def wide_under_headings(*rubric):
    (_, *header), *rows = across(*rubric)
    return [each for title, *texts in rows for each in ([title], header, texts)]


def a_header_for_each(*rubric):
    (_, *header), *rows = across(*rubric)
    return [each for title, *texts in rows for each in ([title, *header], ["", *texts])]


LAYOUTS = [
    a_header_for_each,
    wide_under_headings,
    across,
    points_under_header,
    points_at_the_foot,
    points_under_each,
    points_in_cells,
    points_after,
    points_before,
    with_total_and_comments,
    sideways,
    sideways_with_points,
    long,
    long_under_headings,
]


def saved(rows, separator):
    if separator == "word":
        runs = (list(each) for _, each in groupby(rows, key=lambda row: len(row) > 1))
        return docx(*(b for run in runs for b in ([run] if run[0][1:] else [r[0] for r in run])))
    if separator == "markdown":
        lines = [
            f"## {r[0]}" if len(r) == 1 else f"| **{r[0]}** | {' | '.join(r[1:])} |" for r in rows
        ]
        first = next(n for n, row in enumerate(rows) if len(row) > 1)
        return (
            "\n".join([*lines[: first + 1], "|---|:--:|", *lines[first + 1 :]])
            .replace("****", "")
            .encode()
        )
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode()


def a_scale(chance, layout):
    """Return names and points, worst first, and whether they leave no room for a question."""
    # Without a column of criteria, only its names show that a row is the header.
    settled = layout is wide_under_headings or chance.random() < 0.6
    names = chance.choice(RISING_NAMES if settled else UNSETTLED[:10]).split("|")
    names = names if settled or chance.random() < 0.5 else names[::-1]
    if chance.random() < 0.4:
        return names, [""] * len(names), None, settled
    bands = [each for each in BANDS if each.count("|") == len(names) - 1 and each[0] in "0<"]
    if bands and chance.random() < 0.5:
        band = chance.choice(bands)
        return names, band.split("|"), BANDS[band], settled
    worth = sorted(chance.sample(range(21), len(names)))
    return names, list(map(str, worth)), worth, settled


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_generated_rubric_reads_back_right_or_asks_and_is_never_inverted(layout):
    for seed in range(SEEDS):
        chance = random.Random(f"{layout.__name__} {seed}")
        names, points, worth, settled = a_scale(chance, layout)
        titles = chance.sample(TITLES, chance.randint(2, 4))
        rising = [chance.sample(TEXTS, len(names)) for _ in titles]
        way = chance.choice([1, -1])
        rows = layout(titles, names[::way], points[::way], [each[::way] for each in rising])
        kind = chance.choice(FORMATS)
        data, text = saved([["My rubric"]] * chance.randint(0, 1) + rows, kind), (kind, rows)
        try:
            [found] = read_rubrics("a", data)
        except UnclearDirectionError:
            assert not settled, text
            [found] = read_rubrics("a", data, ["last" if way == 1 else "first"])
        rubric = found.rubric
        assert [each.title for each in rubric.criteria] == titles, text
        assert [list(each.levels.values()) for each in rubric.criteria] == rising, text
        assert not worth or all(list(each.levels) == worth for each in rubric.criteria), text


OWN_POINTS = {
    "Asks": {0: "Stays mute", 10: "Probes well"},
    "Sums": {1: "Skips it", 4: "Recaps all"},
}


@pytest.mark.parametrize(
    "text",
    [
        "Skill,Good,,Poor,\nAsks,{0},10,{1},0\nSums,{2},4,{3},1",
        "Skill,Good,,Poor,\nAsks,10,{0},0,{1}\nSums,4,{2},1,{3}",
        "Skill,Good,,Poor\n,Text,Pts,Text,Pts\nAsks,{0},10,{1},0\nSums,{2},4,{3},1",
        "name,score_1,desc_1,score_2,desc_2\nAsks,0,{1},10,{0}\nSums,1,{3},4,{2}",
        "Skill,Details,Pts,Good,Pts,Poor,Notes\nAsks,Why,10,{0},0,{1},Hm\nSums,How,4,{2},1,{3},Oh",
        "Skill,Max,Good,Pts,Poor,Pts\nAsks,10,{0},10,{1},0\nSums,4,{2},4,{3},1",
        "Skill,Oak,Elm,Elm points,Oak points\nAsks,{0},{1},0,10\nSums,{2},{3},1,4",
        "Criterion,Points,Descriptor\nAsks,10,{0}\nASKS,0,{1}\nSums,4,{2}\nSums.,1,{3}",
        "Level,Asks,Sums,Remarks\nGood,{0} (10),{2} (4),Seen\nPoor,{1} (0),{3} (1),Seen",
        "Skill,Good,Poor\n,10,0\nAsks,{0},{1}\n,4,1\nSums,{2},{3}",
        "Skill,Good,Poor\nAsks,{0},{1}\nPoints,9-10,0\nSums,{2},{3}\nPoints,4,1",
        "Skill,Oak,Elm\nAsks,Good (10),Poor (0)\n,{0},{1}\nSums,Good (4),Poor (1)\n,{2},{3}",
        "Asks,Good (10),Poor (0)\n,{0},{1}\nSums,Good (4),Poor (1)\n,{2},{3}",
        'Skill,Oak,Elm\nAsks,"10\n{0}","0\n{1}"\nSums,"{2}\n4","{3}\n1"',
        "Skill,Oak,Elm\nAsks,(9-10) {0},(0) {1}\nSums,{2} - 4 marks.,{3} - 1 mark.",
        "Criteria,Ratings,,Pts\nAsks,10 to >5 pts {0},0 pts {1},10\nSums,4 pts {2},1 pts {3},4",
        "Criteria,Ratings\nAsks,10 pts {0},0 pts {1}\nSums,4 pts {2},1 pts {3}",
        "Asks,{1} 0 points,{0} 10 points\nSums,{3} 1 points,{2} 4 points",
        "Criterion,Score,Descriptor\nAsks,10,{0}\n,0,{1}\nSums,4,{2}\n,1,{3}\nTotal,14",
        "criterion,level,description,score\nAsks,A,{0},10\nSums,A,{2},4\nAsks,B,{1},0\n"
        "Sums,B,{3},1",
        "Criterio;Nivel;Descripción\nAsks\n;Bien (10);{0}\n;Mal (0);{1}\n"
        "Sums\n;Bien (4);{2}\n;Mal (1);{3}",
        "Level,Asks,Sums\nGood,{0} (10),{2} (4)\nPoor,{1} (0),{3} (1)\nComments,Write here,Here",
    ],
    ids=lambda text: text[:40],
)
def test_each_criterion_keeps_its_own_points(text):
    rubric, _ = read(text.format("Probes well", "Stays mute", "Recaps all", "Skips it"))
    assert {each.title: each.levels for each in rubric.criteria} == OWN_POINTS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Score,Asks,Sums\n,Probes,Recaps\n2,Once,Half\n1,Mute,Skips", "line 2: the level"),
        ("Skill,Missing,2,1\nAsks,Probes,Once,Mute", "unclear what each level is worth"),
        ("Skill,Good,Fair,Poor\n,Probes,Once,Mute\n,Recaps,Half,Skips", "no criterion"),
    ],
    ids=range(3),
)
def test_a_lost_number_or_name_is_not_made_up(text, words):
    assert words in refusal(read, text)


def test_points_that_could_belong_to_either_neighbour_are_refused():
    text = "Skill,Pts,Good,Pts,Poor,Pts\nAsks,10,Does,5,Not,0"
    assert "which level each column of points" in refusal(read, text)


@pytest.mark.parametrize("header", ["Score,Description", "Score,Criteria", "Level,Descriptor"])
def test_a_holistic_scale_is_one_criterion(header):
    rubric, _ = read(f"Rapport\n{header}\n3,Is warm\n2,Is polite\n1,Is cold")
    [criterion] = rubric.criteria
    assert (criterion.title, criterion.levels[3]) == ("Rapport", "Is warm")


@pytest.mark.parametrize("cells", ["", ",☐,☐"])
def test_a_sideways_checklist_is_turned_upright(cells):
    rubric, _ = read(f",Gives a name,Asks about pain\nDone{cells}\nNot done{cells}")
    assert [(each.title, each.levels) for each in rubric.criteria] == [
        (title, {0: "Not done", 1: "Done"}) for title in ("Gives a name", "Asks about pain")
    ]


def test_a_checklist_in_sections_is_no_long_table():
    rows = "Start,Gives a name,2\nStart,Asks about pain,1\nEnd,Sums it up,2\nEnd,Says goodbye,1"
    assert len(read(f"Category,Description,Points\n{rows}")[0].criteria) == 4


@pytest.mark.parametrize(
    "text",
    [
        ",speaker,text\n0,student,How are you?\n1,patient,Not too bad.",
        "start,speaker,end,text\n0,student,2,How are you?\n3,patient,5,Not too bad.",
        "Student: Good, thanks, and you?\nPatient: Poor, very poor, doctor.\nStudent: Oh, no, why?",
    ],
    ids=range(3),
)
def test_a_conversation_is_no_rubric(text):
    assert "content" not in readings_of("a.txt", text.encode())


@pytest.mark.parametrize(
    "name", ["captions.sbv", "meet-extension.txt", "meet-with-notes.txt", "zoom-chat-reactions.txt"]
)
def test_times_and_dates_are_no_points(name):
    assert "No rubric was found" in refusal(read_rubrics, name, brought(name))


WORDS = ["Probes well", "Stays mute"], ["Recaps all", "Skips it"]
SCALES = ["Good (10)", "Poor (0)"], ["Good (4)", "Poor (1)"]
PARTS = list(zip(OWN_POINTS, SCALES, WORDS, strict=True))


@pytest.mark.parametrize("kind", ["word", "markdown"])
@pytest.mark.parametrize(
    "part",
    [
        lambda title, scale, words: [[title], scale, words],
        lambda title, scale, words: [
            [title],
            ["Level", "Meaning"],
            *zip(scale, words, strict=True),
        ],
        lambda title, scale, words: [["Next part"], [title, *scale], ["", *words]],
        lambda title, scale, words: [["Next part"], ["Criterion", *scale], [title, *words]],
    ],
    ids=range(4),
)
def test_a_document_may_give_each_criterion_a_table(part, kind):
    top = [["Interview rubric"], ["Name", "____"], ["Date", "____"]]
    rows = [*top, *(row for each in PARTS for row in part(*each)), ["Pass mark: 60%."]]
    [found] = read_rubrics("a", saved(rows, kind))
    assert {each.title: each.levels for each in found.rubric.criteria} == OWN_POINTS
    assert found.rubric.pass_mark == 60


def test_a_documents_key_is_no_rubric_and_its_two_rubrics_stay_apart():
    key = [["Score", "Meaning"], ["2", "Does it well"], ["1", "Tries to"], ["0", "Does not try"]]
    grid = [["Criterion", "Good", "Poor"], ["Asks", *WORDS[0]], ["Sums", *WORDS[1]]]
    found = read_rubrics("a", docx("Scale", key, "First rubric", grid, "Second rubric", grid))
    assert [each.rubric.title for each in found] == ["First rubric", "Second rubric"]
    assert "library.assumed.table_skipped" in [note.key for note in found[0].notes]


def test_the_lines_around_a_word_checklist_give_its_key_and_its_critical_items():
    items = [["Item", "Score"], ["Gives a name", ""], ["Asks about pain*", ""]]
    top = "Chest pain", "Score each item: 0 = omitted, 2 = done."
    [found] = read_rubrics("a", docx(*top, items, "Items marked * are critical."))
    assert [(each.levels, each.critical) for each in found.rubric.criteria] == [
        ({0: "omitted", 2: "done"}, critical) for critical in (False, True)
    ]


def test_markdown_loses_its_styling_and_keeps_its_line_numbers():
    top = "# Talk\n\nRead this, then that, and begin.\n\nSkill | Good<br>(2) | *Poor* (0)\n:-|-|-\n"
    rubric, _ = read(top + "**Asks** | Opens \\| probes | Says &quot;no&quot;")
    assert (rubric.title, rubric.criteria[0].title) == ("Talk", "Asks")
    assert rubric.criteria[0].levels == {0: 'Says "no"', 2: "Opens | probes"}
    assert "line 7" in refusal(read, top + "Asks | Opens | Waits | Extra")


def test_a_sections_weight_is_shared_among_its_criteria():
    rows = "Start (30%)\nGreets,Does,Not\nAsks,Does,Not\nEnd (70%)\nSums,Does,Not"
    assert [each.weight for each in read(f"Skill,Good,Poor\n{rows}")[0].criteria] == [15, 15, 70]


def test_a_checklists_levels_keep_their_labels():
    rubric, _ = read("Item,Tier 1,Tier 2\nGives a name,☐,☐\nAsks about pain,☐,☐", "first")
    assert rubric.criteria[0].levels == {0: "Tier 2", 1: "Tier 1"}


def test_a_word_form_keeps_its_title_and_names_the_tables_left_out():
    grid = [["Criteria:", "Good:", "Poor:"], ["Asks:", *WORDS[0]]]
    [found] = read_rubrics("a", docx("Interview rubric", [["Name:", "Date:"]], "Circle one.", grid))
    assert (found.rubric.title, found.rubric.criteria[0].title) == ("Interview rubric", "Asks")
    assert found.notes[-1].values == {"title": "Name:, Date:"}


def test_a_scale_under_each_heading_may_describe_only_some_levels():
    scale = ["[3]", "[2]", "[1]"]
    parts = "Opening skill", [scale, ["Greets", "", "Waits"]], "End", [scale, ["Sums", "", "Goes"]]
    [found] = read_rubrics("a", docx(*parts))
    assert {each.title: each.levels for each in found.rubric.criteria} == {
        "Opening skill": {1: "Waits", 3: "Greets"},
        "End": {1: "Goes", 3: "Sums"},
    }


@pytest.mark.parametrize("points", ["", "\n,5,0"])
def test_a_criterion_may_be_called_what_a_column_is(points):
    rubric, _ = read(f"Skill,Good,Poor\nStart\nDetails,Many,Few{points}\nRange,Wide,Slim{points}")
    assert [each.title for each in rubric.criteria] == ["Details", "Range"]
