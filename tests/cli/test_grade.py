import asyncio
import csv
import json
from pathlib import Path

import pytest

from grading import ModelAccessError, ModelBusyError
from tests.cli.grading_desk import TYPED, Desk, write_lines


@pytest.fixture
def desk(tmp_path, monkeypatch, capsys):
    return Desk(tmp_path, monkeypatch, capsys)


def read_sheet(name):
    return list(csv.DictReader(Path(name).read_text("utf-8-sig").splitlines()))


SPEAKERS = (
    "Who speaks in talk.txt, with the number of turns. "
    "Graded: “student” (1). Not graded: “Maya” (1)."
)


def test_a_file_gives_a_card_a_record_and_a_page(desk):
    code, out, err = desk.grade("talk.txt", "--record", "r.json", "--html", "r.html")
    assert code == 0
    assert "Total: 60 / 100, based on 100% of the rubric" in out
    assert "Session talk" in out
    assert err.splitlines() == [SPEAKERS, "Saved r.json", "Saved r.html"]
    assert json.loads(Path("r.json").read_bytes())["grade"]["total"] == 60
    assert "I lost the project." in Path("r.html").read_text("utf-8")


def test_a_doubt_is_asked_on_a_terminal_and_refused_in_a_script(desk):
    Path("talk.txt").write_text(f"{TYPED}Maya: Yes.\nStudnet: Go on.\n", "utf-8")
    code, _, err = desk.grade("talk.txt", "--json")
    assert (code, desk.model.asked("extract")) == (1, [])
    assert "line 4: is “Studnet” another name for the student, “student”? If so, use one" in err
    code, out, err = desk.grade("talk.txt", "--json", typed="y\n")
    assert (code, json.loads(out)["id"]) == (0, "talk")
    assert "“student” (1), “Studnet” (1). Not graded: “Maya” (2)." in err


def test_json_is_a_line_a_transcript_in_order_even_if_the_first_finishes_last(desk):
    async def slowly(_):
        while len(desk.model.asked("score")) < 3:
            await asyncio.sleep(0)

    desk.model.queue("extract", slowly)
    write_lines("many.jsonl", "a", "b\u2028c")
    code, out, _ = desk.grade("many.jsonl", "--json")
    first, second = map(json.loads, out.splitlines())
    assert (code, first["id"], second["id"]) == (0, "a", "b\u2028c")
    assert first.keys() == {
        "id",
        "pins",
        "criteria",
        "total",
        "coverage",
        "result",
        "quotes",
        "to_grader",
    }
    assert first["criteria"][0]["samples"] == [3, 3, 3]


def test_several_pages_get_safe_distinct_names_and_one_file_holds_every_record(desk):
    write_lines("many.jsonl", "../up", "up", "///")
    desk.grade("many.jsonl", "--json", "--html", "p.html", "--record", "r.json")
    assert sorted(map(str, Path().glob("*.html"))) == ["p-1-up.html", "p-2-up.html", "p-3.html"]
    code, out, _ = desk.run("verify", "r.json")
    assert (code, out.count("reproduces exactly")) == (0, 3)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--record", "nowhere/r.json"], "its folder does not exist"),
        (["--html", "."], "it is a folder"),
        (["--csv", "talk.txt"], "already reads or writes"),
        (["--record", "same", "--html", "same"], "already reads or writes"),
        (["--student", "Ana"], "--student"),
    ],
)
def test_a_mistake_is_refused_before_the_model_is_paid(desk, options, cause):
    code, out, err = desk.grade("talk.txt", *options)
    assert (code, out, desk.model.requests) == (1, "", [])
    assert cause in err
    assert Path("talk.txt").read_text("utf-8") == TYPED


def test_a_folder_goes_to_one_sheet_and_a_bad_file_stops_nothing(desk):
    Path("week").mkdir()
    for name, text in {"=Iñigo.txt": TYPED, "empty.txt": "", "z.txt": TYPED, ".x.txt": ""}.items():
        Path("week", name).write_text(text, "utf-8")
    code, out, err = desk.grade("week")
    assert (code, out) == (1, "")
    assert "Not graded: empty.txt" in err
    assert "Graded: 2. Not graded: 1." in err
    rows = read_sheet("week-grades.csv")
    assert [(row["file"], row["total"], row["Validates feelings (/5)"]) for row in rows] == [
        ("'=Iñigo.txt", "60.0", "3"),
        ("empty.txt", "", ""),
        ("z.txt", "60.0", "3"),
    ]
    assert "empty" in rows[1]["problem"]
    desk.grade("week")
    assert read_sheet("week-grades-2.csv") == rows


def test_a_second_run_does_not_grade_the_first_runs_output(desk):
    for _ in range(2):
        assert desk.grade(".", "--csv", "out.csv", "--record", "out.json")[0] == 0
    assert [row["file"] for row in read_sheet("out.csv")] == ["talk.txt"]
    assert len(Path("out.json").read_bytes().splitlines()) == 1


def test_an_unclear_student_is_asked_for_on_a_terminal_only(desk):
    Path("talk.txt").write_text("Maya: Bad day.\nAna: Tell me.\n")
    code, _, err = desk.grade("talk.txt")
    assert code == 1
    assert all(word in err for word in ("Maya", "Ana", "--student"))
    code, out, err = desk.grade("talk.txt", "--json", typed="7\n2\n")
    assert code == 0
    assert "2. Ana (1 turn)" in err
    assert json.loads(out)["criteria"][0]["evidence"][0]["turn"] == 2


def test_an_overload_is_waited_out(desk, monkeypatch):
    monkeypatch.setattr("grading.patient.random.uniform", lambda *_: 0)
    desk.model.queue("extract", ModelBusyError("Overloaded."))
    code, out, _ = desk.grade("talk.txt", "--json")
    assert (code, json.loads(out)["total"]) == (0, 60)


def test_a_model_failure_is_an_error_and_leaves_an_earlier_record_alone(desk):
    Path("r.json").write_text("earlier")
    desk.model.queue("extract", ModelAccessError("The key was refused."))
    code, out, err = desk.grade("talk.txt", "--json", "--record", "r.json")
    assert (code, out, err) == (1, "", f"{SPEAKERS}\nNot graded: talk.txt. The key was refused.\n")
    assert Path("r.json").read_text() == "earlier"


@pytest.mark.parametrize(("limit", "most"), [("", 8), ("3", 3), ("500", 8)])
def test_a_batch_keeps_within_the_limit_on_calls(desk, monkeypatch, limit, most):
    in_flight, seen = [], []

    async def slowly(request):
        in_flight.append(request)
        seen.append(len(in_flight))
        await asyncio.sleep(0.01)
        in_flight.pop()

    monkeypatch.setenv("SAYWELL_MODEL_CALLS", limit)
    desk.model.queue("extract", *[slowly] * 10)
    write_lines("many.jsonl", *"abcdefghij")
    assert desk.grade("many.jsonl", "--json")[0] == 0
    assert max(seen) == most
