import re

import pytest

from grading.anchors import Example, NewAnchor, reword, with_anchors
from grading.calibration import Marked, calibrate, split
from grading.calls import Calls
from grading.record import Evidence
from tests.fakes.model import ScriptedModel, anchors, scores
from tests.grading.cases import RUBRIC, conversation

SAID = "It must hurt that your friend Dana got the job"


def marked(count, level=5):
    return [
        Marked(
            f"talk-{n}",
            f"student-{n // 2}",
            conversation("I lost it.", f"Number {n} is sorry to hear that."),
            {"Tess": {"validates": level if n % 2 else 1}},
        )
        for n in range(count)
    ]


def test_no_student_both_supplies_anchors_and_tests_them():
    suppliers, testers = split(marked(100))
    assert (len(suppliers), len(testers)) == (20, 20)
    assert {each.student for each in suppliers}.isdisjoint(each.student for each in testers)


async def test_anchors_come_from_one_half_and_are_measured_on_the_other():
    async def follows_anchors(request):
        number = int(re.search(r"Number (\d+)", request.messages[0].text)[1])
        return scores(validates=5 if number % 2 else 1, invites=2, holds_advice=5)

    model = ScriptedModel()
    model.queue("anchors", anchors("A cold remark.", "Warm throughout."))
    model.queue(RUBRIC.id, *[follows_anchors] * 12)
    proposal = await calibrate(RUBRIC, marked(8), lambda _: model)

    assert [(each.criterion, each.level) for each in proposal.anchors] == [
        ("validates", 1),
        ("validates", 5),
    ]
    assert (proposal.before.exact, proposal.after.exact, proposal.after.pairs) == (0, 1, 4)
    [rewording] = model.asked("anchors")
    for tester in split(marked(8))[1]:
        assert tester.transcript.turns[1].text not in rewording.messages[0].text
    assert len(model.asked("extract")) == 8


async def test_nothing_is_proposed_where_the_grader_already_agrees():
    model = ScriptedModel(scores={"validates": 1})
    assert await calibrate(RUBRIC, marked(8, level=1), lambda _: model) is None
    assert model.asked("anchors") == []


@pytest.mark.parametrize(
    ("quote", "echo"),
    [
        (SAID, "Says “it MUST hurt, that” once."),
        (SAID, "Names the rival, dana."),
        (SAID, "Long. " * 60),
        ("Priya here, hello", "Like Priya, says hello."),
        ("My brother Łukasz knows", "Łukasz's view is given."),
        ("Sorry, Mrs. Patel", "Patel is named."),
        ("Ask Mr O'Brien", "O’Brien is named."),
        ("At McDonald's", "McDonald is named."),
        ("I miscarried too", "Says “I miscarried too”."),
    ],
)
async def test_an_anchor_that_echoes_a_student_is_tried_again_and_then_dropped(quote, echo):
    said = [Evidence(kind="shown", turn=2, start=0, end=len(quote), quote=quote)]
    model = ScriptedModel()
    model.queue("anchors", anchors(echo, echo), anchors(echo, "Names the hurt and its cause."))
    examples = [Example("validates", 1, said), Example("validates", 3, said)]
    assert await reword(RUBRIC, examples, Calls(model)) == [
        NewAnchor(criterion="validates", level=3, text="Names the hurt and its cause.")
    ]


def test_a_full_level_keeps_its_newest_anchors_in_a_new_version():
    new = [NewAnchor(criterion="invites", level=2, text=text) for text in "abcd"]
    anchored = with_anchors(RUBRIC, new)
    assert anchored.criterion("invites").anchors == {2: ("b", "c", "d")}
    assert (anchored.id, RUBRIC.criterion("invites").anchors) == (RUBRIC.id, {})
    assert anchored.pin != RUBRIC.pin
