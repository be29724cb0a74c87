"""Files in the shapes that apps export and teachers make, each with its right reading."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

from bot.library.documents import read_content
from bot.library.ratings import read_ratings
from bot.library.roster import read_roster
from bot.library.rubrics import read_rubrics
from bot.library.transcripts import read_transcripts
from tests.library.writers import sides

BROUGHT = Path(__file__).parent / "brought"
CASES = json.loads((BROUGHT / "cases.json").read_bytes())


def cases(kind):
    found = [each for each in CASES if each["kind"] == kind]
    values = [(e["file"], (BROUGHT / e["file"]).read_bytes(), e["expect"]) for e in found]
    return pytest.mark.parametrize(("name", "data", "right"), values, ids=[v[0] for v in values])


@cases("transcript")
def test_a_transcript(name, data, right):
    [read] = read_transcripts(name, data, right["student"])
    found = [(turn.speaker == "student", turn.text) for turn in read.transcript.turns]
    assert sides(found) == sides(
        [(turn["speaker"] == right["student"], turn["text"]) for turn in right["turns"]]
    )


@cases("rubric")
def test_a_rubric(name, data, right):
    [read] = read_rubrics(name, data)
    criteria = read.rubric.criteria
    whole, expected = sum(e.weight for e in criteria), sum(e["weight"] for e in right["criteria"])
    for found, each in zip(criteria, right["criteria"], strict=True):
        assert each["title"] in found.title
        assert found.weight / whole == pytest.approx(each["weight"] / expected)
        levels = sorted((float(points), words) for points, words in each["levels"].items())
        for level, (points, words) in zip(sorted(found.levels.items()), levels, strict=True):
            assert words in level[1]
            assert right.get("order_only") or level[0] == points


@cases("roster")
def test_a_roster(name, data, right):
    students = map(asdict, read_roster(name, data).students)
    assert [{key: value for key, value in e.items() if value} for e in students] == right["rows"]


@cases("scores")
def test_a_score_sheet(name, data, right):
    file = Path(__file__).parents[2] / "rubrics" / f"{right['rubric']}.yaml"
    [rubric] = read_content(file.name, file.read_bytes())
    ids = [each for scores in right["raters"].values() for each in scores]
    assert read_ratings(name, data, rubric, ids).raters == right["raters"]
