"""A failure here means that a released grader changed. Add a version instead of a new hash."""

import hashlib
import json
from dataclasses import asdict
from importlib import resources

from grading import grade
from tests.fakes.model import ScriptedModel, evidence, item
from tests.grading.cases import RUBRIC, TALK


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def test_the_data_of_full_1_is_frozen():
    text = resources.files("grading.graders").joinpath("full-1.toml").read_text(encoding="utf-8")
    assert digest(text) == "d52c63535059d417"


async def test_the_requests_of_full_1_are_frozen():
    model = ScriptedModel()
    missed = item("validates", 4, "your fault", "missed", "gave it to Sam")
    model.queue("extract", evidence(missed, item("invites", 2, "Invented", cue="Invented")))
    await grade(TALK, RUBRIC, model, grader="full-1")
    assert digest(json.dumps([asdict(each) for each in model.requests])) == "9dfa6e65bc8d9e9e"


def test_the_data_of_full_2_is_frozen():
    text = resources.files("grading.graders").joinpath("full-2.toml").read_text(encoding="utf-8")
    assert digest(text) == "6a2a3bf1c5f0821c"


async def test_the_requests_of_full_2_are_frozen():
    model = ScriptedModel()
    shown = [item("validates", 2, words) for words in ("sounds hard", "The weather", "Invented")]
    model.queue("extract", evidence(*shown, item("invites", 4, "your fault", "omitted")))
    model.queue("look", evidence())
    await grade(TALK, RUBRIC, model, grader="full-2")
    assert digest(json.dumps([asdict(each) for each in model.requests])) == "ac6ebf1a28124d8c"
