from dataclasses import replace

import pytest

from bot.i18n import Translator
from bot.reports.card import detailed_card, report_card
from bot.reports.report import Decision
from bot.reports.results import results, strongest, weakest
from bot.reports.rubric_card import rubric_card
from tests.reports.samples import EVIDENCE, RUBRIC, SCORES, TALK, make_report


def lines(report, language="en"):
    return [block.text for block in report_card(report, Translator(language)).blocks]


def test_the_next_step_comes_first_then_a_strength_and_the_total_with_what_it_rests_on():
    said = lines(make_report(remarks=("Attempt 2.",)))
    label, step, strength, headline, about, caveat, *_ = said
    assert label == "Next step"
    assert headline == "Total: 68.9 / 100, based on 90% of the rubric"
    assert "5 of 6 criteria scored" in about
    assert about.endswith("Attempt 2.")
    assert strength == "Strength: Holds back unasked advice (5 / 5). No unasked advice."
    assert step.splitlines() == [
        f"Work on “Does not play feelings down”. {RUBRIC.criterion('takes_seriously').description}",
        "Aim for this: Never plays them down.",
        "Start with what you said in turn 4.",
    ]
    assert caveat.startswith("Graded by AI")


def test_a_report_that_others_read_says_at_once_whose_it_is():
    assert lines(make_report(student="Ana"))[0] == "Next step for Ana"


def test_a_criterion_has_its_weight_descriptor_quotes_cue_and_next_level():
    said = lines(make_report())
    start = said.index("Invites them to say more: 3 / 5 (weight 20%)")
    assert said[start + 1 : start + 6] == [
        "Some questions, mostly factual or closed.",
        "+ Turn 2: “What happened next?”",
        "− Turn 4: “Did you talk to your manager?”",
        "A missed opening. Sam had said, in turn 3: “I haven't slept properly since”",
        "To reach 4: Several questions that open the topic up.",
    ]
    assert "Keeps the focus on them: insufficient evidence (weight 10%)" in said


def test_a_quote_keeps_the_negation_that_led_into_it():
    assert "+ Turn 6: I don't think “you have to decide tonight”" in lines(make_report())


@pytest.mark.parametrize(("language", "word"), [("en", "Session"), ("es", "Sesión")])
def test_every_quote_is_shown_and_the_foot_comes_last(language, word):
    report = make_report()
    *body, foot = lines(report, language)
    assert all(each.quote in "".join(body) for items in EVIDENCE.values() for each in items)
    assert foot == f"{word} k7m2qx"


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_pins_and_dropped_quotes_are_in_the_teachers_copy_and_the_pages_details(language):
    report = make_report()
    card = detailed_card(report, Translator(language))
    foot, page = card.blocks[-1].text, card.files[0].data.decode()
    above, _, details = page.partition('<details id="details">')
    assert all(pin in details and pin not in above for _, pin in report.grade.pins)
    assert "k7m2qx" in foot
    assert all(pin in foot for _, pin in report.grade.pins)
    assert foot.endswith(("2 quotes dropped", "2 citas descartadas"))


def test_nothing_scored_has_no_total_and_no_strength():
    said = lines(make_report({}))
    assert said[2] == "No total: nothing could be scored"
    assert said[1].startswith("Have a longer conversation")
    assert "/ 100" not in "".join(said)


def test_a_middling_score_is_not_called_a_strength():
    report = make_report({"validates": 3, "invites": 1})
    assert strongest(results(report)) is None
    assert lines(report)[2].startswith("To build on: Validates feelings. Your words in turn 2")
    assert lines(report)[1].startswith("Work on “Invites them to say more”.")
    assert "Aim for this: Several questions" in lines(report)[1]


def test_a_high_score_whose_only_quote_counts_against_is_not_a_strength():
    report = make_report({"takes_seriously": 4})
    assert strongest(results(report)) is None
    assert lines(report)[2].startswith("Total")


def test_the_heavier_criterion_wins_a_tie():
    report = make_report({"invites": 4, "validates": 4, "takes_seriously": 4})
    assert (
        weakest(results(report)).criterion.id
        == strongest(results(report)).criterion.id
        == "validates"
    )


def test_top_scores_point_to_a_blank_and_then_to_something_harder():
    partial = make_report({"validates": 5})
    assert weakest(results(partial)) is None
    assert lines(partial)[1].startswith("Work on “Invites them to say more”.")
    assert lines(partial)[1].endswith("Nothing that you said showed it this time.")
    perfect = make_report({each.id: 5 for each in RUBRIC.criteria})
    assert "Try a harder conversation" in lines(perfect)[1]


def test_a_teachers_decision_stands_and_says_who_and_why():
    decisions = (
        Decision("takes_seriously", 5, "Ms Patel", "It was a joke.", upheld=False),
        Decision("invites", SCORES["invites"], "Mr Cho", "", upheld=True),
        Decision("understands", None, "Mr Cho", "Too thin.", upheld=False),
    )
    said = lines(make_report(decisions=decisions))
    assert said[3] == "Total: 80 / 100, based on 70% of the rubric"
    assert "Decided by Ms Patel (the AI’s grade: 2 / 5). Reason: It was a joke." in said
    assert "Mr Cho reviewed this and let it stand." in said
    assert "Shows understanding: insufficient evidence (weight 20%)" in said


def test_only_a_trial_grader_is_called_one():
    assert "small trial model" in "".join(lines(make_report(grader="trial-1")))
    assert "trial" not in "".join(lines(make_report()))


def test_a_drill_says_where_grading_began():
    drill = replace(make_report(), transcript=TALK.model_copy(update={"first_graded_turn": 2}))
    assert "from turn 2 onwards" in lines(drill)[4]


def test_the_attachment_has_a_safe_name():
    [page] = report_card(make_report(session_id="../a b"), Translator()).files
    assert page.name == "report-a-b.html"


def test_the_published_rubric_has_shares_and_levels_and_nobody_sees_examples():
    published = "\n".join(block.text for block in rubric_card(RUBRIC, Translator()).blocks)
    assert "Validates feelings [critical] (weight 30%)" in published
    assert RUBRIC.source in published
    card = report_card(make_report(), Translator())
    everything = published + str(card.blocks) + card.files[0].data.decode()
    for criterion in RUBRIC.criteria:
        assert all(descriptor in published for descriptor in criterion.levels.values())
        assert not any(line in everything for some in criterion.examples.values() for line in some)
