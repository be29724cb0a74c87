"""``saywell practice`` as a real process, with its input piped in."""

import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from grading import Reply
from tests.cli.process import Saywell
from tests.fakes.model import evidence, item
from tests.fakes.openai_api import OpenAiApi

PRACTICE = ("practice", "support-a-colleague")
LONG_LINE = "That sounds hard, and after all those months of covering the job no wonder it stings."


@pytest.fixture
async def api():
    async with OpenAiApi() as server:
        yield server


@pytest.fixture
def saywell(api, tmp_path):
    return Saywell(tmp_path, {"OPENAI_BASE_URL": api.url, "SAYWELL_MODEL": "openai:school-model"})


async def test_each_line_is_a_turn_and_the_end_of_input_brings_the_report(saywell, api):
    found = [item("validates", 2, LONG_LINE), item("invites", 4, "2"), item("invites", 2, "Never")]
    api.model.queue("extract", evidence(*found))
    api.model.scores = {"validates": 5, "invites": 1}
    done = await saywell.run(*PRACTICE, typed=f"\ufeff{LONG_LINE}\r\n\r\n2")
    assert (done.code, done.err) == (0, "")
    assert "Scripted line 2." in done.out
    assert "Total: 68 / 100, based on 50% of the rubric" in done.out
    assert f"+ Turn 2: “{LONG_LINE}”" in done.out
    assert "dropped" not in done.out
    page = Path(done.out.partition("→ ")[2].splitlines()[0]).read_text(encoding="utf-8")
    assert LONG_LINE in page
    assert "1 quote dropped" in page
    assert "Scripted reason" not in done.out + page


@pytest.mark.faults
@pytest.mark.parametrize(("setting", "reruns"), [("", 1), ("0", 0)])
async def test_a_session_is_queued_for_a_quiet_rerun_by_default(saywell, api, setting, reruns):
    saywell.environment["SAYWELL_NOISE_RERUNS"] = setting
    await saywell.run(*PRACTICE, typed=LONG_LINE)
    assert len(api.model.asked("extract")) == 1
    with closing(
        sqlite3.connect(saywell.folder / "home/saywell.sqlite", isolation_level=None)
    ) as store:
        store.execute("UPDATE jobs SET due_at = NULL")
        await saywell.run(*PRACTICE, typed=LONG_LINE)
        assert (
            len(store.execute("SELECT 1 FROM grades WHERE purpose = 'noise'").fetchall()) == reruns
        )


@pytest.mark.faults
async def test_no_input_costs_no_model_call_and_an_unknown_scenario_fails(saywell, api):
    silent = await saywell.run(*PRACTICE)
    assert (silent.code, silent.err, api.requests) == (0, "", [])
    assert "nothing to grade" in silent.out
    unknown = await saywell.run("practice", "support-a-collegue", typed="Hello\n")
    assert unknown.code == 1
    assert "support-a-colleague" in unknown.out


@pytest.mark.faults
async def test_ctrl_c_keeps_the_conversation_and_one_terminal_runs_at_a_time(saywell):
    # Run as a script's background job, this process would pass on that it ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    async with saywell.start("practice") as first:
        first.stdin.write(b"1\nThat sounds hard.\n")
        await first.stdout.readuntil(b"Scripted line 1.")
        second = await saywell.run(*PRACTICE, typed="Hello\n")
        assert second.code == 1
        assert "already running" in second.err
        first.send_signal(signal.SIGINT)
        assert await first.wait() == 130
        assert b"is saved" in await first.stdout.read()
        assert await first.stderr.read() == b""
    resumed = await saywell.run("practice", typed="What happened?\n")
    assert (resumed.code, resumed.err) == (0, "")
    assert "Turn 2: “That sounds hard.”" in resumed.out
    assert "Turn 4: “What happened?”" in resumed.out


@pytest.mark.faults
async def test_piped_turns_go_on_only_with_the_scenario_that_they_name(saywell, api):
    await saywell.run(*PRACTICE, typed="That sounds hard.\n/quit\n")
    other = await saywell.run("practice", "negotiate-a-salary", typed="I want 52,000.\n")
    assert (other.code, len(api.requests)) == (1, 1)
    assert "another conversation open, “Support a colleague”" in other.err
    same = await saywell.run("practice", "Support a colleague", typed="What happened?\n")
    assert same.code == 0
    assert "Turn 4: “What happened?”" in same.out


@pytest.mark.faults
async def test_a_failing_model_gives_its_cause_and_no_grade(saywell, api):
    api.model.queue("extract", *[Reply(text="", stop="refused")] * 3)
    done = await saywell.run(*PRACTICE, typed="That sounds hard.\n")
    assert done.code == 1
    assert "the last was a refusal" in done.err
    assert "Grading could not be completed" in done.out
    assert "Total" not in done.out
