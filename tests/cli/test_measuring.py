import asyncio
import json
from pathlib import Path

import pytest

from bot.classroom.measurement.noise import measured_noise
from bot.store.address import sqlite_url
from bot.store.database import Database
from grading import ModelAccessError
from tests.cli.grading_desk import Desk
from tests.fakes.model import anchors, scores

RUBRIC = """\
id: tiny
title: Tiny
criteria:
  - {id: asks, title: Asks, levels: {1: Never., 2: Once., 3: Often.}}
"""
SAID = {"a": "Why <b>zebras</b>?", "b": "How come?", "c": "And then?"}
AGREEMENT = ("agreement", "talks.jsonl", "--rubric", "tiny.yaml", "--scores", "scores.csv")
NOISE = ("noise", "talks.jsonl", "--rubric", "tiny.yaml")


@pytest.fixture
def desk(tmp_path, empty_store, monkeypatch, capsys):
    desk = Desk(tmp_path, monkeypatch, capsys)
    Path("home").mkdir()
    Path("home/saywell.sqlite").write_bytes(empty_store.read_bytes())
    monkeypatch.setattr("bot.cli.measuring.bench.CONCURRENCY", 1)
    talks = [{"id": k, "turns": [{"speaker": "student", "text": v}]} for k, v in SAID.items()]
    Path("talks.jsonl").write_text("\n".join(map(json.dumps, talks)))
    Path("tiny.yaml").write_text(RUBRIC)
    Path("scores.csv").write_text(
        "id,rater,asks\na,x,1\nb,x,2\nc,x,3\na,y,1\nb,y,3\nc,y,3\nd,y,1\n"
    )
    return desk


def grade_as(desk, *levels):
    desk.model.queue("score", *(scores(asks=level) for level in levels for _ in range(3)))


def test_agreement_resumes_and_shows_the_worst_case_with_its_quote(desk):
    grade_as(desk, 3, 2, 3)
    desk.model.queue("extract", None, None, ModelAccessError("Out of credit."))
    code, out, err = desk.run(*AGREEMENT, "--json")
    assert (code, out) == (1, "")
    assert "Out of credit." in err

    code, out, err = desk.run(*AGREEMENT, "--json")

    figures = json.loads(out)
    assert (code, len(desk.model.asked("extract"))) == (0, 4)
    assert (figures["coverage"], figures["exact"], figures["bias"]) == (1, 0.5, 0.5)
    assert figures["kappa"] == pytest.approx((0 + 1 - 15 / 11) / 2)
    assert figures["human_kappa"] == pytest.approx(0.8)
    assert "2 transcripts were graded before" in err
    assert "no transcript has the id (1): d" in err
    assert "<mark>Why &lt;b&gt;zebras&lt;/b&gt;?</mark>" in Path("agreement.html").read_text()
    assert not any(b"zebras" in each.read_bytes() for each in Path("home").iterdir())

    _, out, _ = desk.run(*AGREEMENT, "--fresh")
    assert len(desk.model.asked("extract")) == 7
    assert out.splitlines()[-1].split()[:2] == ["Overall", "0.00"]


def test_agreement_gives_no_figures_on_only_the_transcripts_that_went_well(desk):
    desk.model.queue("extract", *3 * ["not JSON"])
    code, out, err = desk.run(*AGREEMENT)
    assert (code, out) == (1, "")
    assert "1 transcript could not be graded" in err


def test_agreement_names_every_column_that_it_did_not_use(desk):
    grade_as(desk, 3)
    Path("scores.csv").write_text("id,Asks - Points,Day,Room,Term,Total,Notes,Askz\na,1")
    _, _, err = desk.run(*AGREEMENT)
    assert "Columns not used (6): Day, Room, Term, Total, Notes, Askz" in err


@pytest.mark.parametrize("page", ["scores.csv", "nowhere/page.html"])
def test_a_bad_place_for_the_page_is_refused_before_anything_is_paid(desk, page):
    code, _, err = desk.run(*AGREEMENT, "--html", page)
    assert (code, desk.model.requests) == (1, [])
    assert "cannot be saved" in err


def test_noise_is_stored_where_the_bot_finds_it(desk):
    grade_as(desk, 1, 3, 2, 2, 2, 3)
    code, out, err = desk.run(*NOISE, "--runs", "2", "--json")

    figures = json.loads(out)
    [asks] = figures["criteria"]
    assert (code, figures["gradings"], asks["freedom"], asks["flip_rate"]) == (0, 6, 3, 0)
    assert asks["deviation"] == pytest.approx((2.5 / 3) ** 0.5)
    assert "Graded 6 of 6." in err

    async def as_the_bot_finds_it():
        database = Database(sqlite_url(Path("home/saywell.sqlite")))
        async with database.read() as tx:
            deviation = (await measured_noise(tx, **figures["pins"])).deviation("asks")
        await database.close()
        return deviation

    assert asyncio.run(as_the_bot_finds_it()) == asks["deviation"]
    assert "Total out of 100, over 1 criterion" in desk.run(*NOISE, "--runs", "2")[1]


def test_noise_says_when_the_bot_cannot_use_it_yet(desk):
    one_pair = ("noise", "talk.txt", "--rubric", "tiny.yaml", "--runs", "2")
    assert "too little for any margin" in desk.run(*one_pair)[2]
    assert "now judges changes by 4 gradings of 1 transcript" in desk.run(*one_pair)[2]


def test_an_estimate_grades_nothing_and_grows_with_the_runs(desk):
    desk.model.id = "anthropic:claude-sonnet-5-6"
    few, many = (desk.run(*NOISE, "--runs", runs, "--estimate", "--json") for runs in ("2", "8"))
    assert json.loads(many[1])["estimated_cost"] == 4 * json.loads(few[1])["estimated_cost"] > 0
    assert "Estimated cost: about US$" in few[2]
    assert "Nothing was graded" in few[2]
    assert "Ctrl-C" not in few[2]
    assert desk.model.requests == []


@pytest.mark.parametrize(("answer", "is_kept"), [("y\n", True), ("n\n", False)])
def test_calibrating_saves_a_proposal_and_installs_it_only_if_approved(desk, answer, is_kept):
    calibrate = ("calibrate", *AGREEMENT[1:])
    assert "at least 4 students" in desk.run(*calibrate)[2]
    assert "So far: 0" in desk.run("calibrate", "--rubric", "tiny.yaml")[2]
    assert desk.model.requests == []

    with Path("talks.jsonl").open("a") as talks:
        talks.write('\n{"id": "d", "turns": [{"speaker": "student", "text": "So?"}]}')
    Path("scores.csv").write_text("id,asks\na,1\nb,1\nc,1\nd,1\n")
    desk.model.queue("anchors", anchors("A bare prompt to go on."))
    code, out, _ = desk.run(*calibrate, typed=answer)

    assert (code, "An example of 1: A bare prompt to go on." in out) == (0, True)
    assert "Without anchors: " in out
    assert "A bare prompt" in Path("calibrated.yaml").read_text()
    assert Path("home/rubrics/tiny.yaml").exists() is is_kept
    assert Path("tiny.yaml").read_text() == RUBRIC
