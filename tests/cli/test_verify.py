import json
from pathlib import Path

import pytest

from tests.cli.grading_desk import Desk


@pytest.fixture
def desk(tmp_path, monkeypatch, capsys):
    return Desk(tmp_path, monkeypatch, capsys)


@pytest.fixture
def record(desk):
    desk.grade("talk.txt", "--json", "--record", "r.json")
    desk.model.requests.clear()
    return json.loads(Path("r.json").read_bytes())


def verify(desk, text):
    Path("r.json").write_text(text, "utf-8-sig")
    return desk.run("verify", "r.json")


def test_a_record_reproduces_with_no_model_however_it_is_indented(desk, record):
    assert verify(desk, json.dumps(record, indent=2)) == (0, "talk: reproduces exactly.\n", "")
    assert not desk.model.requests


def test_an_edited_score_is_named_among_sound_records(desk, record):
    sound = json.dumps(record)
    record["grade"]["criteria"][0]["score"] = 5
    code, out, _ = verify(desk, f"{json.dumps(record)}\n{sound}")
    assert code == 1
    assert out.splitlines() == [
        "talk: does not reproduce.",
        "  criterion validates, score: stored 5, replayed 3",
        "talk: reproduces exactly.",
    ]


def test_an_edited_quote_is_named(desk, record):
    record["grade"]["criteria"][0]["evidence"][0]["quote"] = "Never said"
    code, out, _ = verify(desk, json.dumps(record))
    assert code == 1
    assert 'quote from turn 2: stored "Never said"' in out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not a record"),
        ("[1]", "is not a record"),
        ('{"total": 60, "coverage": 1}', "what --json prints"),
        ('\n{"format": 1, "grade"', "line 2: this is not valid JSON"),
        ('{"format": 1}', "grade: Field required"),
        ('{"format": 3}', "Upgrade Saywell"),
    ],
)
def test_what_is_not_a_record_is_explained(desk, text, cause):
    code, out, err = verify(desk, text)
    assert (code, out) == (1, "")
    assert cause in err


def test_a_record_that_powershell_saved_as_utf_16_still_reproduces(desk, record):
    Path("r.json").write_text(json.dumps(record), encoding="utf-16")
    assert desk.run("verify", "r.json") == (0, "talk: reproduces exactly.\n", "")


def test_a_teachers_quotes_are_named_and_checked(desk, record):
    quote = {"turn": 2, "start": 5, "end": 16, "quote": "sounds hard", "kind": "shown"}
    edit = {"criterion": "invites", "action": "added", "evidence": quote, "teacher": "Tess"}
    personas = edit | {"evidence": quote | {"turn": 1, "start": 2, "end": 6, "quote": "lost"}}
    code, out, _ = verify(
        desk, json.dumps(record) + json.dumps({"evidence_edits": [edit, personas]})
    )
    assert code == 1
    assert out.splitlines() == [
        "talk: reproduces exactly.",
        "  Tess added a quote to “invites”: “sounds hard” is the student’s, in turn 2.",
        "  Tess added a quote to “invites”: “lost” is NOT the student’s at that place in turn 1.",
    ]
