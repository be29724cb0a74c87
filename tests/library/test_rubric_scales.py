"""Which end of a scale is the best, and what its levels are worth."""

import pytest

from bot.i18n import Translator
from bot.library.rubrics import UnclearDirectionError, read_rubrics
from tests.library.files import refusal, sample, sheets
from tests.library.test_rubrics import read

RISING_NAMES = [
    "Below Emerging|Emerging|Expanding|Exemplifying",
    "Not yet competent|Competent",
    "Not yet|Getting there|Got it",
    "Far below basic|Below basic|Basic|Proficient|Advanced",
    "Well below standard|Below standard|At standard|Above standard",
    "Working towards|Expected|Greater depth",
    "Does not meet|Partially meets|Meets|Exceeds",
    "Standard not met|Standard nearly met|Standard met|Standard exceeded",
    "Ineffective|Minimally effective|Effective|Highly effective",
    "Needs improvement|Satisfactory",
    "Proficient|Highly proficient",
    "Below average|Average|Above average",
    "Very poor|Poor|Satisfactory|Fair|Good|Very good",
    "Fail|Pass|Credit|Distinction|High Distinction",
    "Not achieved|Achieved|Merit|Excellence",
    "Clear fail|Borderline fail|Borderline pass|Clear pass",
    "Novice|Advanced beginner|Competent|Proficient|Expert",
    "Dependent|Marginal|Assisted|Supervised|Independent",
    "Major concerns|Minor concerns|No concerns",
    "Many errors|Some errors|No errors",
    "Direct supervision|Indirect supervision|No supervision",
    "With prompting|Without prompting",
    "Poor (no effort)|Excellent (no errors)",
    "level_not_met|level_approaching|level_meets|level_exceeds",
    "Level 1: Beginning|Level 2: Developing|Level 3: Proficient",
    "Never|Rarely|Sometimes|Often|Always",
    "F|D|C|B|A",
    "Not Achieved|C Range|B Range|A Range",
    "N|P|C|D|HD",
    "Fail|3rd|2:2|2:1|1st",
    "Fail|Third|2.2|2.1|First",
    "A1|A2|B1|B2|C1",
    "Bronze|Silver|Gold",
    "Suspenso|Aprobado|Notable|Sobresaliente|Matrícula de honor",
    "IN|SU|BI|NT|SB",
    "No apto|Apto",
    "Mala|Regular|Buena|Muy buena",
    "Nada adecuado|Poco adecuado|Adecuado|Muy adecuado",
    "Bajo|Básico|Alto|Superior",
    "En inicio|En proceso|Logro esperado|Logro destacado",
    "Por lograr|Medianamente logrado|Logrado",
    "Requiere apoyo|En desarrollo|Nivel esperado",
    "Preformal|Receptivo|Resolutivo|Autónomo|Estratégico",
    "Por debajo de lo esperado|Lo esperado|Por encima de lo esperado",
    "No lo hace|Con ayuda|Sin ayuda",
]
UNSETTLED = [
    "Oak|Elm|Ash",
    "Tier 1|Tier 2|Tier 3",
    "Level 1|Level 2|Level 3",
    "Band 3|Band 2|Band 1",
    "I|II|III",
    "Level A|Level B|Level C",
    "Emerging|Developing",
    "Oak|Good|Ash",
    "None|Some|Many",
    "No jargon|Some jargon",
    "0 errors|1-2 errors|3+ errors",
    "Excellent (1)|Good (2)|Poor (3)",
    "1. Well above average|4. Average|7. Fail",
    "Level 1: Excellent|Level 2: Good|Level 3: Poor",
]
BANDS = {
    "0-39|40-59|60-79|80+": [39, 59, 79, 100],
    "<40|40-59|60-80|>80": [39, 59, 80, 100],
    "Below 50%|50% to 69%|≥ 70%": [49, 69, 100],
    "39 or less|40–69|70 and above": [39, 69, 100],
    "<50|≥50|≥70|≥90": [49, 69, 89, 100],
    "Fail (<40)|3rd (40-49)|2:2 (50-59)|2:1 (60-69)|1st (70+)": [39, 49, 59, 69, 100],
    "Fail|40-59|60+": [0, 59, 100],
    "menos de 5|5 a 6|7 a 8|9 o más": [4, 6, 8, 10],
    "menos de 5|5-6,9|7-8,9|más de 9": [4.9, 6.9, 8.9, 10],
    "hasta 10|11-15|16+": [10, 15, 20],
    "0-19|20-29|30-39|40+": [19, 29, 39, 50],
    "Poor (<70%)|Fair (70%)|Good (100%)": [69, 70, 100],
    "1/4|2/4|4/4": [1, 2, 4],
    "Level 3 (0-4)|Level 2 (5-7)|Level 1 (8-10)": [4, 7, 10],
    "Tier 2: 0 points|Tier 1: 5 points": [0, 5],
    "Poor (1) in 9 ways|Good (4) in 2 ways": [1, 4],
    "Score 0|Score 3|Score 6": [0, 3, 6],
}


def points(headings, *best, texts=None):
    """Return what each heading is worth, in the order of the headings."""
    texts = texts or [f"Text {letter}" for letter, _ in zip("uvwxyz", headings, strict=False)]
    rubric, _ = read("\t".join(["Skill", *headings]) + "\n" + "\t".join(["Asks", *texts]), *best)
    by_text = {text: number for number, text in rubric.criteria[0].levels.items()}
    return [by_text[text] for text in texts]


@pytest.mark.parametrize("scale", RISING_NAMES)
def test_names_settle_the_direction(scale):
    rising = points(scale.split("|"))
    assert rising == sorted(rising)
    assert points(scale.split("|")[::-1]) == rising[::-1]


@pytest.mark.parametrize("scale", UNSETTLED)
def test_otherwise_the_teacher_is_asked_and_obeyed(scale):
    for headings in (scale.split("|"), scale.split("|")[::-1]):
        with pytest.raises(UnclearDirectionError) as doubt:
            points(headings)
        assert doubt.value.ends == {"first": headings[0], "last": headings[-1]}
        first, last = points(headings, "first"), points(headings, "last")
        assert (first, last) == (sorted(first, reverse=True), sorted(last))


@pytest.mark.parametrize(("scale", "worth"), BANDS.items())
def test_a_band_is_worth_its_top(scale, worth):
    assert points(scale.split("|")) == worth
    assert points(scale.split("|")[::-1]) == worth[::-1]


def test_descriptors_confirm_or_doubt_numbers_but_never_decide_alone():
    rising = ["Gives no greeting", "Greets", "Greets by name"]
    assert points(["1", "2", "3"], texts=rising) == [1, 2, 3]
    assert points(["Level 1", "Level 2", "Level 3"], texts=rising) == [1, 2, 3]
    for scale in ("Level 3|Level 2|Level 1", "3|2|1", "Tier 1|Tier 2|Tier 3", "Oak|Elm|Ash"):
        with pytest.raises(UnclearDirectionError):
            points(scale.split("|"), texts=rising)


def test_points_in_cells_that_run_against_the_names_are_asked_about():
    text = "Skill,Excellent,Poor\nAsks,Does (1),Not (4)"
    assert "unclear which end" in refusal(read, text)
    rubric, notes = read(text, "first")
    assert rubric.criteria[0].levels == {1: "Not", 4: "Does"}
    assert "turned round" in notes


def test_an_answer_does_not_overrule_what_the_file_settles():
    assert points(["Poor", "Good"], "first") == [1, 2]


def test_names_in_no_order_have_no_best_end():
    assert "unclear what each level is worth" in refusal(points, ["Good", "Poor", "Excellent"])


def test_each_different_scale_in_a_file_has_a_question_of_its_own():
    def grid(*names):
        return [["Skill", *names], ["Asks", "Left", "Right"]]

    book = sheets(A=grid("Oak", "Elm"), B=grid("Oak", "Elm"), C=grid("Elm", "Oak"))
    assert "“Elm: Left”, or the last" in refusal(read_rubrics, "a.xlsx", book, ["first"])
    found = read_rubrics("a.xlsx", book, ["first", "last"])
    assert [each.rubric.criteria[0].levels[2] for each in found] == ["Left", "Left", "Right"]


@pytest.mark.parametrize("names", ["", ",Oak,Elm\n"])
def test_a_classroom_sheet_without_points_goes_by_its_names_or_asks_once(names):
    def sheet(names):
        return f"Do not edit\nv1.0-s\nAsks\n{names},Left,Right\nSums\n{names},Port,Starboard"

    assert read(sheet(",Poor,Good\n"))[0].criteria[0].levels == {1: "Left", 2: "Right"}
    assert "unclear which end" in refusal(read, sheet(names))
    assert [each.levels[2] for each in read(sheet(names), "first")[0].criteria] == ["Left", "Port"]


def test_canvas_ratings_with_equal_points_step_down_from_the_best_name():
    data = sample("canvas.csv") + b"Other,Asks,,false,Poor,Once,1,Good,Often,1\n"
    _, other = read_rubrics("canvas.csv", data)
    assert other.rubric.criteria[0].levels == {0: "Once", 1: "Often"}
    assert "The best keeps them" in other.notes[0].explain(Translator())


@pytest.mark.parametrize("scale", ["Level 1|Level 2|Level 3", "1|2|3"])
def test_the_lack_of_a_fault_is_not_taken_for_the_worst_level(scale):
    texts = ["Never interrupts", "Interrupts once", "Interrupts often"]
    with pytest.raises(UnclearDirectionError):
        points(scale.split("|"), texts=texts)
    assert points(scale.split("|"), "first", texts=texts) == [3, 2, 1]


def test_a_key_that_makes_1_the_best_is_asked_about():
    text = '"1 = best, 3 = worst"\nSkill,1,2,3\nAsks,Open,Mixed,Closed'
    assert "unclear which end" in refusal(read, text)
    assert read(text, "first")[0].criteria[0].levels[3] == "Open"


@pytest.mark.parametrize(("much", "little"), [("Always", "Never"), ("Yes", "No")])
def test_an_item_that_names_a_fault_is_asked_about_alone(much, little):
    text = f"Item,{much},{little}\nExplains jargon,☐,☐\nUses jargon,☐,☐"
    assert f"{little}: Uses jargon" in refusal(read, text)
    assert [each.levels[1] for each in read(text, "first")[0].criteria] == [much, little]


def test_canvas_ratings_with_equal_points_and_unknown_names_are_asked_about():
    data = sample("canvas.csv") + b"Other,Asks,,false,Oak,Once,0,Elm,Often,0\n"
    assert "“Oak: Once”, or the last" in refusal(read_rubrics, "canvas.csv", data)
    _, other = read_rubrics("canvas.csv", data, ["last"])
    assert other.rubric.criteria[0].levels == {0: "Once", 1: "Often"}


def test_a_rubric_copied_from_canvas_loses_the_words_for_screen_readers():
    text = "Criteria,Good,Poor\nThis criterion is linked to a Learning OutcomeAsks,Often,Once"
    assert read(text)[0].criteria[0].title == "Asks"
