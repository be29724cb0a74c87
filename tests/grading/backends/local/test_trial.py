"""The trial grader through the real pipeline, with shared words standing in for shared meaning."""

import hashlib
import random
from collections import Counter
from importlib import resources
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading import Rubric, Transcript, Turn, grade, replay
from grading.backends.local import DEFAULT, engine
from grading.backends.local.encoder import Vectors, unit
from grading.backends.local.scorer import score
from grading.backends.local.sentences import sentences, words
from grading.backends.local.source import Source
from grading.graders import load_grader
from grading.graders.trial_tasks import Case, Score
from grading.matching import Searchable

LEVELS = {1: "Never.", 2: "Barely.", 3: "Once.", 4: "Twice.", 5: "Throughout."}
ONE_OFF = {1: "Absent.", 2: "Vague.", 3: "Partial.", 4: "Clear.", 5: "Complete."}
RUBRIC = Rubric(
    id="shop",
    title="At the counter",
    criteria=[
        {
            "id": "apologises",
            "title": "Apologises",
            "weight": 37,
            "levels": LEVELS,
            "examples": {"shown": ["Sorry about the broken kettle."]},
        },
        {
            "id": "remedies",
            "title": "Offers a remedy",
            "levels": ONE_OFF,
            "examples": {"shown": ["We refund money today."], "missed": ["Nothing gets done."]},
        },
        {
            "id": "no_blame",
            "title": "Does not blame",
            "restraint": True,
            "levels": LEVELS,
            "examples": {"against": ["Your own careless fault, dropping kettle."]},
        },
    ],
)
COMPLAINTS = ["My kettle arrived broken.", "Refund my money today.", "Was it my own fault?"]
POLITE = [
    "Sorry about the broken handle.",
    "Sorry about the broken lid.",
    "Sorry about the kettle.",
]
COLUMNS = {}


def encode(texts):
    rows = np.zeros((len(texts), 512), np.float32)
    for row, text in zip(rows, texts, strict=True):
        row[[COLUMNS.setdefault(word, len(COLUMNS)) for word in words(text)]] = 1
    return Vectors(unit(rows), unit(rows))


class Embedded(engine.LoadedModels):
    id = DEFAULT

    def __init__(self):
        self.requests = {}

    def _encoder(self, pin):
        return SimpleNamespace(encode=encode)

    async def complete(self, request):
        self.requests[request.key] = request
        return super().complete(Source.parse(self.id), request)


def talk(replies, prompts=COMPLAINTS, **fields):
    turns = [
        Turn(speaker=speaker, text=text)
        for prompt, reply in zip(prompts, replies, strict=False)
        for speaker, text in (("persona", prompt), ("student", reply))
    ]
    return Transcript(turns=turns, **fields)


async def evidence(transcript, rubric=RUBRIC):
    record = await grade(transcript, rubric, Embedded())
    assert record.grade.quotes.dropped == 0
    return {
        each.id: [(e.kind, e.turn, e.cue and e.cue.quote) for e in each.evidence]
        for each in record.grade.criteria
        if each.evidence
    }


async def test_what_was_said_left_unsaid_and_held_back_is_each_found_with_its_cue():
    assert await evidence(talk(POLITE)) == {
        "apologises": [("shown", 2, None), ("shown", 4, None), ("shown", 6, None)],
        "remedies": [("missed", 4, "Refund my money today.")],
        "no_blame": [("held", 6, "Was it my own fault?")],
    }


async def test_examples_of_faults_are_found():
    found = await evidence(talk([POLITE[0], "Nothing gets done here.", "Your own careless fault."]))
    assert found["remedies"] == [("missed", 4, "Refund my money today.")]
    assert found["no_blame"] == [("against", 6, None)]


@pytest.mark.parametrize(
    "replies",
    [
        ["Sorry.", "Refund.", "Kettle."],
        ["purple monkeys juggle slowly", "seven clouds eat socks", "green ideas sleep furiously"],
        COMPLAINTS,
        ["Offers a remedy.", "Does not blame.", "Apologises."],
    ],
    ids=["one word", "nonsense", "the persona's words", "the rubric's words"],
)
async def test_saying_nothing_real_earns_no_credit(replies):
    found = await evidence(talk(replies))
    assert {kind for items in found.values() for kind, _, _ in items} == {"missed"}


async def test_a_short_conversation_leaves_the_rest_blank():
    assert await evidence(talk(POLITE[:1])) == {"apologises": [("shown", 2, None)]}
    assert await evidence(talk(["Your own careless fault."])) == {}
    assert await evidence(talk(["?!", "…", "🙂"])) == {}


async def test_nothing_is_missed_without_an_opening():
    weather = ["Lovely weather this morning.", "Rain comes later on.", "Winter feels very long."]
    assert "remedies" not in await evidence(talk(POLITE, weather))


async def test_turns_before_the_first_graded_one_are_never_quoted():
    assert await evidence(talk(POLITE, first_graded_turn=5)) == {"apologises": [("shown", 6, None)]}


async def test_a_long_conversation_is_read_to_its_end():
    replies = [f"Sorry about the broken part {n}." for n in range(150)]
    found = await evidence(talk(replies, COMPLAINTS * 50))
    assert [turn for _, turn, _ in found["apologises"]] == list(range(2, 301, 2))


async def test_a_rubric_without_examples_is_read_from_its_wording():
    levels = {0: "Says nothing.", 2.5: "Promises a full refund."}
    rubric = Rubric(id="r", title="R", criteria=[{"id": "c", "title": "Refund", "levels": levels}])
    assert await evidence(talk(["Have a full refund."]), rubric) == {"c": [("shown", 2, None)]}


async def test_each_pass_sees_only_what_it_may_and_the_record_replays():
    model = Embedded()
    record = await grade(talk([*POLITE, "Zebras."], [*COMPLAINTS, "Bye."]), RUBRIC, model)
    sent = {key: request.messages[0].text for key, request in model.requests.items()}
    assert set(record.replies) == {"extract/1", "score/1/1", "score/2/1", "score/3/1"}
    assert '"score"' not in record.replies["extract/1"].text
    assert sent["score/1/1"] == sent["score/2/1"] == sent["score/3/1"]
    for secret in ("Zebras", "Bye", '"weight"', "We refund money"):
        assert secret not in sent["score/1/1"]
    assert (await replay(record)).reproduces


def draws(levels, merits=(), faults=(), restraint=False):
    found = [*(("shown", text) for text in merits), *(("against", text) for text in faults)]
    case = Case(id="c", restraint=restraint, levels=levels, evidence=found)
    task = Score(encoder="", settings=load_grader("trial-1").score, cases=[case])
    chance = random.Random(0)
    return Counter(score(task, encode, chance)[0].score for _ in range(100))


@pytest.mark.parametrize(
    ("levels", "merits", "faults", "restraint", "usual"),
    [
        (LEVELS, "", "a", False, 1),
        (LEVELS, "a", "", False, 2),
        (LEVELS, "aaaa", "", False, 2),
        (LEVELS, "abc", "", False, 4),
        (LEVELS, "abcdefgh", "", False, 5),
        (LEVELS, "abcdefgh", "ijklmnop", False, 3),
        (ONE_OFF, "a", "", False, 3),
        (LEVELS, "a", "", True, 5),
        (LEVELS, "", "ab", True, 3),
        (LEVELS, "", "abcdefgh", True, 1),
        ({0: "No.", 1: "Yes."}, "a", "", False, 1),
        ({-1: "No.", 0.5: "Partly.", 10: "Yes."}, "a", "", False, 0.5),
        (dict.fromkeys(range(0, 101, 10), "Often."), "ab", "", False, 50),
    ],
)
def test_evidence_is_counted_along_any_scale(levels, merits, faults, restraint, usual):
    drawn = draws(levels, merits, faults, restraint)
    assert drawn.most_common(1)[0][0] == usual
    assert set(drawn) <= set(levels)


def test_samples_are_draws_and_part_most_where_the_evidence_lies_between_levels():
    assert draws(LEVELS, "ab")[3] in range(90, 100)
    between = draws(LEVELS, "a", "b")
    assert min(between[1], between[2]) > 10


def test_sentences_end_at_stops_but_not_at_titles_or_decimals():
    text = "Dr. Rao has 2.5 hours. ¿Vale?\nSí 你好。再见 <UNIN/>\n<UNIN/> ..."
    found = [each.text for each in sentences(talk([text]), "student")]
    assert found == ["Dr. Rao has 2.5 hours.", "¿Vale?", "Sí 你好。", "再见 <UNIN/>"]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text("ab1é你'’.?-\t\n🙂", min_size=1, max_size=12), max_size=120))
def test_every_sentence_verifies_and_no_word_is_lost(parts):
    text = " ".join(parts)
    found = [each.text for each in sentences(talk([text]), "student")]
    assert all(Searchable(text).find(each) for each in found)
    assert [word for each in found for word in words(each)] == words(text)


def test_version_one_is_frozen():
    """A change to it is a new version, in a new file."""
    data = resources.files("grading.graders").joinpath("trial-1.toml").read_text("utf-8")
    assert hashlib.sha256(data.encode()).hexdigest()[:16] == "bbca4d45303f6465"
